"""Checks the compact edition as it is played: from a round's grid to the row in the story index."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from gg_print.verify.cells import OUT_OF_ORDER, Check, Facts, PrintedCell
from gg_print.verify.checks import highlights
from gg_print.verify.checks.highlight_notes import (
    IDENTIFIERS,
    injury_note,
    read_injury_note,
)
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.probes.season import HIGHLIGHT, rounds_of
from gg_print.verify.tables import PrintedRow, grids_under, tables
from gg_print.verify.values import Values, across, cells_in, down, facts_in
from gg_print.verify.words import SPAN, numbers_in, yes

GRIDS, INDEX = f"Grids for rounds? {SPAN}", f"Stories {SPAN}"
_NOTE = "Injury note"
_STAR = " (star)"
_grids = partial(grids_under, heading=r"Round (\d+)")


def _index_rows(page: PrintedPage) -> list[PrintedRow]:
    return [row for table in tables(page) if "No." in table.titles for row in table.rows]


def _read_rounds(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    """Give each roll the cells of the row that its number leads to."""
    index = {row[0]: row for page in titled_pages(pages, INDEX) for row in _index_rows(page)}
    drawn = set()
    for page, round, grid in _grids(titled_pages(pages, GRIDS)):
        for roll, cell in grid.items():
            drawn.add(number := cell.removesuffix(_STAR))
            if row := index.get(number):
                cells = highlights.read_row(row) | {"star": yes(cell != number)}
                yield from cells_in(page, round[0], across(roll, cells))
    for page in titled_pages(pages, INDEX):
        yield from cells_in(page, "Story index", _strays(page, drawn))


def _strays(page: PrintedPage, drawn: set[str]) -> Values:
    """Find the rows that no grid leads to, or that stand where nobody would look for them."""
    promised = [
        n for title in page.banners if re.fullmatch(INDEX, title) for n in numbers_in(title)
    ]
    above = page.title
    for place, row in enumerate(_index_rows(page)):
        if row[0] not in drawn:
            yield f"No. {row[0]}", "Story", row["Story"]
        elif place >= len(promised) or row[0] != str(promised[place]):
            yield f"No. {row[0]}", OUT_OF_ORDER, above
            return
        above = row[0]


def _rounds_on(page: PrintedPage) -> list[int]:
    return [int(match[1]) for _, match, _ in _grids([page])]


def _read_identifiers(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    """Read, for each round, the Identifier on its own page that names it."""
    for page in titled_pages(pages, GRIDS):
        rounds = _rounds_on(page)
        for _, match, grid in grids_under([page], f"Identifier, rounds? ({SPAN})"):
            for round in (round for round in rounds if round in numbers_in(match[1])):
                yield from cells_in(page, f"Round {round} Identifier", down("Rank", grid))


def _injury_note(oracle: Oracle) -> Facts:
    return facts_in(_NOTE, injury_note(oracle) if rounds_of(oracle, HIGHLIGHT) else ())


def _read_injury_notes(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    """Each page of the index has one. Cells that are alike count once."""
    cells = (c for p in titled_pages(pages, INDEX) for c in cells_in(p, _NOTE, read_injury_note(p)))
    yield from {(cell.place, cell.printed): cell for cell in cells}.values()


CHECKS = (
    highlights.CHECK._replace(read=_read_rounds),
    IDENTIFIERS._replace(read=_read_identifiers),
    Check(_NOTE, _injury_note, _read_injury_notes),
)
