"""Holds the charts, league, ranking and rules of a game as one frozen value."""

from dataclasses import dataclass
from functools import cached_property

from gg_print.charts.league_shape import WRITTEN_FOR, LeagueShape
from gg_print.charts.source import Charts
from gg_print.league.teams import League, Ranking, Start
from gg_print.names import PlayoffRound, playoff_rounds


@dataclass(frozen=True)
class Setup:
    charts: Charts
    league: League
    ranking: Ranking
    rules: tuple[str, ...] = ()  # the optional rules in force
    notices: tuple[str, ...] = ()  # things to tell the player that are not mistakes
    start: Start | None = None

    @cached_property
    def opening_points(self) -> dict[str, int]:
        points = self.charts.setup.opening_points
        return {team: points[rank] for rank, team in enumerate(self.ranking.order, 1)}

    @property
    def rounds_to_play(self) -> range:
        first = self.start.after_round + 1 if self.start else 1
        return range(first, self.charts.calendar.rounds + 1)

    @cached_property
    def seeds(self) -> int:
        """Return how many seeds each conference has (L7)."""
        league, charts, sizes = self.league, self.charts, self.league.sizes
        leaders, seven = max(map(len, sizes)), charts.optional_rules.seven_seeds.wild_cards
        usual = min(leaders + charts.playoffs.wild_cards, *(sum(each) - 1 for each in sizes))
        seeds = league.playoff_teams or max(usual, 3 - len(sizes))
        if "seven-seeds" in self.rules:
            as_written = sizes == WRITTEN_FOR.sizes and not league.playoff_teams
            seeds = leaders + seven if as_written else min(seeds, league.most_seeds) + 1
        return min(seeds, league.most_seeds)

    @property
    def wild_cards(self) -> int:
        return self.seeds - max(map(len, self.league.sizes))

    @property
    def playoff_rounds(self) -> tuple[PlayoffRound, ...]:
        return playoff_rounds(len(self.league.conferences), self.seeds)

    @property
    def game_rounds(self) -> list[int | PlayoffRound]:
        """Return the rounds whose games may be played update by update."""
        return [*self.charts.calendar.rounds_of("spotlight"), *self.playoff_rounds]


def shape_of(league: League) -> LeagueShape:
    groups: list[tuple[int, int | None]] = []
    for conference, sizes in enumerate(league.sizes):
        groups += [(conference, None), *((conference, division) for division in range(len(sizes)))]
    names = [(league.group(*group)[0], group) for group in groups]
    if len(league.sizes) == 1:  # its kit prints a division's name alone
        names[:0] = [(league.group(*group)[1][0].division, group) for group in groups[1:]]
    return LeagueShape(league.sizes, tuple(names))
