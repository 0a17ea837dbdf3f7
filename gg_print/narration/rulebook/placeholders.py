"""Fills a template's {placeholders} with figures and phrases from the charts."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from gg_print.charts.fields import QUARTERS
from gg_print.charts.rolls import runs
from gg_print.charts.season import Slot
from gg_print.charts.source import Charts
from gg_print.errors import InputError
from gg_print.league.teams import League
from gg_print.names import LEAST_TEAMS, MOST_TEAMS, PLAYOFF_ROUNDS
from gg_print.narration import playoffs
from gg_print.narration.charts import rule_names, seeds_rule, slot_text
from gg_print.setup import Setup, shape_of
from gg_print.text.spans import span
from gg_print.text.words import counted, figure, listed, ordinal, sentence_case, signed, some, times


class Placeholders:
    def __init__(self, setup: Setup, mat_sheets: int = 1, for_docs: bool = False) -> None:
        self._charts = setup.charts
        self._phrases = _phrases(setup) | {"mat": _mat(mat_sheets), "for_docs": for_docs}

    def fill(self, text: str) -> str:
        return re.sub(r"\{([\w.]+)(?::(\w+) ?([^}]*))?\}", self._filled, text)

    def _filled(self, match: re.Match[str]) -> str:
        name, form, noun = match.groups()
        try:
            value: Any = self._phrases.get(name)
            value = reduce(_child, name.split("."), self._charts) if value is None else value
            if form == "if":
                return noun if value else ""
            return counted(value, noun) if form == "count" else _FORMS[form](value)
        except (AttributeError, KeyError):
            message = f"The rulebook’s text has {match[0]}, which is not in the charts."
            raise InputError(f"{message} Check its spelling in templates/rulebook.") from None


def _child(parent: Any, key: str) -> Any:
    return parent[key] if isinstance(parent, Mapping) else getattr(parent, key)


def _quarters(quarters: Sequence[int]) -> str:
    names = listed(map(ordinal, sorted(set(quarters))), "or")
    return f"the {names} quarter" if quarters else "no quarter (by house rule)"


_FORMS: dict[str | None, Callable[[Any], str]] = {
    None: lambda value: figure(value) if isinstance(value, int) else str(value),
    "signed": signed,
    "span": span,
    "quarters": _quarters,
}


def _phrases(setup: Setup) -> dict[str, str | int]:
    """Word whatever takes more than one figure to say."""
    charts, league = setup.charts, setup.league
    return {
        "teams": len(league.teams),
        "least_teams": LEAST_TEAMS,
        "most_teams": MOST_TEAMS,
        "fitted": not shape_of(league).is_standard,
        "named_places": _named_places(league),
        "most_meetings": times(charts.calendar.most_meetings),
        "succession": _succession(charts),
        "no_record": _no_record(charts),
        "mvp": _mvp(charts),
        "book_margins": _margins(charts.spotlight.book.two_point_margins),
        "book_deficits": _deficits(charts),
        "rules_in_force": _in_force(setup),
        "deck": len(charts.box_scores.deck.td) + len(charts.box_scores.deck.fg),
        **_playoff_phrases(setup),
    }


def _playoff_phrases(setup: Setup) -> dict[str, str | int]:
    first, *others = setup.league.conferences
    rounds, usual = setup.playoff_rounds, replace(setup, rules=())
    order = f", playing the {first} games first and then the {others[0]} games" if others else ""
    one_game, wider = len(rounds) == 1, replace(setup, rules=("seven-seeds",)).seeds
    return {
        "two_conferences": bool(others),
        "down_the_ladder": f"Go down the ladder{' once for each conference' if others else ''}.",
        "qualifiers": playoffs.qualifiers(setup),
        "to_the_title": (
            "One game settles the title."
            if one_game
            else "Play those games one by one until a single team is left."
        ),
        "seeding": playoffs.seeding(setup),
        "playoff_order": (
            "These playoffs are a single game."
            if one_game
            else f"The better seed is always at home. Finish each round before the next{order}."
        ),
        "each_game": "it" if one_game else "each",
        "no_favorites": setup.seeds <= setup.charts.spotlight.favored_by_seeds,
        "upset": playoffs.upset(setup),
        "seven_seeds": playoffs.seven_seeds(setup),
        "wild_card_rule": playoffs.wild_card_rule(usual),
        "seeds_rule_title": sentence_case(seeds_rule(wider)),
        "room_for_a_seed": seeds_rule(wider) if wider != usual.seeds else "",
        "safe_round": playoffs.safe_stage(setup, "its"),
        "all_safe": playoffs.safe_round(setup) == rounds[0] != PLAYOFF_ROUNDS[0],
    }


def _named_places(league: League) -> str:
    """Explain the matchups that name a division or a conference, if this league's can."""
    division = slot_text(Slot(2, 0, min(len(league.sizes[0]) - 1, 1)), league)
    conference = slot_text(Slot(1, 0), league)
    if sum(map(len, league.sizes)) == 1:
        return ""
    text = f"“{division}” is the second-highest team of that division"
    if len(league.sizes) == 1 or conference == slot_text(Slot(1, 0, 0), league):
        return f"{text}."
    return f"{text}, and “{conference}” is the highest of that conference."


