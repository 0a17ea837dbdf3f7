"""Finds the facts of an update's deciding snap. Dice fill in what the row leaves open."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from gg_print.charts.players import BACKS
from gg_print.charts.rolls import ROLLS
from gg_print.charts.sideline import Penalty, PlayCall, Sideline
from gg_print.charts.snaps import Snap
from gg_print.charts.source import Charts
from gg_print.charts.spotlight import Result
from gg_print.expansions.box_scores.lineup import Lineup
from gg_print.expansions.commentary.fitted_snap import FAKES
from gg_print.expansions.commentary.snap_calls import caller_for, shortest_flight
from gg_print.expansions.dice import SideDice
from gg_print.expansions.sideline.penalties import DOWNS, FIELD, FIRST_DOWN, rolled_penalty
from gg_print.expansions.sideline.play_calling import KINDS, Situation, call_defense
from gg_print.expansions.sideline.yardage import (
    gain_yards,
    interception_yards,
    return_yards,
    sack_yards,
)
from gg_print.record.stat_lines import Flag, SnapNote

TURNOVERS = ("interception", "fumble")
FIELD_GOALS = ("field_goal", "missed_field_goal")
KICKS = ("punt", *FIELD_GOALS)
TO_THE_POSTS = 17  # yards: the hold behind the line, and the end zone
LookUp = Callable[[Sideline, Any, int], Any]  # a chart's cell, by a column's name and a roll


@dataclass(slots=True)
class Moment:
    """Describes a deciding snap, from the side of the team that snapped the ball."""

    result: Result
    snap: Snap
    offense: Lineup
    defense: Lineup
    lead: int
    quarter: int
    seconds: int
    run_back: bool  # the defense went on to score on a return
    borrowed: bool  # the update is the defense's
    answered: bool  # the defense went on to kick a field goal
    ends: Literal["half", "game"] | None  # with this update
    scores: bool = field(init=False)
    penalty: Penalty | None = None  # once it has been rolled

    def __post_init__(self) -> None:
        self.scores = self.result == "touchdown" and not self.snap.return_of

    @property
    def beats_the_clock(self) -> bool:
        """Say whether a field goal is kicked for want of time, and not after a stop."""
        if self.result != "field_goal" or not self.ends:
            return False
        snap = self.snap
        return not (snap.to_goal or snap.sack or snap.dropped or snap.penalty)


@lru_cache(maxsize=64)
def _column(charts: Charts, read: LookUp, name: str | int) -> list[Any]:
    """Return what each roll gives in one column of a sideline chart."""
    return [read(charts.sideline, name, roll) for roll in ROLLS]


@lru_cache(maxsize=1024)
def _figures_within(charts: Charts, read: LookUp, name: str | int, wanted: range) -> list[int]:
    return [
        cell for cell in _column(charts, read, name) if isinstance(cell, int) and cell in wanted
    ]


def _settle_the_key(note: SnapNote, moment: Moment) -> None:
    """Count a key as right only if a back gets the ball on this snap, not after a flag (P3)."""
    if note.strategy == "key_right":
        player = moment.offense.players.get(note.player or "")
        if not player or player.position not in BACKS or (moment.scores and moment.snap.penalty):
            note.strategy = "key_wrong"


class SnapRoller:
    """Rolls on the sideline charts for whatever a row leaves open, and fills in its note."""

    def __init__(self, charts: Charts, dice: SideDice) -> None:
        self.charts, self.dice, self.caller = charts, dice, caller_for(charts)
        self.chart, self.figures = charts.sideline, charts.auto_player

    def facts(self, moment: Moment) -> SnapNote:
        """Return a note that still lacks its text and any injury."""
        note, snap = SnapNote(""), moment.snap
        note.return_touchdown = moment.run_back
        if not snap.return_of or snap.return_of == "fumbled_back":
            self._call(note, moment)
            _settle_the_key(note, moment)
            self._play(note, moment)
        elif moment.result == "touchdown" or moment.run_back:
            note.return_yards, note.return_touchdown = self._drawn(snap.return_yards), True
        if moment.result in FIELD_GOALS or moment.answered:
            note.kick_yards = self._kick(note, moment)
        return note

    def _call(self, note: SnapNote, moment: Moment) -> None:
        snap, offense, situation = moment.snap, moment.offense, self._situation(moment)
        note.offense, note.play = offense.team, "run"
        note.down, note.to_go, note.to_goal = situation.down, situation.to_go, situation.to_goal
        if snap.play in FAKES:
            note.player = offense.specialist(snap.play)
            return
        note.call = call = self.caller.call(situation, snap.play, self.dice)
        note.defense, _, note.strategy, _ = call_defense(self.chart, situation, self.dice)
        if snap.play == "scramble":
            note.player = offense.quarterback
        elif KINDS[call] == "run":
            note.player = offense.carrier("RB" if moment.result == "fumble" else snap.by, self.dice)
        else:
            note.play, note.passer = "pass", offense.passer(snap.passer, self.dice)
            if self._is_caught(moment, call, situation.to_go):
                note.player = offense.receiver(snap.by, note.passer, self.dice)

    def _play(self, note: SnapNote, moment: Moment) -> None:
        snap = moment.snap
        if moment.result in TURNOVERS:
            self._turn_over(note, moment)
            return
        if moment.run_back:
            note.return_yards = self._drawn(snap.return_yards)
        if snap.sack:
            loss, room = sack_yards(self.chart, self.dice.roll()), FIELD - 1 - (note.to_goal or 0)
            note.player, note.sack_yards = None, min(loss, room)
            return
        if snap.penalty and note.play:
            note.penalty = self._flag(moment, note.play)
        if moment.scores and note.penalty:  # the score comes on a later snap
            note.score_yards = self.dice.pick(self.figures.touchdown_from)
        elif moment.scores:
            note.score_yards = note.to_goal

    def _kick(self, note: SnapNote, moment: Moment) -> int | None:
        if moment.snap.kick or moment.answered or not note.to_goal:
            return self._drawn(moment.snap.kick)
        caught = (note.to_go or 0) // 2 if note.play == "pass" and note.player else 0
        lost = (note.sack_yards or 0) + (note.penalty.yards if note.penalty else 0)
        return note.to_goal - caught + lost + TO_THE_POSTS

    def _is_caught(self, moment: Moment, call: PlayCall, to_go: int) -> bool:
        """Say whether it is caught. Before a field goal, the catch must be able to fall short."""
        if moment.scores or moment.beats_the_clock:
            return True
        snap = moment.snap
        if moment.result != "field_goal" or snap.sack or snap.dropped or snap.penalty:
            return False
        return shortest_flight(self.chart, call) + 1 < to_go

    def _situation(self, moment: Moment) -> Situation:
        snap, to_goal = moment.snap, self._to_goal(moment)
        if moment.result == "downs" or snap.play in FAKES:
            down = DOWNS
        elif moment.result in KICKS:
            down = DOWNS - 1
        else:
            down = snap.down or self.dice.pick(self.figures.touchdown_downs)
        to_go = self.dice.pick(snap.to_go or ((FIRST_DOWN,) if down == 1 else self.figures.to_go))
        if to_goal and to_goal <= FIRST_DOWN and snap.to_goal and not snap.to_go:
            to_go = to_goal  # a story that is set this close is about the goal line
        elif to_goal:
            # The series began in the field of play, and the chains stop at the goal line.
            to_go = min(max(to_go, to_goal + FIRST_DOWN + 1 - FIELD), to_goal)
        return Situation(down, to_go, moment.lead, moment.quarter, moment.seconds, to_goal)

    def _to_goal(self, moment: Moment) -> int | None:
        snap, figures = moment.snap, self.figures
        if snap.to_goal:
            return self.dice.pick(snap.to_goal)
        if moment.result == "safety":
            return FIELD - 1
        if moment.result in TURNOVERS:
            return self.dice.pick(figures.turnover_from)
        if not moment.scores or snap.penalty:
            return None
        if not snap.breakaway:
            return self.dice.pick(figures.touchdown_from)
        gain = self._rolled(gain_yards, figures.long_gain_rating, figures.long_score)
        return gain or self.dice.pick(figures.long_score)

    def _turn_over(self, note: SnapNote, moment: Moment) -> None:
        assert note.to_goal and note.call
        point, rating = FIELD - note.to_goal, self.figures.fumble_return_rating
        if moment.result == "interception":
            rating = self.figures.interception_return_rating
            note.interception_yards = self._flight(note.call, point, moment)  # type: ignore[arg-type]
            point += note.interception_yards
        if moment.run_back:
            note.return_yards = point
        else:  # the row says that he did not score, so the return stays short of both end zones
            short = range(point - FIELD + 1, point)
            note.return_yards = self._rolled(return_yards, rating, short) or 0

    def _flight(self, call: PlayCall, line: int, moment: Moment) -> int:
        """Find where it is caught: in the field, unless the row gives the return's length."""
        points = (moment.run_back and moment.snap.return_yards) or range(1, FIELD)
        wanted = range(points[0] - line, points[-1] - line + 1)
        flight = self._rolled(interception_yards, KINDS[call], wanted)
        return min(wanted, key=abs) if flight is None else flight

    def _flag(self, moment: Moment, play: str) -> Flag:
        snap = moment.snap
        penalty: Penalty | None = self.chart.penalties.get(snap.foul or "")
        if penalty is None:
            column = _column(self.charts, rolled_penalty, f"{play}_{snap.penalty}")
            from_the_line = [p for p in column if snap.wiped_out and p.basis.startswith("LOS")]
            penalty = self.dice.pick(from_the_line or column)
        moment.penalty = penalty
        fouler = moment.offense if snap.penalty == "offense" else moment.defense
        return Flag(fouler.team, penalty.name, penalty.yards)

    def _rolled(self, read: LookUp, name: str | int, wanted: range) -> int | None:
        """Roll until a chart gives a wanted figure, or return None if it has none."""
        cells = _figures_within(self.charts, read, name, wanted)
        return self.dice.pick(cells) if cells else None

    def _drawn(self, span: range | None) -> int | None:
        return self.dice.pick(span) if span else None
