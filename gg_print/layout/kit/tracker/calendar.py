"""Lays out the season calendar: a line for each round, and the Winners & Losers games."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.geometry import MM, XS, Box, M, S, batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.tracker.sheet import (
    LINE,
    TITLES,
    Sheet,
    Tracker,
    column_titles,
    rule_grid,
    write,
)
from gg_print.narration.charts import ROUND_KINDS
from gg_print.narration.tracker import highlight_entry
from gg_print.text.words import signed

TITLE = "Season calendar"
_GAMES = f"{ROUND_KINDS['winners_losers']} games"
_ONE_LIST = 26  # the most rounds in a single list that leaves room for the games
_GROWTH = 3 * S  # of a line, to fill the page
_LEAST_LIST = 85 * MM  # the width of a list of rounds, with room for its notes
_NARROWEST = 10 * MM
_COLUMNS = ("Round", "Kind", "Team", "Points", "Notes")
_SIDES = ("Visitor", "Home", "Winner")


def calendar_sheet(tracker: Tracker) -> Sheet:
    edition, games = tracker.edition, tracker.schedule.games_per_round
    titles, line = edition.scaled(TITLES), edition.scaled(LINE)
    lists = int(tracker.galley.width / edition.scaled(_LEAST_LIST))
    rounds, blocks = tracker.rounds, []
    if len(rounds) <= _ONE_LIST / edition.measures.scale:
        lists = 1
    for some in batches(rounds, lists * edition.measures.tracker_lines):
        down = ceil(len(some) / lists)
        draw = partial(_rounds, tracker, some, lists)
        blocks.append(Block(titles + down * line, draw, M, down * _GROWTH))
    title = tracker.galley.text(_GAMES, edition.type.heading, S * 1.2)
    strips = batches(tracker.rounds_of("winners_losers"), _boxes_across(tracker))
    for some in strips:
        boxes = Block(
            2 * titles + games * line, partial(_games, tracker, some), XS, games * _GROWTH
        )
        blocks.append(stacked(title, boxes) if some is strips[0] else boxes._replace(header=title))
    return Sheet(TITLE, "Each round’s featured team, and its change in points", blocks)


def _least_widths(tracker: Tracker, round: int) -> list[float]:
    """Measure a Winners & Losers box's columns, so that no code wraps."""
    games = [_teams(tracker, round, index) for index in range(tracker.schedule.games_per_round)]
    return [tracker.code_width(codes, _NARROWEST) for codes in zip(*games, strict=True)]


def _teams(tracker: Tracker, round: int, index: int) -> tuple[str, str, str]:
    if game := tracker.game(round, index):
        return game.visitor, game.home, game.winner or ""
    return tracker.drawn(round, "home") if index == len(tracker.games(round)) else "", "", ""


def _slack(tracker: Tracker, rounds: Sequence[int], across: int) -> float:
    """Return what each column of a strip of boxes gets beyond its least width."""
    empty = (across - len(rounds)) * len(_SIDES) * tracker.edition.scaled(_NARROWEST)
    taken = sum(sum(_least_widths(tracker, round)) for round in rounds) + empty + (across - 1) * S
    return (tracker.galley.width - taken) / (across * len(_SIDES))


def _boxes_across(tracker: Tracker) -> int:
    """Count the boxes that fit across the page, which are fewer if the codes are wide."""
    rounds = tracker.rounds_of("winners_losers")
    across = min(tracker.edition.measures.quick_rounds_across, max(len(rounds), 1))
    while any(_slack(tracker, some, across) < 0 for some in batches(rounds, across)):
        across -= 1
    return across


def _rounds(tracker: Tracker, rounds: Sequence[int], lists: int, page: Page, box: Box) -> None:
    mm, down = page.scaled(MM), ceil(len(rounds) / lists)
    spare = page.measures.calendar_spare_mm * mm
    fixed = [10 * mm, 26 * mm, tracker.code_width(tracker.league.by_code, 13 * MM), 11 * mm]
    widths = [*(width + spare for width in fixed), None]
    parts = batches(rounds, down)
    for column, some in zip(box.columns(lists, M)[: len(parts)], parts, strict=True):
        titles, rest = column.cut_top(page.scaled(TITLES))
        column_titles(page, titles, titles.columns(widths), _COLUMNS)
        rows = rest.rows(down)[: len(some)]
        for row, number in zip(rows, some, strict=True):
            _round(tracker, number, page, row, row.columns(widths))
        grid = rest._replace(height=rows[-1].bottom - rest.y)
        rule_grid(page, grid, rows, grid.columns(widths))


def _round(tracker: Tracker, number: int, page: Page, row: Box, cells: list[Box]) -> None:
    kind = tracker.schedule.kinds[number - 1]
    label, name, team, points, notes = cells
    if kind != "highlight":
        page.panel(row)
        page.band(label)
        page.cell(label, str(number), page.type.figure.but(color="on_accent"), "center")
        page.cell(name.inset(XS, 0), ROUND_KINDS[kind], page.type.small_figure)
        if kind == "spotlight":
            game = tracker.game(number)
            teams = f"{game.visitor} at {game.home}" if game else ""
            write(page, notes, f"round {number} teams", teams, "left")
        elif not tracker.game(number):
            how = f"Write the games {page.edition.terms['games_are']}"
            page.cell(notes.inset(XS * 0.7, 0), how, page.type.aside)
        return
    page.cell(label, str(number), page.type.key, "center")
    page.cell(name.inset(XS, 0), ROUND_KINDS[kind], page.type.aside)
    entries = _entries(tracker, number)
    write(page, team, f"round {number} team", entries[0])
    write(page, points, f"round {number} points", entries[1])
    write(page, notes, f"round {number} notes", entries[2], "left")


def _entries(tracker: Tracker, number: int) -> list[str]:
    """Return a round's team, points and notes. The points wait until the round is over."""
    record = tracker.record
    if record and (played := record.round_numbered(number)) and (highlight := played.highlight):
        change = signed(sum(move.change for move in played.moves))
        over = number <= record.rounds_done
        return [highlight.team, change if over else "", highlight_entry(highlight)]
    return [tracker.drawn(number, "highlight"), "", ""]


def _games(tracker: Tracker, rounds: Sequence[int], page: Page, strip: Box) -> None:
    slack = _slack(tracker, rounds, _boxes_across(tracker))
    columns = [[width + slack for width in _least_widths(tracker, round)] for round in rounds]
    boxes = strip.columns([sum(widths) for widths in columns], S)
    for box, number, widths in zip(boxes, rounds, columns, strict=True):
        title, titles, grid = box.rows([page.scaled(TITLES), page.scaled(TITLES), None])
        page.band(title)
        page.cell(title, f"Round {number}", page.type.label.but(color="on_accent"), "center")
        column_titles(page, titles, titles.columns(widths), _SIDES)
        rows = grid.rows(tracker.schedule.games_per_round)
        for index, row in enumerate(rows):
            teams = _teams(tracker, number, index)
            for cell, side, team in zip(row.columns(widths), _SIDES, teams, strict=True):
                write(page, cell, f"round {number} game {index + 1} {side.lower()}", team)
        rule_grid(page, grid, rows, grid.columns(widths))
