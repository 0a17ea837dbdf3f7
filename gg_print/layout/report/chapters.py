"""Sets the report's chapters on pages: each from the top of one, unless it is too short."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, draw_column, height_of, paginate, stacked
from gg_print.layout.drawing.geometry import HEAVY, MM, Box, L, M
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import CAP_HEIGHT, first_to_fit

_HEAD = 9.5 * MM
_FULL = 0.85  # of a page
_RUNNING_ON = 1.05  # counts as so many pages: saving one is not reason enough
_MOST_IN_A_RUN = 4
_NAME = "the season report"

Pages = list[list[Block]]


class Chapter(NamedTuple):
    title: str  # empty if its first block is a head of its own
    subtitle: str
    blocks: Sequence[Block]
    listed: bool = True  # in the contents

    @property
    def headed(self) -> list[Block]:
        """Return the blocks under a head, which comes again on each page that they reach."""
        first, *rest = self.blocks
        if not self.title:
            return [first._replace(gap=2 * L), *rest]
        again = Block(_HEAD, partial(_head, self._replace(listed=False)))
        opening = Block(_HEAD, partial(_head, self), 1.5 * L, keep=True)

        def under_the_head(block: Block) -> Block:
            if block.header:
                return block._replace(header=stacked(again, block.header._replace(gap=M)))
            # The space under a head is the same, whatever the block's own gap.
            return block._replace(header=again._replace(height=_HEAD + max(M - block.gap, 0)))

        return [opening, first._replace(gap=M, give=0), *map(under_the_head, rest)]


def chapter_pages(chapters: Iterable[Chapter], edition: Edition, most: float = inf) -> list[Page]:
    """Let more chapters run on from the one before, if there would be too many pages."""
    depth, headed = Page(edition, _NAME).body.height, [chapter.headed for chapter in chapters]
    pages = _cheapest(headed, depth, _RUNNING_ON)
    if len(pages) > most:
        pages = _cheapest(headed, depth, _RUNNING_ON / 10)
    return [_drawn(column, edition) for column in pages]


def _cheapest(headed: list[list[Block]], depth: float, running_on: float) -> Pages:
    """Choose the chapters that run on, so that the least paper is wasted."""
    best: list[tuple[float, Pages]] = [(0, [])]  # for the first so many chapters
    for end in range(1, len(headed) + 1):
        ways = []
        for start in range(max(end - _MOST_IN_A_RUN, 0), end):
            run = [block for blocks in headed[start:end] for block in blocks]
            cost, earlier = best[start]
            cost += running_on * (end - start - 1)
            pages = paginate(run, depth, _NAME)
            ways.append((cost + sum(_cost(page, depth) for page in pages), earlier + pages))
        best.append(min(ways, key=lambda way: way[0]))
    return best[-1][1]


def room_under_a_head(edition: Edition) -> float:
    return Page(edition, _NAME).body.height - _HEAD - M


def _cost(page: list[Block], depth: float) -> float:
    """Count a page as one, and a half-empty one as two."""
    filled = (height_of(page) + sum(block.stretch for block in page)) / depth
    return 1 + (max(_FULL - filled, 0) / (_FULL - 0.5)) ** 2


def _drawn(column: list[Block], edition: Edition) -> Page:
    page = Page(edition, _NAME)
    draw_column(page, page.body, column)
    return page


def page_head(page: Page, title: str, subtitle: str) -> Box:
    """Head a page that is laid out whole, and return the room beneath."""
    top, rest = page.body.cut_top(_HEAD, M)
    _head(Chapter(title, subtitle, (), listed=False), page, top)
    return rest


def _head(chapter: Chapter, page: Page, box: Box) -> None:
    if chapter.listed:
        page.bookmark(chapter.title)
    style = page.type.display.at(25, "ink")
    baseline = box.y + style.size * CAP_HEIGHT + 1.5
    width = page.text(box.x, baseline, chapter.title, style)
    beside = Box(box.x + width + L, box.y, box.width - width - L, _HEAD - HEAVY)
    subtitle = first_to_fit([chapter.subtitle], page.type.aside, beside)
    page.cell(beside, subtitle, page.type.aside, "right")
    weight = 0.5 if page.edition.low_ink else 2 * HEAVY
    page.rect(Box(box.x, box.y + _HEAD - weight, box.width, weight), "accent")
