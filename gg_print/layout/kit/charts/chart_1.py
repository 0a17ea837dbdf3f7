"""Lays out how a Spotlight game goes, and Chart 1."""

from collections.abc import Sequence

from gg_print.charts.rolls import ROLLS
from gg_print.layout.drawing import marks
from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, M, S, even_batches
from gg_print.layout.drawing.headings import small_banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row, roll_row
from gg_print.layout.drawing.typography import text_width
from gg_print.layout.kit.charts.plays import exception_cell, story_cell
from gg_print.layout.kit.figure_tables import led_notes
from gg_print.narration.charts import RESULTS
from gg_print.narration.spotlight_notes import chart_1_footnotes, chart_1_notes
from gg_print.setup import Setup
from gg_print.text.spans import span

_TITLE, _BOOKMARK = "Spotlight Chart 1", "Spotlight game: Chart 1"
_SUBTITLE = "Every update but the last of regulation"


def chart_1_pages(setup: Setup, galley: Galley, first: int = 2) -> list[Page]:
    """`first` is the number of its first page."""
    notes = led_notes(chart_1_notes(setup, galley.edition.terms), galley)
    lines = [galley.text(text, galley.type.note, XS) for text in chart_1_footnotes(setup)]
    footnotes = [stacked(*lines)._replace(gap=S)] if lines else []
    if galley.measures.whole_charts:
        chart = stacked(notes, _chart(setup, galley, ROLLS)._replace(gap=S * 1.5))
        return galley.pages(_TITLE, _SUBTITLE, [chart, *footnotes], small_banner, _BOOKMARK)
    # The rolls take two pages that face each other. All else goes before them, or after.
    spread = []
    for rolls in even_batches(ROLLS, len(ROLLS) // 2):
        chart, title = _chart(setup, galley, rolls), f"Rolls {span(tuple(rolls))}"
        spread += galley.pages(_TITLE, title, [chart], small_banner, f"Chart 1: {title}")
    blocks = [notes, *_exception_stories(setup, galley), *footnotes]
    rest = galley.pages(_TITLE, _SUBTITLE, blocks, small_banner, _BOOKMARK)
    return [*rest[: first % 2], *spread, *rest[first % 2 :]]


def _chart(setup: Setup, galley: Galley, rolls: Sequence[int]) -> Block:
    type, apart = galley.type, galley.measures.whole_charts
    chart = setup.charts.chart_1
    results = max(text_width(RESULTS[chart[roll].result], type.small_figure) for roll in rolls)
    columns = [
        Column("Roll", galley.mm(8), "center", type.label),
        Column("", galley.mm(3.5), "center"),
        Column(
            "Result",
            19.5 * MM if apart else max(results + M, 22 * MM),
            "left",
            type.small_figure,
        ),
        Column("Story", 60 * MM if apart else None, "left", type.note),
    ]
    room = galley.width - sum(column.width or 0 for column in columns) - 2 * XS
    if apart:
        title = "Exception: if it holds, this happens instead"
        columns.append(Column(title, style=type.note, ruled=True))
    rows = []
    for roll in rolls:
        row = chart[roll]
        story = story_cell(row, type.note)
        exception = exception_cell(row.exception, setup.league, type.note, room if apart else 0)
        mark = (marks.diamond,) if row.gray else ()
        rule = exception[:1]
        if rule and not story[-1].text and text_width(rule[0].text, rule[0].style) > room:
            rule = [rule[0]._replace(runs_on=True)]  # which saves a line
        cells = [story, exception] if apart else [story + rule]
        fill = "gray" if row.gray and galley.measures.shaded else None
        rows.append(roll_row(roll, mark, RESULTS[row.result], *cells, fill=fill))
    return galley.table(columns, rows, S, None if apart else XS * 0.5)


def _exception_stories(setup: Setup, galley: Galley) -> list[Block]:
    chart = setup.charts.chart_1.items()
    rows = [Row([str(roll), row.exception.story]) for roll, row in chart if row.exception]
    columns = [galley.key_column("Roll", 8), Column("Exception’s story")]
    return [galley.table(columns, rows, S)._replace(gap=M)] if rows else []
