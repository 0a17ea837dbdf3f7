"""Steps a Spotlight game purely: a state and a roll or a choice give the next.

Playing a game, solving it exactly and checking the printed charts all go through `step`.
"""

from typing import Literal, NamedTuple

from gg_print.charts.fields import QUARTERS
from gg_print.charts.rolls import shift
from gg_print.charts.source import Charts
from gg_print.charts.spotlight import Condition, Play, PlayRow
from gg_print.charts.tables import RollChart
from gg_print.record.games import HOME, VISITOR, ChartName, ScoreKind, State, Task
from gg_print.record.log import ChoiceKind
from gg_print.setup import Setup

_SCORES = frozenset({"touchdown", "failed_try", "return_td", "field_goal", "safety"})
_TO_ROLL = (Task("update", VISITOR),), (Task("update", HOME),)


class Read(NamedTuple):
    chart: ChartName
    roll: int | None
    row: int | None
    play: Play
    exception: bool = False


class Scored(NamedTuple):
    side: int
    kind: ScoreKind | Literal["try"]
    points: int


class Gambled(NamedTuple):
    side: int
    kind: ChoiceKind
    roll: int
    worked: bool


class Lost(NamedTuple):
    update: int


Beat = Read | Scored | Gambled | Lost


class Spotlight:
    """Applies the charts to one game, given its round and its favorite."""

    def __init__(
        self, charts: Charts, round: int | str, favored: int | None, sudden_death: bool = False
    ) -> None:
        self.charts = charts
        self.rules = charts.spotlight
        self.round = round
        self.favored = favored
        self.sudden_death = sudden_death
        self.per_quarter = 2 * self.rules.updates_per_quarter
        self.per_overtime = 2 * self.rules.updates_per_overtime
        self.regulation = QUARTERS * self.per_quarter
        self.half = self.regulation // 2

    @classmethod
    def of(cls, setup: Setup, round: int | str, favored: int | None = None) -> "Spotlight":
        return cls(setup.charts, round, favored, "sudden-death" in setup.rules)

    def start(self, update: int = 0, margin: int = 0, shift: int = 0) -> State:
        """Return the state in which an update is about to be rolled."""
        return State(update, margin, _TO_ROLL[update % 2], shift)

    def period(self, update: int) -> int:
        """Return 1-4 for the quarters, then 5, 6, ... for overtime."""
        if update < self.regulation:
            return update // self.per_quarter + 1
        return QUARTERS + (update - self.regulation) // self.per_overtime + 1

    def is_last(self, update: int) -> bool:
        """Say whether an update is the last of regulation, which is rolled on Chart 2."""
        return update == self.regulation - 1

    def column(self, kind: str, margin: int) -> RollChart[PlayRow]:
        """Return the column for regulation's last "update", or for a "miracle".

        The exact solver counts on the margin deciding nothing else, but whether the game is over.
        """
        if kind == "miracle":
            miracle = self.charts.miracle
            return miracle.close if margin <= miracle.within else miracle.far
        chart = self.charts.chart_2
        if margin > 0:
            return chart.ahead
        return chart.close if -margin <= chart.within else chart.far

    def step(self, state: State, given: int) -> tuple[State, list[Beat]]:
        """Take a roll or, if `state.choosing`, a yes or a no. Returns what then happened too."""
        beats: list[Beat] = []
        kind, side = state.agenda[0]
        if kind == "update":  # nothing else is ever on the agenda with it
            return self._run_on(self._update(state, side, given, beats), beats), beats
        state = State(state.update, state.margin, state.agenda[1:], state.shift, state.steals)
        if kind == "miracle":
            state = self._miracle(state, given, beats)
        elif kind == "go_roll":
            state = self._go_for_it(state, side, given, beats)
        elif kind == "two_point_roll":
            good = given in self.rules.two_point.good_on
            beats.append(Gambled(side, "two_point", given, good))
            state = _add(state, side, "try", self.rules.scoring.two_point if good else 0, beats)
        elif kind == "onside_roll":
            state = self._onside(state, side, given, beats)
        elif given:
            state = _first(state, Task(_ROLL_AFTER[kind], side))
        elif kind == "two_point":
            state = _add(state, side, "try", self.rules.scoring.extra_point, beats)
        return self._run_on(state, beats), beats

    def _update(self, state: State, side: int, roll: int, beats: list[Beat]) -> State:
        row = shift(roll, state.shift)
        if self.is_last(state.update):
            column = self.column("update", state.margin)
            play = self._read("chart_2", roll, row, column[row], state.update, side, beats)
            return self._play_out(state, side, play)
        play = self._chart_1(roll, row, state.update, side, beats)
        just_a_punt = play.result == "punt" and not play.then and not play.next_shift
        if just_a_punt and self.period(state.update) in self.rules.go_for_it.quarters:  # R21
            return State(state.update, state.margin, (Task("go_for_it", side),), 0, state.steals)
        return self._play_out(state, side, play, may_kick_onside=True)

    def _miracle(self, state: State, roll: int, beats: list[Beat]) -> State:
        column = self.column("miracle", state.margin)
        play = self._read("miracle", roll, roll, column[roll], state.update, VISITOR, beats)
        return self._play_out(state, VISITOR, play)

    def _go_for_it(self, state: State, side: int, roll: int, beats: list[Beat]) -> State:
        row = shift(roll, self.rules.go_for_it.shift)
        gray = self.charts.chart_1[row].gray
        beats.append(Gambled(side, "go_for_it", roll, not gray))
        if gray:
            stopped = Play.model_construct(result="downs", story=self.rules.go_for_it.stopped)
            beats.append(Read("chart_1", roll, row, stopped))
            return state
        play = self._chart_1(roll, row, state.update, side, beats)
        return self._play_out(state, side, play, may_kick_onside=True)

    def _onside(self, state: State, side: int, roll: int, beats: list[Beat]) -> State:
        recovered = roll in self.rules.onside.recovered_on
        beats.append(Gambled(side, "onside", roll, recovered))
        if recovered:
            return state._replace(agenda=_TO_ROLL[side], shift=0)
        return state._replace(shift=state.shift + self.rules.onside.shift)

    def _chart_1(self, roll: int, row: int, update: int, side: int, beats: list[Beat]) -> Play:
        play = self._read("chart_1", roll, row, self.charts.chart_1[row], update, side, beats)
        if play.result == "rare_play":
            play = self.charts.rare_plays_for(self.round)[min(self.period(update), QUARTERS)]
            beats.append(Read("rare_play", None, None, play))
        return play

    def _read(
        self,
        chart: ChartName,
        roll: int,
        row: int,
        plain: PlayRow,
        update: int,
        side: int,
        beats: list[Beat],
    ) -> Play:
        exception = plain.exception
        play = exception if exception and self._holds(exception.when, update, side) else plain
        beats.append(Read(chart, roll, row, play, play is not plain))
        return play

    def _holds(self, when: Condition, update: int, side: int) -> bool:
        if when.rounds and self.round not in when.rounds:
            return False
        if when.team and self.favored != (side if when.team == "favored" else 1 - side):
            return False
        if when.moment == "last_of_first_half":
            return update == self.half - 1
        return when.moment is None or self._kicks_off(update)

    def _kicks_off(self, update: int) -> bool:
        """Say whether an update opens a half or an overtime period."""
        if update < self.regulation:
            return update % self.half == 0
        return (update - self.regulation) % self.per_overtime == 0

    def _play_out(
        self, state: State, side: int, play: Play, may_kick_onside: bool = False
    ) -> State:
        result, then, agenda = play.result, play.then, []
        if result in _SCORES:
            agenda.append(Task("failed_try" if play.try_fails else result, side))  # type: ignore[arg-type]
        if then in ("return_td", "field_goal", "miracle"):
            agenda.append(Task(then, 1 - side))
        elif (
            may_kick_onside
            and result in ("touchdown", "field_goal")
            and self.period(state.update) in self.rules.onside.quarters
        ):  # R22
            agenda.append(Task("onside", side))
        steals = state.steals or then in ("return_td", "loses_update")  # R18
        return State(state.update, state.margin, tuple(agenda), play.next_shift, steals)

    def _run_on(self, state: State, beats: list[Beat]) -> State:
        """Do all that needs neither a roll nor a choice."""
        while state.agenda and state.agenda[0].kind in _SCORES:
            state = self._score(state, beats)
            if self.sudden_death and state.update >= self.regulation and state.margin:
                return State(state.update, state.margin, ())
        return state if state.agenda else self._next_update(state, beats)

    def _score(self, state: State, beats: list[Beat]) -> State:
        (kind, side), scoring = state.agenda[0], self.rules.scoring
        state = State(state.update, state.margin, state.agenda[1:], state.shift, state.steals)
        if kind == "field_goal" or kind == "safety":
            return _add(state, side, kind, getattr(scoring, kind), beats)
        scored: ScoreKind = "return_td" if kind == "return_td" else "touchdown"
        state = _add(state, side, scored, scoring.touchdown, beats)
        if kind == "failed_try" or (self.sudden_death and state.update >= self.regulation):
            return state
        if self.period(state.update) in self.rules.two_point.quarters:
            return _first(state, Task("two_point", side))
        return _add(state, side, "try", scoring.extra_point, beats)

    def _next_update(self, state: State, beats: list[Beat]) -> State:
        update = state.update + 1
        if self._kicks_off(update):  # R19: nothing carries over
            if update >= self.regulation and state.margin:  # R12
                return State(state.update, state.margin, ())
            return self.start(update, state.margin)
        if state.steals:
            beats.append(Lost(update))
            return self._next_update(State(update, state.margin, ()), beats)
        return self.start(update, state.margin, state.shift)


_ROLL_AFTER: dict[str, Literal["go_roll", "two_point_roll", "onside_roll"]] = {
    "go_for_it": "go_roll",
    "two_point": "two_point_roll",
    "onside": "onside_roll",
}


def _first(state: State, task: Task) -> State:
    return State(state.update, state.margin, (task, *state.agenda), state.shift, state.steals)


def _add(
    state: State, side: int, kind: ScoreKind | Literal["try"], points: int, beats: list[Beat]
) -> State:
    beats.append(Scored(side, kind, points))
    margin = state.margin + (points if side == HOME else -points)
    return State(state.update, margin, state.agenda, state.shift, state.steals)
