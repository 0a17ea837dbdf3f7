"""Settles which rows are teams, and each team's conference and division."""

import re
from itertools import groupby, pairwise
from unicodedata import normalize

from gg_print.errors import Problem
from gg_print.files.tables import Record, filled_down
from gg_print.league.limits import MOST_CONFERENCES, MOST_DIVISIONS
from gg_print.league.teams import SOLE_GROUP

_GROUPS = {"conference", "division"}
_NO_TEAM = re.compile(
    r"(?i).*\b(conference|division)s?|([an]fc )?(east|west|north|south|central)(ern)?|[an]fc"
)
_CONFERENCE_FIRST = re.compile(r"(?i)([an]fc)[ _-]?(.+)")
_FOOTER = re.compile(r"(?i)(grand )?totals?:?$|(sources?|notes?):|[0-9]+ (teams|rows)$")


def grouped_teams(
    rows: list[Record], file: str, problems: list[Problem], notices: list[Problem]
) -> list[Record]:
    """Return the teams' rows, each with its conference and its division."""
    rows = _without_strays(rows, file, problems, notices)
    if not any(row.cells.keys() & _GROUPS for row in rows):
        notices.append(
            Problem("It names no conference or division, so there is one of each.", file)
        )
    _name_conferences(rows, file, notices)
    rows = _filled_down(rows, "conference", SOLE_GROUP, file, problems)
    conferences: dict[str, list[Record]] = {}
    for row in rows:
        conferences.setdefault(row.cells["conference"], []).append(row)
    teams = [
        row
        for name, members in conferences.items()
        for row in _filled_down(members, "division", name, file, problems)
        if row.cells.keys() - _GROUPS
    ]
    for row in teams:  # the conference is printed in front of the division anyway
        row.cells["division"] = row.cells["division"].removeprefix(f"{row.cells['conference']} ")
    return sorted(teams, key=lambda row: row.line)


def _without_strays(
    rows: list[Record], file: str, problems: list[Problem], notices: list[Problem]
) -> list[Record]:
    """Leave out footers, and speak of any other row whose one cell may not be a team."""
    mostly_full = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    kept = []
    for row in rows:
        (role, text), *others = row.cells.items()
        if _FOOTER.match(text):
            notices.append(Problem(f'"{text[:40]}" is skipped, as no team.', file, row.line))
            continue
        if not others and role not in _GROUPS and _NO_TEAM.fullmatch(text):
            remedy = "Put it in a column headed Conference or Division."
            problems.append(Problem(f'"{text[:40]}" looks like no team. {remedy}', file, row.line))
            continue
        if not others and role == "name" and mostly_full:
            message = f'"{text[:40]}" is alone in its row, and is read as a team.'
            notices.append(Problem(message, file, row.line))
        kept.append(row)
    return kept


def _name_conferences(rows: list[Record], file: str, notices: list[Problem]) -> None:
    """Take them from "AFCE", or from any first words if one could not hold the divisions."""
    placed = [row.cells for row in rows if "division" in row.cells]
    divisions = [_CONFERENCE_FIRST.sub(r"\1 \2", cells["division"]) for cells in placed]
    if any("conference" in row.cells for row in rows):
        return
    folded = {division.casefold() for division in divisions}
    needed = len(folded) > MOST_DIVISIONS or all(map(_CONFERENCE_FIRST.match, folded))
    if needed and len({division.split()[0] for division in folded}) == MOST_CONFERENCES:
        notices.append(Problem("Each division's first word is read as its conference.", file))
        for cells, division in zip(placed, divisions, strict=True):
            cells.update(conference=division.split()[0], division=division)


def _filled_down(
    rows: list[Record], role: str, default: str, file: str, problems: list[Problem]
) -> list[Record]:
    """Read an empty cell as the one above, if each group is named only at its top."""
    written = [row.cells.get(role, "") for row in rows]
    spellings: dict[str, str] = {}
    keys = [normalize("NFKC", text).casefold().rstrip(".") for text in filled_down(written)]
    names = [spellings.setdefault(k, t) or default for k, t in zip(keys, written, strict=True)]
    repeated = any(one and one.casefold() == other.casefold() for one, other in pairwise(written))
    scattered = len(list(groupby(names))) > len(set(names))
    if any(written) and (repeated or scattered or not written[0]):
        problems += [
            Problem(f"This team has no {role}. Fill it in.", file, row.line)
            for row in rows
            if role not in row.cells and row.cells.keys() - _GROUPS
        ]
    return [
        Record(row.line, row.cells | {role: name}) for row, name in zip(rows, names, strict=True)
    ]
