"""Sets the small tables of figures and of notes that stand on more than one page."""

from collections.abc import Sequence
from functools import partial

from gg_print.charts.source import Charts
from gg_print.charts.stories import filled
from gg_print.layout.drawing.flow import Block, space, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import XS, Box
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.drawing.typography import NARROW_BOLD, Style, text_width
from gg_print.narration.highlight_notes import Brief
from gg_print.text.spans import span
from gg_print.text.words import signed


def injury_table(charts: Charts, galley: Galley, style: Style, padding: float) -> Block:
    figure = style.but(face=NARROW_BOLD)
    columns = [
        Column("", style.size * 3.1, "center", figure),
        Column("", None, "left", style),
        Column("", style.size * 1.8, "center", figure),
    ]
    rows = [
        Row([span(rolls), filled(o.story), signed(o.points)]) for rolls, o in charts.injury.spans()
    ]
    return galley.table(columns, rows, padding=padding)


def led_notes(briefs: Sequence[Brief], galley: Galley) -> Block:
    """Hang each note from a word in bold."""
    label = galley.type.label.at(10.5)
    margin = max((text_width(lead, label) for lead, _ in briefs), default=0) + XS * 1.5

    def draw(lead: str, rest: str, page: Page, box: Box) -> float:
        page.lines(box, [lead], label)
        return page.paragraph(box.cut_left(margin)[1], rest, galley.type.narrow_prose)

    lines = [galley.measured(partial(draw, *brief), XS * 1.3) for brief in briefs]
    return stacked(*lines) if lines else space(0)
