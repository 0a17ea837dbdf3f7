"""Makes the offense's call on a deciding snap: by the charts, as far as a row allows."""

from functools import lru_cache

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


def call_offense(
    charts: Charts, situation: Situation, play: str | None, dice: SideDice
) -> PlayCall:
    """Roll again for a call that contradicts the row. If all would, the row has its way."""
    allowed = _allowed(charts, play, situation.to_goal)
    return dice.pick(_cells(charts, play_index(charts.sideline, situation), allowed))


@lru_cache(maxsize=1024)
def _allowed(charts: Charts, play: str | None, to_goal: int | None) -> tuple[PlayCall, ...]:
    named = _ALLOWED[play]
    return tuple(call for call in named if _has_room(charts.sideline, call, to_goal)) or named


@lru_cache(maxsize=4096)
def _cells(charts: Charts, index: int, allowed: tuple[PlayCall, ...]) -> tuple[PlayCall, ...]:
    band = band_for(charts.sideline, index)
    return tuple(call for roll in ROLLS if (call := read_grid(band, roll)) in allowed) or allowed


def _has_room(chart: Sideline, call: PlayCall, to_goal: int | None) -> bool:
    """Rule out a pass whose shortest flight would carry it past the goal line."""
    if to_goal is None or KINDS[call] == "run":
        return True
    return shortest_flight(chart, call) <= to_goal


def shortest_flight(chart: Sideline, call: PlayCall) -> int:
    return interception_yards(chart, KINDS[call], ROLLS[0])
