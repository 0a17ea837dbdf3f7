"""Models a game in the season record, update by update.

These are made by the thousand, and a frozen class takes five times as long to make.
"""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Annotated, Any, Literal, NamedTuple, cast

from pydantic import PlainSerializer

from gg_print.charts.fields import QUARTERS
from gg_print.charts.snaps import Snap
from gg_print.charts.spotlight import Result, Sequel
from gg_print.names import PlayoffRound
from gg_print.record.log import ANSWERS, ChoiceKind
from gg_print.record.stat_lines import BoxScore, SnapNote

Cause = Literal["event", "injury", "qb_change", "firing", "record", "win", "loss"]
ChartName = Literal["chart_1", "rare_play", "chart_2", "miracle"]
ScoreKind = Literal["touchdown", "return_td", "field_goal", "safety"]
VISITOR, HOME = 0, 1


class Task(NamedTuple):
    """Names something that an update still holds for one side."""

    kind: Literal[
        "update", "miracle", "go_roll", "two_point_roll", "onside_roll",  # wait for a roll
        "go_for_it", "two_point", "onside",  # wait for a coach
        "touchdown", "failed_try", "return_td", "field_goal", "safety",  # just happen
    ]  # fmt: skip
    side: int


class State(NamedTuple):
    """Says where a Spotlight game stands."""

    update: int  # counted from 0 over both teams, so the visitor's are even
    margin: int  # home minus visitor
    agenda: tuple[Task, ...]  # the game waits on the first; empty when it is over
    shift: int = 0  # on the next update roll
    steals: bool = False  # the opponent's next update is used up

    @property
    def over(self) -> bool:
        return not self.agenda

    @property
    def choosing(self) -> bool:
        return self.agenda[0].kind in ANSWERS

    @property
    def choice(self) -> ChoiceKind:
        """Return the choice that is open, if the state is `choosing`."""
        return cast(ChoiceKind, self.agenda[0].kind)

    def lead(self, side: int) -> int:
        return self.margin if side == HOME else -self.margin


@dataclass(slots=True)
class Move:
    team: str
    cause: Cause
    change: int
    points: int  # the new total
    rank: int  # the new rank


@dataclass(slots=True)
class Reading:
    """Holds one look at a Spotlight chart."""

    chart: ChartName
    roll: int | None  # as thrown; a Rare Play has none
    row: int | None  # after any shift
    result: Result
    story: str
    then: Sequel | None = None
    exception: bool = False
    snap: Annotated[Snap, PlainSerializer(lambda snap: snap.as_written)] | None = None


@dataclass(slots=True)
class Score:
    team: str
    kind: ScoreKind
    points: int  # with the try


@dataclass(slots=True)
class Choice:
    """Tells what came of a choice that a coach took."""

    team: str
    kind: ChoiceKind
    roll: int
    worked: bool  # going for it works unless the roll lands on gray


@dataclass(slots=True)
class Call:
    """Tells how a coach answered an open choice, whether he took it or not."""

    team: str
    kind: ChoiceKind
    taken: bool
    entry: int  # the place of its word in the log, from 0
    state: State  # before it


@dataclass
class Update:
    """Holds a possession. An extra update, or a Miracle roll, is in the column before it."""

    period: int  # 1-4 are quarters, and 5 is the first overtime
    column: int  # the line score's column, from 0: each holds one update for each team
    team: str
    readings: tuple[Reading, ...]  # the last decides; none if the update was lost
    scores: tuple[Score, ...]
    choices: tuple[Choice, ...]
    score: tuple[int, int]  # afterwards: visitor, home
    extra: bool = False  # won by an onside kick
    home_chance: float | None = None  # to win, afterwards
    note: SnapNote | None = None
    rolls: tuple[int, ...] = ()
    calls: tuple[Call, ...] = ()
    state: State | None = None  # afterwards

    def but(self, **changes: Any) -> "Update":
        """Return a changed copy, in a fifth of the time that `dataclasses.replace` takes."""
        copy = object.__new__(Update)
        copy.__dict__ = vars(self) | changes
        return copy


@dataclass(slots=True)
class QuickResult:
    """Tells how one roll on the Winners & Losers chart settled a game."""

    roll: int
    shift: int
    row: int
    story: str


@dataclass(slots=True)
class Game:
    round: int | PlayoffRound
    visitor: str
    home: str
    winner: str
    score: tuple[int, int] | None
    ranks: tuple[int, int]  # before the game: visitor, home
    seeds: tuple[int, int] | None = None
    pairing_rolls: tuple[int, ...] = ()  # with any that were rolled again
    favored: str | None = None
    quick: QuickResult | None = None
    updates: tuple[Update, ...] = ()
    home_chance: float | None = None  # to win, before kickoff
    box_scores: tuple[BoxScore, ...] = ()  # visitor, home
    refused_rolls: tuple[int, ...] = ()  # the pairing rolls that were rolled again
    qb_changes: tuple[int, int] = (0, 0)  # how many each team has made so far, in a full game
    moves: tuple[Move, ...] = ()  # with the ranks as they stand after both
    typed_overtimes: int = 0  # as given with a typed score

    @property
    def loser(self) -> str:
        return self.home if self.winner == self.visitor else self.visitor

    @property
    def typed(self) -> bool:
        """Say whether its score was given in place of rolls, and is all that is known (Y11)."""
        return self.score is not None and not self.updates

    @property
    def winners_leads(self) -> list[int]:
        """Return the winner's lead at kickoff, and after each score."""
        scores = [score for update in self.updates for score in update.scores]
        return [0, *accumulate(s.points if s.team == self.winner else -s.points for s in scores)]

    @property
    def overtimes(self) -> int:
        return self.updates[-1].period - QUARTERS if self.updates else self.typed_overtimes

    @property
    def won_at_the_last(self) -> bool:
        """Say whether the winner went ahead in the last column of updates, or in overtime."""
        side = self.winner == self.home
        last = [u.column for u in self.updates if u.period <= QUARTERS][-1:]
        earlier = [update.score for update in self.updates if [update.column] < last]
        overtime = bool(self.updates) and self.updates[-1].period > QUARTERS
        return overtime or any(score[side] <= score[not side] for score in earlier[-1:])

    @property
    def lead_changes(self) -> int:
        return sum(a * b < 0 for a, b in pairwise(filter(None, self.winners_leads)))


@dataclass(frozen=True, slots=True)
class TypedScore:
    visitor: str
    home: str
    score: tuple[int, int]


@dataclass(slots=True)
class GameSoFar:
    """Holds a game whose teams are known, and whose winner is not."""

    round: int | PlayoffRound
    visitor: str
    home: str
    ranks: tuple[int, int]
    seeds: tuple[int, int] | None
    favored: str | None = None
    updates: tuple[Update, ...] = ()  # the last may be under way
    state: State | None = None  # None in a game of one roll
    pairing_rolls: tuple[int, ...] = ()
    refused_rolls: tuple[int, ...] = ()

    @property
    def winner(self) -> None:
        return None
