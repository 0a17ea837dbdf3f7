"""Lays out the Off-season chart, and the worksheet that turns its rolls into a ranking."""

from collections.abc import Sequence
from functools import partial

from gg_print.charts.stories import filled
from gg_print.layout.drawing.document import Part, bind
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, beside, fit_one_page, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, L, M, S, batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row, roll_row
from gg_print.narration.offseason import offseason_steps
from gg_print.setup import Setup
from gg_print.text.words import figure, signed

TITLE, WORKSHEET = "Off-season", "Off-season worksheet"
_HOW = (
    "Copy the closing ladder’s teams, and roll from the last to the first. Move the squares as you "
    "go. Under QB news, write L for leaves or for a change last season, and A for arrives. Fell is "
    "closing rank minus opening rank; strike it out for a team that cannot get an HC mark. Last, "
    "write each team’s new rank and any marks."
)
_BLANKS = ("Dealt", "Roll", "Total", "QB news", "Fell", "New rank", "Marks")
_MOST_IN_ONE = 18  # teams


def build(setup: Setup, edition: Edition) -> Part:
    galley = Galley.across(edition, padding=1.1)
    pages = [*_chart_pages(setup, galley), *_worksheet_pages(setup, galley)]
    return bind(TITLE, pages, setup.charts.fingerprint)


def _chart_pages(setup: Setup, galley: Galley) -> list[Page]:
    def steps(column: Galley) -> Block:
        return column.titled("After the final", "", column.steps(offseason_steps(setup.charts), S))

    widths = [52 * MM, None]
    side, rest = galley.columns(widths, M)
    blocks = [beside([steps(side), _chart(setup, rest)], widths, M)]
    if not fit_one_page(blocks, galley.edition):
        blocks = [steps(galley), _chart(setup, galley)._replace(gap=L)]
    return galley.pages(TITLE, "From one season to the next", blocks)


def _chart(setup: Setup, galley: Galley) -> Block:
    columns = [
        galley.key_column("Roll", 9),
        Column("Story"),
        Column("Points", 12 * MM, "center", galley.type.figure, ruled=True),
        Column("QB", 14 * MM, "center", galley.type.figure, ruled=True),
    ]
    rows = [
        roll_row(roll, filled(row.story), signed(row.points), row.qb or "")
        for roll, row in setup.charts.offseason.items()
    ]
    return galley.table(columns, rows, XS * 3)


def _worksheet_pages(setup: Setup, galley: Galley) -> list[Page]:
    """Set a long ladder in two halves, side by side."""
    ranks = setup.charts.ranks
    lines = _lines(setup, ranks, galley)
    if len(ranks) > _MOST_IN_ONE:
        halves = batches(ranks, -(-len(ranks) // 2))
        lines = galley.beside(2, *(partial(_lines, setup, half) for half in halves), gutter=S)
    blocks = [stacked(galley.text(_HOW), lines._replace(gap=M))]
    while fit_one_page(more := [*blocks, lines._replace(gap=L)], galley.edition):
        blocks = more
    return galley.pages(WORKSHEET, "A table for each year" if blocks[1:] else "", blocks)


def _lines(setup: Setup, ranks: Sequence[int], galley: Galley) -> Block:
    points, figure_style = setup.charts.setup.opening_points, galley.type.figure
    columns = [
        galley.key_column("Rank", 8.5),
        Column("Team", galley.width * 0.18, "center", ruled=True),
        *(Column(title, None, "center", figure_style, ruled=True) for title in _BLANKS),
    ]
    rows = [
        Row(
            [str(rank), "", figure(points[rank]), *[""] * len(_BLANKS[1:])],
            opens_group=points[rank] != points.get(rank - 1),
        )
        for rank in ranks
    ]
    return galley.table(columns, rows, 5.5 * MM, least_row=7 * MM)
