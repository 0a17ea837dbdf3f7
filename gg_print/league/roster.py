"""Reads a spreadsheet of players and coaches, and puts each position's men in order."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import compress
from pathlib import Path
from string import digits
from typing import NamedTuple

from gg_print.errors import InputError, Problem
from gg_print.files import tables
from gg_print.files.numbers import numbers_in
from gg_print.files.rows import LONG, read_text_or_sheets
from gg_print.files.tables import Record, Roles, Table, TableKind
from gg_print.files.validation import MOST_FAULTS
from gg_print.league.people import Names, person
from gg_print.league.positions import FULLBACK, UNUSED, depth_in, jobs_in, jobs_of, row_position
from gg_print.league.team_names import TeamNames
from gg_print.league.teams import League
from gg_print.text.characters import loose
from gg_print.text.words import counted, listed

_COLUMNS = (
    ("team", "(nfl|pro|recent)?(team|club|franchise)s?(name|code|abb?[rv]|abbreviation)?|tm"),
    ("team", "school"),
    ("name", "(player)?(full|display)name"),
    ("name", "(player|person)s?(or)?(coach)?(name)?|names?"),
    ("first", "first(name)?|givenname|forename"),
    ("last", "last(name)?|surname|familyname"),
    ("position", "(player)?pos(ition|n)?(s|abbr?|abbreviation|code)?"),
    ("position", "pos(ition)?name|role|job|title"),
    ("slot", "depth(chart)?pos(ition)?"),
    ("depth", "depth(chart)?(order|rank|team)?|string"),
    ("rank", "(pos|position)?(rank|order)"),
    ("rating", "(overall|ovr)(rating)?|rating|av"),
    ("status", "(roster)?status"),
    ("season", "season"),
    ("week", "week|wk|dt"),
)
_BLANK = {role: "" for role, _ in _COLUMNS if role not in ("rank", "rating")}
_NOT_PLAYING = re.compile("ret|retired|cut|released|waived|dev|ps|practice.*|tr[cdt]|ufa")
_NO_TEAM = re.compile("|[ur]?fa|freeagents?|none|null|nan?|[2-9]tm")
# What sites put round a name: a draft round (19/1, CF23, U/Was), a number, stars, an id, an injury.
_SITE_CODES = re.compile(
    r" ([A-Z0-9]{1,2}/\w{1,3}|[A-Z]{1,2}[0-9]{2})\b[^;]*|#?\b[0-9]+(st|nd|rd|th|\.)?|[0-9*^]+\+?"
    r"|\\\w[\w.]+$|\b\+(?=$|\\)|\([A-Z-]{1,6}\)| (Q|IR|PUP|SUSP)$"
)
_BETWEEN_NAMES = re.compile(r";|(?<!\b[A-Z])(?<!\b[A-Z]{2})/(?![0-9]|\w$)")  # not in U/Was or n/a
_NAME = re.compile("(?i)[ _]?name$")  # as in "Coach name"
_EXAMPLE = "Put a row such as Team,Player,Position above the names."


def _job_or_string(heading: str) -> str | None:
    """Tell a column of one position, such as QB2, and one of one depth, such as Player 2."""
    if jobs_in(_NAME.sub("", heading)):
        return "job"
    return "string" if _string(heading) else None


def _string(heading: str) -> int | None:
    return depth_in(re.sub("^(player|name|string|depth)|team$", "", tables.heading_key(heading)))


def _is_header(roles: Roles) -> bool:
    if "position" in roles:
        return bool({"name", "last", "string"} & {*roles})
    return {"team", "job"} <= {*roles} and not {"name", "last"} & {*roles}


ROSTER = TableKind(_COLUMNS, _is_header, _job_or_string, LONG)


class _Man(NamedTuple):
    team: str
    position: str
    name: str
    depth: int | None
    when: tuple[str, tuple[int, ...]]  # the season, and the week or date


def load_roster(path: Path, league: League) -> tuple[Names, list[str]]:
    """Return each team's names, with the starter first at each position, and notices."""
    file, teams = str(path), TeamNames(league.teams)
    notices: list[Problem] = []
    found = tables.tables_in(read_text_or_sheets(path, notices, ROSTER.limits), file, ROSTER)
    found = [table if table.columns else _by_content(table, teams) for table in found]
    if not any(table.columns for table in found):
        raise InputError(Problem(f"This has no columns of names and positions. {_EXAMPLE}", file))
    notices += [table.problem("It lists nobody.") for table in found if not table.columns]
    skipped: dict[str, list[str]] = {}
    men = [man for t in found if t.columns for man in _men(t, teams, skipped, notices)]
    if not men:
        raise InputError(Problem("This names no player or head coach. Add a row for each.", file))
    for why, cells in skipped.items():
        examples = listed(list(dict.fromkeys(f'"{c[:30]}"' for c in cells if c))[:8], "or")
        note = f"{counted(len(cells), 'name')} skipped, {why}{examples and f': {examples}'}."
        notices.append(Problem(note, file))
    charts: dict[str, dict[str, list[_Man]]] = {}
    for man in _latest(men, file, notices):
        position = "RB" if man.position == FULLBACK else man.position
        charts.setdefault(man.team, {}).setdefault(position, []).append(man)
    names = {t: {job: _in_order(men) for job, men in chart.items()} for t, chart in charts.items()}
    return names, [str(notice) for notice in notices]