def _mat(sheets: int) -> str:
    if sheets == 1:
        return "the ladder mat whole. Lay it wherever a sleeve won’t sweep it."
    how = "side by side or one above the other" if sheets <= 4 else "out in rows of three or four"
    return (
        f"the {some(sheets, 'sheet')} of the ladder mat whole. "
        f"Lay the mat’s sheets {how}, wherever a sleeve won’t sweep them."
    )


def _succession(charts: Charts) -> str:
    *earlier, last = charts.quarterbacks.succession
    for_good = f"the {last} takes the job for good, and the team holds no more QB points."
    if not earlier:
        return f"Then {for_good}"
    points = counted(charts.quarterbacks.new_qb_points, "QB point")
    later = "".join(f" If he runs out, the {man} gets the same chance." for man in earlier[1:])
    return f"The {earlier[0]} takes over with {points}.{later} After that, {for_good}"


def _no_record(charts: Charts) -> str:
    ranks = tuple(charts.ranks)
    left_out = runs((rank for rank in ranks if charts.records.columns.get(rank) is None), ranks)
    if not left_out:
        return ""
    points = signed(charts.records.otherwise.points)
    return f"A team drawn at {listed(map(span, left_out), 'or')} makes no roll, and takes {points}."


def _mvp(charts: Charts) -> str:
    return " ".join(
        f"After a player’s record, not a team’s, on the chart for ranks {span(ranks)}, roll once "
        f"more. On {span(column.mvp)} he is the season’s MVP, in place of any before him."
        for ranks, column in charts.records.columns.spans()
        if column.mvp
    )


def _margins(margins: Sequence[int]) -> str:
    behind = listed(sorted({-margin for margin in margins if margin < 0}), "or")
    ahead = listed(sorted({margin for margin in margins if margin > 0}), "or")
    cases = [
        behind and f"behind by {behind}",
        "tied" if 0 in margins else "",
        ahead and f"ahead by {ahead}",
    ]
    return ", or ".join(filter(None, cases)) or "on a listed margin (the house rules list none)"


def _deficits(charts: Charts) -> str:
    """Work the rule out for the last quarter in which either choice is open, if there is one."""
    rules, each = charts.spotlight, charts.spotlight.updates_per_quarter
    if not (quarter := max((*rules.go_for_it.quarters, *rules.onside.quarters), default=0)):
        return ""
    boxes = (QUARTERS - quarter + 1) * each
    deficits = listed(
        f"{rules.book.points_per_update * (boxes - box) + 1} in your {ordinal(box)}"
        + (" box" if box == 1 else "")
        for box in range(1, each + 1)
    )
    return f"In the {ordinal(quarter)} quarter, that means a deficit of at least {deficits}. "


def _in_force(setup: Setup) -> str:
    if not setup.rules:
        return "This kit was printed with none of them in force."
    return f"This kit was printed with {listed(rule_names(setup.rules, setup.seeds))} in force."
