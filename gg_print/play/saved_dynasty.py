"""Opens a saved dynasty or season as a dynasty."""

from functools import partial

from gg_print.play.dynasty import of_one_season, replay_faults
from gg_print.play.saved import finished, open_record
from gg_print.record.dynasty import DynastyRecord
from gg_print.record.file import SavedFile


def open_dynasty(file: SavedFile, only: int | None = None) -> DynastyRecord:
    """Check every year against its log, or `only` one (from 0). A season is a dynasty of one."""
    if file.holds_a_dynasty:
        return file.dynasty(partial(replay_faults, only=only))
    return of_one_season(finished(open_record(file), file.path, "a place in the record book"))
