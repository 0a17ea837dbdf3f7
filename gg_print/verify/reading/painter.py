"""Follows a page's drawing operations, and keeps the text and the shapes that they paint."""

from collections.abc import Callable, Container
from copy import copy
from math import atan2, degrees, hypot, sqrt
from typing import Any

from gg_print.verify.page import (
    CAP_HEIGHT,
    Bounds,
    Clip,
    Outline,
    Paint,
    Point,
    PrintedShape,
    PrintedText,
    around,
)
from gg_print.verify.reading.fonts import Font, Fonts, entry
from gg_print.verify.reading.operations import LABEL, RULE, Operation, operations
from gg_print.verify.reading.pen import (
    IDENTITY,
    Matrix,
    Pen,
    colored,
    corners,
    curve,
    multiplied,
    placed,
    rectangle,
)

MOST_STEPS = 2_000_000  # a hundred times our busiest page; forms that call forms can multiply
_FORM_STEPS = 100
_SLANT = 0.1  # an upright face that is sheared this much looks italic


class Painter:
    def __init__(self, pen: Pen, fonts: Fonts, layers_off: list[Any]) -> None:
        self.texts: list[PrintedText] = []
        self.shapes: list[PrintedShape] = []
        self.pen = pen
        self.fonts: dict[str, Font] = {}  # those used so far, by name; a form has its own
        self._file_fonts = fonts
        self._layers_off = layers_off
        self._saved: list[Pen] = []
        self._resources: Any = {}
        self._marked_off: list[bool] = []
        self._loops: list[list[Point]] = []
        self._clips_even_odd: bool | None = None
        self._line = self._cursor = IDENTITY
        self._text_end: Point | None = None
        self._steps = 0

    def paint(self, found: list[Operation], resources: Any) -> None:
        outer = self._resources, self._saved, self.pen
        self._resources, self._saved, self.pen = resources, [], copy(self.pen)
        self._steps += len(found) + _FORM_STEPS
        if self._steps > MOST_STEPS:
            raise ValueError("a page draws without end")
        for operands, operator in found:
            if action := _ACTIONS.get(operator):
                action(self, *operands)
        self._resources, self._saved, self.pen = outer

    def form(self, form: Any, placement: Matrix = IDENTITY, skipped: Container[bytes] = ()) -> None:
        outer, pen = (self.pen, self.fonts), copy(self.pen)
        own = tuple(map(float, entry(form, "/Matrix", IDENTITY)))
        pen.matrix = multiplied(multiplied(own, placement), pen.matrix)
        frame = around(corners(pen.matrix, rectangle(form["/BBox"])))
        pen.clip = pen.clip._replace(box=pen.clip.box.meet(frame))
        if "/Group" in form:
            pen.veil *= pen.fill.alpha
        self.pen, self.fonts = pen, {}
        steps = [step for step in operations(form.get_data()) if step[1] not in skipped]
        self.paint(steps, entry(form, "/Resources", self._resources))
        self.pen, self.fonts = outer

    def patch(self, points: list[Point]) -> None:
        """Paint something opaque whose colors are not known, such as a picture."""
        self._add_shape(Outline([points]), self._shown(Paint(None, self.pen.fill.alpha)), None)

    def is_off(self, layer: Any) -> bool:
        """Say whether this optional content is left out when the file is opened."""
        groups = entry(layer, "/OCGs", layer)
        groups = groups if isinstance(groups, list) else [groups]
        return all(any(g.get_object() is off for off in self._layers_off) for g in groups)

    def _shown(self, paint: Paint) -> Paint:
        veil = 0 if True in self._marked_off else self.pen.veil
        return paint if veil == 1 else Paint(paint.color, paint.alpha * veil)

    def _save(self) -> None:
        self._saved.append(copy(self.pen))

    def _restore(self) -> None:
        if self._saved:
            self.pen = self._saved.pop()

    def _transform(self, *matrix: float) -> None:
        self.pen.matrix = multiplied(matrix, self.pen.matrix)

    def _fill_color(self, *parts: Any) -> None:
        self.pen.fill = colored(parts, self.pen.fill.alpha)

    def _stroke_color(self, *parts: Any) -> None:
        self.pen.stroke = colored(parts, self.pen.stroke.alpha)

    def _graphics_state(self, name: str) -> None:
        pen, state = self.pen, self._resources["/ExtGState"][name]
        pen.fill = pen.fill._replace(alpha=float(entry(state, "/ca", pen.fill.alpha)))
        pen.stroke = pen.stroke._replace(alpha=float(entry(state, "/CA", pen.stroke.alpha)))
        pen.weight = float(entry(state, "/LW", pen.weight))
        if "/SMask" in state:
            pen.masked = state["/SMask"] != "/None"

    def _mark(self, tag: str = "", properties: Any = None) -> None:
        layer = tag == "/OC" and isinstance(properties, str)
        self._marked_off.append(layer and self.is_off(self._resources["/Properties"][properties]))

    def _unmark(self) -> None:
        del self._marked_off[-1:]

    def _object(self, name: str) -> None:
        thing = self._resources["/XObject"][name]
        self._marked_off.append("/OC" in thing and self.is_off(thing["/OC"]))
        if thing["/Subtype"] == "/Form":
            self.form(thing)
        else:
            self._picture()
        self._unmark()

    def _picture(self, *_: Any) -> None:
        self.patch(corners(self.pen.matrix, Bounds(0, 0, 1, 1)))

    def _shade(self, name: str) -> None:
        self.patch(corners(IDENTITY, self.pen.clip.box))

    def _move(self, x: float, y: float) -> None:
        self._loops.append([placed(self.pen.matrix, x, y)])

    def _line_to(self, x: float, y: float) -> None:
        self._loops[-1].append(placed(self.pen.matrix, x, y))

    def _rule(self, x0: float, y0: float, x1: float, y1: float) -> None:
        matrix = self.pen.matrix
        self._loops.append([placed(matrix, x0, y0), placed(matrix, x1, y1)])
        self._end_path(False, True)

    def _curve(self, *numbers: float) -> None:
        matrix, loop = self.pen.matrix, self._loops[-1]
        first, second = placed(matrix, *numbers[:2]), placed(matrix, *numbers[-4:-2])
        loop += curve(loop[-1], first, second, placed(matrix, *numbers[-2:]))

    def _rectangle(self, x: float, y: float, width: float, height: float) -> None:
        points = corners(self.pen.matrix, Bounds(x, y, x + width, y + height))
        self._loops.append([*points, points[0]])

    def _close(self) -> None:
        if self._loops:
            self._loops[-1].append(self._loops[-1][0])

    def _clip(self, even_odd: bool) -> None:
        self._clips_even_odd = even_odd

    def _end_path(self, fill: bool = False, stroke: bool = False, even_odd: bool = False) -> None:
        pen, loops = self.pen, self._loops
        if loops and (fill or stroke):
            inside = self._shown(pen.fill) if fill else None
            edge = self._shown(pen.stroke) if stroke else None
            self._add_shape(Outline(loops, even_odd), inside, edge)
        if loops and self._clips_even_odd is not None:
            box = pen.clip.box.meet(around([point for loop in loops for point in loop]))
            pen.clip = Clip(box, (*pen.clip.outlines, Outline(loops, self._clips_even_odd)))
        self._loops, self._clips_even_odd = [], None

    def _close_and_end(self, fill: bool, even_odd: bool = False) -> None:
        self._close()
        self._end_path(fill, True, even_odd)

    def _add_shape(self, outline: Outline, fill: Paint | None, stroke: Paint | None) -> None:
        pen, loops = self.pen, outline.loops
        box = around(loops[0] if len(loops) == 1 else [point for loop in loops for point in loop])
        a, b, c, d, _, _ = pen.matrix
        weight = pen.weight * sqrt(abs(a * d - b * c)) if stroke else 0
        order = len(self.texts) + len(self.shapes)
        self.shapes.append(PrintedShape(outline, box, fill, stroke, weight, pen.clip, order))
        self._text_end = None

    def _begin_text(self) -> None:
        self._line = self._cursor = IDENTITY
        self._text_end = None

    def _label(self, x: float, y: float, font: str, size: float, string: bytes) -> None:
        """Paint a whole text object. Nearly all are upright and plain, which is soon worked out."""
        pen = self.pen
        self._line = self._cursor = 1, 0, 0, 1, x, y
        self._text_end = None
        self._font(font, size)
        if not (pen.font and size and pen.is_plain and not self._marked_off):
            self._show(string)
            return
        words, ems, _, _ = pen.font.read(string)
        left, foot = x + pen.matrix[4], pen.matrix[5] - y
        box = Bounds(left, foot - size * CAP_HEIGHT, left + ems * size, foot)
        look = size, pen.font.italic, pen.font.bold, 0, pen.fill, pen.clip
        self.texts.append(PrintedText(words, box, *look, len(self.texts) + len(self.shapes)))

    def _font(self, name: str, size: float) -> None:
        if name not in self.fonts:
            self.fonts[name] = self._file_fonts.named(self._resources, name)
        self.pen.font, self.pen.size = self.fonts[name], size

    def _text_matrix(self, *matrix: float) -> None:
        self._line = self._cursor = matrix

    def _next_line(self, x: float = 0, y: float | None = None) -> None:
        y = -self.pen.leading if y is None else y
        self._line = self._cursor = (*self._line[:4], *placed(self._line, x, y))

    def _next_line_and_leading(self, x: float, y: float) -> None:
        self.pen.leading = -y
        self._next_line(x, y)

    def _show_on_next_line(self, *operands: Any) -> None:
        if len(operands) == 3:
            self.pen.word_space, self.pen.letter_space = operands[:2]
        self._next_line()
        self._show(operands[-1])

    def _show_spaced(self, items: list[bytes | float]) -> None:
        for item in items:
            if isinstance(item, bytes):
                self._show(item)
            else:
                self._advance(-item / 1000 * self.pen.size * self.pen.stretch)

    def _advance(self, distance: float) -> None:
        a, b, c, d, x, y = self._cursor
        self._cursor = a, b, c, d, x + a * distance, y + b * distance

    def _show(self, string: bytes) -> None:
        pen = self.pen
        if pen.font is None:
            raise ValueError("text has no font")
        words, ems, glyphs, spaces = pen.font.read(string)
        width = (ems * pen.size + glyphs * pen.letter_space + spaces * pen.word_space) * pen.stretch
        a, b, c, d, x, y = matrix = multiplied(self._cursor, pen.matrix)
        self._advance(width)
        low, high = pen.rise, pen.rise + pen.size * CAP_HEIGHT
        if b == c == 0 and d * pen.size < 0 < a * width:
            box, turn, slanted = Bounds(x, y + d * high, x + a * width, y + d * low), 0, False
        else:
            box = around(corners(matrix, Bounds(0, low, width, high)))
            mirrored = (a * d - b * c) * pen.stretch > 0
            angle = degrees(atan2(-b, a)) + (180 if pen.size < 0 else 0)
            turn = round(angle) % 360 or (360 if mirrored else 0)
            slanted = abs(a * c + b * d) > _SLANT * hypot(a, b) * hypot(c, d)
        size = abs(pen.size) * min(hypot(a, b) * abs(pen.stretch) * 2, hypot(c, d))
        mode = 3 if pen.masked else pen.render_mode % 4
        paint = self._shown({1: pen.stroke, 3: Paint(None, 0)}.get(mode, pen.fill))
        order = len(self.texts) + len(self.shapes)
        italic = pen.font.italic or slanted
        text = PrintedText(words, box, size, italic, pen.font.bold, turn, paint, pen.clip, order)
        self._add_text(text, (x, y))
        self._text_end = x + a * width, y + b * width

    def _add_text(self, text: PrintedText, start: Point) -> None:
        """Keep text, as one line with the last if it carries straight on in the same ink."""
        end = self._text_end
        if end and hypot(start[0] - end[0], start[1] - end[1]) < text.size * 0.15:
            last = self.texts[-1]
            if (last.paint, last.turn, last.size) == (text.paint, text.turn, text.size):
                box = around([last.box[:2], last.box[2:], text.box[:2], text.box[2:]])
                italic = last.italic and text.italic
                self.texts[-1] = last._replace(text=last.text + text.text, box=box, italic=italic)
                return
        self.texts.append(text)


