"""Draws a team's emblem: its own picture, or a badge made from its code and two colors."""

from base64 import b64decode
from functools import cache, lru_cache
from hashlib import sha256
from io import BytesIO

from PIL import Image
from reportlab.lib.utils import ImageReader

from gg_print.layout.drawing.badge_shapes import OUTLINES, PATTERNS, Polygon, overlap
from gg_print.layout.drawing.edition import Rgb
from gg_print.layout.drawing.geometry import HAIR, Box
from gg_print.layout.drawing.marks import DrawMark
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import CAP_HEIGHT, DISPLAY, Style, text_width
from gg_print.league.teams import Team

LEAST_CONTRAST = 4.5
# With this, no two teams of a built-in league share both an outline and a pattern.
_SALT = 388
_CODE_WIDTH, _CODE_HEIGHT = 0.86, 0.9  # as shares of its ribbon's


def badge(page: Page, box: Box, team: Team, named: bool = False) -> None:
    """Draw within the largest square that the box holds.

    If it must be `named`, since nothing beside it says whose it is, its ribbon may outgrow that.
    """
    side = min(box.width, box.height)
    square = box.middle(side, side)
    if team.logo:
        _picture(page, square, team.logo)
        return
    weight = max(side / (70 if page.edition.low_ink else 40), HAIR)
    dark = "rule" if page.edition.low_ink else _dark(page, team)
    _drawn(page, square, team, dark, weight)
    ribbon = square.inset(weight, side * 0.325)
    if named:
        width, height = least_ribbon(page, team.code)
        ribbon = ribbon.middle(min(max(ribbon.width, width), box.width), max(ribbon.height, height))
    _ribbon(page, ribbon, team.code, dark, weight)


def least_ribbon(page: Page, code: str) -> tuple[float, float]:
    """Return the width and the height that hold a code in the edition's smallest type."""
    size = page.type.footnote.size + 0.01
    return text_width(code, Style(DISPLAY, size)) / _CODE_WIDTH, size / _CODE_HEIGHT


def badge_mark(team: Team) -> DrawMark:
    """Return a badge for a table's row, where it stands about twice as tall as the capitals."""
    return lambda page, center, size: badge(page, Box(*center, 0, 0).inset(-size), team)


def design(code: str) -> tuple[str, str]:
    """Name a code's outline and pattern, which tell teams apart without color."""
    number = int.from_bytes(sha256(f"{_SALT} {code}".encode()).digest())
    pattern, outline = divmod(number, len(OUTLINES))
    return list(OUTLINES)[outline], list(PATTERNS)[pattern % len(PATTERNS)]


def contrast(one: Rgb, other: Rgb) -> float:
    """Return the WCAG ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Rgb) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _drawn(page: Page, square: Box, team: Team, dark: str, weight: float) -> None:
    low_ink = page.edition.low_ink
    ground, trim = ("paper", "gray") if low_ink else team.colors
    radius = square.width / 2 - weight * 1.5  # a pointed corner's line reaches past its point
    x, y = square.center

    def placed(polygon: Polygon) -> Polygon:
        return [(round(x + a * radius, 2), round(y + b * radius, 2)) for a, b in polygon]

    shape, pattern = _polygons(*design(team.code))
    outline, pieces = placed(shape), [placed(piece) for piece in pattern]
    page.path(outline, None if low_ink else ground)
    # An edge keeps the pattern in sight when both colors print as the same gray.
    pale = contrast(page.edition.rgb(ground), page.edition.rgb("paper")) < 2
    for piece in pieces:
        page.path(piece, None, dark if pale else "paper", weight * 1.3)
    for piece in pieces:
        page.path(piece, trim, trim, weight / 8)
    page.path(outline, None, dark, weight)


@cache
def _polygons(outline: str, pattern: str) -> tuple[Polygon, list[Polygon]]:
    pieces = (overlap(OUTLINES[outline], piece) for piece in PATTERNS[pattern])
    return OUTLINES[outline], [piece for piece in pieces if piece]


def _dark(page: Page, team: Team) -> str:
    """Return the first of the team's colors on which white can be read, or else ink."""
    rgb = page.edition.rgb
    readable = (c for c in team.colors if contrast(rgb(c), rgb("paper")) >= LEAST_CONTRAST)
    return next(readable, "ink")


def _ribbon(page: Page, box: Box, code: str, color: str, weight: float) -> None:
    """Write the code across the middle, unless it would be too small to read."""
    low_ink = page.edition.low_ink
    style = Style(DISPLAY, 1, "muted" if low_ink else "paper")
    size = min(box.height * _CODE_HEIGHT, box.width * _CODE_WIDTH / text_width(code, style))
    if size < page.type.footnote.size:
        return
    fill, edge = ("paper", color) if low_ink else (color, "paper")
    page.rect(box, fill, edge, weight * 0.8, box.height / 7)
    x, y = box.center
    page.text(x, y + size * CAP_HEIGHT / 2, code, style.but(size=size), "center")


def _picture(page: Page, square: Box, logo: str) -> None:
    image = _image(logo, page.edition.low_ink)
    place = square.x, page.height - square.bottom, square.width, square.height
    # ReportLab knows a picture by its pixels, and so embeds each once in a file.
    page.on_canvas(lambda c: c.drawImage(image, *place, mask="auto", preserveAspectRatio=True))


@lru_cache(maxsize=128)
def _image(logo: str, low_ink: bool) -> ImageReader:
    file = BytesIO(b64decode(logo))
    if not low_ink:
        return ImageReader(file)
    picture = Image.open(file).convert("RGBA")
    pale = picture.convert("L").point(lambda level: 255 - (255 - level) * 2 // 5)
    return ImageReader(Image.merge("RGBA", (pale, pale, pale, picture.getchannel("A"))))
