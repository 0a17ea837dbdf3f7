"""Draws the cover: the title over a football field, with the divisions lined up on it."""

from collections.abc import Sequence

from gg_print.layout.drawing.badge import badge, least_ribbon
from gg_print.layout.drawing.edition import Edition, theme
from gg_print.layout.drawing.geometry import HEAVY, MM, RULE, XS, Box, L, M, S, even_batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.title_block import title_block
from gg_print.league.teams import Team
from gg_print.narration.charts import rule_names
from gg_print.setup import Setup
from gg_print.text.words import listed

LANE_DEPTHS = range(2, 7)  # in badges
_BESIDE_BADGE = XS * 1.2


def cover(setup: Setup, edition: Edition) -> Page:
    page = Page(edition, "the rulebook’s cover")
    depth = page.scaled(page.measures.cover_foot_mm * MM)
    top, field, foot = page.body.rows(
        [page.body.height * page.measures.cover_title_share, None, depth], L
    )
    title_block(page, top, "Rulebook")
    _field(page, field.inset(HEAVY / 2), setup)
    y = page.paragraph(foot, _edition(setup), page.type.heading.but(color="ink"), "center")
    page.paragraph(foot.below(y + S), theme().credit, page.type.prose, "center")
    return page


def _edition(setup: Setup) -> str:
    extras = rule_names(setup.rules, setup.seeds)
    if setup.charts.changes:
        extras.append("house rules")
    return setup.league.name + (f", with {listed(extras)}" if extras else "")


def _field(page: Page, box: Box, setup: Setup) -> None:
    """Give each division its own lanes, unless they would be too narrow for the codes."""
    page.rect(box, "tint", "accent", HEAVY)
    west, middle, east = box.columns([L, None, L])
    for zone in (west, east):
        for stripe in zone.rows(16):
            page.line((stripe.x, stripe.bottom), (stripe.right, stripe.y), "accent", RULE)
    widest = max(least_ribbon(page, team.code)[0] for team in setup.league.teams)
    lineups = (_lineup(setup, depth) for depth in LANE_DEPTHS)
    lineup = max(
        (one for one in lineups if _lane_room(middle, one) >= widest),
        key=lambda one: min(_lane_room(middle, one), _pitch(middle, one)),
        default=even_batches(setup.league.teams, LANE_DEPTHS[-1]),
    )
    pitch, conference = _pitch(middle, lineup), None
    for lane, teams in zip(middle.columns(len(lineup)), lineup, strict=True):
        color = "hairline" if teams[0].conference == conference else "accent"
        conference = teams[0].conference
        page.line((lane.x, lane.y), (lane.x, lane.bottom), color, RULE)
        hashes = (strip.y for strip in lane.inset(0, M).rows(4)[1::2])
        for y in (lane.y + S, *hashes, lane.bottom - S):
            for yard in lane.columns(5)[1:]:
                page.line((yard.x, y - XS), (yard.x, y + XS), "hairline", RULE)
        spots = lane.middle(lane.width - 2 * _BESIDE_BADGE, pitch * len(teams)).rows(len(teams))
        for spot, team in zip(spots, teams, strict=True):
            badge(page, spot, team, named=True)
    page.line((east.x, east.y), (east.x, east.bottom), "accent", RULE)


def _lineup(setup: Setup, depth: int) -> list[Sequence[Team]]:
    divisions = [teams for one in setup.league.conferences.values() for teams in one.values()]
    return [lane for teams in divisions for lane in even_batches(teams, depth)]


def _lane_room(field: Box, lineup: list[Sequence[Team]]) -> float:
    return field.width / len(lineup) - 2 * _BESIDE_BADGE


def _pitch(field: Box, lineup: list[Sequence[Team]]) -> float:
    return field.inset(0, M).height / max(map(len, lineup))
