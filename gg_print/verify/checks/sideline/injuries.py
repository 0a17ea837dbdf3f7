"""Checks who is hurt, and for how long."""

from gg_print.charts.rolls import ROLLS
from gg_print.charts.sideline import INJURY_RATINGS
from gg_print.expansions.sideline.injuries import absence, at_risk
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage
from gg_print.verify.probes.expansions import FACES, loaded
from gg_print.verify.tables import grids_under
from gg_print.verify.values import Values, chart_check, down, table_check


def _who(oracle: Oracle) -> Values:
    return [(roll, "Player", at_risk(oracle.charts.sideline, roll) or "–") for roll in ROLLS]


def _read_who(page: PrintedPage) -> Values:
    for _, _, grid in grids_under([page], r"Injury 1: who\?"):
        yield from down("Player", grid)


def _lengths(oracle: Oracle) -> Values:
    for die in FACES:
        for rating in INJURY_RATINGS:
            away = absence(oracle.charts.sideline, rating, loaded(die))
            again = f"→{away.rolls[1].rating}" if len(away.rolls) > 1 else ""
            length = f"{away.length[0]}+" if away.further_games else away.length[0]
            yield die, f"Rating {rating}", again or length


CHECKS = (
    chart_check("Injury: who", _who, _read_who),
    table_check("Injury: how long", _lengths, heading=r"Injury 3: how long\?"),
)
