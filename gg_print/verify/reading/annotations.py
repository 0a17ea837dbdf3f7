"""Paints what a PDF editor has put on top of a page: notes, stamps, boxes and form fields."""

from typing import Any

from gg_print.verify.page import around
from gg_print.verify.reading.fonts import entry
from gg_print.verify.reading.operations import LABEL
from gg_print.verify.reading.painter import Painter
from gg_print.verify.reading.pen import IDENTITY, corners, rectangle

_HIDDEN = 2
# These leave the text beneath them to be read.
_SEE_THROUGH = {"/Link", "/Popup", "/Highlight", "/Underline", "/Squiggly"}
_TEXT = {LABEL, b"Tf", b"Tj", b"TJ", b"'", b'"'}


def annotations(page: Any) -> list[Any]:
    """Return the annotations that can hide something."""
    notes = (reference.get_object() for reference in entry(page, "/Annots", ()))
    return [note for note in notes if note and not _is_clear(note)]


def _is_clear(note: Any) -> bool:
    kind = entry(note, "/Subtype", None)
    if kind == "/Widget" and "/BBox" not in _look(note) and not _has_background(note):
        return True
    return kind in _SEE_THROUGH or bool(entry(note, "/F", 0) & _HIDDEN)


def _look(note: Any) -> Any:
    look = entry(entry(note, "/AP", {}), "/N", {})
    return look if "/BBox" in look else entry(look, entry(note, "/AS", ""), {})


def _has_background(field: Any) -> bool:
    return bool(entry(entry(field, "/MK", {}), "/BG", ()))  # an empty color is transparent


def paint_annotations(painter: Painter, page: Any) -> None:
    for note in annotations(page):
        kind = entry(note, "/Subtype", None)
        if "/OC" in note and painter.is_off(note["/OC"]):
            continue
        place = rectangle(note["/Rect"])
        look = _look(note)
        if (kind == "/Widget" and _has_background(note)) or "/BBox" not in look:
            # A viewer draws these in its own way.
            if kind not in ("/Square", "/Circle") or "/IC" in note:
                painter.patch(corners(painter.pen.matrix, place))
            continue
        own = tuple(map(float, entry(look, "/Matrix", IDENTITY)))
        drawn = around(corners(own, rectangle(look["/BBox"])))
        if drawn.width and drawn.height:
            across, up = place.width / drawn.width, place.height / drawn.height
            x, y = place.left - drawn.left * across, place.top - drawn.top * up
            # What a player types in a field is not a chart, but a box behind it still hides one.
            painter.form(look, (across, 0, 0, up, x, y), _TEXT if kind == "/Widget" else ())
