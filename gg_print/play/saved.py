"""Opens a saved season, and tells it from a different one."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from pathlib import Path
from typing import Any

from gg_print.charts.cross_checks import cross_faults
from gg_print.charts.source import Charts
from gg_print.engine.coaches import me
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.errors import InputError, Problem
from gg_print.files.validation import Fault, Keys
from gg_print.play.first_records import contradictions, replayed, upgraded
from gg_print.play.older_records import filled_in
from gg_print.record.file import SavedFile, record_to_dict
from gg_print.record.log import is_score
from gg_print.record.season import SeasonRecord
from gg_print.setup import Setup, shape_of
from gg_print.setup.load import assembled

_WORDING = {"story", "stopped"}
# What a replay of the log does not give: who played it, and what was added afterward.
_NOT_REPLAYED = {"made_with", "coach", "charts", "fingerprint", "reminders"}
_NOT_REPLAYED |= {"home_chance", "chances", "note", "box_scores", *_WORDING}


def open_record(file: SavedFile) -> SeasonRecord:
    record = file.season(season_faults)
    if record.charts.upgraded:
        return filled_in(record, replay(record.setup, Dice(record.log), me))
    if file.holds_charts:
        return record
    whole = replayed(record := upgraded(record))
    return whole if whole and not any(season_faults(whole)) else record


def finished(record: SeasonRecord, path: Path | None, purpose: str) -> SeasonRecord:
    if waiting := record.waiting:
        message = (
            f"This season stops in {record.league.stage(waiting.round)}, and only a season that "
            f"has a champion can have {purpose}. Finish it with `gg-print play` or `season`."
        )
        raise InputError(Problem(message, str(path) if path else None))
    return record


def season_faults(record: SeasonRecord) -> Iterator[Fault]:
    if not record.replayable:
        yield from contradictions(record)
        return
    if faults := chart_faults(record.setup):
        yield from ((("charts", *path), message) for path, message in faults)
        return
    if record.after_round > record.charts.calendar.rounds:
        yield ("start", "after_round"), "The calendar has no such round."
        return
    again = replay(record.setup, Dice(record.log), me)
    if record.charts.upgraded:
        record = filled_in(record, again)
    if where := next(
        _differences(record_to_dict(record), record_to_dict(again), _NOT_REPLAYED), ()
    ):
        yield where, "This does not follow from the season's set-up and log."


def chart_faults(setup: Setup) -> list[Fault]:
    charts = setup.charts
    if faults := cross_faults(charts, shape_of(setup.league)):
        return faults
    if len(charts.ranks) != len(setup.league.teams) or assembled(setup).charts != charts:
        return [((), "These do not fit the season's league and calendar.")]
    return []


def _differences(one: Any, other: Any, but: set[str], path: Keys = ()) -> Iterator[Keys]:
    """Yield the path to each value in which two trees differ, but for those under some keys."""
    if one == other:
        return
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for key in (key for key in one if key not in but):
            yield from _differences(one[key], other[key], but, (*path, key))
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for place, pair in enumerate(zip(one, other, strict=True)):
            yield from _differences(pair[0], pair[1], but, (*path, place))
    else:
        yield path


def same_setup(one: SeasonRecord, other: SeasonRecord) -> bool:
    """Say whether they are played alike. Names and reworded stories make no difference."""
    alike = one.ranking == other.ranking and one.rules == other.rules and one.start == other.start
    if not alike or one.league.unnamed != other.league.unnamed:
        return False
    if one.replayable and other.replayable:
        return same_charts(one.charts, other.charts)
    return _results(one) == _results(other)  # all that a first record tells of its charts


def same_charts(one: Charts, other: Charts) -> bool:
    return not any(_differences(one.content, other.content, _WORDING))


def _results(record: SeasonRecord) -> list[object]:
    return [*(r.ladder for r in record.rounds), *((g.winner, g.score) for g in record.games)]


def goes_on_from(saved: SeasonRecord, record: SeasonRecord) -> bool:
    """Say whether the record is the saved season, at the same point or a later one."""
    if not same_setup(saved, record):
        return False
    if saved.replayable and record.replayable:
        # A later score of the same playoff round may have been logged before its last ones.
        given = saved.log_as_given
        kept = len(list(dropwhile(is_score, reversed(given))))
        scores = takewhile(is_score, record.log[kept:])
        return record.log[:kept] == given[:kept] and {*given[kept:]} <= {*scores}
    return record.dice[: len(saved.dice)] == saved.dice
