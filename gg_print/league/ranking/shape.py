"""Decides whether a file is a table or a pasted list, and cuts it into cells accordingly."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from gg_print.files.rows import MAX_COLUMNS, SHORT, FileRow, Workbook
from gg_print.files.tables import separated, table_of
from gg_print.league.ranking.cells import MARKS, Cell, read_cell
from gg_print.league.ranking.figures import RANKING
from gg_print.league.ranking.mentions import Mistake, Notice
from gg_print.league.team_names import TeamNames

_GAP = re.compile(r"\s{2,}")
_BEFORE_A_NUMBER = re.compile(r"\s(?=#?[0-9]{1,2}(?:[.):]?(?:\s|$)|[.)][^\W\d]))")


class TeamTable(NamedTuple):
    header_line: int  # 0 without a header
    header: list[Cell]
    columns: dict[str, list[int]]  # by role, the surest first
    body: dict[int, list[Cell]]  # by line, and all as wide as the header
    team_counts: list[int]  # how many teams each column names
    ambiguous_lines: Sequence[int] = ()  # where only spaces part the cells, and one is missing


Pasted = list[tuple[int, Cell]]  # the items of a list, each with its line
Shape = TeamTable | Pasted


def shape_of_text(lines: list[str], names: TeamNames) -> tuple[Shape, list[Notice]]:
    rows = separated(lines, RANKING)
    items, notices = _items(lines, rows, names)
    if _are_wide(rows, names) and (table := _table(rows, items, names)):
        return table, []
    rows = _spaced_rows(lines, names)
    if table := _table(rows, items, names):
        short = [row.line for row in rows if len(row.cells) < len(rows[0].cells)]
        return table._replace(ambiguous_lines=short), []
    return items, notices


def shape_of_sheets(book: Workbook, names: TeamNames) -> tuple[Shape, list[Notice]]:
    """Take the first sheet that lists about as many teams as any does."""
    sheets = book.sheets
    shapes: dict[str, Shape] = {}
    counts = {}
    for title, rows in sheets.items():
        items = _pasted(((row.line, " ".join(row.cells)) for row in rows), names)
        table = _table(rows, items, names)
        shapes[title] = table or items
        counts[title] = max(table.team_counts) if table else _teams_listed(items)
    used = next((title for title in sheets if _is_most(counts[title], max(counts.values()))), "")
    if book.hidden and 2 * counts.get(used, 0) <= len(names.teams):
        hidden = f'The sheet "{book.hidden[0]}" is hidden, and no other lists the teams.'
        return [], [Mistake(None, f"{hidden} If it is the ranking, unhide it and save.")]
    if any(row.line > SHORT.rows for row in sheets.get(used, [])):
        return [], [Mistake(None, f"It is over the limit of {SHORT.rows:,} rows. Shorten it.")]
    if any(2 * counts[title] > len(names.teams) for title in sheets if title != used):
        several = f'Several sheets list teams. The sheet "{used}" was read.'
        return shapes[used], [Notice(None, several)]
    return shapes.get(used, []), []


def _is_most(part: int, whole: int) -> bool:
    return 4 * part >= 3 * whole


def _teams_in(cells: Iterable[Cell]) -> int:
    return len({cell.teams[0] for cell in cells if len(cell.teams) == 1})


def _teams_listed(items: Pasted) -> int:
    return len({cell.opens_with[0] for _, cell in items if len(cell.opens_with) == 1})


def _pasted(texts: Iterable[tuple[int, str]], names: TeamNames) -> Pasted:
    return [(n, read_cell(text.strip().strip('"'), names)) for n, text in islice(texts, SHORT.rows)]


def _items(lines: list[str], rows: list[FileRow], names: TeamNames) -> tuple[Pasted, list[Notice]]:
    """Return the lines, cut up if they read "KC, PHI, BUF" or "1. Chiefs 2. Eagles"."""
    whole = _pasted(enumerate(lines, 1), names)
    cells = _pasted(((row.line, text) for row in rows for text in row.cells if text), names)
    numbered = (
        (n, part) for n, line in enumerate(lines, 1) for part in _BEFORE_A_NUMBER.split(line)
    )
    parts = _pasted(numbered, names)
    # With ranks in cells of their own it is a table in blocks, whose order we would only guess.
    in_cells = 0 if any(cell.rank for _, cell in cells) else _teams_listed(cells)
    if _is_most(_teams_listed(whole), max(in_cells, _teams_listed(parts))):
        return whole, []
    if not _is_most(in_cells, _teams_listed(parts)):
        return parts, []
    across = Notice(None, "With several teams to a line, they were read from left to right.")
    return cells, [across] if len(rows) > 1 else []


def _are_wide(rows: list[FileRow], names: TeamNames) -> bool:
    roles = ({read_cell(text, names).role for text in row.cells[:20]} for row in rows[:50])
    headed = any(len(found - {None}) > 1 for found in roles)
    return headed or 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)


def _spaced_rows(lines: list[str], names: TeamNames) -> list[FileRow]:
    """Cut at spaces below a header of marks, or one of figures if every team has each of them."""
    for top, text in enumerate(lines[:50], 1):
        for header in (_GAP.split(text.strip()), text.split()):
            cells = [read_cell(word, names) for word in header[:MAX_COLUMNS]]
            roles = [cell.role for cell in cells]
            if roles.count("team") != 1:
                continue
            team, below = roles.index("team"), enumerate(lines[top:], top + 1)
            rows = [FileRow(n, _cut(line, team, names)) for n, line in below if line.strip()]
            if any(mark in roles for mark in MARKS):
                return [FileRow(top, header), *rows]
            rows = [row for row in rows if names.meanings("".join(row.cells[team : team + 1]))]
            whole = len(rows) >= len(names.teams) and {len(r.cells) for r in rows} == {len(header)}
            if whole and any(cell.kind for cell in cells):
                return [FileRow(top, header), *rows]
    return []


def _cut(line: str, team: int, names: TeamNames) -> list[str]:
    """Return its words, with the team's name as one. Without a team, all from there on are one."""
    words = line.split()[:MAX_COLUMNS]
    name, rest = next(names.openings(text := " ".join(words[team:])), (text, ""))
    return [*words[:team], name, *rest.split()]


