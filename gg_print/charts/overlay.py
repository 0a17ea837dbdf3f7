"""Lays a house-rules tree over a chart tree, and notes what changed."""

from gg_print.charts.rolls import ROLLS, parse_rolls, parse_span, span_key
from gg_print.charts.source import Change
from gg_print.charts.yaml_tree import Node

Path = tuple[str, ...]
Entries = dict[str, Node]


def overlay(base: Node, rules: Node, source: str) -> tuple[Node, list[Change]]:
    """Mappings merge key by key; lists and single values replace; an empty value removes."""
    changes: list[Change] = []

    def lay(under: Node | None, over: Node, path: Path) -> Node:
        if not (under and isinstance(under.value, dict) and isinstance(over.value, dict)):
            if (old := _written(under)) != (new := _written(over)):
                changes.append(Change(source, path, old, new))
            return over
        entries = dict(under.value)
        by_roll = _covers_the_rolls(entries)
        claimed: set[int] = set()
        for key, node in over.value.items():
            span = _span(key, by_roll)
            if claimed.intersection(span):
                # Left beside the row that it overlaps, for validation to report.
                entries[key if key not in entries else f"{key} "] = node
                continue
            claimed.update(span)
            for part in _cut(entries, span, by_roll) or [key]:
                entries[part] = lay(entries.get(part), node, (*path, part))
        return Node(entries, over.file, over.line)

    return (base if rules.value is None else lay(base, rules, ())), changes


def _covers_the_rolls(entries: Entries) -> bool:
    return sorted(roll for key in entries for roll in parse_rolls(key) or (0,)) == list(ROLLS)


def _span(key: str, by_roll: bool) -> tuple[int, ...]:
    return tuple((parse_rolls(key) if by_roll else parse_span(key)) or ())


def _cut(entries: Entries, span: tuple[int, ...], by_roll: bool) -> list[str]:
    """Split the rows that a span cuts through, and return the keys that make up the span."""
    if not span:
        return []
    parts = []
    uncovered = set(span)
    for key in list(entries):
        row = _span(key, by_roll)
        if inside := tuple(n for n in row if span[0] <= n <= span[-1]):
            node = entries.pop(key)
            before, after = row[: row.index(inside[0])], row[row.index(inside[-1]) + 1 :]
            entries.update({span_key(piece): node for piece in (before, inside, after) if piece})
            parts.append(span_key(inside))
            uncovered -= set(inside)
    for number in sorted(n for n in uncovered if n - 1 not in uncovered):
        last = number
        while last + 1 in uncovered:
            last += 1
        parts.append(span_key(range(number, last + 1)))
    return parts


def _written(node: Node | None) -> str | None:
    if node is None or node.value is None:
        return None
    if isinstance(node.value, dict):
        return ", ".join(f"{key}: {_written(child)}" for key, child in node.value.items())
    if isinstance(node.value, list):
        return ", ".join(_written(child) or "" for child in node.value)
    return node.value
