"""Plays a Spotlight game with dice and a coach, and writes down each update."""

from gg_print.engine.coaches import Coach, answer
from gg_print.engine.dice import Dice, EntryNeeded
from gg_print.engine.spotlight import Beat, Gambled, Read, Scored, Spotlight
from gg_print.errors import InputError
from gg_print.record.games import Call, Choice, Reading, Score, State, Update
from gg_print.record.log import rolls_of

# Real games take under 100 steps. Only house rules can come near this.
MAX_STEPS = 5_000


def play_updates(
    game: Spotlight, teams: tuple[str, str], dice: Dice, coach: Coach, start: State | None = None
) -> tuple[Update, ...]:
    """Play from `start`, or the kickoff, until the game ends or the entries do."""
    state = opening = start or game.start()
    updates: list[Update] = []
    beats: list[Beat] = []
    calls: list[Call] = []
    score = (max(-state.margin, 0), max(state.margin, 0))
    extra, first = False, len(dice.log)

    def written() -> list[Update]:
        made = _written(game, teams, opening, state, beats, score)
        played = made[0]
        played.extra, played.rolls, played.calls = extra, rolls_of(dice.log[first:]), tuple(calls)
        return made

    for _ in range(MAX_STEPS):
        choosing = state.choosing
        try:
            given = answer(game, state, dice, coach) if choosing else dice.roll()
        except EntryNeeded:
            return (*updates, *written()) if beats else tuple(updates)
        if choosing:
            team = teams[state.agenda[0].side]
            calls.append(Call(team, state.choice, bool(given), len(dice.log) - 1, state))
        state, happened = game.step(state, given)
        beats += happened
        if (over := state.over) or state.agenda[0].kind in ("update", "miracle"):
            updates += written()
            if over:
                return tuple(updates)
            extra = state.update == opening.update and state.agenda[0].kind == "update"
            opening, beats, calls, score, first = state, [], [], updates[-1].score, len(dice.log)
    raise InputError(
        f"A game was still going after {MAX_STEPS:,} rolls and choices, so it may never end. "
        "Check that Chart 1 lets one team outscore the other, and that onside kicks can fail."
    )


def _written(
    game: Spotlight,
    teams: tuple[str, str],
    opening: State,
    closing: State,
    beats: list[Beat],
    before: tuple[int, int],
) -> list[Update]:
    """Return the update that these beats make, and the one that it used up, if any."""
    totals = list(before)
    readings: list[Reading] = []
    scores: list[Score] = []
    choices: list[Choice] = []
    lost: list[int] = []
    for beat in beats:
        if isinstance(beat, Read):
            chart, roll, row, play, exception = beat
            readings.append(
                Reading(chart, roll, row, play.result, play.story, play.then, exception, play.snap)
            )
        elif isinstance(beat, Scored):
            side, kind, points = beat
            totals[side] += points
            if kind == "try":
                scores[-1].points += points
            else:
                scores.append(Score(teams[side], kind, points))
        elif isinstance(beat, Gambled):
            choices.append(Choice(teams[beat.side], beat.kind, beat.roll, beat.worked))
        else:
            lost.append(beat.update)
    number, team, score = opening.update, teams[opening.agenda[0].side], (totals[0], totals[1])
    played = tuple(readings), tuple(scores), tuple(choices)
    updates = [Update(game.period(number), number // 2, team, *played, score, state=closing)]
    for n in lost:
        updates.append(
            Update(game.period(n), n // 2, teams[n % 2], (), (), (), score, state=closing)
        )
    return updates
