"""Checks the Title chances page, by playing on from every round again."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt

from gg_print.analysis.simulation.title_race import SEASONS, Outlook, title_race
from gg_print.play.dynasty import with_charts
from gg_print.text.words import percent
from gg_print.verify.cells import Judge
from gg_print.verify.checks.report.plots import plotted_lines
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import Point, PrintedPage, PrintedText
from gg_print.verify.statements import Statement, figures_of, stated
from gg_print.verify.values import Values, chart_check

TITLE = "Title chances"
_CONTENDERS, _FEWEST_POINTS = 5, 3  # of a line that can be told from a rule
_DRAWN_WITHIN = 0.003
_CHANCE = r"[<>]?[0-9]+(\.[0-9]+)?%"
_SCALE = r"On one scale, up to (\d+)%"
_NOTES = [
    Statement("seasons", r"From (\S+) seasons", lambda _: f"{SEASONS:,}"),
    Statement("error", r"good to ±(\S+)%", lambda _: f"{98 / sqrt(SEASONS):.1f}"),
]


def _owed(oracle: Oracle) -> Values:
    """The seasons are sampled from a fixed seed, so every figure must be the very same."""
    assert oracle.saved
    if not (season := with_charts(oracle.saved)).charts:
        return
    race = title_race(season)
    rounds = [each.title for each in race if isinstance(each.after, int)]
    yield from figures_of(oracle, _NOTES)
    for code in rounds[0]:
        line = [each[code] for each in rounds]
        yield code, "best chance", f"{percent(max(line))}%"
        if len(line) >= _FEWEST_POINTS:
            yield code, "line", _drawn_as(line)
    if len(race) >= _FEWEST_POINTS:
        peaks = sorted(rounds[0], key=lambda code: -max(each.title[code] for each in race))
        for code in peaks[:_CONTENDERS]:
            yield code, "line among the closest", _drawn_as([each.title[code] for each in race])
        yield "scales", "", _scales(race, oracle)


def _drawn_as(chances: Sequence[float]) -> Judge:
    def close(printed: str, chance: float) -> bool:
        return abs(float(printed.strip("%")) / 100 - chance) <= _DRAWN_WITHIN

    def judge(printed: str) -> str | None:
        drawn = printed.split()
        agrees = len(drawn) == len(chances) and all(map(close, drawn, chances))
        return None if agrees else " ".join(f"{percent(chance)}%" for chance in chances)

    return judge


def _scales(race: Sequence[Outlook], oracle: Oracle) -> Judge:
    """Accept a mark for every ten in a hundred, and any round's name at its own point."""
    playoffs = {round: f"P{n}" for n, round in enumerate(oracle.setup.playoff_rounds, 1)}
    names = [playoffs[after] if isinstance(after, str) else after or "Start" for after, _ in race]
    rounds = [f"{name}@{point}" for point, name in enumerate(names)]

    def judge(printed: str) -> str | None:
        marks = [word for word in printed.split() if "@" not in word]
        even = marks == [f"{10 * n}%" for n in range(len(marks))]
        return None if even and set(printed.split()) <= {*marks, *rounds} else "other labels"

    return judge


def _halves(page: PrintedPage) -> tuple[list[PrintedText], list[PrintedText]]:
    """Return the text of the upper plot, and that of the small ones."""
    cut = min((n for n, t in enumerate(page.texts) if t.text.startswith("Every team")), default=0)
    return page.texts[:cut], page.texts[cut:]


def _best_chances(page: PrintedPage) -> Iterator[tuple[str, str]]:
    for code, chance in pairwise(_halves(page)[1]):
        if re.fullmatch(_CHANCE, chance.text):
            yield code.text, chance.text


def _marks(page: PrintedPage) -> list[PrintedText]:
    return [text for text in _halves(page)[0] if re.fullmatch("[0-9]+%", text.text)]


def _contenders(page: PrintedPage) -> Iterator[tuple[str, list[Point]]]:
    """Each line is painted just before its name in the key."""
    for shape, points in plotted_lines(page):
        for name in [text for text in _halves(page)[0] if text.order > shape.order][:1]:
            yield name.text, points


def _drawn(points: Sequence[Point], zero: float, top: float, most: float) -> str:
    return " ".join(f"{most * (zero - y) / (zero - top):.1f}%" for _, y in points)


def _printed(page: PrintedPage) -> Values:
    yield from stated(page, _NOTES)
    yield from ((code, "best chance", chance) for code, chance in _best_chances(page))
    (upper, lower), marks, lines = _halves(page), _marks(page), list(_contenders(page))
    if lines and marks[1:]:
        zero, top, steps = marks[0].box.y, marks[-1].box.y, [x for x, _ in lines[0][1]]
        for code, points in lines:
            yield code, "line among the closest", _drawn(points, zero, top, 10 * len(marks[1:]))
        under = (t for t in upper if t.box.top > zero + 2 and t.box.x > steps[0] - 2)
        rounds = (f"{t.text}@{bisect(steps, t.box.x - 1)}" for t in under)
        yield "scales", "", " ".join([*(mark.text for mark in marks), *rounds])
    for scale in re.findall(_SCALE, page.prose):
        for shape, points in plotted_lines(page):
            labels = [text for text in lower if text.order < shape.order]
            frames = [s.box for s in page.shapes if s.stroke and s.order < shape.order]
            if labels[1:] and frames and frames[-1].height:
                drawn = _drawn(points, frames[-1].bottom, frames[-1].top, int(scale))
                yield labels[-2].text, "line", drawn


CHECK = chart_check(TITLE, _owed, _printed, TITLE)
