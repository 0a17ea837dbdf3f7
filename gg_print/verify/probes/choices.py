"""Asks what scores are worth in a Spotlight game, and how a coach's three choices work."""

from typing import NamedTuple

from gg_print.charts.rolls import ROLLS
from gg_print.charts.spotlight import Chart1Row
from gg_print.charts.tables import RollChart
from gg_print.engine.coaches import book
from gg_print.engine.spotlight import Gambled, Read, Spotlight
from gg_print.record.games import VISITOR, State, Task
from gg_print.verify.oracle import Oracle, asked_once, changed
from gg_print.verify.probes.spotlight import LEADS, clock, step, waiting_for, with_chart_1


class ScoreValues(NamedTuple):
    touchdown: int
    extra_point: int
    field_goal: int
    safety: int


def _game(oracle: Oracle) -> Spotlight:
    return Spotlight(oracle.charts, "final", None)


@asked_once
def scoring(oracle: Oracle) -> ScoreValues:
    def worth(result: str, try_fails: bool = False) -> int:
        game = _game(with_chart_1(oracle, result, try_fails=try_fails))
        return step(game, game.start(), ROLLS[0])[0].lead(VISITOR)

    no_try = worth("touchdown", try_fails=True)
    return ScoreValues(no_try, worth("touchdown") - no_try, worth("field_goal"), worth("safety"))


@asked_once
def quarters_open(oracle: Oracle, choice: str) -> list[int]:
    game = _game(with_chart_1(oracle, "punt" if choice == "go_for_it" else "touchdown"))

    def offered(quarter: int) -> bool:
        state, _ = game.step(game.start((quarter - 1) * clock(oracle).quarter), ROLLS[0])
        while state.agenda and state.choosing:
            if state.agenda[0].kind == choice:
                return True
            state, _ = game.step(state, False)
        return False

    return [quarter for quarter in (1, 2, 3, 4) if offered(quarter)]


@asked_once
def go_for_it_shift(oracle: Oracle) -> int:
    rows = {
        str(r): Chart1Row.model_construct(result="punt", story=str(n)) for n, r in enumerate(ROLLS)
    }
    game = _game(oracle.staged(chart_1=RollChart(rows)))
    ends = [
        step(game, waiting_for("go_roll", 0, VISITOR), roll)[1] for roll in (ROLLS[0], ROLLS[-1])
    ]
    landed = [int(beat.play.story) for beats in ends for beat in beats if isinstance(beat, Read)]
    return sum(landed) - (len(ROLLS) - 1)


@asked_once
def gray_rolls(oracle: Oracle) -> list[int]:
    """Return the rows that stop a team that goes for it."""
    rules = oracle.charts.spotlight
    unshifted = changed(rules.go_for_it, shift=0, stopped="")
    game = _game(oracle.staged(spotlight=changed(rules, go_for_it=unshifted)))

    def stopped(roll: int) -> bool:
        after, beats = step(game, waiting_for("go_roll", 0, VISITOR), roll)
        plays = [(beat.play.result, beat.play.story) for beat in beats if isinstance(beat, Read)]
        return plays == [("downs", "")] and after == game.start(1)

    return list(filter(stopped, ROLLS))


@asked_once
def two_point_try(oracle: Oracle) -> tuple[list[int], int]:
    """Return the rolls on which it works, and what it is then worth."""
    good, worth = list[int](), 0
    for roll in ROLLS:
        after, beats = step(_game(oracle), waiting_for("two_point_roll", 0, VISITOR), roll)
        if after.margin or any(isinstance(beat, Gambled) and beat.worked for beat in beats):
            good, worth = [*good, roll], after.lead(VISITOR)
    return good, worth


@asked_once
def onside_kick(oracle: Oracle) -> tuple[list[int], int | None]:
    """Return the rolls that win an extra update, and the opponent's shift after any other."""
    after = {r: step(_game(oracle), waiting_for("onside_roll", 0, VISITOR), r)[0] for r in ROLLS}
    recovered = [roll for roll, state in after.items() if state == _game(oracle).start()]
    return recovered, next((s.shift for r, s in after.items() if r not in recovered), None)


def book_two_point_margins(oracle: Oracle) -> list[int]:
    game = _game(oracle)
    return [lead for lead in LEADS if book(game, State(0, -lead, (Task("two_point", VISITOR),)))]


def book_points_per_update(oracle: Oracle) -> int:
    """Return the most by which the book coach trails and still punts, with one update to come."""
    game, update = _game(oracle), clock(oracle).regulation - 4
    return max(n for n in LEADS if not book(game, State(update, n, (Task("go_for_it", VISITOR),))))
