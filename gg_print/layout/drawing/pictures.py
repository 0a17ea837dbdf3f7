"""Draws pages as PNG pictures."""

from collections.abc import Sequence
from io import BytesIO

from gg_print.layout.drawing.document import Part, to_pdf
from gg_print.layout.drawing.page import Page


def to_pngs(pages: Sequence[Page], dpi: float) -> list[bytes]:
    """Return a picture of each page, at so many pixels to the inch."""
    import pypdfium2  # slow to load

    pictures = []
    with pypdfium2.PdfDocument(to_pdf("Pictures", [Part("Pictures", tuple(pages))])) as pdf:
        for page in pdf:
            file = BytesIO()
            page.render(scale=dpi / 72).to_pil().save(file, "PNG", dpi=(dpi, dpi))
            pictures.append(file.getvalue())
    return pictures
