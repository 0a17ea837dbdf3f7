"""Checks gains, sacks, interceptions, returns and the position matrix."""

import re
from collections.abc import Callable
from functools import partial

from gg_print.charts.rolls import ROLLS
from gg_print.charts.sideline import GAIN_RATINGS, RETURN_RATINGS, Interceptions
from gg_print.expansions.sideline import yardage
from gg_print.verify.cells import Judge
from gg_print.verify.oracle import Oracle
from gg_print.verify.tables import PrintedTable
from gg_print.verify.values import Values, numbered_rows, table_check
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


def _returns(oracle: Oracle) -> Values:
    for roll in ROLLS:
        for rating in RETURN_RATINGS:
            yards = yardage.return_yards(oracle.charts.sideline, rating, roll)
            yield roll, f"Rating {rating}", yards if yards == "TD" else figure(yards)


def _throw_judge(yards: Callable[[int], int], least: int = -999) -> Judge:
    """Works the printed formula for every roll."""

    def judge(printed: str) -> str | None:
        match = re.fullmatch(rf"({'|'.join(_DICE)})(?: ([+−]) (\d+))?", printed)
        added = int(match[3] or 0) * (-1 if match[2] == "−" else 1) if match else 0
        for roll in ROLLS:
            if not match or max(_DICE[match[1]](*divmod(roll, 10)) + added, least) != yards(roll):
                return f"{figure(yards(roll))} yards on {roll}"
        return None

    return judge


def _throws(oracle: Oracle) -> Values:
    yield "Sack", "Where", "behind the line"
    yield "Sack", "Yards", _throw_judge(partial(yardage.sack_yards, oracle.charts.sideline), 0)
    for kind in Interceptions.model_fields:
        row = kind.replace("_", " ").capitalize()
        flights = {r: yardage.interception_yards(oracle.charts.sideline, kind, r) for r in ROLLS}
        behind = flights[ROLLS[-1]] < flights[ROLLS[0]] < 0
        yards = {roll: -flight if behind else flight for roll, flight in flights.items()}
        yield row, "Where", "behind the line" if behind else "past the line"
        yield row, "Yards", _throw_judge(yards.__getitem__)


def _matrix(oracle: Oracle) -> Values:
    for y, row in enumerate(oracle.charts.sideline.positions, 1):
        yield from ((f"row {y}", x, man) for x, man in enumerate(row, 1))


def _by_place(table: PrintedTable) -> Values:
    for y, row in enumerate(table.rows, 1):
        yield from ((f"row {y}", x + 1, row[x]) for x in range(len(row.cells)))


CHECKS = (
    table_check("Gains", _gains, numbered_rows),
    table_check(MATRIX, _matrix, _by_place),
    table_check(THROWS, _throws),
    table_check("Returns", _returns, numbered_rows),
)
