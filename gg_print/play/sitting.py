"""Keeps a season in progress: takes its entries one at a time, and takes them back."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from gg_print.analysis.exact.calls import is_decided
from gg_print.analysis.exact.coaches import coach_named
from gg_print.engine.coaches import me
from gg_print.engine.dice import Dice
from gg_print.engine.schedule import rounds_played
from gg_print.engine.season import replay
from gg_print.play.dice_file import Checkpoint
from gg_print.play.season import checkpoint_slip, declining, out_of_place
from gg_print.record.log import ANSWERS, WORDS, Entry, is_score, steps_of
from gg_print.record.season import SeasonRecord
from gg_print.text.spans import slices


class Slip(Exception):
    """An entry cannot be used where the season stands. The text says why, in a line."""


def entered(record: SeasonRecord, entry: Entry) -> SeasonRecord:
    """Add the player's entry. It declines any open choice that it does not answer."""
    if entry in WORDS and record.log != record.log_as_given and record.made_with.offseason is None:
        with suppress(Slip):
            return entered(reopened(record), entry)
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


def settled(record: SeasonRecord) -> SeasonRecord:
    """Decline each open call that can no longer change who wins."""
    while (now := record.waiting) and now.need != "roll" and is_decided(record):
        after = replay(record.setup, Dice([*record.log, ANSWERS[now.need][False]]), me)
        record = _following(record, after, [len(record.log)], [len(record.log)])
    return record


def reopened(record: SeasonRecord) -> SeasonRecord:
    """Take back the calls that `settled` has just declined, since a word for one still counts."""
    if (log := record.log_as_given) == record.log:
        return record
    return _following(record, replay(record.setup, Dice(log), me), (), ())


def played_out(record: SeasonRecord, seed: int, through: int | str | None = None) -> SeasonRecord:
    """Let the computer roll and make the calls, to the end of this round or a later one."""
    whole, rounds = _played_on(record, seed), [*map(str, rounds_played(record.setup))]
    later = rounds[rounds.index(str(through)) + 1 if through else len(record.rolls_before) :]
    log = whole.log_before(later[0]) if later else whole.log
    return _following(record, replay(record.setup, Dice(log), me), (), (), seed)


def round_meant(record: SeasonRecord, word: str) -> int | str:
    """Return the last round that `auto` is to play, from the word after it."""
    _check_unfinished(record)
    first, last = record.rounds_done + 1, len(record.schedule.kinds)
    if word == "all":
        return record.playoff_rounds[-1]
    if record.seeds:
        raise Slip("The playoffs have begun. Type auto for this round, or auto all.")
    if word.startswith("playoff"):
        return last
    if word not in map(str, range(first, last + 1)):
        rounds = f"a round from {first} to {last}" if first < last else str(last)
        raise Slip(f"After auto comes {rounds}, playoffs or all.")
    return word


def played_to_next(record: SeasonRecord, seed: int) -> SeasonRecord:
    """Stop before the next roll of the player's own, but not twice before the same one."""
    whole, made = _played_on(record, seed), record.made_with
    least = len(record.dice) + (made.stopped_at == len(record.log))
    places = [place for place, entry in enumerate(whole.log) if isinstance(entry, int)]
    stop = next((places[n] for n in sorted(_own_rolls(whole, made.team)) if n >= least), None)
    after = _following(record, replay(record.setup, Dice(whole.log[:stop]), me), (), (), seed)
    return replace(after, made_with=replace(after.made_with, stopped_at=stop))


def _own_rolls(season: SeasonRecord, team: str | None) -> Iterator[int]:
    """Count the rolls before each of a team's highlights and games, once it has been drawn."""
    for round in season.rounds:
        if round.highlight and round.highlight.team == team:
            yield season.rolls_before[str(round.round)] + 1
    rolled = dict(season.rolls_before)
    for game in season.games:
        start = rolled[str(game.round)] + len(game.pairing_rolls)
        own = 1 if game.quick else sum(len(update.rolls) for update in game.updates)
        rolled[str(game.round)] = start + own
        wanted = team in (game.visitor, game.home) if team else game.seeds or game.updates
        if own and wanted:
            yield start


def _played_on(record: SeasonRecord, seed: int) -> SeasonRecord:
    _check_unfinished(record)
    dice = _computers_dice(record, seed, record.log)
    return replay(record.setup, dice, coach_named(record.coach))


def undone(record: SeasonRecord) -> SeasonRecord:
    """Take back the last entry, and any calls that it declined without a word."""
    if not (record := reopened(record)).log:
        raise Slip("There is nothing to undo.")
    log, last = list(record.log), last_entry(record)
    del log[-1 - log[::-1].index(last)]
    while len(log) - 1 in record.made_with.unsaid:
        log.pop()
    after = _following(record, replay(record.setup, Dice(log), me), (), ())
    return _with_scores(after, record.made_with.scores[:-1]) if is_score(last) else after


def last_entry(record: SeasonRecord) -> Entry:
    """A log has a playoff round's scores in the order of its games, however they were typed."""
    last, typed = record.log_as_given[-1], record.made_with.scores
    return typed[-1] if is_score(last) and typed and typed[-1] in record.log else last


def _with_scores(record: SeasonRecord, scores: tuple[str, ...]) -> SeasonRecord:
    return replace(record, made_with=replace(record.made_with, scores=scores))


def with_team(record: SeasonRecord, team: str | None) -> SeasonRecord:
    return replace(record, made_with=replace(record.made_with, team=team))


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
        stopped_at=None,
        own_entries=slices([*filter(record.is_own, kept), *own]),
        unsaid=(*(place for place in made.unsaid if place in kept), *unsaid),
    )
    return replace(after, coach=record.coach, made_with=made)
