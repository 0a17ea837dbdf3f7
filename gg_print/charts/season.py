"""Models the charts of the season game."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    Field,
    PlainSerializer,
    PlainValidator,
    TypeAdapter,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from gg_print.charts.fields import (
    Count,
    Figure,
    Position,
    Rank,
    Rolls,
    Shift,
    Side,
    TeamCount,
    is_saved,
    teams_in,
)
from gg_print.charts.league_shape import WRITTEN_FOR, LeagueShape
from gg_print.charts.tables import Bands, RankChart, RollChart, SumChart
from gg_print.errors import did_you_mean
from gg_print.files.fields import Model, Name, Story
from gg_print.files.validation import Fault, refusal
from gg_print.names import PlayoffRound

RoundKind = Literal["highlight", "winners_losers", "spotlight"]
WildCards = Annotated[int, Field(ge=0, le=15)]
OPPONENT = "{opponent}"
# Given `list` itself, pydantic would load a parser to read its signature.
_AS_A_LIST = PlainSerializer(lambda value: list(value))


class Calendar(Model):
    rounds: Count
    winners_losers: tuple[Count, ...]
    spotlight: tuple[Count, ...]
    most_meetings: Count
    borrows: Mapping[Count, Count] = {}  # a round, and the round whose charts it is played on

    def kind(self, number: int) -> RoundKind:
        if number in self.winners_losers:
            return "winners_losers"
        return "spotlight" if number in self.spotlight else "highlight"

    def rounds_of(self, kind: RoundKind) -> list[int]:
        return [number for number in range(1, self.rounds + 1) if self.kind(number) == kind]


class Opening(Model):
    opening_points: RankChart[Figure]
    shaky_qbs: TeamCount
    qb_points: Count
    hot_seats: TeamCount
    hc_points: Count


class Outcome(Model):
    story: Story
    points: Figure


class InjuryRow(Outcome):
    out_for: Literal["none", "half", "season"]  # half is of the remaining rounds (B9)


class Quarterbacks(Model):
    succession: Annotated[tuple[Name, ...], Field(min_length=1, max_length=9)]
    starter_returns: tuple[Count, ...]  # the changes, from 1, that give the first man his job back
    new_qb_points: Count
    change_points: RankChart[Figure]


class Coaches(Model):
    firing_points: Figure
    safe_in: PlayoffRound


class Playoffs(Model):
    wild_cards: WildCards


class BlackMonday(Model):
    drop: Count


class OptionalRules(Model):
    black_monday: BlackMonday
    seven_seeds: Playoffs


class Opponent(NamedTuple):
    way: str  # above, below or rank
    ranks: int


def _opponent(value: Any, info: ValidationInfo) -> Opponent:
    if is_saved(info) and isinstance(value, list):
        value = " ".join(map(str, value))
    match = re.fullmatch(r"(above|below|rank) +([0-9]{1,2})", str(value).strip().lower())
    if not match or not 1 <= int(match[2]) <= teams_in(info):
        limit = f"with a number up to {teams_in(info)}"
        raise ValueError(f'Write "above 3", "below 4" or "rank 6", {limit}.')
    return Opponent(match[1], int(match[2]))


OpponentText = Annotated[
    Opponent,
    PlainValidator(_opponent),
    _AS_A_LIST,
    WithJsonSchema({"type": "string", "pattern": "^(above|below|rank) +[0-9]+$"}),
]


class Event(Model):
    story: Story
    points: Figure = 0
    points_if_top5: Figure | None = None
    impact_injury: Position | None = None
    qb: Figure = 0
    hc: Figure = 0
    coach: Literal["fired", "on_notice"] | None = None
    opponent: OpponentText | None = None

    @model_validator(mode="after")
    def _opponent_is_known(self) -> Self:
        if OPPONENT in self.story and not self.opponent:
            raise ValueError(f'The story has {OPPONENT}. Say who, as in "opponent: above 3".')
        return self

    def story_against(self, opponent: str) -> str:
        if OPPONENT not in self.story:
            return f"{self.story} (against {opponent})"
        return self.story.replace(OPPONENT, opponent)


class HighlightRow(Model):
    event: str
    record_check: bool = False

    @model_validator(mode="before")
    @classmethod
    def _event_alone(cls, value: Any) -> Any:
        return {"event": value} if isinstance(value, str) else value

    @field_validator("event")
    @classmethod
    def _event_exists(cls, event: str, info: ValidationInfo) -> str:
        if info.context and event not in info.context["events"]:
            # Suggesting takes time, so a file of nothing but mistakes gets only so many.
            choices = info.context["events"] if next(info.context["hints"], False) else ()
            hint = did_you_mean(event, choices)
            raise ValueError(f'There is no event "{event[:60]}". {hint}')
        return event


class RecordRow(Outcome):
    player: Position | None = None
    fallback: Annotated[int, Field(ge=2, le=12)] | None = None

    @model_validator(mode="after")
    def _fallback_has_a_player(self) -> Self:
        if self.fallback and not self.player:
            raise ValueError("A fallback needs the player who might miss time. Add `player`.")
        return self


class RecordColumn(Model):
    mvp: Rolls | None = None
    rows: SumChart[RecordRow]

    @model_validator(mode="after")
    def _fallbacks_end(self) -> Self:
        faults: list[Fault] = []
        for start in self.rows:
            trail = [start]
            while (fallback := self.rows[trail[-1]].fallback) and fallback not in trail:
                trail.append(fallback)
            if fallback == start:
                loop = " to ".join(map(str, [*trail, start]))
                message = f"The fallbacks loop ({loop}). Point one at a row without a fallback."
                faults.append((("rows", str(start), "fallback"), message))
        if faults:
            raise refusal(faults)
        return self


class Records(Model):
    columns: Bands[RecordColumn]
    otherwise: Outcome


class WinnersLosersRow(Model):
    visitor: Rank
    home: Rank
    winner: Side
    story: Story


class WinnersLosers(Model):
    games: Annotated[int, Field(ge=1, le=16)]
    winner_points: Figure
    loser_points: Figure
    shifts: Bands[Shift]
    chart: RollChart[WinnersLosersRow]


class Slot(NamedTuple):
    """Names a place on the ladder, or in a conference or a division (counted by position)."""

    place: int
    conference: int | None = None
    division: int | None = None


class Matchup(NamedTuple):
    visitor: Slot
    home: Slot


class FittedMatchup(str):
    """Reads as the kit prints it, and keeps its meaning whatever the league's names are."""

    slots: Matchup