def _by_content(table: Table, teams: TeamNames) -> Table:
    """Read three columns without a header as a team, a position and a name, in any order."""
    if len(table.header.cells) < 3 or any(any(row.cells[3:]) for row in table.rows):
        return table
    rows = [row for row in table.rows if any(row.cells[1:])]  # a title has one cell
    cells = [[row.cells[column] for row in rows[:100]] for column in range(3)]
    *others, team = sorted(range(3), key=lambda c: sum(bool(teams.meanings(t)) for t in cells[c]))
    name, position = sorted(others, key=lambda c: sum(bool(jobs_in(text)) for text in cells[c]))
    known = rows and teams.meanings(cells[team][0]) and jobs_in(cells[position][0])
    columns = {"team": [team], "name": [name], "position": [position]}
    return table._replace(columns=columns, rows=rows) if known else table


def _entries(table: Table) -> Iterator[Record]:
    """Yield a record for each name in each row, from the best rank or rating down."""
    if not table.sheet and "team" not in table.columns:
        raise InputError(table.problem(f"No column is headed Team. {_EXAMPLE}"))
    ranks, ratings = numbers_in(table.column("rank")), numbers_in(table.column("rating"))
    records = table.records({role: c[0] for role, c in table.columns.items() if role in _BLANK})
    teams, seasons = table.column("team"), tables.filled_down(table.column("season"))
    if len(named := [loose(team) for team in teams if team]) == len(set(named)):
        teams = [team or table.sheet for team in tables.filled_down(teams)]  # else a free agent
    for n in sorted(range(len(records)), key=lambda n: (ranks[n] or math.inf, -(ratings[n] or 0))):
        cells = _BLANK | records[n].cells | {"team": teams[n], "season": seasons[n]}
        for given in _names_in(table.rows[n].cells, cells, table):
            yield Record(records[n].line, cells | given)


def _names_in(row: list[str], cells: dict[str, str], table: Table) -> Iterator[dict[str, str]]:
    """Yield each name in a row, with whatever its column says of his position or depth."""
    if table.columns.keys() & {"name", "last"}:
        yield {"name": cells["name"] or f"{cells['first']} {cells['last']}"}
        return
    for heading, cell in compress(zip(table.header.cells, row, strict=False), row):
        names = _BETWEEN_NAMES.split(cell)
        if "position" in table.columns and (depth := _string(heading)):
            yield from ({"name": name, "depth": str(depth)} for name in names)
        elif "position" not in table.columns and ROSTER.role(heading) == "job":
            yield from ({"name": name, "position": _NAME.sub("", heading)} for name in names)


