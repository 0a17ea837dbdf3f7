"""Draws the block that heads a cover."""

from gg_print.layout.drawing import marks
from gg_print.layout.drawing.edition import theme
from gg_print.layout.drawing.geometry import Box, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import DISPLAY, NARROW_BOLD, Style, text_width


def title_block(page: Page, box: Box, name: str) -> None:
    """Draw the game's title and tagline, over a part's name between two dice."""
    page.band(box, S)
    unit = box.height / 100
    title, tagline, foot = box.inset(unit * 8, unit * 6).rows([None, unit * 16, unit * 14])
    _title(page, title)
    style = page.type.subtitle
    if page.measures.tagline_grows:
        style = style.at(max(min(unit * 4.6, tagline.width / 28), 10.5))
    else:
        # Widen the strip to hold one line, or else narrow it so that two lines are about even.
        length, widest = text_width(theme().tagline, style), box.width - 2 * M
        width = widest if length <= widest else min(length * 0.57, widest)
        tagline = tagline.middle(width, tagline.height)
    page.cell(tagline, theme().tagline, style, "center")
    style = page.type.title.at(unit * 9)
    page.cell(foot, name.upper(), style, "center")
    reach, size = text_width(name.upper(), style) / 2 + unit * 11, unit * 11
    for side, face in ((-1, 4), (1, 6)):
        x, y = foot.center[0] + side * reach, foot.center[1]
        page.rect(Box(x, y, 0, 0).inset(-size * 0.54), "paper", radius=size / 4.5)
        marks.die(page, (x, y), size, face, side < 0)


def _title(page: Page, box: Box) -> None:
    """Letter the title as large as its box allows, in every edition."""
    words = theme().title.upper().split()
    style = (
        Style(NARROW_BOLD, 1, "muted") if page.edition.low_ink else Style(DISPLAY, 1, "on_accent")
    )
    widest = max(text_width(word, style) for word in words)
    size = min(box.width / widest, box.height / len(words) * 1.05)
    for word, strip in zip(words, box.rows(len(words)), strict=True):
        page.text(box.center[0], strip.bottom - size * 0.08, word, style.but(size=size), "center")
