"""Makes the offense's call on a deciding snap: by the charts, as far as a row allows."""

from functools import cache, lru_cache

from gg_print.charts.rolls import ROLLS
from gg_print.charts.sideline import PlayCall, Sideline
from gg_print.charts.source import Charts
from gg_print.expansions.dice import SideDice
from gg_print.expansions.sideline.play_calling import (
    KINDS,
    Situation,
    band_for,
    play_index,
    read_grid,
)
from gg_print.expansions.sideline.yardage import interception_yards

_ALLOWED: dict[str | None, tuple[PlayCall, ...]] = {
    None: tuple(KINDS),
    "run": ("SL", "SR", "IL", "IR"),
    "inside_run": ("IL", "IR"),
    "sweep": ("SL", "SR"),
    "scramble": ("SP", "MP", "LP"),  # a pass is called, and he runs
    "pass": ("QP", "SP", "MP", "LP"),
    "quick_pass": ("QP",),
    "short_pass": ("SP",),
    "medium_pass": ("MP",),
    "long_pass": ("LP",),
}


class Caller:
    """Keeps the calls that each situation leaves open, since the same ones come up all season."""

    def __init__(self, chart: Sideline) -> None:
        self._chart = chart
        self._allowed = cache(self._with_room)
        self._cells = cache(self._on_the_grid)

    def call(self, situation: Situation, play: str | None, dice: SideDice) -> PlayCall:
        """Roll again for a call that contradicts the row. If all would, the row has its way."""
        allowed = self._allowed(play, situation.to_goal)
        return dice.pick(self._cells(play_index(self._chart, situation), allowed))

    def _with_room(self, play: str | None, to_goal: int | None) -> tuple[PlayCall, ...]:
        named = _ALLOWED[play]
        return tuple(call for call in named if _has_room(self._chart, call, to_goal)) or named

    def _on_the_grid(self, index: int, allowed: tuple[PlayCall, ...]) -> tuple[PlayCall, ...]:
        band = band_for(self._chart, index)
        return (
            tuple(call for roll in ROLLS if (call := read_grid(band, roll)) in allowed) or allowed
        )


@lru_cache(maxsize=4)
def caller_for(charts: Charts) -> Caller:
    return Caller(charts.sideline)


def _has_room(chart: Sideline, call: PlayCall, to_goal: int | None) -> bool:
    """Rule out a pass whose shortest flight would carry it past the goal line."""
    if to_goal is None or KINDS[call] == "run":
        return True
    return shortest_flight(chart, call) <= to_goal


def shortest_flight(chart: Sideline, call: PlayCall) -> int:
    return interception_yards(chart, KINDS[call], ROLLS[0])
