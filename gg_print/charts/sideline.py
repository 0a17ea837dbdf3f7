"""Models the sideline charts."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import Field, PlainValidator, WithJsonSchema, model_validator

from gg_print.charts.fields import Count, Figure
from gg_print.charts.tables import Bands, DieChart, RollChart
from gg_print.errors import did_you_mean
from gg_print.files.fields import Model, Name
from gg_print.files.validation import Fault, refusal
from gg_print.text.spans import OPEN_END

T = TypeVar("T")
Six = Annotated[tuple[T, ...], Field(min_length=6, max_length=6)]
Face = Annotated[int, Field(ge=1, le=6)]
Down = Annotated[int, Field(ge=1, le=4)]
Yards = Annotated[int, Field(ge=0, le=100)]

PlayCall = Literal["SL", "SR", "IL", "IR", "QP", "SP", "MP", "LP"]
GridCall = Literal[PlayCall, "(QP)"]
Strategy = Literal["none", "key", "run", "man", "zone", "prevent", "blitz"]
Basis = Literal["LOS", "LOS$", "SCK", "SOF", "EOR", "EOP", "EOPX", "EOP$"]
Length = Literal["S", "H", "G", "G+"]
RETURN_RATINGS = range(10)
GAIN_RATINGS = range(2, 11)
INJURY_RATINGS = range(1, 7)
ReturnRating = Annotated[int, Field(ge=RETURN_RATINGS[0], le=RETURN_RATINGS[-1])]
GainRating = Annotated[int, Field(ge=GAIN_RATINGS[0], le=GAIN_RATINGS[-1])]
Adjustments = Annotated[tuple[Figure, ...], Field(min_length=5, max_length=5)]


def _word_or_number(words: tuple[str, ...], numbers: range) -> PlainValidator:
    def parse(value: Any) -> str | int:
        text = str(value).strip().upper().replace("−", "-").lstrip("+→")
        if text in words:
            return text
        if text.removeprefix("-").isdecimal() and len(text) < 5 and int(text) in numbers:
            return int(text)
        raise ValueError(
            f"Write {', '.join(words)} or a number from {numbers[0]} to {numbers[-1]}."
        )

    return PlainValidator(parse)


_EITHER = WithJsonSchema({"type": ["integer", "string"]})
ReturnCell = Annotated[int | Literal["TD"], _word_or_number(("TD",), range(-99, 100)), _EITHER]
LengthCell = Annotated[int | Length, _word_or_number(get_args(Length), INJURY_RATINGS), _EITHER]


class MinuteChart(RollChart[T]):
    """Holds a row for each count of minutes left in a quarter."""

    faces = tuple(range(16))
    noun = "minute"


class Band(Model):
    back: Name
    left_end: Name
    right_end: Name
    defense: Name
    strategies: Six[Strategy]
    plays: DieChart[Six[GridCall]]


class ShortDefense(Model):
    downs: tuple[Down, ...]
    to_go: Yards
    within: Yards


class RatingRow(Model):
    none: Figure
    key_right: Figure
    key_wrong: Figure
    run: Figure
    man: Figure
    zone: Figure
    prevent: Figure
    blitz: Figure


class RatingChanges(Model):
    run: RatingRow
    quick_pass: RatingRow
    short_pass: RatingRow
    medium_pass: RatingRow
    long_pass: RatingRow
    pass_rush: RatingRow


class Penalty(Model):
    name: Name
    yards: Yards
    basis: Basis = Field(alias="from")
    also: Literal["first_down", "loss_of_down"] | None = None
    after_the_play: bool = False
    short_name: Name | None = None  # for a game's notes

    @property
    def in_a_sentence(self) -> str:
        name = self.short_name or self.name
        return name[0].lower() + name[1:]

    @property
    def follows_the_play(self) -> bool:
        """Say whether the ball was already dead, so that a touchdown stands."""
        return self.basis == "EOPX" or self.after_the_play

    @property
    def gives_first_down(self) -> bool:
        return self.also == "first_down" or self.basis in ("EOPX", "EOP$")


class PenaltyColumns(Model):
    run_offense: RollChart[str]
    run_defense: RollChart[str]
    pass_offense: RollChart[str]
    pass_defense: RollChart[str]
    punt_fg_return: RollChart[str]
    punt_fg_kick: RollChart[str]
    kickoff_return: RollChart[str]
    kickoff_kick: RollChart[str]


class Throw(Model):
    """Says how the dice give yards directly."""

    dice: Literal["one_die", "minus_one_die", "sum", "product"]
    add: Figure = 0


class Interceptions(Model):
    quick_pass: Throw
    short_pass: Throw
    medium_pass: Throw
    long_pass: Throw


class Sideline(Model):
    points_per_score: Count
    third_quarter: Adjustments
    fourth_quarter: MinuteChart[Adjustments]
    below_zero: Band
    bands: Bands[Band]
    short_defense: ShortDefense
    rating_changes: RatingChanges
    key_right_on: tuple[Face, ...]
    penalties: Mapping[str, Penalty]
    penalty_columns: PenaltyColumns
    halfway_on: tuple[Face, ...]
    sack: Throw
    interceptions: Interceptions
    returns: RollChart[Annotated[tuple[ReturnCell, ...], Field(min_length=10, max_length=10)]]
    gains: RollChart[Annotated[tuple[Yards, ...], Field(min_length=9, max_length=9)]]
    s_rating: GainRating
    qb_gains: RollChart[Annotated[tuple[Yards, ...], Field(min_length=2, max_length=2)]]
    injured: RollChart[Name]
    injury_lengths: DieChart[Six[LengthCell]]
    positions: Annotated[
        tuple[Annotated[tuple[Name, ...], Field(min_length=5, max_length=5)], ...],
        Field(min_length=3, max_length=3),
    ]
    stand_ins: Mapping[Name, tuple[Name, ...]]

    @model_validator(mode="after")
    def _charts_agree(self) -> Self:
        checks = (_unknown_penalties, _namesakes, _endless_arrows, _strange_positions)
        faults = open_ended_faults(self.bands, "bands", 0)
        if faults := faults + [fault for check in checks for fault in check(self)]:
            raise refusal(faults)
        return self


def open_ended_faults(bands: Bands[Any], key: str, first: int) -> list[Fault]:
    """These bands must cover every number from `first` up."""
    for span, _ in bands.spans():
        if span.start > first:
            break
        first = max(first, span.stop)
    if first > OPEN_END:
        return []
    return [((key,), f"No row covers {first}. Add one, and leave the last open, as in 30+.")]


def _unknown_penalties(chart: Sideline) -> Iterator[Fault]:
    for column, rows in chart.penalty_columns:
        for rolls, name in rows.spans():
            if name not in chart.penalties:
                hint = did_you_mean(name, chart.penalties)
                path = ("penalty_columns", column, str(rolls[0]))
                yield path, f'There is no penalty "{name[:60]}". {hint}'


def _namesakes(chart: Sideline) -> Iterator[Fault]:
    first: dict[str, str] = {}
    for key, penalty in chart.penalties.items():
        if (other := first.setdefault(penalty.name.casefold(), key)) != key:
            yield ("penalties", key, "name"), f"This is also the name of {other}. Change one."


def _endless_arrows(chart: Sideline) -> Iterator[Fault]:
    ending: set[int] = set()
    for _ in INJURY_RATINGS:
        ending |= {
            rating
            for row in chart.injury_lengths.values()
            for rating, cell in zip(INJURY_RATINGS, row, strict=True)
            if isinstance(cell, str) or cell in ending
        }
    if endless := sorted(set(INJURY_RATINGS) - ending):
        message = f"Rating {endless[0]} would roll again for ever. Give it an S, H, G or G+."
        yield ("injury_lengths",), message


def _strange_positions(chart: Sideline) -> Iterator[Fault]:
    places = [place for row in chart.positions for place in row]
    if len(set(places)) < len(places):
        yield ("positions",), "A position is here twice. Give each one place."
    for man, others in chart.stand_ins.items():
        for name in (man, *others):
            if name not in places:
                hint = did_you_mean(name, places)
                yield ("stand_ins", man), f'"{name}" is not under `positions`. {hint}'
