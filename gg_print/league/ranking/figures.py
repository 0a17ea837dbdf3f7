"""Reads the figures beside the teams: what a heading announces, and the numbers under it."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from gg_print.league.team_names import first_match, heading_key

# What a column holds, by its heading as `loose` spells it.
_KINDS = {
    "season": "(nfl)?(season|year|yr)(year|id)?",
    "week": "(game|after)?(week|wk)(no|num|number)?",
    "date": "(rating|ranking)?date|asof|updated",
    "wins": "w|wins?|won",
    "losses": "l|loss|losses|lost",
    "ties": "t|ties?|tied|d|draws?|drawn",
    "record": "(overall|wl)?(record|rec)|wlt?|winloss|wonlost",
    "share": "(w|wl|wlt|win|winning|winloss)?(pct|perc|percent|percentage)",
    "points": "(total)?(points|pts|score|votes)|overall|ovr|grade|strength",
    "side": "(home|away|road|visiting)(team)?|visitor|(winner|loser)(tie)?|team[12ab]",
}
_RATING = {"elo", "nfelo", "rating", "ratings", "rtg", "power", "dvoa", "srs", "fpi", "sagarin"}
_RATING |= {"massey", "rank", "ranking", "rk"}
# With one of these, a rating is of a part of the team, of its opponents or of another time.
_ASIDE = re.compile(
    "o|d|off|def|(offen|defen)[sc].*|st|special|pass.*|rush.*|qb|sos|sched.*|opp.*|home|away|"
    "div.*|conf.*|last|prev.*|prior|old|lw|pre|preseason|change|chg|diff|delta|draft"
)
_WORD = re.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]*)?")
_DOT_OF_THOUSANDS = re.compile(r"(?<!^0)(?<=[0-9])\.(?=[0-9]{3}\b)")
_RECORD = re.compile(r"(?<![\w.-])([0-9]{1,2}) ?[-–] ?([0-9]{1,2})(?: ?[-–] ?([0-9]))?(?![\w-])")


def kind_of(heading: str) -> str | None:
    """Return a key of `_KINDS`, or "rating", if the heading is one that we know."""
    if kind := first_match(heading_key(heading.replace("%", "pct")), _KINDS):
        return kind
    words = {word.lower() for word in _WORD.findall(heading[:60])}
    return "rating" if words & _RATING and not any(map(_ASIDE.fullmatch, words)) else None


def numbers_in(texts: Iterable[str]) -> list[float | None]:
    """Read a column as a whole, since one cell does not tell what the comma in 1,521 is."""
    bare = [_bare(text) for text in texts]
    if any(re.search(",[0-9]", text) and not _THOUSANDS.fullmatch(text) for text in bare):
        bare = [_DOT_OF_THOUSANDS.sub("", text).replace(",", ".") for text in bare]
    plain = (text.replace(",", "") for text in bare)
    return [float(text) if _NUMBER.fullmatch(text) else None for text in plain]


def _bare(text: str) -> str:
    text = re.sub(r"[\s%'’]", "", unicodedata.normalize("NFKC", text[:40]).lower())
    return re.sub(r"^[−–]|^\((.*)\)$", r"-\1", text)


def record_in(text: str) -> tuple[int, int, int] | None:
    """Return the wins, losses and ties of the first record in it, such as 12-3."""
    match = _RECORD.search(text[:200])
    return (int(match[1]), int(match[2]), int(match[3] or 0)) if match else None


def look_like_ranks(numbers: Sequence[float | None]) -> bool:
    """Tell whether they are the places from 1 up, but for a few slips."""
    return 4 * len(set(numbers) & set(range(1, len(numbers) + 1))) >= 3 * len(numbers)


def start_over(numbers: Sequence[float | None], teams: int) -> bool:
    """Tell whether they count from 1 again in each division or conference."""
    twice = numbers.count(1) > 1 and numbers.count(2) > 1
    return twice and 3 * max(number or 0 for number in numbers) <= 2 * teams
