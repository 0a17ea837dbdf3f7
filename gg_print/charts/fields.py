"""Defines the kinds of value that chart files are made of."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
)

from gg_print.charts.rolls import parse_rolls
from gg_print.errors import did_you_mean
from gg_print.names import MOST_TEAMS, PLAYOFF_ROUNDS, PlayoffRound

# The league that a chart source is written for. `fitting` makes it serve any other.
CONFERENCES = 2
DIVISIONS = 4  # in each conference
DIVISION_SIZE = 4
TEAMS = CONFERENCES * DIVISIONS * DIVISION_SIZE
QUARTERS = 4

Side = Literal["visitor", "home"]
Position = Literal["QB", "RB", "WR", "TE", "OL", "DL", "LB", "DB", "K", "RET"]


def _plain_minus(value: Any) -> Any:
    """People copy the true minus sign from our own pages."""
    return value.replace("−", "-").replace("–", "-") if isinstance(value, str) else value


def teams_in(info: ValidationInfo) -> int:
    """Return the size of the league that the charts have been fitted to."""
    return int((info.context or {}).get("teams", TEAMS))


def _on_the_ladder(rank: int, info: ValidationInfo) -> int:
    if rank > (teams := teams_in(info)):
        raise ValueError(
            f"This league has {teams} teams, so {rank} is too high. Use {teams} or less."
        )
    return rank


def is_saved(info: ValidationInfo) -> bool:
    """Say whether the charts come from a season record, which keeps some values as lists."""
    return bool(info.context and info.context.get("saved"))


def _rolls(value: Any, info: ValidationInfo) -> tuple[int, ...]:
    if is_saved(info) and isinstance(value, list) and value:
        value = f"{value[0]}-{value[-1]}"
    if rolls := parse_rolls(str(value)):
        return rolls
    raise ValueError("This must be a roll or a range of rolls, such as 11-36. Each digit is 1-6.")


def parse_round(value: Any) -> int | PlayoffRound:
    """Return a round's number, or a playoff round's name."""
    text = str(value).strip()
    if text.isdecimal() and len(text) < 4:
        return int(text)
    for name in PLAYOFF_ROUNDS:
        if name == text.lower().replace("-", "_").replace(" ", "_"):
            return name
    raise ValueError(f'"{text[:40]}" is not a round. {did_you_mean(text, PLAYOFF_ROUNDS)}')


LARGEST_FIGURE = 99
Figure = Annotated[int, Field(ge=-LARGEST_FIGURE, le=LARGEST_FIGURE), BeforeValidator(_plain_minus)]
Shift = Annotated[int, Field(ge=-35, le=35), BeforeValidator(_plain_minus)]
Count = Annotated[int, Field(ge=1, le=99)]
TeamCount = Annotated[int, Field(ge=0, le=MOST_TEAMS), AfterValidator(_on_the_ladder)]
Rank = Annotated[int, Field(ge=1, le=MOST_TEAMS), AfterValidator(_on_the_ladder)]
Quarter = Annotated[int, Field(ge=1, le=QUARTERS)]
Rolls = Annotated[
    tuple[int, ...],
    BeforeValidator(_rolls),
    WithJsonSchema({"type": ["string", "integer"], "pattern": "^[1-6]{2}( *[-–] *[1-6]{2})?$"}),
]
RoundName = Annotated[
    int | PlayoffRound,
    PlainValidator(parse_round),
    WithJsonSchema({"anyOf": [{"type": "integer"}, {"enum": list(PLAYOFF_ROUNDS)}]}),
]
