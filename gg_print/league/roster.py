"""Reads a spreadsheet of players and coaches: a row for each man, or a column for each position."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gg_print.errors import InputError, Problem, did_you_mean
from gg_print.files import tables
from gg_print.files.tables import FileRow
from gg_print.files.validation import refuse
from gg_print.league.people import Names, person
from gg_print.league.positions import FULLBACK, SPELLINGS, UNUSED, depth_in, jobs_in
from gg_print.league.team_names import TeamNames, heading_key
from gg_print.league.teams import League
from gg_print.text.words import listed

MOST_MISTAKES = 12
# What a column holds, by its heading as `loose` spells it. An earlier pattern beats a later one.
_HEADINGS = {
    "team": ("(nfl|pro|recent)?(team|club|franchise)s?(name|code|abbr|abbreviation)?|tm", "school"),
    "name": ("(player)?(full|display)name", "(player|person)s?(or)?(coach)?(name)?|names?"),
    "first": ("first(name)?|givenname|forename",),
    "last": ("last(name)?|surname|familyname",),
    "position": ("(player)?pos(ition|n)?s?", "role|job|title"),
    "depth": ("depth(chart)?(order|rank|team)?|string",),
    "season": ("season",),
}
_EXAMPLE = "Put a row such as Team,Player,Position above the names."


class _Table(NamedTuple):
    columns: dict[str, int]  # by the keys of _HEADINGS
    heading: FileRow
    rows: list[FileRow]


class _Entry(NamedTuple):
    line: int
    team: str
    name: str
    position: str
    depth: str = ""


def load_roster(path: Path, league: League) -> tuple[Names, list[str]]:
    """Return each team's names, with the starter first at each position, and notices."""
    file, teams = str(path), TeamNames(league.teams)
    content = tables.read_text_or_sheets(path)
    if isinstance(content, str):
        lines = tables.split_lines(content, file)
        readings = (_table(tables.split_rows(lines, mark), teams) for mark in tables.SEPARATORS)
        sheets = {"": max(readings, key=lambda table: len(table.heading.cells) if table else 0)}
    else:
        sheets = {name: _table(rows, teams) for name, rows in content.sheets.items()}
    if not any(sheets.values()):
        raise InputError(Problem(f"This has no columns of names and positions. {_EXAMPLE}", file))
    charts: dict[str, dict[str, list[tuple[bool, float, str]]]] = {}
    problems: dict[str, Problem] = {}
    notices = [f'The sheet "{name}" lists nobody.' for name, table in sheets.items() if not table]
    unused: dict[str, None] = {}
    for sheet, table in sheets.items():
        where = f'{file}, sheet "{sheet}"' if len(sheets) > 1 else file
        for entry in _entries(table, sheet, where) if table else ():
            try:
                for team, position, man in _placed(entry, teams, league):
                    if position == UNUSED:
                        unused[entry.position[:30]] = None
                    else:
                        charts.setdefault(team, {}).setdefault(position, []).append(man)
            except ValueError as error:
                problems.setdefault(str(error), Problem(str(error), where, entry.line))
    refuse(list(problems.values())[:MOST_MISTAKES])
    if not charts:
        raise InputError(Problem("This names no player or head coach. Add a row for each.", file))
    if unused:
        notices.append(f"The game has no use for names at {listed(list(unused)[:8], 'or')}.")
    names = {
        team: {
            position: tuple(man[-1] for man in sorted(men, key=lambda man: man[:-1]))
            for position, men in chart.items()
        }
        for team, chart in charts.items()
    }
    return names, [str(Problem(notice, file)) for notice in notices]


