"""Sets the three injury steps, from left to right."""

from functools import partial

from gg_print.charts.sideline import INJURY_RATINGS, Sideline
from gg_print.expansions.sideline.injuries import NOBODY
from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import PANEL_GAP, UNDER_HEADING, Galley
from gg_print.layout.drawing.geometry import MM
from gg_print.layout.drawing.roll_grid import roll_grid
from gg_print.layout.drawing.table import Column, Row


def panel(chart: Sideline, galley: Galley) -> Block:
    return galley.beside(2, partial(_who, chart), partial(_whether_and_how_long, chart))


def _who(chart: Sideline, galley: Galley) -> Block:
    note = (
        "Roll: green down, white across. BC is the ball carrier or receiver, or the QB on an "
        "incomplete pass. KEY is the key blocker on a run, and otherwise the key defender. "
        "A dash is nobody."
    )
    cells = {roll: "–" if who.casefold() == NOBODY else who for roll, who in chart.injured.items()}
    grid = Block(42 * MM, partial(roll_grid, cells=cells), stretch=14 * MM)
    return galley.titled("Injury 1: who?", note, grid)


def _whether_and_how_long(chart: Sideline, galley: Galley) -> Block:
    note = (
        "Roll one die and read under his rating: S the series, H the half, G the game, G+ the game "
        "and one die of further games. On an arrow, roll again under that rating."
    )
    columns = [galley.key_column("Die", 8)]
    columns += [
        Column(f"Rating {n}", None, "center", galley.type.figure, n == 1) for n in INJURY_RATINGS
    ]
    rows = [
        Row([str(die), *(f"→{cell}" if isinstance(cell, int) else cell for cell in cells)])
        for die, cells in chart.injury_lengths.items()
    ]
    whether = "Roll one die. He is hurt if it is no higher than his injury rating."
    length = galley.chart("Injury 3: how long?", note, columns, rows, 1.5 * MM)
    return stacked(
        galley.heading("Injury 2: is he hurt?", whether),
        length._replace(gap=UNDER_HEADING + PANEL_GAP),
    )
