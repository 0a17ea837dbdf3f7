"""Reads a PDF's pages: upright, cut in two if it is the folded booklet, and known by footer."""

import logging
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import Any

from pypdf import PdfReader
from pypdf.errors import DependencyError

from gg_print.errors import InputError, Problem
from gg_print.verify.page import (
    FOOTER,
    LARGE_FOOTER,
    Bounds,
    Clip,
    Footer,
    Origin,
    PrintedPage,
    around,
)
from gg_print.verify.reading.annotations import annotations, paint_annotations
from gg_print.verify.reading.fonts import Font, Fonts, entry
from gg_print.verify.reading.legibility import sort_out
from gg_print.verify.reading.operations import Operation, operations
from gg_print.verify.reading.painter import Painter
from gg_print.verify.reading.pen import Pen, corners, rectangle

# By a sheet's edges and its drawing: the fonts that it was read with, and what it was read as.
KnownPages = dict[tuple[Bounds, bytes], tuple[dict[str, Font], list[PrintedPage]]]

MOST_BYTES = 200_000_000
MOST_PAGES = 2_000
MOST_THINGS = 25_000  # on a page; `sort_out` takes memory by their square
_LARGEST_SHEET = 14_400  # points: the PDF standard's own limit
# From a PDF's coordinates to ours, for text that is turned so many degrees to the left.
_UPRIGHT = {0: (1, 0, 0, -1), 90: (0, 1, 1, 0), 180: (-1, 0, 0, 1), 270: (0, -1, -1, 0)}
_COUNT = r"Page (\d{1,4}) of (\d{1,4})"
_ORIGIN = "/Creator", "/Keywords"
_FIRST_LINE = 50  # points from the top of a page
_LOST_LETTERS = (
    "This copy was saved by a program (such as Ghostscript 10.0) that dropped its fonts’ tables of "
    "letters. It prints well, but cannot be read back. Verify the file that gg-print wrote."
)
_ENCRYPTED = "This PDF is encrypted. Verify a copy that was saved without a password."


def read_pdf(path: Path, known: KnownPages | None = None) -> list[PrintedPage]:
    """Read a file's pages. `known` gathers those that have been read, so none is read twice."""
    name = str(path)
    with _refusing_damage(name):
        if not path.is_file():
            raise InputError(Problem("There is no such PDF or folder.", name))
        if path.stat().st_size > MOST_BYTES:
            raise InputError(Problem("This file is far larger than any that we print.", name))
        data = path.read_bytes()
        if b"%PDF-" not in data[:1024]:
            raise InputError(Problem("This is not a PDF. Give one that gg-print wrote.", name))
        return _pages(name, data, {} if known is None else known)


def read_laid_out(data: bytes, known: KnownPages) -> list[PrintedPage]:
    return _pages("a fresh copy", data, known)


def _pages(name: str, data: bytes, known: KnownPages) -> list[PrintedPage]:
    reader = PdfReader(BytesIO(data))
    if reader.is_encrypted:
        raise InputError(Problem(_ENCRYPTED, name))
    if len(reader.pages) > MOST_PAGES:
        raise InputError(Problem("This PDF is far longer than any that we print.", name))
    origin = Origin(*(str(entry(reader.metadata or {}, key, "")) for key in _ORIGIN))
    sheets, numbered = _Sheets(name, reader, known), enumerate(reader.pages, 1)
    return [replace(p, origin=origin) for n, sheet in numbered for p in sheets.pages(n, sheet)]


class _Complaints(logging.Handler):
    """Raises when pypdf logs a stream that it cannot unpack, and would take for empty."""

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


