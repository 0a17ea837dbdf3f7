"""Checks the compact edition as it is played: from a round's grid to the row in the story index."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial

from gg_print.verify.cells import OUT_OF_ORDER, Check, Facts, Place, PrintedCell
from gg_print.verify.checks import highlights
from gg_print.verify.checks.highlight_notes import (
    HC_NOTE,
    IDENTIFIERS,
    NOTICE,
    QB_NOTE,
    TOP_NOTE,
    TOP_TITLE,
    injury_note,
    read_injury_note,
)
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.probes.season import HIGHLIGHT, calendar, rounds_of
from gg_print.verify.statements import figures_of, stated
from gg_print.verify.tables import PrintedRow, grids_under, tables
from gg_print.verify.values import Values, across, cells_in, chart_check, down
from gg_print.verify.words import SPAN, numbers_in, yes

GRIDS, INDEX = f"Grids for rounds? {SPAN}", f"Stories {SPAN}"
# Each with the titles of its pages.
SECTIONS = {
    "Player aid": "Player aid.*",
    "Winners & Losers": "Winners & Losers.*",
    "Spotlight charts": "Spotlight (?!matchups).*",
    "Matchups": ".*[Mm]atchups.*",
    "Round grids": GRIDS,
    "Records": "Records.*",
    "Story index": INDEX,
}
_STAR = " (star)"
_NOTES = [*TOP_TITLE, *TOP_NOTE, *QB_NOTE, *HC_NOTE, *NOTICE]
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


def _next_rounds(oracle: Oracle) -> Facts:
    kinds = {number: round.kind for number, round in calendar(oracle).items()}
    after = {round: kinds.get(round + 1, "the playoffs") for round in rounds_of(oracle, HIGHLIGHT)}
    return {
        Place(f"Round {round}", "next round"): "" if kind == HIGHLIGHT else kind
        for round, kind in after.items()
    }


def _read_next_rounds(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    for page in titled_pages(pages, GRIDS):
        titles = [text for text, _ in page.find(r"Round \d+")]
        notes = dict.fromkeys(titles, "")
        for note, match in page.find("Next: (.*)"):
            before = [t for t in titles if t.box.left < note.box.left and t.box.top < note.box.y]
            for title in sorted(before, key=lambda t: (t.box.top, t.box.left))[-1:]:
                notes[title] += match[1]
        for title, kind in notes.items():
            yield PrintedCell(page, Place(title.text, "next round"), kind)


def _notes(oracle: Oracle) -> Values:
    return [*figures_of(oracle, _NOTES), *injury_note(oracle)]


def _read_notes(page: PrintedPage) -> Values:
    return [*stated(page, _NOTES), *read_injury_note(page)]


def checks(pages: Sequence[PrintedPage]) -> tuple[Check, ...]:
    """Return the checks of the edition's own pages. Each page of the index owes all the notes."""
    return *_CHECKS, *(_notes_beside(page.title) for page in titled_pages(pages, INDEX))


@cache
def _notes_beside(title: str) -> Check:
    return chart_check(f"Notes beside {title}", _notes, _read_notes, re.escape(title))


_CHECKS = (
    highlights.CHECK._replace(read=_read_rounds),
    IDENTIFIERS._replace(read=_read_identifiers),
    Check("Next rounds", _next_rounds, _read_next_rounds),
)
