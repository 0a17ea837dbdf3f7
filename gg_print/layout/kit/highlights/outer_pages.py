"""Lays out the pages around the highlight charts: the cover, the guide, and the round finder."""

from collections.abc import Mapping

from gg_print.charts.source import Charts
from gg_print.layout.drawing import marks
from gg_print.layout.drawing.edition import theme
from gg_print.layout.drawing.flow import page_depth, spaced
from gg_print.layout.drawing.geometry import HEAVY, MM, L, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.highlights.calendar_grid import calendar_grid
from gg_print.layout.kit.highlights.chalkboard import chalkboard
from gg_print.layout.kit.highlights.page_format import PageFormat, marked, ruled_lines
from gg_print.layout.kit.title_block import title_block
from gg_print.narration.charts import POSITIONS, TIES
from gg_print.narration.highlight_notes import hc_note, qb_note, top_note
from gg_print.setup import Setup
from gg_print.text.words import counted

_FLIP = "Print at 100%, on both sides, flipping on the {edge} edge."
_FOLD = "Keep the {sheets} in order, fold the stack in half, and staple twice on the fold."


def cover(form: PageFormat, duplex: str | None, pages: int) -> Page:
    page = Page(form.edition, "the highlight booklet’s cover")
    galley, how = form.galley, _how_to_print(form, duplex, pages)
    steps = galley.titled("How to print this booklet", "", galley.steps(how))
    credit = galley.text(theme().credit, page.type.footnote)
    foot = max((18 + 9 * len(how)) * MM, steps.height + credit.height + M)
    title, field, rest = page.body.rows([page.body.height * 0.47, None, foot], L)
    if form.edition.landscape:
        top, rest = page.body.rows([None, foot], L)
        title, field = top.columns([top.width * 0.6, None], L)
    title_block(page, title, "Highlights")
    chalkboard(page, field.inset(HEAVY / 2))
    steps.draw(page, rest)
    credit.draw(page, rest.below(rest.bottom - max((5 * MM + credit.height) / 2, credit.height)))
    return page


def _how_to_print(form: PageFormat, duplex: str | None, pages: int) -> list[str]:
    if duplex is None:
        terms = form.edition.terms
        steps = _FLIP.format(edge="long"), terms["highlights_binding"], terms["highlights_trial"]
        return [step for step in steps if step]
    sheets = pages // 4
    fold = _FOLD.format(sheets=counted(sheets, "sheet"))
    if duplex == "none":
        return [
            f"Print the fronts at 100%: pages 1–{sheets} of this file.",
            "Put the stack back, first sheet first, turned over like the page of a book, and "
            f"print the backs: pages {sheets + 1}–{2 * sheets}. Try one sheet before the rest.",
            fold,
        ]
    return [_FLIP.format(edge=duplex.removesuffix("-edge")), fold]


def guide(setup: Setup, form: PageFormat) -> list[Page]:
    charts, galley = setup.charts, form.galley
    terms = form.edition.terms
    style = galley.type.narrow_prose.at(10.5 if form.folded else galley.measures.guide_size)
    title_style = galley.type.heading.at(12 if form.folded else 15)
    rolls = [
        f"Roll on {terms['the_pages']} Identifier grid. The team at that rank is featured.",
        "Roll on the chart, read the story, and apply the row’s effects in the order below. "
        "Move the team on the ladder after each change of points.",
    ]
    top, qb, hc = top_note(charts), qb_note(charts), hc_note(setup, ["fired", "on_notice"])
    effects: list[tuple[str, str, marks.DrawMark | None]] = [
        ("Points", f"{TIES} Another team named in the story does not move.", None),
        (top.title, top.text, None),
        (terms["injury_marks"], "An impact injury. Note the position on the tracker, and roll "
         f"again on {terms['the_pages']} injury table.", marks.cross),
        (qb.title, qb.text, None),
        (hc.title, hc.text, None),
        ("A star", "Go to the Records charts, at the back of this booklet.", marks.star),
        ("Positions", "; ".join(f"{code}, {name}" for code, name in POSITIONS.items()) + ".", None),
    ]  # fmt: skip
    blocks = [galley.steps(rolls, style=style)]
    for title, text, mark in effects:
        effect = galley.titled(title, "", galley.text(text, style), title_style)
        blocks.append(marked(effect, mark, title_style, galley.edition.scaled(6)))
    gap = S * 1.3 if form.folded else L * 1.15
    return galley.pages("Playing a highlight round", "", spaced(blocks, gap * 1.5), form.banner)


def finder(charts: Charts, form: PageFormat, page_numbers: Mapping[int, int]) -> list[Page]:
    galley = form.galley
    text = galley.text(
        "Winners & Losers rounds (W & L) and Spotlight games are in the part called Charts."
    )
    room = page_depth(form.edition, form.banner)
    grid = calendar_grid(galley, charts.calendar, page_numbers, 7.5 if form.folded else 10)
    depth = grid.height + min(max((room - text.height - M) / 2 - grid.height, 0), grid.stretch)
    lines = galley.titled("Stories worth remembering", "", ruled_lines(24 * MM, room))
    blocks = [text, grid._replace(height=depth, gap=M, stretch=0), lines._replace(gap=L)]
    return galley.pages("Find a round", "", blocks, form.banner)


def notes_page(form: PageFormat) -> Page:
    """Rule a page for notes, which brings the booklet to whole sheets."""
    page = Page(form.edition, "a page for notes")
    ruled_lines(0, 0).draw(page, form.banner(page, "Notes"))
    return page
