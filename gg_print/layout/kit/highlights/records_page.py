"""Lays out the Records charts."""

from gg_print.charts.season import RecordColumn
from gg_print.charts.source import Charts
from gg_print.charts.stories import filled
from gg_print.layout.drawing.flow import Block, spaced
from gg_print.layout.drawing.geometry import XS, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.kit.highlights.page_format import PageFormat
from gg_print.text.spans import span
from gg_print.text.words import signed

HOW = (
    "After a starred row, find the rank at which the team was drawn, then roll and add the two "
    "dice. If the row’s player has missed time, read the row under “If out” instead. A position "
    "has missed time if the team ever drew its impact injury; the QB also if it ever changed "
    "quarterbacks."
)


def records_pages(charts: Charts, form: PageFormat) -> list[Page]:
    galley = form.galley
    by_rank, otherwise = charts.records.columns.spans(), charts.records.otherwise
    roomy = XS * (1.2 if form.folded else 2.6)
    grow = roomy if len(by_rank) <= 2 else 0
    roll, story, points, *others = _columns(form)

    def chart(ranks: str, note: str, columns: list[Column], rows: list[Row]) -> Block:
        table = galley.table(columns, rows, grow, label=form.label)
        return galley.titled(f"Records: {ranks}", note, table, form.heading, form.aside)

    blocks = [galley.text(HOW)]
    for ranks, column in by_rank:
        title = f"{'rank' if len(ranks) == 1 else 'ranks'} {span(ranks)}"
        blocks.append(chart(title, _mvp_note(column), _columns(form), _rows(column)))
    columns = [roll._replace(title=""), story, points, *(c._replace(title="") for c in others)]
    row = Row(["No roll", filled(otherwise.story), signed(otherwise.points), "", ""])
    blocks.append(chart("any other rank", "", columns, [row]))
    blocks = spaced(blocks, S if form.folded else M)
    return galley.pages("Records", "Add the two dice", blocks, form.banner)


def _mvp_note(column: RecordColumn) -> str:
    if not column.mvp:
        return ""
    again = "After a player’s record, roll once more, green then white"
    return f"{again}: on {span(column.mvp)} he is the MVP."


def _columns(form: PageFormat) -> list[Column]:
    unit = form.row.size if form.folded else form.edition.type.narrow_prose.size
    story, figure = form.row.but(size=unit), form.figure.but(size=unit)
    return [
        Column("Sum", unit * 4, "center", figure.but(color="accent")),
        Column("Story", None, "left", story),
        Column("Points", unit * 4.5, "center", figure),
        Column("Player", unit * 4.5, "center", figure),
        Column("If out", unit * 4.5, "center", figure),
    ]


def _rows(column: RecordColumn) -> list[Row]:
    rows = []
    for total, row in column.rows.items():
        if_out = f"use {row.fallback}" if row.fallback else ""
        rows.append(
            Row([str(total), filled(row.story), signed(row.points), row.player or "", if_out])
        )
    return rows
