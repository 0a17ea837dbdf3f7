"""Draws a team's square: its badge and name, boxes for its points, and its QB and HC corners."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product, zip_longest
from typing import NamedTuple

from gg_print.engine.board import Board
from gg_print.engine.dice import Dice
from gg_print.layout.drawing.badge import badge
from gg_print.layout.drawing.geometry import HAIR, MM, RULE, XS, Box, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import Style, does_not_fit, text_width, wrap
from gg_print.league.teams import COACH, Team
from gg_print.setup import Setup
from gg_print.text.words import figure, name_forms

SIDE = 42 * MM  # in the standard edition
SAFE = 1.8 * MM  # art keeps this far from the cut
ROWS, COLUMNS = 2, 6

_Line = tuple[str, Style]


class SquareFigures(NamedTuple):
    """Holds what is written on a square. None leaves a place blank."""

    rank: int | None = None
    start: int | None = None
    qb: int | None = None
    hc: int | None = None
    totals: Sequence[int] = ()  # after the opening one
    quarterback: str | None = None
    coach: str | None = None


def opening_entries(setup: Setup, team: Team) -> SquareFigures:
    """Return a square as it stands when play begins."""
    board, code, start = Board(setup, Dice()).at_the_start(), team.code, setup.start
    return SquareFigures(
        board.ladder.rank(code),
        setup.opening_points[code],
        board.qb_points.get(code),
        board.hc_points.get(code),
        [board.ladder.points[code]] if start else [],
        team.man("QB"),
        team.man(COACH, bool(start and code in start.fired)),
    )


def zones(box: Box) -> list[Box]:
    """Divide a square into its head, its totals and its foot."""
    cell = box.width / COLUMNS
    return box.rows([None, ROWS * cell, cell + SAFE])


def square(page: Page, box: Box, team: Team, entries: SquareFigures) -> None:
    head, totals, foot = zones(box)
    head = head.below(head.y + SAFE - XS).inset(SAFE, XS)
    above, strip = head.rows([None, page.type.footnote.leading])
    if (entries.quarterback or entries.coach) and _head(page, above, team, entries.rank):
        _names(page, strip._replace(y=strip.y + XS / 2), entries)
    elif not _head(page, head, team, entries.rank):
        # Where the type cannot step down, the code must do.
        by_code = replace(team, name=f"Team {team.code}", nickname=None)
        if not (page.type.lettering.least and _head(page, head, by_code, entries.rank)):
            raise does_not_fit(f'"{team.name}", with "{team.division_name}",', "its square")
    _totals(page, totals, entries)
    _foot(page, foot, entries)


def spare_square(page: Page, box: Box) -> None:
    """Draw a square with no team, for one that is lost or full."""
    head, totals, foot = zones(box)
    page.paragraph(head.inset(SAFE + XS), "Spare square for", page.type.footnote)
    _totals(page, totals, SquareFigures())
    _foot(page, foot, SquareFigures())


def _head(page: Page, box: Box, team: Team, rank: int | None) -> bool:
    """Draw the badge and the name, and say whether there was room.

    A long name takes its room from the badge. Then words break, and last the conference goes.
    """
    for place, whole_words in product((team.division_name, team.division), (True, False)):
        for side in (box.height, page.scaled(11 * MM), page.scaled(6 * MM)):
            emblem, rest = box.cut_left(side, XS * 1.2)
            for texts in _settings(page, team, place, rank):
                if lines := _fitted(texts, rest, whole_words):
                    badge(page, emblem, team)
                    _write(page, rest, lines)
                    return True
    return False


def _names(page: Page, strip: Box, entries: SquareFigures) -> None:
    """Write each man on the side of his own corner: in full if both fit, or else by surname."""
    style = page.type.footnote.but(color="entry")
    qb, hc = (
        [f"{job} {form}" for form in name_forms(name)] if name else []
        for job, name in (("QB", entries.quarterback), (COACH, entries.coach))
    )
    pairs = [*zip_longest(qb, hc, fillvalue=""), *((q, "") for q in qb), *(("", c) for c in hc)]
    for left, right in pairs:
        if text_width(left, style) + text_width(right, style) + S <= strip.width:
            page.cell(strip, left, style)
            page.cell(strip, right, style, "right")
            return


def _settings(page: Page, team: Team, place: str, rank: int | None) -> Iterator[list[_Line]]:
    """Yield ways to set a team's name and division, the handsomest first."""
    # A drawn badge has the code on it, and a picture does not.
    facts = [place, team.logo and team.code, rank and f"#{rank}"]
    division = ", ".join(fact for fact in facts if isinstance(fact, str)), page.type.footnote
    city = team.name.removesuffix(f" {team.nickname}") if team.nickname else team.name
    plain, bold = page.type.small_figure, page.type.display.but(color="ink")
    if team.nickname and city != team.name:
        for size in (13, 12, 11, 10):
            yield [(city, plain), (team.nickname, bold.at(size)), division]
    for style in (bold, bold.at(10), bold.at(9), plain.at(7.5)):
        yield [(team.name, style), division]


def _fitted(texts: list[_Line], box: Box, whole_words: bool) -> list[_Line]:
    widest = max(text_width(word, style) for text, style in texts for word in text.split())
    lines = [(line, style) for text, style in texts for line in wrap(text, style, box.width)]
    fits = _height(lines) <= box.height and (widest <= box.width or not whole_words)
    return lines if fits else []


def _height(lines: list[_Line]) -> float:
    return sum(style.leading for _, style in lines)


def _write(page: Page, box: Box, lines: list[_Line]) -> None:
    strips = box.inset(0, (box.height - _height(lines)) / 2).rows([s.leading for _, s in lines])
    for strip, (line, style) in zip(strips, lines, strict=True):
        page.cell(strip, line, style)


def _totals(page: Page, box: Box, entries: SquareFigures) -> None:
    """The outer boxes run on to the cut, so that all are wide enough to write in."""
    for y in (*(strip.y for strip in box.rows(ROWS)), box.bottom):
        page.rule(box.inset(SAFE, 0), y)
    for column in box.columns(COLUMNS)[1:]:
        page.line((column.x, box.y), (column.x, box.bottom))
    cells = [cell for strip in box.rows(ROWS) for cell in strip.columns(COLUMNS)]
    for number, (cell, total) in enumerate(zip(cells, entries.totals, strict=False), 1):
        if number < len(entries.totals):
            struck = cell.inset(SAFE)
            page.line((struck.x, struck.bottom), (struck.right, struck.y), "entry", RULE)
        page.cell(cell, figure(total), page.type.entry.at(12), "center")


def _foot(page: Page, box: Box, entries: SquareFigures) -> None:
    measures = page.measures
    inside = box._replace(height=box.height - SAFE).inset(SAFE, 0)
    qb, start, hc = inside.columns([None, inside.width * measures.start_share, None])
    page.rect(start, "tint" if measures.shaded else None, "hairline", HAIR)
    baseline, label = inside.bottom - 2.5, page.type.label.at(7.5, "muted")
    page.text(qb.x, baseline, "QB", label)
    page.text(hc.right, baseline, "HC", label, "right")
    page.text(start.x + 2, baseline, "Start", label)
    written = (
        (qb, 5, entries.qb),
        (start, measures.start_offset, entries.start),
        (hc, -5, entries.hc),
    )
    for cell, aside, value in written:
        if value is not None:
            place = cell._replace(x=cell.x + page.scaled(aside))
            page.cell(place, figure(value), page.type.entry.at(12), "center")