def _men(
    table: Table, teams: TeamNames, skipped: dict[str, list[str]], notices: list[Problem]
) -> list[_Man]:
    entries = list(_entries(table))
    # Digits stay where they alone tell the men apart, as in Player 1 and Player 2.
    typed = {(cells["team"], cells["name"]) for _, cells in entries if loose(cells["name"])}
    if len({(team, name.rstrip(digits)) for team, name in typed}) >= 0.9 * len(typed):
        for _, cells in entries:
            cells["name"] = _SITE_CODES.sub("", cells["name"])
    spellings = list(dict.fromkeys(cells["team"] for _, cells in entries))
    codes = {text: teams.meanings(text) for text in spellings}
    for place, (code, note) in teams.settled(spellings).items():
        codes[spellings[place]] = [code]
        notices.append(Problem(note, table.where))
    men: list[_Man] = []
    problems: dict[str, Problem] = {}
    for line, cells in entries:
        try:
            men += _placed(cells, codes[cells["team"]], teams, skipped)
        except ValueError as error:
            problems.setdefault(str(error), table.problem(str(error), line))
        if len(problems) > MOST_FAULTS:
            break
    tables.refuse_first(list(problems.values()))
    return men


def _placed(
    cells: dict[str, str], codes: list[str], teams: TeamNames, skipped: dict[str, list[str]]
) -> Iterator[_Man]:
    """Yield the man at each of his positions, or add him to those who are skipped."""
    team, depth = cells["team"], depth_in(cells["depth"])
    if not (name := person(cells["name"])):
        return
    if _NOT_PLAYING.fullmatch(loose(cells["status"])):
        skipped.setdefault("for their status", []).append(cells["status"])
        return
    if not codes and _NO_TEAM.fullmatch(loose(team)):
        skipped.setdefault("as free agents", []).append(team)
        return
    if len(codes) != 1:
        raise ValueError(teams.not_one_team(team))
    if not (position := row_position(cells["position"], cells["slot"])):
        raise ValueError(f"{name} has no position. Add one, such as QB or Head coach.")
    if depth is None and loose(cells["depth"]) not in ("", "na", "nan", "null"):
        raise ValueError(f'"{cells["depth"][:20]}" is not a depth. Write 1 for a starter, then 2.')
    if not (jobs := [job for job in jobs_of(position) if job.position != UNUSED]):
        skipped.setdefault("at positions that the game has no use for", []).append(position)
    when = loose(cells["season"]), tuple(map(int, re.findall("[0-9]{1,9}", cells["week"])))
    yield from (_Man(codes[0], job.position, name, job.depth or depth, when) for job in jobs)


def _latest(men: list[_Man], file: str, notices: list[Problem]) -> list[_Man]:
    """Keep each team's latest season, and its latest week if its men are listed again for each."""
    listings = Counter((team, name) for team, name, _ in {(m.team, m.name, m.when) for m in men})
    recur = 4 * sum(count > 1 for count in listings.values()) > len(listings)
    if not recur and len({man.when[0] for man in men} - {""}) < 2:
        return men
    notices.append(Problem("It has several weeks or seasons. Each team's latest was read.", file))
    latest = dict(sorted((man.team, man.when) for man in men))
    return [man for man in men if man.when == latest[man.team]]


def _in_order(men: list[_Man]) -> tuple[str, ...]:
    # A man without a depth stands behind the starters, and behind the backups if both are given.
    unsaid = math.inf if {1, 2} <= {man.depth for man in men} else 1.5
    men = sorted(men, key=lambda man: (man.position == FULLBACK, man.depth or unsaid))
    return tuple(dict.fromkeys(man.name for man in men))
