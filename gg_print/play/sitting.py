"""Keeps a season in progress: takes its entries one at a time, and takes them back."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from gg_print.analysis.exact.coaches import coach_named
from gg_print.engine.coaches import me
from gg_print.engine.dice import Dice
from gg_print.engine.schedule import rounds_played
from gg_print.engine.season import replay
from gg_print.play.dice_file import Checkpoint
from gg_print.play.season import checkpoint_slip, declining, out_of_place
from gg_print.record.log import Entry, is_score, steps_of
from gg_print.record.season import SeasonRecord
from gg_print.text.spans import slices


class Slip(Exception):
    """An entry cannot be used where the season stands. The text says why, in a line."""


def entered(record: SeasonRecord, entry: Entry) -> SeasonRecord:
    """Add the player's entry. It declines any open choice that it does not answer."""
    _check_unfinished(record)
    dice = Dice([*record.log, entry])
    after = replay(record.setup, dice, me)
    if dice.scripted_left and isinstance(entry, str):
        raise Slip(out_of_place(record, entry))
    after = _following(record, after, range(len(record.log), len(after.log)), dice.unsaid)
    if not is_score(entry):
        return after
    (logged,) = Counter(filter(is_score, after.log)) - Counter(record.log)
    return _with_scores(after, (*record.made_with.scores, str(logged)))


def rolled(record: SeasonRecord, seed: int) -> SeasonRecord:
    """Let the computer roll once. As with a typed roll, an open choice is declined."""
    _check_unfinished(record)
    dice = Dice([*record.log, _computers_dice(record, seed).roll()])
    after = replay(record.setup, dice, me)
    return _following(record, after, dice.unsaid, dice.unsaid, seed)


def played_out(record: SeasonRecord, seed: int) -> SeasonRecord:
    """Let the computer roll and make the calls, to the end of the round."""
    _check_unfinished(record)
    dice = _computers_dice(record, seed, record.log)
    whole = replay(record.setup, dice, coach_named(record.coach))
    later = rounds_played(record.setup)[len(record.rolls_before) :]
    log = whole.log_before(later[0]) if later else whole.log
    return _following(record, replay(record.setup, Dice(log), me), (), (), seed)


def undone(record: SeasonRecord) -> SeasonRecord:
    """Take back the last entry, and any calls that it declined without a word."""
    if not record.log:
        raise Slip("There is nothing to undo.")
    log, last = list(record.log), last_entry(record)
    del log[-1 - log[::-1].index(last)]
    while len(log) - 1 in record.made_with.unsaid:
        log.pop()
    after = _following(record, replay(record.setup, Dice(log), me), (), ())
    return _with_scores(after, record.made_with.scores[:-1]) if is_score(last) else after


def last_entry(record: SeasonRecord) -> Entry:
    """A log has a playoff round's scores in the order of its games, however they were typed."""
    last, typed = record.log[-1], record.made_with.scores
    return typed[-1] if is_score(last) and typed and typed[-1] in record.log else last


def _with_scores(record: SeasonRecord, scores: tuple[str, ...]) -> SeasonRecord:
    return replace(record, made_with=replace(record.made_with, scores=scores))


def with_offseason(record: SeasonRecord, rolls: Iterable[int] | None) -> SeasonRecord:
    thrown = None if rolls is None else tuple(rolls)
    return replace(record, made_with=replace(record.made_with, offseason=thrown))


def offseason_rolls(record: SeasonRecord, seed: int) -> list[int]:
    """Return the computer's roll for each team that has yet to roll."""
    dice = _computers_dice(record, seed)
    return [dice.roll() for _ in record.ladder][len(record.made_with.offseason or ()) :]


def check_checkpoint(record: SeasonRecord, point: Checkpoint) -> None:
    if slip := checkpoint_slip(declining(record), point, len(steps_of(record.log))):
        raise Slip(slip)


def _check_unfinished(record: SeasonRecord) -> None:
    if not record.waiting:
        raise Slip("The season is over, and needs no more.")


def _computers_dice(record: SeasonRecord, seed: int, script: Iterable[Entry] = ()) -> Dice:
    """Go on from the seed's last roll, so that breaks and undoing change nothing."""
    dice = Dice(script, seed)
    for place, entry in enumerate(record.log):
        if isinstance(entry, int) and not record.is_own(place):
            dice.fraction()
    return dice


def _following(
    record: SeasonRecord,
    after: SeasonRecord,
    own: Iterable[int],
    unsaid: Iterable[int],
    seed: int | None = None,
) -> SeasonRecord:
    """Carry over who gave each entry, which a replay cannot know."""
    made, kept = record.made_with, range(min(len(record.log), len(after.log)))
    made = replace(
        made,
        seed=made.seed if seed is None else seed,
        dice=None,  # no file holds this log any more
        own_entries=slices([*filter(record.is_own, kept), *own]),
        unsaid=(*(place for place in made.unsaid if place in kept), *unsaid),
    )
    return replace(after, coach=record.coach, made_with=made)
