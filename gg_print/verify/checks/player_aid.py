"""Checks the tables on the player aid."""

import re
from itertools import product

from gg_print.verify.checks.highlight_notes import (
    injury_note,
    read_injury_note,
)
from gg_print.verify.checks.pairings import shifts
from gg_print.verify.checks.rulebook_tables import opening_by_rank
from gg_print.verify.page import PrintedPage
from gg_print.verify.tables import tables
from gg_print.verify.values import Values, chart_check
from gg_print.verify.words import SPAN, numbers_in

AID = "Player aid"


def _read_opening(page: PrintedPage) -> Values:
    """Read the table whose titles are ranks, over one row of points."""
    for table in tables(page):
        titles = table.titles
        if any(titles) and all(re.fullmatch(SPAN, title) for title in titles if title):
            for row, (column, title) in product(table.rows, enumerate(titles)):
                for name in [f"rank {rank}" for rank in numbers_in(title)] or ["no rank"]:
                    yield name, "Points", row[column]


CHECKS = (
    chart_check("Player aid opening points", opening_by_rank, _read_opening, AID),
    chart_check("Player aid injury note", injury_note, read_injury_note, AID),
    shifts("Player aid shifts", AID),
)
