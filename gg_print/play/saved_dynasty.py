"""Opens a saved dynasty or season as a dynasty, and tells whether another may replace it."""

from functools import partial
from pathlib import Path

from gg_print.play.dynasty import of_one_season, replay_faults
from gg_print.play.saved import finished, open_record
from gg_print.record.dynasty import DynastyRecord
from gg_print.record.file import SavedFile, record_to_dict


def open_dynasty(file: SavedFile, only: int | None = None) -> DynastyRecord:
    """Check every year against its log, or `only` one (from 0). A season is a dynasty of one."""
    if file.holds_a_dynasty:
        return file.dynasty(partial(replay_faults, only=only))
    return of_one_season(finished(open_record(file), file.path, "a place in the record book"))


def holds_only_years_of(dynasty: DynastyRecord, path: Path) -> bool:
    """Say whether a file is an unedited dynasty, none of whose seasons this one lacks."""
    saved = (file := SavedFile(path)).dynasty()
    return file.content == record_to_dict(saved) and _played(saved) <= _played(dynasty)


def _played(dynasty: DynastyRecord) -> set[object]:
    return {(year.ranking, year.log, year.ladder) for year in dynasty.seasons}
