"""YAML text into a tree in which every value is still text and knows its line.

PyYAML's own loaders read NO as false and 010 as 8, let a repeated key win in silence, and
expand aliases without bound, so the tree is built here from the parser's events.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from gg_print.charts.text_file import read_text
from gg_print.errors import InputError, Problem

MAX_DEPTH = 20
MAX_VALUES = 100_000
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    file: str
    line: int

    def plain(self) -> Any:
        """The value without its places. A key with nothing after it counts as left out."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items() if node.value is not None}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def child(self, key: str | int) -> "Node | None":
        if isinstance(self.value, dict):
            return self.value.get(str(key))
        if isinstance(self.value, list) and isinstance(key, int) and key < len(self.value):
            return self.value[key]
        return None

    def nearest(self, path: tuple[str | int, ...]) -> "Node":
        """The node at a path, or the deepest one on the way that exists."""
        child = self.child(path[0]) if path else None
        return child.nearest(path[1:]) if child else self

    def problem(self, message: str) -> Problem:
        return Problem(message, self.file, self.line)


def read_yaml(path: Path, problems: list[Problem] | None = None) -> Node:
    return parse_yaml(read_text(path), str(path), problems)


def parse_yaml(text: str, file: str, problems: list[Problem] | None = None) -> Node:
    """Repeated keys go into `problems` if it is given, to be reported with the file's others."""
    builder = _Builder(yaml.parse(text, Loader=_LOADER), file)
    try:
        root = builder.document()
    except yaml.YAMLError as error:
        raise InputError(*builder.repeats, _syntax_problem(error, text, file)) from None
    if problems is not None:
        problems += builder.repeats
    elif builder.repeats:
        raise InputError(*builder.repeats)
    return root


def _syntax_problem(error: yaml.YAMLError, text: str, file: str) -> Problem:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        line = error.problem_mark.line + 1
        remedy = "Check the indentation and brackets, and quote any text that has a colon in it."
        if "\t" in "".join(text.split("\n")[line - 1 : line]):
            remedy = "Indent with spaces, not tabs."
        elif error.context_mark and error.context_mark.line + 1 < line:
            remedy += f" The trouble may start on line {error.context_mark.line + 1}."
        return Problem(f"This is not valid YAML ({error.problem}). {remedy}", file, line)
    stray = yaml.reader.Reader.NON_PRINTABLE.search(text)
    at = text.count("\n", 0, stray.start()) + 1 if stray else None
    return Problem("There is an invisible control character here. Type the line again.", file, at)


class _Builder:
    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.events = events
        self.file = file
        self.anchors: dict[str, Node] = {}
        self.values = 0
        self.repeats: list[Problem] = []

    def document(self) -> Node:
        root = Node(None, self.file, 1)
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if root.value is None:
                    root = node
                elif node.value is not None:
                    raise InputError(node.problem("A second document starts here. Remove the ---."))
        return root

    def node(self, event: Any, depth: int) -> Node:
        node = Node(None, self.file, event.start_mark.line + 1)
        self.count(node, depth)
        kind = type(event)
        if kind is yaml.ScalarEvent:
            if event.style or event.value not in _NULLS:
                node.value = event.value
        elif kind is yaml.MappingStartEvent:
            node.value = self.mapping(depth + 1)
        elif kind is yaml.SequenceStartEvent:
            node.value = [self.node(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)]
        else:
            return self.alias(event.anchor, node, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def until(self, end: type) -> Iterator[Any]:
        while type(event := next(self.events)) is not end:
            yield event

    def mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        for event in self.until(yaml.MappingEndEvent):
            key = self.node(event, depth)
            if not isinstance(key.value, str):
                raise InputError(key.problem("A key must be a word or a number. Quote this one."))
            node = self.node(next(self.events), depth)
            node.line = key.line
            if (first := entries.setdefault(key.value, node)) is not node:
                message = f'"{key.value[:60]}" is already on line {first.line}. Keep only one.'
                self.repeats.append(key.problem(message))
        return entries

    def alias(self, name: str, node: Node, depth: int) -> Node:
        if name not in self.anchors:
            raise InputError(
                node.problem(f"*{name} has no &{name} before it. Quote it if it is text.")
            )
        node.value = self.anchors[name].value
        self.count_copy(node, node, depth)
        return node

    def count_copy(self, copied: Node, alias: Node, depth: int) -> None:
        """An alias costs as much as writing its contents out."""
        self.count(alias, depth)
        if isinstance(copied.value, dict | list):
            for child in copied.value.values() if isinstance(copied.value, dict) else copied.value:
                self.count_copy(child, alias, depth + 1)

    def count(self, node: Node, depth: int) -> None:
        self.values += 1
        if depth > MAX_DEPTH:
            raise InputError(node.problem(f"This is nested over {MAX_DEPTH} deep. Flatten it."))
        if self.values > MAX_VALUES:
            message = f"The file holds over {MAX_VALUES:,} values, aliases included. Shorten it."
            raise InputError(node.problem(message))
