"""Gives the expansions their dice: a season's, with a single die and drawing lots added."""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Self, TypeVar

from gg_print.charts.rolls import green
from gg_print.engine.dice import Dice
from gg_print.errors import InputError

T = TypeVar("T")


class SideDice(Dice):
    def __init__(self, script: Iterable[int] = (), seed: int | None = None) -> None:
        super().__init__(script, seed)
        # Only random() keeps its sequence from one Python to the next, so all else is built on it.
        self._lot = Random(f"lots {seed}").random

    @classmethod
    def derived(cls, rolls: Sequence[int]) -> Callable[[int], Self]:
        """Return what gives the dice for each part of a season, fixed by the season's rolls."""
        written = ",".join(map(str, rolls))
        return lambda part: cls(
            seed=int.from_bytes(hashlib.sha256(f"{part}:{written}".encode()).digest())
        )

    def die(self) -> int:
        """Throw a single die, as a roll's green one."""
        return green(self.roll())

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._lot() * len(choices))]


class TypedDice(SideDice):
    """Gives the player's throws and then ours. Where a chart takes one die, one digit will do."""

    def __init__(self, typed: Iterable[str], seed: int) -> None:
        super().__init__(seed=seed)
        self.seed = seed
        self.unused = [_throw(word) for text in typed for word in re.findall(r"[^\s,;]+", text)]
        self.yours: list[int] = []
        self.ours: list[int] = []

    def roll(self) -> int:
        if self.unused and self.unused[0] < 10:
            raise InputError(
                f"Throw {len(self.yours) + 1} of --dice is the single die {self.unused[0]}, but "
                "this step takes two. Give both, green first, as in 46."
            )
        return self._next(single=False)

    def die(self) -> int:
        return self._next(single=True)

    def _next(self, single: bool) -> int:
        thrown = self.yours if self.unused else self.ours
        value = self.unused.pop(0) if self.unused else super().roll()
        thrown.append(value // 10 if single and value > 10 else value)
        return thrown[-1]

    @property
    def thrown(self) -> list[int]:
        return self.yours + self.ours


def _throw(word: str) -> int:
    if not re.fullmatch("[1-6]{1,2}", word):
        raise InputError(f'--dice: "{word[:20]}" is not a roll. Each digit is 1-6, as in 46.')
    return int(word)
