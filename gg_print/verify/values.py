"""Builds a check from a chart's values: those that the engine gives, and those on the page."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import cast

from gg_print.verify.cells import OUT_OF_ORDER, Check, Fact, Place, PrintedCell
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.tables import PrintedRow, PrintedTable, tables, tables_under
from gg_print.verify.words import rolls_in

# Each is a row, a column, and what the cell says. One that is expected may hold a Judge.
Values = Iterable[tuple[object, object, object]]
ReadRow = Callable[[PrintedRow], Mapping[str, str]]
_NUMBERS = re.compile(r"[0-9–+, ]+")


def across(row: object, cells: Mapping[str, object]) -> Values:
    return [(row, column, says) for column, says in cells.items()]


def down(column: str, cells: Mapping[int, object]) -> Values:
    return [(row, column, says) for row, says in cells.items()]


def facts_in(chart: str, values: Values) -> dict[Place, Fact]:
    return {
        Place(chart, str(row), str(column)): cast(Fact, fact if callable(fact) else str(fact))
        for row, column, fact in values
    }


def cells_in(page: PrintedPage, chart: str, values: Values) -> list[PrintedCell]:
    return [
        PrintedCell(page, Place(chart, str(row), str(col)), str(says)) for row, col, says in values
    ]


def titled(row: PrintedRow) -> dict[str, str]:
    """Return every cell after the first, under its column's title."""
    return {title: row[title] for title in row.titles[1:]}


def labelled_rows(table: PrintedTable, read: ReadRow = titled) -> Values:
    for row in table.rows:
        yield from across(row[0] or "a row with no label", read(row))


def numbered_rows(
    table: PrintedTable,
    read: ReadRow = titled,
    numbers: Callable[[str], Sequence[int]] = rolls_in,
    name: str = "{}",
) -> Values:
    """Read a row such as 11–16 as each of its numbers. Order matters, since shifts count rows."""
    above: Sequence[int] = ()
    for row in table.rows:
        covered = numbers(row[0]) if _NUMBERS.fullmatch(row[0]) else ()
        if covered and above and covered[0] < above[0]:
            yield name.format(covered[0]), OUT_OF_ORDER, above[0]
        above, cells = covered or above, read(row)
        for label in [name.format(number) for number in covered] or [f'row "{row[0]}"']:
            yield from across(label, cells)


def roll_tables(page: PrintedPage, read: ReadRow = titled) -> Values:
    for table in tables(page):
        if "Roll" in table.titles:
            yield from numbered_rows(table, read)


def chart_check(
    chart: str,
    expected: Callable[[Oracle], Values],
    printed: Callable[[PrintedPage], Values],
    page_title: str = ".*",
) -> Check:
    """Make the check of one chart, which is read from the pages with this title."""

    def read(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
        for page in titled_pages(pages, page_title):
            yield from cells_in(page, chart, printed(page))

    return Check(chart, lambda oracle: facts_in(chart, expected(oracle)), read)


def table_check(
    chart: str,
    expected: Callable[[Oracle], Values],
    rows: Callable[[PrintedTable], Values] = labelled_rows,
    heading: str = "",
    page_title: str = ".*",
) -> Check:
    """Make the check of the table under a heading, which unless given is the chart's name."""

    def printed(page: PrintedPage) -> Values:
        for _, _, table in tables_under([page], heading or chart):
            yield from rows(table)

    return chart_check(chart, expected, printed, page_title)
