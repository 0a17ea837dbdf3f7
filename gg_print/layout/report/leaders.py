"""Sets the playoffs' statistical leaders, summed from the box scores."""

from collections.abc import Iterator

from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, M
from gg_print.layout.drawing.page import Bookmark
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.report.pieces import Section
from gg_print.narration.leaders import STATS, leader_cells, leaders
from gg_print.record.season import SeasonRecord

TITLE = "Playoff leaders"


def leader_sections(record: SeasonRecord, galley: Galley) -> Iterator[Section]:
    """Yield nothing if the playoffs have no box scores."""
    if blocks := list(_tables(record, galley)):
        yield Section(TITLE, "By yards, over every playoff game", blocks, [Bookmark(TITLE, 0)])


def _tables(record: SeasonRecord, galley: Galley) -> Iterator[Block]:
    found = {stat: best for stat in STATS if (best := leaders(record, stat))}
    for stat, best in found.items():
        titles = [*STATS[stat].values(), "Rating" if stat == "passing" else "Average"]
        columns = [
            Column("", 7 * MM, "center", galley.type.label),
            Column("Player", 40 * MM, "left", galley.type.small_figure),
            Column("Team", None, "left", galley.type.note),
            *(Column(title, 14 * MM, "center", galley.type.note) for title in titles),
        ]
        rows = [Row(leader_cells(record, leader)) for leader in best]
        first, *rest = galley.running_table(columns, [rows], grow=XS * 1.5)
        yield stacked(galley.heading(stat.capitalize(), gap=M), first)
        yield from rest
