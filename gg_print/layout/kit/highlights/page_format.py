"""Gives the highlight booklet's sizes: on a whole sheet, or on the folded booklet's half."""

from dataclasses import dataclass
from functools import cached_property

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, backed
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, Box
from gg_print.layout.drawing.headings import BANNER, banner
from gg_print.layout.drawing.marks import DrawMark
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import NARROW_BOLD, Style

FOLDED_BANNER = 9.5 * MM


@dataclass(frozen=True)
class PageFormat:
    edition: Edition
    crowded: bool = False  # the page has more notes than usual

    @property
    def folded(self) -> bool:
        return self.edition.folded

    @cached_property
    def galley(self) -> Galley:
        return Galley.across(self.edition, 0.85 if self.folded else 1.1)

    @cached_property
    def row(self) -> Style:
        return self.note if self.folded else self.edition.type.row

    @cached_property
    def figure(self) -> Style:
        # These pages are nearly all type, so low ink has to save on that.
        return self.row if self.edition.low_ink else self.row.but(face=NARROW_BOLD)

    @cached_property
    def note(self) -> Style:
        return self.edition.type.note.at(7.5 if self.folded else 9)

    @cached_property
    def aside(self) -> Style:
        """Return the style of the rules beside a chart, which are footnotes when it is folded."""
        return self.note if self.folded or self.crowded else self.edition.type.narrow_prose

    @cached_property
    def label(self) -> Style:
        return self.edition.type.label.but(size=self.note.size)

    @cached_property
    def heading(self) -> Style:
        return self.edition.type.heading.at(8.5 if self.folded else 12)

    def banner(self, page: Page, title: str, subtitle: str = "") -> Box:
        return banner(page, title, subtitle, FOLDED_BANNER if self.folded else BANNER)


def marked(block: Block, mark: DrawMark | None, heading: Style, inset: float) -> Block:
    """Draw any mark at the right-hand end of the block's heading."""
    if not mark:
        return block
    size, down = heading.size * 0.7, heading.size / 2
    return backed(block, lambda page, box: mark(page, (box.right - inset, box.y + down), size))


def ruled_lines(height: float, stretch: float) -> Block:
    def draw(page: Page, box: Box) -> None:
        for strip in box.rows(int(box.height / page.scaled(8 * MM))):
            page.rule(strip, strip.bottom - 1)

    return Block(height, draw, stretch=stretch)
