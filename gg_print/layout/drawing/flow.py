"""Breaks blocks of known height into columns and pages."""

from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import Box
from gg_print.layout.drawing.headings import banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import does_not_fit

Draw = Callable[[Page, Box], object]
Head = Callable[[Page, str, str], Box]  # draws a banner, and returns the room beneath it
_EVEN_WITHIN = 8  # points


class Block(NamedTuple):
    height: float
    draw: Draw
    gap: float = 0  # above it, except at the top of a column
    stretch: float = 0  # how much taller it may be drawn, to fill a column
    give: float = 0  # how much its gap may grow, likewise
    header: "Block | None" = None  # goes above it at the top of a column
    keep: bool = False  # in the same column as the next block
    pieces: "Callable[[], list[Block]] | None" = None  # replace it, if no page can hold it whole
    rolls: tuple[int, ...] = ()  # its rows', if it is a piece of a chart that is looked up by roll


def stacked(*blocks: Block) -> Block:
    """Join blocks, one under another. Only the last may break, and only if it has pieces."""
    *upper, last = blocks

    def pieces() -> list[Block]:
        first, *rest = _pieces(last)
        return [stacked(*upper, first), *rest]

    return blocks[0]._replace(
        height=height_of(blocks),
        draw=lambda page, box: draw_column(page, box, blocks),
        stretch=_stretch_of(blocks),
        pieces=pieces if last.pieces else None,
        rolls=last.rolls,
    )


def beside(blocks: Sequence[Block], widths: int | Sequence[float | None], gutter: float) -> Block:
    """Join blocks side by side, with their tops level."""

    def draw(page: Page, box: Box) -> None:
        for block, column in zip(blocks, box.columns(widths, gutter), strict=False):
            block.draw(page, column)

    height = max(block.height for block in blocks)
    tallest = max(block.height + block.stretch for block in blocks)
    return Block(height, draw, max(block.gap for block in blocks), tallest - height)


def backed(block: Block, beneath: Draw) -> Block:
    """Return the block with something else, such as a ground or a mark, drawn first in its box."""

    def draw(page: Page, box: Box) -> None:
        beneath(page, box)
        block.draw(page, box)

    def pieces() -> list[Block]:
        first, *rest = _pieces(block)
        return [backed(first, beneath), *rest]

    return block._replace(draw=draw, pieces=pieces if block.pieces else None)


def _pieces(block: Block) -> list[Block]:
    first, *rest = block.pieces() if block.pieces else [block]
    return [first._replace(gap=block.gap), *rest]


def in_columns(blocks: Sequence[Block], count: int, gutter: float) -> Block:
    """Join blocks in so many columns, of about the same depth."""
    columns = level(blocks, height_of(blocks) + 1, count)
    return beside([stacked(*column) for column in columns], count, gutter)


def spaced(blocks: Iterable[Block], gap: float, give: float = 0) -> list[Block]:
    return [block._replace(gap=gap, give=give) for block in blocks]


def space(height: float) -> Block:
    return Block(height, lambda page, box: None)


def flow(
    blocks: Sequence[Block], edition: Edition, title: str, subtitle: str = "", head: Head = banner
) -> list[Page]:
    """Lay blocks out on as many pages as they need, each under a banner."""
    name = f'the page "{title}"'
    columns = paginate(blocks, page_depth(edition, head), name)
    pages = [Page(edition, name) for _ in columns]
    for page, column in zip(pages, columns, strict=True):
        note = subtitle if page is pages[0] else _roll_range(column) or subtitle
        draw_column(page, head(page, title, note), column)
    return pages


def _roll_range(column: Sequence[Block]) -> str:
    """Say which rolls of a long chart a page holds, for a player who is leafing through it."""
    rolls = [roll for block in column for roll in block.rolls]
    one_chart = len(rolls) > 1 and rolls == sorted(set(rolls))
    return f"Rolls {rolls[0]}–{rolls[-1]}" if one_chart else ""


def fit_one_page(blocks: Sequence[Block], edition: Edition, head: Head = banner) -> bool:
    return height_of(blocks) <= page_depth(edition, head)


def page_depth(edition: Edition, head: Head = banner) -> float:
    """Return how much of a page is left under its banner."""
    return head(Page(edition, ""), "", "").height


def paginate(blocks: Sequence[Block], height: float, name: str) -> list[list[Block]]:
    """Share blocks among pages evenly, so that the last is never nearly empty."""
    blocks = [piece for b in blocks for piece in (_pieces(b) if b.height > height else [b])]
    columns, rest = fill(blocks, height, len(blocks))
    if rest:
        raise does_not_fit("A name or a story", name)
    return level(blocks, height, len(columns), _EVEN_WITHIN) if len(columns) > 1 else columns


def fill(
    blocks: Sequence[Block], height: float, most: int
) -> tuple[list[list[Block]], list[Block]]:
    """Fill at most so many columns of this height. Return them, and the blocks left over."""
    columns: list[list[Block]] = []
    rest = list(blocks)
    while rest and len(columns) < most:
        header = [rest[0].header] if rest[0].header else []
        column = _fitting(header + rest, height)
        if len(column) <= len(header):
            break
        columns.append(column)
        rest = rest[len(column) - len(header) :]
    return columns, rest


def _fitting(blocks: list[Block], height: float) -> list[Block]:
    used, count = 0.0, 0
    for number, block in enumerate(blocks, 1):
        used += block.height + (block.gap if number > 1 else 0)
        if used > height:
            break
        if not block.keep or number == len(blocks):
            count = number
    return blocks[:count]


def level(blocks: Sequence[Block], height: float, most: int, step: int = 1) -> list[list[Block]]:
    """Share blocks that fit in so many columns among them, at the least height that holds all."""
    heights = [height, *range(int(height), 0, -step)]
    too_low = bisect(heights, False, key=lambda lower: bool(fill(blocks, lower, most)[1]))
    return fill(blocks, heights[too_low - 1], most)[0]


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.gap + block.height for block in blocks) - (blocks[0].gap if blocks else 0)


def _stretch_of(blocks: Sequence[Block]) -> float:
    return sum(block.stretch for block in blocks) + sum(block.give for block in blocks[1:])


def place(blocks: Sequence[Block], room: Box) -> Iterator[tuple[Block, Box]]:
    """Give each block of a column its box, sharing out as much spare room as they can take."""
    stretch = _stretch_of(blocks)
    share = min(1, (room.height - height_of(blocks)) / stretch) if stretch else 0
    y = room.y
    for number, block in enumerate(blocks):
        y += block.gap + block.give * share if number else 0
        box = Box(room.x, y, room.width, block.height + block.stretch * share)
        yield block, box
        y = box.bottom


def draw_column(page: Page, room: Box, blocks: Sequence[Block]) -> None:
    for block, box in place(blocks, room):
        block.draw(page, box)
    # Last, since a squeezed table can say which of its texts is to blame.
    if height_of(blocks) > room.height + 0.01:
        raise does_not_fit("A name or a story", page.name)
