"""Finds dice that teach a close 4th quarter, and tells each step of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gg_print.engine.coaches import book
from gg_print.engine.dice import Dice
from gg_print.engine.spotlight import Beat, Gambled, Lost, Read, Scored, Spotlight
from gg_print.engine.updates import play_updates
from gg_print.narration.charts import CALLS_MADE, play_outcome
from gg_print.narration.rulebook.season_examples import Example, ExampleStep, quoted
from gg_print.narration.terms import Terms
from gg_print.record.games import HOME, VISITOR, State, Update
from gg_print.setup import Setup
from gg_print.text.words import signed

TRIES = 400
OPENING = (13, 17)  # visitor, home: any close score would do
_CHARTS = {"chart_1": "", "rare_play": "", "chart_2": " on Chart 2", "miracle": " on Miracle"}


class ExampleQuarter(NamedTuple):
    game: Spotlight
    title: str
    teams: tuple[str, str]
    start: State
    rolls: list[int]
    updates: tuple[Update, ...]


def best_quarter(setup: Setup) -> ExampleQuarter | None:
    """Return None if house rules leave no 4th quarter short enough to print."""
    round = min(setup.charts.calendar.spotlight, default="final")
    game = Spotlight.of(setup, round)
    teams = setup.ranking.order[1], setup.ranking.order[0]
    start = game.start(game.regulation - game.per_quarter, OPENING[1] - OPENING[0])
    title, found = setup.league.round_name(round), []
    for seed in range(TRIES):
        source = Dice(seed=seed)
        dice = Dice([source.roll() for _ in range(game.per_quarter + 4)])
        updates = play_updates(game, teams, dice, book, start)
        if (end := updates[-1].state) and end.over and end.update < game.regulation:
            found.append(ExampleQuarter(game, title, teams, start, dice.used, updates))
    return max(found, key=_interest, default=None)


def _interest(quarter: ExampleQuarter) -> tuple[int, ...]:
    updates = quarter.updates
    readings = [reading for update in updates for reading in update.readings]
    choices = {choice.kind for update in updates for choice in update.choices}
    margin = abs(updates[-1].score[0] - updates[-1].score[1])
    return (
        margin <= quarter.game.rules.scoring.field_goal,
        len(choices) + any(reading.chart == "chart_2" for reading in readings),
        bool(updates[-1].scores),
        any(not update.readings for update in updates),
        -margin,
    )


def game_example(quarter: ExampleQuarter | None, terms: Terms) -> Example:
    title = "a close 4th quarter"
    if quarter is None:
        return Example(
            title, [ExampleStep(None, "Under these house rules, none is short enough to show.")]
        )
    visitor, home = quarter.teams
    scene = (
        f"{quarter.title}: {visitor} at {home}, with nobody favored and both "
        f"coaches going by the book. Three quarters are gone. {_score(quarter, OPENING)}"
    )
    return Example(title, [ExampleStep(None, scene), *_steps(quarter, terms)])


def _steps(quarter: ExampleQuarter, terms: Terms) -> Iterator[ExampleStep]:
    """Yield a step for each roll, with all that follows it until the next."""
    game, state, score = quarter.game, quarter.start, list(OPENING)
    for roll in quarter.rolls:
        kind, side = state.agenda[0]
        state, beats = game.step(state, roll)
        while not state.over and state.choosing:
            state, more = game.step(state, book(game, state))
            beats += more
        words = [_beat_text(quarter, side, kind, beat, state, terms) for beat in beats]
        scored = [beat for beat in beats if isinstance(beat, Scored) and beat.points]
        for beat in scored:
            score[beat.side] += beat.points
        if scored or state.over:
            words.append(_score(quarter, score, state.over))
        yield ExampleStep(roll, " ".join(filter(None, words)))


def _beat_text(
    quarter: ExampleQuarter, side: int, task: str, beat: Beat, after: State, terms: Terms
) -> str:
    team = quarter.teams[side]
    if isinstance(beat, Read) and task == "go_roll":
        chart = quarter.game.charts.chart_1
        gray = beat.chart == "chart_1" and beat.row is not None and chart[beat.row].gray
        return _reading(beat, "", stopped=gray)
    if isinstance(beat, Read):
        return _reading(beat, team, stopped=False)
    if isinstance(beat, Lost):
        return f"We cross out the next {quarter.teams[beat.update % 2]} box."
    if isinstance(beat, Gambled):
        return f"{team} {CALLS_MADE[beat.kind][True].lower()}{_outcome(beat, after, terms)}"
    return "The extra point is good." if beat.kind == "try" and task != "two_point_roll" else ""


def _reading(read: Read, team: str, stopped: bool) -> str:
    play = read.play
    shifted = f"shifted to {read.row}" if read.roll != read.row else ""
    where = [team + _CHARTS[read.chart] if team else "The roll", shifted]
    lead_in = f"{', '.join(filter(None, where))}: " if read.roll else ""
    result = play_outcome(play)
    story = "" if stopped else f"{quoted(play.story)} "  # no chart prints that one
    return f"{lead_in}{story}{result}{', by the exception' if read.exception else ''}."


def _outcome(gamble: Gambled, after: State, terms: Terms) -> str:
    if gamble.kind == "go_for_it":
        return "." if gamble.worked else f", and lands on {terms['gray']}."
    if gamble.kind == "two_point":
        return ", and makes it." if gamble.worked else ", and fails."
    if gamble.worked:
        return " and recovers, for an extra update."
    return (
        f" and fails. The next roll shifts {signed(after.shift)}." if after.shift else " and fails."
    )


def _score(quarter: ExampleQuarter, score: Sequence[int], over: bool = False) -> str:
    figures = f"{max(score)}–{min(score)}"
    if score[VISITOR] == score[HOME]:
        return f"It’s tied {figures}."
    leader = quarter.teams[HOME if score[HOME] > score[VISITOR] else VISITOR]
    return f"{leader} {'wins' if over else 'leads'} {figures}."
