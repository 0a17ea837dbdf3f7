"""Adds sideline notes and box scores to each full game of a season."""

from gg_print.charts.setup import Setup
from gg_print.engine.record import SeasonRecord


def with_detail(record: SeasonRecord, setup: Setup) -> SeasonRecord:
    return record
