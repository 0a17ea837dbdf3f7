"""Checks the Off-season chart and its worksheet."""

from gg_print.charts.rolls import ROLLS
from gg_print.charts.stories import filled
from gg_print.charts.tables import RollChart
from gg_print.engine.dice import Dice
from gg_print.engine.offseason import play_offseason
from gg_print.engine.season import replay
from gg_print.record.dynasty import OffseasonRecord
from gg_print.verify.oracle import Oracle, asked_once, changed
from gg_print.verify.page import PrintedPage
from gg_print.verify.tables import tables
from gg_print.verify.values import Values, across, chart_check, roll_tables
from gg_print.verify.words import figure, signed

TITLE, _WORKSHEET = "Off-season", "Off-season worksheet"


@asked_once
def after_each_roll(oracle: Oracle) -> dict[int, OffseasonRecord]:
    """Play an off-season in which every team throws that roll."""
    season = replay(oracle.setup, Dice((), 0))
    rows = {str(n): changed(r, story=filled(r.story)) for n, r in oracle.charts.offseason.items()}
    as_printed = oracle.staged(offseason=RollChart(rows)).charts
    return {
        roll: play_offseason(season, as_printed, Dice([roll] * len(oracle.teams))) for roll in ROLLS
    }


def _rows(oracle: Oracle) -> Values:
    for roll, played in after_each_roll(oracle).items():
        row = played.rolls[0]
        points = signed(row.points - row.dealt)
        yield from across(roll, {"Story": row.story, "Points": points, "QB": row.qb or ""})


def _dealt(oracle: Oracle) -> Values:
    for row in after_each_roll(oracle)[ROLLS[0]].rolls:
        yield f"rank {row.closed}", "Dealt", figure(row.dealt)


def _worksheet(page: PrintedPage) -> Values:
    """A small league's page has the table several times over."""
    rows = (row for table in tables(page) for row in table.rows)
    return dict.fromkeys((f"rank {row[0]}", "Dealt", row["Dealt"]) for row in rows)


CHECKS = (
    chart_check(TITLE, _rows, roll_tables, TITLE),
    chart_check(_WORKSHEET, _dealt, _worksheet, _WORKSHEET),
)
