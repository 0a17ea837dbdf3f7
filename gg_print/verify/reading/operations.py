"""Splits a content stream into its operations, with plain Python values as operands.

pypdf can parse any stream, but spends most of verify's time on it. So a stream of nothing but
numbers, names and simple strings, as ours are, is split by one regular expression instead.
"""

import re
from functools import lru_cache
from itertools import chain
from typing import Any

from pypdf.generic import (
    ByteStringObject,
    ContentStream,
    DecodedStreamObject,
    NameObject,
    TextStringObject,
)

Operation = tuple[list[Any], bytes]

# Most lines do one of these two things, and each is read as one operation.
LABEL, RULE = b"A LINE OF TEXT", b"A STRAIGHT LINE"

_NAME = rb"/[\w+.\-]+"
_STRING = rb"\([^()\\\r]*(?:\\(?:[0-3][0-7][0-7]|[()\\])[^()\\\r]*)*\)"
_TOKEN = re.compile(
    rb"((?:[-+]?(?:\d+\.?\d*|\.\d+)(?: |(?![^\s/(\[\]])))+)"  # numbers
    rb"|([A-Za-z][A-Za-z*]{0,2})(?![^\s/(\[\]])"  # an operator
    rb"|(%b|%b|\S)" % (_NAME, _STRING)  # anything else
)
_LABEL = re.compile(
    rb"BT 1 0 0 1 (\d+\.\d+) (\d+\.\d+) Tm (%b) (\d+\.?\d*) Tf (%b) Tj ET" % (_NAME, _STRING)
).fullmatch
_RULE = re.compile(rb"(\d+\.\d+) (\d+\.\d+) m (\d+\.\d+) (\d+\.\d+) l S").fullmatch
_ESCAPE = re.compile(rb"\\([0-7]{3}|.)")


def operations(data: bytes) -> list[Operation]:
    lines = list(map(_plain_line, data.split(b"\n")))
    if None in lines:
        return any_operations(data)
    return list(chain.from_iterable(filter(None, lines)))


@lru_cache(maxsize=20_000)  # half of a page's lines are on other pages too
def _plain_line(line: bytes) -> list[Operation] | None:
    """Split a line, unless it holds anything out of the ordinary or that ends on a later one."""
    if label := _LABEL(line):
        x, y, font, size, string = label.groups()
        return [([float(x), float(y), font.decode(), float(size), _unescaped(string)], LABEL)]
    if rule := _RULE(line):
        return [(list(map(float, rule.groups())), RULE)]
    found: list[Operation] = []
    operands: list[Any] = []
    outside: list[Any] | None = None
    for numbers, operator, other in _TOKEN.findall(line):
        if numbers:
            operands += map(float, numbers.split())
        elif operator:
            if operator == b"BI" or outside is not None:
                return None
            found.append((operands, operator))
            operands = []
        elif len(other) > 1:
            operands.append(other.decode() if other[0] == ord("/") else _unescaped(other))
        elif other == b"[" and outside is None:
            outside, operands = operands, []
        elif other == b"]" and outside is not None:
            operands, outside = [*outside, operands], None
        else:
            return None
    return found if not operands and outside is None else None


@lru_cache(maxsize=20_000)
def _unescaped(string: bytes) -> bytes:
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
