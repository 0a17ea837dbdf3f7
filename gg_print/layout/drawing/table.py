"""Draws a chart as rows of wrapped cells under a row of titles."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import HAIR, RULE, XS, Box
from gg_print.layout.drawing.marks import DrawMark
from gg_print.layout.drawing.page import ACROSS, Align, Page
from gg_print.layout.drawing.typography import CAP_HEIGHT, Style, does_not_fit, text_width, wrap


class Text(NamedTuple):
    """Holds a cell's text in a style other than its column's."""

    text: str
    style: Style
    runs_on: bool = False  # it starts on the last line of the text before, in a left-aligned cell


# A list is paragraphs, one under another. A tuple is marks, side by side.
TableCell = str | Text | list[str] | list[Text] | list[str | Text] | tuple[DrawMark, ...]


class Column(NamedTuple):
    title: str
    width: float | None = None  # None shares what is left
    align: Align = "left"
    style: Style | None = None  # None is the edition's style for rows
    ruled: bool = False  # a line down its left edge
    leader: bool = False  # dots lead the eye from the end of its text to the next column
    margin: float = 0  # more room than usual at its right


class Row(NamedTuple):
    cells: Sequence[TableCell]
    fill: str | None = None
    opens_group: bool = False  # a heavier rule above it
    level: bool = False  # the cells after its first start at one height, and are not centered
    roll: int | None = None  # by which it is looked up


def roll_row(roll: int, *cells: TableCell, fill: str | None = None) -> Row:
    """Start a row with its roll. Rolls are grouped in sixes, by the green die."""
    return Row([str(roll), *cells], fill, opens_group=roll % 10 == 1, roll=roll)


class _Set(NamedTuple):
    """Holds a cell that is set in type. Places count from the middle of the row's left edge."""

    height: float
    lines: tuple[tuple[float, float, str, Style], ...] = ()
    marks: tuple[tuple[DrawMark, float, float], ...] = ()  # with its place and size


class Table:
    """Measures itself for a width, and then draws at its natural height or stretched."""

    def __init__(
        self,
        edition: Edition,
        columns: Sequence[Column],
        rows: Sequence[Row],
        width: float,
        padding: float = XS * 0.6,
        label: Style | None = None,
    ) -> None:
        self.columns, self.rows, self.padding = columns, rows, padding
        self._edges = Box(0, 0, width, 0).columns([column.width for column in columns])
        self._styles = [column.style or edition.type.row for column in columns]
        self._setters = [
            _setter(_inside(edges, column), style, column.align)
            for edges, style, column in zip(self._edges, self._styles, columns, strict=True)
        ]
        self._titles = self._set([Text(c.title, label or edition.type.label) for c in columns])
        self._cells = [
            _leveled(self._set(row.cells)) if row.level else self._set(row.cells) for row in rows
        ]
        titled = any(column.title for column in columns)
        self.title_height = self._height(self._titles) + XS * 0.6 if titled else 0.0
        self.row_heights = [self._height(cells) for cells in self._cells]
        self.height = self.title_height + sum(self.row_heights)

    def draw(self, page: Page, box: Box, stretch: float = 0) -> float:
        """Let each row grow by up to `stretch` to fill the box, and return where they end."""
        if self.height > box.height + 0.01:
            raise does_not_fit(self._longest(), page.name)
        growth = min(stretch, (box.height - self.height) / max(len(self.rows), 1))
        titles, rest = box.cut_top(self.title_height)
        strips = rest.rows([height + growth for height in self.row_heights])
        end = strips[-1].bottom if strips else rest.y
        if self.title_height:
            page.panel(titles)
            _write(page, titles, self._titles)
        for strip, row in zip(strips, self.rows, strict=True):
            if row.fill:
                page.rect(strip, fill=row.fill)
        for strip, row in zip(strips, self.rows, strict=True):
            between = page.measures.group_rule if row.opens_group else ("hairline", HAIR)
            page.rule(box, strip.y, *(("rule", RULE) if strip is strips[0] else between))
        page.rule(box, end, "rule", RULE)
        for column, edges in zip(self.columns, self._edges, strict=True):
            if column.ruled:
                page.line((box.x + edges.x, rest.y), (box.x + edges.x, end))
        for strip, cells in zip(strips, self._cells, strict=True):
            _write(page, strip, cells)
        for number in (n for n, column in enumerate(self.columns) if column.leader):
            set_cell, right = self._setters[number], box.x + self._edges[number].right - XS
            for strip, row in zip(strips, self.rows, strict=True):
                for x, y, text, style in set_cell(_key(row.cells[number])).lines[-1:]:
                    start = box.x + x + text_width(text, style) + XS * 1.5
                    page.dots(start, right, strip.y + strip.height / 2 + y - 1)
        return end

    def _set(self, cells: Sequence[TableCell]) -> list[_Set]:
        return [
            setter(_key(cell)) for cell, setter in zip(cells, self._setters, strict=True) if cell
        ]

    def _height(self, cells: list[_Set]) -> float:
        tallest = max([cell.height for cell in cells], default=0)
        return (tallest or self._styles[0].size) + 2 * self.padding

    def _longest(self) -> str:
        cells = [cell for row in self._cells for cell in row]
        texts = [" ".join(text for _, _, text, _ in cell.lines) for cell in cells]
        return f'The chart with "{max(texts, key=len, default="")}"'


