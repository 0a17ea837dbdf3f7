"""Sets each team's season in a few lines."""

from collections.abc import Iterator

from gg_print.layout.drawing.badge import badge_mark
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, batches
from gg_print.layout.drawing.page import Bookmark
from gg_print.layout.drawing.table import Column, Row, Text
from gg_print.layout.report.pieces import Section
from gg_print.narration.team_seasons import team_seasons
from gg_print.record.season import SeasonRecord

TITLE = "Team by team"
_MOST_IN_A_ROW = 6  # stories, so that a team's may run on to the next page


def team_sections(record: SeasonRecord, galley: Galley) -> Iterator[Section]:
    """Yield nothing until the ladder has closed."""
    if not record.seeds:
        return
    styles, rows = galley.type, []
    columns = [
        Column("", 13 * MM, "center", styles.display.at(17)),
        Column("", 28 * MM, style=styles.display.at(10.5)),
        Column("", style=styles.row),
    ]
    for code, path, stories, men in team_seasons(record):
        team = record.league.by_code[code]
        news = [Text(f"Round {round}: {story}", styles.aside) for round, story in stories]
        first, *rest = list(batches(news, _MOST_IN_A_ROW)) or [[]]
        told = [Text(f"{path} {men}".strip(), styles.row), *first]
        rows.append(Row([(badge_mark(team),), team.name, told], opens_group=True))
        rows += [Row(["", "", list(more)]) for more in rest]
    blocks = [galley.table(columns, [row], XS * 2, XS * 1.2) for row in rows]
    yield Section(TITLE, "In the order of the closing ladder", blocks, [Bookmark(TITLE, 0)])
