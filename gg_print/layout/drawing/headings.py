"""Draws the banner at the top of a page, and the heading over a chart."""

from gg_print.layout.drawing.geometry import MM, RULE, XS, Box, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import Style, text_width

BANNER = 14 * MM
_SMALL_BANNER = 11 * MM  # for a crowded page


def banner(page: Page, title: str, subtitle: str = "", height: float = BANNER) -> Box:
    """Draw a banner, `height` tall in the standard edition, and return the room beneath it."""
    height = max(height, page.measures.least_banner)
    share = height / BANNER
    band, rest = page.body.cut_top(page.scaled(height), M * share)
    page.band(band, XS)
    style = page.type.title.but(size=page.type.title.size * share)
    inside = band.inset(M * share, 0)
    if not subtitle:
        page.cell(inside, title, style)
        return rest
    left, right = inside.cut_left(min(text_width(title, style) + 1, inside.width * 0.7), M)
    page.cell(left, title, style)
    small = page.type.subtitle if height >= _SMALL_BANNER else page.type.subtitle.at(8)
    page.cell(right, subtitle, small, "right")
    return rest


def small_banner(page: Page, title: str, subtitle: str) -> Box:
    return banner(page, title, subtitle, _SMALL_BANNER)


def close_banner(page: Page, title: str, subtitle: str) -> Box:
    """Draw a banner with less space under it, for a page that lists every team."""
    room = banner(page, title, subtitle)
    return room.below(room.y - XS)


def heading(
    page: Page,
    box: Box,
    title: str,
    note: str = "",
    style: Style | None = None,
    voice: Style | None = None,
) -> Box:
    """Draw a heading with a rule, and a note under that in `voice`. Return the room left."""
    y = page.paragraph(box, title, style or page.type.heading) + XS * 0.7
    page.rule(box, y, "accent", RULE)
    if note:
        y = page.paragraph(box.below(y + XS * 1.2), note, voice or page.type.note)
    return box.below(y + S * 0.75)
