"""Sets the charts for gains, the pass rush, interceptions and returns."""

from functools import partial

from gg_print.charts.sideline import GAIN_RATINGS, RETURN_RATINGS, Sideline
from gg_print.expansions.sideline.positions import LINEBACKERS
from gg_print.expansions.sideline.wording import flight_text, throw_text, words
from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, S
from gg_print.layout.drawing.table import Column, Row, Text, roll_row
from gg_print.text.spans import span
from gg_print.text.words import figure, listed, sentence_case


def gains(chart: Sideline, galley: Galley) -> Block:
    note = (
        "For a breakaway, roll and read the yards under the runner’s long-gain rating. "
        f"A result marked S reads under rating {chart.s_rating}. "
        "A quarterback’s S reads QB high if he beats the defender, and QB low if he does not."
    )
    yards = galley.type.narrow_prose
    columns = [
        Column("Roll", 14 * MM, "center", galley.type.key.at(10.5)),
        *(Column(f"Rating {n}", None, "center", yards, n % 3 == 2) for n in GAIN_RATINGS),
        Column("QB high", 18 * MM, "center", yards, True),
        Column("QB low", 18 * MM, "center", yards),
    ]
    rows = [roll_row(n, *map(str, row + chart.qb_gains[n])) for n, row in chart.gains.items()]
    return galley.chart("Gains", note, columns, rows, 2.5 * MM)


def turnovers(chart: Sideline, galley: Galley) -> list[Block]:
    return [
        galley.beside(2, partial(_positions, chart), partial(_throws, chart)),
        _returns(chart, galley),
    ]


def _positions(chart: Sideline, galley: Galley) -> Block:
    note = (
        "On a pass rush or interception check, an exceptional player (#) may stand in for the man "
        "in front of, behind or beside him."
    )
    columns = [
        Column("", None, "center", galley.type.figure, n > 0)
        for n in range(len(chart.positions[0]))
    ]
    extras = [
        f"For {man}, so may {listed(others)}." for man, others in chart.stand_ins.items() if others
    ]
    extras.append(f"The injury grid calls the linebackers {listed(LINEBACKERS)}.")
    grid = galley.table(columns, [*map(Row, chart.positions)], 2 * MM)
    body = stacked(grid, galley.text(" ".join(extras), galley.type.note, S))
    return galley.titled("Position matrix", note, body)


def _throws(chart: Sideline, galley: Galley) -> Block:
    rows = [Row(["Sack", "behind the line", throw_text(chart.sack)])]
    rows += [
        Row([sentence_case(words(kind)), *flight_text(throw)], opens_group=not n)
        for n, (kind, throw) in enumerate(chart.interceptions)
    ]
    columns = [galley.key_column("Play", 22, "left"), Column("Where", 24 * MM), Column("Yards")]
    note = "Where the quarterback goes down, or the pass is picked off."
    return galley.chart("Sacks and interceptions", note, columns, rows, 1.2 * MM)


def _returns(chart: Sideline, galley: Galley) -> Block:
    columns = [galley.key_column("Roll", 16)]
    columns += [Column(f"Rating {n}", None, "center", ruled=n % 5 == 0) for n in RETURN_RATINGS]
    bold = galley.type.figure
    rows = [
        Row(
            [span(rolls), *(Text(c, bold) if c == "TD" else figure(c) for c in cells)],
            opens_group=rolls[0] % 10 == 1,
        )
        for rolls, cells in chart.returns.spans()
    ]
    note = "After an interception or a fumble, roll and read under the defender’s return rating."
    return galley.chart("Returns", note, columns, rows, 1.2 * MM)
