"""The cover: the title over a football field, with the two conferences lined up on it."""

from gg_print.charts.setup import Setup
from gg_print.charts.wording import listed
from gg_print.layout import marks
from gg_print.layout.badge import badge
from gg_print.layout.geometry import HEAVY, MM, RULE, XL, XS, Box, L, M, S
from gg_print.layout.page import Page
from gg_print.layout.rulebook.placeholders import rule_name
from gg_print.layout.theme import Edition, theme
from gg_print.layout.typography import DISPLAY, NARROW_BOLD, PROSE, Style, text_width


def cover(setup: Setup, edition: Edition) -> Page:
    page = Page(edition, "the rulebook’s cover")
    art, foot = page.body.rows([None, 22 * MM], M)
    page.band(art, S)
    title, tagline, field, dice = art.inset(XL).rows([68 * MM, 14 * MM, None, 22 * MM], S)
    _title(page, title)
    page.cell(tagline, theme().tagline, PROSE.but(size=14, color="on_accent"), "center")
    _field(page, field.inset(0, M), setup)
    left, name, right = dice.columns([20 * MM, None, 20 * MM])
    page.cell(name, "RULEBOOK", Style(DISPLAY, 30, "on_accent"), "center")
    for box, face in ((left, 4), (right, 6)):
        page.rect(box._replace(y=box.y + XS, height=box.width).inset(S), "paper", radius=3 * MM)
        marks.die(page, box.center, 15 * MM, face, box is left)
    y = page.paragraph(foot, _edition(setup), PROSE.but(face=NARROW_BOLD, size=12), "center")
    page.paragraph(foot.below(y + S), theme().credit, PROSE, "center")
    return page


def _edition(setup: Setup) -> str:
    extras = [*map(rule_name, setup.rules), *["house rules"] * bool(setup.charts.changes)]
    return setup.league.name + (f", with {listed(extras)}" if extras else "")


def _title(page: Page, box: Box) -> None:
    words = theme().title.upper().split()
    style = Style(DISPLAY, 1, "on_accent")
    widest = max(text_width(word, style) for word in words)
    size = min(box.width / widest, box.height / len(words) * 1.05)
    for word, strip in zip(words, box.rows(len(words)), strict=True):
        if page.edition.low_ink:
            style = style.but(face=NARROW_BOLD, color="muted")
        page.text(box.center[0], strip.bottom - size * 0.1, word, style.but(size=size), "center")


def _field(page: Page, box: Box, setup: Setup) -> None:
    """A division to a column, so that the conferences face each other across midfield."""
    page.rect(box, "tint", "rule" if page.edition.low_ink else "paper", HEAVY)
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
