"""The tracker's first sheet: a line for each round, and the Winners & Losers games."""

from collections.abc import Sequence
from functools import partial

from gg_print.charts.wording import ROUND_KINDS, signed
from gg_print.engine.record import Highlight
from gg_print.layout.blocks import Block, flow, stacked
from gg_print.layout.geometry import MM, XS, Box, M, S
from gg_print.layout.page import Page
from gg_print.layout.tracker.sheet import LINE, TITLES, Sheet, column_titles, rule_grid, write
from gg_print.layout.typography import FIGURE, HEADING, LABEL, NARROW_BOLD, NOTE

TITLE = "Season calendar"
ROUNDS_TO_A_PAGE = 60
BOXES_ACROSS = 5
_COLUMNS = {"Round": 10 * MM, "Kind": 26 * MM, "Team": 13 * MM, "Points": 11 * MM, "Notes": None}
_SIDES = ("Visitor", "Home", "Winner")


def calendar_pages(sheet: Sheet) -> list[Page]:
    rounds = range(1, len(sheet.schedule.kinds) + 1)
    blocks = [
        Block(TITLES + _half(some) * LINE, partial(_rounds, sheet, some), M, _half(some) * S)
        for some in _runs(rounds, ROUNDS_TO_A_PAGE)
    ]
    games = sheet.schedule.games_per_round
    for some in _runs(sheet.rounds_of("winners_losers"), BOXES_ACROSS):
        boxes = Block(2 * TITLES + games * LINE, partial(_games, sheet, some), XS, games * S)
        blocks.append(stacked(Block(HEADING.size, _games_heading, S * 1.2), boxes))
    how = "Each round’s featured team, and its change in points"
    pages = flow(blocks, sheet.edition, TITLE, how)
    pages[0].bookmark(TITLE)
    return pages


def _runs(rounds: Sequence[int], most: int) -> list[Sequence[int]]:
    return [rounds[start : start + most] for start in range(0, len(rounds), most)]


def _half(rounds: Sequence[int]) -> int:
    return (len(rounds) + 1) // 2


def _rounds(sheet: Sheet, rounds: Sequence[int], page: Page, box: Box) -> None:
    widths = list(_COLUMNS.values())
    for half, some in zip(box.columns(2, M), _runs(rounds, _half(rounds)), strict=False):
        titles, rest = half.cut_top(TITLES)
        column_titles(page, titles, titles.columns(widths), _COLUMNS)
        rows = rest.rows(_half(rounds))[: len(some)]
        for row, number in zip(rows, some, strict=True):
            _round(sheet, number, page, row, row.columns(widths))
        grid = rest._replace(height=rows[-1].bottom - rest.y)
        rule_grid(page, grid, rows, grid.columns(widths))


def _round(sheet: Sheet, number: int, page: Page, row: Box, cells: list[Box]) -> None:
    kind = sheet.schedule.kinds[number - 1]
    label, name, team, points, notes = cells
    if kind != "highlight":
        page.panel(row)
        page.band(label)
        page.cell(label, str(number), FIGURE.but(color="on_accent"), "center")
        page.cell(name.inset(XS, 0), ROUND_KINDS[kind], NOTE.but(face=NARROW_BOLD))
        if kind == "spotlight":
            game = sheet.game(number)
            teams = f"{game.visitor} at {game.home}" if game else ""
            write(page, notes, f"round {number} teams", teams, "left")
        elif not sheet.record:
            page.cell(notes.inset(XS * 0.7, 0), "Write the games below", NOTE.but(color="muted"))
        return
    page.cell(label, str(number), FIGURE.but(color="accent"), "center")
    page.cell(name.inset(XS, 0), ROUND_KINDS[kind], NOTE.but(color="muted"))
    entries = ["", "", ""]
    if sheet.record and (highlight := (played := sheet.record.rounds[number - 1]).highlight):
        change = sum(move.change for move in played.moves)
        entries = [highlight.team, signed(change), _notes(highlight)]
    write(page, team, f"round {number} team", entries[0])
    write(page, points, f"round {number} points", entries[1])
    write(page, notes, f"round {number} notes", entries[2], "left")


def _notes(highlight: Highlight) -> str:
    injury, qb, hc, record = highlight.injury, highlight.qb, highlight.hc, highlight.record
    notes = [
        injury and f"{injury.position} hurt",
        "new QB" if highlight.new_qb else qb and f"QB {signed(qb.change)}",
        hc and highlight.coach != "fired" and f"HC {signed(hc.change)}",
        highlight.coach and {"fired": "HC fired", "on_notice": "on notice"}[highlight.coach],
        record and ("MVP" if record.mvp else "record check"),
    ]
    return ", ".join(note for note in notes if isinstance(note, str))


def _games_heading(page: Page, box: Box) -> None:
    page.cell(box, f"{ROUND_KINDS['winners_losers']} games", HEADING)


def _games(sheet: Sheet, rounds: Sequence[int], page: Page, strip: Box) -> None:
    for box, number in zip(strip.columns(BOXES_ACROSS, S), rounds, strict=False):
        title, titles, grid = box.rows([TITLES, TITLES, None])
        page.band(title)
        page.cell(title, f"Round {number}", LABEL.but(color="on_accent"), "center")
        column_titles(page, titles, titles.columns(len(_SIDES)), _SIDES)
        rows = grid.rows(sheet.schedule.games_per_round)
        for index, row in enumerate(rows):
            game = sheet.game(number, index)
            teams = (game.visitor, game.home, game.winner) if game else ("", "", "")
            for cell, side, team in zip(row.columns(len(_SIDES)), _SIDES, teams, strict=True):
                write(page, cell, f"round {number} game {index + 1} {side.lower()}", team)
        rule_grid(page, grid, rows, grid.columns(len(_SIDES)))
