"""Checks the penalty chart, by enforcing each penalty on a few plays."""

from gg_print.charts.rolls import ROLLS
from gg_print.charts.sideline import Penalty, Sideline
from gg_print.expansions.sideline.penalties import FlaggedPlay, enforce, rolled_penalty
from gg_print.verify.oracle import Oracle, changed
from gg_print.verify.probes.expansions import loaded
from gg_print.verify.tables import PrintedTable
from gg_print.verify.values import Values, down, table_check
from gg_print.verify.words import rolls_in

COLUMNS = {
    "Run offense": "run_offense",
    "Run defense": "run_defense",
    "Pass offense": "pass_offense",
    "Pass defense": "pass_defense",
    "Punt return": "punt_fg_return",
    "Punt kicking": "punt_fg_kick",
    "Kickoff return": "kickoff_return",
    "Kickoff kicking": "kickoff_kick",
}
# A defense's foul on 2nd and very long, which no yardage alone turns into a first down.
_PLAY = FlaggedPlay("run_defense", spot=2, down=2, to_go=97, gain=12)


def _penalties(oracle: Oracle) -> Values:
    chart = oracle.charts.sideline
    for title, column in COLUMNS.items():
        yield from down(title, {roll: rolled_penalty(chart, column, roll).name for roll in ROLLS})
    for penalty in chart.penalties.values():
        after = enforce(chart, changed(penalty, basis="LOS"), _PLAY, loaded())
        yield penalty.name, "Yards", penalty.yards if after.half_the_distance else after.yards
        yield penalty.name, "From", _basis(chart, penalty)
        yield penalty.name, "Also", {1: "first down", 2: "", 3: "loss of down"}[after.down]


def _basis(chart: Sideline, penalty: Penalty) -> str:
    plain, dice = changed(penalty, also=None), loaded(66)
    after = enforce(chart, plain, _PLAY, dice)
    if dice.used:
        return "SOF" if after.marked_from > _PLAY.spot else "SCK"
    if after.marked_from == _PLAY.spot:
        timeout = enforce(chart, plain, _PLAY._replace(timeout=True), dice)
        return "LOS$" if timeout.outcome == "cancelled" else "LOS"
    if after.marked_from != _PLAY.end:
        return f"{after.marked_from - _PLAY.spot} yards past the line"
    if after.down == 1:
        turnover = enforce(chart, plain, _PLAY._replace(returned=3), dice)
        return "EOP$" if turnover.snapper_has_ball else "EOPX"
    return "EOR" if penalty.basis == "EOR" else "EOP"  # two names for one place


def _by_penalty(table: PrintedTable) -> Values:
    for row in table.rows:
        for title in COLUMNS:
            for line in row.lines(title):
                for roll in [*map(str, rolls_in(line.text))] or [line.text]:
                    yield roll, title, row[0]
        for title in ("Yards", "From", "Also"):
            yield row[0], title, row[title]


CHECKS = (table_check("Penalty chart", _penalties, _by_penalty),)
