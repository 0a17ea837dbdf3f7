"""Draws bar plots of one series, or of two side by side: before in outline, and after solid."""

from collections.abc import Callable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

from gg_print.layout.drawing import marks
from gg_print.layout.drawing.geometry import HAIR, MM, RULE, XS, Box, Point
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import CAP_HEIGHT, first_to_fit, text_width, wrap
from gg_print.text.words import true_minus

WIDEST_BAR = 11 * MM


class Bars(NamedTuple):
    """Fills one place along the bottom of a plot."""

    label: str
    values: Sequence[float | None]  # None where a series has nothing
    marked: bool = True  # whether a difference between them is pointed out


def bar_plot(
    page: Page, box: Box, bars: Sequence[Bars], unit: str = "", top: float = 0, digits: int = 0
) -> None:
    """The scale reaches at least to `top`. With `digits`, bars carry their values if they fit."""
    axis = page.type.note.at(8)
    room = Box(0, 0, (box.width - 10 * MM) / len(bars) - 2, 2 * axis.leading)
    labels = [
        wrap(each.label, axis, room.width)
        if first_to_fit([each.label], axis, room)
        else [each.label]
        for each in bars
    ]
    below = (max(map(len, labels)) - 1) * axis.leading
    area = box.rows([2 * MM, None, 6.5 * MM + below])[1].cut_left(10 * MM)[1]
    values = [value for each in bars for value in each.values if value is not None]
    ticks = _ticks(min(0, *values), max(top, *values), int(area.height / (6 * MM)))

    def height(value: float) -> float:
        return area.bottom - area.height * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        y, label = height(tick), true_minus(f"{tick:g}{unit}")
        page.rule(area, y)
        page.text(area.x - XS, y + axis.size * CAP_HEIGHT / 2, label, axis, "right")
    places = area.columns(len(bars))
    widths = [max(text_width(line, axis) for line in lines) for lines in labels]
    every = ceil((max(widths) + 2) / places[0].width)
    for number, (place, each) in enumerate(zip(places, bars, strict=True)):
        _bars(page, place, each.values, height, digits)
        if number % every == 0 and place.center[0] + widths[number] / 2 <= area.right:
            for down, line in enumerate(labels[number]):
                baseline = area.bottom + 3.3 * MM + down * axis.leading
                page.text(place.center[0], baseline, line, axis, "center")
        if each.marked and each.values[0] != each.values[-1]:
            changed(page, (place.center[0], area.bottom + 5 * MM + below))
    page.rule(area, height(0), "ink", RULE)


def bar(page: Page, box: Box, before: bool) -> None:
    if page.edition.low_ink:
        page.rect(box, "paper" if before else "hairline", "ink", HAIR if before else RULE)
    else:
        page.rect(box, "paper" if before else "accent", "accent", RULE)


def changed(page: Page, center: Point) -> None:
    marks.diamond(page, center, 2 * MM)


def _bars(
    page: Page,
    place: Box,
    values: Sequence[float | None],
    height: Callable[[float], float],
    digits: int,
) -> None:
    width = min(place.width * (0.62 if len(values) == 1 else 0.78), WIDEST_BAR * len(values))
    boxes = place.inset((place.width - width) / 2, 0).columns(len(values))
    for number, (box, value) in enumerate(zip(boxes, values, strict=True), 1):
        if value is None:
            continue
        upper, lower = sorted((height(value), height(0)))
        before = number < len(values)
        if value:
            bar(page, Box(box.x + 0.5, upper, box.width - 1, lower - upper), before)
        if digits:
            _value(page, Box(box.x, upper, box.width, lower - upper), f"{value:.{digits}f}", before)


def _value(page: Page, box: Box, text: str, before: bool) -> None:
    """Write inside the bar where it is tall enough, since grid lines cross the space above it."""
    style = page.type.figure.at(8)
    inside = box.height > style.size + XS
    if inside and not before and not page.edition.low_ink:
        style = style.but(color="paper")
    if max(text_width(text, style), text_width("00.0", style)) < box.width:
        baseline = box.y + style.size if inside else box.y - XS * 0.7
        page.text(box.center[0], baseline, text, style, "center")


def _ticks(low: float, high: float, most: int) -> list[float]:
    """Return round numbers that take in both ends."""
    high = high if high > low else low + 1
    rough = (high - low) / max(most, 2)
    power = 10.0 ** floor(log10(rough))
    step = next(size * power for size in (1, 2, 2.5, 5, 10) if size * power >= rough)
    return [round(n * step, 12) for n in range(floor(low / step), ceil(high / step) + 1)]
