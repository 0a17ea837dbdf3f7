"""Says which seasons to play, and holds what is counted in them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from gg_print.names import DEFAULT_COACH
from gg_print.record.games import HOME, VISITOR
from gg_print.record.log import Entry
from gg_print.record.season import SeasonRecord
from gg_print.setup import Setup

OUTCOMES = ("division", "playoffs", "bye", "final", "title", "coach_fired")
# What is measured of a season as a whole. The spread is in hundredths of a point.
TRAITS = (
    "best_team_wins",
    "outsider_in_playoffs",
    "closing_spread",
    "firings",
    "qb_changes",
    "mvp",
)
GameKind = tuple[int | str, int | None]  # its round, and the side that is favored
Chances = dict[GameKind, float]
Result = tuple[int | str, str, bool]  # a round, a home team, and whether that team won


class Run(NamedTuple):
    """Says which seasons to play."""

    setup: Setup
    seasons: int
    seed: int
    coach: str = DEFAULT_COACH
    script: tuple[Entry, ...] = ()  # the entries that every season starts with
    round: int | str | None = 1  # in which the script ends; None if it ends the season
    ladder: tuple[tuple[str, int], ...] = ()  # as the script leaves it
    house_rules: bool = False  # a saved season's charts do not say that they were changed
    typed: tuple[Result, ...] = ()  # the games that the script gives a score for


def run_from(record: SeasonRecord, seasons: int, seed: int, coach: str) -> Run:
    round = record.waiting.round if record.waiting else None
    house_rules = bool(record.made_with.house_rules)
    typed = [(g.round, g.home, g.winner == g.home) for g in record.games if g.typed]
    if now := record.waiting:
        typed += [(now.round, g.home, g.score[HOME] > g.score[VISITOR]) for g in now.scores_ahead]
    script, ladder = record.log, record.ladder
    return Run(record.setup, seasons, seed, coach, script, round, ladder, house_rules, (*typed,))


@dataclass
class Counts:
    """Holds whole numbers only, so that the order in which they are added changes nothing."""

    seasons: int = 0
    outcomes: dict[str, Counter[str]] = field(
        default_factory=lambda: {outcome: Counter() for outcome in OUTCOMES}
    )
    points: Counter[tuple[str, int]] = field(default_factory=Counter)  # by team and final total
    traits: dict[str, Counter[int]] = field(
        default_factory=lambda: {trait: Counter() for trait in TRAITS}
    )
    games: Counter[GameKind] = field(default_factory=Counter)  # those whose winner was drawn

    def add(self, other: "Counts") -> None:
        self.seasons += other.seasons
        for outcome, teams in other.outcomes.items():
            self.outcomes[outcome].update(teams)
        self.points.update(other.points)
        for trait, values in other.traits.items():
            self.traits[trait].update(values)
        self.games.update(other.games)


def likely_games(run: Run) -> list[list[GameKind]]:
    """List what a run must solve, in lots. The playoff rounds are alike, so go together."""
    kind = run.setup.charts.calendar.kind
    rounds = [round for round in run.setup.rounds_to_play if kind(round) == "spotlight"]
    lots: list[list[GameKind]] = [[(r, side)] for r in rounds for side in (None, VISITOR, HOME)]
    if "quick-playoffs" not in run.setup.rules:
        lots += [[(round, side) for round in run.setup.playoff_rounds] for side in (None, HOME)]
    return lots
