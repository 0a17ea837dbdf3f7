"""Loads a folder of chart files and any house rules as one validated `Charts`."""

from collections.abc import Iterable
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from gg_print import bundled
from gg_print.charts.cross_checks import cross_faults
from gg_print.charts.fitting import fitted
from gg_print.charts.house_rules import (
    MOST_HINTS,
    story_doubts,
    without_byline,
    without_late_rounds,
    without_strays,
)
from gg_print.charts.league_shape import WRITTEN_FOR, LeagueShape
from gg_print.charts.offseason import built_in_file
from gg_print.charts.older import (
    WHOLE,
    Upgrade,
    states_its_facts,
    upgraded_sections,
    without_old_keys,
)
from gg_print.charts.overlay import overlay
from gg_print.charts.source import Change, Charts
from gg_print.errors import InputError, Problem
from gg_print.files.reading import FilePath
from gg_print.files.shelves import find_file, yaml_files
from gg_print.files.validation import located, refuse, validate
from gg_print.files.yaml_tree import Node, read_yaml

MAX_FILES = 100


def load_charts(
    folder: FilePath | None = None,
    house_rules: Iterable[FilePath] = (),
    shape: LeagueShape = WRITTEN_FOR,
) -> Charts:
    files = [find_file(name, "house-rules", folder) for name in house_rules]
    if folder is None and not files and shape.is_standard:
        return _built_in()
    return _load(Path(folder or bundled.CHARTS), files, shape)


@cache
def _built_in() -> Charts:
    return _load(bundled.CHARTS, [], WRITTEN_FOR)


@cache
def _built_in_tree() -> Node:
    problems: list[Problem] = []
    root = read_source(bundled.CHARTS, problems)
    refuse(problems)
    return root


def _load(folder: Path, house_rules: list[Path], shape: LeagueShape) -> Charts:
    problems: list[Problem] = []
    changes: list[Change] = []
    doubts: list[Problem] = []
    if folder == bundled.CHARTS:
        root = _built_in_tree()
    else:
        source = read_source(folder, problems)
        root = Upgrade(source, source, WHOLE).root
        doubts += story_doubts(source)

    def ruled(root: Node, files: Iterable[Path]) -> Node:
        for path in files:
            rules = _sections(path, problems)
            if rules.child("conferences"):
                raise InputError(Problem("This is a league. Give it to --league.", str(path)))
            doubts.extend(story_doubts(rules))
            rules, title = without_byline(rules, path.stem, problems)
            root, made = overlay(root, without_strays(rules, root, problems), title)
            upgrade = Upgrade(without_late_rounds(root), rules, [change.path for change in made])
            root = upgrade.root
            doubts.extend(upgrade.doubts)
            changes.extend(made)
        # Our own charts are sound, so whatever is wrong with them now is the house rules' doing.
        root.ruled = root.ruled and folder == bundled.CHARTS
        return root

    if not shape.is_standard:
        # The house rules that come with a chart source are written for its 32 teams, as it is.
        shelves = (bundled.CHARTS / "house-rules", folder / "house-rules")
        root = ruled(root, [path for path in house_rules if path.parent in shelves])
        house_rules = [path for path in house_rules if path.parent not in shelves]
        root = fitted(root, build_charts(root, problems), shape)
    charts = build_charts(root := ruled(root, house_rules), problems, shape)
    playoffs = root.child("playoffs")
    charts._changes, charts._sets_wild_cards = tuple(changes), bool(playoffs and playoffs.ruled)
    charts._doubts = tuple(map(str, doubts[:MOST_HINTS]))
    return charts


def build_charts(
    root: Node, problems: Iterable[Problem] = (), shape: LeagueShape = WRITTEN_FOR
) -> Charts:
    root, events = without_old_keys(root), root.at("events")
    names = events.plain() if events.entries else {}
    context = {
        "events": names,
        "hints": repeat(True, MOST_HINTS),
        "shape": shape,
        "teams": shape.teams,
    }
    try:
        charts = validate(Charts, root, context)
    except InputError as error:
        refuse([*problems, *error.problems])
    refuse([*problems, *located(root, cross_faults(charts, shape))])
    return charts


def charts_from_record(content: Any) -> Charts:
    """Check each chart alone. Whether they agree, and suit the record's league, comes later."""
    if content is None:
        return _built_in()
    older = isinstance(content, dict) and not states_its_facts(content)
    if older:
        content = upgraded_sections(content, {})
    try:
        known = {"events": set(content["events"]), "teams": len(content["setup"]["opening_points"])}
    except (KeyError, TypeError):
        known = {"events": ()}
    context = {**known, "hints": iter(()), "saved": True}
    charts = Charts.model_validate(content, context=context, by_name=True)
    charts._upgraded = older
    return charts


SavedCharts = Annotated[
    Charts, PlainValidator(charts_from_record), PlainSerializer(lambda charts: charts.content)
]


def read_source(folder: Path, problems: list[Problem]) -> Node:
    """Return the sections of every YAML file in a folder, as one tree."""
    paths = yaml_files(folder)
    if len(paths) > MAX_FILES:
        raise _not_a_source(folder)
    sections: dict[str, Node] = {}
    unreadable: list[Problem] = []
    for path in paths:
        try:
            tree = _sections(path, problems)
        except InputError as error:
            unreadable += error.problems
            continue
        for key, node in tree.entries.items():
            if (first := sections.setdefault(key, node)) is not node:
                problems.append(node.problem(f'"{key}" is also in {first.file}. Keep only one.'))
    if unreadable:
        refuse(unreadable + problems)
    if 2 * len(sections.keys() & Charts.model_fields.keys()) < len(Charts.model_fields):
        raise _not_a_source(folder)
    later = built_in_file().entries  # than the first chart sources
    return Node(later | sections, str(folder), 0)


def _not_a_source(folder: Path) -> InputError:
    remedy = "`gg-print init DIR --charts` makes one."
    if yaml_files(folder / "charts"):
        remedy = f'Did you mean "{folder / "charts"}"?'
    return InputError(Problem(f"This is not a folder of all the charts. {remedy}", str(folder)))


def _sections(path: Path, problems: list[Problem]) -> Node:
    tree = read_yaml(path, problems)
    if isinstance(tree.value, str | list):
        raise InputError(tree.problem('This file must be made of sections, such as "events:".'))
    return tree
