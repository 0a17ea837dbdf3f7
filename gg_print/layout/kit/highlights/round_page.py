"""Lays out one highlight round, at full size or at the folded booklet's half size."""

from dataclasses import replace
from functools import partial

from gg_print.charts.source import Charts
from gg_print.layout.drawing.flow import Block, beside, draw_column, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.roll_grid import roll_grid
from gg_print.layout.drawing.table import Column, Row, Text, roll_row
from gg_print.layout.drawing.typography import text_width
from gg_print.layout.kit.highlights.events import (
    EventLine,
    EventTable,
    effect_notes,
    injury_note,
)
from gg_print.layout.kit.highlights.page_format import FOLDED_BANNER, PageFormat
from gg_print.narration.charts import ROUND_KINDS
from gg_print.narration.highlight_notes import notes_for
from gg_print.setup import Setup

_GUTTER = XS * 3
_NARROWEST_NOTES, _WIDEST_NOTES = 40, 58  # in mm


def round_page(setup: Setup, round: int, form: PageFormat, number: int) -> Page:
    page = Page(form.edition, f"the page for round {round}")
    height, gap = (FOLDED_BANNER, S) if form.folded else (17 * MM, M)
    band, room = page.body.cut_top(height, gap)
    block = _on_one_page(setup, round, form)
    if block.height > room.height:  # house rules can put every kind of note on one page
        block = _on_one_page(setup, round, replace(form, crowded=True))
    _banner(page, band, round, what_comes_next(setup.charts, round), form, number % 2 == 1)
    draw_column(page, room, [block])
    return page


def _on_one_page(setup: Setup, round: int, form: PageFormat) -> Block:
    """Set the notes beside the chart, or in brief above it in the folded booklet."""
    charts, galley = setup.charts, form.galley
    table = columns_and_rows(charts, round, form)
    if not form.folded:
        widths = [_notes_width(*table, galley), None]
        side, rest = galley.columns(widths, _GUTTER)
        notes = stacked(*_notes(setup, round, form, side))
        return beside([notes, _chart(*table, form, rest)], widths, _GUTTER)
    widths = [38 * MM, None]
    side, rest = galley.columns(widths, M)
    brief = rest.text(" ".join(note.brief for note in notes_for(setup, round)), form.note, XS)
    notes = stacked(injury_note(charts, form, rest), brief)
    depth = 35 * MM if notes.height <= 35 * MM else max(42 * MM, notes.height)
    top = beside([_identifier(charts, round, form, side), notes], widths, M)
    chart = _chart(*table, form, galley)
    return stacked(top._replace(height=depth, stretch=0), chart._replace(gap=XS))


def _notes_width(columns: list[Column], rows: list[Row], galley: Galley) -> float:
    """Give the notes what the longest story leaves, which also brings the points closer to it."""
    stories = [cell for row in rows for cell in row.cells if isinstance(cell, Text)]
    longest = max(text_width(story.text, story.style) for story in stories) + 2 * XS + 0.1
    spare = galley.width - _GUTTER - longest - sum(column.width or 0 for column in columns)
    spare -= spare % S  # pages of one width share their measurements
    return min(max(spare, _NARROWEST_NOTES * MM), _WIDEST_NOTES * MM)


def _banner(page: Page, band: Box, round: int, note: str, form: PageFormat, right: bool) -> None:
    page.band(band, XS)
    inside = band.inset(band.height / 4, 0)
    title = page.type.title.but(size=band.height * 0.72)
    page.cell(inside, f"Round {round}", title, "right" if right else "left")
    rest = inside.width - 0.3 * inside.width
    sides = inside.columns([rest, None] if right else [None, rest])
    style = page.type.heading.at(8 if form.folded else 11.5, "on_accent")
    page.cell(sides[not right], note, style, "left" if right else "right")


def what_comes_next(charts: Charts, round: int, most: int = 3) -> str:
    calendar = charts.calendar
    ahead = []
    for number in range(round + 1, calendar.rounds + 1):
        if calendar.kind(number) == "highlight":
            break
        ahead.append(f"round {number}, {ROUND_KINDS[calendar.kind(number)]}")
    else:
        ahead.append("the playoffs")
    if len(ahead) > most:
        ahead[most - 1 :] = ["see the tracker"]
    return f"Next: {'; then '.join(ahead)}" if ahead else "Highlight round"


def _notes(setup: Setup, round: int, form: PageFormat, galley: Galley) -> list[Block]:
    charts = setup.charts
    effects = effect_notes(notes_for(setup, round), form, galley)
    return [_identifier(charts, round, form, galley), injury_note(charts, form, galley), *effects]


def _identifier(charts: Charts, round: int, form: PageFormat, galley: Galley) -> Block:
    how = "Green down, white across."
    how = how if form.folded else f"First, roll for a rank. {how}"
    least = 24 if form.folded else 36 * MM
    stretch = max(galley.width - least, 0)  # it is square, where there is room
    grid = Block(
        least, partial(roll_grid, cells=charts.identifier[round], style=form.figure), 0, stretch
    )
    return galley.titled("Identifier", how, grid, form.heading, form.aside)


def _chart(columns: list[Column], rows: list[Row], form: PageFormat, galley: Galley) -> Block:
    return galley.table(columns, rows, XS * 3, label=form.label)


def columns_and_rows(
    charts: Charts, round: int, form: PageFormat, top_column: bool = True
) -> tuple[list[Column], list[Row]]:
    chart = charts.highlights[round]
    lines = {n: EventLine(charts.events[row.event], row.record_check) for n, row in chart.items()}
    table = EventTable(lines.values(), form.row, form.figure, top_column)
    rows = [roll_row(roll, *table.cells(line)) for roll, line in lines.items()]
    return table.columns("Roll", charts, form.edition.measures.effect_trim), rows
