"""Lays out the pages that tell what the off-season did to each team, and to its men."""

from functools import partial

from gg_print.layout.drawing.badge import badge_mark
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, S
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.report.chapters import Chapter, chapter_pages
from gg_print.layout.report.front_page import cover, masthead
from gg_print.layout.report.pieces import prose
from gg_print.names import NAMES
from gg_print.narration.offseason import in_new_order, marks_of
from gg_print.narration.story.summer import Summer, tell_summer
from gg_print.record.dynasty import OffseasonRecord
from gg_print.record.season import SeasonRecord
from gg_print.text.words import signed

TITLE = "Off-season report"
_KEY = (
    "Was is the rank on the closing ladder. QB marks a shaky quarterback next season, and HC a "
    "coach on the hot seat."
)


def offseason_pdf(
    offseason: OffseasonRecord, season: SeasonRecord, edition: Edition, names: str = NAMES[0]
) -> bytes:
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
        cells = [str(roll.closed), str(roll.roll), roll.story, signed(roll.change), marks]
        rows.append(
            Row([str(rank), (badge_mark(team),), team.name, *cells], opens_group=rank % 4 == 1)
        )
    summer = tell_summer(offseason, season, names)
    front = summer.front
    blocks = [
        Block(10.2 * MM, partial(masthead, "The off-season", league.name)),
        Block(28 * MM, partial(cover, front.headline, front.team, "No. 1"), XS, stretch=30 * MM),
        prose(galley, front.lead, galley.type.prose)._replace(gap=S * 1.5),
        galley.table(columns, rows, S, XS * 0.5)._replace(gap=S * 1.5),
        galley.text(_KEY, galley.type.aside, S),
    ]
    chapters = [Chapter("", "", blocks), *([_men(summer, galley)] if summer.teams else [])]
    return to_pdf(TITLE, [bind(TITLE, chapter_pages(chapters, edition), offseason.fingerprint)])


def _men(summer: Summer, galley: Galley) -> Chapter:
    columns = [Column("", 7 * MM), Column("", 40 * MM, style=galley.type.figure), Column("")]
    rows = [Row([(badge_mark(team),), team.name, words]) for team, words in summer.teams]
    small = [galley.text(words, galley.type.footnote, S) for words in summer.small_print]
    return Chapter("Comings and goings", "", [galley.table(columns, rows, S), *small])
