"""Chooses the pages on which the rulebook's chapters begin, in one column or two."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gg_print.layout.drawing.flow import Block, fill, height_of, level, place
from gg_print.layout.drawing.geometry import MM, Box, L, M
from gg_print.layout.drawing.typography import does_not_fit

GUTTER = 7 * MM
# A chapter that is split should have this much depth on both pages.
LEAST_DEPTH = 30 * MM
# Turning the page within a chapter is as bad as a hole this deep.
TURN = 30 * MM
# So much room at the very end is no hole, as it is ruled for notes.
NOTES = 70 * MM


@dataclass
class Chapter:
    title: str
    blocks: list[Block] = field(default_factory=list)
    ends_page: bool = False
    columns: int = 2


class PagePlan(NamedTuple):
    """Says where everything on one page goes."""

    room: Box  # still free
    titles: tuple[tuple[str, Box], ...] = ()
    blocks: tuple[tuple[Block, Box], ...] = ()
    flaws: float = 0  # of what is placed so far


Layout = tuple[PagePlan, ...]


def plan_pages(chapters: Sequence[Chapter], body: Box, band: float) -> Layout:
    """Each chapter may run on or start a page. Take the choices that leave the fewest holes."""
    layouts: list[Layout] = [()]
    for chapter in chapters:
        fresh = _laid(chapter, PagePlan(body), body, band)
        if fresh is None:
            raise does_not_fit(f'A table under "{chapter.title}"', "a page of the rulebook")
        options = [min(((*layout, *fresh) for layout in layouts), key=_badness)]
        for layout in filter(None, layouts):
            if run_on := _laid(chapter, layout[-1], body, band):
                options.append((*layout[:-1], *run_on))
        layouts = options
    return min(layouts, key=_badness)


def _badness(layout: Layout) -> float:
    holes = [plan.room.height - NOTES * (plan is layout[-1]) for plan in layout]
    return sum(map(_hole, holes)) + sum(plan.flaws for plan in layout)


def _hole(height: float) -> float:
    """One large hole looks worse than several small ones."""
    return max(height, 0) ** 2


def _stub(depth: float) -> float:
    """A few lines of a chapter, apart from the rest of it, look worse than a hole."""
    return _hole((LEAST_DEPTH - depth) * 6)


def _laid(chapter: Chapter, plan: PagePlan, body: Box, band_height: float) -> Layout | None:
    """Lay the chapter out from this plan on. Return None if it cannot begin there."""
    band, room = plan.room.cut_top(band_height, M)
    first, rest = _pour(chapter.blocks, plan._replace(room=room), chapter.columns)
    if len(rest) == len(chapter.blocks) or (rest and room.height < LEAST_DEPTH):
        return None
    opening = first.blocks[-1][1].bottom - room.y if rest else LEAST_DEPTH
    titles = (*first.titles, (chapter.title, band))
    plans = [first._replace(titles=titles, flaws=first.flaws + _stub(opening))]
    while rest:
        plan, rest = _pour(rest, PagePlan(body, flaws=_hole(TURN)), chapter.columns)
        if not plan.blocks:
            return None
        plans.append(plan._replace(flaws=plan.flaws + _stub(plan.room.y - L - body.y)))
    if chapter.ends_page:
        plans[-1] = plans[-1]._replace(room=body.below(body.bottom))
    return tuple(plans)


def _pour(blocks: list[Block], plan: PagePlan, count: int) -> tuple[PagePlan, list[Block]]:
    """Place what fits, in level columns if that is all of it. Return what is left too."""
    room = plan.room
    columns, rest = fill(blocks, room.height, count)
    if not rest:
        columns = level(blocks, room.height, count)
    columns += [[] for _ in range(count - len(columns))]
    depth = room.height if rest else max(map(height_of, columns))
    boxes = room._replace(height=depth).columns(count, GUTTER)
    placed = [one for pair in zip(columns, boxes, strict=True) for one in place(*pair)]
    # A hole beside text looks worse than one at the foot of a page.
    weight = 3 if count > 1 else 1
    flaws = plan.flaws + weight * sum(_hole(depth - height_of(column)) for column in columns)
    left = room.below(room.y + depth + L)
    return PagePlan(left, plan.titles, (*plan.blocks, *placed), flaws), rest
