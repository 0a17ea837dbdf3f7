"""A ReportLab canvas that remembers its font and colors, so that it sets each only on a change."""

from reportlab.pdfgen.canvas import Canvas

from gg_print.layout.theme import Rgb


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._font: tuple[str, float] | None = None
        self._fill: Rgb | None = None
        self._stroke: Rgb | None = None
        self._weight: float | None = None

    def write(self, x: float, y: float, text: str, face: str, size: float, color: Rgb) -> None:
        if self._font != (face, size):
            self._font = face, size
            self.canvas.setFont(face, size)
        self.fill(color)
        self.canvas.drawString(x, y, text)

    def fill(self, color: Rgb | None) -> None:
        if color and color != self._fill:
            self._fill = color
            self.canvas.setFillColorRGB(*color)

    def stroke(self, color: Rgb | None, weight: float) -> None:
        if color and color != self._stroke:
            self._stroke = color
            self.canvas.setStrokeColorRGB(*color)
        if color and weight != self._weight:
            self._weight = weight
            self.canvas.setLineWidth(weight)
