"""Holds the home team's chance at every margin at once, for the solver's arithmetic.

Only +, * and / are used, in a fixed order, so that every machine gets the same bits.
"""

from collections.abc import Sequence
from typing import NamedTuple

# A chance this near to 0 or 1 is taken for it. A float cannot tell 1 from anything much nearer.
NEGLIGIBLE = 1e-16


class Curve(NamedTuple):
    """The chance is 0 at any margin below `low`, and 1 at any beyond the last of `chances`."""

    low: int
    chances: tuple[float, ...]  # not a list, which the garbage collector would keep looking through

    @property
    def high(self) -> int:
        """Return the first margin beyond `chances`."""
        return self.low + len(self.chances)

    def at(self, margin: int) -> float:
        if (place := margin - self.low) < 0:
            return 0.0
        return self.chances[place] if place < len(self.chances) else 1.0

    def over(self, margins: range) -> Sequence[float]:
        low, chances = self
        start, stop = margins.start - low, margins.stop - low
        lost = (0.0,) * (min(stop, 0) - start)
        won = (1.0,) * (stop - max(start, len(chances)))
        return lost + chances[max(start, 0) : max(stop, 0)] + won

    def before(self, points: int) -> "Curve":
        """Return this curve as it is seen before the margin moves by so many points."""
        return Curve(self.low - points, self.chances)

    def within(self, tolerance: float, other: "Curve") -> bool:
        margins = in_doubt([self, other])
        pairs = zip(self.over(margins), other.over(margins), strict=True)
        return not any(abs(mine - theirs) > tolerance for mine, theirs in pairs)


def in_doubt(curves: Sequence[Curve]) -> range:
    """Return the margins outside which these curves are all 0, or all 1."""
    return range(min([curve.low for curve in curves]), max([curve.high for curve in curves]))


def trimmed(low: int, chances: list[float]) -> Curve:
    start, stop = 0, len(chances)
    while start < stop and chances[start] < NEGLIGIBLE:
        start += 1
    while start < stop and chances[stop - 1] > 1 - NEGLIGIBLE:
        stop -= 1
    return Curve(low + start, tuple(chances[start:stop]))


def weighted_mean(curves: Sequence[Curve], weights: Sequence[float], margins: range) -> list[float]:
    rows, shares = [curve.over(margins) for curve in curves], list(weights)
    # Three rows to a pass, since nearly all of a solve's time goes here.
    while len(rows) > 2:
        x, y, z = shares[-3:]
        rows[-3:] = [[x * a + y * b + z * c for a, b, c in zip(*rows[-3:], strict=True)]]
        shares[-3:] = [1.0]
    total = sum(weights)
    x, y = shares[0], shares[1] if len(rows) > 1 else 0.0
    return [(x * a + y * b) / total for a, b in zip(rows[0], rows[-1], strict=True)]
