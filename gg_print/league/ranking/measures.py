"""Finds the columns by which the teams could be put in order."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from gg_print.files.numbers import numbers_in
from gg_print.league.ranking.figures import is_date, kind_of, look_like_ranks, record_in, start_over
from gg_print.league.ranking.mentions import Mention
from gg_print.text.characters import loose

RECORD = "record"  # what --rank-by calls the wins, losses and ties together
_AGAINST = {"pa", "pointsagainst", "allowed", "pointsallowed"}
_BY_SPACES = re.compile(r"[\s,]*(\d\d?)[\s,]+(\d\d?)[\s,]+(?:(\d)[\s,]+)?([01]?\.\d{3})\b")


class Measure(NamedTuple):
    name: str
    kind: str | None
    numbers: Sequence[float | None]  # one for each team
    lowest_first: bool = False

    @property
    def merits(self) -> list[float]:
        return [-(n or 0) if self.lowest_first else n or 0 for n in self.numbers]

    @property
    def agreement(self) -> float:
        """Return the share of pairs of unequal teams in which the better has the earlier row."""
        known = [m for m, n in zip(self.merits, self.numbers, strict=True) if n is not None]
        pairs = [one > other for one, other in combinations(known, 2) if one != other]
        return sum(pairs) / len(pairs) if pairs else 1

    @property
    def in_words(self) -> str:
        if self.kind == RECORD:
            return "their won-lost records"
        return f'"{self.name[:40]}", {"lowest" if self.lowest_first else "highest"} first'


def measures_of(teams: Sequence[Mention]) -> list[Measure]:
    """Return the won-lost record, and each column that has a number for most teams."""
    headings = dict.fromkeys(heading for team in teams for heading in team.figures)
    columns = {heading: [team.figures.get(heading, "") for team in teams] for heading in headings}
    found = [_measure(heading, texts) for heading, texts in columns.items()]
    records = [team.record for team in teams]
    if any(map(is_date, records)):
        records, found = [""] * len(teams), [m for m in found if m.kind != RECORD]
    found = [measure for measure in found if _is_filled(measure.numbers)]
    return [*_record(records, columns, found), *found]


def column_of(teams: Sequence[Mention], kind: str) -> list[str] | None:
    """Return the cells under the first heading of a kind of figure, if there is one."""
    headings = (heading for team in teams for heading in team.figures)
    heading = next((heading for heading in headings if kind_of(heading) == kind), None)
    return [team.figures.get(heading, "") for team in teams] if heading else None


def won_lost_of(teams: Sequence[Mention]) -> list[tuple[int, int, int] | None]:
    """Return each team's wins, losses and ties, from three columns or from one."""
    wins, losses, ties = (column_of(teams, kind) for kind in ("wins", "losses", "ties"))
    if not (wins and losses):
        return [None if is_date(team.record) else _in_a_line(team.record) for team in teams]
    ties = [text.strip("-–—") or "0" for text in ties or [""] * len(teams)]
    return [*map(_counts, numbers_in(wins), numbers_in(losses), numbers_in(ties))]


def _in_a_line(text: str) -> tuple[int, int, int] | None:
    """A newspaper prints "9 2 0 .818", and the share shows that those are wins, losses and ties."""
    if match := _BY_SPACES.match(text[:200]):
        wins, losses, ties = (int(count or 0) for count in match.groups()[:3])
        if abs((_share(wins, losses, ties) or 0) - float(match[4])) < 0.001:
            return wins, losses, ties
    return record_in(text)


def _counts(*numbers: float | None) -> tuple[int, int, int] | None:
    counts = [int(n) for n in numbers if n is not None and n >= 0 and n.is_integer()]
    return (counts[0], counts[1], counts[2]) if len(counts) == 3 else None


def of_merit(measures: list[Measure]) -> list[Measure]:
    """Return those that say how good a team is: the ratings, and one form of the record."""
    ratings = [m for m in measures if m.kind == "rating"]
    records = [m for kind in (RECORD, "share", "wins") for m in measures if m.kind == kind]
    found = [*ratings, *records[:1]] or [m for m in measures if m.kind == "points"]
    return [measure for measure in found if len(set(measure.numbers)) > 1]


def are_ranks(numbers: Sequence[float]) -> bool:
    """Tell ranks from ratings. Ranks may be tied or averaged, have gaps, or go up in tens."""
    rising = sorted(numbers)
    near = sum(5 * abs(number - place) <= len(rising) for place, number in enumerate(rising, 1))
    within = rising[0] == 1 and set(rising) <= set(range(1, len(rising) + 1))
    if within or look_like_ranks(numbers) or 4 * near >= 3 * len(rising):
        return True
    if rising[0] <= 0 or len(set(rising)) < len(rising) or any(n % 1 for n in rising):
        return False
    in_steps = all(number == place * rising[0] for place, number in enumerate(rising, 1))
    return in_steps or (rising == list(numbers) and rising[-1] < 1000)


def _is_filled(values: Sequence[object]) -> bool:
    return 4 * values.count(None) <= len(values)


def _measure(heading: str, texts: list[str]) -> Measure:
    kind, numbers, key = kind_of(heading), numbers_in(texts), loose(heading)
    given = [number for number in numbers if number is not None]
    if kind == "losses" or key in _AGAINST:
        return Measure(heading, kind, numbers, lowest_first=True)
    if kind not in (None, "rating") or not given:
        return Measure(heading, kind, numbers)
    if key == "rk" and numbers == list(range(1, len(numbers) + 1)):
        kind = None  # it only counts the rows
    if any(word in key for word in ("rank", "rk", "seed", "pos", "place")):
        in_groups = start_over(numbers, len(numbers))
        return Measure(heading, None if in_groups else kind, numbers, in_groups or are_ranks(given))
    return Measure(heading, kind, numbers, look_like_ranks(numbers))


def _record(
    records: list[str], columns: Mapping[str, list[str]], found: list[Measure]
) -> list[Measure]:
    name = next((heading for heading in columns if kind_of(heading) == RECORD), RECORD)
    shares = [_share(*record) if (record := record_in(text)) else None for text in records]
    counts = {measure.kind: measure.numbers for measure in reversed(found)}
    if "wins" in counts and "losses" in counts:
        ties = next((t for h, t in columns.items() if kind_of(h) == "ties"), [""] * len(records))
        rows = zip(counts["wins"], counts["losses"], numbers_in(ties), strict=True)
        shares = [_share(*row) for row in rows]
    return [Measure(name, RECORD, shares)] if _is_filled(shares) else []


def _share(wins: float | None, losses: float | None, ties: float | None) -> float | None:
    """Return the share of games won. A tie is half a win, and no games at all are a tie."""
    if wins is None or losses is None:
        return None
    games = wins + losses + (ties or 0)
    return (wins + (ties or 0) / 2) / games if games else 0.5
