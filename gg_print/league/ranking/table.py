"""Finds a table's columns of teams, ranks and marks, and makes a mention of each row."""

import re
from collections import Counter, defaultdict

from gg_print.league.people import GONE, person
from gg_print.league.ranking.cause import GAMES
from gg_print.league.ranking.cells import MARKS, NO_MARKS, Cell
from gg_print.league.ranking.figures import look_like_ranks, start_over
from gg_print.league.ranking.mentions import (
    Listing,
    Mention,
    Mistake,
    Notice,
    OnMarks,
    RankingMistake,
    not_a_mark,
)
from gg_print.league.ranking.shape import TeamTable
from gg_print.league.teams import COACH
from gg_print.text.characters import loose

_NOT_THE_RANK = re.compile("last|prev|prior|old|^lw$|id$")
_PERSON = re.compile(r"[A-Z][\w.'’-]*,?(?: [A-Z][\w.'’-]*)+")
_JOBS = {
    "QB": "(starting)?(qb|quarterback)s?(name|1)?",
    COACH: "(hc|(head)?coach(es)?)(name)?",
    GONE: "gone",
}
_MOST_NAMESAKES = 2  # a word that more teams share, such as "Solid", is no name
_MOST_SLIPS = 4  # a column with more kinds of other words than this was not meant for marks


def read_table(table: TeamTable, by_ranks: bool) -> tuple[Listing, list[Notice]]:
    team = _team_column(table)
    listed = table._replace(body={line: row for line, row in table.body.items() if row[team].teams})
    if _is_of_games(listed, team):
        return Listing([]), [Mistake(table.header_line, GAMES)]
    rank, on_ranks = _rank_column(listed, team) if by_ranks else (None, [])
    mark_columns, on_marks = _mark_columns(listed, team)
    people, on_people = _people(listed, mark_columns)
    mentions, notices = [], on_ranks + on_marks + on_people
    if not table.header_line and _rivals(listed, team):
        read = f"Two columns list teams and there is no header, so column {team + 1} was read."
        notices.append(Notice(None, f'{read} If that is wrong, head the right one "team".'))
    for line, row in table.body.items():
        number = Cell() if rank is None else row[rank]
        cells = {mark: row[column] for mark, column in mark_columns.items() if row[team].teams}
        notices += [not_a_mark(line, cells[m], m) for m in cells if m not in cells[m].marked]
        marks = tuple(mark for mark in cells if cells[mark].marked.get(mark))
        rest = "" if table.header_line else ", ".join(cell.text for cell in row[team + 1 :])
        if row[team].text or number.rank is not None:
            figures: dict[str, str] = {}
            for heading, cell in zip(table.header, row, strict=True):
                if heading.text:
                    figures.setdefault(heading.text, cell.text)
            mentions.append(Mention(line, row[team], number, marks, rest, figures, people[line]))
    if unclear := [m.line for m in mentions if m.marks and m.line in table.ambiguous_lines]:
        message = "With only spaces between cells, an empty one hides which column a mark is in."
        remedy = "Put commas between the cells, or - in the empty ones."
        notices.append(Mistake(unclear[0], f"{message} {remedy}"))
    said = {row[c].text.casefold() for row in listed.body.values() for c in mark_columns.values()}
    return Listing(mentions, {mark: [] for mark in MARKS} if said == {NO_MARKS} else {}), notices


def _team_column(table: TeamTable) -> int:
    """Go by the headings if they tell, since a column of next opponents holds every team too."""
    counts, headed = table.team_counts, table.columns.get("team", [])
    columns = range(len(counts))
    likely = [c for c in headed or columns if 2 * counts[c] >= max(counts)] or list(columns)
    if headed:
        return max(likely, key=lambda column: counts[column])
    return next((column for column in likely if not table.header[column].role), likely[0])


def _rivals(table: TeamTable, team: int) -> list[int]:
    """Return the columns that mostly name another team than the row's own."""
    rows = list(table.body.values())
    return [
        column
        for column in range(len(table.header))
        if 2 * sum(row[column].teams not in ([], row[team].teams) for row in rows) > len(rows)
    ]


def _is_of_games(table: TeamTable, team: int) -> bool:
    """Tell a schedule from a ranking that shows each team's next opponent."""
    rows, rivals = table.body, _rivals(table, team)
    if not rivals or table.header[team].kind == "side":
        return bool(rivals)
    ranked = table.columns.keys() & {"rank", "rating"}
    return not ranked and len(rows) >= 2 * table.team_counts[team]


def _is_within_groups(table: TeamTable, column: int) -> bool:
    """Tell whether it holds playoff seeds, or places within a division."""
    numbers = [row[column].rank for row in table.body.values()]
    if loose(table.header[column].text) == "seed" and 4 * numbers.count(None) >= len(numbers):
        return True
    return start_over(numbers, max(table.team_counts))


def _counts_rows(table: TeamTable, column: int) -> bool:
    """Tell whether it merely numbers the rows, and so says no more than their order does."""
    numbers = [row[column].rank for row in table.body.values()]
    is_counter = loose(table.header[column].text) in ("", "no", "nr", "num", "number", "rk")
    return is_counter and numbers == list(range(1, len(numbers) + 1))


