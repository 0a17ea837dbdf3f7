"""The cover: the title over a football field, with the two conferences lined up on it."""

from gg_print.charts.setup import Setup
from gg_print.charts.wording import listed
from gg_print.layout import marks
from gg_print.layout.badge import badge
from gg_print.layout.geometry import HEAVY, MM, RULE, XS, Box, L, M, S
from gg_print.layout.page import Page
from gg_print.layout.rulebook.placeholders import rule_name
from gg_print.layout.theme import Edition, theme
from gg_print.layout.typography import DISPLAY, NARROW_BOLD, PROSE, Style, text_width


def cover(setup: Setup, edition: Edition) -> Page:
    page = Page(edition, "the rulebook’s cover")
    top, field, foot = page.body.rows([page.body.height * 0.47, None, 20 * MM], L)
    title_block(page, top, "Rulebook")
    _field(page, field.inset(HEAVY / 2), setup)
    y = page.paragraph(foot, _edition(setup), PROSE.but(face=NARROW_BOLD, size=12), "center")
    page.paragraph(foot.below(y + S), theme().credit, PROSE, "center")
    return page


def title_block(page: Page, box: Box, name: str) -> None:
    """The game's title and tagline, over a part's name between two dice."""
    page.band(box, S)
    unit = box.height / 100
    title, tagline, foot = box.inset(unit * 8, unit * 6).rows([None, unit * 16, unit * 14])
    _title(page, title)
    style = PROSE.but(size=max(unit * 4.2, PROSE.size), color="on_accent")
    page.cell(tagline, theme().tagline, style, "center")
    style = Style(DISPLAY, unit * 9, "on_accent")
    page.cell(foot, name.upper(), style, "center")
    reach, size = text_width(name.upper(), style) / 2 + unit * 11, unit * 11
    for side, face in ((-1, 4), (1, 6)):
        x, y = foot.center[0] + side * reach, foot.center[1]
        page.rect(Box(x, y, 0, 0).inset(-size * 0.54), "paper", radius=size / 4.5)
        marks.die(page, (x, y), size, face, side < 0)


def _edition(setup: Setup) -> str:
    extras = [*map(rule_name, setup.rules), *["house rules"] * bool(setup.charts.changes)]
    return setup.league.name + (f", with {listed(extras)}" if extras else "")


def _title(page: Page, box: Box) -> None:
    words = theme().title.upper().split()
    style = (
        Style(NARROW_BOLD, 1, "muted") if page.edition.low_ink else Style(DISPLAY, 1, "on_accent")
    )
    widest = max(text_width(word, style) for word in words)
    size = min(box.width / widest, box.height / len(words) * 1.05)
    for word, strip in zip(words, box.rows(len(words)), strict=True):
        page.text(box.center[0], strip.bottom - size * 0.08, word, style.but(size=size), "center")


def _field(page: Page, box: Box, setup: Setup) -> None:
    """A division to a column, so that the conferences face each other across midfield."""
    page.rect(box, "tint", "accent", HEAVY)
    divisions = [teams for one in setup.league.conferences.values() for teams in one.values()]
    west, middle, east = box.columns([L, None, L])
    for zone in (west, east):
        for stripe in zone.rows(16):
            page.line((stripe.x, stripe.bottom), (stripe.right, stripe.y), "accent", RULE)
    for number, (lane, teams) in enumerate(
        zip(middle.columns(len(divisions)), divisions, strict=True)
    ):
        main = number in (0, len(divisions) // 2)
        page.line((lane.x, lane.y), (lane.x, lane.bottom), "accent" if main else "hairline", RULE)
        spots = lane.inset(XS * 1.2, M).rows(len(teams))
        for spot, team in zip(spots, teams, strict=True):
            badge(page, spot, team)
        for y in (lane.y + S, *(spot.y for spot in spots[1::2]), lane.bottom - S):
            for yard in lane.columns(5)[1:]:
                page.line((yard.x, y - XS), (yard.x, y + XS), "hairline", RULE)
    page.line((east.x, east.y), (east.x, east.bottom), "accent", RULE)
