"""Models what a Spotlight row says of its deciding snap, so that no code reads a story."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, PlainSerializer, PlainValidator, WithJsonSchema

from gg_print.files.fields import Model
from gg_print.text.spans import parse_span, span_key

LONGEST_RETURN = 109  # from the back of the end zone


def _yards_up_to(most: int) -> PlainValidator:
    def parse(value: Any) -> range:
        span = parse_span(str(value))
        if span is None or span[0] < 1 or span[-1] > most:
            raise ValueError(f"Write yards from 1 to {most}, as a number or a range such as 2-9.")
        return span

    return PlainValidator(parse)


_WRITTEN = PlainSerializer(span_key)
_SCHEMA = WithJsonSchema({"type": ["string", "integer"], "pattern": "^[0-9]+( *[-–] *[0-9]+)?$"})
YardSpan = Annotated[range, _yards_up_to(99), _WRITTEN, _SCHEMA]
ReturnSpan = Annotated[range, _yards_up_to(LONGEST_RETURN), _WRITTEN, _SCHEMA]

SnapPlay = Literal[
    "run", "inside_run", "sweep", "scramble",
    "pass", "quick_pass", "short_pass", "medium_pass", "long_pass",
    "fake_punt", "fake_field_goal",
]  # fmt: skip
Return = Literal[
    "kickoff", "punt", "blocked_punt", "blocked_field_goal", "missed_field_goal",
    "interception", "fumble", "fumbled_back",
]  # fmt: skip


class Snap(Model):
    play: SnapPlay | None = None
    by: Literal["QB", "RB", "WR", "TE"] | None = None
    passer: Literal["RB", "WR", "TE"] | None = None
    down: Annotated[int, Field(ge=1, le=4)] | None = None
    to_go: YardSpan | None = None
    to_goal: YardSpan | None = None
    breakaway: bool = False
    sack: bool = False
    dropped: bool = False
    penalty: Literal["offense", "defense"] | None = None
    foul: str | None = None
    wiped_out: bool = False
    return_of: Return | None = None
    return_yards: ReturnSpan | None = None
    kick: YardSpan | None = None
    twist: str | None = None

    @cached_property
    def facts(self) -> frozenset[tuple[str, Any]]:
        """Return each key that the row gives, with its value."""
        return frozenset((key, value) for key in Snap.model_fields if (value := getattr(self, key)))

    @cached_property
    def as_written(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True)
