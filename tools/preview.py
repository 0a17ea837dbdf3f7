"""Renews the pictures in the README and the manual from real pages: `make preview`."""

import hashlib
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
from click.testing import CliRunner
from PIL import Image, ImageOps
from PIL.PngImagePlugin import PngInfo

from gg_print.cli import main as gg_print

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
COMMANDS = [
    "kit --filled --only rulebook --only highlights --only squares",
    "kit --filled --only squares --league 1985 --out output/1985",
    "season --seed 7",
    "report output/season-7.json --team Lions",
    "dynasty --seasons 10 --seed 1",
    "odds --seasons 2000 --seed 7 --jobs 1",
]
# Each picture's pages: a file, and a page's number or words that first open a page.
SHOWN = {
    "preview": [
        ("rulebook", 1),
        ("highlights", "Round 5"),
        ("season-7", 1),
        ("season-7", "The games"),
        ("season-7", "AFC · Conference final"),
    ],
    "kit": [("rulebook", 2), ("highlights", "Round 5"), ("squares", 1)],
    "tracker": [("season-7", "League by division"), ("season-7", 2)],
    "team": [("season-7-DET", 1), ("season-7-DET", 2)],
    "league": [("1985/squares", 1), ("1985/squares", 3)],
    "record-book": [("dynasty-1", 1), ("dynasty-1", 2), ("dynasty-1", 3)],
    "yearbook": [
        ("season-7", "Final standings"),
        ("season-7", "The race"),
        ("season-7", "Team by team"),
    ],
    "odds": [("odds", 1)],
}
WIDTH = 1800  # of a picture's pages together, in pixels
LARGEST_SCALE = 0.85
GAP = 14


def shown_pages() -> dict[Path, list[pdfium.PdfPage]]:
    with TemporaryDirectory() as folder, chdir(folder):
        for command in COMMANDS:
            result = CliRunner().invoke(gg_print, command, catch_exceptions=False)
            assert result.exit_code == 0, result.output
        return {
            FOLDER / f"{name}.png": [_page(*page) for page in pages]
            for name, pages in SHOWN.items()
        }


def digest(pages: list[pdfium.PdfPage]) -> str:
    """Of the pages' words, which unlike their pixels are the same on every machine."""
    return hashlib.sha256("".join("".join(map(_text, pages)).split()).encode()).hexdigest()


def _page(file: str, wanted: int | str) -> pdfium.PdfPage:
    document = pdfium.PdfDocument(Path("output", f"{file}.pdf").read_bytes())
    if isinstance(wanted, int):
        return document[wanted - 1]
    return next(page for page in document if wanted in _text(page)[:120])


def _text(page: pdfium.PdfPage) -> str:
    return page.get_textpage().get_text_range()


def _save(path: Path, pages: list[pdfium.PdfPage]) -> None:
    scale = min(LARGEST_SCALE, WIDTH / sum(page.get_width() for page in pages))
    images = [ImageOps.expand(p.render(scale=scale).to_pil(), 1, "#9AA39D") for p in pages]
    width, height = images[0].size
    picture = Image.new("RGB", ((width + GAP) * len(images) + GAP, height + 2 * GAP), "#E3E8E4")
    for place, image in enumerate(images):
        picture.paste(image, (GAP + place * (width + GAP), GAP))
    details = PngInfo()
    details.add_text("pages", digest(pages))
    few_colors = picture.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few_colors.save(path, pnginfo=details, optimize=True)


if __name__ == "__main__":
    for path, pages in shown_pages().items():
        _save(path, pages)
