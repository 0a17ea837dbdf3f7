"""Defines the base model, and the kinds of value that every file shares."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from gg_print.text.characters import tidy, unprintable

FORMAT = 1
MAX_STORY = 200
MAX_NAME = 60
NEWER_FORMAT = f"This gg-print reads format {FORMAT}. Install a newer one for this file."


class Model(BaseModel):
    # Only the outermost model's validator is ever built, which shortens start-up.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Leave behind whatever a cached property has worked out from the old values."""
        copy = super().model_copy(update=update, deep=deep)
        for worked_out in vars(copy).keys() - type(self).model_fields.keys():
            del vars(copy)[worked_out]
        return copy


def _one_line(text: str) -> str:
    if not (text := tidy(text)):
        raise ValueError("This is empty. Write some text.")
    if lacking := unprintable(text):
        raise ValueError(lacking)
    return text


def _known_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(NEWER_FORMAT)
    return number


Format = Annotated[int, AfterValidator(_known_format)]
Story = Annotated[str, Field(max_length=MAX_STORY), AfterValidator(_one_line)]
Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_one_line)]
