"""The auto-player's coaches. The game says which choice is open; a coach only says yes or no."""

from collections.abc import Callable

from gg_print.engine.spotlight import Spotlight, State

Coach = Callable[[Spotlight, State], bool]


def never(game: Spotlight, state: State) -> bool:
    return False


def book(game: Spotlight, state: State) -> bool:
    kind, side = state.agenda[0]
    figures = game.rules.book
    if kind == "two_point":
        return state.lead(side) in figures.two_point_margins
    updates_left = (game.regulation - 1 - state.update) // 2
    return -state.lead(side) > figures.points_per_update * updates_left
