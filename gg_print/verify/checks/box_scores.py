"""Checks the box score method, against the expansion's own mechanics."""

import re
from collections import Counter
from itertools import product
from typing import Any, get_args

from gg_print.charts.box_scores import PlayName, RatingName
from gg_print.charts.players import Player
from gg_print.charts.rolls import ROLLS, dice_sum
from gg_print.expansions.box_scores.method import work_out
from gg_print.expansions.box_scores.offense import Attempt, Offense
from gg_print.expansions.box_scores.tally import Tally, Totals, add_share, opening_tally
from gg_print.expansions.box_scores.variety import Playbook, varied
from gg_print.text.spans import span
from gg_print.text.words import counted
from gg_print.verify.cells import Judge
from gg_print.verify.oracle import Oracle
from gg_print.verify.probes.expansions import loaded
from gg_print.verify.tables import PrintedTable
from gg_print.verify.values import Values, table_check
from gg_print.verify.words import agreed, figure, signed

_STATS = {"Completions": "passing", "Rushes": "rushing", "Catches": "receiving"}
_WHO = {"QB": ("QB",), "WR": ("WR",), "TE": ("TE",), "back": ("RB", "FB"), "lineman": ("G",)}
_CARDS = {"QB": ("QB",), "WR, TE, back": ("WR", "TE", "RB", "FB"), "Lineman": ("T", "G", "C")}
_RATINGS = range(200)


def _opening(oracle: Oracle, position: Any, kind: str, rating: int) -> Tally:
    player = Player.model_construct(position=position).model_copy(update={kind: rating})
    return opening_tally(oracle.charts.box_scores, player)


def _formula_judge(oracle: Oracle, kind: str, stat: str) -> Judge:
    """Works the printed formula for every rating."""

    def judge(printed: str) -> str | None:
        match = re.fullmatch(rf"\(?{kind.title()}(?: − (\d+))?\)?(?: ÷ ([1-9]\d*))?", printed)
        for rating in _RATINGS:
            tally = _opening(oracle, "QB" if kind == "passing" else "RB", kind, rating)
            does = getattr(getattr(tally, kind), stat)
            says = (rating - int(match[1] or 0)) // int(match[2] or 1) if match else None
            if says is None or does != (max(says, 0) if stat == "count" else says):
                return f"{figure(does)} for a rating of {rating}"
        return None

    return judge


def _every_game(oracle: Oracle) -> Values:
    def gets(positions: tuple[str, ...], kind: str) -> bool:
        return all(getattr(_opening(oracle, p, kind, 999), kind).count for p in positions)

    for row, kind in _STATS.items():
        yield row, "Who", ", ".join(who for who, places in _WHO.items() if gets(places, kind))
        yield row, "Count", _formula_judge(oracle, kind, "count")
        yield row, "Yards", _formula_judge(oracle, kind, "yards")


def _by_stat(table: PrintedTable) -> Values:
    for row, title in product(table.rows, ("Who", "Count", "Yards")):
        yield row["Stat"], title, row[title]


def _key_player(oracle: Oracle, rating: RatingName, position: Any) -> str | None:
    """Return who is credited when a card is played after a receiver's and a back's."""
    positions = {"Last WR/TE": "WR", "Last back": "RB", "That card": position}
    players = {name: Player.model_construct(position=p) for name, p in positions.items()}
    plays = tuple(
        Attempt.model_construct(card=name, rating=rating, play="rush_fg", result="success")
        for name in players
    )
    offense = Offense.model_construct(players=players, attempts=plays)
    return work_out(oracle.charts.box_scores, offense, loaded()).credits[-1].key


def _key_players(oracle: Oracle) -> Values:
    for rating, (column, positions) in product(get_args(RatingName), _CARDS.items()):
        keys = [_key_player(oracle, rating, position) or "–" for position in positions]
        # A receiver who is played is himself the last receiver, and likewise a back.
        others = [key for key in keys if key != "That card"]
        yield rating.replace("_", " ").title(), column, agreed(others or keys)


def _shares(oracle: Oracle) -> Values:
    def share(count: object, totals: Totals, interceptions: int = 0) -> str:
        yards, scored = totals.yards and f"{figure(totals.yards)} yd", totals.touchdowns and "TD"
        return ", ".join(map(str, filter(None, (count, yards, interceptions and "INT", scored))))

    for play, result in product(get_args(PlayName), ("success", "failure")):
        passer, key = Tally("QB"), Tally("RB")
        add_share(oracle.charts.box_scores, play, result == "success", passer, key)
        throws, passing = passer.passing, play.startswith("pass")
        touches = key.receiving if passing else key.rushing
        nouns = ("catch", "catches") if passing else ("rush", "rushes")
        thrown = passing and f"{throws.count} of {throws.count + passer.incompletions}"
        row = f"{play[:4].title()} {play[5:].upper()}, {result}"
        yield row, "Quarterback", share(thrown, throws, passer.interceptions)
        yield row, "Key player", share(touches.count and counted(touches.count, *nouns), touches)


def _by_play(table: PrintedTable) -> Values:
    for row, title in product(table.rows, ("Quarterback", "Key player")):
        yield f"{row['Play']}, {row['Result']}", title, row[title]


def _deck(oracle: Oracle) -> Values:
    method = oracle.charts.box_scores
    playbook = Playbook(method, loaded())
    cards = Counter(playbook.flip() for _ in method.deck.td + method.deck.fg)
    for bonus in {card.bonus for card in cards}:
        for title, td in (("TD cards", True), ("FG cards", False)):
            yield figure(bonus), title, sum(n for c, n in cards.items() if c == (td, bonus))


def _dice(oracle: Oracle) -> Values:
    method = oracle.charts.box_scores
    for stats, _ in method.dice.spans():
        ends = dict.fromkeys((max(stats[0], 1), max(stats[-1], 1)))
        for total in range(2, 13):
            rolls = [roll for roll in ROLLS if dice_sum(roll) == total]
            changes = (varied(method, n, loaded(roll)) - n for n in ends for roll in rolls)
            yield span(stats), f"Sum {total}", agreed(map(signed, changes))


CHECKS = (
    table_check("Every game", _every_game, _by_stat, r"1\. Every game"),
    table_check("Key player", _key_players, heading=r"2\. Each attempt’s key player"),
    table_check("What an attempt adds", _shares, _by_play),
    table_check("Our deck", _deck),
    table_check("Variety by dice", _dice),
)
