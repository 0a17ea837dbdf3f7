"""Measures boxes, in points from a page's top left corner."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeVar

MM = 72 / 25.4
# The one spacing scale.
XS, S, M, L = 1 * MM, 2 * MM, 4 * MM, 6 * MM
# Line weights.
HAIR, RULE, HEAVY = 0.35, 0.7, 1.4

Point = tuple[float, float]
_Item = TypeVar("_Item")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def middle(self, width: float, height: float) -> "Box":
        """Return a box of this size with the same center."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def below(self, y: float) -> "Box":
        """Return what is left of this box under a line."""
        return Box(self.x, y, self.width, self.bottom - y)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return the top strip, and the rest."""
        return self._replace(height=height), self.below(self.y + height + gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return the left strip, and the rest."""
        rest = Box(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def columns(self, widths: int | Sequence[float | None], gap: float = 0) -> list["Box"]:
        """Divide into so many equal columns, or into these widths; Nones share what is left."""
        parts = _divide(self.x, self.width, widths, gap)
        return [Box(x, self.y, width, self.height) for x, width in parts]

    def rows(self, heights: int | Sequence[float | None], gap: float = 0) -> list["Box"]:
        parts = _divide(self.y, self.height, heights, gap)
        return [Box(self.x, y, self.width, height) for y, height in parts]


def batches(items: Sequence[_Item], most: int) -> list[Sequence[_Item]]:
    """Split items into as many as a row, a column or a page holds."""
    return [items[start : start + most] for start in range(0, len(items), most)]


def even_batches(items: Sequence[_Item], most: int) -> list[Sequence[_Item]]:
    """Split items into as few batches as `batches` does, but so that the last is not short."""
    count = len(batches(items, most))
    starts = [n * (len(items) // count) + min(n, len(items) % count) for n in range(count)]
    return [items[start:end] for start, end in pairwise([*starts, len(items)])]


def fewest_batches(
    items: Sequence[_Item], fits: Callable[[Sequence[_Item]], bool]
) -> list[Sequence[_Item]]:
    """Split items evenly into as few batches as all fit, or else one to a batch."""
    for count in range(1, len(items)):
        shares = even_batches(items, ceil(len(items) / count))
        if all(map(fits, shares)):
            return shares
    return batches(items, 1)


def _divide(
    start: float, length: float, sizes: int | Sequence[float | None], gap: float
) -> list[tuple[float, float]]:
    wanted = [None] * sizes if isinstance(sizes, int) else list(sizes)
    spare = length - gap * (len(wanted) - 1) - sum(size or 0 for size in wanted)
    parts = []
    for size in wanted:
        parts.append((start, spare / wanted.count(None) if size is None else size))
        start += parts[-1][1] + gap
    return parts
