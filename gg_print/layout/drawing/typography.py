"""Defines the text styles, measures and wraps text, and refuses what cannot be printed."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg_fira_sans
import fontpkg_fira_sans_condensed
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from gg_print.errors import InputError
from gg_print.layout.drawing.geometry import Box
from gg_print.text.characters import named

REGULAR = "FiraSans-Regular"
ITALIC = "FiraSans-Italic"
BOLD = "FiraSans-SemiBold"
NARROW = "FiraSansCondensed-Regular"
NARROW_ITALIC = "FiraSansCondensed-Italic"
NARROW_BOLD = "FiraSansCondensed-SemiBold"
DISPLAY = "FiraSansCondensed-ExtraBold"
# Entries on a sheet slant, so that they stand out from the form in grayscale too.
HAND = "FiraSansCondensed-MediumItalic"
HAND_BOLD = "FiraSansCondensed-BoldItalic"
FACES = REGULAR, ITALIC, BOLD, NARROW, NARROW_ITALIC, NARROW_BOLD, DISPLAY, HAND, HAND_BOLD

CAP_HEIGHT = 0.69

_PROSE = 10.5
_UPRIGHT = {ITALIC: REGULAR, NARROW_ITALIC: NARROW, HAND: NARROW_BOLD, HAND_BOLD: NARROW_BOLD}


class Lettering(NamedTuple):
    """Says how an edition sets the type that a sheet asks for."""

    zoom: float = 1
    least: float = 0  # prose and all smaller type are this size, and headings as far above as usual
    footer: float = 7.5
    plain: bool = False  # no type slants or is gray


AS_ASKED = Lettering()


class Style(NamedTuple):
    face: str
    size: float  # as printed
    color: str = "ink"
    lettering: Lettering = AS_ASKED  # that of the edition that it came from

    @property
    def leading(self) -> float:
        return self.size * 1.22

    def but(self, face: str = "", size: float = 0, color: str = "") -> "Style":
        """Change a style. `size` is taken as it is, so it should come from a measurement."""
        face, color = face or self.face, color or self.color
        if self.lettering.plain:
            face, color = _UPRIGHT.get(face, face), "ink" if color == "muted" else color
        return Style(face, size or self.size, color, self.lettering)

    def at(self, points: float, color: str = "") -> "Style":
        """Return this style at a size that is so many points in the standard edition."""
        zoom, least, _, _ = self.lettering
        size = least + max(points - _PROSE, 0) if least else points * zoom
        return self.but(size=size, color=color)


class TypeStyles:
    """Holds an edition's styles.

    Prose is 10.5 pt or more, chart rows 9 or more (7.5 in the folded booklet), and footnotes 7.5.
    """

    def __init__(self, lettering: Lettering) -> None:
        self.lettering = lettering
        self.title = self.style(DISPLAY, 22, "on_accent")
        self.subtitle = self.style(NARROW, 10.5, "on_accent")
        self.display = self.style(DISPLAY, 12, "accent")
        self.heading = self.style(NARROW_BOLD, 12, "accent")
        self.prose = self.style(REGULAR, 10.5)
        self.narrow_prose = self.style(NARROW, 10.5)
        self.row = self.style(NARROW, 9.5)
        self.figure = self.style(NARROW_BOLD, 9.5)
        self.key = self.style(NARROW_BOLD, 9.5, "accent")  # what a row is looked up by
        self.label = self.style(NARROW_BOLD, 9, "accent")
        self.note = self.style(NARROW, 9)  # also the rows of a crowded chart
        self.aside = self.style(NARROW, 9, "muted")
        self.small_figure = self.style(NARROW_BOLD, 9)
        self.footnote = self.style(NARROW, 7.5, "muted")
        self.footer = self.footnote.but(size=lettering.footer)
        self.entry = self.style(HAND, 10.5, "entry")
        self.small_entry = self.entry.at(9)

    def style(self, face: str, points: float, color: str = "ink") -> Style:
        """Make a style whose size is so many points in the standard edition."""
        return Style(face, points, color, self.lettering).at(points)


@cache
def font(face: str) -> TTFont:
    """Load and register a face, the first time that it is needed."""
    package = fontpkg_fira_sans_condensed if "Condensed" in face else fontpkg_fira_sans
    loaded = TTFont(face, str(package.ROOT / "files" / f"{face}.ttf"))
    pdfmetrics.registerFont(loaded)
    return loaded


@cache
def _widths(face: str) -> dict[str, float]:
    """Return the width of each character that a face can print, in thousandths of its size."""
    return {chr(code): width for code, width in font(face).face.charWidths.items() if code >= 32}


@lru_cache(maxsize=20_000)
def _unit_width(text: str, face: str) -> float:
    try:
        return 0.001 * sum(map(_widths(face).__getitem__, text))
    except KeyError as error:  # ReportLab would print a box for it, and say nothing
        lacking = f"the font has no {named(error.args[0])}"
        raise InputError(f'"{text}" cannot be printed: {lacking}. Use another character.') from None


def text_width(text: str, style: Style) -> float:
    """Raise InputError if the face lacks one of the characters."""
    return _unit_width(text, style.face) * style.size


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Break text into lines: at spaces, and within a word only if it is wider than a line."""
    if text_width(text, style) <= width:
        return [text] if text else []
    return list(_wrapped(text, style, width))


@lru_cache(maxsize=4096)  # a block is wrapped to be measured, and again to be drawn
def _wrapped(text: str, style: Style, width: float) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if text_width(joined := f"{lines[-1]} {word}".lstrip(), style) <= width:
            lines[-1] = joined
        elif text_width(word, style) <= width:
            lines.append(word)
        else:
            lines += _pieces(word, style, width)
    return [line for line in lines if line]


def _pieces(word: str, style: Style, width: float) -> list[str]:
    pieces = [""]
    for character in word:
        if pieces[-1] and text_width(pieces[-1] + character, style) > width:
            before, hyphen, after = pieces[-1].rpartition("-")
            pieces[-1:] = [before + hyphen, after] if before else [pieces[-1], ""]
        pieces[-1] += character
    return pieces


def block_height(lines: int, style: Style) -> float:
    """Measure from the top of the first line's type to the bottom of the last's."""
    return (lines - 1) * style.leading + style.size if lines else 0


def text_height(text: str, style: Style, width: float) -> float:
    return block_height(len(wrap(text, style, width)), style)


def first_to_fit(texts: Iterable[str], style: Style, box: Box) -> str:
    """Return the first of these that fits without a word being broken, or else nothing."""
    for text in texts:
        lines = wrap(text, style, box.width)
        if block_height(len(lines), style) <= box.height and " ".join(lines) == text:
            return text
    return ""


def largest(text: str, style: Style, box: Box) -> Style:
    """Step display type down until a long name fits, but never below the size of prose."""
    while style.size > 11.5 and not first_to_fit([text], style, box):
        style = style.but(size=style.size - 1)
    return style


class DoesNotFit(InputError):
    """Says that text is too long for its place. A layout with a roomier way may catch this."""

    where = "a page"


def does_not_fit(what: str, where: str) -> DoesNotFit:
    error = DoesNotFit(f"{what} does not fit in {where}. Shorten it.")
    error.where = where
    return error
