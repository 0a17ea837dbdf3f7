"""Lays out the Winners & Losers page."""

from gg_print.charts.source import Charts
from gg_print.layout.drawing.flow import Block, beside, fit_one_page, in_columns, spaced, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import XS, Box, L, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row, roll_row
from gg_print.narration.charts import TIES, rounds_text
from gg_print.text.spans import span
from gg_print.text.words import counted, ordinal, signed, times


def winners_losers_pages(charts: Charts, galley: Galley) -> list[Page]:
    if galley.measures.columns == 1:
        blocks = spaced([*_notes(charts, galley), _chart(charts, galley)], L, L * 2)
    else:
        blocks = _notes_and_chart(charts, galley)
    rounds = charts.calendar.rounds_of("winners_losers")
    subtitle = rounds_text(rounds) if 0 < len(rounds) < 12 else ""
    return galley.pages("Winners & Losers", subtitle, blocks)


def _notes_and_chart(charts: Charts, galley: Galley) -> list[Block]:
    """Set the notes beside the chart, or above it if one page cannot hold them so."""
    widths = [galley.mm(50), None]
    side, rest = galley.columns(widths, M)
    blocks = [beside([stacked(*_notes(charts, side)), _chart(charts, rest)], widths, M)]
    if fit_one_page(blocks, galley.edition):
        return blocks
    notes = in_columns(_notes(charts, galley.columns(2, L)[0]), 2, L)
    return [stacked(notes, _chart(charts, galley)._replace(gap=L))]


def _notes(charts: Charts, galley: Galley) -> list[Block]:
    play = f"Play {counted(charts.winners_losers.games, 'game')}"
    count = "Count places down the chart for +, and up it for −. Rank 1 is highest."
    notes = [
        galley.titled(play, "", galley.steps(winners_losers_steps(charts), S)),
        galley.titled("Shifts", count, shifts_table(charts, galley)),
        galley.titled("Ties on the ladder", "", galley.text(TIES)),
    ]
    return spaced(notes, L)


def _chart(charts: Charts, galley: Galley) -> Block:
    figure = galley.type.figure
    columns = [
        galley.key_column("Roll", 9),
        Column("Visitor", galley.mm(12), "center", figure, ruled=True),
        Column("Home", galley.mm(12), "center", figure, ruled=True),
        Column("Winner", galley.mm(13), "center", figure, ruled=True),
        Column("Story"),
    ]
    rows = [
        roll_row(roll, str(row.visitor), str(row.home), row.winner.capitalize(), row.story)
        for roll, row in charts.winners_losers.chart.items()
    ]

    def turns(page: Page, box: Box) -> None:
        style, terms = page.type.note.but(color="muted"), page.edition.terms
        page.paragraph(box, terms["before_the_rolls"], style)
        for turn, place in enumerate(box.columns([column.width for column in columns])[1:4], 1):
            page.paragraph(place, ordinal(turn) + terms["after_each_roll"], style, "center")

    return stacked(Block(galley.mm(4), turns), galley.table(columns, rows, XS * 3))


def winners_losers_steps(charts: Charts) -> list[str]:
    rules = charts.winners_losers
    return [
        "Roll for the visitor’s rank, then for the home team’s. If they match, home is the team "
        "a rank lower (for the last team, a rank higher).",
        f"If they have met {times(charts.calendar.most_meetings)} this season, roll both again.",
        "Roll for the winner, and shift the roll as Shifts says. A shift stops at 11 and 66.",
        f"The winner takes {signed(rules.winner_points)}, then the loser "
        f"{signed(rules.loser_points)}. Move both before the next game.",
    ]


def shifts_table(charts: Charts, galley: Galley) -> Block:
    columns = galley.figure_columns(["Ranks apart", "Home higher", "Visitor higher"])
    shifts = charts.winners_losers.shifts.spans()
    rows = [Row([span(gap), signed(places), signed(-places)]) for gap, places in shifts]
    return galley.table(columns, rows, padding=XS * 0.8)
