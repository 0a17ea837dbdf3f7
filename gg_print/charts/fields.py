"""The base model and the kinds of value that chart files are made of."""

import unicodedata
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    WithJsonSchema,
)

from gg_print.charts.characters import unprintable
from gg_print.charts.rolls import parse_rolls
from gg_print.errors import did_you_mean

CONFERENCES = 2
DIVISIONS = 4  # in each conference
DIVISION_SIZE = 4
TEAMS = CONFERENCES * DIVISIONS * DIVISION_SIZE
RANKS = range(1, TEAMS + 1)
QUARTERS = 4
FORMAT = 1
MAX_STORY = 200
MAX_NAME = 60
NEWER_FORMAT = f"This gg-print reads format {FORMAT}. Install a newer one for this file."

Side = Literal["visitor", "home"]
Position = Literal["QB", "RB", "WR", "TE", "OL", "DL", "LB", "DB", "K", "RET"]
PlayoffRound = Literal["wild_card", "divisional", "conference", "final"]
PLAYOFF_ROUNDS: tuple[PlayoffRound, ...] = get_args(PlayoffRound)


class Model(BaseModel):
    # Only the outermost model's validator is ever built, which shortens start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def _plain_minus(value: Any) -> Any:
    """People copy the true minus sign from our own pages."""
    return value.replace("−", "-").replace("–", "-") if isinstance(value, str) else value


def tidy(text: str) -> str:
    """Text on one line, without the invisible characters that come along when it is pasted."""
    if not text.isprintable():
        text = "".join(c for c in text if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", text).split())


def _one_line(text: str) -> str:
    if not (text := tidy(text)):
        raise ValueError("This is empty. Write some text.")
    if lacking := unprintable(text):
        raise ValueError(lacking)
    return text


def _rolls(value: Any) -> tuple[int, ...]:
    if rolls := parse_rolls(str(value)):
        return rolls
    raise ValueError("This must be a roll or a range of rolls, such as 11-36. Each digit is 1-6.")


def parse_round(value: Any) -> int | PlayoffRound:
    """A round's number, or a playoff round's name."""
    text = str(value).strip()
    if text.isdecimal() and len(text) < 4:
        return int(text)
    for name in PLAYOFF_ROUNDS:
        if name == text.lower().replace("-", "_").replace(" ", "_"):
            return name
    raise ValueError(f'"{text[:40]}" is not a round. {did_you_mean(text, PLAYOFF_ROUNDS)}')


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(NEWER_FORMAT)
    return number


Format = Annotated[int, AfterValidator(_known_format)]
Figure = Annotated[int, Field(ge=-99, le=99), BeforeValidator(_plain_minus)]
Shift = Annotated[int, Field(ge=-35, le=35), BeforeValidator(_plain_minus)]
Count = Annotated[int, Field(ge=1, le=99)]
Rank = Annotated[int, Field(ge=1, le=TEAMS)]
Quarter = Annotated[int, Field(ge=1, le=QUARTERS)]
Story = Annotated[str, Field(max_length=MAX_STORY), AfterValidator(_one_line)]
Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_one_line)]
Rolls = Annotated[
    tuple[int, ...],
    BeforeValidator(_rolls),
    WithJsonSchema({"type": ["string", "integer"], "pattern": "^[1-6]{2}(-[1-6]{2})?$"}),
]
RoundName = Annotated[
    int | PlayoffRound,
    PlainValidator(parse_round),
    WithJsonSchema({"anyOf": [{"type": "integer"}, {"enum": list(PLAYOFF_ROUNDS)}]}),
]
