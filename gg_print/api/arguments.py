"""Checks on what a Python caller passes in."""

import os
from collections.abc import Iterable
from typing import TypeVar, cast

from gg_print.charts.rolls import ROLLS
from gg_print.errors import InputError

T = TypeVar("T")


def several(values: Iterable[T] | None) -> list[T]:
    """A lone name or path counts as a list of one, not as its letters."""
    if values is None:
        return []
    if isinstance(values, str) or not isinstance(values, Iterable):
        return [cast(T, values)]
    return list(values)


def check_paths(*paths: object) -> None:
    for path in paths:
        if not isinstance(path, str | os.PathLike | None):
            raise InputError(f"Give a name or a file's path, as text, not {path!r}.")


def checked_seed(seed: int | None) -> int | None:
    if seed is not None and (not isinstance(seed, int) or seed < 0):
        raise InputError(f"The seed must be a whole number, 0 or more, not {seed!r}.")
    return seed


def checked_rolls(dice: Iterable[int] | None) -> list[int]:
    rolls = several(dice)
    for place, roll in enumerate(rolls, 1):
        if roll not in ROLLS:
            raise InputError(
                f"Roll {place} is {roll!r}. A roll has two digits, each 1-6, as in 46."
            )
    return [int(roll) for roll in rolls]
