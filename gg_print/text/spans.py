"""Reads and writes runs of numbers, such as 1-8 and 21+."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

_SPAN = re.compile(r"([0-9]{1,4})(?:\s*[-–]\s*([0-9]{1,4})|(\+))?")
OPEN_END = 9999


@lru_cache(maxsize=4096)
def parse_span(text: str) -> range | None:
    """Return the numbers meant by "7", "1-8" or "21+"; None for anything else."""
    match = _SPAN.fullmatch(text.strip())
    if not match:
        return None
    last = OPEN_END if match[3] else int(match[2] or match[1])
    return range(int(match[1]), last + 1) or None


def span_key(span: range | tuple[int, ...]) -> str:
    """Write a run as a chart file does."""
    if span[-1] == OPEN_END:
        return f"{span[0]}+"
    return str(span[0]) if len(span) == 1 else f"{span[0]}-{span[-1]}"


def span(numbers: range | tuple[int, ...]) -> str:
    """Write a run of rolls, ranks or rounds: 46, 11–16 or 21+."""
    return span_key(numbers).replace("-", "–")


def slices(numbers: Iterable[int]) -> tuple[tuple[int, int], ...]:
    """Return the start and the stop of each unbroken run of rising numbers."""
    runs = (list(run) for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return tuple((run[0][1], run[-1][1] + 1) for run in runs)
