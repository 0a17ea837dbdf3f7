"""Plots every team's rank round by round, with a panel to a division to keep the lines apart."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import MM, RULE, XS, Box, L, M, Point, S, even_batches
from gg_print.layout.drawing.headings import banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import text_width
from gg_print.layout.kit.tracker.divisions import divisions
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
    LineStyle("ink", 0.7),
    LineStyle("entry", 1.2, (3.5, 2.6)),
    LineStyle("muted", 1.5, (0.01, 2.7)),
    LineStyle("ink", 1.0, (8, 2.6, 0.01, 2.6)),
    LineStyle("hairline", 3.4),
)
_STACKED = 3  # the most panels that each take the page's whole width


def race_page(record: SeasonRecord, edition: Edition) -> Page:
    page = Page(edition, "the race")
    page.bookmark(TITLE)
    room = banner(page, TITLE, "Each team’s rank on the ladder, round by round")
    ranks = rank_histories(record)
    panels = [panel for teams in divisions(record.league) for panel in _panels(teams, ranks)]
    columns = even_batches(panels, max(_STACKED, ceil(len(panels) / 2)))
    for column, some in zip(room.columns(len(columns), L), columns, strict=True):
        for box, (title, teams) in zip(column.rows(len(some), M), some, strict=True):
            _panel(page, box, title, teams, ranks)
    return page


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
    step = 8 if teams > 20 else 4 if teams > 10 else 1
    return sorted({1, *range(step, teams - step // 2, step), teams})


def _panel(
    page: Page, box: Box, title: str, teams: Sequence[Team], ranks: dict[str, list[int]]
) -> None:
    top = page.paragraph(box, title, page.type.heading.at(10.5)) + S
    code = max(text_width(team, page.type.label) for team in ranks)
    small = page.type.footnote
    room, _ = box.below(top).rows([None, 11])
    _, plot, labels = room.columns([5 * MM, None, code + 13 * MM])
    rounds = len(ranks[teams[0].code]) - 1

    def at(round: int, rank: int) -> Point:
        down = (rank - 1) / (len(ranks) - 1)
        return plot.x + plot.width * round / rounds, plot.y + plot.height * down

    for rank in _marked_ranks(len(ranks)):
        page.line(at(0, rank), at(rounds, rank))
        page.text(plot.x - XS, at(0, rank)[1] + 2.6, str(rank), small, "right")
    for round in range(0, rounds + 1, 10 if rounds >= 20 else 5 if rounds >= 5 else 1):
        x = at(round, 1)[0]
        page.line((x, plot.y), (x, plot.bottom + 2))
        page.text(x, plot.bottom + 10.5, str(round or "Start"), small, "center")
    ends = [at(rounds, ranks[team.code][-1])[1] for team in teams]
    heights = spread(ends, page.type.note.leading, plot.bottom)
    looks = LINE_STYLES[: len(teams)]
    for team, look, y in reversed(list(zip(teams, looks, heights, strict=True))):
        history = ranks[team.code]
        points = [at(round, rank) for round, rank in _corners(history)]
        styled_line(page, [*points, (labels.x + S, y), (labels.x + 5 * MM, y)], look)
        page.text(labels.x + 6 * MM, y + 3, team.code, page.type.small_figure)
        page.text(labels.right, y + 3, ordinal(history[-1]), small, "right")
    page.line(at(rounds, 1), at(rounds, len(ranks)), "rule", RULE / 2)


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
