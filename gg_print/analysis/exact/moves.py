"""Learns where a Spotlight game can go from each spot, by asking the engine's `step`.

A spot is a state without its margin. `step` looks at the margin only to pick a column of Chart 2
or the Miracle chart, and to end the game. So what a roll does at one margin it does at all that
share a column, and the two ways out of regulation or of an overtime period count as one: the gun.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from gg_print.charts.rolls import ROLLS, shift
from gg_print.charts.source import Charts
from gg_print.engine.spotlight import Spotlight
from gg_print.record.games import State

Spot = State  # with a margin of 0
GUN: Spot = State(-1, 0, ())
ANY_MARGIN = range(-(10**9), 10**9)


class Hop(NamedTuple):
    to: Spot
    points: int  # added to the margin


class Branch(NamedTuple):
    """Holds what can follow a spot at these margins."""

    margins: range
    moves: tuple[Hop, ...]  # for a choice: after no, then after yes
    rolls: tuple[float, ...] = ()  # how many of the 36 give each


def spot_of(game: Spotlight, state: State) -> Spot:
    """Overtime periods are all alike, so the first stands for the rest."""
    update = state.update
    if update >= game.regulation:
        update = game.regulation + (update - game.regulation) % game.per_overtime
    return State(update, 0, state.agenda, state.shift, state.steals)


def branches(game: Spotlight, spot: Spot) -> list[Branch]:
    if spot.choosing:
        return [Branch(ANY_MARGIN, tuple(_move(game, spot, game.step(spot, n)[0]) for n in (0, 1)))]
    return [_rolled(game, spot._replace(margin=at), span) for span, at in _columns(game, spot)]


def _rolled(game: Spotlight, state: State, margins: range) -> Branch:
    counts: dict[Hop, float] = {}
    for roll, rolls in _different_rolls(game, state).items():
        move = _move(game, state, game.step(state, roll)[0])
        counts[move] = counts.get(move, 0.0) + rolls
    return Branch(margins, tuple(counts), tuple(counts.values()))


def _different_rolls(game: Spotlight, state: State) -> Counter[int]:
    """Count the rolls under the first of those that do the same, so that one is played for all."""
    kind, rules = state.agenda[0].kind, game.rules
    if kind == "update" and not game.is_last(state.update):
        return _on_chart_1(game.charts, state.shift)
    if kind == "go_roll":
        return _on_chart_1(game.charts, rules.go_for_it.shift)
    if kind == "two_point_roll":
        return _alike(roll in rules.two_point.good_on for roll in ROLLS)
    if kind == "onside_roll":
        return _alike(roll in rules.onside.recovered_on for roll in ROLLS)
    return Counter(ROLLS)


@lru_cache(maxsize=64)
def _on_chart_1(charts: Charts, places: int) -> Counter[int]:
    rows = (charts.chart_1[shift(roll, places)] for roll in ROLLS)
    return _alike(row.model_dump_json(exclude={"story", "snap"}) for row in rows)


def _alike(effects: Iterable[Hashable]) -> Counter[int]:
    first: dict[Hashable, int] = {}
    return Counter(first.setdefault(*pair) for pair in zip(effects, ROLLS, strict=True))


def _move(game: Spotlight, state: State, after: State) -> Hop:
    to_overtime = after.update >= game.regulation and (
        game.period(after.update) > game.period(state.update)
    )
    to = GUN if after.over or to_overtime else spot_of(game, after)
    return Hop(to, after.margin - state.margin)


def _columns(game: Spotlight, spot: Spot) -> Iterator[tuple[range, int]]:
    """Yield each run of margins that reads one column, and a margin in it."""
    kind = spot.agenda[0].kind
    if spot.update != game.regulation - 1 or kind not in ("update", "miracle"):
        yield ANY_MARGIN, 0
        return
    far = max(game.charts.chart_2.within, game.charts.miracle.within) + 1
    for _, run in groupby(range(-far, far + 1), lambda margin: id(game.column(kind, margin))):
        margins = list(run)
        start = ANY_MARGIN.start if margins[0] == -far else margins[0]
        stop = ANY_MARGIN.stop if margins[-1] == far else margins[-1] + 1
        yield range(start, stop), margins[0]
