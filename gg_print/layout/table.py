"""Charts as grids drawn straight on the page: rows of wrapped cells under a row of titles."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from gg_print.layout.geometry import HAIR, RULE, XS, Box
from gg_print.layout.marks import Mark
from gg_print.layout.page import Align, Page
from gg_print.layout.typography import LABEL, ROW, Style, block_height, does_not_fit, wrap


class Text(NamedTuple):
    """A cell's text in a style other than its column's."""

    text: str
    style: Style


# A list is paragraphs, one under another. A tuple is marks, side by side.
Cell = str | Text | list[Text] | tuple[Mark, ...]
_Block = list[tuple[list[str], Style]]


class Column(NamedTuple):
    title: str
    width: float | None = None  # None shares what is left
    align: Align = "left"
    style: Style = ROW
    ruled: bool = False  # a line down its left edge


class Row(NamedTuple):
    cells: Sequence[Cell]
    fill: str | None = None
    opens_group: bool = False  # a heavier rule above it


class Table:
    """Measures itself for a width, and then draws at its natural height or stretched."""

    def __init__(
        self,
        columns: Sequence[Column],
        rows: Sequence[Row],
        width: float,
        padding: float = XS * 0.6,
        label: Style = LABEL,
    ) -> None:
        self.columns, self.rows, self.padding, self.label = columns, rows, padding, label
        self._widths = [column.width for column in columns]
        spans = Box(0, 0, width, 0).columns(self._widths)
        self._spans = [
            span.inset(XS if column.align != "center" else 0.5, 0)
            for span, column in zip(spans, columns, strict=True)
        ]
        self._titles = self._blocks([Text(column.title, label) for column in columns])
        self._cells = [self._blocks(row.cells) for row in rows]
        titled = any(column.title for column in columns)
        self.title_height = self._height(self._titles) + XS * 0.6 if titled else 0.0
        self.row_heights = [self._height(blocks) for blocks in self._cells]
        self.height = self.title_height + sum(self.row_heights)

    def draw(self, page: Page, box: Box, stretch: float = 0) -> float:
        """Each row may grow by up to `stretch` to fill the box. Returns where the table ends."""
        if self.height > box.height + 0.01:
            raise does_not_fit(self._longest(), page.name)
        growth = min(stretch, (box.height - self.height) / max(len(self.rows), 1))
        titles, rest = box.cut_top(self.title_height)
        if self.title_height:
            page.panel(titles)
            self._write(page, titles, self._titles, ())
        strips = rest.rows([height + growth for height in self.row_heights])
        for strip, row in zip(strips, self.rows, strict=True):
            if row.fill:
                page.rect(strip, fill=row.fill)
        for number, (strip, row) in enumerate(zip(strips, self.rows, strict=True)):
            heavy = row.opens_group or number == 0
            weight = ("rule", RULE) if heavy else ("hairline", HAIR)
            page.line((strip.x, strip.y), (strip.right, strip.y), *weight)
        for strip, row, blocks in zip(strips, self.rows, self._cells, strict=True):
            self._write(page, strip, blocks, row.cells)
        end = strips[-1].bottom if strips else rest.y
        page.line((box.x, end), (box.right, end), "rule", RULE)
        for column, edges in zip(self.columns, box.columns(self._widths), strict=True):
            if column.ruled:
                page.line((edges.x, rest.y), (edges.x, end))
        return end

    def _blocks(self, cells: Sequence[Cell]) -> list[_Block]:
        blocks = []
        for cell, column, span in zip(cells, self.columns, self._spans, strict=True):
            if not cell:
                texts = []
            elif isinstance(cell, str):
                texts = [Text(cell, column.style)]
            else:
                texts = [cell] if isinstance(cell, Text) else cell if isinstance(cell, list) else []
            blocks.append([(wrap(text, style, span.width), style) for text, style in texts if text])
        return blocks

    def _height(self, blocks: list[_Block]) -> float:
        tallest = max(map(_block_height, blocks))
        return (tallest or self.columns[0].style.size) + 2 * self.padding

    def _write(self, page: Page, strip: Box, blocks: list[_Block], cells: Sequence[Cell]) -> None:
        for index, block in enumerate(blocks):
            column, span = self.columns[index], self._spans[index]
            if block:
                y = strip.y + (strip.height - _block_height(block)) / 2
                for lines, style in block:
                    page.lines(Box(strip.x + span.x, y, span.width, 0), lines, style, column.align)
                    y += len(lines) * style.leading
            elif cells and type(cells[index]) is tuple:
                marks = cast(tuple[Mark, ...], cells[index])
                size = column.style.size * 0.72
                for place, mark in enumerate(marks):
                    x = strip.x + span.center[0] + (place - (len(marks) - 1) / 2) * size * 1.2
                    mark(page, (x, strip.center[1]), size)

    def _longest(self) -> str:
        texts = [" ".join(lines) for row in self._cells for block in row for lines, _ in block]
        return f'The chart with "{max(texts, key=len)}"'


def _block_height(block: _Block) -> float:
    if not block:
        return 0
    *above, (lines, style) = block
    return sum(len(ls) * s.leading for ls, s in above) + block_height(len(lines), style)
