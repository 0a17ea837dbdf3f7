"""Finds a league's table in a file, and tells what each of its columns holds."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from gg_print.errors import InputError, Problem
from gg_print.files.tables import (
    FAILED_FORMULA,
    SEPARATORS,
    FileRow,
    Workbook,
    split_lines,
    split_rows,
)
from gg_print.files.validation import refuse
from gg_print.league.team_names import first_match, heading_key
from gg_print.text.characters import loose, tidy
from gg_print.text.words import listed

_COLOR = "(colou?rs?|hex|rgb)(hex|rgb|codes?)?"
# What a column holds, by its heading as `loose` spells it, with or without "team" in front.
_HEADINGS = {
    "name": "(club|franchise|school|full)?(name)?s?",
    "city": "(home)?(city|town)(name)?|location|market",
    "nickname": "nick(name)?|mascot",
    "code": "(short)?code|abbr?|abbre?v|abbreviation|initials|tricode",
    "conference": "conf(erence)?(name)?",
    "division": "div(ision)?(name)?|group",
    "colors": f"(primary|main|first|1st)({_COLOR})?|{_COLOR}(1|primary)?",
    "second color": f"(secondary|second|2nd|accent|trim|alt|alternate)({_COLOR})?"
    f"|{_COLOR}(2|secondary)",
    "rank": "(power|opening|starting|preseason|overall)?(rank|ranking|rk)",
    "quarterback": "(starting)?quarterback(name)?|startingqb|qbname",
    "coach": "(head)?coach(name)?",
    "qb": "(shaky)?(qb|quarterback)(mark)?",
    "hc": "(hc|(head)?coach|hotseat)(mark)?",
    "logo": "logo(file)?",
    "playoff_teams": "playoff(teams|seeds|spots|places|size)",
}
_NOTHING = re.compile(r"(?i)[-–—?]*|n/a|tbd|none|null")
_NAMING = {"name", "city", "nickname"}


class TeamRow(NamedTuple):
    line: int
    cells: dict[str, str]  # by what they hold, without the empty ones


def read_rows(content: str | Workbook, file: str, notices: list[Problem]) -> list[TeamRow]:
    """Return the rows below the headings."""
    heading, *rows = _table(content, file, notices)
    roles = _roles(heading, file, notices)
    found, problems = [], []
    for line, cells in rows:
        texts = [tidy(cell) for cell in cells]
        if _roles_in(cells) == _roles_in(heading.cells) or _is_remark(texts):
            continue
        if extra := [text for text in texts[len(roles) :] if text]:
            remedy = "Give its column one, or put quotes round a cell that has commas."
            problems.append(Problem(f'"{extra[0][:40]}" has no heading. {remedy}', file, line))
        pairs = zip(roles, texts, strict=False)
        row = TeamRow(
            line, {role: text for role, text in pairs if role and _says_something(role, text)}
        )
        problems += [
            Problem(f"A formula failed here, and left {text}. Type the {role}.", file, line)
            for role, text in row.cells.items()
            if FAILED_FORMULA.fullmatch(text)
        ]
        found.append(row)
    refuse(problems)
    return [row for row in found if row.cells]


def _says_something(role: str, text: str) -> bool:
    """Take a dash or the like for an empty cell, where that is allowed and means no more."""
    may_be_left_out = role in ("nickname", "city", "code", "colors", "second color", "logo")
    return bool(text) and not (may_be_left_out and _NOTHING.fullmatch(text))


def _is_remark(texts: list[str]) -> bool:
    return bool(re.match("# [^0-9]", texts[0]))


def _role(heading: str) -> str | None:
    key = heading_key(heading)
    return first_match(key.removeprefix("team"), _HEADINGS) if key else None


def _roles_in(cells: list[str]) -> set[str]:
    return set(filter(None, map(_role, cells)))


def _from_headings(rows: list[FileRow]) -> list[FileRow]:
    """Return the rows from the one with the most headings, since a title may look like one."""
    scores = [len(roles) if (roles := _roles_in(row.cells)) & _NAMING else 0 for row in rows[:40]]
    return rows[scores.index(max(scores)) :] if any(scores) else []


def _table(content: str | Workbook, file: str, notices: list[Problem]) -> list[FileRow]:
    if isinstance(content, str):
        lines = split_lines(content, file)
        readings = {separator: split_rows(lines, separator) for separator in SEPARATORS}
    else:
        readings = content.sheets
    tables = {key: table for key, rows in readings.items() if (table := _from_headings(rows))}
    if not tables:
        remedy = (
            "Put a row such as name,conference,division above the teams. "
            "`gg-print init DIR` writes a league in YAML, and a ranking goes with --ranking."
        )
        raise InputError(Problem(f"No column is headed Name or Team. {remedy}", file))
    best = max(tables, key=lambda key: len(_roles_in(tables[key][0].cells)))
    if isinstance(content, Workbook) and len(tables) > 1:
        notices.append(Problem(f'Several sheets list teams. "{best}" is the one read.', file))
    return tables[best]


def _roles(heading: FileRow, file: str, notices: list[Problem]) -> list[str | None]:
    """Return what each column holds, as far as the last that has a heading."""
    texts = [tidy(cell)[:40] for cell in heading.cells]
    while not texts[-1]:
        texts.pop()
    roles: list[str | None] = []
    mistakes = []
    for text in texts:
        role = _role(text)
        if role == "colors" and role in roles:
            role = "second color"
        if role and role in roles:
            both = f'"{texts[roles.index(role)]}" and "{text}" both give the {role}.'
            mistakes.append(f"{both} Remove one, or head it as what it is, such as Code or City.")
        roles.append(role)
    unread = [text for text, role in zip(texts, roles, strict=True) if text and not role]
    lacking = [role for role in _HEADINGS if role not in roles]
    for text in unread:
        if close := get_close_matches(loose(text), lacking, 1, 0.82):
            mistakes.append(f'Is "{text}" meant for "{close[0]}"? Correct it, or remove it.')
    refuse([Problem(mistake, file, heading.line) for mistake in mistakes])
    if unread:
        columns = listed((f'"{text}"' for text in unread), "or")
        notices.append(Problem(f"A league has no use for {columns}.", file, heading.line))
    return roles
