"""Writes headings, paragraphs, lists and tables as Markdown or BBCode, in parts of a set length."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gg_print.text.columns import aligned


class Heading(NamedTuple):
    text: str
    level: int = 2


class Paragraph(NamedTuple):
    text: str
    strong: str = ""  # opens it, in bold


class Items(NamedTuple):
    items: list[tuple[str, str]]  # each with what opens it in bold


class Table(NamedTuple):
    rows: list[list[str]]  # the first has the titles
    names: int  # the column that is set to the left


Block = Heading | Paragraph | Items | Table
_GAP = "\n\n"


def in_parts(pieces: list[Sequence[Block]], markup: str, limit: int) -> list[str]:
    """Break between pieces, and within one only if it is too long for a part of its own."""
    write, room, parts = _MARKUPS[markup], limit - len("\n"), [""]
    for piece in pieces:
        texts = [_GAP.join(map(write, piece))]
        if len(texts[0]) > room:
            texts = [text for block in piece for text in _in_bits(block, write, room)]
        for text in texts:
            if parts[-1] and len(joined := f"{parts[-1]}{_GAP}{text}") <= room:
                parts[-1] = joined
            else:
                parts.append(text)
    return [f"{part}\n" for part in parts if part]


def _in_bits(block: Block, write: Callable[[Block], str], room: int) -> Iterator[str]:
    if len(text := write(block)) <= room:
        yield text
        return
    for half in _halves(block):
        yield from _in_bits(half, write, room)


def _halves(block: Block) -> tuple[Block, Block]:
    if isinstance(block, Table) and block.rows[2:]:
        titles, *rows = block.rows
        halves = rows[: len(rows) // 2], rows[len(rows) // 2 :]
        return block._replace(rows=[titles, *halves[0]]), block._replace(rows=[titles, *halves[1]])
    if isinstance(block, Table):
        return Paragraph(" ".join(block.rows[0])), Paragraph(" ".join(block.rows[1]))
    if isinstance(block, Items) and block.items[1:]:
        middle = len(block.items) // 2
        return Items(block.items[:middle]), Items(block.items[middle:])
    strong, text = block.items[0] if isinstance(block, Items) else ("", block.text)
    if isinstance(block, Paragraph):
        strong = block.strong
    breaks = [gap.end() for gap in re.finditer(r"\. ", text)] or [len(text) // 2]
    middle = min(breaks, key=lambda place: abs(2 * place - len(text)))
    return Paragraph(text[:middle].strip(), strong), Paragraph(text[middle:].strip())


def _markdown(block: Block) -> str:
    def plain(text: str) -> str:
        escaped = re.sub(r"[\\`*_\[\]<>|#~&!^$]|(?<=\w):(?=\S)|(?<=www)\.|@", r"\\\g<0>", text)
        return re.sub(r"^([0-9]*)([-+.)])", r"\1\\\2", escaped)

    def line(strong: str, text: str) -> str:
        return f"**{plain(strong)}** {plain(text)}" if strong else plain(text)

    if isinstance(block, Heading):
        return f"{'#' * block.level} {plain(block.text)}"
    if isinstance(block, Paragraph):
        return line(block.strong, block.text)
    if isinstance(block, Items):
        return "\n".join(f"- {line(*item)}" for item in block.items)
    titles, *rows = ([plain(cell) for cell in row] for row in block.rows)
    sides = [":--" if column == block.names else "--:" for column in range(len(titles))]
    return "\n".join(f"| {' | '.join(row)} |" for row in (titles, sides, *rows))


def _chat(block: Block) -> str:
    """Discord draws no Markdown table, but keeps the columns of a code block."""
    if not isinstance(block, Table):
        return _markdown(block)
    lines = aligned(block.rows, left=(block.names,)).replace("`", "'")
    return f"```\n{lines}\n```"


def _bbcode(block: Block) -> str:
    """Forums agree on no table, and on no way to escape a bracket: a name's become parentheses."""

    def plain(text: str) -> str:
        return text.translate(str.maketrans("[]", "()"))

    def line(strong: str, text: str) -> str:
        return f"[b]{plain(strong)}[/b] {plain(text)}" if strong else plain(text)

    if isinstance(block, Heading):
        return f"[b]{plain(block.text)}[/b]"
    if isinstance(block, Paragraph):
        return line(block.strong, block.text)
    if isinstance(block, Items):
        items = "".join(f"[*]{line(*item)}\n" for item in block.items)
        return f"[list]\n{items}[/list]"
    return f"[code]\n{plain(aligned(block.rows, left=(block.names,)))}\n[/code]"


_MARKUPS: dict[str, Callable[[Block], str]] = {
    "markdown": _markdown,
    "chat": _chat,
    "bbcode": _bbcode,
}
