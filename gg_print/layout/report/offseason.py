"""Lays out the page that tells what the off-season did to each team."""

from gg_print.layout.drawing.badge import badge_mark
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, L, S
from gg_print.layout.drawing.table import Column, Row
from gg_print.narration.offseason import in_new_order, marks_of, offseason_lead
from gg_print.record.dynasty import OffseasonRecord
from gg_print.record.season import SeasonRecord
from gg_print.text.words import signed

TITLE = "Off-season report"
_KEY = (
    "Was is the rank on the closing ladder. QB marks a shaky quarterback next season, and HC a "
    "coach on the hot seat."
)


def offseason_pdf(offseason: OffseasonRecord, season: SeasonRecord, edition: Edition) -> bytes:
    assert season.champion
    galley, league = Galley.across(edition), season.league
    figure = galley.type.figure
    columns = [
        Column("Rank", 10 * MM, "center", galley.type.key),
        Column("", 7 * MM, "center"),
        Column("Team", 40 * MM, style=figure),
        Column("Was", 9 * MM, "center"),
        Column("Roll", 9 * MM, "center"),
        Column("What happened"),
        Column("Points", 12 * MM, "center", figure, ruled=True),
        Column("Marks", 13 * MM, "center", figure, ruled=True),
    ]
    rows = []
    for rank, roll in in_new_order(offseason):
        team, marks = league.by_code[roll.team], " ".join(marks_of(offseason, roll.team))
        summer = [str(roll.closed), str(roll.roll), roll.story, signed(roll.change), marks]
        rows.append(
            Row([str(rank), (badge_mark(team),), team.name, *summer], opens_group=rank % 4 == 1)
        )
    lead = galley.text(offseason_lead(offseason, league, season.champion), galley.type.prose)
    table = galley.table(columns, rows, L, XS * 0.8)._replace(gap=S * 1.5)
    blocks = [stacked(lead, table), galley.text(_KEY, galley.type.note, S)]
    pages = galley.pages("The off-season", league.name, blocks)
    return to_pdf(TITLE, [bind(TITLE, pages, offseason.fingerprint)])
