"""Finds the ruled tables and the 6×6 grids on a page, from where its lines and text stand."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from gg_print.verify.columns import Columns, lined_up, odd_ones
from gg_print.verify.page import WHITE, Bounds, Content, PrintedPage, PrintedShape, PrintedText
from gg_print.verify.reading.legibility import color_at, luminance

NEAR = 0.3  # points
CONTINUED = ", continued"  # ends the heading of a table that has run on
_PALEST_SHADE = 0.93  # the luminance of a gray that a printer still shows
_MARK_SIZES = (3, 15)
_MARKS = {4: "diamond", 10: "star", 12: "cross"}  # by their corners


@dataclass(frozen=True)
class PrintedRow:
    box: Bounds
    titles: Sequence[str]
    cells: Sequence[Sequence[PrintedText]]
    shapes: Sequence[PrintedShape]

    def __getitem__(self, column: str | int) -> str:
        """Return a cell's text, by its column's title or place, or "" if there is none."""
        lines = self.lines(column)
        return joined(lines) if lines else ""

    def lines(self, column: str | int) -> Sequence[PrintedText]:
        if isinstance(column, str):
            return self.cells[self.titles.index(column)] if column in self.titles else ()
        return self.cells[column] if -len(self.cells) <= column < len(self.cells) else ()

    def italic(self, column: str | int) -> bool:
        return bool(lines := self.lines(column)) and all(line.italic for line in lines)

    @property
    def shaded(self) -> bool:
        fills = [s for s in self.shapes if s.box.width > _MARK_SIZES[1]]
        color = color_at((self.box.x, self.box.y), fills)
        return color is None or luminance(color) < _PALEST_SHADE

    @property
    def marks(self) -> list[str]:
        """Name the small drawn marks that can be seen in the row."""
        return _marks(self.box, self.shapes)


class PrintedTable(NamedTuple):
    box: Bounds
    titles: Sequence[str]
    rows: Sequence[PrintedRow]
    strays: Sequence[PrintedText] = ()  # among the titles


def joined(lines: Iterable[PrintedText]) -> str:
    """Join the lines, marking any that is turned: a 6 that is upside down is not a 6."""
    return " ".join([f"{line.text} (askew)" if line.turn else line.text for line in lines])


def _marks(box: Bounds, shapes: Sequence[PrintedShape]) -> list[str]:
    return [
        name
        for shape in shapes
        if _MARK_SIZES[0] < shape.box.width < _MARK_SIZES[1]
        and box.holds(shape.box.x, shape.box.y)
        and (name := _mark_name(shape))
        and (color := color_at((shape.box.x, shape.box.y), shapes))
        and luminance(color) < 0.4
    ]


def _mark_name(shape: PrintedShape) -> str | None:
    points = set(shape.outline.loops[0])
    square = len(points) == 4 and all(abs(x - shape.box.x) > NEAR for x, _ in points)
    return None if square or not shape.fill else _MARKS.get(len(points))


_FOUND: WeakKeyDictionary[Content, list[PrintedTable]] = WeakKeyDictionary()


def tables(page: PrintedPage) -> list[PrintedTable]:
    if page.content not in _FOUND:
        rules: defaultdict[tuple[float, float], set[float]] = defaultdict(set)
        for shape in page.shapes:
            left, top, right, bottom = shape.box
            if (
                shape.stroke
                and bottom - top < 0.01
                and right - left > 30
                and shape.stroke.color != WHITE
            ):
                rules[round(left, 1), round(right, 1)].add(round(top, 2))
        found = [t for (x0, x1), ys in rules.items() for t in _ruled(page, x0, x1, sorted(ys))]
        _FOUND[page.content] = sorted(found, key=lambda table: (table.box.top, table.box.left))
    return _FOUND[page.content]


def _ruled(
    page: PrintedPage, left: float, right: float, heights: list[float]
) -> Iterator[PrintedTable]:
    """Find a row between each two rules, unless it is empty, prose or another table's titles."""
    if len(heights) < 2:
        return
    between: list[list[PrintedText]] = [[] for _ in range(len(heights) + 1)]
    for text in page.within(Bounds(left, 0, right, heights[-1])):
        between[bisect(heights, text.box.y)].append(text)
    shapes = [
        s for s in page.shapes if s.box.height > 1 and s.box.left < right and left < s.box.right
    ]
    panels = [
        box
        for box in (shape.box for shape in shapes)
        if abs(box.left - left) + abs(box.right - right) < NEAR
        and all(abs(box.top - y) > NEAR for y in heights)
    ]
    strips: list[tuple[Bounds, list[PrintedText]]] = []
    for (top, bottom), texts in zip(pairwise(heights), between[1:], strict=False):
        strip = Bounds(left, top, right, bottom)
        at_edge = any(text.box[0] < left + NEAR for text in texts + page.hidden_within(strip))
        # Prose starts at the very edge. So may a stamp, but it is on what is otherwise a row.
        prose = at_edge and not (
            any(abs(box.bottom - top) < NEAR for box in panels)
            or (strips and _is_like(texts, strips[-1][1]))
        )
        if texts and not prose and not any(abs(box.bottom - bottom) < NEAR for box in panels):
            strips.append((strip, texts))
        elif strips and (texts or bottom - top > 40):
            yield _table(page, strips, panels, shapes)
            strips = []
    if strips:
        yield _table(page, strips, panels, shapes)


