"""Reads a report's plotted lines: the race, and each game's win chance."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gg_print.record.season import SeasonRecord
from gg_print.text.words import ordinal
from gg_print.verify.cells import Check, Fact, Place, PrintedCell
from gg_print.verify.checks.report.phrases import ranks_of
from gg_print.verify.page import Bounds, Point, PrintedPage, PrintedShape, PrintedText
from gg_print.verify.tables import NEAR, joined
from gg_print.verify.values import across, cells_in, facts_in

RACE = "The race"
_CLOSE = 0.5  # of a point in 100, which is finer than the line is thick


def plotted_lines(page: PrintedPage) -> Iterator[tuple[PrintedShape, list[Point]]]:
    """Yield each stroke that bends, and only ever runs to the right."""
    for shape in page.shapes:
        points = shape.outline.loops[0] if shape.stroke and shape.outline.loops else []
        if len(points) > 2 and all(a[0] < b[0] for a, b in pairwise(points)):
            yield shape, points


def _axis(page: PrintedPage, point: Point) -> Bounds | None:
    """Return the upright rule through a point. Any that is longer ends in a tick."""
    x, y = point
    rules = (s.box for s in page.shapes if s.box.width < 0.01 and abs(s.box.x - x) < NEAR)
    through = (box for box in rules if box.height and box.top - NEAR < y < box.bottom + NEAR)
    return min(through, key=lambda box: box.height, default=None)


def race(season: SeasonRecord, pages: Sequence[PrintedPage]) -> Check:
    ranks, facts = ranks_of(season), dict[Place, Fact]()
    for code, own in ranks.items() if season.rounds else ():
        owed = {"line": " ".join(map(str, own)), "rank": ordinal(own[-1]), "scales": "true"}
        facts |= facts_in(RACE, across(code, owed))

    def read(_: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
        for page in pages:
            # A line's last two points lead to its label.
            for _shape, (*points, _bend, (x, y)) in plotted_lines(page):
                level = [t for t in page.texts if t.box.left > x and abs(t.box.y - y) < t.size / 3]
                label = sorted(level, key=lambda text: text.box.left)[:2]
                if label and points[1:] and (axis := _axis(page, points[-1])):
                    heights = _heights(points, len(season.rounds))
                    down = ((height - axis.top) / axis.height for height in heights)
                    line = " ".join(str(round(1 + share * (len(ranks) - 1))) for share in down)
                    plot = axis._replace(left=points[0][0])
                    wrong = joined(_misplaced(page, plot, len(ranks), len(season.rounds)))
                    printed = {"line": line, "rank": joined(label[1:]), "scales": wrong or "true"}
                    yield from cells_in(page, RACE, across(label[0].text, printed))

    return Check(RACE, lambda _: facts, read)


def _misplaced(page: PrintedPage, plot: Bounds, teams: int, rounds: int) -> Iterator[PrintedText]:
    """Yield the ranks beside a plot, and the rounds under it, that are not where they belong."""
    for text in page.within(Bounds(plot.left - 14, plot.top - 3, plot.left, plot.bottom + 3)):
        rank = 1 + (text.box.y - plot.top) / plot.height * (teams - 1)
        if text.text.isdecimal() and int(text.text) != round(rank):
            yield text
    for text in page.within(Bounds(plot.left, plot.bottom + 3, plot.right + 1, plot.bottom + 14)):
        after = (text.box.x - plot.left) / plot.width * rounds
        if text.text.isdecimal() and int(text.text) != round(after):
            yield text


def _heights(points: list[Point], steps: int) -> Iterator[float]:
    left, right = points[0][0], points[-1][0]
    for step in range(steps + 1):
        x = left + (right - left) * step / steps
        (x0, y0), (x1, y1) = next(pair for pair in pairwise(points) if x < pair[1][0] + NEAR)
        yield y0 + (y1 - y0) * min(max((x - x0) / (x1 - x0), 0), 1)


def win_chance(chart: str, pages: Sequence[PrintedPage], chances: Sequence[float]) -> Check:
    place, owed = Place(chart, "win chance", "plot"), [100 * chance for chance in chances]

    def judge(printed: str) -> str | None:
        drawn = [float(word) for word in printed.split()]
        close = all(abs(a - b) < _CLOSE for a, b in zip(drawn, owed, strict=False))
        return None if close and len(drawn) == len(owed) else " ".join(f"{n:.1f}" for n in owed)

    def read(_: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
        for page in pages:
            for _shape, points in plotted_lines(page):
                if axis := _axis(page, points[0]):
                    drawn = (100 * (y - axis.top) / axis.height for _, y in points)
                    yield PrintedCell(page, place, " ".join(f"{n:.1f}" for n in drawn))

    return Check(chart, lambda _: {place: judge} if chances else {}, read)
