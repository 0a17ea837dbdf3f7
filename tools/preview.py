"""Renews the README's picture from real pages: `make preview`."""

import hashlib
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngInfo

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.layout.report import report_pdf
from gg_print.play.dice_file import WrittenLog
from gg_print.play.season import detailed, play
from gg_print.record.season import MadeWith
from gg_print.setup.load import load_setup

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "preview.png"
SEED = 7
# Each file, and words that first appear on the page wanted from it.
SHOWN = [
    ("rulebook.pdf", "RULEBOOK"),
    ("highlights.pdf", "Round 5"),
    ("report", ""),
    ("report", "The games"),
    ("report", "AFC · Conference final"),
]
SCALE = 0.62
GAP = 14


def shown_pages() -> list[pdfium.PdfPage]:
    setup, edition = load_setup(), Edition(filled=True)
    files = kit_files(setup, edition, ["rulebook", "highlights", "squares"])
    record = detailed(play(setup, WrittenLog(), "book", MadeWith(SEED))[0])
    files["report"] = report_pdf(record, edition)
    return [
        next(page for page in pdfium.PdfDocument(files[name]) if words in _text(page)[:120])
        for name, words in SHOWN
    ]


def digest(pages: list[pdfium.PdfPage]) -> str:
    """Of the pages' words, which unlike their pixels are the same on every machine."""
    return hashlib.sha256("".join("".join(map(_text, pages)).split()).encode()).hexdigest()


def _text(page: pdfium.PdfPage) -> str:
    return page.get_textpage().get_text_range()


def main() -> None:
    pages = shown_pages()
    images = [ImageOps.expand(p.render(scale=SCALE).to_pil(), 1, "#9AA39D") for p in pages]
    width, height = images[0].size
    picture = Image.new("RGB", ((width + GAP) * len(images) + GAP, height + 2 * GAP), "#E3E8E4")
    for place, image in enumerate(images):
        picture.paste(image, (GAP + place * (width + GAP), GAP))
    details = PngInfo()
    details.add_text("pages", digest(pages))
    picture.quantize(128, dither=Image.Dither.NONE).save(PICTURE, pnginfo=details, optimize=True)


if __name__ == "__main__":
    main()
