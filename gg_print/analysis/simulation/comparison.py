"""Compares seasons that are played without some house rules and with them."""

from bisect import bisect
from collections import Counter
from itertools import accumulate
from math import hypot
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from gg_print.analysis.exact.coaches import coach_named
from gg_print.analysis.simulation.many_seasons import TRAITS, GameKind, Run
from gg_print.analysis.simulation.season_odds import STANDARD_ERRORS, Estimate, mean_of
from gg_print.engine.coaches import answer
from gg_print.engine.dice import Dice
from gg_print.engine.spotlight import Scored, Spotlight

SEASONS_TO_A_GAME = 8  # a game that is played for its score costs far more than a season
# Each of several figures could stray by luck, so each is held to a share of the usual 1 in 20.
_BEYOND_CHANCE = NormalDist().inv_cdf(1 - 0.05 / 2 / (len(TRAITS) + 1))


class Difference(NamedTuple):
    before: Estimate
    after: Estimate

    @property
    def change(self) -> float:
        return self.after.value - self.before.value

    @property
    def margin(self) -> float:
        """Return the largest change that luck could explain."""
        return _BEYOND_CHANCE * hypot(self.before.error, self.after.error) / STANDARD_ERRORS

    @property
    def beyond_chance(self) -> bool:
        return abs(self.change) > self.margin


class Comparison(NamedTuple):
    seasons: int  # on each side
    seed: int
    figures: dict[str, Difference]


def compared(before: Run, after: Run) -> Comparison:
    old, new = _figures(before), _figures(after)
    figures = {name: Difference(old[name], new[name]) for name in old if name in new}
    return Comparison(after.seasons, after.seed, figures)


def _figures(run: Run) -> dict[str, Estimate]:
    from gg_print.analysis.simulation.workers import count_seasons  # NumPy is slow to load

    counts = count_seasons(run, jobs=1)
    figures = {name: mean_of(counts.traits[name]) for name in TRAITS}
    figures["closing_spread"] = Estimate(*(part / 100 for part in figures["closing_spread"]))
    if counts.games:
        figures["game_points"] = mean_of(_game_points(run, counts.games))
    return figures


def _game_points(run: Run, games: Counter[GameKind]) -> Counter[int]:
    """Play Spotlight games of each kind as often as it comes up, and count their totals."""
    kinds, coach, dice = sorted(games, key=str), coach_named(run.coach), Dice(seed=run.seed)
    sample = max(run.seasons // SEASONS_TO_A_GAME, 100)
    totals: Counter[int] = Counter()
    # Only `random` is the same in every Python, and `choices` is not.
    draw, bounds = Random(f"games {run.seed}").random, [*accumulate(games[k] for k in kinds)]
    for _ in range(sample):
        kind = kinds[bisect(bounds, draw() * bounds[-1])]
        game, points = Spotlight.of(run.setup, *kind), 0
        state = game.start()
        while not state.over:
            given = answer(game, state, dice, coach) if state.choosing else dice.roll()
            state, beats = game.step(state, given)
            points += sum(beat.points for beat in beats if isinstance(beat, Scored))
        totals[points] += 1
        dice.log.clear()
    return totals