class _Sheets:
    def __init__(self, file: str, reader: PdfReader, known: KnownPages) -> None:
        self._file, self._known, self._fonts = file, known, Fonts()
        layers = entry(entry(reader.root_object, "/OCProperties", {}), "/D", {})
        self._layers_off = [layer.get_object() for layer in entry(layers, "/OFF", ())]

    def pages(self, number: int, sheet: Any) -> list[PrintedPage]:
        shown = rectangle(sheet.cropbox).meet(rectangle(sheet.mediabox))
        if max(shown.width, shown.height) > _LARGEST_SHEET:
            raise ValueError("a page is too large")
        contents = sheet.get_contents()
        stream = b"" if contents is None else contents.get_data()
        resources = entry(sheet, "/Resources", {})
        if annotations(sheet) or resources.keys() - {"/Font", "/ProcSet"}:
            return self._read(number, sheet, operations(stream), shown)[1]
        # Most pages of kit.pdf are in its parts too, byte for byte.
        fonts, twins = self._known.get((shown, stream), ({}, []))
        if twins and all(
            font.has_read_like(self._fonts.named(resources, name)) for name, font in fonts.items()
        ):
            return [replace(page, file=self._file, number=number) for page in twins]
        _, pages = self._known[shown, stream] = self._read(number, sheet, operations(stream), shown)
        return pages

    def _read(
        self, number: int, sheet: Any, steps: list[Operation], shown: Bounds
    ) -> tuple[dict[str, Font], list[PrintedPage]]:
        painter, frame = self._painted(sheet, steps, shown, 0)
        # However a sheet is turned, by its /Rotate or to back another, a player holds it upright.
        turns = Counter(text.turn for text in painter.texts if text.turn in _UPRIGHT)
        if turn := turns.most_common(1)[0][0] if turns else 0:
            painter, frame = self._painted(sheet, steps, shown, turn)
        counts = [text for text in painter.texts if re.fullmatch(_COUNT, text.text)]
        if counts and any(font.has_lost_its_letters for font in painter.fonts.values()):
            raise InputError(Problem(_LOST_LETTERS, self._file))
        # A copy that was fitted to other paper is read at the size that it was laid out in.
        if counts and abs((zoom := _zoom(counts[0].size)) - 1) > 0.001:
            ours = [t.box.top for t in painter.texts if t.order <= counts[0].order]
            lift = max(min(ours) * zoom - _FIRST_LINE, 0)
            painter, frame = self._painted(sheet, steps, shown, turn, zoom, lift)
        texts = [
            text if words == text.text else text._replace(text=words)
            for text in painter.texts
            if (words := text.text.strip())
        ]
        if len(texts) + len(painter.shapes) > MOST_THINGS:
            message = f"Page {number} has far more on it than any that we print. Print it again."
            raise InputError(Problem(message, self._file))
        legible, illegible = sort_out(texts, painter.shapes, frame)
        whole = PrintedPage(self._file, number, legible, painter.shapes, illegible)
        return painter.fonts, _unfolded(whole, frame)

    def _painted(
        self,
        sheet: Any,
        steps: list[Operation],
        shown: Bounds,
        turn: int,
        zoom: float = 1,
        lift: float = 0,
    ) -> tuple[Painter, Bounds]:
        upright = tuple(zoom * each for each in _UPRIGHT[turn])
        turned = around(corners((*upright, 0, 0), shown))
        frame = Bounds(0, -lift, turned.width, turned.height - lift)
        pen = Pen((*upright, -turned.left, -turned.top - lift), Clip(frame))
        painter = Painter(pen, self._fonts, self._layers_off)
        painter.paint(steps, entry(sheet, "/Resources", {}))
        paint_annotations(painter, sheet)
        return painter, frame


def _zoom(footer_size: float) -> float:
    usual = FOOTER if footer_size < 1.5 * FOOTER else LARGE_FOOTER
    return usual / max(footer_size, 1)


def _unfolded(whole: PrintedPage, frame: Bounds) -> list[PrintedPage]:
    pages = [whole]
    if frame.width > frame.height:
        halves = [_half(whole, frame.x, right) for right in (False, True)]
        pages = halves if any(map(_footer, halves)) else pages
    for page in pages:
        page.footer = _footer(page)
    return pages


def _half(page: PrintedPage, fold: float, right: bool) -> PrintedPage:
    return PrintedPage(
        page.file,
        page.number,
        [text for text in page.texts if (text.box.x > fold) == right],
        [shape for shape in page.shapes if (shape.box.x > fold) == right],
        [lost for lost in page.illegible if (lost.text.box.x > fold) == right],
        folded=True,
    )


def _footer(page: PrintedPage) -> Footer | None:
    for text, count in page.find(_COUNT):
        beside = [t for t in page.texts if abs(t.box.y - text.box.y) < 1]
        line = PrintedPage(page.file, page.number, beside, [])
        for first, part in line.find(r".+ · (.+)"):
            fingerprint = next((match[1] for _, match in line.find(r"Charts (\w+)")), "")
            width = text.box.right - first.box.left
            return Footer(part[1], fingerprint, int(count[1]), int(count[2]), text, width)
    return None
