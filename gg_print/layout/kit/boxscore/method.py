"""Sets the box score method, step by step."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from gg_print.charts.box_scores import BoxScores, Formula, PassShare, RushShare
from gg_print.charts.rolls import SUMS
from gg_print.expansions.sideline.wording import play_text, words
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM
from gg_print.layout.drawing.table import Column, Row
from gg_print.text.spans import span
from gg_print.text.words import MINUS, counted, figure, signed

_KEYS = {"card": "That card", "last_receiver": "Last WR/TE", "last_back": "Last back", None: "–"}
_STRETCH = 1 * MM


def panels(method: BoxScores, galley: Galley) -> list[Block]:
    return [
        _every_game(method, galley),
        galley.beside([82 * MM, None], partial(_key_players, method), partial(_shares, method)),
        galley.beside([None, 58 * MM], partial(_cards, method), partial(_deck, method)),
        _dice(method, galley),
        galley.beside(2, _checks, partial(_spotlight, method)),
    ]


def _every_game(method: BoxScores, galley: Galley) -> Block:
    stats = {
        "passing": ("QB", "Completions"),
        "rushing": ("QB, back", "Rushes"),
        "receiving": ("WR, TE, back", "Catches"),
    }
    rows = [
        Row([*stats[name], _count(name.title(), formula), _less(name.title(), formula.yards_less)])
        for name, formula in method.every_game
    ]
    columns = [
        Column("Who", style=galley.type.key),
        Column("Stat"),
        Column("Count", style=galley.type.figure),
        Column("Yards", style=galley.type.figure),
    ]
    note = (
        "Drop fractions; a count is never below 0. A back is an RB or an FB. "
        f"A QB’s attempts are his completions + {method.incompletions}."
    )
    return galley.chart("1. Every game", note, columns, rows, _STRETCH)


def _less(rating: str, amount: int) -> str:
    return f"{rating} {MINUS} {amount}" if amount else rating


def _count(rating: str, formula: Formula) -> str:
    top = _less(rating, formula.count_less)
    return f"{f'({top})' if formula.count_less else top} ÷ {formula.divide_by}"


def _key_players(method: BoxScores, galley: Galley) -> Block:
    columns = [Column("Rating used", 22 * MM, "left", galley.type.key)]
    columns += [Column(card, None, "center") for card in ("QB", "WR, TE, back", "Lineman")]
    rows = [
        Row([words(rating).title(), *(_KEYS[key] for _, key in rule)])
        for rating, rule in method.key_players
    ]
    note = (
        "By the card played. “Last” is the most recent one; if there is none yet, nobody gets the "
        "key player’s share."
    )
    return galley.chart("2. Each attempt’s key player", note, columns, rows, 2 * MM)


def _shares(method: BoxScores, galley: Galley) -> Block:
    rows = [
        Row(
            [play_text(play), result, *_share(share, result == "success" and play.endswith("td"))],
            opens_group=result == "success",
        )
        for play, results in method.shares
        for result, share in results
    ]
    columns = [
        galley.key_column("Play", 14.5, "left"),
        Column("Result", 14 * MM),
        Column("Quarterback"),
        Column("Key player"),
    ]
    note = (
        "A lineman who fails on Pass Blocking gives up a sack. A back who fails on equal ratings "
        "with Rushing or Goal Line fumbles."
    )
    return galley.chart("What an attempt adds", note, columns, rows, _STRETCH)


def _share(share: RushShare, touchdown: bool) -> Iterator[str]:
    def joined(*parts: object) -> str:
        return ", ".join(str(part) for part in (*parts, touchdown and "TD") if part)

    nouns = "rush", "rushes"
    if isinstance(share, PassShare):
        nouns = "catch", "catches"
        yards = share.passing_yards and f"{figure(share.passing_yards)} yd"
        thrown = f"{share.completions} of {share.attempts}"
        yield joined(thrown, yards, share.interception and "INT")
    else:
        yield ""
    touches = share.touches and counted(share.touches, *nouns)
    yield joined(touches, share.yards and f"{figure(share.yards)} yd")


def _cards(method: BoxScores, galley: Galley) -> Block:
    rules = method.cards
    note = (
        "Optional. For each rush, flip a playbook card: its key player adds "
        f"{counted(rules.fg_rushes, 'rush', 'rushes')} for an FG card or {rules.td_rushes} for a "
        f"TD card, {counted(rules.yards_per_rush, 'yard')} for each, and the card’s bonus in "
        f"yards. For each pass played with a WR, TE or back, flip {rules.pass_flips}: he adds a "
        "catch for each TD card, and every bonus in yards. Without a playbook, write our deck on "
        "index cards. Shuffle when it runs out."
    )
    return galley.titled("3. Variety by cards", "", galley.text(note))


def _deck(method: BoxScores, galley: Galley) -> Block:
    td, fg = Counter(method.deck.td), Counter(method.deck.fg)
    rows = [Row([figure(bonus), str(td[bonus]), str(fg[bonus])]) for bonus in sorted(td | fg)]
    bonus = Column("Bonus", None, "center", galley.type.key)
    columns = [bonus, *galley.figure_columns(["TD cards", "FG cards"])]
    return galley.chart("Our deck", "", columns, rows, 0.5 * MM)


def _dice(method: BoxScores, galley: Galley) -> Block:
    note = (
        "Optional. Roll for each of a player’s rushes, rushing yards, catches and receiving yards, "
        "and add the cell under the sum of the dice. Leave a stat below 1 alone."
    )
    columns = [galley.key_column("Stat", 16), *galley.figure_columns(f"Sum {n}" for n in SUMS)]
    rows = [Row([span(stats), *map(signed, changes)]) for stats, changes in method.dice.spans()]
    return galley.chart("Variety by dice", note, columns, rows, _STRETCH)


def _checks(galley: Galley) -> Block:
    parts = ("5 × completions − 1.5", "yards ÷ 4 − 0.75", "20 × TDs", "2.375 − 25 × INTs")
    unbroken = "; ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)
    note = (
        "No count is negative, or lower than its touchdowns. No rushes means no rushing yards, and "
        "no catches no receiving yards. Catches may outnumber completions. "
        "For the passer rating, divide each stat by the attempts, "
        f"then take: {unbroken}. Hold each between 0 and 2.375, add them, and divide by 0.06."
    )
    return galley.titled("4. Checks", "", galley.text(note))


def _spotlight(method: BoxScores, galley: Galley) -> Block:
    note = (
        "Each update is an attempt. A TD or an FG is a success; an interception, a failed pass TD; "
        "a fumble, a failed rush on equal ratings; a punt, miss or turnover on downs, a failed FG "
        "play. Leave out return TDs, safeties, time running out, and a team’s first "
        f"{counted(method.punts_left_out, 'punt')}, though a sack on one counts."
    )
    return galley.titled("In a Spotlight game", "", galley.text(note))
