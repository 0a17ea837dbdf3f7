"""Lays out the end of a Spotlight game: Chart 2, the Miracle chart and overtime."""

from functools import partial

from gg_print.charts.spotlight import PlayRow
from gg_print.charts.tables import RollChart
from gg_print.layout.drawing.flow import (
    Block,
    beside,
    fit_one_page,
    in_columns,
    space,
    spaced,
    stacked,
)
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import XS, L, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.drawing.typography import text_width
from gg_print.layout.kit.charts.plays import exception_cell, story_cell
from gg_print.league.teams import League
from gg_print.narration.charts import RESULTS
from gg_print.narration.spotlight_notes import overtime_note, two_point_note
from gg_print.setup import Setup
from gg_print.text.spans import span


def last_update_pages(setup: Setup, galley: Galley) -> list[Page]:
    """Set the charts in two columns, or let each run on by itself if a page cannot hold them so."""
    blocks = _blocks(setup, galley, galley.measures.columns)
    if not all(fit_one_page([block], galley.edition) for block in blocks):
        blocks = _blocks(setup, galley, 1)
    subtitle, bookmark = "Home’s last update of regulation", "Spotlight game: Chart 2, Miracle"
    return galley.pages("Spotlight Chart 2", subtitle, blocks, bookmark=bookmark)


def _blocks(setup: Setup, galley: Galley, across: int) -> list[Block]:
    chart, miracle = setup.charts.chart_2, setup.charts.miracle
    column = galley.columns(across, L)[0]
    part = partial(_labeled_chart, setup.league, column)
    close = part(f"Home tied, or behind by {span(range(1, chart.within + 1))}", chart.close)
    far = part(f"Home behind by {chart.within + 1} or more", chart.far)
    ahead = part("Home ahead", chart.ahead)
    miracles = [
        part(f"Visitor behind by {miracle.within} or less", miracle.close),
        part(f"Visitor behind by {miracle.within + 1} or more", miracle.far),
    ]
    if across == 1:
        first, second = [close, far, ahead], miracles
    else:
        first = [beside([close, stacked(far, ahead)], 2, L)]
        second = [beside(miracles, 2, L)]
    how = galley.text("Find the chart for the score as it stands, and roll with any shift.")
    when = "Only when Chart 2 calls for it. The visitor has one last roll."
    two_point = two_point_note(setup.charts.spotlight)
    side_by_side = galley.measures.columns
    half = galley.columns(side_by_side, L)[0]
    notes = [
        half.titled(two_point.title, "", half.text(two_point.text)),
        half.titled("Overtime", "", half.text(overtime_note(setup))),
    ]
    endings = in_columns(spaced(notes, L, L), side_by_side, L)
    body = stacked(space(0), second[0]._replace(gap=XS))
    titled = galley.titled("Miracle", when, body, galley.type.display.at(14))
    titled, endings = spaced([titled, endings], M, M)
    return [stacked(how, first[0]), *first[1:], titled, *second[1:], endings]


def _labeled_chart(league: League, galley: Galley, label: str, chart: RollChart[PlayRow]) -> Block:
    type = galley.type
    style, figure = type.row.at(10.5), type.figure.at(10.5)
    results = max(text_width(word, figure) for word in RESULTS.values()) + S + 2 * XS
    columns = [
        Column("", galley.mm(13), "center", type.key.at(10.5)),
        Column("", results, "left", figure),
        Column("", None, "left", style),
    ]
    rows = []
    for rolls, row in chart.spans():
        story = story_cell(row, style) + exception_cell(row.exception, league, style)
        rows.append(Row([span(rolls), RESULTS[row.result], story]))
    table = galley.table(columns, rows, XS * 2.5, XS * 0.6)
    if not galley.measures.whole_charts:  # it may run on, under its title again
        return galley.titled(label, "", table)._replace(gap=M)
    title = galley.text(label, type.heading, M)
    return stacked(title, table._replace(gap=XS))
