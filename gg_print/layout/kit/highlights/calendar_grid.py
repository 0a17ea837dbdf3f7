"""Draws the season at a glance: a numbered box for each round, marked by its kind."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from gg_print.charts.season import Calendar
from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import HAIR, MM, XS, Box
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import DISPLAY, NARROW_BOLD, Style

_LABELS = {"winners_losers": "W & L", "spotlight": "Spotlight"}
FEWEST_ACROSS, MOST_ACROSS = 5, 10  # in the standard edition
STRIPS = 5  # unless the calendar is very long or very short


def calendar_grid(
    galley: Galley, calendar: Calendar, page_numbers: Mapping[int, int], points: float
) -> Block:
    """Set a grid that stretches to fill its page. A highlight round shows and links its page."""
    style, gap = galley.type.note.at(points), XS * (points - 6) / 3
    depth = style.size * galley.measures.calendar_ems
    across = max(ceil(calendar.rounds / STRIPS), FEWEST_ACROSS)
    across = min(across, int(MOST_ACROSS / galley.measures.scale))

    def draw(first: int, page: Page, strip: Box) -> None:
        numbers = range(first, calendar.rounds + 1)
        for number, cell in zip(numbers, strip.columns(across, gap), strict=False):
            _round(page, cell, calendar.kind(number), number, page_numbers, style)

    firsts = range(1, calendar.rounds + 1, across)
    strips = [Block(depth, partial(draw, first), gap, 20 * MM) for first in firsts]
    return stacked(*strips)._replace(pieces=lambda: strips)


def _round(
    page: Page, cell: Box, kind: str, number: int, page_numbers: Mapping[int, int], style: Style
) -> None:
    color = "on_accent" if kind == "spotlight" else "ink"
    if kind == "spotlight":
        page.band(cell, XS)
    else:
        if kind == "winners_losers":
            page.panel(cell, XS)
        page.rect(cell, stroke="rule", weight=HAIR, radius=XS)
    top, bottom = cell.inset(0, cell.height * 0.08).rows([None, style.size * 1.3])
    figure = style.but(DISPLAY, min(style.size * 1.9, top.height), color)
    page.cell(top, str(number), figure, "center")
    if kind == "highlight":
        page.cell(bottom, f"p. {page_numbers[number]}", style.but(color="muted"), "center")
        page.link(cell, f"Round {number}")
    else:
        page.cell(bottom, _LABELS[kind], style.but(NARROW_BOLD, color=color), "center")
