"""Adds the home team's exact chance to each game and update of a season."""

from dataclasses import replace
from functools import lru_cache

from gg_print.analysis.exact.calls import rules_of
from gg_print.analysis.exact.coaches import coach_named, solved
from gg_print.charts.rolls import ROLLS, shift
from gg_print.charts.source import Charts
from gg_print.engine.coaches import Coach
from gg_print.errors import InputError
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.setup import Setup

SAVED_DIGITS = 6


def with_win_chances(record: SeasonRecord) -> SeasonRecord:
    setup, coach = record.setup, coach_named(record.coach)
    return replace(record, games=tuple(_with_chances(game, setup, coach) for game in record.games))


@lru_cache(maxsize=256)
def quick_chance(charts: Charts, places: int) -> float:
    """Return the home team's chance on a Winners & Losers roll that is shifted so many places."""
    chart = charts.winners_losers.chart
    return sum(chart[shift(roll, places)].winner == "home" for roll in ROLLS) / len(ROLLS)


def _with_chances(game: Game, setup: Setup, coach: Coach) -> Game:
    if game.typed:
        return game
    if game.quick:
        chance = quick_chance(setup.charts, game.quick.shift)
        return replace(game, home_chance=round(chance, SAVED_DIGITS))
    rules = rules_of(setup, game)
    try:
        solver = solved(rules, coach)
        states = [rules.start(), *(update.state for update in game.updates)]
        before, *after = [round(solver.home_chance(state), SAVED_DIGITS) for state in states]
    except InputError:
        # Under these house rules a game might not end. This one did, so its result stands.
        return game
    updates = [u.but(home_chance=c) for u, c in zip(game.updates, after, strict=True)]
    return replace(game, home_chance=before, updates=tuple(updates))
