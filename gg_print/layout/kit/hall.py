"""Lays out the Hall of Champions: blank for the kit, and filled in for the record book."""

from collections.abc import Sequence

from gg_print.layout.drawing.document import Part, bind
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, Head, page_depth
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS
from gg_print.layout.drawing.headings import banner
from gg_print.layout.drawing.page import Align, Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.narration.record_book import HALL_TITLES
from gg_print.setup import Setup

TITLE = "Hall of Champions"
_COLUMNS: list[tuple[float | None, Align]] = [
    (15 * MM, "center"),
    (None, "left"),
    (None, "left"),
    (24 * MM, "center"),
    (54 * MM, "left"),
]
_LINE = 8.6 * MM  # for handwriting


def build(setup: Setup, edition: Edition) -> Part:
    return bind(TITLE, hall_pages([], edition), setup.charts.fingerprint)


def hall_pages(lines: Sequence[Sequence[str]], edition: Edition, head: Head = banner) -> list[Page]:
    """Fill the last page with blank lines, for the seasons to come."""
    galley = Galley.across(edition)
    room, blank = page_depth(edition, head) - _table(galley, []).height, [""] * len(HALL_TITLES)
    least, one_blank = _LINE, _table(galley, [blank]).height
    pages: list[list[Sequence[str]]] = [[]]
    left = room
    for line in lines:
        height = max(_table(galley, [blank, line]).height - one_blank, least)  # a name may wrap
        if height > left:
            pages.append([])
            left = room
        pages[-1].append(line)
        left -= height
    pages[-1] += [blank] * int(left / least)
    blocks = [_table(galley, page) for page in pages]
    return galley.pages(TITLE, "A line for every season that you play", blocks, head)


def _table(galley: Galley, lines: Sequence[Sequence[str]]) -> Block:
    columns = [
        Column(title, *look, galley.type.entry, ruled=number > 0)
        for number, (title, look) in enumerate(zip(HALL_TITLES, _COLUMNS, strict=True))
    ]
    return galley.table(columns, [Row(line) for line in lines], XS * 3, XS, None, 7 * MM)
