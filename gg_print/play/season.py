"""Plays a season from a written log, and adds to its record all that changes no result."""

from dataclasses import replace

from gg_print.analysis.exact.coaches import coach_named
from gg_print.analysis.exact.win_chances import with_win_chances
from gg_print.engine.coaches import Coach, me, never
from gg_print.engine.dice import Dice
from gg_print.engine.schedule import rounds_played
from gg_print.engine.season import replay
from gg_print.errors import InputError, Problem
from gg_print.expansions.commentary.season_detail import with_detail
from gg_print.names import DEFAULT_COACH
from gg_print.narration.reminders import tracker_schedule
from gg_print.narration.waiting import entries_in_words, needed, no_such_game, takes_a_score
from gg_print.play.dice_file import Checkpoint, WrittenLog
from gg_print.record.log import WORDS, Entry, is_score, steps_of
from gg_print.record.season import MadeWith, SeasonRecord
from gg_print.setup import Setup
from gg_print.text.spans import slices


def default_coach(log: WrittenLog) -> str:
    """A log with a word in it is the player's, and so are the calls that have none (Y2)."""
    return "me" if any(entry in WORDS for entry in log.entries) else DEFAULT_COACH


def play(
    setup: Setup, log: WrittenLog, coach: str, origin: MadeWith
) -> tuple[SeasonRecord, tuple[Entry, ...]]:
    """Play as far as the log and any seed go. Also return the entries that were left over."""
    dice = Dice(log.entries, origin.seed)
    record = replay(setup, dice, coach_named(coach))
    used = len(log.entries) - dice.scripted_left
    _check_checkpoints(record, log, used, coach_named(coach), dice.seeded)
    if record.waiting and dice.scripted_left:
        raise InputError(log.problem(used, out_of_place(record, log.entries[used])))
    origin = replace(origin, own_entries=slices(dice.given), unsaid=tuple(dice.unsaid))
    if record.waiting and (ended := declining(record)).champion:  # Y2
        last = range(len(record.log), len(ended.log))
        own, unsaid = slices([*dice.given, *last]), (*dice.unsaid, *last)
        record, origin = ended, replace(origin, own_entries=own, unsaid=unsaid)
    return replace(record, made_with=origin), log.entries[used:]


def declining(record: SeasonRecord) -> SeasonRecord:
    """Return the season once every choice before its next roll has been declined."""
    return replace(replay(record.setup, Dice(record.log), never), coach=record.coach)


def out_of_place(record: SeasonRecord, word: Entry) -> str:
    assert record.waiting
    if is_score(word):
        return no_such_game(declining(record), word)
    return (
        f'"{word}" answers no choice here. In {record.league.stage(record.waiting.round)}, '
        f"the game was waiting for {needed(record, record.waiting)}."
    )


def ran_out(record: SeasonRecord, log: WrittenLog) -> InputError:
    assert record.waiting
    given = "scores" if record.log and not record.dice else "dice"
    message = (
        f"The {given} ran out in {record.league.stage(record.waiting.round)}, after "
        f"{entries_in_words(record.log)}. Next is {needed(record, record.waiting)}. "
        "Add more, give --so-far for the season to date, or give --seed to play on from there."
    )
    return InputError(Problem(message, log.file))


def _check_checkpoints(
    record: SeasonRecord, log: WrittenLog, used: int, coach: Coach, seeded: bool
) -> None:
    """Refuse the first that fails, since one slip shifts all that follows it (Y5)."""
    total, confirmed = len(steps_of(log.entries)), set()
    for point in log.checkpoints:
        if point.entries > used and record.waiting:
            return  # a stray word comes first
        before = len(steps_of(log.entries[: point.entries]))
        if record.steps_before(point.round) == before:
            confirmed.add(before)
            continue
        # Headings written ahead of the rolls promise nothing, unless a seed would fill a gap.
        ahead = before == total and (not seeded or before in confirmed)
        script = Dice(log.entries[: point.entries])
        so_far = replay(record.setup, script, never if coach is me else coach)
        if (slip := checkpoint_slip(so_far, point, before)) and not (
            ahead and str(point.round) not in so_far.rolls_before
        ):
            raise InputError(Problem(slip, log.file, point.line))


def checkpoint_slip(so_far: SeasonRecord, point: Checkpoint, steps: int) -> str | None:
    """Say why a round does not start after so many rolls and scores, if it does not."""
    name, start = so_far.league.stage(point.round), so_far.steps_before(point.round)
    if point.round in range(1, so_far.after_round + 1):
        begins = f"This season begins after round {so_far.after_round}, so {name} is not played."
        return f"{begins} Remove its entries, or check --after-round."
    if point.round not in rounds_played(so_far.setup):
        return f"This season does not have {name}. Remove the checkpoint, or check the set-up."
    if start is None and so_far.waiting:
        round, roll = so_far.league.stage(so_far.waiting.round), needed(so_far, so_far.waiting)
        missing = "A game" if takes_a_score(so_far) else "A roll"
        return f"{missing} is missing before {name}: {round} still needs {roll}. Add it."
    if start is None or start == steps:
        return None
    extra = so_far.log[len(so_far.log_before(point.round)) :]
    if any(map(is_score, extra[:1])):
        return f"{extra[0]} is a game of {name}. Put it after the checkpoint."
    spare = "A roll is" if steps - start == 1 else f"{steps - start} rolls are"
    first = "".join(f", from the {roll} on" for roll in extra[:1])
    if steps - start == 1:
        first = "".join(f": the {roll}" for roll in extra[:1])
    return f"{spare} left over before {name}{first}. Look for a roll too many, or a call left out."


def detailed(record: SeasonRecord) -> SeasonRecord:
    """Add the tracker's reminders and, once the season's rolls fix them, its games' detail."""
    record = replace(record, schedule=tracker_schedule(record.setup))
    return record if record.waiting else with_detail(with_win_chances(record))
