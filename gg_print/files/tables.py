"""Finds a table's separator and header, and tells what each of its columns holds."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gg_print.errors import InputError, Problem
from gg_print.files.rows import (
    SEPARATORS,
    SHORT,
    FileRow,
    Limits,
    Workbook,
    split_lines,
    split_rows,
)
from gg_print.files.validation import refuse
from gg_print.text.characters import loose, tidy

FAILED_FORMULA = re.compile(r"#(N/A|NAME\?|[A-Z/0]+!)")
Roles = Sequence[str | None]  # what each column holds
MOST_MISTAKES = 12
_TOP_ROWS = 50  # the header is one of these
_REMARK = re.compile("# [^0-9]")


@dataclass(frozen=True, eq=False)
class TableKind:
    # Each role with a pattern for its heading, as `heading_key` spells it. The earlier is surer.
    columns: Sequence[tuple[str, str]]
    is_header: Callable[[Roles], bool]
    other_role: Callable[[str], str | None] = lambda _: None  # of a heading that fits no pattern
    limits: Limits = SHORT

    def role(self, heading: str) -> str | None:
        return _match(heading, self)[1]


class Record(NamedTuple):
    line: int
    cells: dict[str, str]  # by role, without the empty ones


class Table(NamedTuple):
    kind: TableKind
    where: str  # the file, and the sheet if it has several
    sheet: str
    header: FileRow  # without one, its line is 0 and its cells are empty
    columns: dict[str, list[int]]  # by role, the surest first
    rows: list[FileRow]  # at least as wide as the header, and without its repeats or any remarks

    def column(self, role: str) -> list[str]:
        """Return its cells, which are empty if the table has no such column."""
        places = self.columns.get(role)
        return [row.cells[places[0]] if places else "" for row in self.rows]

    def problem(self, message: str, line: int | None = None) -> Problem:
        return Problem(message, self.where, line or self.header.line or None)

    def records(self, columns: Mapping[str, int]) -> list[Record]:
        """Return these columns of each row. Refuse failed formulas, and cells that have moved."""
        if self.rows and self.rows[-1].line > (limit := self.kind.limits.rows):
            raise InputError(
                Problem(f"It is over the limit of {limit:,} rows. Shorten it.", self.where)
            )
        records, problems = [], []
        for line, row in self.rows:
            cells = {role: text for role, column in columns.items() if (text := tidy(row[column]))}
            records.append(Record(line, cells))
            if extra := next(filter(None, row[len(self.header.cells) :]), None):
                remedy = "Give its column one, or put quotes round a cell that has commas."
                problems.append(self.problem(f'"{extra[:40]}" has no heading. {remedy}', line))
            elif failed := next(filter(FAILED_FORMULA.fullmatch, cells.values()), None):
                message = f"A formula failed here, and left {failed}. Type what belongs there."
                problems.append(self.problem(message, line))
        refuse_first(problems)
        return records


def refuse_first(problems: list[Problem]) -> None:
    """Raise the first few, since a table may have one mistake in every row."""
    problems = sorted(problems, key=lambda problem: problem.line or 0)
    if (more := len(problems) - MOST_MISTAKES) > 1:
        rest = f"There are {more} more mistakes from here on."
        problems[MOST_MISTAKES:] = [problems[MOST_MISTAKES]._replace(message=rest)]
    refuse(problems)


def heading_key(heading: str) -> str:
    """Spell a heading as `loose` does, without any remark in parentheses."""
    return "no" if heading == "#" else loose(heading[:60].partition("(")[0].replace("%", "pct"))


def tables_in(content: str | Workbook, file: str, kind: TableKind) -> list[Table]:
    """Return the one table of a text, or one for each sheet."""
    if isinstance(content, str):
        return [table_of(separated(split_lines(content, file, kind.limits), kind), kind, file)]
    tables = []
    for sheet, rows in content.sheets.items():
        where = f'{file}, sheet "{sheet}"' if len(content.sheets) > 1 else file
        tables.append(table_of(rows, kind, where)._replace(sheet=sheet))
    return tables


def best_table(tables: list[Table], notices: list[Problem]) -> Table | None:
    """Return the first of those that have the most headings, if any has some."""
    headed = [table for table in tables if table.columns]
    best = max(headed, key=lambda table: len(table.columns), default=None)
    if best and headed[1:]:
        notices.append(
            Problem("Several sheets have such a table. This is the one read.", best.where)
        )
    return best


def separated(lines: list[str], kind: TableKind) -> list[FileRow]:
    """Cut the lines at the separator that gives the most headings, or else the most even rows."""

    def fitness(separator: str) -> tuple[int, float]:
        rows = split_rows(lines[:200], separator)
        widths = Counter(len(row.cells) for row in rows)
        headings = len(table_of(rows, kind).columns) if 2 * widths[1] < len(rows) else 0
        cuts = max((count * (width - 1) for width, count in widths.items()), default=0)
        return headings, 0.9 * cuts if separator == "," else cuts  # titles and numbers have commas

    return _evened(split_rows(lines, max(SEPARATORS, key=fitness)))


def _evened(rows: list[FileRow]) -> list[FileRow]:
    """Cut each row that was typed with another separator than the rest."""
    [(width, _)] = Counter([len(row.cells) for row in rows] or [0]).most_common(1)

    def cut(row: FileRow) -> list[str]:
        others = (other for mark in SEPARATORS for other in split_rows(row.cells, mark))
        return next((other.cells for other in others if len(other.cells) == width), row.cells)

    return [row._replace(cells=cut(row)) if len(row.cells) == 1 < width else row for row in rows]


def table_of(
    rows: list[FileRow], kind: TableKind, where: str = "", top: list[FileRow] | None = None
) -> Table:
    """Take for the header the one of the `top` rows with the most headings. A title has fewer."""
    widest = max((len(row.cells) for row in rows), default=0)
    table = Table(kind, where, "", FileRow(0, [""] * widest), {}, [])
    for row in (rows if top is None else top)[:_TOP_ROWS]:
        columns = _columns(row.cells, kind)
        if len(columns) > len(table.columns) and kind.is_header([*map(kind.role, row.cells)]):
            table = table._replace(header=row, columns=columns)
    known = [(place, role) for role, places in table.columns.items() for place in places]
    for line, given in rows:
        cells = given + [""] * (len(table.header.cells) - len(given))
        is_repeat = known and all(kind.role(cells[place]) == role for place, role in known)
        if line > table.header.line and not is_repeat and not _REMARK.match(cells[0]):
            table.rows.append(FileRow(line, cells))
    return table


def _columns(headings: list[str], kind: TableKind) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for place in sorted(range(len(headings)), key=lambda place: _match(headings[place], kind)[0]):
        if role := kind.role(headings[place]):
            found.setdefault(role, []).append(place)
    return found


@lru_cache(4096)
def _match(heading: str, kind: TableKind) -> tuple[int, str | None]:
    """Return how doubtful its role is, and the role."""
    key = heading_key(heading)
    for doubt, (role, pattern) in enumerate(kind.columns):
        if key and re.fullmatch(pattern, key):
            return doubt, role
    return len(kind.columns), kind.other_role(heading)


def filled_down(texts: Sequence[str]) -> list[str]:
    """Read each empty cell as the one above, which is what merged cells mean."""
    above = ""
    return [above := text or above for text in texts]
