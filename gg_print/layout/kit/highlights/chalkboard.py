"""Draws the booklet's cover picture: a touchdown play, chalked on the last yards of a field."""

from collections.abc import Sequence
from math import atan2, cos, sin

from gg_print.layout.drawing.geometry import HEAVY, RULE, XS, Box, Point
from gg_print.layout.drawing.page import Page

# A spot is so many yards from the goal line, and a share of the way across the field.
_NEAR_END, _END_ZONE = 45, 10
_LINE = [(31.3, across) for across in (0.36, 0.43, 0.5, 0.57, 0.64)]
_PASSER, _CATCH = (36.5, 0.5), (-6, 0.42)
_ROUTES: list[list[Point]] = [
    [(31.3, 0.08), (20, 0.08), (13, 0.22), (-3, 0.34)],
    [(32.6, 0.24), (23, 0.24), (23, 0.36)],
    [(31.3, 0.71), (22, 0.71), (15, 0.58)],
    [(32.6, 0.92), (17, 0.92), (6, 0.72)],
    [(39, 0.6), (38, 0.75), (34, 0.82), (27, 0.82)],
]
_DEFENSE = [
    *((28.6, across) for across in (0.38, 0.46, 0.54, 0.62)),
    *((25, across) for across in (0.43, 0.58)),
    *[(26.5, 0.16), (19, 0.8), (17, 0.3), (11.5, 0.5), (13, 0.74)],
]


def chalkboard(page: Page, box: Box) -> None:
    yard = box.width / (_NEAR_END + _END_ZONE)
    size = min(box.height * 0.026, yard)

    def at(spot: Point) -> Point:
        return box.x + (_NEAR_END - spot[0]) * yard, box.y + spot[1] * box.height

    _field(page, box, yard)
    for route in _ROUTES:
        _arrow(page, [at(spot) for spot in route], size)
    _throw(page, at(_PASSER), at(_CATCH), size)
    for spot in (*_LINE, _PASSER, *(route[0] for route in _ROUTES)):
        page.circle(at(spot), size, "paper", "accent", size / 3)
    for x, y in map(at, _DEFENSE):
        for slant in (-size * 0.8, size * 0.8):
            page.line((x - size * 0.8, y - slant), (x + size * 0.8, y + slant), "ink", size / 3)


def _field(page: Page, box: Box, yard: float) -> None:
    page.rect(box, "tint")
    goal = box.x + _NEAR_END * yard
    for yards in range(1, _NEAR_END):
        x = goal - yards * yard
        if yards % 5 == 0:
            page.line((x, box.y), (x, box.bottom), "hairline", RULE)
            continue
        for y in (box.y + box.height * share for share in (0.02, 0.4, 0.6, 0.98)):
            page.line((x, y - XS * 0.7), (x, y + XS * 0.7), "hairline", RULE)
    for stripe in box._replace(x=goal, width=box.right - goal).rows(12):
        page.line((stripe.x, stripe.bottom), (stripe.right, stripe.y), "hairline", RULE)
    page.line((goal, box.y), (goal, box.bottom), "accent", HEAVY)
    page.rect(box, None, "accent", HEAVY)


def _arrow(page: Page, points: Sequence[Point], size: float) -> None:
    page.path(points, None, "accent", size / 3, closed=False)
    (from_x, from_y), (x, y) = points[-2:]
    heading = atan2(y - from_y, x - from_x)
    corners = [heading + turn for turn in (0, 2.3, -2.3)]
    page.path([(x + size * cos(way), y + size * sin(way)) for way in corners], "accent")


def _throw(page: Page, start: Point, end: Point, size: float) -> None:
    """Dot the flight of the ball, and draw the ball as it arrives."""
    (x, y), across, down = end, end[0] - start[0], end[1] - start[1]
    tilt = atan2(down, across) - 0.35

    def on_ball(long: float, wide: float) -> Point:
        long, wide = long * size * 2.6, wide * size * 1.5
        return x + long * cos(tilt) - wide * sin(tilt), y + long * sin(tilt) + wide * cos(tilt)

    for share in (step / 60 for step in range(2, 56)):
        page.circle((start[0] + across * share, start[1] + down * share), size / 6, "accent")
    lengths = [step / 12 for step in range(-12, 12)]
    outline = [on_ball(side * n, side * (1 - n * n)) for side in (1, -1) for n in lengths]
    page.path(outline, "paper", "accent", size / 3)
    page.line(on_ball(-0.45, 0), on_ball(0.45, 0), "accent", size / 5)
    for lace in (-0.3, -0.1, 0.1, 0.3):
        page.line(on_ball(lace, -0.3), on_ball(lace, 0.3), "accent", size / 5)
