"""Keeps all that is on the table: the ladder, and what is pencilled on squares and tracker."""

from collections import defaultdict
from typing import Self

from gg_print.charts.fields import Position
from gg_print.charts.season import OPPONENT
from gg_print.charts.stories import filled
from gg_print.engine.absences import absences
from gg_print.engine.coaches import Coach, book
from gg_print.engine.dice import Dice
from gg_print.engine.ladder import Ladder
from gg_print.league.teams import COACH
from gg_print.names import PlayoffRound
from gg_print.record.games import Cause, Game, GameSoFar, Move
from gg_print.record.season import Firing, Highlight, Mvp, QbChange, RollFor, Round
from gg_print.setup import Setup


class Board:
    def __init__(self, setup: Setup, dice: Dice, coach: Coach = book, naming: bool = False) -> None:
        self.setup = setup
        self.charts = setup.charts
        self.dice = dice
        self.coach = coach
        self.naming = naming  # otherwise a story reads as its chart prints it
        self.ladder = Ladder(setup.opening_points)
        self.qb_points = dict.fromkeys(setup.ranking.shaky_qb, self.charts.setup.qb_points)
        self.hc_points = dict.fromkeys(setup.ranking.hot_seat, self.charts.setup.hc_points)
        self.on_notice: set[str] = set()
        self.missed_time: set[tuple[str, Position]] = set()
        self.meetings: defaultdict[frozenset[str], int] = defaultdict(int)
        self.moves: list[Move] = []
        self.games: list[Game] = []
        self.qb_changes: list[QbChange] = []
        self.firings: list[Firing] = []
        self.mvp: Mvp | None = None
        self.quarterbacks: dict[str, str] = {}  # who took over last
        self.rounds: list[Round] = []
        self.rolls_before: dict[str, int] = {}
        self.seeds: dict[str, tuple[str, ...]] = {}
        # How far the round has come, for a record that ends in the middle of it.
        self.round: int | PlayoffRound = 1
        self.asking: tuple[RollFor, str | None] = ("identifier", None)
        self.highlight: Highlight | None = None
        self.refused_rolls: tuple[int, ...] = ()
        self.game: GameSoFar | None = None
        self.scores: dict[tuple[str, str], tuple[int, int]] = {}  # typed, for games not yet counted

    def at_the_start(self) -> Self:
        """Set out the ladder that the season begins from, if that is not the opening one (Y7)."""
        if start := self.setup.start:
            self.ladder = Ladder(dict(start.ladder))
            self.qb_points, self.hc_points = dict(start.qb_points), dict(start.hc_points)
            self.on_notice = set(start.on_notice)
            self.firings = [Firing(team, start.after_round, "before_start") for team in start.fired]
        return self

    def roll(self, purpose: RollFor, team: str | None = None) -> int:
        self.asking = purpose, team
        return self.dice.roll()

    def begin(self, round: int | PlayoffRound) -> None:
        self.round = round
        self.rolls_before.setdefault(str(round), self.dice.rolled)

    def write_round(self, round: int) -> None:
        kind, ladder = self.charts.calendar.kind(round), self.ladder.standings()
        self.rounds.append(Round(round, kind, ladder, tuple(self.moves), self.highlight))
        self.moves, self.highlight = [], None

    def named(self, story: str, team: str, opponent: str = OPPONENT) -> str:
        """Fill a story's blanks with those who held the jobs when the round began."""
        if not self.naming or "{" not in story:
            return filled(story, opponent=opponent)
        club = self.setup.league.by_code[team]
        depth = absences(self.charts, self.rounds, team, self.round).next_man("QB")
        fired = sum(each.team == team and each.round != self.round for each in self.firings)
        return filled(
            story, club.in_a_sentence, club.man("QB", depth), club.man(COACH, fired), opponent
        )

    def changes_of_qb(self, team: str) -> int:
        return sum(change.team == team for change in self.qb_changes)

    def move(self, team: str, change: int, cause: Cause) -> None:
        """Make each change of points its own move, at once (R2)."""
        if change:
            ladder = self.ladder
            ladder.move(team, change)
            self.moves.append(Move(team, cause, change, ladder.points[team], ladder.rank(team)))

    def may_meet(self, visitor: str, home: str) -> bool:
        return self.meetings[frozenset((visitor, home))] < self.charts.calendar.most_meetings
