"""Chapters of measured blocks into pages of two columns."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gg_print.layout.geometry import MM, Box, L, M
from gg_print.layout.page import Page
from gg_print.layout.typography import does_not_fit

GUTTER = 7 * MM
BAND = 10.5 * MM
# With less room than this left on a page, a chapter that cannot end there starts on the next.
LEAST_START = 38 * MM


class Block(NamedTuple):
    """A line of text, a table or a diagram: something that is never split."""

    height: float
    draw: Callable[[Page, Box], object]
    gap: float = 0  # above it, unless it heads a column
    keep: bool = False  # in the same column as the next block


@dataclass
class Chapter:
    title: str
    blocks: list[Block] = field(default_factory=list)
    ends_page: bool = False


@dataclass
class Sheet:
    """Where everything on one page goes."""

    room: Box  # still free
    titles: list[tuple[str, Box]] = field(default_factory=list)
    blocks: list[tuple[Block, Box]] = field(default_factory=list)


def column_width(body: Box) -> float:
    return body.columns(2, GUTTER)[0].width


def paginate(chapters: Sequence[Chapter], body: Box) -> list[Sheet]:
    sheets = [Sheet(body)]
    for chapter in chapters:
        if sheets[-1].blocks and not _can_start(chapter.blocks, sheets[-1].room):
            sheets.append(Sheet(body))
        band, sheets[-1].room = sheets[-1].room.cut_top(BAND, M)
        sheets[-1].titles.append((chapter.title, band))
        rest = chapter.blocks
        while rest := _pour(rest, sheets[-1]):
            if not sheets[-1].blocks:
                raise does_not_fit(f'A table under "{chapter.title}"', "a page of the rulebook")
            sheets.append(Sheet(body))
        if chapter.ends_page:
            sheets[-1].room = body.below(body.bottom)
    return sheets


def _can_start(blocks: list[Block], room: Box) -> bool:
    height = room.height - BAND - M
    left, right, rest = _two_columns(blocks, height)
    return not rest or (height >= LEAST_START and min(_height(left), _height(right)) > height / 2)


def _pour(blocks: list[Block], sheet: Sheet) -> list[Block]:
    """Place what fits, in level columns if that is all of it. Returns what is left."""
    room = sheet.room
    *columns, rest = _two_columns(blocks, room.height)
    if not rest:
        heights = range(int(_height(blocks) / 2 - L), int(room.height))
        level = (_two_columns(blocks, height) for height in heights)
        columns = next((found for *found, over in level if not over), columns)
    depth = room.height if rest else max(map(_height, columns))
    for column, box in zip(columns, room._replace(height=depth).columns(2, GUTTER), strict=True):
        sheet.blocks += _stacked(column, box)
    sheet.room = room.below(room.y + depth + L)
    return rest


def _two_columns(blocks: list[Block], height: float) -> list[list[Block]]:
    """The left column, the right column, and what is left over."""
    left = _fitting(blocks, height)
    right = left + _fitting(blocks[left:], height)
    return [blocks[:left], blocks[left:right], blocks[right:]]


def _fitting(blocks: list[Block], height: float) -> int:
    used, count = 0.0, 0
    for number, block in enumerate(blocks, 1):
        used += block.height + (block.gap if number > 1 else 0)
        if used > height:
            break
        if not block.keep or number == len(blocks):
            count = number
    return count


def _height(blocks: list[Block]) -> float:
    return sum(block.height + block.gap for block in blocks) - (blocks[0].gap if blocks else 0)


def _stacked(blocks: list[Block], box: Box) -> Iterator[tuple[Block, Box]]:
    """The gaps grow a little, to bring a short column nearer to the foot of its neighbor."""
    gaps = sum(block.gap for block in blocks[1:])
    stretch = 1 + min((box.height - _height(blocks)) / gaps, 0.5) if gaps else 1
    y = box.y
    for number, block in enumerate(blocks):
        y += block.gap * stretch if number else 0
        yield block, Box(box.x, y, box.width, block.height)
        y += block.height