class _Paragraphs(tuple[str | Text, ...]):
    """Lets a list of texts be a key."""


def _inside(edges: Box, column: Column) -> Box:
    span = edges.inset(0.5 if column.align == "center" else XS, 0)
    return span._replace(width=span.width - column.margin)


def _key(cell: TableCell) -> object:
    return _Paragraphs(cell) if isinstance(cell, list) else cell


@lru_cache(maxsize=256)
def _setter(span: Box, style: Style, align: Align) -> Callable[[Any], _Set]:
    """Set the cells of one column, each distinct cell once: most recur on page after page."""

    @lru_cache(maxsize=1024)
    def set_cell(cell: Any) -> _Set:
        if isinstance(cell, str | Text | _Paragraphs):
            parts = cell if isinstance(cell, _Paragraphs) else [cell]
            texts = [Text(part, style) if isinstance(part, str) else part for part in parts]
            return _set_texts(texts, span, align)
        size = style.size * 0.72
        first = span.center[0] - (len(cell) - 1) * size * 0.6
        return _Set(0, marks=tuple((m, first + n * size * 1.2, size) for n, m in enumerate(cell)))

    return set_cell


def _set_texts(texts: Sequence[Text], span: Box, align: Align) -> _Set:
    lines: list[tuple[float, float, str, Style]] = []
    top = height = 0.0
    for text, style, runs_on in texts:
        rest = text
        if runs_on and lines:
            x, y, last, its = lines[-1]
            x += text_width(f"{last} ", its)
            if text and text_width(text.split(" ")[0], style) <= span.right - x:
                first = wrap(text, style, span.right - x)[0]
                lines.append((x, y, first, style))
                rest = text.removeprefix(first).lstrip()
        for line in wrap(rest, style, span.width):
            left = span.x + (span.width - text_width(line, style)) * ACROSS[align]
            lines.append((left, top + style.size * (1 + CAP_HEIGHT) / 2, line, style))
            top, height = top + style.leading, top + style.size
    return _Set(height, tuple((x, y - height / 2, line, style) for x, y, line, style in lines))


def _leveled(cells: list[_Set]) -> list[_Set]:
    label, *rest = cells
    tallest = max(cell.height for cell in rest)

    def raised(cell: _Set) -> _Set:
        rise = (tallest - cell.height) / 2
        return cell._replace(lines=tuple((x, y - rise, text, s) for x, y, text, s in cell.lines))

    return [label, *map(raised, rest)]


def _write(page: Page, strip: Box, cells: list[_Set]) -> None:
    left, middle = strip.x, strip.y + strip.height / 2
    for _, lines, marks in cells:
        for x, y, text, style in lines:
            page.put(left + x, middle + y, text, style)
        for mark, x, size in marks:
            mark(page, (left + x, middle), size)
