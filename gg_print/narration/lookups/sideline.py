"""Shows the working of gains, sacks, turnovers, injuries and the position matrix."""

from gg_print.charts.rolls import green
from gg_print.charts.sideline import Throw
from gg_print.expansions.sideline import injuries, yardage
from gg_print.expansions.sideline.positions import position_named, stand_ins
from gg_print.expansions.sideline.wording import (
    LENGTHS,
    flight_text,
    past_the_line,
    throw_text,
    time_out,
)
from gg_print.narration.lookups import ChartFacts, Lookup
from gg_print.text.words import counted, listed


def gain(lookup: Lookup, rating: int | None) -> ChartFacts:
    sideline = lookup.sideline
    yards = yardage.gain_yards(sideline, rating, roll := lookup.dice.roll())
    column = f"rating {rating}" if rating else f"rating {sideline.s_rating}, which serves an S"
    lookup.say(f"{roll} on the Gains chart, under {column}.")
    return {"result": counted(yards, "yard"), "yards": yards}


def qb_gain(lookup: Lookup, qb: str) -> ChartFacts:
    yards = yardage.qb_gain_yards(lookup.sideline, qb == "high", roll := lookup.dice.roll())
    lookup.say(f"{roll} on the Gains chart, under QB {qb}.")
    return {"result": counted(yards, "yard"), "yards": yards}


def _roll_for(lookup: Lookup, throw: Throw, what: str, yards: str) -> int:
    roll = yardage.roll_for(throw, lookup.dice)
    shown = green(roll) if throw.dice.endswith("one_die") else f"{green(roll)} and {roll % 10}"
    lookup.say(f"{what}: {yards}, with {shown}.")
    return roll


def sack(lookup: Lookup) -> ChartFacts:
    sideline = lookup.sideline
    roll = _roll_for(lookup, sideline.sack, "Sack", throw_text(sideline.sack))
    yards = yardage.sack_yards(sideline, roll)
    return {"result": f"sacked {past_the_line(-yards)}", "yards": yards}


def interception(lookup: Lookup, length: str, rating: int | None) -> ChartFacts:
    sideline, kind = lookup.sideline, f"{length}_pass"
    where, formula = flight_text(throw := getattr(sideline.interceptions, kind))
    roll = _roll_for(lookup, throw, f"{length.title()} pass, yards {where}", formula)
    yards = yardage.interception_yards(sideline, kind, roll)
    result = f"intercepted {past_the_line(yards)}"
    if rating is None:
        return {"result": result, "yards": yards, "return": None}
    returned = run_back(lookup, rating)
    return {"result": f"{result}; {returned.pop('result')}", "yards": yards, "return": returned}


def run_back(lookup: Lookup, rating: int) -> ChartFacts:
    yards = yardage.return_yards(lookup.sideline, rating, roll := lookup.dice.roll())
    lookup.say(f"{roll} on the Returns chart, under rating {rating}.")
    if yards == "TD":
        return {"result": "returned for a touchdown", "yards": None, "touchdown": True}
    return {"result": f"returned {counted(yards, 'yard')}", "yards": yards, "touchdown": False}


def injury(lookup: Lookup, rating: int | None, play: str | None) -> ChartFacts:
    sideline, dice = lookup.sideline, lookup.dice
    who = injuries.at_risk(sideline, roll := dice.roll(), play)
    lookup.say(f"Who: on {roll}, {who or 'nobody'}{_GLOSSES.get(who, '')}.")
    facts: ChartFacts = {"player": who, "hurt": False, "out_for": None, "further_games": 0}
    if who is None:
        return {"result": "nobody is hurt", **facts}
    if rating is None:
        lookup.say(f"Look up his injury rating, and go on with --dice {roll} --rating N.")
        return {"result": f"{who} is at risk", **facts, "hurt": None}
    hurt = injuries.is_hurt(rating, die := dice.die())
    lookup.say(
        f"Whether: {die} is {'no higher' if hurt else 'higher'} than his rating of {rating}."
    )
    if not hurt:
        return {"result": f"{who} is not hurt", **facts}
    away = injuries.absence(sideline, rating, dice)
    for column, die, cell in away.rolls:
        found = f"roll again under {cell}" if isinstance(cell, int) else cell
        lookup.say(f"How long: {die} under rating {column} says {found}.")
    if away.further_games:
        lookup.say(f"Further games: {away.further_games}.")
    length = LENGTHS[away.length]
    facts |= {"hurt": True, "out_for": length, "further_games": away.further_games}
    return {"result": f"{who} is out for {time_out(length, away.further_games)}", **facts}


_GLOSSES: dict[str | None, str] = {
    "BC": " (the ball carrier or receiver, or the QB on an incomplete pass)",
    "KEY": " (the key blocker on a run, and otherwise the key defender)",
}


def stand_in(lookup: Lookup, position: str) -> ChartFacts:
    sideline = lookup.sideline
    others = stand_ins(sideline, man := position_named(sideline, position))
    lookup.say(f"On a pass rush or interception check on {man}, if exceptional (#).")
    return {"result": listed(others, "or"), "position": man, "stand_ins": others}
