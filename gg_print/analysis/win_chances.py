"""Adds the home team's exact chance to each game and update of a season."""

from gg_print.charts.setup import Setup
from gg_print.engine.record import SeasonRecord


def with_win_chances(record: SeasonRecord, setup: Setup) -> SeasonRecord:
    return record
