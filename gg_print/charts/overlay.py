"""Lays a house-rules tree over a chart tree, and notes what changed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gg_print.charts.rolls import ROLLS, parse_rolls
from gg_print.charts.source import Change
from gg_print.errors import InputError
from gg_print.files.yaml_tree import Node
from gg_print.text.characters import printable, tidy
from gg_print.text.spans import parse_span, span_key

_Path = tuple[str, ...]
Entries = dict[str, Node]
# A range such as 1-50 repeats all that is under it. Rewriting every chart takes a tenth of this.
MAX_STEPS = 1_000_000
_STEPS_A_VALUE = 5


def overlay(base: Node, rules: Node, source: str) -> tuple[Node, list[Change]]:
    """Mappings merge key by key; lists and single values replace; null removes."""
    if not rules.value:
        return base, []
    layer = _Layer(source)
    return layer.lay(base, rules, ()), layer.changes


class _Layer:
    def __init__(self, source: str) -> None:
        self.source = source
        self.changes: list[Change] = []
        self.steps = 0

    def lay(self, under: Node | None, over: Node, path: _Path) -> Node:
        if under and isinstance(under.value, dict):
            if over.blank:  # a heading whose lines have all been commented out
                return under
            if isinstance(over.value, dict):
                entries = self.merged(dict(under.value), over.value, path)
                return Node(entries, over.file, over.line, ruled=True)
        old, new = self.written(under, over), self.written(over, over)
        if _meaning(old) != _meaning(new):
            values = under and under.plain(), over.plain()
            self.changes.append(Change(self.source, path, old, new, over.file, over.line, values))
        return replace(over, ruled=True)

    def merged(self, entries: Entries, rules: Entries, path: _Path) -> Entries:
        by_roll = _covers_the_rolls(entries)
        claimed: list[Sequence[int]] = []
        for key, node in rules.items():
            span = _span(key, by_roll)
            self.spend(len(entries) + len(claimed) if span else 1, node)
            if span and any(span[0] <= other[-1] and other[0] <= span[-1] for other in claimed):
                # Left beside the row that it overlaps, for validation to report.
                entries[key if key not in entries else f"{key} "] = replace(node, ruled=True)
                continue
            claimed += [span] if span else []
            for part in _cut(entries, span, by_roll) or [key]:
                entries[part] = self.lay(entries.get(part), node, (*path, part))
        return entries

    def written(self, node: Node | None, rule: Node) -> str | None:
        """Write a value as the kit's list of changes prints it."""
        self.spend(_STEPS_A_VALUE, rule)
        if node is None or node.value is None:
            return None
        if isinstance(node.value, str):
            self.spend(len(node.value) // 20, rule)
            return printable(tidy(node.value))
        if isinstance(node.value, list):
            return ", ".join(self.written(child, rule) or "" for child in node.value)
        given = {key: self.written(child, rule) for key, child in node.value.items()}
        return ", ".join(f"{key[:60]}: {text}" for key, text in given.items() if text is not None)

    def spend(self, steps: int, rule: Node) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise InputError(rule.problem("These house rules change too much at once. Split them."))


def _meaning(text: str | None) -> str | None:
    """3 is no change from +3."""
    return text and re.sub(r"(?<![^ ])\+(?=[0-9])", "", text.replace("−", "-"))


def _covers_the_rolls(entries: Entries) -> bool:
    return sorted(roll for key in entries for roll in parse_rolls(key) or (0,)) == list(ROLLS)


def _span(key: str, by_roll: bool) -> range | tuple[int, ...]:
    return (parse_rolls(key) if by_roll else parse_span(key)) or ()


def _cut(entries: Entries, span: range | tuple[int, ...], by_roll: bool) -> list[str]:
    """Split the rows that a span cuts through, and return the keys that make up the span."""
    if not span:
        return []
    parts = []
    for key in list(entries):
        row = _span(key, by_roll)
        if row and row[0] <= span[-1] and span[0] <= row[-1]:
            start, stop = row.index(max(row[0], span[0])), row.index(min(row[-1], span[-1])) + 1
            pieces = (row[:start], row[start:stop], row[stop:])
            entries.update(dict.fromkeys(map(span_key, filter(None, pieces)), entries.pop(key)))
            parts.append(pieces[1])
    parts.sort(key=lambda part: part[0])
    if not by_roll:  # such a chart may have gaps, which the span fills
        starts = [span[0], *(part[-1] + 1 for part in parts)]
        stops = [*(part[0] for part in parts), span[-1] + 1]
        parts += filter(None, map(range, starts, stops))
    return [span_key(part) for part in parts]
