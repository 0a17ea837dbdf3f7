"""Knows a ranking's headings, and tells ranks and records from its other figures."""

import re
from collections.abc import Sequence

from gg_print.files.tables import Roles, TableKind

MAIN_ROLES = ("team", "rank", "qb", "hc")  # the others are kinds of figure
_COACH = "hc|(head)?coach"
_COLUMNS = (
    ("team", "(nfl)?(team|club|franchise)s?(name|code|abbr|abbreviation|id)?"),
    ("team", "(full|nick)?name|code|abbr|abbrev|abbreviation|tm|city|school"),
    ("rank", "(power|opening|my|new|current|overall)?(rank|ranking|rk|rnk)(no|number)?"),
    ("rank", "position|pos|place|order|seed|standing|thisweek"),
    ("rank", "no|nr|num|number"),
    ("qb", "(is|has)?(shaky)?(qb|quarterback)s?(shaky|mark|flag|point|pt|controversy)?s?(x|yn)?"),
    ("hc", f"(is|has|on)?({_COACH})?({_COACH}|(on)?hotseat)s?(mark|flag|point|pt)?s?(x|yn)?"),
    ("season", "(nfl)?(season|year|yr)(year|id)?"),
    ("week", "(game|after)?(week|wk)(no|num|number)?"),
    ("date", "(rating|ranking)?date|asof|updated"),
    ("wins", "w|wins?|won"),
    ("losses", "l|loss|losses|lost"),
    ("ties", "t|ties?|tied|d|draws?|drawn"),
    ("record", "(overall|wl)?(record|rec)|wlt?|winloss|wonlost"),
    ("share", "(w|wl|wlt|win|winning|winloss)?(pct|perc|percent|percentage)"),
    ("points", "(total)?(points|pts|score|votes)|overall|ovr|grade|strength"),
    ("close", "clos(e|ing)(points|pts)?"),
    ("quality", "quality(points|pts)?"),
    ("start", "(start(ing)?|opening)(points|pts)?"),
    ("side", "(home|away|road|visiting)(team)?|visitor|(winner|loser)(tie)?|team[12ab]"),
)
_RATING = {"elo", "nfelo", "rating", "ratings", "rtg", "power", "dvoa", "srs", "fpi", "sagarin"}
_RATING |= {"massey", "rank", "ranking", "rk"}
# With one of these, a rating is of a part of the team, of its opponents or of another time.
_ASIDE = re.compile(
    "o|d|off|def|(offen|defen)[sc].*|st|special|pass.*|rush.*|qb|sos|sched.*|opp.*|home|away|"
    "div.*|conf.*|last|prev.*|prior|old|lw|pre|preseason|change|chg|diff|delta|draft"
)
_WORD = re.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# What a spreadsheet makes of 11-6: 6-Nov, Nov-06, 06. Okt, 11/6/2025, 2025-11-06 or 45967.
is_date = re.compile(
    rf"(?i)\b\d+-{_MONTH}\b|^{_MONTH}|^\d+[-.] ?[^\W\d]{{3}}|^(\d+[-./]\d+[-./]\d\d|\d{{5}}$)"
).search
_RECORD = re.compile(r"(?<![\w.-])([0-9]{1,2}) ?[-–] ?([0-9]{1,2})(?: ?[-–] ?([0-9]))?(?![\w-])")


def _rating(heading: str) -> str | None:
    words = {word.lower() for word in _WORD.findall(heading[:60])}
    return "rating" if words & _RATING and not any(map(_ASIDE.fullmatch, words)) else None


def _is_header(roles: Roles) -> bool:
    """A title such as "Ratings" or "Week, 5" heads nothing."""
    return roles[0] in MAIN_ROLES or bool({*roles[1:]} - {None, "season", "week", "date"})


RANKING = TableKind(_COLUMNS, _is_header, _rating)


def kind_of(heading: str) -> str | None:
    """Return the kind of figure that it announces. A rank is one of the ratings."""
    return _rating(heading) if (role := RANKING.role(heading)) in MAIN_ROLES else role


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
