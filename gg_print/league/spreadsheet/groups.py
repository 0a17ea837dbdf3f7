"""Settles which rows are teams, and each team's conference and division."""

import re
from itertools import groupby, pairwise

from gg_print.errors import Problem
from gg_print.league.limits import MOST_CONFERENCES, MOST_DIVISIONS
from gg_print.league.spreadsheet.columns import TeamRow

SOLE_GROUP = "League"
_GROUPS = {"conference", "division"}
_NO_TEAM = re.compile(
    r"(?i).*\b(conference|division)s?|([an]fc )?(east|west|north|south|central)(ern)?|[an]fc"
)
_FOOTER = re.compile(r"(?i)(grand )?totals?:?$|(sources?|notes?):|[0-9]+ (teams|rows)$")


def grouped_teams(
    rows: list[TeamRow], file: str, problems: list[Problem], notices: list[Problem]
) -> list[TeamRow]:
    """Return the teams' rows, each with its conference and its division."""
    rows = _without_strays(rows, file, problems, notices)
    if not any(row.cells.keys() & _GROUPS for row in rows):
        notices.append(
            Problem("It names no conference or division, so there is one of each.", file)
        )
    _name_conferences(rows, file, notices)
    rows = _filled_down(rows, "conference", SOLE_GROUP, file, problems)
    conferences: dict[str, list[TeamRow]] = {}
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
    notices += _shared_divisions(teams, file)
    return sorted(teams, key=lambda row: row.line)


def _without_strays(
    rows: list[TeamRow], file: str, problems: list[Problem], notices: list[Problem]
) -> list[TeamRow]:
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


def _name_conferences(rows: list[TeamRow], file: str, notices: list[Problem]) -> None:
    """Take the conferences from names such as "AFC East", if one could not hold the divisions."""
    placed = [row.cells for row in rows if "division" in row.cells]
    divisions = {cells["division"].casefold() for cells in placed}
    first_words = {division.split()[0] for division in divisions}
    needed = len(divisions) > MOST_DIVISIONS and not any("conference" in r.cells for r in rows)
    if needed and len(first_words) == MOST_CONFERENCES:
        notices.append(Problem("Each division's first word is read as its conference.", file))
        for cells in placed:
            cells["conference"] = cells["division"].split()[0]


def _filled_down(
    rows: list[TeamRow], role: str, default: str, file: str, problems: list[Problem]
) -> list[TeamRow]:
    """Read an empty cell as the one above, if each group is named only at its top."""
    written = [row.cells.get(role, "") for row in rows]
    spellings: dict[str, str] = {}
    names: list[str] = []
    for text in written:
        above = names[-1] if names else default
        names.append(spellings.setdefault(text.casefold(), text) if text else above)
    repeated = any(one and one.casefold() == other.casefold() for one, other in pairwise(written))
    scattered = len(list(groupby(names))) > len(set(names))
    if any(written) and (repeated or scattered or not written[0]):
        problems += [
            Problem(f"This team has no {role}. Fill it in.", file, row.line)
            for row in rows
            if role not in row.cells and row.cells.keys() - _GROUPS
        ]
    return [
        TeamRow(row.line, row.cells | {role: name}) for row, name in zip(rows, names, strict=True)
    ]


def _shared_divisions(teams: list[TeamRow], file: str) -> list[Problem]:
    """Point out a name in both conferences, unless they have all their names in common."""
    conferences: dict[str, dict[str, TeamRow]] = {}
    for row in teams:
        divisions = conferences.setdefault(row.cells["conference"], {})
        divisions.setdefault(row.cells["division"].casefold(), row)
    if len(conferences) != MOST_CONFERENCES:
        return []
    first, second = conferences.values()
    if first.keys() == second.keys():
        return []
    meaning = "is in both conferences, and is read as two divisions."
    return [
        Problem(f'"{row.cells["division"][:40]}" {meaning}', file, row.line)
        for name, row in second.items()
        if name in first
    ]
