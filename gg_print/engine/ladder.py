"""Keeps the teams in order of points, and settles ties by who arrived how."""

from collections.abc import Mapping


class Ladder:
    def __init__(self, points: Mapping[str, int]) -> None:
        """`points` is in ladder order."""
        self.order = list(points)
        self.points = dict(points)

    def at(self, rank: int) -> str:
        return self.order[rank - 1]

    def rank(self, team: str) -> int:
        return self.order.index(team) + 1

    def neighbour(self, team: str) -> str:
        """Return who plays a team that is drawn against itself (R10)."""
        rank = self.rank(team)
        return self.at(rank + 1 if rank < len(self.order) else rank - 1)

    def move(self, team: str, change: int) -> None:
        """A gain goes behind every team on the new total, and a loss ahead of them."""
        order, points = self.order, self.points
        total = points[team] = points[team] + change
        place = order.index(team)
        del order[place]
        if change > 0:
            while place and points[order[place - 1]] < total:
                place -= 1
        elif change < 0:
            end = len(order)
            while place < end and points[order[place]] > total:
                place += 1
        order.insert(place, team)

    def standings(self) -> tuple[tuple[str, int], ...]:
        return tuple(zip(self.order, map(self.points.__getitem__, self.order), strict=True))
