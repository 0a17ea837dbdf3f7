"""Splits a content stream into its operations, with plain Python values as operands.

pypdf can parse any stream, but spends most of verify's time on it. So a stream of nothing but
numbers, names and simple strings, as ours are, is split by one regular expression instead.
"""

import re
from functools import lru_cache
from typing import Any

from pypdf.generic import (
    ByteStringObject,
    ContentStream,
    DecodedStreamObject,
    NameObject,
    TextStringObject,
)

Operation = tuple[list[Any], bytes]

NAME = rb"/[\w+.\-]+"
STRING = rb"\([^()\\\r]*(?:\\(?:[0-3][0-7][0-7]|[()\\])[^()\\\r]*)*\)"
_TOKEN = re.compile(
    rb"([-+]?(?:\d+\.?\d*|\.\d+))(?![^\s/(\[\]])"  # a number
    rb"|([A-Za-z][A-Za-z*]{0,2})(?![^\s/(\[\]])"  # an operator
    rb"|(%b|%b|\S)" % (NAME, STRING)  # anything else
)
# Most lines are one of these three, which are read at one go.
_PLACE = re.compile(rb"BT 1 0 0 1 (\d+\.\d+) (\d+\.\d+) Tm").fullmatch
_RULE = re.compile(rb"(\d+\.\d+) (\d+\.\d+) m (\d+\.\d+) (\d+\.\d+) l S").fullmatch
_WORDS = re.compile(rb"(%b) (\d+(?:\.\d+)?) Tf (%b) Tj ET" % (NAME, STRING)).fullmatch
_ESCAPE = re.compile(rb"\\([0-7]{3}|.)")


def operations(data: bytes) -> list[Operation]:
    found: list[Operation] = []
    # A text's font and words recur far more often than they do together with its place.
    # Should a cut fall inside a string, the piece is not plain, and pypdf reads the stream uncut.
    for line in data.replace(b" Tm ", b" Tm\n").split(b"\n"):
        if (more := _plain_line(line)) is None:
            return any_operations(data)
        found += more
    return found


@lru_cache(maxsize=20_000)  # most lines of a page are on other pages too
def _plain_line(line: bytes) -> list[Operation] | None:
    """Split a line, unless it holds anything out of the ordinary or that ends on a later one."""
    if place := _PLACE(line):
        return [([], b"BT"), ([1.0, 0.0, 0.0, 1.0, float(place[1]), float(place[2])], b"Tm")]
    if words := _WORDS(line):
        font, size, string = words.groups()
        return [([font.decode(), float(size)], b"Tf"), ([unescaped(string)], b"Tj"), ([], b"ET")]
    if rule := _RULE(line):
        x0, y0, x1, y1 = map(float, rule.groups())
        return [([x0, y0], b"m"), ([x1, y1], b"l"), ([], b"S")]
    found: list[Operation] = []
    operands: list[Any] = []
    outside: list[Any] | None = None
    for number, operator, other in _TOKEN.findall(line):
        if number:
            operands.append(float(number))
        elif operator:
            if operator == b"BI" or outside is not None:
                return None
            found.append((operands, operator))
            operands = []
        elif len(other) > 1:
            operands.append(other.decode() if other[0] == ord("/") else unescaped(other))
        elif other == b"[" and outside is None:
            outside, operands = operands, []
        elif other == b"]" and outside is not None:
            operands, outside = [*outside, operands], None
        else:
            return None
    return found if not operands and outside is None else None


@lru_cache(maxsize=20_000)
def unescaped(string: bytes) -> bytes:
    written = string[1:-1]
    if b"\\" not in written:
        return written
    return _ESCAPE.sub(lambda m: bytes([int(m[1], 8)]) if len(m[1]) == 3 else m[1], written)


def any_operations(data: bytes) -> list[Operation]:
    stream = DecodedStreamObject()
    stream.set_data(data)
    return [
        (_plain(operands), operator)
        for operands, operator in ContentStream(stream, None, "bytes").operations
    ]


def _plain(value: Any) -> Any:
    if isinstance(value, NameObject):
        return str(value)
    if isinstance(value, TextStringObject | ByteStringObject):
        return bytes(value.original_bytes)
    if isinstance(value, int | float):
        return float(value)
    return [_plain(item) for item in value] if isinstance(value, list) else value
