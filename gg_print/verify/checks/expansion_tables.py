"""What the checks of both expansions share: reading a plain table, and dice that are loaded."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import cast

from gg_print.expansions.dice import SideDice
from gg_print.verify.cells import Cell, Check, Fact, Facts, Place
from gg_print.verify.engine import Engine
from gg_print.verify.page import Page
from gg_print.verify.rows import labelled_rows
from gg_print.verify.tables import Table, tables_under

Entry = tuple[object, object, object]  # a row, a column, and what the cell must say


def loaded(*throws: int) -> SideDice:
    """Rolls or single dice, and then seeded ones."""
    return SideDice([throw * 11 if throw < 10 else throw for throw in throws], seed=0)


def lookup_table(
    chart: str,
    entries: Callable[[Engine], Iterable[Entry]],
    rows: Callable[[Page, str, Table], Iterable[Cell]] = labelled_rows,
    heading: str = "",
) -> Check:
    """A table that is read by its first column and its titles. An entry may hold a Judge."""

    def facts(engine: Engine) -> Facts:
        return {
            Place(chart, str(row), str(column)): cast(Fact, fact if callable(fact) else str(fact))
            for row, column, fact in entries(engine)
        }

    def read(pages: Sequence[Page]) -> Iterator[Cell]:
        for page, _, table in tables_under(pages, heading or chart):
            yield from rows(page, chart, table)

    return Check(chart, facts, read)
