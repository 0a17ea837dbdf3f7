"""Checks the charts that stand beside a highlight chart, and the round finder."""

from gg_print.verify.cells import Check
from gg_print.verify.checks.highlights import on_each_round
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import Bounds, PrintedPage
from gg_print.verify.probes.highlights import featured_ranks, injuries
from gg_print.verify.probes.season import HIGHLIGHT, SPOTLIGHT, WINNERS_LOSERS, calendar
from gg_print.verify.tables import grids_under, tables_under
from gg_print.verify.values import Values, across, chart_check, down, numbered_rows
from gg_print.verify.words import signed

_FINDER_LABELS = {"W & L": WINNERS_LOSERS, "Spotlight": SPOTLIGHT}


def identifier(oracle: Oracle, round: int) -> Values:
    return down("Rank", featured_ranks(oracle, round))


def _read_identifier(page: PrintedPage) -> Values:
    for _, _, grid in grids_under([page], "Identifier"):
        yield from down("Rank", grid)


IDENTIFIERS = on_each_round(
    "Identifier on each page", "Round {} Identifier", identifier, _read_identifier
)


def injury_note(oracle: Oracle) -> Values:
    for roll, (story, points) in injuries(oracle).items():
        yield from across(roll, {"Story": story, "Points": signed(points)})


def read_injury_note(page: PrintedPage, heading: str = "Impact injury") -> Values:
    for _, _, table in tables_under([page], heading):
        yield from numbered_rows(table, lambda row: {"Story": row[1], "Points": row[2]})


INJURY_NOTES = on_each_round(
    "Injury note on each page",
    "Round {} injury note",
    lambda oracle, _: injury_note(oracle),
    read_injury_note,
)


def _rounds(oracle: Oracle) -> Values:
    return [(f"round {number}", "", round.kind) for number, round in calendar(oracle).items()]


def _read_rounds(page: PrintedPage) -> Values:
    """Read a box for each round: its number, over its kind or the page of its chart."""
    for label, _ in page.find(r"p\. \d+|W & L|Spotlight"):
        above = page.within(Bounds(label.box.x - 2, 0, label.box.x + 2, label.box.top))
        for number in sorted(above, key=lambda text: text.box.y)[-1:]:
            yield f"round {number.text}", "", _FINDER_LABELS.get(label.text, HIGHLIGHT)


def round_finder(page_title: str) -> Check:
    return chart_check("Round finder", _rounds, _read_rounds, page_title)
