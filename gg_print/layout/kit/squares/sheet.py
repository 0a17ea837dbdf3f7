"""Lays out squares in a grid of shared cut lines, with a ruler to check the printer's scale."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil, sqrt

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import (
    HAIR,
    MM,
    RULE,
    XS,
    Box,
    M,
    Point,
    S,
    batches,
    even_batches,
)
from gg_print.layout.drawing.headings import banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.squares.square import (
    SIDE,
    SquareFigures,
    opening_entries,
    spare_square,
    square,
)
from gg_print.league.teams import League, Team
from gg_print.setup import Setup

MARK = 7 * MM
INCH = 25.4 * MM


def square_pages(setup: Setup, edition: Edition) -> list[Page]:
    side, room = edition.scaled(SIDE), _room(Page(edition, "a sheet of squares"), "").inset(MARK)
    most_across, most_down = int(room.width / side), int(room.height / side)
    pages = []
    for group, teams in _groups(setup.league, most_across * most_down).items():
        sheets = even_batches(teams, most_across * most_down)
        fullest = len(sheets[0])
        across = min(max(round(sqrt(fullest)), ceil(fullest / most_down)), most_across)
        own = [_sheet(setup, edition, group, batches(sheet, across)) for sheet in sheets]
        own[0].bookmark(f"{group or 'Team'} squares")
        pages += own
    return pages


def _groups(league: League, capacity: int) -> dict[str, Sequence[Team]]:
    """Give each conference its own sheets, if that takes no more paper and half fills each."""
    own: dict[str, Sequence[Team]] = dict(league.group(n, None) for n in range(len(league.sizes)))
    sheets = sum(len(batches(teams, capacity)) for teams in own.values())
    well_filled = all(len(teams) >= capacity / 2 for teams in own.values())
    if len(own) > 1 and well_filled and sheets == len(batches(league.teams, capacity)):
        return own
    return {"": league.teams}


def _room(page: Page, subtitle: str) -> Box:
    """Draw all but the squares, and return the room for them."""
    body = banner(page, "Team squares", subtitle)
    body = body.below(page.paragraph(body, page.edition.terms["cutting"], page.type.prose))
    room, ruler = body.rows([None, page.scaled(20 * MM)])
    _ruler(page, ruler)
    return room


def _sheet(setup: Setup, edition: Edition, group: str, rows: list[Sequence[Team]]) -> Page:
    """Fill out the last row with spares, so that every cut runs right across."""
    page = Page(edition, f"the sheet of {group or 'team'} squares")
    side, across = edition.scaled(SIDE), len(rows[0])
    grid = _room(page, group or setup.league.name).middle(side * across, side * len(rows))
    for strip, row in zip(grid.rows(len(rows)), rows, strict=True):
        for box, team in zip_longest(strip.columns(across), row):
            if team is None:
                spare_square(page, box)
            else:
                entries = opening_entries(setup, team) if edition.filled else SquareFigures()
                square(page, box, team, entries)
    for x in (*(column.x for column in grid.columns(across)), grid.right):
        _cut_line(page, (x, grid.y), (x, grid.bottom), (0, MARK))
    for y in (*(strip.y for strip in grid.rows(len(rows))), grid.bottom):
        _cut_line(page, (grid.x, y), (grid.right, y), (MARK, 0))
    return page


def _cut_line(page: Page, start: Point, end: Point, beyond: Point) -> None:
    """Print it from end to end, so that no earlier cut can take the guide away."""
    page.line(start, end, "ink", HAIR * 1.5)
    page.line((start[0] - beyond[0], start[1] - beyond[1]), start, "ink", RULE)
    page.line(end, (end[0] + beyond[0], end[1] + beyond[1]), "ink", RULE)


def _ruler(page: Page, box: Box) -> None:
    inches, centimeters = 6, 15
    x, y = box.center[0] - inches * INCH / 2, box.y + page.scaled(M + S + XS)
    page.line((x, y), (x + inches * INCH, y), "ink", RULE)
    _graduations(page, (x, y), INCH, inches, 8, -1, "in")
    _graduations(page, (x, y), 10 * MM, centimeters, 10, +1, "cm")
    check = "If this ruler is off, print at 100% (“Actual size”), not “Fit to page.”"
    page.text(box.center[0], box.bottom - S, check, page.type.label, "center")


def _graduations(
    page: Page, origin: Point, unit: float, units: int, parts: int, side: int, name: str
) -> None:
    left, y = origin
    baseline = y + side * page.scaled(4.6 * MM) + page.scaled(2.6)
    for tick in range(units * parts + 1):
        x, whole = left + tick * unit / parts, tick % parts == 0
        length = 2 * MM if tick % (parts // 2) == 0 else 1.2 * MM
        length = 3 * MM if whole else length
        page.line((x, y), (x, y + side * length), "ink", HAIR)
        if whole:
            page.text(x, baseline, str(tick // parts), page.type.footnote, "center")
    page.text(left - M, baseline, name, page.type.footnote, "right")
