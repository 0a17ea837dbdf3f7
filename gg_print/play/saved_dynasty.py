"""Opens a saved dynasty or season as a dynasty."""

from dataclasses import replace
from functools import partial

from gg_print.play.dynasty import of_one_season, replay_faults
from gg_print.play.saved import finished, open_record
from gg_print.record.dynasty import Detail, DynastyRecord
from gg_print.record.file import SavedFile


def open_dynasty(file: SavedFile, only: int | None = None) -> DynastyRecord:
    """Check every year against its log, or `only` one (from 0). A season is a dynasty of one."""
    if file.holds_a_dynasty:
        details: dict[int, Detail | None] = {}
        dynasty = file.dynasty(partial(replay_faults, only=only, details=details))
        years = (replace(year, detail=details.get(n)) for n, year in enumerate(dynasty.seasons))
        return replace(dynasty, seasons=tuple(years))
    return of_one_season(finished(open_record(file), file.path, "a place in the record book"))
