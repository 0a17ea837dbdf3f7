"""Finds the auto-player's coaches by name, and keeps each one's solved games."""

from functools import lru_cache

from gg_print.analysis.exact.solver import WORTH_TAKING, Answers, Solver
from gg_print.charts.source import Charts
from gg_print.engine.coaches import Coach, book, me, never
from gg_print.engine.spotlight import Spotlight
from gg_print.errors import InputError, did_you_mean
from gg_print.names import PLAYOFF_ROUNDS
from gg_print.record.games import State


def best(game: Spotlight, state: State) -> bool:
    """Takes a choice that raises his exact chance, given that both teams choose this way."""
    return solved(game, best).gain(state) > WORTH_TAKING


_COACHES: dict[str, Coach] = {"book": book, "never": never, "best": best, "me": me}


def coach_named(name: str) -> Coach:
    if not isinstance(name, str) or name not in _COACHES:
        raise InputError(f'There is no coach "{name}". {did_you_mean(str(name), _COACHES)}')
    return _COACHES[name]


def solved(game: Spotlight, coach: Coach) -> Solver:
    """Return the solver for a game in which both teams have this coach, and keep it."""
    round = _first_alike(game.charts, game.round)
    return _solver(
        game.charts, round, game.favored, game.sudden_death, book if coach is me else coach
    )


@lru_cache(maxsize=64)  # enough for a season's games, before house rules and after
def _solver(
    charts: Charts, round: int | str, favored: int | None, sudden_death: bool, coach: Coach
) -> Solver:
    game = Spotlight(charts, round, favored, sudden_death)
    return Solver(game, None if coach is best else coach, answers=_answers(charts, coach))


@lru_cache(maxsize=8)
def _answers(charts: Charts, coach: Coach) -> Answers:
    """The coaches who are asked go by the clock and the score, whatever the game."""
    return {}


@lru_cache(maxsize=32)
def _first_alike(charts: Charts, round: int | str) -> int | str:
    """Playoff rounds that share their Rare Plays and their exceptions are one game."""
    chart_2, miracle = charts.chart_2, charts.miracle
    columns = charts.chart_1, chart_2.close, chart_2.far, chart_2.ahead, miracle.close, miracle.far
    named = [r.exception.when.rounds for rows in columns for r in rows.values() if r.exception]
    for other in PLAYOFF_ROUNDS:
        if charts.rare_plays_for(other) is charts.rare_plays_for(round) and all(
            (other in rounds) == (round in rounds) for rounds in named
        ):
            return other
    return round
