"""Measures a PDF with PDFium, which shares no code with the layout or with `verify`."""

import ctypes
from io import BytesIO
from itertools import combinations
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

MARGIN = 12 * 72 / 25.4
SMALLEST = 7.5


class Word(NamedTuple):
    """One drawn string, and the box round its ink."""

    text: str
    size: float
    face: str
    color: tuple[int, int, int]
    left: float
    bottom: float
    right: float
    top: float


def words(page):
    texts = page.get_textpage()
    found = []
    for item in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT], textpage=texts):
        text = item.extract().strip()
        matrix = item.get_matrix()
        size = item.get_font_size() * (matrix.a**2 + matrix.b**2) ** 0.5
        channels = [ctypes.c_uint() for _ in range(4)]
        raw.FPDFPageObj_GetFillColor(item, *channels)
        color = tuple(channel.value for channel in channels[:3])
        found.append(Word(text, size, item.get_font().get_base_name(), color, *item.get_bounds()))
    return [word for word in found if word.right > word.left]


def pages(pdf):
    with pdfium.PdfDocument(pdf) as document:
        yield from document


def page_texts(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages(pdf)]


def thin_pages(pdf, least=0.4):
    """The numbers of those whose contents, footers aside, stop short of this share of the way."""
    found = []
    for number, page in enumerate(pages(pdf), 1):
        bottoms = (item.get_bounds()[1] for item in page.get_objects(max_depth=1))
        lowest = min(bottom for bottom in bottoms if bottom > MARGIN + 14)
        found += [number] * (lowest > page.get_height() * (1 - least))
    return found


def faults(pdf, contrast=False):
    """Everything on any page that breaks the print standard. `contrast` renders, so is slower."""
    found = list(_font_faults(pdf))
    for number, page in enumerate(pages(pdf), 1):
        drawn = words(page)
        problems = [*_outside(page), *_overlaps(drawn), *_unreadable(drawn)]
        if contrast:
            problems += _faint(page, drawn)
        found += [f"page {number}: {problem}" for problem in problems]
        if not drawn:
            found.append(f"page {number}: no text")
    return found


def _outside(page):
    width, height = page.get_size()
    for item in page.get_objects(max_depth=1):
        left, bottom, right, top = item.get_bounds()
        if min(left, bottom, width - right, height - top) < MARGIN - 0.01:
            yield f"a shape at ({left:.0f}, {bottom:.0f}, {right:.0f}, {top:.0f}) is in the margin"


def _overlaps(drawn):
    rows = {}
    for word in drawn:
        for row in range(int(word.bottom // 12), int(word.top // 12) + 1):
            rows.setdefault(row, []).append(word)
    for one, other in {pair for row in rows.values() for pair in combinations(row, 2)}:
        across = min(one.right, other.right) - max(one.left, other.left)
        down = min(one.top, other.top) - max(one.bottom, other.bottom)
        if across > 0.3 and down > 0.3:
            yield f"{one.text!r} overlaps {other.text!r}"


def _unreadable(drawn):
    for word in drawn:
        if word.size < SMALLEST - 0.01:
            yield f"{word.text!r} is only {word.size:.1f} pt"


def _font_faults(pdf):
    for number, page in enumerate(PdfReader(BytesIO(pdf)).pages, 1):
        # ReportLab writes code 0 for a character that the face lacks.
        if rb"\000" in page.get_contents().get_data():
            yield f"page {number}: a missing glyph"
        for font in page["/Resources"].get("/Font", {}).get_object().values():
            font = font.get_object()
            if "/FontFile2" not in font.get("/FontDescriptor", font).get_object():
                yield f"page {number}: {font['/BaseFont']} is not embedded"


def _luminance(color):
    linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def _faint(page, drawn):
    """Each string against the ground under it, as rendered with the text taken away."""
    for item in list(page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT])):
        raw.FPDFTextObj_SetTextRenderMode(item, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    ground = page.render(scale=1).to_pil().convert("RGB")
    for word in drawn:
        box = word.left, ground.height - word.top, word.right + 1, ground.height - word.bottom + 1
        patch = ground.crop([int(edge) for edge in box])
        under = max(patch.getcolors(patch.width * patch.height))[1]
        dark, light = sorted([_luminance(word.color), _luminance(under)])
        if (ratio := (light + 0.05) / (dark + 0.05)) < 4.5:
            yield f"{word.text!r} has a contrast of {ratio:.1f}"


def _rendered(pdf, scale):
    return (page.render(scale=scale).to_pil().convert("RGB") for page in pages(pdf))


def ink(pdf, scale=1):
    """The darkness of all the pages, in sheets of solid black."""
    return sum(
        1 - ImageStat.Stat(image.convert("L")).mean[0] / 255 for image in _rendered(pdf, scale)
    )


def has_color(pdf):
    for image in _rendered(pdf, 0.5):
        red, green, blue = image.split()
        if any(ImageChops.difference(green, other).getextrema()[1] > 2 for other in (red, blue)):
            return True
    return False
