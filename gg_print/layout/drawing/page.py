"""Keeps a page as a list of things to draw, so that one layout is written into many files.

Positions are in points from the top left corner. Colors are the theme's names, or #RRGGBB.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import HAIR, HEAVY, MM, RULE, Box, Point
from gg_print.layout.drawing.pen import Stroke, paint
from gg_print.layout.drawing.typography import (
    CAP_HEIGHT,
    Style,
    block_height,
    does_not_fit,
    text_width,
    wrap,
)

MARGIN = 12.7 * MM
FOOTER = 6 * MM

Align = Literal["left", "center", "right"]
ACROSS = {"left": 0.0, "center": 0.5, "right": 1.0}
_BEND = 0.4477  # how far from a rounded corner its curve's handles are, in radii
_PAINTING = {(True, True): "B*", (True, False): "f*", (False, True): "S"}  # by fill and stroke
_figure = lru_cache(maxsize=8192)("{:z.2f}".format)  # rows and columns share their places


class Bookmark(NamedTuple):
    title: str
    level: int  # 0 is directly under the part


class FormField(NamedTuple):
    box: Box
    name: str  # unique in its file
    tooltip: str
    align: Align


class Page:
    def __init__(self, edition: Edition, name: str, size: Point | None = None) -> None:
        """`name` is how a message calls this page, as in "the page for round 7"."""
        self.edition = edition
        self.type, self.scaled, self.measures = edition.type, edition.scaled, edition.measures
        self.name = name
        self.width, self.height = size or edition.size
        self.frame = Box(0, 0, self.width, self.height).inset(MARGIN)
        self.body = self.frame._replace(height=self.frame.height - self.scaled(FOOTER))
        self.strokes: list[Stroke] = []
        self.bookmarks: list[Bookmark] = []
        self.anchors: list[str] = []
        self.links: list[tuple[Box, str]] = []
        self.fields: list[FormField] = []

    def columns(self, box: Box, widths: Iterable[float | None], gap: float = 0) -> list[Box]:
        """Divide a box into columns that are so wide in the standard edition."""
        return box.columns([width and self.scaled(width) for width in widths], gap)

    def text(
        self, x: float, baseline: float, text: str, style: Style, align: Align = "left"
    ) -> float:
        """Write one line exactly as given, and return its width."""
        width = text_width(text, style)
        if text:
            self.put(x - width * ACROSS[align], baseline, text, style)
        return width

    def put(self, left: float, baseline: float, text: str, style: Style) -> None:
        """Write text that has been measured already, which is what checks its characters."""
        face, size, color, _ = style
        place = f"BT 1 0 0 1 {_figure(left)} {_figure(self.height - baseline)} Tm"
        self.strokes.append((_fill(self.edition.low_ink, color), "", place, (text, face, size)))

    def lines(self, box: Box, lines: Sequence[str], style: Style, align: Align = "left") -> float:
        """Write lines from the top of a box, and return where they end."""
        x = box.x + box.width * ACROSS[align]
        baseline = box.y + style.size * (1 + CAP_HEIGHT) / 2
        for number, line in enumerate(lines):
            self.text(x, baseline + number * style.leading, line, style, align)
        return box.y + block_height(len(lines), style)

    def paragraph(self, box: Box, text: str, style: Style, align: Align = "left") -> float:
        """Wrap text from the top of a box, and return where it ends."""
        return self.lines(box, self._fitted(box, text, style), style, align)

    def cell(self, box: Box, text: str, style: Style, align: Align = "left") -> None:
        """Wrap text midway between the top and the bottom of a box."""
        x, y, width, height = box
        if (length := text_width(text, style)) <= width and style.size <= height and text:
            baseline = y + (height + style.size * CAP_HEIGHT) / 2  # nearly all are one line
            self.put(x + (width - length) * ACROSS[align], baseline, text, style)
            return
        lines = self._fitted(box, text, style)
        top = box.y + (box.height - block_height(len(lines), style)) / 2
        self.lines(box.below(top), lines, style, align)

    def _fitted(self, box: Box, text: str, style: Style) -> list[str]:
        lines = wrap(text, style, box.width)
        if block_height(len(lines), style) > box.height + 0.01:
            raise does_not_fit(f'"{text}"', self.name)
        return lines

    def line(self, start: Point, end: Point, color: str = "hairline", weight: float = HAIR) -> None:
        (x0, y0), (x1, y1), top = start, end, self.height
        outline = f"{_figure(x0)} {_figure(top - y0)} m {_figure(x1)} {_figure(top - y1)} l"
        self._shape(outline, None, color, weight)

    def rule(self, box: Box, y: float, color: str = "hairline", weight: float = HAIR) -> None:
        """Draw a level line as wide as a box."""
        self.line((box.x, y), (box.right, y), color, weight)

    def dots(self, left: float, right: float, y: float) -> None:
        """Draw a leader, if it has room. It starts at the right, so that rows' dots line up."""
        pitch, level = self.scaled(4), self.height - y
        if right - left > 2 * pitch:
            edge = _edge(self.edition.low_ink, "rule", self.scaled(0.9))
            line = f"{right:.2f} {level:.2f} m {left:.2f} {level:.2f} l S"
            self.strokes.append(("", edge, f"q 1 J [0 {pitch:.2f}] 0 d {line} Q", None))

    def rect(
        self,
        box: Box,
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = RULE,
        radius: float = 0,
    ) -> None:
        x, y, width, height = box.x, self.height - box.bottom, box.width, box.height
        outline = f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
        self._shape(
            _rounded(x, y, width, height, radius) if radius else outline, fill, stroke, weight
        )

    def circle(
        self,
        center: Point,
        radius: float,
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = RULE,
    ) -> None:
        x, y, across = center[0] - radius, self.height - center[1] - radius, 2 * radius
        self._shape(_rounded(x, y, across, across, radius), fill, stroke, weight)

    def path(
        self,
        points: Sequence[Point],
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = RULE,
        closed: bool = True,
    ) -> None:
        first, *rest = [f"{x:.2f} {self.height - y:.2f}" for x, y in points]
        outline = f"{first} m {' l '.join(rest)} l" + (" h" if closed else "")
        self._shape(outline, fill, stroke, weight)

    def _shape(self, outline: str, fill: str | None, stroke: str | None, weight: float) -> None:
        stroke = self.measures.hairline if stroke == "hairline" else stroke
        weight *= self.measures.rule_scale if weight in (RULE, HEAVY) else 1
        if fill or stroke:
            inside = _fill(self.edition.low_ink, fill) if fill else ""
            edge = _edge(self.edition.low_ink, stroke, weight) if stroke else ""
            painted = _PAINTING[bool(fill), bool(stroke)]
            self.strokes.append((inside, edge, f"{outline} {painted}", None))

    def band(self, box: Box, radius: float = 0) -> None:
        """Fill a box with the accent color, for "on_accent" text. In low ink, outline it."""
        if self.edition.low_ink:
            self.rect(box, stroke="rule", radius=radius)
        else:
            self.rect(box, fill="accent", radius=radius)

    def panel(self, box: Box, radius: float = 0) -> None:
        """Fill a box with a pale ground, or outline it in an edition that has none."""
        if self.edition.tinted:
            self.rect(box, fill="tint", radius=radius)
        else:
            self.rect(box, stroke="hairline", weight=HAIR, radius=radius)

    def on_canvas(self, draw: Callable[[Canvas], object]) -> None:
        """Draw a picture, a clip or a turn on the canvas, which counts y from the bottom."""
        self.strokes.append(draw)

    def stamp(self, other: "Page") -> None:
        """Draw all that is on another page of the same size."""
        self.strokes += other.strokes

    def draw(self, canvas: Canvas) -> None:
        paint(canvas, self.strokes)

    def bookmark(self, title: str, level: int = 0) -> None:
        self.bookmarks.append(Bookmark(title, level))

    def anchor(self, name: str) -> None:
        """Make this page a target for links."""
        self.anchors.append(name)

    def link(self, box: Box, anchor: str) -> None:
        """Add a link, which is left out of any file that lacks the anchor."""
        self.links.append((box, anchor))

    def field(self, box: Box, name: str, tooltip: str, align: Align = "center") -> None:
        """Add a form field, if the edition is fillable."""
        if self.edition.fillable:
            self.fields.append(FormField(box, name, tooltip, align))


def _rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    """Outline a box with round corners. ReportLab's paths take ten times as long to write."""
    (x0, x1, x2, x3, x4, x5), (y0, y1, y2, y3, y4, y5) = (
        [f"{low + inset:.2f}" for inset in (0, _BEND * radius, radius)]
        + [f"{low + length - inset:.2f}" for inset in (radius, _BEND * radius, 0)]
        for low, length in ((x, width), (y, height))
    )
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


@cache
def _fill(low_ink: bool, color: str) -> str:
    return "{:g} {:g} {:g} rg".format(*Edition(low_ink=low_ink).rgb(color))


@cache
def _edge(low_ink: bool, color: str, weight: float) -> str:
    return "{:g} {:g} {:g} RG {:.2f} w".format(*Edition(low_ink=low_ink).rgb(color), weight)
