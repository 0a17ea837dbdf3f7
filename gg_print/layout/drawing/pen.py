"""Paints strokes on a ReportLab canvas.

A kit repeats a few hundred strings many thousand times. The canvas would encode each afresh, at
more cost than the rest of the layout, so each is encoded once and placed as a literal.
"""

from collections.abc import Callable, Iterable
from weakref import WeakKeyDictionary

from reportlab.pdfgen.canvas import Canvas

from gg_print.layout.drawing.typography import font

Words = tuple[str, str, float]  # text, face, size
# The operators that set its fill and its edge (or ""), its own operators, and any words to show.
Operators = tuple[str, str, str, Words | None]
Stroke = Operators | Callable[[Canvas], object]

_ESCAPES = [
    f"\\{code:03o}" if chr(code) in "()\\" or not 32 <= code < 127 else chr(code)
    for code in range(256)
]


def paint(canvas: Canvas, strokes: Iterable[Stroke]) -> None:
    encoded = _encodings.setdefault(canvas, {})
    operators: list[str] = []
    current_fill = current_edge = ""
    for stroke in strokes:
        if not isinstance(stroke, tuple):
            canvas.addLiteral("\n".join(operators))
            operators = []
            canvas.saveState()
            stroke(canvas)
            canvas.restoreState()
            continue
        fill, edge, own, words = stroke
        if fill and fill != current_fill:
            operators.append(current_fill := fill)
        if edge and edge != current_edge:
            operators.append(current_edge := edge)
        if words:
            own += encoded.get(words) or encoded.setdefault(words, _encode(canvas, words))
        operators.append(own)
    canvas.addLiteral("\n".join(operators))


# A string's codes depend on the font subsets of the file that it is in.
_encodings: WeakKeyDictionary[Canvas, dict[Words, str]] = WeakKeyDictionary()


def _encode(canvas: Canvas, words: Words) -> str:
    """Return the operators of a text object, from after its position to its end."""
    text, face, size = words
    fonts, file = font(face), canvas._doc  # type: ignore[attr-defined]
    shown = [
        f" {fonts.getSubsetInternalName(subset, file)} {size:g} Tf ({_escaped(codes)}) Tj"
        for subset, codes in fonts.splitString(text, file)
    ]
    return f"{''.join(shown)} ET"


def _escaped(codes: bytes) -> str:
    return codes.decode("latin-1").translate(_ESCAPES)
