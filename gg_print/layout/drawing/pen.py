"""Paints strokes on a ReportLab canvas.

A kit repeats a few hundred strings many thousand times. The canvas would encode each afresh, at
more cost than the rest of the layout, so each is encoded once and placed as a literal.

A kit's files give a face the same name, and a character the same code. A page is then the same
bytes in its part and in kit.pdf, so it is compressed once, and `verify` reads it once.
"""

from collections.abc import Callable, Iterable
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfgen.canvas import Canvas

from gg_print.layout.drawing.typography import FACES, font

Words = tuple[str, str, float]  # text, face, size
# The operators that set its fill and its edge (or ""), its own operators, and any words to show.
Operators = tuple[str, str, str, Words | None]
Stroke = Operators | Callable[[Canvas], object]

_USUAL = "".join(map(chr, range(32, 127))) + "−–—‘’“”·×÷→…"
_ALL_USUAL = frozenset(_USUAL).issuperset
_ESCAPES = [
    f"\\{code:03o}" if chr(code) in "()\\" or not 32 <= code < 127 else chr(code)
    for code in range(256)
]


def rare_letters(strokes: Iterable[Stroke]) -> str:
    """Return those to which not every file gives a code."""
    texts = {words[0] for stroke in strokes if isinstance(stroke, tuple) and (words := stroke[3])}
    return "".join(sorted(set("".join(texts)).difference(_USUAL)))


def reserve(canvas: Canvas, letters: str) -> None:
    """Give these rare letters their codes first, whether this file comes to use them or not."""
    _reserved[canvas] = letters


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
_reserved: WeakKeyDictionary[Canvas, str] = WeakKeyDictionary()
_codes: dict[str, dict[int, str]] = {}  # of the usual characters, by face


def _encode(canvas: Canvas, words: Words) -> str:
    """Return the operators of a text object, from after its position to its end."""
    text, face, size = words
    fonts, file = font(face), canvas._doc  # type: ignore[attr-defined]
    if face not in file.fontMapping:
        _enter(fonts, file, _reserved.get(canvas, ""))
    if _ALL_USUAL(text):
        return f" {file.fontMapping[face]}+0 {size:g} Tf ({text.translate(_codes[face])}) Tj ET"
    shown = [
        f" {fonts.getSubsetInternalName(subset, file)} {size:g} Tf ({_escaped(codes)}) Tj"
        for subset, codes in fonts.splitString(text, file)
    ]
    return f"{''.join(shown)} ET"


def _enter(fonts: Any, file: Any, letters: str) -> None:
    """Enter a face in a file, as ReportLab would, but not under the next free number."""
    face = fonts.fontName
    ((_, codes),) = fonts.splitString(_USUAL, file)
    fonts.splitString(letters, file)
    _codes[face] = dict(zip(map(ord, _USUAL), map(_ESCAPES.__getitem__, codes), strict=True))
    name = fonts.state[file].internalName = f"T{FACES.index(face)}"
    file.fontMapping[face] = f"/{name}"
    file.delayedFonts.append(fonts)


def _escaped(codes: bytes) -> str:
    return codes.decode("latin-1").translate(_ESCAPES)
