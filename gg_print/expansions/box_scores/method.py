"""Works out each player's stat line from an offense's ratings and its scoring attempts."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from gg_print.charts.box_scores import BoxScores
from gg_print.charts.players import BACKS, LINEMEN, RECEIVERS
from gg_print.expansions.box_scores.offense import Attempt, Offense, key_rule
from gg_print.expansions.box_scores.tally import (
    Tally,
    add_share,
    opening_tally,
    share_of,
    stat_lines,
)
from gg_print.expansions.box_scores.variety import (
    Playbook,
    flip_for_pass,
    flip_for_rush,
    vary_by_dice,
)
from gg_print.expansions.dice import SideDice
from gg_print.record.stat_lines import BoxScore

Tallies = dict[str, Tally]


class Credit(NamedTuple):
    attempt: Attempt
    key: str | None
    extras: tuple[str, ...]  # TD, INT, sack, fumble


class Working(NamedTuple):
    offense: Offense
    credits: tuple[Credit, ...]
    steps: tuple[Tallies, ...]  # as they stood after each of the four steps
    box: BoxScore


def work_out(
    method: BoxScores, offense: Offense, dice: SideDice, variety: Collection[str] = ()
) -> Working:
    """Take the method's four steps. `variety` may hold "cards" and "dice"."""
    tallies = {name: opening_tally(method, player) for name, player in offense.players.items()}
    steps = [_as_they_stand(tallies)]
    credits = tuple(_credit_attempts(method, offense, tallies))
    steps.append(_as_they_stand(tallies))
    if "cards" in variety:
        _flip_cards(method, credits, tallies, Playbook(method, dice))
    if "dice" in variety:
        for tally in tallies.values():
            vary_by_dice(method, tally, dice)
    steps.append(_as_they_stand(tallies))
    for tally in tallies.values():
        tally.check()
    return Working(offense, credits, (*steps, tallies), BoxScore(offense.team, stat_lines(tallies)))


def _as_they_stand(tallies: Tallies) -> Tallies:
    return {name: tally.copy() for name, tally in tallies.items()}


def _credit_attempts(method: BoxScores, offense: Offense, tallies: Tallies) -> Iterator[Credit]:
    # The first quarterback listed plays until another's card does.
    passer = next((tally for tally in tallies.values() if tally.position == "QB"), None)
    played: dict[str | None, str] = {}
    for attempt in offense.attempts:
        card, success = tallies[attempt.card], attempt.result == "success"
        played["card"] = attempt.card
        if card.position == "QB":
            passer = card
        elif card.position not in LINEMEN:
            played["last_back" if card.position in BACKS else "last_receiver"] = attempt.card
        key = played.get(key_rule(method, attempt.rating, card.position))
        add_share(method, attempt.play, success, passer, tallies[key] if key else None)
        sack, fumble = _mishaps(attempt, card.position)
        card.sacks_allowed += sack
        card.fumbles += fumble
        if passer:
            passer.sacks += sack
        extras = {
            "TD": success and attempt.play.endswith("td"),
            "INT": getattr(share_of(method, attempt.play, success), "interception", False),
            "sack": sack,
            "fumble": fumble,
        }
        yield Credit(attempt, key, tuple(name for name, happened in extras.items() if happened))


def _mishaps(attempt: Attempt, position: str | None) -> tuple[bool, bool]:
    """Say whether the card gave up a sack, and whether it fumbled."""
    beaten = attempt.rating == "pass_blocking" and attempt.result != "success"
    stripped = attempt.rating in ("rushing", "goal_line") and attempt.result == "equal"
    return beaten and position in LINEMEN, stripped and position in BACKS


def _flip_cards(
    method: BoxScores, credits: tuple[Credit, ...], tallies: Tallies, playbook: Playbook
) -> None:
    for attempt, key, _ in credits:
        card = tallies[attempt.card]
        if attempt.play.startswith("rush"):
            if key:
                flip_for_rush(method, tallies[key], playbook)
        elif card.position in (*RECEIVERS, *BACKS):
            flip_for_pass(method, card, playbook)
