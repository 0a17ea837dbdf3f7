"""Plots every team's rank round by round, with a panel to a division to keep the lines apart."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from gg_print.layout.drawing.flow import Block, beside, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, RULE, XS, Box, L, M, Point, S, even_batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import text_width
from gg_print.layout.kit.tracker.divisions import divisions
from gg_print.layout.report.chapters import Chapter, room_under_a_head
from gg_print.layout.report.pieces import pale, team_color
from gg_print.league.teams import Team
from gg_print.narration.sentences import rank_histories
from gg_print.record.season import SeasonRecord
from gg_print.text.words import ordinal

TITLE = "The race"


class LineStyle(NamedTuple):
    color: str
    weight: float
    dashes: tuple[float, ...] = ()


# For a division's teams in closing order. They differ in weight and pattern, not just in color.
LINE_STYLES = (
    LineStyle("accent", 2.1),
    LineStyle("ink", 0.9),
    LineStyle("entry", 1.2, (3.5, 2.6)),
    LineStyle("muted", 1.5, (0.01, 2.7)),
    LineStyle("ink", 1.0, (8, 2.6, 0.01, 2.6)),
    LineStyle("hairline", 3.4),
)
_DEPTH = 50 * MM  # of a panel, if there is room


def race_chapter(
    record: SeasonRecord, galley: Galley, only: Sequence[Team] = (), own: str | None = None
) -> Chapter:
    """With `only` some teams, that with the code `own` has the heaviest line."""
    ranks, first = rank_histories(record), record.after_round
    groups = [only] if only else divisions(record.league)
    panels = [panel for teams in groups for panel in _panels(teams, ranks)]
    rows = ceil(len(panels) / 2) if panels[2:] else len(panels)
    depth = min((room_under_a_head(galley.edition) + M) / rows - M - 0.1, _DEPTH)
    stretch = (70 if only else 18) * MM
    plots = [
        Block(depth, partial(_panel, *panel, ranks, first, own), M, stretch=stretch)
        for panel in panels
    ]
    blocks = [beside(pair := plots[row::rows], len(pair), L) for row in range(rows)]
    return Chapter(TITLE, "Each team’s rank on the ladder, round by round", [stacked(*blocks)])


def _panels(teams: Sequence[Team], ranks: dict[str, list[int]]) -> list[tuple[str, Sequence[Team]]]:
    """Split a division that has more teams than there are kinds of line, by where they stand."""
    name, teams = teams[0].division_name, sorted(teams, key=lambda team: ranks[team.code][-1])
    if len(teams) <= len(LINE_STYLES):
        return [(name, teams)]
    return [
        (
            f"{name}: {ordinal(places[0] + 1)} to {ordinal(places[-1] + 1)}",
            [teams[n] for n in places],
        )
        for places in even_batches(range(len(teams)), len(LINE_STYLES) - 1)
    ]


def _marked_ranks(teams: int) -> list[int]:
    """Return the ranks that have level lines: the first, the last and some round ones."""
    step = next(step for least, step in ((21, 8), (11, 4), (0, 1)) if teams >= least)
    return sorted({1, *range(step, teams - step // 2, step), teams})


def _panel(
    title: str,
    teams: Sequence[Team],
    ranks: dict[str, list[int]],
    first: int,
    own: str | None,
    page: Page,
    box: Box,
) -> None:
    top = page.paragraph(box, title, page.type.display.at(12 if len(title) < 45 else 9, "ink")) + S
    code = max(text_width(team, page.type.label) for team in ranks)
    room, labels = box.below(top).columns([None, code + 13 * MM])
    plot, small = (
        _axes(page, room, rounds := len(ranks[teams[0].code]) - 1, len(ranks), first),
        page.type.footnote,
    )
    at = partial(_at, plot, rounds, len(ranks))
    ends = [at(rounds, ranks[team.code][-1])[1] for team in teams]
    heights = spread(ends, page.type.note.leading, plot.bottom)
    by_weight = sorted(zip(teams, heights, strict=True), key=lambda each: each[0].code != own)
    for (team, y), look in reversed(list(zip(by_weight, LINE_STYLES, strict=False))):
        history, color = ranks[team.code], team_color(page, team)
        points = [at(round, rank) for round, rank in _corners(history)]
        look = look._replace(color=color) if look.color != "hairline" else look
        styled_line(page, [*points, (labels.x + S, y), (labels.x + 5 * MM, y)], look)
        page.text(labels.x + 6 * MM, y + 3, team.code, page.type.label.but(color=color))
        page.text(labels.right, y + 3, ordinal(history[-1]), small, "right")


def _at(plot: Box, rounds: int, teams: int, round: int, rank: int) -> Point:
    return plot.x + plot.width * round / rounds, plot.y + plot.height * (rank - 1) / (teams - 1)


def _axes(page: Page, box: Box, rounds: int, teams: int, first: int) -> Box:
    """Draw and label a grid of ranks and the rounds after `first`, and return its inside."""
    plot, small = (
        Box(box.x + 4.5 * MM, box.y, box.width - 4.5 * MM, box.height - 11),
        page.type.footnote,
    )
    at = partial(_at, plot, rounds, teams)
    for rank in _marked_ranks(teams):
        page.rule(plot, y := at(0, rank)[1])
        page.text(plot.x - XS, y + 2.6, str(rank), small, "right")
    step = next(step for least, step in ((20, 10), (5, 5), (0, 1)) if rounds >= least)
    marked = range(step, first + rounds + 1, step)
    for round in (first, *(round for round in marked if round - first >= step / 2)):
        x = at(round - first, 1)[0]
        page.line((x, plot.bottom), (x, plot.bottom + 2))
        page.text(x, plot.bottom + 10.5, str(round or "Start"), small, "center")
    return plot


def one_teams_race(record: SeasonRecord, team: Team, page: Page, box: Box) -> None:
    ranks, teams = rank_histories(record)[team.code], len(record.ladder)
    plot = _axes(page, box._replace(width=box.width - 5), len(ranks) - 1, teams, record.after_round)
    rank_line(page, plot, ranks, teams, team_color(page, team))


def rank_line(page: Page, plot: Box, ranks: Sequence[int], teams: int, color: str) -> None:
    """Draw one team's course up and down the ladder, over a tint as deep as it stands high."""
    points = [_at(plot, len(ranks) - 1, teams, *corner) for corner in _corners(ranks)]
    if not page.edition.low_ink:
        foot = [(plot.right, plot.bottom), (plot.x, plot.bottom)]
        page.path([*points, *foot], pale(page, color, 0.9))
    page.rule(plot, plot.bottom)
    page.path(points, stroke=color, weight=RULE * 1.6, closed=False)
    page.circle(points[-1], 1.7, color)


def spread(heights: Sequence[float], apart: float, lowest: float) -> list[float]:
    """Place labels from the top down, each as near its own height as its neighbors allow."""
    placed: list[float] = []
    for number, height in enumerate(heights):
        wanted = max(height, placed[-1] + apart) if placed else height
        placed.append(min(wanted, lowest - apart * (len(heights) - 1 - number)))
    return placed


def _corners(history: Sequence[int]) -> list[tuple[int, int]]:
    """Return the rounds at which the line bends."""
    return [
        (round, rank)
        for round, rank in enumerate(history)
        if round in (0, len(history) - 1) or not history[round - 1] == rank == history[round + 1]
    ]


def styled_line(page: Page, points: Sequence[Point], look: LineStyle) -> None:
    first, *rest = [(round(x, 1), round(page.height - y, 1)) for x, y in points]

    def draw(canvas: Canvas) -> None:
        canvas.setStrokeColorRGB(*page.edition.rgb(look.color))
        canvas.setLineWidth(look.weight)
        canvas.setDash(list(look.dashes))
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        path = canvas.beginPath()
        path.moveTo(*first)
        for point in rest:
            path.lineTo(*point)
        canvas.drawPath(path)

    page.on_canvas(draw)
