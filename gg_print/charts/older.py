"""Upgrades chart sources, house rules and saved charts that leave a fact to a story's words.

Earlier releases read some facts out of stories and names. Each now has a key. The words are read
here alone, as they were then, and only from a file that has no such key.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from gg_print import bundled
from gg_print.errors import Problem
from gg_print.files.yaml_tree import Node, read_yaml
from gg_print.text.characters import tidy

Keys = tuple[str, ...]
WHOLE: tuple[Keys] = ((),)  # the path of a change to everything

_ABSENCES = ("auto_player", "absences")  # which words meant which length
_USUAL_ABSENCES = {"half of the remaining": "half", "for the season": "season"}
_TWISTS = ("auto_player", "twists")
_PLAY_CHARTS = ("chart_1", "rare_plays", "chart_2", "miracle")
# Under `auto_player`, and missing from the first chart sources and from saved charts.
_LATER_FIGURES = (
    *(("least_gain", key) for key in ("touches", "rush", "catch")),
    *((key,) for key in ("drive_rush", "sack_chance", "twists")),
)


class Upgrade:
    """Holds charts as they stand after one file, which made the changes at the given paths."""

    def __init__(self, root: Node, file: Node, changes: Iterable[Keys]) -> None:
        self.root = root
        self.doubts: list[Problem] = []
        self._changes = set(changes)
        self._on_the_way = {path[:n] for path in self._changes for n in range(len(path))}
        self._add_later_figures()
        if "out_for" not in _keys_in(file, "injury"):
            self._read_injuries()
        if "starter_returns" not in _keys_in(file, "quarterbacks"):
            self._read_succession()
        if "twist" not in _keys_in(file, *_PLAY_CHARTS):
            self._read_twists()
        if not _keys_in(file, "sideline") & {"after_the_play", "short_name"}:
            self._read_penalties()

    def _add_later_figures(self) -> None:
        for keys in _LATER_FIGURES if self.root.at("auto_player").entries else ():
            if self.root.at("auto_player", *keys).value is None:
                self._put(("auto_player", *keys), _auto_player().at("auto_player", *keys).value)

    def _read_injuries(self) -> None:
        given = self.root.at(*_ABSENCES)
        lengths = {words: node.value for words, node in given.entries.items()}
        if given.ruled or given.value is None:
            lengths = _USUAL_ABSENCES | lengths
        lengths = {words: length for words, length in lengths.items() if length}
        for rolls, row in self.root.at("injury").entries.items():
            path = ("injury", rolls)
            if not row.entries or not (self._changed(*path, "story") or self._changed(*_ABSENCES)):
                continue
            if words := _named_in(row.at("story"), lengths):
                self._put((*path, "out_for"), lengths[words])
            elif self._changed(*path, "points") or self._changed(*_ABSENCES):  # no mere rewording
                if row.at("out_for").value in ("half", "season"):
                    message = "He misses no game with this injury. If he should, add `out_for`."
                    self.doubts.append(row.problem(message))
                self._put((*path, "out_for"), "none")

    def _read_succession(self) -> None:
        men = self.root.at("quarterbacks", "succession")
        if self._changed("quarterbacks", "succession") and isinstance(men.value, list):
            returns = [
                replace(man, value=str(number))
                for number, man in enumerate(men.value, 1)
                if "starter" in str(man.value).casefold()
            ]
            self._put(("quarterbacks", "starter_returns"), returns)

    def _read_twists(self) -> None:
        twists = [words for words, node in self.root.at(*_TWISTS).entries.items() if node.value]
        rows = [row for chart in _PLAY_CHARTS for row in _mappings(self.root.at(chart), (chart,))]
        for path, row in rows:
            retold, twist = self._changed(*path, "story"), row.at("snap", "twist").value
            touched = retold or self._changed(*path, "result") or self._changed(*_TWISTS)
            if not touched or row.at("result").value != "touchdown":
                continue
            if words := _named_in(row.at("story"), twists):
                self._put((*path, "snap", "twist"), words)
            elif twist and (twist not in twists or (retold and self._changed(*path, "snap"))):
                self._put((*path, "snap", "twist"), None)

    def _read_penalties(self) -> None:
        for key, penalty in self.root.at("sideline", "penalties").entries.items():
            path, name = ("sideline", "penalties", key), penalty.at("name").value
            if isinstance(name, str) and self._changed(*path, "name"):
                if "after" in name.casefold().split():
                    self._put((*path, "after_the_play"), "true")
                short, colon, _ = name.partition(":")
                self._put((*path, "short_name"), short if colon and " play" in name else None)

    def _changed(self, *path: str) -> bool:
        return path in self._on_the_way or any(
            path[:n] in self._changes for n in range(len(path) + 1)
        )

    def _put(self, path: Keys, value: Any) -> None:
        self.root = _with(self.root, path, value)


def without_old_keys(root: Node) -> Node:
    return _with(root, _ABSENCES, None) if root.at(*_ABSENCES).entries else root


def states_its_facts(saved: Any) -> bool:
    """Say whether a record's charts need no upgrade."""
    return "out_for" in _keys_in(_tree({"injury": saved.get("injury")}), "injury")


def upgraded_sections(saved: dict[str, Any], others: dict[str, Any]) -> dict[str, Any]:
    """Upgrade some sections of saved charts, among other sections that need it no more."""
    upgrade = Upgrade(_tree(others | saved), _tree(saved), [(section,) for section in saved])
    content: dict[str, Any] = without_old_keys(upgrade.root).plain()
    return content


def _tree(value: Any) -> Node:
    if isinstance(value, dict):
        value = {key: _tree(child) for key, child in value.items()}
    elif isinstance(value, list):
        value = [_tree(child) for child in value]
    return Node(value, "", 0)


@cache
def _auto_player() -> Node:
    return read_yaml(bundled.CHARTS / "auto_player.yaml")


def _named_in(story: Node, choices: Iterable[str]) -> str | None:
    """Return the first of the choices that the story has as whole words."""
    for words in choices:
        if re.search(rf"(?<!\w){re.escape(words)}(?!\w)", tidy(str(story.value)), re.IGNORECASE):
            return words
    return None


def _keys_in(file: Node, *sections: str) -> set[str]:
    return {
        key for name in sections for _, node in _mappings(file.at(name)) for key in node.entries
    }


def _mappings(node: Node, path: Keys = ()) -> Iterator[tuple[Keys, Node]]:
    yield path, node
    for key, child in node.entries.items():
        if child.entries:
            yield from _mappings(child, (*path, key))


def _with(node: Node, path: Keys, value: Any) -> Node:
    """Return a copy with one value set. What is no mapping stays, for validation to report."""
    if not path:
        return replace(node, value=value)
    if not isinstance(node.value, dict | None):
        return node
    return replace(node, value=node.entries | {path[0]: _with(node.at(path[0]), path[1:], value)})
