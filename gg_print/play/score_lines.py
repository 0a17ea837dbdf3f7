"""Reads a game's score as a person writes it (Y12)."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from gg_print.league.team_names import TeamNames
from gg_print.record.log import overtimes_in, score_entry
from gg_print.text.characters import loose, printable

EXAMPLE = "Ravens 24, Steelers 17"
MOST_WORDS = 24  # in one score
MOST_POINTS = 199  # for one team. Any more is a slip of the keys
_POINTS = r"([0-9]{1,3})"
_BOTH = rf"{_POINTS} ?(?:[-–—:]|to) ?{_POINTS}"
_BEAT = r"beats?|def\.?|defeat(?:s|ed)?|over"
_LOST = r"(?:lost|loses?|fell|falls?) to"
_MEETS = r"at|@|vs?\.?|[-–—]"
_END = r"(?: \(?[1-9]?OT\)?)?\.?"
# What stands between the two teams, and what follows the second.
_FORMS = [
    (re.compile(f"{between} ", re.I), re.compile(f"{after}{_END}(?= |$)", re.I))
    for between, after in (
        (f"{_POINTS}(?: (?:{_MEETS}))?", f" {_POINTS}"),
        (_BOTH, ""),
        (f"(?P<beat>{_BEAT})", f" {_BOTH}"),
        (f"(?P<lost>{_LOST})", f" {_BOTH}"),
    )
]
_NO_NAME = re.compile(rf"(?i)(?<!\S)(?:{_BOTH}|{_POINTS}|{_BEAT}|{_LOST}|{_MEETS}|\(?OT\)?)(?!\S)")


class NoScore(ValueError):
    """A line is meant for a score, and cannot be used. The text says why."""


def score_at(words: Sequence[str], names: TeamNames) -> tuple[str, int] | None:
    """Return the score that these words begin with, as an entry, and how many words it takes."""
    for sides, points, length in _readings(" ".join(words), names):
        if unclear := next((side for side in sides if names.meanings(side)[1:]), None):
            raise NoScore(printable(names.not_one_team(unclear)))
        teams = [names.meanings(side)[0] for side in sides]
        entry = score_entry(teams, points, overtimes_in(" ".join(words[:length])))
        if max(points) > MOST_POINTS:
            raise NoScore(f"{entry}: no team scores more than {MOST_POINTS}. Correct the score.")
        if points[0] == points[1]:
            raise NoScore(f"{entry} is a tie, and no game ends in one. Give it after overtime.")
        return entry, length
    return None


def _readings(text: str, names: TeamNames) -> Iterator[tuple[list[str], list[int], int]]:
    """A name may hold digits, so try each place at which it could end."""
    for (one, rest), (between, after) in product(names.openings(text), _FORMS):
        if not (middle := between.match(rest)):
            continue
        for other, tail in names.openings(rest[middle.end() :]):
            if end := after.match(f" {tail}".rstrip()):
                points = [int(n) for n in (*middle.groups(), *end.groups()) if n.isdecimal()]
                if middle.lastgroup:
                    points.sort(reverse=middle.lastgroup == "beat")
                yield [one, other], points, len(f"{one} {middle[0]}{other}{end[0]}".split())


def check_not_a_score(words: Sequence[str], names: TeamNames) -> None:
    """Say what is wrong with words that are no score, if they were meant for one."""
    text = " ".join(words)
    sides = [side.strip() for side in _NO_NAME.sub("\n", text).split("\n") if loose(side)]
    unknown = [side for side in sides if not names.meanings(side)]
    if not re.search(r"\b[0-9]+\b", text) or not any(any(names.openings(s)) for s in sides):
        return
    if len(sides) == 2 and unknown and not any(names.openings(unknown[0])):
        raise NoScore(printable(names.not_one_team(unknown[0])))
    raise NoScore(f'"{printable(text[:60])}" is not a score. Write it like this: {EXAMPLE}.')