def _table(rows: list[FileRow], items: Pasted, names: TeamNames) -> TeamTable | None:
    """Return the rows as a table, if one column holds most of the teams that the items list."""
    found = table_of(rows, RANKING, top=list(_above_the_teams(rows, names)))
    width = max((len(row.cells) for row in rows), default=0)
    body = {
        line: [read_cell(text, names) for text in texts + [""] * (width - len(texts))]
        for line, texts in [found.header, *found.rows]
    }
    header, columns = body.pop(top := found.header.line), found.columns
    firsts = [cells[0] for cells in body.values() if cells[0].parts[1].teams] if width else []
    numbered = [first for first in firsts if first.parts[0].text]
    seeds = len(numbered) < len(firsts) and all(first.teams for first in numbered)
    if 2 * _teams_in(first.parts[1] for first in numbered) > len(names.teams) and not seeds:
        # The first column reads "1. Chiefs". Without a header, that is a list and no table.
        if not top:
            return None
        header = [read_cell("#", names), *header]
        columns = {role: [c + 1 for c in places] for role, places in columns.items()}
        columns.setdefault("rank", []).append(0)
        body = {line: [*cells[0].parts, *cells[1:]] for line, cells in body.items()}
    counts = [_teams_in(column) for column in zip(*body.values(), strict=True)]
    of_games = sum(any(counts[side : side + 1]) for side in columns.get("side", ())) > 1
    is_table = of_games or (any(counts) and _is_most(max(counts), _teams_listed(items)))
    return TeamTable(top, header, columns, body, counts) if is_table else None


def _above_the_teams(rows: list[FileRow], names: TeamNames) -> Iterator[FileRow]:
    """Yield the rows that could be the header, which is above all but a stray few teams."""
    team_rows = 0
    for row in rows[:50]:
        cells = [read_cell(text, names) for text in row.cells]
        # "No" heads a column of ranks, but is also New Orleans.
        headed = len({cell.role for cell in cells} - {None}) > 1
        if not any(cell.parts[1].teams for cell in cells if not (cell.role and headed)):
            yield row
        elif (team_rows := team_rows + 1) > 3:
            return