@cache
def _saved_matchups() -> TypeAdapter[Matchup]:
    return TypeAdapter(Matchup)


def _matchup(value: Any, info: ValidationInfo) -> Matchup:
    if is_saved(info):
        return _saved_matchups().validate_python(value)
    if isinstance(value, FittedMatchup):
        return value.slots
    sides = re.split(r" at | @ ", " ".join(str(value).split()))
    if len(sides) != 2:
        raise ValueError('Write the visitor, "at", then the home team, as in "1 at 2".')
    shape: LeagueShape = (info.context or {}).get("shape", WRITTEN_FOR)
    groups = shape.groups(*(tuple(info.data.get(key, ())) for key in ("conferences", "divisions")))
    slots = []
    for side in sides:
        group, _, place = side.rpartition(" ")
        if group not in groups:
            hint = did_you_mean(group, filter(None, groups))
            raise ValueError(f'"{group[:60]}" is not a conference or a division. {hint}')
        c_index, d_index = groups[group]
        size = shape.size_of(c_index, d_index)
        if place not in map(str, range(1, size + 1)):
            raise ValueError(f'"{side[:60]}" must end in a place from 1 to {size}.')
        slots.append(Slot(int(place), c_index, d_index))
    return Matchup(*slots)


MatchupText = Annotated[
    Matchup,
    PlainValidator(_matchup),
    _AS_A_LIST,
    WithJsonSchema({"type": "string", "pattern": " (at|@) "}),
]


class Matchups(Model):
    conferences: Annotated[tuple[Name, ...], Field(min_length=2, max_length=2)]
    divisions: Annotated[tuple[Name, ...], Field(min_length=4, max_length=4)]
    rounds: Mapping[Count, RollChart[MatchupText]]