def _sets(name: str, scale: float = 1) -> Callable[[Painter, float], None]:
    return lambda painter, value: setattr(painter.pen, name, value * scale)


_ACTIONS: dict[bytes, Callable[..., None]] = {
    LABEL: Painter._label,
    RULE: Painter._rule,
    b"q": Painter._save,
    b"Q": Painter._restore,
    b"cm": Painter._transform,
    b"w": _sets("weight"),
    b"gs": Painter._graphics_state,
    **dict.fromkeys([b"g", b"rg", b"k", b"sc", b"scn"], Painter._fill_color),
    **dict.fromkeys([b"G", b"RG", b"K", b"SC", b"SCN"], Painter._stroke_color),
    **dict.fromkeys([b"BMC", b"BDC"], Painter._mark),
    b"EMC": Painter._unmark,
    b"Do": Painter._object,
    b"INLINE IMAGE": Painter._picture,
    b"sh": Painter._shade,
    b"m": Painter._move,
    b"l": Painter._line_to,
    **dict.fromkeys([b"c", b"v", b"y"], Painter._curve),
    b"re": Painter._rectangle,
    b"h": Painter._close,
    b"W": lambda painter: painter._clip(False),
    b"W*": lambda painter: painter._clip(True),
    b"n": Painter._end_path,
    b"S": lambda painter: painter._end_path(False, True),
    b"s": lambda painter: painter._close_and_end(False),
    **dict.fromkeys([b"f", b"F"], lambda painter: painter._end_path(True)),
    b"f*": lambda painter: painter._end_path(True, False, True),
    b"B": lambda painter: painter._end_path(True, True),
    b"B*": lambda painter: painter._end_path(True, True, True),
    b"b": lambda painter: painter._close_and_end(True),
    b"b*": lambda painter: painter._close_and_end(True, True),
    b"BT": Painter._begin_text,
    b"Tf": Painter._font,
    b"Tm": Painter._text_matrix,
    **dict.fromkeys([b"Td", b"T*"], Painter._next_line),
    b"TD": Painter._next_line_and_leading,
    b"TL": _sets("leading"),
    b"Tc": _sets("letter_space"),
    b"Tw": _sets("word_space"),
    b"Tz": _sets("stretch", 0.01),
    b"Ts": _sets("rise"),
    b"Tr": _sets("render_mode"),
    b"Tj": Painter._show,
    b"TJ": Painter._show_spaced,
    **dict.fromkeys([b"'", b'"'], Painter._show_on_next_line),
}
