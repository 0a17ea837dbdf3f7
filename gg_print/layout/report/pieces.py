"""Holds what the report's parts share: a section, its banner, and the table of headlines."""

from collections.abc import Sequence
from typing import NamedTuple

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, backed, flow, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, L, M, S
from gg_print.layout.drawing.headings import BANNER, banner
from gg_print.layout.drawing.page import Bookmark, Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.drawing.typography import largest, text_width

PADDING = 1.9


class Section(NamedTuple):
    """Holds blocks that start on a page of their own."""

    title: str
    subtitle: str
    blocks: list[Block]
    bookmarks: list[Bookmark]

    def run_in(self, galley: Galley) -> list[Block]:
        """Return it under a heading, to follow other blocks on their page."""
        first, *rest = self.blocks
        title = backed(galley.heading(self.title, gap=L), lambda page, _: page.bookmark(self.title))
        return [stacked(title, first._replace(gap=S)), *rest]

    def pages(self, edition: Edition) -> list[Page]:
        pages = flow(self.blocks, edition, self.title, self.subtitle, _banner)
        pages[0].bookmarks[:0] = self.bookmarks
        return pages


def headline_columns(galley: Galley) -> list[Column]:
    return [
        Column("", 32 * MM, style=galley.type.heading.at(10.5)),
        Column("", style=galley.type.prose),
    ]


def headline_table(lines: Sequence[tuple[str, str]], galley: Galley) -> Block:
    return galley.table(headline_columns(galley), [Row(line) for line in lines], S, XS)


def title_room(galley: Galley, subtitle: str) -> float:
    """Return the width that a section's banner leaves for its title."""
    return galley.width - 3 * M - text_width(subtitle, galley.type.subtitle) - 1


def _banner(page: Page, title: str, subtitle: str) -> Box:
    """Its title may hold two teams' names, and is kept to one line."""
    room, height, style = banner(page, ""), BANNER, page.type.title
    band = page.body._replace(height=height).inset(M, (height - style.size) / 2 - 0.5)
    left, right = band.cut_left(title_room(Galley.across(page.edition), subtitle), M / 2)
    page.cell(left, title, largest(title, style, left))
    page.cell(right, subtitle, page.type.subtitle, "right")
    return room
