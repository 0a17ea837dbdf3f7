"""Sets phrases of styled text as blocks. Text is measured and drawn, never read as markup."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from gg_print.layout.drawing.flow import Block, backed, space, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import XS, Box, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import BOLD, CAP_HEIGHT, Style, text_width, wrap

SHORT_LIST = 11  # lines; such a list is not split
LEADING = 13.6  # in the standard edition
# A change of points, or a ruling's number, never starts a line.
_WORD = re.compile(r"[^ ]+(?: (?:[+−]|\(R)[0-9][^ ]*)?| ")


class Phrase(NamedTuple):
    text: str
    style: Style
    link: str | None = None


def paragraph(
    phrases: Sequence[Phrase], galley: Galley, gap: float = S, indent: float = 0
) -> list[Block]:
    """Make a block of each line, kept together so that no line stands alone in a column."""
    lines, leading = _lines(phrases, galley.width - indent), galley.edition.scaled(LEADING)
    kept = {0, len(lines) - 2} - {len(lines) - 1}
    return [
        Block(leading, partial(_write, line, indent), 0 if number else gap, keep=number in kept)
        for number, line in enumerate(lines)
    ]


def subhead(text: str, galley: Galley) -> list[Block]:
    return kept(paragraph([Phrase(text, galley.type.heading.but(face=BOLD))], galley, M * 0.9))


def list_item(phrases: Sequence[Phrase], galley: Galley, number: str) -> list[Block]:
    """Mark it with a bullet, if there is no number."""

    def mark(page: Page, box: Box) -> None:
        if number:
            _write([Phrase(number, page.type.display.at(11))], 1, page, box)
        else:
            page.circle((box.x + 4, box.center[1] + 0.7), page.scaled(1.7), "accent")

    first, *rest = paragraph(phrases, galley, XS * 1.3, galley.mm(5))
    return [backed(first, mark), *rest]


def listing(items: Sequence[tuple[Sequence[Phrase], str]], galley: Galley) -> list[Block]:
    """Set a list, given each item with its number."""
    lines = [line for phrases, number in items for line in list_item(phrases, galley, number)]
    return [*kept(lines[:-1]), *lines[-1:]] if len(lines) <= SHORT_LIST else lines


def tip(phrases: Sequence[Phrase], galley: Galley) -> Block:
    lines = paragraph(phrases, galley.narrower(M * 0.75), 0, M * 0.75)
    block = stacked(space(S), *lines, space(S))._replace(gap=M)
    return backed(block, lambda page, box: page.panel(box, XS))


def contents_lines(
    pages: Mapping[str, object], height: float, style: Style, figure: Style
) -> list[Block]:
    """List titles with their pages, which need not be known until the list is drawn."""

    def line(title: str, page: Page, box: Box) -> None:
        page.cell(box, title, style)
        page.cell(box, str(pages[title]), figure, "right")
        page.rule(box, box.bottom)
        page.link(box, title)

    return [Block(height, partial(line, title)) for title in pages]


def kept(blocks: Sequence[Block]) -> list[Block]:
    """Keep blocks in the same column as whatever comes next."""
    return [block._replace(keep=True) for block in blocks]


def _lines(runs: Sequence[Phrase], width: float) -> list[list[Phrase]]:
    lines: list[list[Phrase]] = [[]]
    used = 0.0
    for word in _words(runs, width):
        if lines[-1] and word and _width(_trimmed(word), used) > width:
            lines.append([])
            used = 0.0
        lines[-1] += word
        used = _width(word, used)
    return [_merged(_trimmed(line)) for line in lines if line]


def _words(runs: Sequence[Phrase], width: float) -> Iterator[list[Phrase]]:
    """Yield each word with the space after it. Its style may change midway, as at a comma."""
    word: list[Phrase] = []
    for run in runs:
        for text in _WORD.findall(run.text):
            if text == " ":
                yield [*word, Phrase(" ", *word[-1][1:])] if word else []
                word = []
                continue
            for piece in wrap(text, run.style, width):
                phrase = Phrase(piece, run.style, run.link)
                if word and _width([*word, phrase]) > width:
                    yield word
                    word = []
                word.append(phrase)
    yield word


def _trimmed(line: list[Phrase]) -> list[Phrase]:
    return line[:-1] if line and line[-1].text == " " else line


def _merged(line: list[Phrase]) -> list[Phrase]:
    alike = groupby(line, lambda run: (run.style, run.link))
    return [Phrase("".join(run.text for run in runs), *look) for look, runs in alike]


def _width(line: list[Phrase], start: float = 0) -> float:
    return sum([text_width(run.text, run.style) for run in line], start)


def _write(line: list[Phrase], indent: float, page: Page, box: Box) -> None:
    x, baseline = box.x + indent, box.center[1] + page.type.prose.size * CAP_HEIGHT / 2
    for text, style, link in line:
        width = page.text(x, baseline, text, style)
        if link:
            page.link(box._replace(x=x, width=width), link)
        x += width
