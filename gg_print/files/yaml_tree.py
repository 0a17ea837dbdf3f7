"""Reads YAML as a tree in which every value is still text and knows its line.

PyYAML's own loaders read NO as false and 010 as 8, let a repeated key win in silence, and
expand aliases without bound, so the tree is built here from the parser's events.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any

import yaml

from gg_print.errors import InputError, Problem
from gg_print.files.reading import read_text

MAX_DEPTH = 20
MAX_VALUES = 50_000
MAX_ENTRIES = 2_000  # in one list or mapping
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_MERGE = "<<"
_NUMBER_SIGN = re.compile(r" #[0-9]")
_CLOSE_REMARK = re.compile(r" (#[^\s#].{0,40})")
_BARE_COLOR = re.compile(r"[\[,] *#[0-9A-Fa-f]{3}")
_BLANK = re.compile(r"\{\w{1,30}\} *")
_QUOTE_BLANK = "Text with {} in it needs quotes. Put all of it in double quotes."


@dataclass(slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    file: str
    line: int
    blank: bool = False  # nothing at all was written, not even null
    ruled: bool = False  # house rules changed something in here
    lost: str = ""  # beside unquoted text: what YAML took for a remark, a tag or an anchor

    def plain(self) -> Any:
        """Return the value without its places. A key with nothing after it counts as left out."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items() if node.value is not None}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    @property
    def entries(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    def at(self, *path: str) -> "Node":
        """Return the node at a path, or else an empty one in the place where it is missing."""
        node = self
        for key in path:
            node = node.entries.get(key) or Node(None, node.file, node.line)
        return node

    def child(self, key: str | int) -> "Node | None":
        if isinstance(self.value, dict):
            return self.value.get(str(key))
        if isinstance(self.value, list) and isinstance(key, int) and key < len(self.value):
            return self.value[key]
        return None

    def nearest(self, path: tuple[str | int, ...]) -> "Node":
        """Return the node at a path, or the deepest one on the way that exists.

        Where house rules clash with a line that they left alone, it is they that need mending.
        """
        child = self.child(path[0]) if path else None
        if child is None or (self.ruled and not child.ruled and child.file != self.file):
            return self
        return child.nearest(path[1:])

    def problem(self, message: str) -> Problem:
        return Problem(message, self.file, self.line)


def read_yaml(path: Path, problems: list[Problem] | None = None) -> Node:
    return parse_yaml(read_text(path), str(path), problems)


def parse_yaml(text: str, file: str, problems: list[Problem] | None = None) -> Node:
    """Return the tree. Slips such as a repeated key go into `problems` if it is given."""
    text = text.replace("\xa0", " ")  # web pages indent with these
    builder = _Builder(text, file)
    try:
        root = builder.document()
    except (yaml.YAMLError, UnicodeError) as error:
        found = dict.fromkeys([*builder.slips, _syntax_problem(error, text, file)])
        raise InputError(*found) from None
    if problems is not None:
        problems += builder.slips
    elif builder.slips:
        raise InputError(*builder.slips)
    return root


def _syntax_problem(error: Exception, text: str, file: str) -> Problem:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        line = error.problem_mark.line + 1
        remedy = "Check the indentation and brackets, and quote any text that has a colon in it."
        lines = text.split("\n")
        start = error.context_mark.line + 1 if error.context_mark else line
        if _BARE_COLOR.search("".join(lines[start - 1 : start])):
            return Problem(
                'A # starts a comment. Put each color in quotes: "#002244".', file, start
            )
        for mark in filter(None, (error.problem_mark, error.context_mark)):
            for blank in _BLANK.finditer("".join(lines[mark.line : mark.line + 1])):
                if blank.start() <= mark.column <= blank.end():
                    return Problem(_QUOTE_BLANK.format(blank[0].strip()), file, mark.line + 1)
        if "\t" in "".join(lines[line - 1 : line]):
            remedy = "Indent with spaces, not tabs."
        elif start < line:
            remedy += f" The trouble may start on line {start}."
        line = min(line, text.rstrip().count("\n") + 1)
        return Problem(f"This is not valid YAML ({error.problem}). {remedy}", file, line)
    stray = yaml.reader.Reader.NON_PRINTABLE.search(text)
    if not stray:
        return Problem("This is not valid YAML. Quote any text that starts with ! or %.", file)
    at = text.count("\n", 0, stray.start()) + 1
    return Problem("There is an invisible control character here. Type the line again.", file, at)


def _mappings(node: Node) -> list[dict[str, Node]]:
    """Return what a merge key names, or nothing unless all of it is mappings."""
    values = [each.value for each in (node.value if isinstance(node.value, list) else [node])]
    mappings = [value for value in values if isinstance(value, dict)]
    return mappings if len(mappings) == len(values) else []


class _Builder:
    def __init__(self, text: str, file: str) -> None:
        self.events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.text = text
        self.file = file
        self.anchors: dict[str, Node] = {}
        self.values = 0
        self.slips: list[Problem] = []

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
            self.scalar(event, node)
        elif kind is yaml.MappingStartEvent:
            node.value = self.mapping(depth + 1, event.flow_style)
        elif kind is yaml.SequenceStartEvent:
            node.value = [self.node(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)]
        else:
            return self.alias(event.anchor, node, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def scalar(self, event: Any, node: Node) -> None:
        if event.style or event.value not in _NULLS:
            node.value = event.value
        node.blank = not (event.style or event.value)
        if not (event.tag or event.anchor or self.text.startswith(" #", event.end_mark.index)):
            return
        if remark := _CLOSE_REMARK.match(self.text, event.end_mark.index):
            node.lost = "" if event.style else remark[1]
        elif not event.style and (event.tag or event.anchor):
            node.lost = "".join(
                self.text[event.start_mark.index : event.end_mark.index].split()[:1]
            )
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            self.slips.append(node.problem("Text that starts with ! needs quotes. Add them."))
        if (
            _NUMBER_SIGN.match(self.text, event.end_mark.index)
            and event.value[-1:].isalpha()
            and not event.style
        ):
            message = "A # cuts this text short. Quote it all, or put a space after the #."
            self.slips.append(node.problem(message))

    def until(self, end: type) -> Iterator[Any]:
        for _ in range(MAX_ENTRIES + 1):
            if type(event := next(self.events)) is end:
                return
            yield event
        message = f"There are over {MAX_ENTRIES:,} entries side by side here. Remove some."
        raise InputError(Problem(message, self.file, event.start_mark.line + 1))

    def mapping(self, depth: int, in_braces: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        for event in self.until(yaml.MappingEndEvent):
            key = self.node(event, depth)
            if not isinstance(key.value, str):
                raise InputError(key.problem("A key must be a word or a number. Quote this one."))
            node = self.node(next(self.events), depth)
            node.line = key.line
            if in_braces and node.blank and not self.has_colon(event):
                # {story: Win, lose or draw} would otherwise lose all after its comma.
                message = f'"{key.value[:60]}" has no value. If text has a comma, quote it all.'
                if blank := _BLANK.match(self.text, event.start_mark.index - 1):
                    message = _QUOTE_BLANK.format(blank[0].strip())
                self.slips.append(key.problem(message))
            elif key.value == _MERGE and (mappings := _mappings(node)):
                merged = reduce(or_, reversed(mappings)) | merged  # an earlier one wins
            elif (first := entries.setdefault(key.value, node)) is not node:
                message = f'"{key.value[:60]}" is already on line {first.line}. Keep only one.'
                self.slips.append(key.problem(message))
        return merged | entries

    def has_colon(self, key: Any) -> bool:
        return self.text[key.end_mark.index : key.end_mark.index + 20].lstrip().startswith(":")

    def alias(self, name: str, node: Node, depth: int) -> Node:
        if name not in self.anchors:
            raise InputError(
                node.problem(f"No & defines *{name[:40]} above here. Quote it if it is text.")
            )
        node.value = self.anchors[name].value
        self.count_copy(node, node, depth)
        return node

    def count_copy(self, copied: Node, alias: Node, depth: int) -> None:
        """Count an alias as if its contents were written out."""
        value = copied.value
        self.values += len(value if isinstance(value, str) else "") // 100
        self.values += sum(len(key) // 100 for key in value) if isinstance(value, dict) else 0
        self.count(alias, depth)
        if isinstance(value, dict | list):
            for child in value.values() if isinstance(value, dict) else value:
                self.count_copy(child, alias, depth + 1)

    def count(self, node: Node, depth: int) -> None:
        self.values += 1
        if depth > MAX_DEPTH:
            raise InputError(node.problem(f"This is nested over {MAX_DEPTH} deep. Flatten it."))
        if self.values > MAX_VALUES:
            message = f"The file holds over {MAX_VALUES:,} values, aliases included. Shorten it."
            raise InputError(node.problem(message))
