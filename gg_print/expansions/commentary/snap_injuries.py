"""Checks for an injury after a deciding snap."""

from typing import Any

from gg_print.charts.fields import QUARTERS
from gg_print.charts.players import LINEMEN
from gg_print.charts.source import Charts
from gg_print.expansions.box_scores.lineup import Lineup
from gg_print.expansions.commentary.snap_notes import Moment
from gg_print.expansions.dice import SideDice
from gg_print.expansions.sideline.injuries import BALL_CARRIER, KEY_MAN, absence, at_risk, is_hurt
from gg_print.expansions.sideline.positions import LINEBACKERS
from gg_print.expansions.sideline.wording import LENGTHS
from gg_print.record.stat_lines import Hurt, SnapNote


def check_for_injury(charts: Charts, moment: Moment, note: SnapNote, dice: SideDice) -> Hurt | None:
    """Roll for an injury. A man who goes out has no part in the game until he is back."""
    if not note.call:
        return None
    chart, rating = charts.sideline, charts.auto_player.injury_rating
    roll, play = dice.roll(), note.play if note.player else "incomplete"
    place = at_risk(chart, roll, play)
    if place is None or not is_hurt(rating, dice.die()):
        return None
    away = absence(chart, rating, dice)
    length: Any = LENGTHS[away.length]
    if length == "half" and moment.quarter > QUARTERS:
        length = "game"  # overtime has no halves
    offense, defense = moment.offense, moment.defense
    if chart.injured[roll] == KEY_MAN:  # another man from snap to snap
        return Hurt((offense if play == "run" else defense).team, place, length, away.further_games)
    if any(place in names for names in (LINEBACKERS, *chart.positions)):
        return _sidelined(defense, Hurt(defense.team, place, length, away.further_games))
    if chart.injured[roll] == BALL_CARRIER:
        name = note.player or note.passer
    else:
        name = offense.man_at(place)
    hurt = Hurt(offense.team, name or place, length, away.further_games)
    if name and offense.players[name].position not in LINEMEN:
        return _ball_carrier_out(offense, hurt)
    return _sidelined(offense, hurt)


def _sidelined(lineup: Lineup, hurt: Hurt) -> Hurt | None:
    if hurt.player in lineup.sidelined:
        return None  # he is not on the field to be hurt
    if hurt.out_for != "series":
        lineup.sidelined[hurt.player] = hurt.out_for
    return hurt


def _ball_carrier_out(lineup: Lineup, hurt: Hurt) -> Hurt | None:
    """Leave out an injury that nobody can cover, or that the season's diary knows nothing of."""
    if hurt.player in lineup.out:
        return None
    if hurt.out_for != "series":
        if hurt.further_games or not lineup.has_cover_for(hurt.player):
            return None
        lineup.out[hurt.player] = hurt.out_for
    return hurt