def _rank_column(table: TeamTable, team: int) -> tuple[int | None, list[Notice]]:
    partial = [c for c in table.columns.get("rank", []) if _is_within_groups(table, c)]
    if not (headed := [c for c in table.columns.get("rank", []) if c not in partial]):
        column, notices = _unheaded_rank_column(table, team)
        skipped = [
            f'"{table.header[c].text[:40]}" does not rank the whole league.' for c in partial
        ]
        return column, [*(Notice(table.header_line, text) for text in skipped), *notices]
    if len(headed) == 1 and _counts_rows(table, headed[0]):
        return None, []
    heading, *rivals = (table.header[column].text for column in headed)
    if 2 * sum(not row[headed[0]].text for row in table.body.values()) > len(table.body):
        empty = f'The column "{heading[:40]}" lacks its numbers. Fill it in, or remove it.'
        formulas = "If they are formulas, open the file in a spreadsheet program and save it."
        return None, [RankingMistake(table.header_line, f"{empty} {formulas}")]
    twice = Mistake(
        table.header_line, f'Two columns are headed "{heading}". Keep one, or give --rank-by.'
    )
    return headed[0], [twice] if rivals and loose(heading) == loose(rivals[0]) else []


def _unheaded_rank_column(table: TeamTable, team: int) -> tuple[int | None, list[Notice]]:
    numbers = [[cell.rank for cell in cells] for cells in zip(*table.body.values(), strict=True)]
    likely = [c for c, ranks in enumerate(numbers) if c != team and look_like_ranks(ranks)]
    for column in likely:
        shuffled = numbers[column] != sorted(numbers[column], key=lambda rank: rank or 0)
        heading = table.header[column].text[:40]
        if not table.header_line:
            taken = f"There is no header, so column {column + 1} was taken for the ranks."
            remedy = 'If that is wrong, add a header with "rank" and "team".'
            in_doubt = (shuffled and column > team) or sum(other < team for other in likely) > 1
            return column, [Notice(None, f"{taken} {remedy}")] if in_doubt else []
        is_figure = table.header[column].kind not in (None, "rating")
        of_now = not _NOT_THE_RANK.search(loose(heading))
        if shuffled and column < team and of_now and not is_figure:
            taken = f'The column "{heading}" was taken for the ranks.'
            return column, [Notice(table.header_line, taken)]
    return None, []


def _are_people(cells: tuple[Cell, ...], mark: str) -> bool:
    """Tell whether a column holds the names of quarterbacks or coaches, and not marks."""
    words = [cell for cell in cells if mark not in cell.marked]
    if len(words) <= sum(cell.marked.get(mark, False) for cell in cells):
        return False
    if len({word.text for word in words}) > _MOST_SLIPS:
        return True
    return all(_PERSON.fullmatch(word.text[:60]) and not word.role for word in words)


def _people(
    table: TeamTable, mark_columns: dict[str, int]
) -> tuple[dict[int, dict[str, tuple[str, ...]]], list[Notice]]:
    """Return the names on each line. One that cannot be printed costs only itself."""
    people: dict[int, dict[str, tuple[str, ...]]] = defaultdict(dict)
    notices = []
    for column, heading in enumerate(table.header):
        job = next((job for job in _JOBS if re.fullmatch(_JOBS[job], loose(heading.text))), None)
        if not job or column in mark_columns.values():
            continue
        uses = Counter(row[column].text for row in table.body.values())
        for line, row in table.body.items():
            cell = row[column]
            if cell.marked or (" " not in cell.text and uses[cell.text] > _MOST_NAMESAKES):
                continue
            try:
                parts = cell.text.split(";") if job == GONE else [cell.text]
                if names := tuple(filter(None, map(person, parts))):
                    people[line].setdefault(job, names)
            except ValueError as error:
                notices.append(Notice(line, f"A name is left out. {error}"))
    return people, notices


def _mark_columns(table: TeamTable, team: int) -> tuple[dict[str, int], list[Notice]]:
    columns = list(zip(*table.body.values(), strict=True))
    found, top = {}, table.header_line
    notices: list[Notice] = []
    for mark in MARKS:
        headed = [c for c in table.columns.get(mark, []) if not _are_people(columns[c], mark)]
        used = [c for c in headed if any(cell.marked.get(mark) for cell in columns[c])]
        if len(used) > 1:
            notices.append(Mistake(top, f"Two columns hold {mark.upper()} marks. Keep one."))
        if headed:
            found[mark] = (used or headed)[0]
    answers = [{cell.marked.get(mark) for cell in cells for mark in MARKS} for cells in columns]
    like_marks = [c for c, given in enumerate(answers) if True in given and None not in given]
    unread = [c for c in like_marks if c not in found.values() and not table.header[c].kind]
    if not top and unread == [team + 1, team + 2]:
        taken = "There is no header, so the columns after the team were taken as QB, HC."
        return dict(zip(MARKS, unread, strict=True)), [OnMarks(None, taken)]
    if not top and unread:
        unheaded = "The marks need headings. Add a first row: rank, team, qb, hc."
        return {}, [Mistake(min(table.body), unheaded)]
    if unread and len(found) < len(MARKS):
        skipped = f'The column "{table.header[unread[0]].text[:40]}" was skipped.'
        notices.append(OnMarks(top, f'{skipped} Head marks "qb" and "hc".'))
    return found, notices
