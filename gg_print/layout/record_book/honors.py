"""Lays out the record book's opening pages: the great teams, the eras, the records and the MVPs."""

from functools import partial

from gg_print.analysis.history import Franchise, History
from gg_print.layout.drawing.badge import badge
from gg_print.layout.drawing.flow import Block, spaced
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, L, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.drawing.typography import first_to_fit, largest
from gg_print.layout.report.pieces import headline_table
from gg_print.narration.record_book import era_lines, mvps, overview, records
from gg_print.text.words import counted

_MOST_ON_THE_PODIUM = 5


def honors_pages(history: History, galley: Galley) -> list[Page]:
    champions = [each for each in history.franchises if each.titles][:_MOST_ON_THE_PODIUM]
    eras = "The eras" if history.eras()[1:] else "Year by year"
    blocks = [
        Block(42 * MM, partial(_podium, champions), stretch=14 * MM),
        galley.text(overview(history), galley.type.prose),
        galley.titled(eras, "", headline_table(era_lines(history), galley)),
        galley.titled("Records", "", _records(history, galley)),
        *_mvps(history, galley),
    ]
    subtitle = f"{history.dynasty.league_name} · {counted(history.length, 'season')}"
    return galley.pages("The record book", subtitle, spaced(blocks, M, M))


def _podium(champions: list[Franchise], page: Page, box: Box) -> None:
    """Show those with the most titles."""
    page.panel(box, S)
    row = box.inset(M).middle(
        (box.width - 2 * M) * len(champions) / _MOST_ON_THE_PODIUM, box.height - 2 * M
    )
    for champion, stand in zip(champions, row.columns(len(champions), L), strict=True):
        line = M * 1.3
        picture, name, count = stand.rows([None, line * 1.5, line])
        badge(page, picture, champion.team)
        style = largest(champion.team.short_name, page.type.display, name)
        called = first_to_fit([champion.team.short_name, champion.team.code], style, name)
        page.cell(name, called, style, "center")
        page.cell(count, counted(len(champion.titles), "title"), page.type.narrow_prose, "center")


def _records(history: History, galley: Galley) -> Block:
    columns = [
        Column("Record", 36 * MM, style=galley.type.key),
        Column("Team", 40 * MM, style=galley.type.figure),
        Column("Season", 17 * MM, "center"),
        Column("How"),
    ]
    return galley.table(columns, [Row(line) for line in records(history)], M, XS)


def _mvps(history: History, galley: Galley) -> list[Block]:
    """The Hall of Champions has each in its year, so here they go by position."""
    if not (awards := mvps(history)):
        return []
    columns = [
        Column("Position", 18 * MM, style=galley.type.key),
        Column("Awards", 15 * MM, "center", galley.type.figure),
        Column("Teams and seasons"),
    ]
    table = galley.table(columns, [Row(line) for line in awards], S, XS)
    return [galley.titled("Most valuable players", "", table)]
