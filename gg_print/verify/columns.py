"""Finds a table's columns from the lines that stand under one another.

Gaps would not do: one stray or overlong line can close a gap, or stand alone in one.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from gg_print.verify.page import Bounds, PrintedText

_TRUE = 0.1  # points by which lines that are set under one another may differ
_SPACE = 0.35  # ems: a little more than a word space


class Columns:
    """Knows each column by its narrowest line. A column has a title, or a line in most rows."""

    def __init__(
        self, titles: Sequence[PrintedText], rows: Sequence[Sequence[PrintedText]]
    ) -> None:
        self._guides: list[Bounds] = []
        self._rows = rows
        for box in _narrowest_first(text for row in rows for text in _leads(row)):
            if self._is_clear(box) and self._in_most_rows(box):
                self._guides.append(box)
        for box in _narrowest_first(titles):
            if self._is_clear(box):
                self._guides.append(box)
        self._guides.sort()

    def cells(self, texts: Sequence[PrintedText]) -> list[list[PrintedText]]:
        """Put every line in some cell, so that a stray one spoils that cell and no other."""
        cells: list[list[PrintedText]] = [[] for _ in range(len(self._guides) or 1)]
        before, column = None, 0
        for text in _in_reading_order(texts):
            under = self._under(text.box)
            if under is not None:
                column = under
            elif not (before and _runs_on(before, text)):
                column = self._nearest(text.box)
            cells[column].append(before := text)
        return cells

    def _is_clear(self, box: Bounds) -> bool:
        return not any(guide[0] <= box[2] and box[0] <= guide[2] for guide in self._guides)

    def _in_most_rows(self, box: Bounds) -> bool:
        held = sum(any(lined_up(box, text.box) for text in row) for row in self._rows)
        return held > len(self._rows) / 2

    def _under(self, box: Bounds) -> int | None:
        for column, guide in enumerate(self._guides):
            if guide[2] > box[0] and lined_up(box, guide):
                return column
        return None

    def _nearest(self, box: Bounds) -> int:
        def shared(column: int) -> float:
            guide = self._guides[column]
            own = [t.box for row in self._rows for t in row if lined_up(guide, t.box)]
            return max(box.meet(other).width for other in [guide, *own])

        return max(range(len(self._guides)), key=shared, default=0)


def lined_up(a: Bounds, b: Bounds) -> bool:
    """Say whether two boxes line up by their left ends, their right ends or their middles."""
    left, right = a[0] - b[0], a[2] - b[2]
    return abs(left) < _TRUE or abs(right) < _TRUE or abs(left + right) < 2 * _TRUE


def odd_ones(titles: Sequence[PrintedText]) -> list[PrintedText]:
    """Return the lines in a type of their own, since a table's titles are all in one type."""
    looks = [(round(text.size, 1), text.bold, text.paint) for text in titles]
    counts = Counter(looks)
    alike = len(counts) < len(titles)
    return [text for text, look in zip(titles, looks, strict=True) if alike and counts[look] == 1]


def _narrowest_first(texts: Iterable[PrintedText]) -> list[Bounds]:
    spans = {text.box[::2]: text.box for text in texts}
    return sorted(spans.values(), key=lambda box: box[2] - box[0])


def _in_reading_order(texts: Sequence[PrintedText]) -> list[PrintedText]:
    return sorted(texts, key=lambda text: (round(text.box[3]), text.box[0]))


def _leads(row: Sequence[PrintedText]) -> list[PrintedText]:
    """Return the lines that do not run on from the one painted before."""
    return [text for n, text in enumerate(row) if not (n and _runs_on(row[n - 1], text))]


def _runs_on(before: PrintedText, text: PrintedText) -> bool:
    """Say whether a line follows straight on, as an effect in bold follows its story."""
    return (
        before.bold != text.bold
        and 0 < text.box.left - before.box.right < _SPACE * before.size
        and abs(text.box.bottom - before.box.bottom) < _TRUE
    )
