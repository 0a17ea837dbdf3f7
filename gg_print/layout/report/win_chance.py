"""Plots a game's exact win chance, update by update."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from gg_print.layout.drawing.geometry import HEAVY, RULE, XS, Box, Point
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import text_width
from gg_print.layout.report.pieces import pale, team_color
from gg_print.league.teams import League
from gg_print.narration.line_score import period_label
from gg_print.narration.sentences import chances
from gg_print.record.games import Game, Update

_DISC = 5.5  # its radius
_LANE = 10  # points of depth, for a line of small type beside the plot


def win_chance_plot(
    league: League, game: Game, page: Page, box: Box, turns: Sequence[Update] = ()
) -> None:
    """The visitor is at the top, as in a line score. A ring marks each update with a score.

    With `turns` to number, it is a large plot, and has each score's points along its edges.
    """
    small, teams = page.type.footnote, (game.visitor, game.home)
    side = max(text_width(text, page.type.label) for text in (*teams, "50%"))
    lane = _LANE if turns else 0
    inside = Box(box.x, box.y + lane + 2, box.width - 3, box.height - _LANE - 2 * lane - 2)
    labels, plot = inside.cut_left(side, XS * 1.5)
    step, even = plot.width / len(game.updates), plot.center[1]
    points = [(plot.x + n * step, plot.y + plot.height * p) for n, p in enumerate(chances(game))]
    outline = [(plot.x, even), *_with_crossings(points, even), (plot.right, even)]
    for team, nearer, y in zip(teams, (min, max), (plot.y + 7, plot.bottom - 1), strict=True):
        color = team_color(page, league.by_code[team])
        if not page.edition.low_ink:
            page.path([(x, nearer(y, even)) for x, y in outline], pale(page, color, 0.78))
        page.text(labels.right, y, team, page.type.label.but(color=color), "right")
    page.text(labels.right, even + 2.6, "50%", small, "right")
    start, free = plot.x, box.x + page.text(box.x, box.bottom - 1.5, "Win chance", small) + 2
    for period, updates in groupby(game.updates, key=lambda update: update.period):
        quarter = plot._replace(x=start, width=step * len(list(updates)))
        page.rect(quarter, stroke="hairline", weight=RULE / 2)
        start, label = quarter.right, period_label(period)
        width = text_width(label, small)
        left = max(quarter.center[0] - width / 2, free)
        if left + width + 1 < quarter.right:
            free = left + page.text(left, box.bottom - 1.5, label, small) + 1
    page.rule(plot, even, "rule", RULE / 2)
    page.path(points, stroke="ink", weight=HEAVY * 0.75, closed=False)
    for point, update in zip(points[1:], game.updates, strict=True):
        if update.scores:
            page.circle(point, 2.3 if turns else 1.7, "paper", "ink", RULE * 1.2)
    if not turns:
        return
    for team, y in zip(teams, (plot.y - 4.5, plot.bottom + _LANE), strict=True):
        _scores(page, game, team, [x for x, _ in points[1:]], y, plot.right + 3)
    stretches = zip(pairwise(points), game.updates, strict=True)
    turned, x = [ends for ends, update in stretches if any(update is turn for turn in turns)], 0.0
    for ends in turned:
        page.line(*ends, "ink", HEAVY * 2)
    for number, ((x0, y0), (x1, y1)) in enumerate(turned, 1):
        last = plot.right + 3 - _DISC * (1 + 2 * (len(turned) - number))
        x = min(max((x0 + x1) / 2, x + 2 * _DISC), last)
        numbered(page, (x, min(max((y0 + y1) / 2, plot.y + _DISC), plot.bottom - _DISC)), number)


def numbered(page: Page, center: Point, number: int) -> None:
    page.circle(center, _DISC, "ink")
    style = page.type.display.at(8.5, "paper")
    page.text(center[0], center[1] + 2.9, str(number), style, "center")


def _scores(page: Page, game: Game, team: str, xs: list[float], y: float, edge: float) -> None:
    """Label each score. Those that come close together make room for one another."""
    free, style, labels = 0.0, page.type.small_figure.at(8), []
    for x, update in zip(xs, game.updates, strict=True):
        if points := [f"+{score.points}" for score in update.scores if score.team == team]:
            width = text_width(text := " ".join(points), style)
            labels.append((left := max(x - width / 2, free), width, text))
            free = left + width + 1
    for left, width, text in reversed(labels):
        edge = min(left, edge - width) - 1
        if edge > xs[0] - 2 * width:  # only a game of many overtimes has more than fit
            page.text(edge + 1, y, text, style)


def _with_crossings(points: list[Point], level: float) -> Iterator[Point]:
    """Add a point wherever the line crosses a level."""
    yield points[0]
    for (x0, y0), (x1, y1) in pairwise(points):
        if (y0 - level) * (y1 - level) < 0:
            yield x0 + (x1 - x0) * (level - y0) / (y1 - y0), level
        yield x1, y1
