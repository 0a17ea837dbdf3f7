"""The expansions' own dice: a season's, with a single die and drawing lots added."""

import hashlib
from collections.abc import Iterable, Sequence
from random import Random
from typing import Self, TypeVar

from gg_print.charts.rolls import green
from gg_print.engine.dice import Dice

T = TypeVar("T")


class SideDice(Dice):
    def __init__(self, script: Iterable[int] = (), seed: int | None = None) -> None:
        super().__init__(script, seed)
        # Only random() keeps its sequence from one Python to the next, so all else is built on it.
        self._lot = Random(f"lots {seed}").random

    @classmethod
    def derived(cls, rolls: Sequence[int], part: int) -> Self:
        """Dice for one part of a season, fixed by the season's rolls."""
        digest = hashlib.sha256(f"{part}:{','.join(map(str, rolls))}".encode()).digest()
        return cls(seed=int.from_bytes(digest))

    def die(self) -> int:
        """A single die is a roll's green die."""
        return green(self.roll())

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._lot() * len(choices))]

    def weighted(self, weights: dict[T, int]) -> T:
        left = int(self._lot() * sum(weights.values()))
        for choice, weight in weights.items():
            if (left := left - weight) < 0:
                return choice
        raise ValueError("There is nothing to choose from.")
