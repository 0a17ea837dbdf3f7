"""Draws the four diagrams: reading the dice, a shift, a team's square, and moves on the ladder."""

from collections.abc import Callable, Mapping
from math import pi, sin

from gg_print.charts.rolls import ROLLS, shift
from gg_print.engine.ladder import Ladder
from gg_print.layout.drawing import marks
from gg_print.layout.drawing.badge import badge
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import HAIR, HEAVY, MM, RULE, XS, Box, M, Point, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.squares.square import SIDE, SquareFigures, square, zones
from gg_print.league.teams import League
from gg_print.setup import Setup
from gg_print.text.words import signed

# Any roll would do. This one crosses from one green die to the next when it is shifted.
ROLL, PLACES = 46, 2


def _framed(height: float, draw: Callable[[Page, Box], None]) -> list[Block]:
    def frame(page: Page, box: Box) -> None:
        box = box._replace(height=height)
        page.panel(box, XS)
        draw(page, box.inset(M * 0.75))

    return [Block(height + XS, frame, M * 0.75)]


def dice_diagram(setup: Setup, galley: Galley) -> list[Block]:
    def draw(page: Page, box: Box) -> None:
        art, labels = box.rows([None, page.scaled(M)])
        green, white, arrow, result = art.columns(4)
        marks.die(page, green.center, 13 * MM, ROLL // 10, True)
        marks.die(page, white.center, 13 * MM, ROLL % 10, False)
        _arrow(page, [(arrow.x + M, arrow.center[1]), (arrow.right - M, arrow.center[1])])
        page.cell(result, str(ROLL), page.type.display.at(30), "center")
        for cell, text in zip(labels.columns(4), ("Green", "White", "", "The roll"), strict=True):
            page.cell(cell, text, page.type.label, "center")

    return _framed(galley.mm(26), draw)


def shift_diagram(setup: Setup, galley: Galley) -> list[Block]:
    start, landed = ROLLS.index(ROLL), shift(ROLL, PLACES)
    shown = ROLLS[start - 2 : start + PLACES + 3]

    def draw(page: Page, box: Box) -> None:
        _, strip, caption = box.rows([None, galley.mm(8), galley.mm(6)])
        cells = dict(zip(shown, strip.columns(len(shown), XS), strict=True))
        for roll, cell in cells.items():
            weight = HEAVY if roll in (ROLL, landed) else HAIR
            page.rect(cell, "paper", "accent", weight, XS)
            page.cell(cell, str(roll), page.type.figure.at(13), "center")
        for step in range(PLACES):
            left, right = (cells[shift(ROLL, step + n)].center[0] for n in (0, 1))
            _arrow(page, _hop((left + 3, strip.y - 2), (right - 3, strip.y - 2)))
            page.text((left + right) / 2, strip.y - M - 5, str(step + 1), page.type.label, "center")
        text = f"{ROLL} shifted {signed(PLACES)} is {landed}: two steps along the chart."
        page.cell(caption.below(caption.y + S), text, page.type.note, "center")

    return _framed(galley.mm(29), draw)


def square_diagram(setup: Setup, galley: Galley) -> list[Block]:
    team = setup.league.by_code[setup.ranking.order[0]]
    figures, start = setup.charts.setup, setup.opening_points[team.code]
    totals = start + 2, start + 1
    entries = SquareFigures(None, start, figures.qb_points, figures.hc_points, totals)
    place = "division" if team.division_name == team.division else "conference and division"
    notes = (
        f"The team, with its {place}.",
        "Each new total, with the one before struck out.",
        "QB points, opening total and HC points.",
    )

    side = galley.edition.scaled(SIDE)

    def draw(page: Page, box: Box) -> None:
        card, _ = box.cut_left(side)
        page.rect(card, "paper", "ink", RULE)
        square(page, card, team, entries)
        for zone, note in zip(zones(card), notes, strict=True):
            y = zone.center[1]
            _arrow(page, [(card.right + M, y), (card.right + 2, y)])
            margin = zone._replace(width=box.width).cut_left(side + M, XS)[1]
            page.cell(margin.inset(0, -XS), note, page.type.note)

    return _framed(side + M * 1.5, draw)


def ladder_diagram(setup: Setup, galley: Galley) -> list[Block]:
    """Show the same four teams twice: the last of them gains, and then the first of them loses."""
    points = dict(zip(setup.ranking.order, (6, 6, 5, 4), strict=False))
    first, *_, last = points

    def draw(page: Page, box: Box) -> None:
        up, down = box.rows(2, M * 0.75)
        _move(page, up, setup.league, points, last, +2, "behind its new equals")
        _move(page, down, setup.league, points, first, -1, "ahead of its new equal")

    return _framed(galley.mm(70), draw)


def _move(
    page: Page, box: Box, league: League, points: Mapping[str, int], team: str, by: int, where: str
) -> None:
    ladder = Ladder(points)
    ladder.move(team, by)
    title, rest = box.cut_top(page.scaled(M), XS)
    page.cell(title, f"If {team} takes {signed(by)}, it lands {where}", page.type.label)
    before, _, after = rest.columns([None, 18 * MM, None])
    start = _rungs(page, before, league, points, team)
    end = _rungs(page, after, league, dict(ladder.standings()), team)
    _arrow(page, [(start.right + XS, start.center[1]), (end.x - XS, end.center[1])])


def _rungs(page: Page, box: Box, league: League, points: Mapping[str, int], mover: str) -> Box:
    """Return the rung of the team that moves."""
    rungs = dict(zip(points, box.rows(len(points)), strict=True))
    figure = page.measures.rung_points
    for code, rung in rungs.items():
        page.rect(rung, "paper", "hairline", HAIR)
        emblem, name, total = rung.inset(XS, 0.8).columns([6 * MM, None, figure], XS)
        badge(page, emblem, league.by_code[code])
        page.cell(name, code, page.type.figure if code == mover else page.type.note)
        page.cell(total, str(points[code]), page.type.figure, "center")
    page.rect(rungs[mover], stroke="accent", weight=HEAVY)
    return rungs[mover]


def _hop(start: Point, end: Point) -> list[Point]:
    shares = [step / 12 for step in range(13)]
    return [
        (start[0] + (end[0] - start[0]) * share, start[1] - M * sin(share * pi)) for share in shares
    ]


def _arrow(page: Page, points: list[Point]) -> None:
    tip, before = complex(*points[-1]), complex(*points[-2])
    back = (before - tip) / abs(before - tip) * 5
    corners = [tip, tip + back * (1 + 0.5j), tip + back * (1 - 0.5j)]
    neck = tip + back * 0.6
    page.path([*points[:-1], (neck.real, neck.imag)], None, "accent", 1, closed=False)
    page.path([(corner.real, corner.imag) for corner in corners], "accent")
