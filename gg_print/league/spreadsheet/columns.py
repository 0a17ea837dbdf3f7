"""Reads the rows of a league's table, by what each of its columns holds."""

import re
from difflib import get_close_matches
from itertools import product

from gg_print.errors import InputError, Problem
from gg_print.files.rows import Workbook
from gg_print.files.tables import Record, Table, TableKind, best_table, tables_in
from gg_print.files.validation import refuse
from gg_print.league.teams import MAX_CODE
from gg_print.text.characters import loose, tidy
from gg_print.text.words import listed

_COLOR = "(colou?rs?|hex|rgb)(hex|rgb|codes?)?"
_HEADINGS = {  # with or without "team" in front
    "name": "(club|franchise|school|full|display)?(name)?|tm",
    "city": "(home)?(city|town)(name)?|location|market",
    "nickname": "nick(name)?|mascot",
    "code": "(short)?code|abbr?|abb?(re?)?v|abbreviation|initials|tricode",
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
    "also": "formerly(knownas|called)?|(former|old|previous|other)name|previously|was|also|fka",
    "logo": "logo(file)?",
    "playoff_teams": "playoff(teams|seeds|spots|places|size)",
    "games": "games(perseason|perteam)?",
}
LEAGUE = TableKind(
    [(role, f"(team)?({pattern})s?") for role, pattern in _HEADINGS.items()],
    lambda roles: bool({"name", "city", "nickname"} & {*roles}),
)
_MAY_BE_LEFT_OUT = ("nickname", "city", "code", "colors", "second color", "logo", "also")
_NOTHING = re.compile(r"(?i)[-–—?]*|n/a|tbd|none|#?null|.*https?://.*|www\..*")  # we fetch nothing


def read_rows(content: str | Workbook, file: str, notices: list[Problem]) -> list[Record]:
    """Return the rows below the headings."""
    if not (table := best_table(tables_in(content, file, LEAGUE), notices)):
        remedy = (
            "Put a row such as name,conference,division above the teams. "
            "`gg-print init DIR` writes a league in YAML, and a ranking goes with --ranking."
        )
        raise InputError(Problem(f"No column is headed Name or Team. {remedy}", file))
    while not table.header.cells[-1]:  # so that a color's green and blue are not lost in silence
        table.header.cells.pop()
    rows = table.records(_columns(table, notices))
    for (_, cells), role in product(rows, _MAY_BE_LEFT_OUT):
        if _NOTHING.fullmatch(cells.get(role, "")):
            cells.pop(role, None)
    return [row for row in rows if row.cells]


def _columns(table: Table, notices: list[Problem]) -> dict[str, int]:
    """Give each role one column, and speak of those that are left over."""
    texts = [tidy(cell)[:40] for cell in table.header.cells]
    columns = {role: places[0] for role, places in table.columns.items()}
    mistakes = []
    for role, (first, *others) in table.columns.items():
        if role == "name" and others:
            columns = _name_columns(table) | {r: c for r, c in columns.items() if r != role}
        elif role == "colors" and len(others) == 1 and "second color" not in columns:
            columns["second color"] = others[0]
        elif others:
            both = f'"{texts[first]}" and "{texts[others[0]]}"'
            mistakes.append(f"{both} both give the {role}. Remove one.")
    unread = [text for column, text in enumerate(texts) if text and column not in columns.values()]
    for text, role in product(unread, ("conference", "division")):
        # A slip would change the league's shape. "Conference wins" is just another column.
        is_slip = role not in loose(text) and get_close_matches(loose(text), [role], 1, 0.85)
        if is_slip and role not in columns:
            mistakes.append(f'Is "{text}" meant for "{role}"? Correct it, or remove it.')
    refuse([table.problem(mistake) for mistake in mistakes])
    if unread:
        names = listed((f'"{text}"' for text in unread), "or")
        notices.append(table.problem(f"A league has no use for {names}."))
    return dict(sorted(columns.items(), key=lambda pair: pair[1]))


def _name_columns(table: Table) -> dict[str, int]:
    """Take the longest for the name. Another may hold its start, its end or a code."""
    cells = {c: [row.cells[c] for row in table.rows] for c in table.columns["name"]}
    found = {"name": (name := max(cells, key=lambda column: len("".join(cells[column]))))}
    for column, texts in cells.items():
        pairs = [(part, whole) for part, whole in zip(texts, cells[name], strict=True) if part]
        fits = {
            "nickname": [whole.endswith(f" {part}") for part, whole in pairs],
            "city": [whole.startswith(f"{part} ") for part, whole in pairs],
            "code": [len(part) <= MAX_CODE and part.isupper() for part, _ in pairs],
        }
        role = next((role for role in fits if 2 * sum(fits[role]) > len(pairs)), None)
        if role and column != name:
            found.setdefault(role, column)
    return found
