"""Lays out the rulebook from its templates and the charts."""

from dataclasses import replace

from gg_print.layout.drawing.document import Part, bind
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import space
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, M
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.rulebook.chapters import GUTTER, Chapter, PagePlan, plan_pages
from gg_print.layout.kit.rulebook.cover import cover
from gg_print.layout.kit.rulebook.inserts import INSERTS
from gg_print.layout.kit.rulebook.manuscript import Typesetter
from gg_print.layout.kit.rulebook.prose import contents_lines
from gg_print.layout.kit.squares.mat import mat_sheets
from gg_print.narration.rulebook.placeholders import Placeholders
from gg_print.setup import Setup

_BAND, _LINE = 10.5 * MM, 8 * MM


def build(setup: Setup, edition: Edition) -> Part:
    front = cover(setup, edition)
    page_numbers: dict[str, int] = {}
    count = edition.measures.columns
    galley = Galley.across(edition).columns(count, GUTTER)[0]
    chapters = [replace(one, columns=count) for one in _chapters(setup, galley, page_numbers)]
    plans = plan_pages(chapters, front.body, edition.scaled(_BAND))
    for number, plan in enumerate(plans, 2):
        page_numbers.update({title: number for title, _ in plan.titles})
    pages = [_page(plan, edition) for plan in plans]
    _room_for_notes(pages[-1], plans[-1].room)
    return bind("Rulebook", [front, *pages], setup.charts.fingerprint)


def _chapters(setup: Setup, galley: Galley, page_numbers: dict[str, int]) -> list[Chapter]:
    """The contents list can be made only once the other chapters are known."""
    stand_in = space(0)
    inserts = {**INSERTS, "contents": lambda *_: [stand_in]}
    placeholders = Placeholders(setup, len(mat_sheets(setup.charts, galley.edition)))
    chapters = Typesetter(setup, galley, inserts, placeholders).chapters()
    lists = [c for c in chapters if c.blocks[0].draw is stand_in.draw]
    page_numbers.update({chapter.title: 0 for chapter in chapters if chapter not in lists})
    styles = galley.type.prose.at(11.5), galley.type.display
    for chapter in lists:
        chapter.blocks[:1] = contents_lines(page_numbers, galley.mm(7), *styles)
    return chapters


def _page(plan: PagePlan, edition: Edition) -> Page:
    page = Page(edition, "a page of the rulebook")
    # In reading order, for whoever copies the text or has it read aloud.
    titles = list(plan.titles)
    for block, box in plan.blocks:
        if titles and box.y > titles[0][1].y:
            title, band = titles.pop(0)
            _band(page, band, title)
            page.bookmark(title)
            page.anchor(title)
        block.draw(page, box)
    return page


def _band(page: Page, band: Box, title: str) -> None:
    page.band(band, XS)
    page.cell(band.inset(M * 0.75, 0), title, page.type.title.at(17))


def _room_for_notes(page: Page, room: Box) -> None:
    band, rest = room.cut_top(page.scaled(_BAND), XS)
    if (lines := int(rest.height / page.scaled(_LINE))) >= 3:
        _band(page, band, "Your own rulings")
        for strip in rest.rows([page.scaled(_LINE)] * lines):
            page.rule(strip, strip.bottom)
