"""Sorts a page's text into what can be read and what cannot."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, pairwise
from math import cos, radians, sin
from operator import or_
from typing import TypeVar

from gg_print.verify.page import (
    CAP_HEIGHT,
    PAINTED_OVER,
    WHITE,
    Bounds,
    Illegible,
    Paint,
    Point,
    PrintedShape,
    PrintedText,
    Rgb,
)

SMALLEST = 3.0  # points
LEAST_CONTRAST = 1.6  # as WCAG measures it, where 1 is none and the kit has 4.5
COVERS = 0.5  # the alpha from which later shapes hide text
TOUCH = 0.3  # points by which things may meet without harm
_SAME_COLOR = "in the color of its background"

Painted = TypeVar("Painted", PrintedText, PrintedShape)


def sort_out(
    texts: list[PrintedText], shapes: list[PrintedShape], sheet: Bounds
) -> tuple[list[PrintedText], list[Illegible]]:
    boxes = [text.box for text in texts]
    inked = [_grown(shape.box, shape.weight / 2) if shape.weight else shape.box for shape in shapes]
    neighbors = zip(texts, _touching(boxes, inked), _touching(boxes, boxes), strict=True)
    legible, illegible, in_sight = [], [], 0
    for number, (text, near_shapes, near_texts) in enumerate(neighbors):
        if why := _out_of_sight(text, sheet) or _lost_among(text, _picked(shapes, near_shapes)):
            illegible.append(Illegible(text, why))
            continue
        near = near_texts & in_sight
        if under := near and [other for other in _picked(texts, near) if _collide(text, other)]:
            illegible.append(Illegible(text, f'printed on top of "{under[0].text}"'))
        else:
            legible.append(text)
        in_sight |= 1 << number
    return legible, illegible


def _touching(boxes: list[Bounds], others: list[Bounds]) -> list[int]:
    """Return a number for each box, whose bits say which of the others it touches.

    Those that begin before a box ends are a run of them in sorted order. There is such a run
    for each of its four edges, and it touches those that are in all four.
    """
    found = [-1] * len(boxes)
    for near, far, sign in (0, 2, 1), (1, 3, 1), (2, 0, -1), (3, 1, -1):
        starts = [sign * other[near] for other in others]
        order = sorted(range(len(others)), key=starts.__getitem__)
        runs = list(accumulate([1 << number for number in order], or_, initial=0))
        starts.sort()
        found = [
            bits & runs[bisect_left(starts, sign * box[far] - TOUCH)]
            for bits, box in zip(found, boxes, strict=True)
        ]
    return found


def _picked(things: list[Painted], bits: int) -> list[Painted]:
    """Return the things whose bits are set, in the order in which they were painted."""
    picked = []
    while bits:
        picked.append(things[(bits & -bits).bit_length() - 1])
        bits &= bits - 1
    return picked


def _out_of_sight(text: PrintedText, sheet: Bounds) -> str | None:
    box, clip = text.box, text.clip
    if not clip.box.surrounds(box, TOUCH):
        return "cut off" if sheet.surrounds(box, TOUCH) else "off the page"
    if clip.outlines and not all(clip.holds(*point) for point in _along(box, text.size)):
        return "cut off"
    if text.size < SMALLEST:
        return "too small to read"
    return None if text.paint.alpha else "invisible"


def _along(box: Bounds, size: float) -> Iterator[Point]:
    """Yield points through the middle of a box, one or more to a letter."""
    steps = int(max(box.width, box.height) / max(size, SMALLEST) * 3) + 1
    for step in range(steps):
        part = (step + 0.5) / steps
        if box.width > box.height:
            yield box.left + box.width * part, box.y
        else:
            yield box.x, box.top + box.height * part


def _lost_among(text: PrintedText, shapes: list[PrintedShape]) -> str | None:
    if not shapes:
        return _SAME_COLOR if _blends_in(text.paint, WHITE) else None
    if sum([_cover(shape, text) for shape in shapes if shape.order > text.order]) >= COVERS:
        return PAINTED_OVER
    under = [shape for shape in shapes if shape.order < text.order and shape.fill]
    shared = [shape.box.meet(text.box) for shape in under if not shape.box.surrounds(text.box)]
    for box in (text.box, *shared):
        if (ground := color_at((box.x, box.y), under)) and _blends_in(text.paint, ground):
            return _SAME_COLOR
    return None


def _cover(shape: PrintedShape, text: PrintedText) -> float:
    """Return the alpha of whatever this shape puts on any part of the text."""
    box = text.box.meet(shape.clip.box)
    if box.width <= 0 or box.height <= 0:
        return 0
    if shape.fill:
        shared = box.meet(shape.box)
        heights = (shared.top + shared.height * part for part in (0.5, 0.15, 0.85))
        for y in heights if shared.width > 0 < shared.height else ():
            strip = shared._replace(top=y, bottom=y)
            if any(shape.fills(*point) for point in _along(strip, text.size)):
                return shape.fill.alpha
    if shape.stroke and not text.turn % 90:
        near = _grown(box, shape.weight / 2 - TOUCH)
        if any(_crosses(near, *ends) for loop in shape.outline.loops for ends in pairwise(loop)):
            return shape.stroke.alpha
    return 0


def _crosses(box: Bounds, start: Point, end: Point) -> bool:
    enters, leaves = 0.0, 1.0
    for a, b, low, high in zip(start, end, box[:2], box[2:], strict=True):
        if a != b:
            first, second = sorted(((low - a) / (b - a), (high - a) / (b - a)))
            enters, leaves = max(enters, first), min(leaves, second)
        elif not low < a < high:
            return False
    return enters < leaves


def color_at(point: Point, shapes: Iterable[PrintedShape]) -> Rgb | None:
    """Return the color that these shapes leave on white paper at a point; None in a picture."""
    color: Rgb | None = WHITE
    for shape in shapes:
        if shape.fill and shape.fill.alpha and shape.fills(*point):
            color = _over(shape.fill, color)
    return color


def _over(paint: Paint, ground: Rgb | None) -> Rgb | None:
    if paint.alpha == 1 or paint.color is None or ground is None:
        return paint.color
    red, green, blue = (g + (c - g) * paint.alpha for c, g in zip(paint.color, ground, strict=True))
    return red, green, blue


@lru_cache(maxsize=1024)
def _blends_in(paint: Paint, ground: Rgb) -> bool:
    if (ink := _over(paint, ground)) is None:
        return False
    dark, light = sorted((luminance(ink), luminance(ground)))
    return (light + 0.05) / (dark + 0.05) < LEAST_CONTRAST


def luminance(color: Rgb) -> float:
    red, green, blue = (max(part, 0) ** 2.2 for part in color)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _collide(text: PrintedText, other: PrintedText) -> bool:
    """Say whether two lines cross. A slanting one's box is mostly empty, so follow its middle."""
    slanting, level = (text, other) if text.turn % 90 else (other, text)
    if not slanting.turn % 90:
        return True
    across, up = cos(radians(slanting.turn)), sin(radians(slanting.turn))
    box, reach = slanting.box, slanting.size * CAP_HEIGHT / 2
    half = (box.width + box.height) / (abs(across) + abs(up)) / 2 - reach
    start, end = ((box.x + way * half * across, box.y - way * half * up) for way in (-1, 1))
    if level.turn % 90:
        return _crosses(
            _grown(Bounds(level.box.x, level.box.y, level.box.x, level.box.y), reach), start, end
        )
    return _crosses(_grown(level.box, reach / 2), start, end)


def _grown(box: Bounds, by: float) -> Bounds:
    return Bounds(box.left - by, box.top - by, box.right + by, box.bottom + by)
