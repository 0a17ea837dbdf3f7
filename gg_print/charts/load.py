"""A folder of chart files and any house rules, into one validated `Charts`."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from gg_print.charts import bundled
from gg_print.charts.cross_checks import cross_faults
from gg_print.charts.overlay import overlay
from gg_print.charts.source import Change, Charts
from gg_print.charts.validation import located, refuse, validate
from gg_print.charts.yaml_tree import Node, read_yaml
from gg_print.errors import InputError, Problem, did_you_mean

FilePath = str | os.PathLike[str]


def load_charts(folder: FilePath | None = None, house_rules: Iterable[FilePath] = ()) -> Charts:
    files = [find_file(name, "house-rules", folder) for name in house_rules]
    if folder is None and not files:
        return _built_in()
    return _load(Path(folder or bundled.CHARTS), files)


def find_file(name: FilePath, shelf: str, folder: FilePath | None = None) -> Path:
    """A league or house rules: by a name on the chart source's shelf or ours, or else by path."""
    shelves = [bundled.CHARTS / shelf, *([Path(folder) / shelf] if folder else [])]
    named = {path.stem: path for place in shelves for path in sorted(place.glob("*.yaml"))}
    if isinstance(name, str) and name in named:
        return named[name]
    if not os.path.exists(name):  # noqa: PTH110 - Path.exists raises on an overlong name
        hint = did_you_mean(str(name), named)
        raise InputError(Problem(f"There is no such file, nor a built-in one. {hint}", str(name)))
    return Path(name)


@cache
def _built_in() -> Charts:
    return _load(bundled.CHARTS, [])


def _load(folder: Path, house_rules: list[Path]) -> Charts:
    problems: list[Problem] = []
    root = read_source(folder, problems)
    changes: list[Change] = []
    for path in house_rules:
        root, made = overlay(root, _sections(path, problems), path.stem)
        changes += made
    charts = build_charts(root, problems)
    charts._changes = tuple(changes)
    return charts


def build_charts(root: Node, problems: Iterable[Problem] = ()) -> Charts:
    events = root.child("events")
    names = events.plain() if events and isinstance(events.value, dict) else {}
    charts = validate(Charts, root, {"events": names}, problems)
    refuse(located(root, cross_faults(charts)))
    return charts


def read_source(folder: Path, problems: list[Problem]) -> Node:
    """The sections of every YAML file in a folder, as one tree."""
    paths = sorted(p for p in folder.glob("*.y*ml") if not p.name.startswith("."))
    if not paths:
        message = "This is not a folder of chart files. `gg-print init DIR --charts` makes one."
        raise InputError(Problem(message, str(folder)))
    sections: dict[str, Node] = {}
    for path in paths:
        tree = _sections(path, problems)
        for key, node in tree.value.items() if isinstance(tree.value, dict) else ():
            if (first := sections.setdefault(key, node)) is not node:
                problems.append(node.problem(f'"{key}" is also in {first.file}. Keep only one.'))
    return Node(sections, str(folder), 0)


def _sections(path: Path, problems: list[Problem]) -> Node:
    tree = read_yaml(path, problems)
    if isinstance(tree.value, str | list):
        raise InputError(tree.problem('This file must be made of sections, such as "events:".'))
    return tree
