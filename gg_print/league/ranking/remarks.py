"""Reads the ranks and marks that stand after a team's name, or under it: "Broncos (#32) (QB)"."""

import re
from collections import Counter
from typing import NamedTuple

from gg_print.league.ranking.cells import MARK_WORD, Cell, is_wordless, read_cell
from gg_print.league.ranking.figures import look_like_ranks
from gg_print.league.ranking.mentions import Listing, Mention, Notice
from gg_print.league.team_names import LONGEST, TeamNames
from gg_print.text.characters import loose

_RECORD = re.compile(r"[0-9]+(?:[-–][0-9]+)+")
_NUMBER = re.compile(r"(?<![\w.])([0-9]{1,4}(?:\.[0-9]+)?)(?:st|nd|rd|th)?\b")
_CLAUSE = re.compile(r"[()\[\],;|—]")
_BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")


class _Series(NamedTuple):
    """Holds the numbers that are written alike, each by the place of its team's mention."""

    label: Cell  # the words before each number
    numbers: dict[int, Cell]
    lines: dict[int, int]


def read_remarks(listing: Listing, names: TeamNames) -> tuple[Listing, list[Notice]]:
    mentions = [m._replace(marks=m.marks + _marks(_remark(m))) for m in listing.mentions]
    teams = [mention for mention in mentions if mention.name.teams]
    found = [series for series in _series(mentions, names) if 2 * len(series.numbers) > len(teams)]
    usable = [series for series in found if _could_be_ranks(series)]
    notices = []
    if 2 * sum(bool(mention.number.text) for mention in teams) > len(teams):
        message = "Each team has two numbers. The first was taken for its rank."
        notices = [_notice(s, message) for s in usable if _differs_from_ranks(s, mentions)][:1]
    elif usable:
        mentions, notices = _ranked_by(max(usable, key=lambda s: bool(s.label.text)), mentions)
    elif found:
        message = "The teams were taken from the top down, not by the numbers after them."
        remedy = 'For another order, start each line "1.", "2."...'
        notices = [_notice(found[0], f"{message} {remedy}")]
    return listing._replace(mentions=mentions), notices


def _remark(mention: Mention) -> str:
    name = mention.name
    return f"{name.remark}, {mention.rest[:LONGEST]}" if name.teams else name.text[:LONGEST]


def _marks(remark: str) -> tuple[str, ...]:
    """Return only those that stand alone: "needs a QB" and "QB: Smith" are prose."""
    parts = [*_BRACKETED.findall(remark), _BRACKETED.sub(" ", remark)]
    marks = (mark for part in parts for mark in MARK_WORD.finditer(part) if is_wordless(part))
    return tuple(str(mark.lastgroup) for mark in marks)


def _series(mentions: list[Mention], names: TeamNames) -> list[_Series]:
    """Group numbers by the words before them, and by how often the team has had those words."""
    found: dict[tuple[str, int], _Series] = {}
    team = None
    seen: Counter[str] = Counter()
    for place, mention in enumerate(mentions):
        if mention.name.teams:
            team, seen = place, Counter()
        if team is None:
            continue
        for clause in _CLAUSE.split(_RECORD.sub(",", _remark(mention))):
            for number in _NUMBER.finditer(clause):
                label = loose(clause[: number.start()])
                new = _Series(read_cell(label, names), {}, {})
                series = found.setdefault((label, seen[label]), new)
                series.numbers[team], series.lines[team] = read_cell(number[1], names), mention.line
                seen[label] += 1
    return list(found.values())


def _notice(series: _Series, message: str) -> Notice:
    return Notice(min(series.lines.values()), message)


def _could_be_ranks(series: _Series) -> bool:
    if series.label.text:
        return series.label.role == "rank"
    return look_like_ranks([number.rank for number in series.numbers.values()])


def _differs_from_ranks(series: _Series, mentions: list[Mention]) -> bool:
    return any(mentions[at].number.rank != cell.rank for at, cell in series.numbers.items())


def _ranked_by(series: _Series, mentions: list[Mention]) -> tuple[list[Mention], list[Notice]]:
    own_lines = {line for place, line in series.lines.items() if line != mentions[place].line}
    ranked = [
        m if m.number.text else m._replace(number=series.numbers.get(place, Cell()))
        for place, m in enumerate(mentions)
        if m.line not in own_lines
    ]
    numbers = [float(number.text) for number in series.numbers.values()]
    # Last week's ranks would not run straight up or down the page.
    if series.label.text or sorted(numbers) in (numbers, numbers[::-1]):
        return ranked, []
    message = "The number after each team was taken for its rank."
    remedy = 'If it is something else, such as last week\'s, start each line "1.", "2."...'
    return ranked, [_notice(series, f"{message} {remedy}")]
