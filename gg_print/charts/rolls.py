"""The 36 rolls, and the ways that they are shifted, grouped and written."""

import re
from collections.abc import Iterable
from functools import lru_cache

ROLLS = tuple(10 * green + white for green in range(1, 7) for white in range(1, 7))
SUMS = tuple(range(2, 13))
_PLACE = {roll: place for place, roll in enumerate(ROLLS)}
_SPAN = re.compile(r"([0-9]{1,4})(?:\s*[-–]\s*([0-9]{1,4})|(\+))?")
OPEN_END = 9999


def shift(roll: int, places: int) -> int:
    """Move along the 36 rolls, stopping at either end (R1)."""
    return ROLLS[min(max(_PLACE[roll] + places, 0), len(ROLLS) - 1)] if places else roll


def green(roll: int) -> int:
    return roll // 10


def dice_sum(roll: int) -> int:
    return roll // 10 + roll % 10


@lru_cache(maxsize=4096)
def parse_span(text: str) -> range | None:
    """The numbers meant by "7", "1-8" or "21+"; None for anything else."""
    match = _SPAN.fullmatch(text.strip())
    if not match:
        return None
    last = OPEN_END if match[3] else int(match[2] or match[1])
    return range(int(match[1]), last + 1) or None


def parse_rolls(text: str, faces: tuple[int, ...] = ROLLS) -> tuple[int, ...] | None:
    """The rolls meant by "46" or "46-52"; None unless both ends can be rolled."""
    span = parse_span(text)
    if span is None or span[0] not in faces or span[-1] not in faces:
        return None
    return tuple(face for face in faces if face in span)


def runs(rolls: Iterable[int], faces: tuple[int, ...] = ROLLS) -> list[tuple[int, ...]]:
    """Split rolls into unbroken runs: 16 and 21 are neighbours."""
    found: list[tuple[int, ...]] = []
    for roll in sorted(rolls):
        if found and faces.index(roll) == faces.index(found[-1][-1]) + 1:
            found[-1] += (roll,)
        else:
            found.append((roll,))
    return found


def span_key(span: range | tuple[int, ...]) -> str:
    """A run as a chart file writes it."""
    if span[-1] == OPEN_END:
        return f"{span[0]}+"
    return str(span[0]) if len(span) == 1 else f"{span[0]}-{span[-1]}"
