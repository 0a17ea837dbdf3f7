"""Lays out the Spotlight spread's left page: how a game goes, and Chart 1."""

from gg_print.layout.drawing import marks
from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, S
from gg_print.layout.drawing.headings import small_banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, roll_row
from gg_print.layout.kit.charts.plays import exception_cell, story_cell
from gg_print.layout.kit.figure_tables import led_notes
from gg_print.narration.charts import RESULTS
from gg_print.narration.spotlight_notes import chart_1_footnotes, chart_1_notes
from gg_print.setup import Setup


def chart_1_pages(setup: Setup, galley: Galley) -> list[Page]:
    notes = chart_1_notes(setup, galley.edition.terms)
    chart = stacked(led_notes(notes, galley), _chart(setup, galley)._replace(gap=S * 1.5))
    footnotes = [galley.text(text, galley.type.note, XS) for text in chart_1_footnotes(setup)]
    blocks = [chart, *([stacked(*footnotes)._replace(gap=S)] if footnotes else [])]
    subtitle, bookmark = "Every update but the last of regulation", "Spotlight game: Chart 1"
    return galley.pages("Spotlight Chart 1", subtitle, blocks, small_banner, bookmark)


def _chart(setup: Setup, galley: Galley) -> Block:
    type, apart = galley.type, galley.measures.exception_column
    columns = [
        Column("Roll", galley.mm(8), "center", type.label),
        Column("", galley.mm(3.5), "center"),
        Column("Result", galley.mm(galley.measures.result_mm), "left", type.small_figure),
        Column("Story", 60 * MM if apart else None, "left", type.note),
    ]
    room = 0.0
    if apart:
        room = galley.width - sum(column.width or 0 for column in columns) - 2 * XS
        title = "Exception: if it holds, this happens instead"
        columns.append(Column(title, style=type.note, ruled=True))
    rows = []
    for roll, row in setup.charts.chart_1.items():
        story = story_cell(row, type.note)
        exception = exception_cell(row.exception, setup.league, type.note, room)
        mark = (marks.diamond,) if row.gray else ()
        cells = [story, exception] if apart else [story + exception]
        fill = "gray" if row.gray and galley.measures.shaded else None
        rows.append(roll_row(roll, mark, RESULTS[row.result], *cells, fill=fill))
    return galley.table(columns, rows, S)
