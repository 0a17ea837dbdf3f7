"""Checks for an injury after a deciding snap."""

from typing import Any

from gg_print.charts.fields import QUARTERS
from gg_print.charts.source import Charts
from gg_print.expansions.commentary.snap_notes import Moment
from gg_print.expansions.dice import SideDice
from gg_print.expansions.sideline.injuries import BALL_CARRIER, absence, at_risk, is_hurt
from gg_print.expansions.sideline.positions import LINEBACKERS
from gg_print.expansions.sideline.wording import LENGTHS
from gg_print.record.stat_lines import Hurt, SnapNote


def check_for_injury(charts: Charts, moment: Moment, note: SnapNote, dice: SideDice) -> Hurt | None:
    """Roll for an injury. A ball carrier who goes out gets the ball no more until he is back."""
    if not note.call:
        return None
    chart, rating = charts.sideline, charts.auto_player.injury_rating
    roll = dice.roll()
    who = at_risk(chart, roll, note.play if note.player else "incomplete")
    if who is None or not is_hurt(rating, dice.die()):
        return None
    away = absence(chart, rating, dice)
    length: Any = LENGTHS[away.length]
    if length == "half" and moment.quarter > QUARTERS:
        length = "game"  # overtime has no halves
    if chart.injured[roll] != BALL_CARRIER:
        defends = any(who in names for names in (("key defender",), LINEBACKERS, *chart.positions))
        side = moment.defense if defends else moment.offense
        return Hurt(side.team, who, length, away.further_games)
    name, offense = note.player or note.passer, moment.offense
    if name is None:
        return None
    if away.length != "S":
        # The box scores have no substitute to show for such an absence, so he plays on.
        if away.further_games or not offense.has_cover_for(name):
            return None
        offense.out[name] = length
    return Hurt(offense.team, name, length)
