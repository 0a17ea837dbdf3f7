"""Joins the parts as kit.pdf: the cover, a contents page for the whole file, and then the rest."""

from collections.abc import Mapping, Sequence

from gg_print.layout.drawing.document import Part, bind
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, backed, flow, space, stacked
from gg_print.layout.drawing.galley import UNDER_HEADING, Galley
from gg_print.layout.drawing.geometry import XS, Box, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row, Table
from gg_print.layout.kit.highlights.calendar_grid import calendar_grid
from gg_print.layout.kit.highlights.outer_pages import notes_page
from gg_print.layout.kit.highlights.page_format import PageFormat
from gg_print.layout.kit.rulebook.parts import part_notes
from gg_print.setup import Setup
from gg_print.text.spans import span

_HOW = (
    "Print the parts that you want by the page numbers below, at 100% (“Actual size”). They are "
    "this file’s numbers, as your print dialog counts them; each part also numbers its own pages "
    "at the foot."
)


def whole_kit(parts: Mapping[str, Part], setup: Setup, edition: Edition) -> list[Part]:
    """Leave the parts' pages as they are, since they are shared with the parts' own files."""
    fingerprint = setup.charts.fingerprint
    names = list(parts)
    contents = _contents(parts, [page for part in parts.values() for page in part.pages], setup)
    # Printed on both sides, the highlights must open on a right-hand page.
    odd = (len(parts["rulebook"].pages) + len(contents)) % 2
    notes = [notes_page(PageFormat(edition))] if odd and "hall" not in parts else []
    if odd and not notes:
        names.insert(1, names.pop(names.index("hall")))
    listed = {name: parts[name] for name in names}
    rulebook, *others = listed.values()
    cover, *rules = rulebook.pages
    rest = [Part(rulebook.title, tuple(rules)), *others]
    after = [page for part in rest for page in part.pages]
    # The contents' own length moves every page that follows.
    while True:
        final = _contents(listed, [cover, *contents, *notes, *after], setup)
        if len(final) <= len(contents):
            break
        contents = final
    return [Part("Cover", (cover,)), bind("Contents", [*final, *notes], fingerprint), *rest]


def _contents(listed: Mapping[str, Part], pages: Sequence[Page], setup: Setup) -> list[Page]:
    galley, calendar = Galley.across(pages[0].edition), setup.charts.calendar
    where = {anchor: number for number, one in enumerate(pages, 1) for anchor in one.anchors}
    rounds = {number: where[f"Round {number}"] for number in calendar.rounds_of("highlight")}
    terms = galley.edition.terms
    tap = f"On a screen, tap {terms['tap_targets']}."
    blocks = [
        galley.text(f"This file is {terms['whole_kit']}. {_HOW}", galley.type.prose),
        _parts_table(galley, listed, pages),
        stacked(
            galley.heading("Go to a round", tap, M),
            calendar_grid(galley, calendar, rounds, 9)._replace(gap=UNDER_HEADING + XS),
        ),
        space(XS),
    ]
    return flow(blocks, galley.edition, "The complete kit", setup.league.name)


def _parts_table(galley: Galley, listed: Mapping[str, Part], pages: Sequence[Page]) -> Block:
    text, notes = galley.type.narrow_prose, part_notes(galley.measures.wording)
    columns = [
        Column("Part", galley.mm(galley.measures.part_name_mm), "left", galley.type.display),
        Column("Pages", galley.mm(18), "center", galley.type.display.at(11, "ink")),
        Column("What it holds", None, "left", text),
        Column("How to print it", None, "left", text, ruled=galley.measures.parts_ruled),
    ]
    rows = []
    for name, part in listed.items():
        numbers = range(pages.index(part.pages[0]) + 1, pages.index(part.pages[-1]) + 2)
        rows.append(Row([part.title, span(numbers), notes[name].holds, notes[name].printing]))
    table = Table(galley.edition, columns, rows, galley.width, S)

    def link(page: Page, box: Box) -> None:
        strips = box.below(box.y + table.title_height).rows(table.row_heights)
        for part, strip in zip(listed.values(), strips, strict=True):
            page.link(strip, part.title)

    return backed(Block(table.height, table.draw, M), link)
