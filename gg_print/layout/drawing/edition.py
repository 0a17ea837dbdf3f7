"""Defines an edition (paper, ink, measures and wording), and reads the theme."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Annotated

from pydantic import Field

from gg_print import bundled
from gg_print.files.fields import Model, Name, Story
from gg_print.files.validation import validate
from gg_print.files.yaml_tree import read_yaml
from gg_print.layout.drawing.geometry import MM
from gg_print.layout.drawing.measures import LARGE_PRINT, STANDARD, Measures
from gg_print.layout.drawing.typography import TypeStyles
from gg_print.narration.terms import Terms, terms_of

PAPER_SIZES = {"letter": (612.0, 792.0), "a4": (210 * MM, 297 * MM)}
Rgb = tuple[float, float, float]
HexColor = Annotated[str, Field(pattern="^#[0-9A-Fa-f]{6}$")]


class Palette(Model):
    ink: HexColor
    muted: HexColor
    accent: HexColor
    on_accent: HexColor
    tint: HexColor
    gray: HexColor
    rule: HexColor
    hairline: HexColor
    entry: HexColor


class Theme(Model):
    title: Name
    tagline: Story
    credit: Story
    colors: Palette
    low_ink_colors: Palette


@cache
def theme() -> Theme:
    return validate(Theme, read_yaml(bundled.TEMPLATES / "theme.yaml"))


@dataclass(frozen=True)
class Edition:
    paper: str = "letter"
    low_ink: bool = False
    fillable: bool = False  # the tracker has form fields
    filled: bool = False  # the squares and the tracker show the opening ranking
    measures: Measures = STANDARD
    landscape: bool = False
    folded: bool = False  # a page is half of a sheet

    def in_large_print(self) -> "Edition":
        return replace(self, measures=LARGE_PRINT)

    def zoomed(self, zoom: float) -> "Edition":
        """Enlarge the type and the lengths that hold it, for a drawing with room to spare."""
        lettering = self.measures.lettering._replace(zoom=zoom)
        return replace(self, measures=replace(self.measures, lettering=lettering, scale=zoom))

    @property
    def tinted(self) -> bool:
        """Say whether panels are filled, or else outlined."""
        return self.measures.shaded and not self.low_ink

    @cached_property
    def type(self) -> TypeStyles:
        return TypeStyles(self.measures.lettering)

    @property
    def terms(self) -> Terms:
        return terms_of(self.measures.wording)

    def scaled(self, length: float) -> float:
        """Enlarge a length that holds text, as much as the type is enlarged."""
        return length * self.measures.scale

    @property
    def size(self) -> tuple[float, float]:
        short, long = PAPER_SIZES[self.paper]
        if self.folded:
            return long / 2, short
        return (long, short) if self.landscape else (short, long)

    def rgb(self, color: str) -> Rgb:
        """Look up a color of the palette by name, "paper", or any #RRGGBB."""
        return _rgb(_palette(self.low_ink).get(color, color))


@cache
def _palette(low_ink: bool) -> Mapping[str, str]:
    return {"paper": "#FFFFFF", **dict(theme().low_ink_colors if low_ink else theme().colors)}


@cache
def _rgb(color: str) -> Rgb:
    red, green, blue = (round(byte / 255, 3) for byte in bytes.fromhex(color[1:]))
    return red, green, blue
