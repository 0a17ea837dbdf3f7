"""Sets the record book's lists: the eras, the records, the careers, the rivals and the droughts."""

from collections.abc import Iterator, Sequence

from gg_print.analysis.history import History, Stretch
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, M, S
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.report.chapters import Chapter
from gg_print.layout.report.pieces import headline_table
from gg_print.narration.record_book import Listing, careers, mvps, rivals_and_droughts
from gg_print.narration.story.history import changes_of, eras_of, records_of

_WIDTHS = {  # mm. Any other column holds names, and shares what is left
    "Years": 19, "Seasons": 14, "W–L": 23, "Playoffs": 14, "Finals": 11, "Titles": 11, "MVPs": 11,
    "Games": 12, "Series": 13, "Latest": 12, "Position": 15, "Awards": 14,
}  # fmt: skip


def honors_chapters(history: History, galley: Galley) -> Iterator[Chapter]:
    eras = eras_of(history) if history.length > 1 else []
    told = {
        "The eras" if history.eras()[1:] else "Year by year": eras,
        "A changing league": changes_of(history),
    }
    blocks = [galley.titled(t, "", headline_table(told[t], galley)) for t in told if told[t]]
    columns = [
        Column("Record", 36 * MM, style=galley.type.key),
        Column("Team", 40 * MM, style=galley.type.figure),
        Column("Season", 19 * MM, "center"),
        Column("How"),
    ]
    if rows := [Row(line, opens_group=bool(line[0])) for line in records_of(history)]:
        blocks.append(galley.titled("Records", "", galley.table(columns, rows, S, XS)))
    if blocks:
        yield Chapter("Through the years" if eras else "The first season", "", _spaced(blocks))


def men_and_rivals(
    history: History, franchises: list[Stretch], galley: Galley
) -> Iterator[Chapter]:
    whose = "A season counts for the coach and the quarterback who finished it"
    chapters = {
        ("Careers", whose): [*careers(history, franchises), mvps(franchises)],
        ("Rivals and droughts", ""): rivals_and_droughts(history, franchises),
    }
    for head, listings in chapters.items():
        listings = [each if franchises[1:] else each.without("Team") for each in listings]
        if blocks := [_listing(listing, galley) for listing in listings if listing.rows]:
            yield Chapter(*head, _spaced(blocks))


def _spaced(blocks: Sequence[Block]) -> list[Block]:
    return [block._replace(gap=M * 1.2) for block in blocks]


def _listing(listing: Listing, galley: Galley) -> Block:
    columns = [
        Column(title, _WIDTHS[title] * MM, "center") if title in _WIDTHS else Column(title)
        for title in listing.titles
    ]
    columns[0] = columns[0]._replace(style=galley.type.figure)
    table = galley.table(columns, [Row(row) for row in listing.rows], S)
    return galley.titled(listing.title, "", table)
