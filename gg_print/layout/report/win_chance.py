"""Plots a game's exact win chance, update by update."""

from itertools import groupby

from gg_print.layout.drawing.geometry import HEAVY, RULE, XS, Box, Point
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import text_width
from gg_print.narration.line_score import period_label
from gg_print.narration.sentences import chances
from gg_print.record.games import Game


def win_chance_plot(game: Game, page: Page, box: Box) -> None:
    """The visitor is at the top, as in a line score. A dot marks each update with a score."""
    small = page.type.footnote
    certain = text_width("100%", small) + XS
    side = certain + max(text_width(team, page.type.label) for team in (game.visitor, game.home))
    inside = Box(box.x, box.y + 3, box.width - 3, box.height - 14)
    labels, plot = inside.cut_left(side, XS * 1.5)
    home = chances(game)

    def at(step: int, chance: float) -> Point:
        return plot.x + plot.width * step / len(game.updates), plot.y + plot.height * chance

    points = [at(step, chance) for step, chance in enumerate(home)]
    even = at(0, 0.5), at(len(game.updates), 0.5)
    if not page.edition.low_ink:
        page.path([even[0], *points, even[1]], fill="tint")
    for chance in (0, 0.25, 0.75, 1):
        page.line(at(0, chance), at(len(game.updates), chance))
    page.line(*even, "rule", RULE)
    step = 0
    for period, updates in groupby(game.updates, key=lambda update: update.period):
        start, step = at(step, 0)[0], step + len(list(updates))
        end, label = at(step, 0)[0], period_label(period)
        page.line((end, plot.y), (end, plot.bottom))
        if text_width(label, small) + 1 < end - start:
            page.text((start + end) / 2, plot.bottom + 9.5, label, small, "center")
    page.line(at(0, 0), at(0, 1))
    page.path(points, stroke="accent", weight=HEAVY, closed=False)
    for point, update in zip(points[1:], game.updates, strict=True):
        if update.scores:
            page.circle(point, 2.1, "paper", "accent", RULE * 1.5)
    for chance, team in ((0, game.visitor), (0.5, ""), (1, game.home)):
        y = at(0, chance)[1] + 2.8
        page.text(labels.right, y, "100%" if team else "50%", small, "right")
        page.text(labels.right - certain, y, team, page.type.label, "right")
