"""Holds a page as a player sees it: upright, with positions in points from the top left."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import NamedTuple

Point = tuple[float, float]
Rgb = tuple[float, float, float]
WHITE: Rgb = (1.0, 1.0, 1.0)
CAP_HEIGHT = 0.69
PAINTED_OVER = "painted over"
_BANNER_SIZE, _BANNER_DEPTH, _CHAPTER_SIZE = 14, 100, 25
_LARGE_BANNER_SIZE = 23
FOOTER, LARGE_FOOTER = 7.5, 16  # the size of its type


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def surrounds(self, other: "Bounds", give: float = 0) -> bool:
        return (
            other[0] > self[0] - give
            and other[1] > self[1] - give
            and other[2] < self[2] + give
            and other[3] < self[3] + give
        )

    def meet(self, other: "Bounds") -> "Bounds":
        """Return what the two share. Its width or height is negative if that is nothing."""
        return Bounds(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


def around(points: list[Point]) -> Bounds:
    if len(points) == 2:  # most of what a page draws is rules
        (x0, y0), (x1, y1) = points
        if x0 <= x1 and y0 <= y1:
            return Bounds(x0, y0, x1, y1)
    xs, ys = zip(*points, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


class Outline(NamedTuple):
    """Follows a path, with its curves as short straight lines."""

    loops: list[list[Point]]
    even_odd: bool = False

    def holds(self, x: float, y: float) -> bool:
        winding = 0
        for loop in self.loops:
            x0, y0 = loop[-1]
            for x1, y1 in loop:
                if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                    winding += 1 if y1 > y0 else -1
                x0, y0 = x1, y1
        return bool(winding % 2 if self.even_odd else winding)


class Clip(NamedTuple):
    box: Bounds
    outlines: tuple[Outline, ...] = ()

    def holds(self, x: float, y: float) -> bool:
        return self.box.holds(x, y) and all(outline.holds(x, y) for outline in self.outlines)


class Paint(NamedTuple):
    color: Rgb | None  # None for a picture or a pattern
    alpha: float = 1.0


class PrintedText(NamedTuple):
    """Holds characters that follow one another along a line."""

    text: str
    box: Bounds  # from the baseline to the top of a capital
    size: float
    italic: bool
    bold: bool
    turn: int  # degrees from upright
    paint: Paint
    clip: Clip
    order: int  # in which it was painted


class PrintedShape(NamedTuple):
    outline: Outline
    box: Bounds
    fill: Paint | None
    stroke: Paint | None
    weight: float
    clip: Clip
    order: int

    def fills(self, x: float, y: float) -> bool:
        return self.box.holds(x, y) and self.outline.holds(x, y) and self.clip.holds(x, y)


class Illegible(NamedTuple):
    text: PrintedText
    why: str


class Footer(NamedTuple):
    part: str
    fingerprint: str
    number: int
    of: int
    folio: PrintedText  # "Page 1 of 7"
    width: float  # from its first word to its last


class Origin(NamedTuple):
    """Holds what a file says of itself. A copy may have lost it."""

    maker: str = ""
    imprint: str = ""


class Content:
    """Stands for what a page paints. Pages that paint the same share one."""


@dataclass(eq=False)
class PrintedPage:
    """Holds one side of a sheet or, in the folded booklet, half of one."""

    file: str
    number: int  # as a PDF viewer counts
    texts: list[PrintedText]  # only those that can be read, in the order painted
    shapes: list[PrintedShape]
    illegible: list[Illegible] = field(default_factory=list)
    folded: bool = False
    footer: Footer | None = None
    content: Content = field(default_factory=Content)
    origin: Origin = field(default_factory=Origin)

    @property
    def place(self) -> tuple[str, int]:
        """Return its part, and its number in that."""
        return (self.footer.part, self.footer.number) if self.footer else ("", 0)

    @cached_property
    def body(self) -> list[PrintedText]:
        """Return the lines above the footer."""
        foot = self.footer.folio.box.top if self.footer else inf
        return [text for text in self.texts if text.box.bottom < foot]

    @property
    def large_print(self) -> bool:
        return bool(self.footer and self.footer.folio.size > LARGE_FOOTER - 1)

    @cached_property
    def large_lines(self) -> list[PrintedText]:
        """Return those at the top, and any that head a report's chapter farther down."""
        least = _LARGE_BANNER_SIZE if self.large_print else _BANNER_SIZE
        large = (text for text in self.texts if text.size >= least)
        return [text for text in large if text.box.y < _BANNER_DEPTH or text.size == _CHAPTER_SIZE]

    @cached_property
    def banners(self) -> list[str]:
        """Return the large lines, largest first. A stamp may be among them."""
        return [text.text for text in sorted(self.large_lines, key=lambda text: -text.size)]

    def chapter(self, title: str) -> "PrintedPage":
        """Return the part under a title, where a report's short chapters share a page."""
        heads = sorted((t.box.top, t.text) for t in self.large_lines if t.size == _CHAPTER_SIZE)
        for (top, name), (end, _) in pairwise([*heads, (inf, "")]):
            if name == title:
                texts = [text for text in self.texts if top <= text.box.y < end]
                shapes = [shape for shape in self.shapes if top <= shape.box.y < end]
                return replace(self, texts=texts, shapes=shapes, content=Content())
        return self

    @property
    def title(self) -> str:
        return next(iter(self.banners), self.footer.part if self.footer else "A page")

    @cached_property
    def prose(self) -> str:
        """Join every line, so that a sentence can be read across its breaks."""
        return " ".join(" ".join(text.text for text in self.texts).split())

    def find(self, pattern: str) -> Iterator[tuple[PrintedText, re.Match[str]]]:
        """Yield the lines that are nothing but this pattern."""
        matches = re.compile(pattern).fullmatch
        return ((text, match) for text in self.texts if (match := matches(text.text)))

    def within(self, box: Bounds) -> list[PrintedText]:
        """Return the lines whose middles are in a box."""
        heights, order = self._by_height
        level = order[bisect_left(heights, 2 * box.top) : bisect_right(heights, 2 * box.bottom)]
        texts, left, right = self.texts, 2 * box.left, 2 * box.right
        return [t for n in sorted(level) if left <= (t := texts[n]).box[0] + t.box[2] <= right]

    @cached_property
    def _by_height(self) -> tuple[list[float], list[int]]:
        """Return twice the height of each line's middle, from the top down, and whose each is."""
        heights = [text.box[1] + text.box[3] for text in self.texts]
        return sorted(heights), sorted(range(len(heights)), key=heights.__getitem__)

    def hidden_within(self, box: Bounds) -> list[PrintedText]:
        """Return the lines that are painted over. A title among them still names its column."""
        hidden = (text for text, why in self.illegible if why == PAINTED_OVER)
        return [text for text in hidden if box.holds(text.box.x, text.box.y)]


def titled_pages(pages: Iterable[PrintedPage], title: str) -> list[PrintedPage]:
    matches = re.compile(title).fullmatch
    return [page for page in pages if matches("") or any(map(matches, page.banners))]
