"""Models what a season leaves behind, from which the JSON and the report are both made.

Users keep these as files. A field may be added, with a default; none may be renamed or removed.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from gg_print.charts.fields import Position
from gg_print.charts.load import SavedCharts, load_charts
from gg_print.charts.season import RoundKind
from gg_print.league.teams import League, Ranking, Start
from gg_print.names import PlayoffRound, playoff_rounds
from gg_print.record.games import ChartName, Game, GameSoFar, Move, TypedScore
from gg_print.record.log import ChoiceKind, Entry, steps_of
from gg_print.setup import Setup

FiringReason = Literal["hot_seat", "event", "on_notice", "black_monday", "before_start"]
RollFor = Literal[
    "identifier", "highlight", "injury", "record", "mvp",
    "visitor", "home", "result", "matchup",
    "update", "miracle", "go_roll", "two_point_roll", "onside_roll",
]  # fmt: skip
AFTER_SEASON: Literal["after_season"] = "after_season"


@dataclass(frozen=True, slots=True)
class Injury:
    position: Position
    roll: int
    story: str
    change: int
    out_for: Literal["half", "season"] | None = None  # half is of the remaining rounds (B9)


@dataclass(frozen=True, slots=True)
class MarkChange:
    """Tells how a row changed a team's QB or HC points."""

    change: int
    left: int

    @property
    def spent(self) -> bool:
        """Say whether the man loses his job."""
        return self.left <= 0


@dataclass(frozen=True, slots=True)
class RecordCheck:
    roll: int | None  # None for a team drawn too low to roll
    rows: tuple[int, ...]  # the sum rolled, then any fallbacks
    story: str
    change: int
    player: Position | None = None
    mvp_roll: int | None = None
    mvp: bool = False


@dataclass(slots=True)
class Highlight:
    identifier_roll: int
    rank: int  # when drawn
    team: str
    roll: int
    event: str
    story: str  # with the opponent named
    change: int  # the row's own points
    opponent: str | None = None
    injury: Injury | None = None
    qb: MarkChange | None = None  # None unless the team held a point that the event touched
    new_qb: str | None = None
    hc: MarkChange | None = None
    coach: Literal["fired", "on_notice"] | None = None  # by the row or by HC points
    record: RecordCheck | None = None
    new_qb_depth: int | None = None  # his place in line, where the season's first starter has 0


@dataclass(slots=True)
class Round:
    round: int
    kind: RoundKind
    ladder: tuple[tuple[str, int], ...]  # afterwards
    moves: tuple[Move, ...]
    highlight: Highlight | None = None


@dataclass(frozen=True, slots=True)
class Mvp:
    team: str
    position: Position


@dataclass(frozen=True, slots=True)
class QbChange:
    team: str
    round: int


@dataclass(frozen=True, slots=True)
class Firing:
    team: str
    round: int | Literal["after_season"]  # for "before_start", the round that the start is after
    reason: FiringReason


