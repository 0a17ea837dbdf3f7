"""Holds all that the charts need to know of a league: its groups' names and sizes."""

from functools import lru_cache
from typing import NamedTuple

from gg_print.charts.fields import CONFERENCES, DIVISION_SIZE, DIVISIONS

Group = tuple[int | None, int | None]  # a conference and a division by position; None is all


class LeagueShape(NamedTuple):
    sizes: tuple[tuple[int, ...], ...]  # of each conference's divisions
    names: tuple[tuple[str, Group], ...] = ()

    @property
    def teams(self) -> int:
        return sum(map(sum, self.sizes))

    @property
    def is_standard(self) -> bool:
        return self.sizes == WRITTEN_FOR.sizes

    def size_of(self, conference: int | None, division: int | None) -> int:
        """Return 0 for a group that the league lacks."""
        if conference is None:
            return self.teams
        sizes = self.sizes[conference] if 0 <= conference < len(self.sizes) else ()
        return sum(size for place, size in enumerate(sizes) if division in (None, place))

    @lru_cache(maxsize=4)  # noqa: B019 - a shape is small, and every matchup asks
    def groups(self, conferences: tuple[str, ...], divisions: tuple[str, ...]) -> dict[str, Group]:
        """Look groups up by the league's own names, or by the chart's names for their positions."""
        by_position: dict[str, Group] = {"": (None, None)}
        for c, conference in enumerate(conferences):
            by_position[conference] = c, None
            by_position |= {f"{conference} {name}": (c, d) for d, name in enumerate(divisions)}
        by_position = {name: group for name, group in by_position.items() if self.size_of(*group)}
        own = dict(self.names)
        # In a league of the standard shape, the chart's names have always meant their positions.
        return own | by_position if self.is_standard else by_position | own


WRITTEN_FOR = LeagueShape(((DIVISION_SIZE,) * DIVISIONS,) * CONFERENCES)
