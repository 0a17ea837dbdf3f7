"""Reads a piece of text once, for all that it could be: a team, a rank, a heading or a mark."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from gg_print.league.ranking.figures import MAIN_ROLES, RANKING, kind_of
from gg_print.league.team_names import TeamNames

MARKS = {"qb": "shaky_qb", "hc": "hot_seat"}  # a column's name, and the list's
NO_MARKS = "none"  # all the way down, it means that the league's own are not wanted either
_YES = {"x", "yes", "y", "1", "1.0", "1,0", "true", "t", "*", "✓", "✔", "☑", "✅", "×"}
_NO = {"", "no", "n", "0", "0.0", "0,0", "false", "f", "-", "–", "—", "☐"}
_NO |= {NO_MARKS, "null", "na", "n/a", "nan"}
MARK_WORD = re.compile(r"(?i)\b(?:(?P<qb>(?:shaky.)?qb|shaky.quarterback)|(?P<hc>hc|hot.?seat))\b")
_RANK = re.compile(
    r"(?:#|no\.?|rank:?|t-?)?\s*\+?([0-9]{1,4}(?:[.,][0-9]+)?(?:e\+?0?[0-2])?)(?:st|nd|rd|th)?[.):]?"
)
_NUMBERED = re.compile(
    r"[\s*_#>•-]{0,9}(?:no\.?|rank:?(?:\s?#)?|t-?|\()?\s?([0-9]{1,2})(?:st|nd|rd|th)?"
    r"(?:[.):]|\s[-–—]|[-–—](?![0-9])|\s|$)[\s*_]*(?:\([^)]{0,12}\)\s*)?(.*)",
    re.IGNORECASE,
)


class Cell(NamedTuple):
    text: str = ""
    teams: Sequence[str] = ()  # the codes of every team that it could mean
    remark: str = ""  # what follows the team's name
    rank: float | None = None
    role: str | None = None  # as a heading: one of MAIN_ROLES
    marked: Mapping[str, bool] = {}  # lacks the marks for which it says neither yes nor no
    parts: tuple["Cell", ...] = ()  # the number in front, which may be blank, and the rest
    opens_with: Sequence[str] = ()  # the teams that its first words after the number could mean

    @property
    def kind(self) -> str | None:
        """Return the kind of figure that it announces as a heading."""
        return None if self.role or self.teams else kind_of(self.text)


@lru_cache(4096)
def read_cell(text: str, names: TeamNames) -> Cell:
    whole = _uncut(text, names)
    number, rest = Cell(), whole
    # A number may be part of a name, as in "1. FC Köln", but "No. 3" is not New Orleans.
    named = whole.teams and not text.lower().startswith("no.")
    if (match := _NUMBERED.match(text)) and (names.meanings(match[2]) or not named):
        number, rest = _uncut(match[1], names), _uncut(match[2], names)
    opening, _ = next(names.openings(rest.text), ("", ""))
    return whole._replace(parts=(number, rest), opens_with=rest.teams or names.meanings(opening))


def _uncut(text: str, names: TeamNames) -> Cell:
    number = _RANK.fullmatch(unicodedata.normalize("NFKC", text[:40]).strip(" '").lower())
    rank = float(number[1].replace(",", ".")) if number else None
    role = found if (found := RANKING.role(text)) in MAIN_ROLES else None
    word = text.casefold().strip("'\ufe0f")
    marked = {m: word not in _NO for m in MARKS if word in _YES or word in _NO or word == m}
    return Cell(text, *names.with_remark(text), rank, role, marked)


def is_wordless(remark: str) -> bool:
    """Tell whether it has nothing but figures and marks."""
    return not any(map(str.isalpha, MARK_WORD.sub("", remark)))
