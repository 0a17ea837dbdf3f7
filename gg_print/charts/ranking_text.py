"""Text into the entries of a ranking: a table with any separator, or a list from an article."""

import csv
from collections.abc import Iterator

from gg_print.charts.ranking_entries import Draft, Entry, rank_number, unnumbered
from gg_print.charts.ranking_table import MAX_ROWS, Row, read_table, role, teams_in
from gg_print.charts.team_names import TeamNames
from gg_print.errors import InputError, Problem

MAX_CHARACTERS = 200_000
_SEPARATORS = ",;\t|"


def read_ranking_text(text: str, names: TeamNames, file: str) -> Draft:
    lines = text.rstrip().split("\n")
    while lines and not lines[-1].strip(f' "{_SEPARATORS}'):  # a spreadsheet's unused rows
        lines.pop()
    if len(lines) > MAX_ROWS or sum(map(len, lines)) > MAX_CHARACTERS:
        limit = f"{MAX_ROWS:,} lines or {MAX_CHARACTERS:,} characters"
        raise InputError(Problem(f"It is over the limit of {limit}. Keep just the ranking.", file))
    tables = [_rows(lines, separator) for separator in _SEPARATORS if separator in text]
    drafts = [read_table(rows, names, file) for rows in tables if _is_a_table(rows)]
    drafts += [read_list(list(enumerate(lines, 1)), names, file)]
    drafts += [_run_together(rows, names, file) for rows in tables]
    return most_complete(drafts, names)


def most_complete(drafts: list[Draft], names: TeamNames) -> Draft:
    """The first reading that finds about as many teams as any does."""
    counts = [teams_in((entry.team for entry in draft.entries), names) for draft in drafts]
    return next(d for d, count in zip(drafts, counts, strict=True) if 4 * count >= 3 * max(counts))


def _rows(lines: list[str], separator: str) -> list[Row]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    rows, first_line = [], 1
    try:
        for cells in reader:
            if any(cells):
                rows.append(Row(first_line, cells))
            first_line = reader.line_num + 1
    except csv.Error:
        return []
    return rows


def _is_a_table(rows: list[Row]) -> bool:
    wide = sum(len(row.cells) > 1 for row in rows)
    headed = any(len({role(cell) for cell in row.cells[:20]} - {None}) > 1 for row in rows[:50])
    return headed or 2 * wide > len(rows)


def _run_together(rows: list[Row], names: TeamNames, file: str) -> Draft:
    """Several teams to a line, as in "KC, PHI, BUF"."""
    cells = [(row.line, cell) for row in rows for cell in row.cells if cell.strip()]
    # With ranks in cells of their own it is a table in blocks, whose order we would only guess.
    if len(cells) > MAX_ROWS or any(rank_number(cell) for _, cell in cells):
        cells = []
    draft = read_list(cells, names, file)
    if len(rows) > 1:
        draft.note(None, "With several teams to a line, they were read from left to right.")
    return draft


def read_list(lines: list[tuple[int, str]], names: TeamNames, file: str) -> Draft:
    entries = list(_entries(lines, names))
    numbered = [entry for entry in entries if entry.rank and names.meanings(entry.team)]
    if 2 * len(numbered) > len(names.teams):
        # What stands between numbered lines is the article's prose, which names teams too.
        placed = {names.meanings(entry.team)[0] for entry in numbered}
        entries = [e for e in entries if e.rank or set(names.meanings(e.team)) - placed]
    return Draft(file, entries, free_form=True)


def _entries(lines: list[tuple[int, str]], names: TeamNames) -> Iterator[Entry]:
    above = ""  # a rank on a line of its own
    for line, text in lines:
        entry = unnumbered(Entry(line, text.strip().strip('"')), names)
        if not entry.team:
            above = entry.rank or above
        elif entry.rank or not entry.team.startswith("# "):
            yield entry._replace(rank=entry.rank or above)
            above = ""
