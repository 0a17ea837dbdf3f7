"""Hands the engine its entries: those that are given, and then a seed's rolls."""

from collections.abc import Iterable, Sequence
from random import Random

from gg_print.charts.rolls import ROLLS
from gg_print.record.log import (
    ANSWERS,
    ChoiceKind,
    Entry,
    is_score,
    overtimes_in,
    rolls_of,
    score_entry,
    score_in,
)


class EntryNeeded(Exception):
    """The roll or the choice that comes next is not in the log, and no seed plays on."""


class Dice:
    def __init__(self, script: Iterable[Entry] = (), seed: int | None = None) -> None:
        self.log: list[Entry] = []
        self.rolled = 0  # how many of its entries are rolls
        self.given: list[int] = []  # the places in the log that the script decided
        self.unsaid: list[int] = []  # those of them for which it had no word
        self.overtimes: dict[tuple[str, str], int] = {}  # in two teams' latest typed score
        self.seeded = seed is not None
        self._script = list(script)[::-1]
        # random() is the one method whose sequence Python promises to keep for a seed.
        self._random = Random(seed or 0).random if self.seeded else _no_seed

    @property
    def used(self) -> list[int]:
        return list(rolls_of(self.log))

    @property
    def scripted(self) -> list[Entry]:
        """Return the entries that are given and not yet used."""
        return self._script[::-1]

    @property
    def scripted_left(self) -> int:
        return len(self._script)

    def roll(self) -> int:
        if not self._script:
            roll = ROLLS[int(self._random() * 36.0)]
        elif isinstance(entry := self._script[-1], str):
            raise EntryNeeded
        else:
            roll = entry
            self._take()
        self.log.append(roll)
        self.rolled += 1
        return roll

    def word(self, kind: ChoiceKind) -> bool | None:
        """Use the next entry if it answers this choice (Y1), and say whether it takes it."""
        if not self._script or (word := self._script[-1]) not in ANSWERS[kind]:
            return None
        self._take()
        return word == ANSWERS[kind][True]

    @property
    def at_a_score(self) -> bool:
        return bool(self._script) and is_score(self._script[-1])

    def scores(self, games: Sequence[tuple[str, str]]) -> dict[tuple[str, str], tuple[int, int]]:
        """Use the next entries while they are scores of these games, in any order (Y12)."""
        found: dict[tuple[str, str], tuple[int, int]] = {}
        while self.at_a_score:
            left = (teams for teams in games if teams not in found)
            if not (given := {t: s for t in left if (s := score_in(self._script[-1], *t))}):
                break
            found |= given
            self.overtimes |= dict.fromkeys(given, overtimes_in(str(self._script.pop())))
        for teams in filter(found.__contains__, games):
            self.given.append(len(self.log))
            self.log.append(score_entry(teams, found[teams], self.overtimes[teams]))
        return found

    def fraction(self) -> float:
        """Return the seed's next number, from 0 up to 1. A roll uses one."""
        return self._random()

    def _take(self) -> None:
        self._script.pop()
        self.given.append(len(self.log))


def _no_seed() -> float:
    raise EntryNeeded
