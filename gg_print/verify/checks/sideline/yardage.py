"""Checks gains, sacks, interceptions, returns and the position matrix."""

import re
from collections.abc import Callable
from functools import partial

from gg_print.charts.rolls import ROLLS
from gg_print.charts.sideline import GAIN_RATINGS, RETURN_RATINGS, Interceptions
from gg_print.expansions.sideline import yardage
from gg_print.expansions.sideline.positions import stand_ins
from gg_print.verify.cells import Judge
from gg_print.verify.oracle import Oracle, changed
from gg_print.verify.page import PrintedPage
from gg_print.verify.statements import Statement, statements
from gg_print.verify.tables import tables_under
from gg_print.verify.values import Values, chart_check, numbered_rows, table_check
from gg_print.verify.words import figure

THROWS, MATRIX = "Sacks and interceptions", "Position matrix"
_DICE: dict[str, Callable[[int, int], int]] = {
    "one die": lambda green, white: green,
    "minus one die": lambda green, white: -green,
    "sum of two dice": lambda green, white: green + white,
    "product of two dice": lambda green, white: green * white,
}


def _gains(oracle: Oracle) -> Values:
    chart = oracle.charts.sideline
    for roll in ROLLS:
        for rating in GAIN_RATINGS:
            yield roll, f"Rating {rating}", yardage.gain_yards(chart, rating, roll)
        yield roll, "QB high", yardage.qb_gain_yards(chart, True, roll)
        yield roll, "QB low", yardage.qb_gain_yards(chart, False, roll)


def s_rating(oracle: Oracle) -> str:
    """Ask a chart in which each cell is its own rating."""
    gains = dict.fromkeys(ROLLS, tuple(GAIN_RATINGS))
    staged = changed(oracle.charts.sideline, gains=gains)
    return str(yardage.gain_yards(staged, None, ROLLS[0]))


def _returns(oracle: Oracle) -> Values:
    for roll in ROLLS:
        for rating in RETURN_RATINGS:
            yards = yardage.return_yards(oracle.charts.sideline, rating, roll)
            yield roll, f"Rating {rating}", yards if yards == "TD" else figure(yards)


def throw_judge(yards: Callable[[int], int], least: int = -999) -> Judge:
    """Works the printed formula for every roll."""

    def judge(printed: str) -> str | None:
        match = re.fullmatch(rf"({'|'.join(_DICE)})(?: ([+−]) (\d+))?", printed)
        added = int(match[3] or 0) * (-1 if match[2] == "−" else 1) if match else 0
        for roll in ROLLS:
            if not match or max(_DICE[match[1]](*divmod(roll, 10)) + added, least) != yards(roll):
                return f"{figure(yards(roll))} yards on {roll}"
        return None

    return judge


def sack_judge(oracle: Oracle) -> Judge:
    return throw_judge(partial(yardage.sack_yards, oracle.charts.sideline), least=0)


def _throws(oracle: Oracle) -> Values:
    yield "Sack", "Where", "behind the line"
    yield "Sack", "Yards", sack_judge(oracle)
    for kind in Interceptions.model_fields:
        row = kind.replace("_", " ").capitalize()
        flights = {r: yardage.interception_yards(oracle.charts.sideline, kind, r) for r in ROLLS}
        behind = flights[ROLLS[-1]] < flights[ROLLS[0]] < 0
        yards = {roll: -flight if behind else flight for roll, flight in flights.items()}
        yield row, "Where", "behind the line" if behind else "past the line"
        yield row, "Yards", throw_judge(yards.__getitem__)


def _matrix(oracle: Oracle) -> Values:
    chart = oracle.charts.sideline
    for y, row in enumerate(chart.positions, 1):
        for x, man in enumerate(row, 1):
            yield f"row {y}", x, man
            yield man, "Stand-ins", ", ".join(sorted(stand_ins(chart, man)))


def _read_matrix(page: PrintedPage) -> Values:
    for _, _, table in tables_under([page], MATRIX):
        men = {
            (y, x): row[x - 1]
            for y, row in enumerate(table.rows, 1)
            for x in range(1, len(row.cells) + 1)
        }
        for (y, x), man in men.items():
            near = {men.get(at) for at in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1))}
            for also in re.findall(rf"For {re.escape(man)}, so may (.*?)\.(?= [A-Z])", page.prose):
                near.update(re.split(", | and ", also))
            yield f"row {y}", x, man
            yield man, "Stand-ins", ", ".join(sorted(filter(None, near)))


CHECKS = (
    table_check("Gains", _gains, numbered_rows),
    statements("Long gains", [Statement("S result", r"S reads under rating (\d+)", s_rating)]),
    chart_check(MATRIX, _matrix, _read_matrix),
    table_check(THROWS, _throws),
    table_check("Returns", _returns, numbered_rows),
)
