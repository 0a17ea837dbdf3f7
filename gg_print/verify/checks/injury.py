"""The injury note, which stands on every highlight page, the player aid and in the rulebook."""

from collections.abc import Iterator

from gg_print.verify.cells import Cell, Facts, Place
from gg_print.verify.engine import Engine
from gg_print.verify.page import Page
from gg_print.verify.probes.highlights import injuries
from gg_print.verify.rows import numbered_rows
from gg_print.verify.tables import tables_under
from gg_print.verify.words import signed


def injury_facts(engine: Engine, chart: str) -> Facts:
    return {
        Place(chart, str(roll), column): fact
        for roll, (story, points) in injuries(engine).items()
        for column, fact in (("Story", story), ("Points", signed(points)))
    }


def injury_cells(page: Page, chart: str, heading: str = "Impact injury") -> Iterator[Cell]:
    for _, _, table in tables_under([page], heading):
        yield from numbered_rows(
            page, chart, table, lambda row: {"Story": row[1], "Points": row[2]}
        )
