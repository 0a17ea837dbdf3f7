"""A page as a list of things to draw, so that it is laid out once and written into many files.

Positions are in points from the top left corner. Colors are the theme's names, or #RRGGBB.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from gg_print.layout.geometry import HAIR, MM, RULE, Box, Point
from gg_print.layout.pen import Pen
from gg_print.layout.theme import Edition
from gg_print.layout.typography import (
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
_ACROSS = {"left": 0.0, "center": 0.5, "right": 1.0}


class Bookmark(NamedTuple):
    title: str
    level: int  # 0 is directly under the part


class Page:
    def __init__(self, edition: Edition, name: str, size: Point | None = None) -> None:
        """`name` is how a message calls this page, as in "the page for round 7"."""
        self.edition = edition
        self.name = name
        self.width, self.height = size or edition.size
        self.frame = Box(0, 0, self.width, self.height).inset(MARGIN)
        self.body = self.frame._replace(height=self.frame.height - FOOTER)
        self.strokes: list[Callable[[Pen], None]] = []
        self.bookmarks: list[Bookmark] = []
        self.anchors: list[str] = []
        self.links: list[tuple[Box, str]] = []
        self.fields: list[tuple[Box, str]] = []

    def text(
        self, x: float, baseline: float, text: str, style: Style, align: Align = "left"
    ) -> float:
        """One line, exactly as given. Returns its width."""
        width = text_width(text, style)
        if text:
            left, y = x - width * _ACROSS[align], self.height - baseline
            color = self.edition.rgb(style.color)
            self.strokes.append(lambda pen: pen.write(left, y, text, style.face, style.size, color))
        return width

    def lines(self, box: Box, lines: Sequence[str], style: Style, align: Align = "left") -> float:
        """Lines from the top of a box. Returns where they end."""
        x = box.x + box.width * _ACROSS[align]
        baseline = box.y + style.size * (1 + CAP_HEIGHT) / 2
        for number, line in enumerate(lines):
            self.text(x, baseline + number * style.leading, line, style, align)
        return box.y + block_height(len(lines), style)

    def paragraph(self, box: Box, text: str, style: Style, align: Align = "left") -> float:
        """Wrapped text from the top of a box. Returns where it ends."""
        return self.lines(box, self._fitted(box, text, style), style, align)

    def cell(self, box: Box, text: str, style: Style, align: Align = "left") -> None:
        """Wrapped text, midway between the top and the bottom of a box."""
        lines = self._fitted(box, text, style)
        top = box.y + (box.height - block_height(len(lines), style)) / 2
        self.lines(box.below(top), lines, style, align)

    def _fitted(self, box: Box, text: str, style: Style) -> list[str]:
        lines = wrap(text, style, box.width)
        if block_height(len(lines), style) > box.height + 0.01:
            raise does_not_fit(f'"{text}"', self.name)
        return lines

    def line(self, start: Point, end: Point, color: str = "hairline", weight: float = HAIR) -> None:
        ends = start[0], self.height - start[1], end[0], self.height - end[1]
        self._shape(None, color, weight, lambda canvas, *_: canvas.line(*ends))

    def rect(
        self,
        box: Box,
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = RULE,
        radius: float = 0,
    ) -> None:
        place = box.x, self.height - box.bottom, box.width, box.height
        if radius:
            self._shape(fill, stroke, weight, lambda c, s, f: c.roundRect(*place, radius, s, f))
        else:
            self._shape(fill, stroke, weight, lambda c, s, f: c.rect(*place, s, f))

    def circle(
        self,
        center: Point,
        radius: float,
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = RULE,
    ) -> None:
        x, y = center[0], self.height - center[1]
        self._shape(fill, stroke, weight, lambda c, s, f: c.circle(x, y, radius, s, f))

    def path(
        self,
        points: Sequence[Point],
        fill: str | None = None,
        stroke: str | None = None,
        weight: float = RULE,
        closed: bool = True,
    ) -> None:
        first, *rest = [(x, self.height - y) for x, y in points]

        def draw(canvas: Canvas, stroked: int, filled: int) -> None:
            path = canvas.beginPath()
            path.moveTo(*first)
            for point in rest:
                path.lineTo(*point)
            if closed:
                path.close()
            canvas.drawPath(path, stroked, filled)

        self._shape(fill, stroke, weight, draw)

    def _shape(
        self,
        fill: str | None,
        stroke: str | None,
        weight: float,
        draw: Callable[[Canvas, int, int], object],
    ) -> None:
        inside = self.edition.rgb(fill) if fill else None
        edge = self.edition.rgb(stroke) if stroke else None

        def paint(pen: Pen) -> None:
            pen.fill(inside)
            pen.stroke(edge, weight)
            draw(pen.canvas, int(bool(edge)), int(bool(inside)))

        self.strokes.append(paint)

    def band(self, box: Box, radius: float = 0) -> None:
        """A block of the accent color, for "on_accent" text. An outline in low ink."""
        if self.edition.low_ink:
            self.rect(box, stroke="rule", radius=radius)
        else:
            self.rect(box, fill="accent", radius=radius)

    def panel(self, box: Box, radius: float = 0) -> None:
        """A pale ground. An outline in low ink."""
        if self.edition.low_ink:
            self.rect(box, stroke="hairline", weight=HAIR, radius=radius)
        else:
            self.rect(box, fill="tint", radius=radius)

    def on_canvas(self, draw: Callable[[Canvas], object]) -> None:
        """For flowables, pictures, clips and turns. The canvas counts y from the bottom."""

        def paint(pen: Pen) -> None:
            pen.canvas.saveState()
            draw(pen.canvas)
            pen.canvas.restoreState()

        self.strokes.append(paint)

    def draw(self, canvas: Canvas) -> None:
        pen = Pen(canvas)
        for stroke in self.strokes:
            stroke(pen)

    def bookmark(self, title: str, level: int = 0) -> None:
        self.bookmarks.append(Bookmark(title, level))

    def anchor(self, name: str) -> None:
        """Make this page a target for links."""
        self.anchors.append(name)

    def link(self, box: Box, anchor: str) -> None:
        """Left out of any file that lacks the anchor."""
        self.links.append((box, anchor))

    def field(self, box: Box, name: str) -> None:
        """An empty form field, in the fillable edition. The name must be unique in the kit."""
        if self.edition.fillable:
            self.fields.append((box, name))
