"""Draws a chart as a 6×6 grid, with the green die down the side and the white die across."""

from collections.abc import Mapping

from gg_print.layout.drawing.geometry import HEAVY, RULE, Box
from gg_print.layout.drawing.marks import DrawMark
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import NARROW, Style, text_width


def roll_grid(
    page: Page,
    box: Box,
    cells: Mapping[int, str | int],
    style: Style | None = None,
    marks: Mapping[int, DrawMark] | None = None,
    greens: range = range(1, 7),
) -> None:
    style = style or page.type.figure
    strips = box.rows(len(greens) + 1)
    grid = [strip.columns(7) for strip in strips]
    inner = Box(grid[1][1].x, grid[1][1].y, box.width * 6 / 7, box.bottom - strips[1].y)
    top, side = style.but(color="accent"), style.but(color="on_accent")
    if page.edition.low_ink:  # with no fills, the faces stand outside a heavy frame, in light type
        top = side = style.but(face=NARROW, color="muted")
    else:
        page.band(Box(box.x, inner.y, box.width / 7, inner.height))
        page.panel(Box(inner.x, box.y, inner.width, strips[0].height))
    for face in range(2, 7):
        page.line((grid[0][face].x, inner.y), (grid[0][face].x, inner.bottom))
    for strip in strips[2:]:
        page.rule(inner, strip.y)
    page.rect(inner, stroke="rule", weight=HEAVY if page.edition.low_ink else RULE)
    for face in range(1, 7):
        page.cell(grid[0][face], str(face), top, "center")
    for green, row in zip(greens, grid[1:], strict=True):
        page.cell(row[0], str(green), side, "center")
        for white in range(1, 7):
            roll, cell = 10 * green + white, row[white]
            text = str(cells[roll])
            if marks and roll in marks:
                size = style.size * 0.62
                cell = cell._replace(width=cell.width - size * 1.3)
                x, y = cell.center
                marks[roll](page, (x + text_width(text, style) / 2 + size * 0.7, y), size)
            page.cell(cell, text, style, "center")
