"""A table's rows into cells, under the rolls, ranks or labels that head them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from gg_print.verify.cells import OUT_OF_ORDER, Cell, Place
from gg_print.verify.page import Page
from gg_print.verify.tables import Row, Table
from gg_print.verify.words import rolls_in

ReadRow = Callable[[Row], Mapping[str, str]]
_NUMBERS = re.compile(r"[0-9–+, ]+")


def titled(row: Row) -> dict[str, str]:
    """Every cell after the first, under its column's title."""
    return {title: row[title] for title in row.titles[1:]}


def numbered_rows(
    page: Page,
    chart: str,
    table: Table,
    read: ReadRow = titled,
    numbers: Callable[[str], Sequence[int]] = rolls_in,
    name: str = "{}",
) -> Iterator[Cell]:
    """A row such as 11–16 stands for each of its numbers. A shift is counted down the rows."""
    above: Sequence[int] = ()
    for row in table.rows:
        covered = numbers(row[0]) if _NUMBERS.fullmatch(row[0]) else ()
        if covered and above and covered[0] < above[0]:
            yield Cell(page, Place(chart, name.format(covered[0]), OUT_OF_ORDER), str(above[0]))
        above = covered or above
        names = [name.format(number) for number in covered] or [f'row "{row[0]}"']
        yield from _cells(page, chart, names, read(row))


def labelled_rows(page: Page, chart: str, table: Table, read: ReadRow = titled) -> Iterator[Cell]:
    for row in table.rows:
        yield from _cells(page, chart, [row[0] or "a row with no label"], read(row))


def _cells(page: Page, chart: str, rows: Iterable[str], texts: Mapping[str, str]) -> list[Cell]:
    return [
        Cell(page, Place(chart, row, column), text)
        for row in rows
        for column, text in texts.items()
    ]