def _table(rows: list[FileRow], teams: TeamNames) -> _Table | None:
    """Find the headings, under any title. Without them, go by what the columns hold."""
    for place, row in enumerate(rows[:40]):
        columns = _columns(row.cells)
        named = "name" in columns or "last" in columns
        wide = "team" in columns and any(map(jobs_in, row.cells))
        if (named and "position" in columns) or (wide and not named):
            return _Table(columns, row, rows[place + 1 :])
    if not rows or any(len(list(filter(None, row.cells))) > 3 for row in rows):
        return None
    cells = [[*row.cells, "", "", ""][:3] for row in rows]
    team = max(range(3), key=lambda column: sum(bool(teams.meanings(c[column])) for c in cells))
    others = [column for column in range(3) if column != team]
    name, position = sorted(others, key=lambda column: sum(bool(jobs_in(c[column])) for c in cells))
    if not (teams.meanings(cells[0][team]) and jobs_in(cells[0][position])):
        return None
    return _Table({"team": team, "name": name, "position": position}, FileRow(0, [""] * 3), rows)


def _columns(headings: list[str]) -> dict[str, int]:
    keys = [heading_key(heading) for heading in headings]
    found: dict[str, int] = {}
    for role, patterns in _HEADINGS.items():
        for pattern in patterns:
            for column, key in enumerate(keys):
                if re.fullmatch(pattern, key):
                    found.setdefault(role, column)
    return found


def _entries(table: _Table, sheet: str, where: str) -> Iterator[_Entry]:
    """A row without a team has that of the row above, or else the one that names its sheet."""
    if not sheet and "team" not in table.columns:
        raise InputError(
            Problem(f"No column is headed Team. {_EXAMPLE}", where, table.heading.line)
        )
    team, seasons = sheet, set()
    for line, row in table.rows:
        if line > tables.MAX_ROWS:
            raise InputError(Problem(f"It is over {tables.MAX_ROWS:,} rows. Shorten it.", where))
        if row == table.heading.cells or row[0].startswith("# "):
            continue
        if extra := next(filter(None, row[len(table.heading.cells) :]), None):
            remedy = "Give its column one, or put quotes round a cell that has commas."
            raise InputError(Problem(f'"{extra[:40]}" has no heading. {remedy}', where, line))
        cells = {role: "".join(row[column : column + 1]) for role, column in table.columns.items()}
        seasons |= {cells.get("season")} - {None, ""}
        if len(seasons) > 1:
            raise InputError(Problem("A second season starts here. Keep only one.", where, line))
        team = cells.get("team") or team
        if "position" in cells:
            name = cells.get("name") or f"{cells.get('first', '')} {cells.get('last', '')}"
            yield _Entry(line, team, name, cells["position"], cells.get("depth", ""))
        else:
            for heading, cell in zip(table.heading.cells, row, strict=False):
                if jobs_in(heading):
                    yield from (_Entry(line, team, n, heading) for n in re.split("[/;]", cell))


def _placed(
    entry: _Entry, teams: TeamNames, league: League
) -> Iterator[tuple[str, str, tuple[bool, float, str]]]:
    """Yield the team, each position, and the man behind what sorts him on its depth chart."""
    if not (name := person(entry.name)):
        return
    if not entry.team:
        raise ValueError("This row has no team. Add one.")
    if not (codes := teams.meanings(entry.team)):
        near = teams.nearest(entry.team, teams.teams)
        hint = f'Did you mean "{near}"?' if near else "Check the spelling, or --league."
        raise ValueError(f'"{entry.team[:60]}" is no team of "{league.name}". {hint}')
    if codes[1:]:
        raise ValueError(f'"{entry.team[:60]}" could be {teams.listed(codes, "or")}. Say which.')
    if not entry.position:
        raise ValueError(f"{name} has no position. Add one, such as QB or Head coach.")
    if not (found := jobs_in(entry.position)):
        hint = did_you_mean(entry.position, SPELLINGS)
        raise ValueError(f'"{entry.position[:60]}" is not a position. {hint}')
    if entry.depth and depth_in(entry.depth) is None:
        raise ValueError(f'"{entry.depth[:20]}" is not a depth. Write 1 for a starter, then 2.')
    for position, depth in found:
        # A man without a depth stands behind those numbered 1, and ahead of any backup.
        order = depth or depth_in(entry.depth) or 1.5
        fullback = position == FULLBACK
        yield codes[0], "RB" if fullback else position, (fullback, order, name)