@dataclass(frozen=True, slots=True)
class Reminder:
    """Names an exception that holds in a game because of its round."""

    chart: ChartName
    rolls: tuple[int, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Schedule:
    """Holds all that a tracker needs of the charts."""

    kinds: tuple[RoundKind, ...]  # of round 1, 2, ...
    games_per_round: int  # in Winners & Losers
    updates_per_quarter: int
    updates_per_overtime: int
    seeds: int  # in each conference
    reminders: dict[str, tuple[Reminder, ...]]  # by round, as text


@dataclass(frozen=True, slots=True)
class MadeWith:
    """Tells how the season was asked for. Each file's name stands apart from its folder."""

    seed: int | None = None
    dice: str | None = None
    league: str | None = None
    ranking: str | None = None
    house_rules: tuple[str, ...] = ()
    charts: str | None = None
    own_entries: tuple[tuple[int, int], ...] = ()  # the slices of the log that the player gave
    unsaid: tuple[int, ...] = ()  # the places of the calls that he declined without a word
    rank_by: str | None = None
    ranking_season: int | None = None
    ranking_week: int | None = None
    offseason: tuple[int, ...] | None = None  # the rolls so far, once it has begun at the table
    roster: str | None = None
    # By option, the way to its files from where the command was run, if they were elsewhere.
    folders: dict[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    ladder: str | None = None
    after_round: int | None = None
    scores: tuple[str, ...] = ()  # those typed at the table, in that order, which `undo` follows
    team: str | None = None  # followed at the table
    stopped_at: int | None = None  # the log's length, if `next` has just stopped there


@dataclass(slots=True)
class TeamNotes:
    """Holds what is pencilled beside a team when the record ends."""

    missed_time: tuple[Position, ...] = ()
    quarterback: str | None = None  # who took over last
    on_notice: bool = False
    qb_points: int | None = None
    hc_points: int | None = None


@dataclass(frozen=True, slots=True)
class Waiting:
    """Says which entry an unfinished season needs, and how far its round has come."""

    round: int | PlayoffRound
    need: Annotated[Literal["roll", ChoiceKind], Field(alias="for")]
    roll_for: RollFor | None
    team: str | None  # whose roll or choice it is; at the home team's roll, the visitor
    seeds: dict[str, tuple[str, ...]]  # if the season ended today
    ladder: tuple[tuple[str, int], ...]
    moves: tuple[Move, ...] = ()
    highlight: Highlight | None = None
    refused_rolls: tuple[int, ...] = ()
    game: GameSoFar | None = None
    scores_ahead: tuple[TypedScore, ...] = ()  # of later games in this playoff round


@dataclass(frozen=True, slots=True)
class SeasonRecord:
    format: int
    champion: str | None
    mvp: Mvp | None
    seeds: dict[str, tuple[str, ...]]
    qb_changes: tuple[QbChange, ...]
    firings: tuple[Firing, ...]
    fingerprint: str  # of the charts
    rules: tuple[str, ...]
    coach: str
    league: League
    ranking: Ranking
    opening: tuple[tuple[str, int], ...]  # the ladder before round 1
    schedule: Schedule
    dice: tuple[int, ...]
    rounds: tuple[Round, ...]
    games: tuple[Game, ...]
    made_with: MadeWith = MadeWith()
    log: tuple[Entry, ...] = ()
    rolls_before: dict[str, int] = field(default_factory=dict)  # each round that has begun
    teams: dict[str, TeamNotes] = field(default_factory=dict)
    waiting: Waiting | None = None
    charts: SavedCharts = field(default_factory=load_charts)
    # False for one of the first records, if it was played by charts that it does not hold. The
    # built-in ones then stand in for them, and neither they nor its log may be played from.
    replayable: bool = True
    start: Start | None = None

    @property
    def setup(self) -> Setup:
        return Setup(self.charts, self.league, self.ranking, self.rules, start=self.start)

    @property
    def playoff_rounds(self) -> tuple[PlayoffRound, ...]:
        return playoff_rounds(len(self.league.conferences), self.schedule.seeds)

    @property
    def ladder(self) -> tuple[tuple[str, int], ...]:
        """Return the ladder as it stands when the record ends."""
        return self.waiting.ladder if self.waiting else self.ladder_after(self.rounds_done)

    @property
    def after_round(self) -> int:
        """Return how many rounds came before the start, and are neither played nor told."""
        return self.start.after_round if self.start else 0

    @property
    def rounds_done(self) -> int:
        return self.after_round + len(self.rounds)

    def ladder_after(self, round: int) -> tuple[tuple[str, int], ...]:
        if round > self.after_round:
            return self.rounds[round - self.after_round - 1].ladder
        return self.start.ladder if self.start else self.opening

    def round_numbered(self, number: int | str) -> Round | None:
        return next((round for round in self.rounds_so_far if round.round == number), None)

    def steps_before(self, round: int | str) -> int | None:
        """Count the rolls and scores before a round, if it has begun."""
        if (rolls := self.rolls_before.get(str(round))) is None:
            return None
        place = [*range(len(self.schedule.kinds) + 1), *self.playoff_rounds].index
        return rolls + sum(game.typed and place(game.round) < place(round) for game in self.games)

    def log_before(self, round: int | str) -> tuple[Entry, ...]:
        """Return the log up to the start of a round. That is all of it, if the round is to come."""
        steps, count = steps_of(self.log), self.steps_before(round)
        return self.log if count in (None, len(steps)) else self.log[: steps[count or 0]]

    @property
    def log_as_given(self) -> tuple[Entry, ...]:
        """Return the log without any last calls that were declined unasked."""
        length = len(self.log)
        while length - 1 in self.made_with.unsaid:
            length -= 1
        return self.log[:length]

    @property
    def rounds_so_far(self) -> tuple[Round, ...]:
        """Return the rounds, and after them any that is under way."""
        if not (now := self.waiting) or not isinstance(now.round, int):
            return self.rounds
        kind = self.schedule.kinds[now.round - 1]
        return *self.rounds, Round(now.round, kind, now.ladder, now.moves, now.highlight)

    @property
    def games_so_far(self) -> tuple[Game | GameSoFar, ...]:
        return (
            (*self.games, self.waiting.game) if self.waiting and self.waiting.game else self.games
        )

    def is_own(self, entry: int) -> bool:
        """Say whether the player gave the entry at this place in the log."""
        return any(start <= entry < stop for start, stop in self.made_with.own_entries)
