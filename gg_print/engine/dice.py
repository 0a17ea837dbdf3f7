"""Dice as an input: scripted, seeded, or scripted and then seeded."""

from collections.abc import Iterable
from math import floor
from random import Random

from gg_print.charts.rolls import ROLLS


class OutOfDice(Exception):
    """The script has ended, and there is no seed to play on from."""


class Dice:
    def __init__(self, script: Iterable[int] = (), seed: int | None = None) -> None:
        self.used: list[int] = []
        self._script = list(script)[::-1]
        # random() is the one method whose sequence Python promises to keep for a seed.
        self._random = None if seed is None else Random(seed).random

    @property
    def scripted_left(self) -> int:
        return len(self._script)

    def roll(self) -> int:
        if self._script:
            roll = self._script.pop()
        elif self._random:
            roll = ROLLS[floor(self._random() * 36.0)]
        else:
            raise OutOfDice
        self.used.append(roll)
        return roll

    def fraction(self) -> float:
        """A number from 0 up to 1, to draw a result whose chance is known. It is not a roll."""
        if not self._random:
            raise OutOfDice
        return self._random()
