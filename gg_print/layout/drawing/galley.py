"""Makes headings, text and tables into blocks, measured for a column of some width."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, Head, beside, flow, spaced, stacked
from gg_print.layout.drawing.geometry import MM, XS, Box, M, S, batches
from gg_print.layout.drawing.headings import banner, heading
from gg_print.layout.drawing.measures import Measures
from gg_print.layout.drawing.page import Align, Bookmark, Page
from gg_print.layout.drawing.table import Column, Row, Table
from gg_print.layout.drawing.typography import Style, TypeStyles, text_height

UNDER_HEADING = S * 0.75  # as `headings.heading` leaves it
PANEL_GAP = 3.5 * MM
_LONGEST_GROUP = 12  # rows, so that a group always fits on a page


@dataclass(frozen=True)
class Galley:
    """Sets blocks in an edition's type, for a column of this width."""

    edition: Edition
    width: float
    padding: float = XS * 0.5  # above and below a table's rows

    @classmethod
    def across(cls, edition: Edition, padding: float = XS * 0.5) -> "Galley":
        """Return a galley as wide as the page."""
        padding = max(padding, edition.measures.least_padding)
        return cls(edition, Page(edition, "").body.width, padding)

    @property
    def type(self) -> TypeStyles:
        return self.edition.type

    @property
    def measures(self) -> Measures:
        return self.edition.measures

    def mm(self, length: float) -> float:
        """Return in points a length that holds text, given in the standard edition's mm."""
        return self.edition.scaled(length * MM)

    def key_column(self, title: str, mm: float, align: Align = "center") -> Column:
        """Return the column by which a table's rows are looked up."""
        return Column(title, self.mm(mm), align, self.type.key)

    def figure_columns(self, titles: Iterable[str]) -> list[Column]:
        """Return columns that share what is left of a table's width."""
        return [Column(title, None, "center", self.type.figure) for title in titles]

    def columns(self, widths: int | Sequence[float | None], gutter: float) -> list["Galley"]:
        boxes = Box(0, 0, self.width, 0).columns(widths, gutter)
        return [replace(self, width=box.width) for box in boxes]

    def narrower(self, by: float) -> "Galley":
        return replace(self, width=self.width - by)

    def beside(
        self,
        widths: int | Sequence[float | None],
        *makers: Callable[["Galley"], Block],
        gutter: float = M * 1.25,
    ) -> Block:
        """Set a block in each of several columns, and join them side by side."""
        pairs = zip(makers, self.columns(widths, gutter), strict=False)
        return beside([make(column) for make, column in pairs], widths, gutter)

    def measured(self, draw: Callable[[Page, Box], float], gap: float = 0) -> Block:
        """Make a block of a drawing that returns where it ends, by trying it on a scrap page."""
        return Block(draw(Page(self.edition, "a sheet"), Box(0, 0, self.width, 1e6)), draw, gap)

    def heading(
        self,
        title: str,
        note: str = "",
        gap: float = S * 1.5,
        style: Style | None = None,
        voice: Style | None = None,
    ) -> Block:
        def draw(page: Page, box: Box) -> float:
            return heading(page, box, title, note, style, voice).y - UNDER_HEADING

        return self.measured(draw, gap)

    def titled(
        self,
        title: str,
        note: str,
        body: Block,
        style: Style | None = None,
        voice: Style | None = None,
    ) -> Block:
        """Put a heading over a block, and again on each page that the block runs on to."""
        top = self.heading(title, note, style=style, voice=voice)
        whole = stacked(top, body._replace(gap=UNDER_HEADING))
        if not (pieces := whole.pieces):
            return whole
        return whole._replace(pieces=lambda: self.continued(title, pieces()))

    def continued(self, title: str, blocks: Sequence[Block]) -> list[Block]:
        """Repeat a title above the running table's own titles, on each page after its first."""
        again = self.heading(f"{title}, continued")
        gap = self.measures.under_continued
        return [
            block._replace(header=block.header and stacked(again, block.header._replace(gap=gap)))
            for block in blocks
        ]

    def text(self, text: str, style: Style | None = None, gap: float = XS * 1.3) -> Block:
        style = style or self.type.narrow_prose
        height = text_height(text, style, self.width)
        return Block(height, lambda page, box: page.paragraph(box, text, style), gap)

    def steps(
        self, texts: Sequence[str], gap: float = XS * 1.2, style: Style | None = None
    ) -> Block:
        """Set numbered steps, `gap` apart."""
        style = style or self.type.narrow_prose
        figure = self.type.display.but(size=style.size)

        def step(number: int, text: str, page: Page, box: Box) -> float:
            margin, line = box.cut_left(style.size * 1.1)
            page.lines(margin, [str(number)], figure)
            return page.paragraph(line, text, style)

        return stacked(*(self.measured(partial(step, *one), gap) for one in enumerate(texts, 1)))

    def table(
        self,
        columns: Sequence[Column],
        rows: Sequence[Row],
        grow: float = 0,
        padding: float | None = None,
        label: Style | None = None,
        least_row: float = 0,
    ) -> Block:
        """Set a table, which breaks only if no page can hold it. Each row may grow by `grow`."""
        padding = padding or self.padding
        table = Table(self.edition, columns, rows, self.width, padding, label)
        # All rows grow alike, until the shortest is `least_row` tall.
        padding += max(least_row - min(table.row_heights, default=least_row), 0) / 2
        added = 2 * (padding - table.padding)
        galley = replace(self, padding=padding)
        return Block(
            table.height + added * len(rows),
            lambda page, box: table.draw(page, box, added + grow),
            stretch=grow * len(rows),
            pieces=lambda: galley.running_table(columns, _groups(rows), grow, label),
        )

    def chart(
        self, title: str, note: str, columns: Sequence[Column], rows: Sequence[Row], grow: float
    ) -> Block:
        """Set a table under a heading and a note."""
        return self.titled(title, note, self.table(columns, rows, grow))

    def running_table(
        self,
        columns: Sequence[Column],
        groups: Sequence[Sequence[Row]],
        grow: float = 0,
        label: Style | None = None,
    ) -> list[Block]:
        """Set a table that may break between groups of rows, and repeats its titles if it does."""
        titles = self.table(columns, [], label=label)
        untitled = [column._replace(title="") for column in columns]

        def runs(rows: Sequence[Row]) -> list[Block]:
            rolls = tuple(row.roll for row in rows if row.roll and not self.measures.whole_charts)
            block = self.table(untitled, rows, grow)._replace(pieces=None, rolls=rolls)
            if rows[1:] and block.height > self.measures.deepest_group:
                return runs(rows[: len(rows) // 2]) + runs(rows[len(rows) // 2 :])
            return [block]

        parts = (part for rows in groups for part in batches(rows, _LONGEST_GROUP))
        first, *rest = [block for part in parts for block in runs(part)]
        return [stacked(titles, first), *(block._replace(header=titles) for block in rest)]

    def pages(
        self,
        title: str,
        subtitle: str,
        blocks: Sequence[Block],
        head: Head = banner,
        bookmark: str = "",
    ) -> list[Page]:
        """Flow blocks on to pages, and bookmark the first: by the title, unless told otherwise."""
        pages = flow(blocks, self.edition, title, subtitle, head)
        pages[0].bookmarks.insert(0, Bookmark(bookmark or title, 0))
        return pages

    def panel_pages(self, title: str, subtitle: str, panels: Sequence[Block]) -> list[Page]:
        """Lay out blocks that stand by themselves, spread apart to fill their pages."""
        return self.pages(title, subtitle, spaced(panels, PANEL_GAP, PANEL_GAP))


def _groups(rows: Sequence[Row]) -> list[Sequence[Row]]:
    """Part rows where they open a group, or in threes if none does."""
    starts = [n for n, row in enumerate(rows) if n and row.opens_group] or range(3, len(rows), 3)
    return [rows[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]
