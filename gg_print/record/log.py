"""Defines a season's log: every roll, choice and typed score, in the order of play."""

import re
from collections.abc import Sequence
from typing import Literal, get_args

ChoiceKind = Literal["go_for_it", "two_point", "onside"]
Word = Literal["punt", "go", "kick", "two", "deep", "onside"]
Entry = int | str  # a roll, a word, or a score such as "BAL 24, PIT 17"

WORDS: tuple[Word, ...] = get_args(Word)
# The word that declines a choice, and then the word that takes it.
ANSWERS: dict[ChoiceKind, tuple[Word, Word]] = {
    "go_for_it": ("punt", "go"),
    "two_point": ("kick", "two"),
    "onside": ("deep", "onside"),
}


def rolls_of(log: tuple[Entry, ...] | list[Entry]) -> tuple[int, ...]:
    return tuple([entry for entry in log if isinstance(entry, int)])


def is_score(entry: Entry) -> bool:
    return isinstance(entry, str) and ", " in entry


def score_entry(teams: Sequence[str], score: Sequence[int], overtimes: int = 0) -> str:
    ending = {0: "", 1: " (OT)"}.get(overtimes, f" ({overtimes}OT)")
    return f"{teams[0]} {score[0]}, {teams[1]} {score[1]}{ending}"


def overtimes_in(text: str) -> int:
    """Return how many a score ends with, as in "(OT)" or "2OT"."""
    match = re.search(r"(?i) \(?([1-9]?)OT\)?\.?$", text)
    return int(match[1] or 1) if match else 0


def score_in(entry: Entry, visitor: str, home: str) -> tuple[int, int] | None:
    """Return these teams' points, if the entry is their score. Either may come first in it."""
    for way in (1, -1):
        first, second = map(re.escape, (visitor, home)[::way])
        form = rf"{first} ([0-9]{{1,3}}), {second} ([0-9]{{1,3}})(?: \([2-9]?OT\))?"
        if match := re.fullmatch(form, str(entry)):
            away, at = map(int, match.groups()[::way])
            return None if away == at else (away, at)
    return None


def steps_of(log: Sequence[Entry]) -> list[int]:
    """Return the places of the rolls and scores. Unlike a word, none of them may be left out."""
    return [place for place, entry in enumerate(log) if entry not in WORDS]
