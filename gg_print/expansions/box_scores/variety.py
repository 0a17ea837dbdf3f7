"""Varies a box score by playbook cards or by dice (step 3, B4, B5)."""

from typing import NamedTuple

from gg_print.charts.box_scores import BoxScores
from gg_print.charts.rolls import SUMS, dice_sum
from gg_print.expansions.box_scores.tally import Tally
from gg_print.expansions.dice import SideDice
from gg_print.text.spans import OPEN_END


class Card(NamedTuple):
    td: bool
    bonus: int


def whole_deck(method: BoxScores) -> list[Card]:
    deck = method.deck
    return [Card(True, bonus) for bonus in deck.td] + [Card(False, bonus) for bonus in deck.fg]


class Playbook:
    """Deals the deck, and shuffles it again whenever it runs out."""

    def __init__(self, method: BoxScores, dice: SideDice) -> None:
        self._method, self._dice = method, dice
        self._cards: list[Card] = []
        self.flipped: list[Card] = []

    def flip(self) -> Card:
        self._cards = self._cards or whole_deck(self._method)
        self.flipped.append(self._cards.pop(self._dice.pick(range(len(self._cards)))))
        return self.flipped[-1]


def flip_for_rush(method: BoxScores, key: Tally, playbook: Playbook) -> None:
    card, rules = playbook.flip(), method.cards
    rushes = rules.td_rushes if card.td else rules.fg_rushes
    key.rushing.add(rushes, rushes * rules.yards_per_rush + card.bonus)


def flip_for_pass(method: BoxScores, player: Tally, playbook: Playbook) -> None:
    for _ in range(method.cards.pass_flips):
        card = playbook.flip()
        player.receiving.add(card.td, card.bonus)


def varied(method: BoxScores, stat: int, dice: SideDice) -> int:
    """Vary a stat by a roll. One below 1 is left alone, and takes no roll (B1)."""
    if stat < 1:
        return stat
    return stat + method.dice[min(stat, OPEN_END)][dice_sum(dice.roll()) - SUMS[0]]


def vary_by_dice(method: BoxScores, tally: Tally, dice: SideDice) -> None:
    for totals in (tally.rushing, tally.receiving):
        if totals.count or totals.yards:
            totals.count = varied(method, totals.count, dice)
            totals.yards = varied(method, totals.yards, dice)
