"""Finds the tracker's grids: a frame, ruled both ways, under a strip of titles."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gg_print.verify.page import Bounds, PrintedPage, PrintedShape, PrintedText
from gg_print.verify.tables import NEAR, PrintedRow, PrintedTable


def titles_height(page: PrintedPage) -> float:
    """Return the height of a strip of titles, in points."""
    return 22.75 if page.large_print else 13.0


def framed_grids(page: PrintedPage) -> Iterator[PrintedTable]:
    """Yield the grids. A title that is centered over several columns is given to each."""
    lines = [
        (shape.box.x, shape.box.y, shape.box)
        for shape in page.shapes
        if shape.stroke and len(shape.outline.loops[0]) == 2
    ]
    for frame in (shape.box for shape in page.shapes if _is_frame(shape)):
        inside = [
            line for x, y, line in lines if frame[1] <= y <= frame[3] and frame[0] <= x <= frame[2]
        ]
        xs = {round(line.x, 1) for line in inside if abs(line.height - frame.height) < NEAR}
        ys = {round(line.y, 1) for line in inside if abs(line.width - frame.width) < NEAR}
        columns, strips = _edges(frame.left, xs, frame.right), _edges(frame.top, ys, frame.bottom)
        if len(columns) > 2:
            titles = _titles(above(page, frame), columns)
            cells: list[list[list[PrintedText]]] = [[[] for _ in titles] for _ in strips[1:]]
            for text in sorted(page.within(frame), key=lambda t: (round(t.box.bottom), t.box.left)):
                cells[bisect(strips[1:-1], text.box.y)][bisect(columns[1:-1], text.box.x)].append(
                    text
                )
            boxes = [frame._replace(top=top, bottom=bottom) for top, bottom in pairwise(strips)]
            yield PrintedTable(
                frame,
                titles,
                [PrintedRow(b, titles, c, ()) for b, c in zip(boxes, cells, strict=True)],
            )


def above(page: PrintedPage, box: Bounds, strips: int = 1) -> list[PrintedText]:
    """Return the text in the first or second strip of titles over a box, from left to right."""
    height = titles_height(page)
    strip = box._replace(top=box.top - height * strips, bottom=box.top - height * (strips - 1))
    texts = [*page.within(strip), *page.hidden_within(strip)]
    # A stamp is seldom level with the titles and of their size.
    lines = [(round(text.box.bottom, 1), text.size) for text in texts]
    level = [text for text, line in zip(texts, lines, strict=True) if lines.count(line) > 1]
    return sorted(level or texts, key=lambda text: text.box.left)


def _is_frame(shape: PrintedShape) -> bool:
    return bool(shape.stroke and not shape.fill) and len(set(shape.outline.loops[0])) == 4


def _edges(first: float, between: set[float], last: float) -> list[float]:
    return [first, *sorted(edge for edge in between if first + 1 < edge < last - 1), last]


def _titles(texts: Sequence[PrintedText], columns: Sequence[float]) -> list[str]:
    titles = [""] * (len(columns) - 1)
    start = 0
    for text in texts:
        ends = [
            n
            for n in range(start + 1, len(columns) if start else 2)  # a corner's may be blank
            if abs((columns[start] + columns[n]) / 2 - text.box.x) < 1
        ]
        if ends:
            titles[start : ends[0]] = [text.text] * (ends[0] - start)
            start = ends[0]
        else:
            start = bisect(columns[1:-1], text.box.x) + 1
            titles[start - 1] = text.text
    return titles
