"""Holds a content stream's graphics state, and does the arithmetic of matrices and colors."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from gg_print.verify.page import Bounds, Clip, Paint, Point, Rgb
from gg_print.verify.reading.fonts import Font

Matrix = tuple[float, ...]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
BLACK = Paint((0.0, 0.0, 0.0))


@dataclass
class Pen:
    matrix: Matrix
    clip: Clip
    fill: Paint = BLACK
    stroke: Paint = BLACK
    weight: float = 1
    veil: float = 1  # the alpha of the forms that this is inside
    masked: bool = False  # by a soft mask, which may hide anything
    font: Font | None = None
    size: float = 0
    leading: float = 0
    letter_space: float = 0
    word_space: float = 0
    stretch: float = 1
    rise: float = 0
    render_mode: int = 0

    @property
    def is_plain(self) -> bool:
        """Say whether text would be upright, at its own size and spacing, and simply filled."""
        unusual = self.letter_space or self.word_space or self.rise or self.render_mode
        as_given = self.matrix[:4] == (1, 0, 0, -1) and self.stretch == self.veil == 1
        return as_given and not (unusual or self.masked)


def multiplied(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return (
        a * g + b * i,
        a * h + b * j,
        c * g + d * i,
        c * h + d * j,
        e * g + f * i + k,
        e * h + f * j + m,
    )


def placed(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def corners(matrix: Matrix, box: Bounds) -> list[Point]:
    x0, y0, x1, y1 = box
    return [placed(matrix, x, y) for x, y in ((x0, y0), (x1, y0), (x1, y1), (x0, y1))]


def rectangle(numbers: Any) -> Bounds:
    x0, y0, x1, y1 = (float(number.get_object()) for number in numbers)
    return Bounds(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def curve(p0: Point, p1: Point, p2: Point, p3: Point) -> list[Point]:
    """Follow a Bézier curve in three straight steps."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = p0, p1, p2, p3
    return [
        ((8 * x0 + 12 * x1 + 6 * x2 + x3) / 27, (8 * y0 + 12 * y1 + 6 * y2 + y3) / 27),
        ((x0 + 6 * x1 + 12 * x2 + 8 * x3) / 27, (y0 + 6 * y1 + 12 * y2 + 8 * y3) / 27),
        p3,
    ]


@lru_cache(maxsize=256)
def colored(parts: tuple[Any, ...], alpha: float) -> Paint:
    return Paint(_rgb(parts), alpha)


def _rgb(parts: tuple[Any, ...]) -> Rgb | None:
    """Convert gray, RGB or CMYK. A pattern gives None."""
    if not parts or isinstance(parts[-1], str):
        return None
    if len(parts) == 4:
        cyan, magenta, yellow, black = parts
        return (1 - cyan) * (1 - black), (1 - magenta) * (1 - black), (1 - yellow) * (1 - black)
    return (parts[0], parts[1], parts[2]) if len(parts) == 3 else (parts[0],) * 3
