"""The options that commands share, into everything that a kit or a season is made from."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from gg_print.charts.league import League, Ranking
from gg_print.charts.league_file import load_league
from gg_print.charts.load import FilePath, load_charts
from gg_print.charts.ranking_file import load_ranking
from gg_print.charts.source import Charts
from gg_print.errors import InputError, did_you_mean
from gg_print.names import RULES


@dataclass(frozen=True)
class Setup:
    charts: Charts
    league: League
    ranking: Ranking
    rules: tuple[str, ...] = ()  # the optional rules in force
    notices: tuple[str, ...] = ()  # things to tell the player that are not mistakes

    @property
    def opening_points(self) -> dict[str, int]:
        points = self.charts.setup.opening_points
        return {team: points[rank] for rank, team in enumerate(self.ranking.order, 1)}

    @property
    def wild_cards(self) -> int:
        if "seven-seeds" in self.rules:
            return self.charts.optional_rules.seven_seeds.wild_cards
        return self.charts.playoffs.wild_cards


def load_setup(
    league: FilePath = "modern",
    ranking: FilePath | None = None,
    rules: Iterable[str] = (),
    house_rules: Iterable[FilePath] = (),
    charts: FilePath | None = None,
) -> Setup:
    loaded = load_charts(charts, house_rules)
    teams, opening = load_league(league, charts)
    notices: list[str] = []
    if ranking is not None:
        opening, notices = load_ranking(Path(ranking), teams, opening)
    return Setup(loaded, teams, opening, known_rules(rules), tuple(notices))


def known_rules(rules: Iterable[str]) -> tuple[str, ...]:
    """Optional rules in their standard order, so that the order given changes nothing."""
    given = list(rules)
    for rule in given:
        if rule not in RULES:
            raise InputError(
                f'There is no optional rule "{rule}". {did_you_mean(str(rule), RULES)}'
            )
    return tuple(rule for rule in RULES if rule in given)