def _is_like(texts: list[PrintedText], row: list[PrintedText]) -> bool:
    """Say whether there is one label under this row's label, and more under its other cells."""
    label, *cells = sorted(text.box for text in row)
    labels = sum(lined_up(text.box, label) for text in texts)
    return labels == 1 and any(lined_up(text.box, cell) for text in texts for cell in cells)


def _table(
    page: PrintedPage,
    strips: list[tuple[Bounds, list[PrintedText]]],
    panels: list[Bounds],
    shapes: list[PrintedShape],
) -> PrintedTable:
    box = strips[0][0]._replace(bottom=strips[-1][0].bottom)
    heads, strays = _heads(page, [panel for panel in panels if abs(panel.bottom - box.top) < NEAR])
    columns = Columns(heads, [texts for _, texts in strips])
    titles = [joined(cell) for cell in columns.cells(heads)]
    rows = [
        PrintedRow(
            strip,
            titles,
            columns.cells(texts),
            [s for s in shapes if s.box[1] < strip[3] and strip[1] < s.box[3]],
        )
        for strip, texts in strips
    ]
    return PrintedTable(box, titles, rows, strays)


def _heads(page: PrintedPage, panels: list[Bounds]) -> tuple[list[PrintedText], list[PrintedText]]:
    """Return the titles, and any strays among them."""
    seen = [text for panel in panels for text in page.within(panel)]
    hidden = [text for panel in panels for text in page.hidden_within(panel)]
    odd = odd_ones([*seen, *hidden])
    return [text for text in [*seen, *hidden] if text not in odd], [t for t in seen if t in odd]


def tables_beneath(page: PrintedPage, heading: PrintedText) -> list[PrintedTable]:
    """Return the tables under a heading, nearest first."""
    return [
        table
        for table in tables(page)
        if table.box.top > heading.box.bottom
        and table.box.left < heading.box.right
        and heading.box.left < table.box.right
    ]


def headings(
    pages: Iterable[PrintedPage], pattern: str
) -> Iterator[tuple[PrintedPage, PrintedText, re.Match[str]]]:
    """Yield the lines that match, leaving out any that are the cells of a table."""
    for page in pages:
        for text, match in page.find(f"(?:{pattern})(?:{CONTINUED})?"):
            if not any(table.box.holds(text.box.x, text.box.y) for table in tables(page)):
                yield page, text, match


def tables_under(
    pages: Iterable[PrintedPage], heading: str
) -> Iterator[tuple[PrintedPage, re.Match[str], PrintedTable]]:
    """Yield the first table under each heading that matches."""
    for page, text, match in headings(pages, heading):
        for table in tables_beneath(page, text)[:1]:
            yield page, match, table


def grids_under(
    pages: Iterable[PrintedPage], heading: str
) -> Iterator[tuple[PrintedPage, re.Match[str], dict[int, str]]]:
    """Yield the 6×6 grid under each heading that matches, by roll, as in "17 (star)"."""
    # Not `headings`: on a page full of grids, their rules can pass for a table round a heading.
    for page in pages:
        for text, match in page.find(heading):
            if grid := grid_beneath(page, text.box):
                yield page, match, grid


def grid_beneath(page: PrintedPage, heading: Bounds, rows: int = 6) -> dict[int, str]:
    """Read a grid that has the white die across the top, and the green die down the side."""
    below = page.within(Bounds(heading.left, heading.bottom, 9999, 9999))
    for one in sorted((t for t in below if t.text == "1"), key=lambda t: (t.box.top, t.box.left)):
        line = [t for t in below if abs(t.box.y - one.box.y) < 1 and t.box.x >= one.box.x]
        whites = sorted(line, key=lambda text: text.box.x)[:6]
        if sorted(text.text for text in whites) != list("123456"):
            continue
        pitch = (whites[5].box.x - whites[0].box.x) / 5
        if one.box.x - heading.left > 2 * pitch:
            continue
        side = page.within(
            Bounds(one.box.x - 1.5 * pitch, one.box.bottom, one.box.x - pitch / 2, 9999)
        )
        greens = sorted(side, key=lambda text: text.box.y)[:rows]
        if len(greens) == rows and all(re.fullmatch("[1-6]", text.text) for text in greens):
            return _grid(page, greens, whites, pitch)
    return {}


def _grid(
    page: PrintedPage, greens: list[PrintedText], whites: list[PrintedText], pitch: float
) -> dict[int, str]:
    reach = (greens[-1].box.y - greens[0].box.y) / (len(greens) - 1) / 2
    grid = {}
    for green in greens:
        strip = Bounds(green.box.right, green.box.y - reach, 9999, green.box.y + reach)
        row = page.within(strip)
        shapes = [s for s in page.shapes if s.fill and s.box[1] < strip[3] and strip[1] < s.box[3]]
        for white in whites:
            box = strip._replace(left=white.box.x - pitch / 2, right=white.box.x + pitch / 2)
            if cell := [text for text in row if box.holds(text.box.x, text.box.y)]:
                marks = "".join(f" ({mark})" for mark in _marks(box, shapes))
                grid[int(green.text + white.text)] = joined(cell) + marks
    return grid
