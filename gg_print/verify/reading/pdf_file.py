"""A PDF file into pages: upright, cut in two if it is the folded booklet, and known by footer."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

from pypdf import PdfReader
from pypdf.errors import DependencyError

from gg_print.errors import InputError, Problem
from gg_print.verify.page import Box, Clip, Footer, Page, around
from gg_print.verify.reading.annotations import paint_annotations
from gg_print.verify.reading.fonts import Font, entry
from gg_print.verify.reading.legibility import sort_out
from gg_print.verify.reading.painter import Painter
from gg_print.verify.reading.pen import Pen, corners, rectangle

MOST_BYTES = 200_000_000
MOST_PAGES = 2_000
_LARGEST_SHEET = 14_400  # points: the PDF standard's own limit
# From a PDF's coordinates to ours, for text that is turned so many degrees to the left.
_UPRIGHT = {0: (1, 0, 0, -1), 90: (0, 1, 1, 0), 180: (-1, 0, 0, 1), 270: (0, -1, -1, 0)}
_ENCRYPTED = "This PDF is encrypted. Verify a copy that was saved without a password."


def read_pdf(path: Path) -> list[Page]:
    name = str(path)
    with _refusing_damage(name):
        if not path.is_file():
            raise InputError(Problem("There is no such PDF or folder.", name))
        if path.stat().st_size > MOST_BYTES:
            raise InputError(Problem("This file is far larger than any that we print.", name))
        data = path.read_bytes()
        if b"%PDF-" not in data[:1024]:
            raise InputError(Problem("This is not a PDF. Give one that gg-print wrote.", name))
        reader = PdfReader(BytesIO(data))
        if reader.is_encrypted:
            raise InputError(Problem(_ENCRYPTED, name))
        if len(reader.pages) > MOST_PAGES:
            raise InputError(Problem("This PDF is far longer than any that we print.", name))
        layers = entry(entry(reader.root_object, "/OCProperties", {}), "/D", {})
        off = [layer.get_object() for layer in entry(layers, "/OFF", ())]
        fonts: dict[int, Font] = {}
        return [
            page
            for number, sheet in enumerate(reader.pages, 1)
            for page in _pages(name, number, sheet, fonts, off)
        ]


class _Complaints(logging.Handler):
    """pypdf logs a stream that it cannot unpack, and carries on as if it were empty."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.name == "pypdf.filters":
            raise ValueError(record.getMessage())


@contextmanager
def _refusing_damage(name: str) -> Iterator[None]:
    logger, handler = logging.getLogger("pypdf"), _Complaints(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield
    except InputError:
        raise
    except DependencyError:  # pypdf tries an empty password at once, and AES needs an extra
        raise InputError(Problem(_ENCRYPTED, name)) from None
    except OSError as error:
        raise InputError(Problem(f"It cannot be read ({error.strerror}).", name)) from None
    except Exception as error:  # any object in a damaged file may be of any type, or absent
        message = "This PDF is damaged, and cannot be read. Print it again."
        raise InputError(Problem(message, name)) from error
    finally:
        logger.removeHandler(handler)


def _pages(
    name: str, number: int, sheet: Any, fonts: dict[int, Font], off: list[Any]
) -> list[Page]:
    painter, frame = _painted(sheet, 0, fonts, off)
    # However a sheet is turned, by its /Rotate or to back another, a player holds it upright.
    turns = Counter(text.turn for text in painter.texts if text.turn in _UPRIGHT)
    if turns and (turn := turns.most_common(1)[0][0]):
        painter, frame = _painted(sheet, turn, fonts, off)
    texts = [
        text if (words := text.text.strip()) == text.text else text._replace(text=words)
        for text in painter.texts
        if text.text.strip()
    ]
    legible, illegible = sort_out(texts, painter.shapes, frame)
    whole = Page(name, number, legible, painter.shapes, illegible)
    pages = [whole]
    if frame.width > frame.height:
        halves = [_half(whole, frame.x, right) for right in (False, True)]
        pages = halves if any(map(_footer, halves)) else pages
    for page in pages:
        page.footer = _footer(page)
    return pages


def _painted(sheet: Any, turn: int, fonts: dict[int, Font], off: list[Any]) -> tuple[Painter, Box]:
    shown = rectangle(sheet.cropbox).meet(rectangle(sheet.mediabox))
    if max(shown.width, shown.height) > _LARGEST_SHEET:
        raise ValueError("a page is too large")
    turned = around(corners((*_UPRIGHT[turn], 0, 0), shown))
    frame = Box(0, 0, turned.width, turned.height)
    painter = Painter(Pen((*_UPRIGHT[turn], -turned.left, -turned.top), Clip(frame)), fonts, off)
    if (contents := sheet.get_contents()) is not None:
        painter.paint(contents.get_data(), entry(sheet, "/Resources", {}))
    paint_annotations(painter, sheet)
    return painter, frame


def _half(page: Page, fold: float, right: bool) -> Page:
    return Page(
        page.file,
        page.number,
        [text for text in page.texts if (text.box.x > fold) == right],
        [shape for shape in page.shapes if (shape.box.x > fold) == right],
        [lost for lost in page.illegible if (lost.text.box.x > fold) == right],
        folded=True,
    )


def _footer(page: Page) -> Footer | None:
    for text, count in page.find(r"Page (\d{1,4}) of (\d{1,4})"):
        beside = [t for t in page.texts if abs(t.box.y - text.box.y) < 1]
        line = Page(page.file, page.number, beside, [])
        for _, part in line.find(r".+ · (.+)"):
            fingerprint = next((match[1] for _, match in line.find(r"Charts (\w+)")), "")
            return Footer(part[1], fingerprint, int(count[1]), int(count[2]))
    return None
