"""Builds a league's tree from its rows, so that one set of checks serves both kinds of file."""

import re
from itertools import product
from typing import Any

from gg_print.errors import InputError, Problem
from gg_print.files.rows import Workbook
from gg_print.files.tables import Record
from gg_print.files.validation import refuse
from gg_print.files.yaml_tree import Node
from gg_print.league.people import person
from gg_print.league.ranking.cells import MARKS, read_cell
from gg_print.league.spreadsheet.columns import read_rows
from gg_print.league.spreadsheet.groups import grouped_teams
from gg_print.league.team_names import TeamNames
from gg_print.league.teams import NEW

_JOBS = {"qb": "quarterback", "hc": "coach"}  # by their marks
_NEW = re.compile(r"(?i)\W*(new|expansion)( team| franchise)?\W*")
_WHOLE_NUMBER = re.compile(r"([0-9]+)(?:[.,]0+)?")


def read_spreadsheet(content: str | Workbook, file: str, notices: list[Problem]) -> Node:
    problems: list[Problem] = []
    rows = grouped_teams(read_rows(content, file, notices), file, problems, notices)
    if not rows and not problems:
        raise InputError(Problem("There is no team below the headings. Add a row for each.", file))
    _name_teams(rows, file, problems, notices)
    _tell_names_from_marks(rows, file, notices)
    conferences: dict[str, Any] = {}
    for row in rows:
        team: dict[str, Any] = {
            key: row.cells[key]
            for key in ("code", "name", "nickname", "logo", *_JOBS.values())
            if key in row.cells
        }
        if former := _former_names(row.cells.get("also", "")):
            team["also"] = former
        colors = [
            _hex_again(Node(row.cells[key], file, row.line), problems)
            for key in ("colors", "second color")
            if key in row.cells
        ]
        divisions = conferences.setdefault(row.cells["conference"], {})
        entry = _tree(team | ({"colors": colors} if colors else {}), file, row.line)
        divisions.setdefault(row.cells["division"], []).append(entry)
    settings = _settings(rows, file, problems)
    refuse(problems)
    lines = [team.line for one in conferences.values() for teams in one.values() for team in teams]
    # A league that starts in the order of its divisions gets its note with the set-up.
    if lines != sorted(lines) and not any("rank" in row.cells for row in rows):
        notices.append(
            Problem("It has no ranks, so its own ranking is the order of its rows.", file)
        )
    ranking = [_tree(_ranked(row), file, row.line) for row in rows]
    return _tree({"conferences": conferences, "ranking": ranking, **settings}, file, 0)


def _former_names(cell: str) -> list[str]:
    names = filter(None, map(str.strip, re.split("[;,/|]", cell)))
    return [NEW if _NEW.fullmatch(name) else name for name in names]


def _tree(value: Any, file: str, line: int) -> Node:
    """Give each part a line. Without one, a group takes that of its first member."""
    if isinstance(value, dict):
        children = {key: _tree(part, file, line) for key, part in value.items()}
        return Node(children, file, line or next(iter(children.values())).line)
    if isinstance(value, list):
        items = [_tree(part, file, line) for part in value]
        return Node(items, file, line or items[0].line)
    return value if isinstance(value, Node) else Node(value, file, line)


def _name_teams(
    rows: list[Record], file: str, problems: list[Problem], notices: list[Problem]
) -> None:
    """Make each team's name and nickname of those that it has, and its city."""
    pairs = [(r.cells["city"], r.cells["name"]) for r in rows if r.cells.keys() >= {"city", "name"}]
    in_full = any(city.casefold() in name.casefold() for city, name in pairs)
    if pairs and not in_full and not any("nickname" in row.cells for row in rows):
        example = " ".join(pairs[0])[:60]
        notices.append(Problem(f'Each city is put before the name, as in "{example}".', file))
        for row in rows:
            if row.cells.keys() >= {"city", "name"}:
                row.cells["nickname"] = row.cells.pop("name")
    for line, cells in rows:
        city = cells.get("city", "")
        name = cells.setdefault("name", f"{city} {cells.get('nickname', '')}".strip())
        if not name:
            problems.append(Problem("This row has no name. Add one, or remove it.", file, line))
        elif city and name.startswith(f"{city} "):
            cells.setdefault("nickname", name.removeprefix(f"{city} "))


def _tell_names_from_marks(rows: list[Record], file: str, notices: list[Problem]) -> None:
    """Go by what a QB or Coach column holds, since either heading is used for both."""
    no_teams = TeamNames(())
    for mark, job in _JOBS.items():
        for key, other in ((mark, job), (job, mark)):
            said = [read_cell(row.cells.get(key, ""), no_teams).marked.get(mark) for row in rows]
            names, marks = said.count(None), said.count(True)
            misplaced = 2 * names > len(rows) and not marks if key == mark else marks >= names
            if misplaced and not any(other in row.cells for row in rows):
                for row in (row for row in rows if key in row.cells):
                    row.cells[other] = row.cells.pop(key)
        for row in rows:
            text = row.cells.pop(job, "")
            try:
                if not read_cell(text, no_teams).marked and (name := person(text)):
                    row.cells[job] = name
            except ValueError as error:
                notices.append(Problem(f"The {job} is left unnamed. {error}", file, row.line))


def _hex_again(color: Node, problems: list[Problem]) -> Node:
    """Put back the zeros that a spreadsheet drops when it takes 002244 for a number."""
    if not (number := _WHOLE_NUMBER.fullmatch(str(color.value))):
        return color
    digits, padded = number[1], f"#{number[1]:0>6}"
    if len(digits) == 3 and not digits.startswith("0"):
        problems.append(color.problem(f'"{digits}" could be #{digits} or {padded}. Write one.'))
    elif len(digits) <= 6 and str(int(digits)) == digits:
        return Node(padded, color.file, color.line)
    return color


def _settings(rows: list[Record], file: str, problems: list[Problem]) -> dict[str, Node]:
    """Return the league's own figures, which may stand in any one row."""
    given: dict[str, Node] = {}
    for (line, cells), key in product(rows, ("playoff_teams", "games")):
        if text := cells.get(key):
            node = Node(_WHOLE_NUMBER.sub(r"\1", text), file, line)
            if (first := given.setdefault(key, node)).value != node.value:
                other = f"Line {first.line} has another number of {key.replace('_', ' ')}."
                problems.append(node.problem(f"{other} Give only one."))
    return given


def _ranked(row: Record) -> dict[str, str]:
    figures = {key: row.cells[key] for key in ("rank", *MARKS) if key in row.cells}
    return {"team": row.cells.get("code") or row.cells["name"], **figures}
