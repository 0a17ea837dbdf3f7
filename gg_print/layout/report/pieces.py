"""Holds what the report's pages share: running prose, pull figures and the teams' colors."""

import re
from collections.abc import Iterable, Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from functools import partial

from gg_print.layout.drawing.badge import LEAST_CONTRAST, badge, contrast
from gg_print.layout.drawing.edition import Edition, Rgb
from gg_print.layout.drawing.flow import Block, in_columns, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, L, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.drawing.typography import Style, first_to_fit, text_width, wrap
from gg_print.league.teams import Team

CREST = 10.5 * MM
_WHITE, _TOO_PALE = (1.0, 1.0, 1.0), 2.8  # the second is a contrast with the first
_LOW_LETTERS = re.compile("[A-Za-z0-9 ,.:’?!–-]*")  # brackets and accents need more room
_LEADING = 1.3  # of running prose, which is read at more length than a chart


def prose(galley: Galley, paragraphs: Iterable[str], style: Style, columns: int = 1) -> Block:
    """Set paragraphs in level columns, and never leave a first or a last line by itself."""
    width, blocks = galley.columns(columns, L)[0].width, []
    for paragraph in paragraphs:
        lines = wrap(paragraph, style, width)
        for number, line in enumerate(lines):
            gap = style.size * (_LEADING - 1) + (0 if number else S)
            keep = len(lines) > 1 and number in (0, len(lines) - 2)
            blocks.append(Block(style.size, partial(_line, line, style), gap, keep=keep))
    whole = in_columns(blocks, columns, L) if columns > 1 else stacked(*blocks)
    return whole._replace(gap=S)


def _line(text: str, style: Style, page: Page, box: Box) -> None:
    page.lines(box, [text], style)


def headline(galley: Galley, text: str, points: float, lines: int = 1, color: str = "ink") -> Block:
    """Set it in so many lines, as near to this size as it can be."""
    style = galley.type.display.at(points, color)
    while style.size > 0.7 * points and len(wrap(text, style, galley.width)) > lines:
        style = style.but(size=style.size - 1)
    return display_lines(text, style, galley.width)


def display_lines(text: str, style: Style, width: float) -> Block:
    """Set large type close, in lines of about one length."""
    lines = wrap(text, style, width)
    longest = max(text_width(word, style) for word in text.split(" "))
    while lines[1:] and (width := width * 0.94) >= longest:
        if len(narrower := wrap(text, style, width)) > len(lines):
            break
        lines = narrower
    gap = style.size * 0.08 if _LOW_LETTERS.fullmatch(text) else style.leading - style.size
    return stacked(*(Block(style.size, partial(_line, line, style), gap) for line in lines))


def pull_figure(galley: Galley, figure: str, caption: str, color: str) -> Block:
    large = galley.text(figure, galley.type.display.at(26, color), S * 1.5)
    return stacked(large, galley.text(caption, galley.type.aside, XS / 2))


def headline_table(lines: Sequence[tuple[str, str]], galley: Galley) -> Block:
    columns = [
        Column("", 32 * MM, style=galley.type.heading.at(10.5)),
        Column("", style=galley.type.prose),
    ]
    return galley.table(columns, [Row(line) for line in lines], S, XS)


def team_color(galley: Galley | Page, team: Team) -> str:
    """Return the team's color, darkened until it reads on paper and white reads on it."""
    if galley.edition.low_ink:
        return "accent"
    color = galley.edition.rgb(_main_and_trim(galley.edition, team)[0])
    while contrast(color, _WHITE) < LEAST_CONTRAST + 0.1:
        color = color[0] * 0.96, color[1] * 0.96, color[2] * 0.96
    return _hex(color)


def trim_color(page: Page, team: Team) -> str:
    return _main_and_trim(page.edition, team)[1]


def _main_and_trim(edition: Edition, team: Team) -> Sequence[str]:
    """Take its colors in order, unless darkening the first would make another color of it."""
    return sorted(team.colors, key=lambda color: contrast(edition.rgb(color), _WHITE) < _TOO_PALE)


def pale(page: Page, color: str, lightness: float) -> str:
    """Return a tint of it. That of a dark color is made stronger, or it would look gray."""
    hue, _, saturation = rgb_to_hls(*page.edition.rgb(color))
    return _hex(hls_to_rgb(hue, lightness, min(1.4 * saturation, 0.62)))


def _hex(color: Rgb) -> str:
    return "#" + bytes(round(255 * part) for part in color).hex()


def _stripe(page: Page, box: Box, team: Team) -> None:
    """Draw a short, level bar in the team's two colors."""
    if page.edition.low_ink:
        page.rule(box, box.y, "rule")
        return
    main, trim = box.columns([None, box.width / 4])
    page.rect(main, team_color(page, team))
    page.rect(trim, trim_color(page, team))


def ground(page: Page, box: Box, team: Team) -> None:
    """Fill a box with the team's color, for "on_accent" text. In low ink, outline it."""
    if page.edition.low_ink:
        page.band(box)
    else:
        page.rect(box, team_color(page, team))


def medallion(page: Page, box: Box, team: Team) -> None:
    """Draw a badge on a white disc, which parts it from a ground of its own color."""
    across = min(box.width, box.height)
    page.circle(box.center, across / 2, "paper")
    side = across * (0.68 if team.logo else 0.78)
    badge(page, box.middle(side, side), team)


def crest(team: Team, side: float) -> Block:
    return Block(side, lambda page, box: badge(page, box._replace(height=side), team))


def story_card(team: Team, title: Block, text: str, galley: Galley) -> Block:
    """Set a short story under a bar in the team's colors. Its title is `CREST` and S narrower."""

    def top(page: Page, box: Box) -> None:
        picture, words = box.cut_left(CREST, S)
        badge(page, picture, team)
        title.draw(page, words.middle(words.width, title.height))

    bar = Block(0.9 * MM, lambda page, box: _stripe(page, box, team))
    words = prose(galley, [text], galley.type.narrow_prose)._replace(gap=XS * 1.3)
    return stacked(bar, Block(max(CREST, title.height), top, XS * 1.5), words)


def name_for(team: Team, style: Style, width: float) -> str:
    """Return its short name or its place, if that fits on a line of a table, and else its code."""
    names = filter(None, [team.short_name, team.place])
    return next((name for name in names if text_width(name, style) <= width - 2 * XS), team.code)


def team_name(page: Page, box: Box, team: Team, style: Style, right: bool = False) -> None:
    """Write its short name as large as a scoreboard has room for."""
    one_line = int(box.width / text_width(team.short_name, style.but(size=1)))
    style = style.but(size=min(style.size, max(one_line, 12)))
    name = first_to_fit([team.short_name, team.place or ""], style, box) or team.code
    page.cell(box, name, style, "right" if right else "left")
