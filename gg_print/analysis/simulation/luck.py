"""Hands many seasons their rolls and their Spotlight results."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from gg_print.analysis.exact.coaches import coach_named, solved
from gg_print.analysis.simulation.ladders import Array
from gg_print.analysis.simulation.many_seasons import GameKind, Run
from gg_print.charts.rolls import ROLLS
from gg_print.engine.dice import Dice
from gg_print.engine.spotlight import Spotlight
from gg_print.engine.updates import play_updates
from gg_print.record.games import HOME, VISITOR
from gg_print.record.log import is_score

FAVORITES = (None, VISITOR, HOME)


class Luck(Protocol):
    def roll(self, seasons: Array) -> Array:
        """Return a roll for each of these seasons, as its place among the 36."""

    def home_wins(self, round: int | str, favored: Array) -> Array:
        """Settle a Spotlight game in every season. `favored` holds places in FAVORITES."""


class RandomBits:
    """Makes numbers of PCG64's raw stream, the only one that NumPy keeps in every version."""

    def __init__(self, seed: int | list[int]) -> None:
        self._raw = np.random.PCG64(seed).random_raw
        self._spare = np.empty(0, np.uint32)

    def fractions(self, count: int) -> NDArray[np.float64]:
        return (self._raw(count) >> 11) * 2.0**-53

    def below(self, bound: int, count: int) -> Array:
        """Scale 32 bits to each number, and skip the few that would favor some (Lemire's way)."""
        scaled = self._halves(count).astype(np.int64) * bound
        numbers = scaled[scaled.astype(np.uint32) >= 2**32 % bound] >> 32
        if skipped := count - len(numbers):
            return np.concatenate([numbers, self.below(bound, skipped)])
        return numbers

    def _halves(self, count: int) -> NDArray[np.uint32]:
        words = self._raw((count - len(self._spare) + 1) // 2)
        halves = np.concatenate([self._spare, words.astype("<u8", copy=False).view("<u4")])
        self._spare = halves[count:]
        return halves[:count]


class SeededLuck:
    """Gives every season the script's entries, and after them luck of its own."""

    def __init__(self, run: Run, chance: Callable[[GameKind], float]) -> None:
        self._setup, self._coach, self._chance = run.setup, coach_named(run.coach), chance
        self._script = Dice(entry for entry in run.script if not is_score(entry))
        self._seed = run.seed
        self._random = RandomBits(run.seed)
        self.drawn: Counter[GameKind] = Counter()

    def for_batch(self, number: int) -> "SeededLuck":
        """Return luck that goes on from this point in the script, with a sequence of its own."""
        luck = copy(self)
        luck._script = Dice(self._script.scripted)
        luck._random = RandomBits([number, self._seed])
        luck.drawn = Counter()
        return luck

    def roll(self, seasons: Array) -> Array:
        # While the script lasts the seasons are all alike, so all of them roll or none does.
        if len(seasons) and self._script.scripted_left:
            return np.full(len(seasons), ROLLS.index(self._script.roll()))
        return self._random.below(len(ROLLS), len(seasons))

    def home_wins(self, round: int | str, favored: Array) -> Array:
        chances = np.zeros(len(FAVORITES))
        for place, games in enumerate(np.bincount(favored).tolist()):
            kind = round, FAVORITES[place]
            if games and self._script.scripted_left:
                chances[place] = self._after_the_script(kind)
            elif games:
                chances[place] = self._chance(kind)
                self.drawn[kind] += games
        return np.less(self._random.fractions(len(favored)), chances[favored])

    def _after_the_script(self, kind: GameKind) -> float:
        """Play a game as far as the script goes, and return the home team's chance from there."""
        game = Spotlight.of(self._setup, *kind)
        updates = play_updates(game, ("visitor", "home"), self._script, self._coach)
        state = (updates and updates[-1].state) or game.start()
        if state.over:
            return float(state.margin > 0)
        return solved(game, self._coach).home_chance(state)
