"""Binds pages into parts with footers, and writes parts as a PDF."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from gg_print.layout.drawing.edition import theme
from gg_print.layout.drawing.form_fields import add_field
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.pen import reserve
from gg_print.layout.drawing.typography import NARROW, font
from gg_print.names import MAKER, VERSION
from gg_print.record.imprint import Imprint

_VERSION = (1, 7)  # the first that has a duplex preference
_DUPLEX = {
    "none": "Simplex",
    "long-edge": "DuplexFlipLongEdge",
    "short-edge": "DuplexFlipShortEdge",
}


@dataclass(frozen=True)
class Part:
    title: str
    pages: tuple[Page, ...]


class _Deflate:
    """Compresses as ReportLab's own filter does, but a page or a font once for all its files."""

    pdfname = "FlateDecode"

    @staticmethod
    @lru_cache(maxsize=512)
    def encode(content: str | bytes) -> bytes:
        # The next level up takes 40% longer, to save 3%.
        return zlib.compress(content.encode() if isinstance(content, str) else content, 4)


def bind(title: str, pages: Sequence[Page], fingerprint: str) -> Part:
    """Give each page its footer. The first page becomes the anchor named `title`."""
    pages[0].anchor(title)
    for number, page in enumerate(pages, 1):
        frame, style = page.frame, page.type.footer
        baseline = frame.bottom - page.scaled(2)
        page.text(frame.x, baseline, f"{theme().title} · {title}", style)
        page.text(frame.center[0], baseline, f"Charts {fingerprint}", style, "center")
        page.text(frame.right, baseline, f"Page {number} of {len(pages)}", style, "right")
    return Part(title, tuple(pages))


def to_pdf(
    title: str,
    parts: Sequence[Part],
    duplex: str | None = None,
    letters: str = "",
    imprint: Imprint | None = None,
) -> bytes:
    """The same parts always give the same bytes. `duplex` presets a viewer's print dialog.

    Files that share pages should be given the same `letters`: the rare ones in any of them.
    """
    rl_config.useA85 = 0  # it would add a quarter to the size, and is slow
    file = BytesIO()
    font(NARROW)
    # Naming a first font keeps an unembedded Helvetica out of the file.
    first_font: Any = NARROW  # ReportLab's type stubs take it for a number
    canvas = Canvas(
        file,
        invariant=1,
        pageCompression=0,
        initialFontName=first_font,
        lang="en-US",
        pdfVersion=_VERSION,
    )
    canvas._doc.defaultStreamFilters = [_Deflate]  # type: ignore[attr-defined]
    reserve(canvas, letters)
    canvas.setTitle(f"{theme().title}: {title}")
    canvas.setCreator(f"{MAKER} {VERSION}")
    canvas.setAuthor("")
    canvas.setSubject(theme().credit)
    canvas.setViewerPreference("PrintScaling", "None")
    if duplex:
        canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
    canvas.setKeywords(imprint.to_json() if imprint else "")
    anchors = {name for part in parts for page in part.pages for name in page.anchors}
    for part in parts:
        for page in part.pages:
            canvas.setPageSize((page.width, page.height))
            page.draw(canvas)
            _outline(canvas, page, part.title if page is part.pages[0] else None)
            _annotate(canvas, page, anchors)
            canvas.showPage()
    canvas.showOutline()
    canvas.save()
    return _with_own_id(file.getvalue())


def _with_own_id(pdf: bytes) -> bytes:
    """Identify a file by all that is in it. ReportLab goes by little more than its title."""
    body, key, trailer = pdf.rpartition(b"/ID")
    digest = sha256(body).hexdigest()[:32].encode()
    return body + key + re.sub(rb"(?<=<)[0-9a-f]{32}(?=>)", digest, trailer)


def _outline(canvas: Canvas, page: Page, part_title: str | None) -> None:
    entries = [(part_title, 0)] if part_title else []
    entries += [(title, level + 1) for title, level in page.bookmarks]
    for number, (title, level) in enumerate(entries):
        key = f"page {canvas.getPageNumber()}, bookmark {number}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(title, key, level)


def _annotate(canvas: Canvas, page: Page, anchors: set[str]) -> None:
    for name in page.anchors:
        canvas.bookmarkPage(name)
    for box, name in page.links:
        if name in anchors:
            corners = box.x, page.height - box.bottom, box.right, page.height - box.y
            canvas.linkAbsolute("", name, corners)
    for field in page.fields:
        add_field(canvas, field, page)
