"""An offense's rated players and its scoring attempts, into a stat line for each player."""

from collections.abc import Collection

from gg_print.charts.box_score_charts import BoxScores
from gg_print.charts.box_score_file import Attempt, Offense, key_rule
from gg_print.charts.players import BACKS, LINEMEN, RECEIVERS
from gg_print.engine.stat_lines import BoxScore
from gg_print.expansions.dice import SideDice
from gg_print.expansions.tally import Tally, add_share, opening_tally, stat_lines
from gg_print.expansions.variety import Playbook, flip_for_pass, flip_for_rush, vary_by_dice

VARIETIES = ("cards", "dice")


def box_score(
    method: BoxScores, offense: Offense, dice: SideDice, variety: Collection[str] = ()
) -> BoxScore:
    tallies = {name: opening_tally(method, player) for name, player in offense.players.items()}
    playbook = Playbook(method, dice) if "cards" in variety else None
    # The first quarterback listed plays until another's card does.
    passer = next((tally for tally in tallies.values() if tally.position == "QB"), None)
    played: dict[str, Tally] = {}
    for attempt in offense.attempts:
        card = played["card"] = tallies[attempt.card]
        if card.position == "QB":
            passer = card
        elif card.position not in LINEMEN:
            played["last_back" if card.position in BACKS else "last_receiver"] = card
        key = played.get(key_rule(method, attempt.rating, card.position) or "")
        add_share(method, attempt.play, attempt.result == "success", passer, key)
        _add_mishaps(attempt, card, passer)
        if playbook:
            _flip(method, attempt, card, key, playbook)
    for tally in tallies.values():
        if "dice" in variety:
            vary_by_dice(method, tally, dice)
        tally.check()
    return BoxScore(offense.team, stat_lines(tallies))


def _add_mishaps(attempt: Attempt, card: Tally, passer: Tally | None) -> None:
    if attempt.result == "success":
        return
    if card.position in LINEMEN and attempt.rating == "pass_blocking":
        card.sacks_allowed += 1
        if passer:
            passer.sacks += 1
    if card.position in BACKS and attempt.rating in ("rushing", "goal_line"):
        card.fumbles += attempt.result == "equal"


def _flip(
    method: BoxScores, attempt: Attempt, card: Tally, key: Tally | None, playbook: Playbook
) -> None:
    if attempt.play.startswith("rush"):
        if key:
            flip_for_rush(method, key, playbook)
    elif card.position in (*RECEIVERS, *BACKS):
        flip_for_pass(method, card, playbook)
