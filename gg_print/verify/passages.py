"""Checks running text: each passage that a record owes must stand on its pages, in its turn.

Only letters and figures count, so a line may break anywhere and a table is read as it runs.
"""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from gg_print.verify.cells import Check, Facts, Judge, Place, PrintedCell
from gg_print.verify.page import PrintedPage
from gg_print.verify.statements import body

_TOKEN = re.compile(r"((?:(?<!\w)[+−-])?[0-9]+(?:\.[0-9]+)?)|([^\W_0-9]+)")
_NEWS = re.compile("<|fired|onnotice")  # in bare text: any figure, or a coach's fate
_MOST_SHOWN = 8  # lines, in a finding


@lru_cache(maxsize=8192)  # names and figures come up again and again
def bare(text: str) -> str:
    """Drop case, spaces and punctuation, and fence each figure so that 1 is never part of 17."""
    found = _TOKEN.findall(text.casefold())
    return "".join([word or f"<{number.replace('-', '−')}>" for number, word in found])


class Words(NamedTuple):
    pattern: str  # for bare text
    shown: str  # in a finding


Part = Words | str | int
WORDING = Words("[^<]{0,300}?", "…")  # any words, but no figure
ANYTHING = Words(".{0,300}?", "…")


def say(*parts: Part) -> Words:
    """Put these one straight after another."""
    words = [
        part if isinstance(part, Words) else Words(re.escape(bare(str(part))), str(part))
        for part in parts
    ]
    return Words("".join(w.pattern for w in words), " ".join(w.shown for w in words if w.shown))


def either(*choices: Part) -> Words:
    words = list(dict.fromkeys(map(say, choices))) or [Words("(?!)", "nothing of the kind")]
    return Words(f"(?:{'|'.join(w.pattern for w in words)})", words[0].shown)


def maybe(*parts: Part) -> Words:
    return Words(f"(?:{say(*parts).pattern})?", "")


def saying(*parts: Part) -> Judge:
    """Accept a cell that says these and no more."""
    words = say(*parts)
    return lambda printed: None if re.fullmatch(words.pattern, bare(printed)) else words.shown


class Passage(NamedTuple):
    row: str
    words: Words
    cue: str = ""  # if it has one, it is not owed, but must be there if the cue is


def passages(
    chart: str,
    pages: Sequence[PrintedPage],
    told: Iterable[Passage],
    in_turn: bool = True,
    until: Sequence[str] = (),
) -> Check:
    """Make the check of these pages. Unless `in_turn`, the passages may come in any order.

    With the headings that may come next, as `until`, no other news may stand among the passages.
    """
    placed: dict[Place, Passage] = {}
    for passage in told:
        place, count = Place(chart, passage.row), 1
        while place in placed:
            count += 1
            place = Place(chart, passage.row, f"line {count}")
        placed[place] = passage

    def facts(owed: bool) -> Facts:
        return {place: p.words.shown for place, p in placed.items() if owed != bool(p.cue)}

    return Check(
        chart,
        lambda _: facts(True),
        lambda _: _read(pages, placed, in_turn, until),
        lambda _: facts(False),
    )


def _read(
    pages: Sequence[PrintedPage], placed: dict[Place, Passage], in_turn: bool, until: Sequence[str]
) -> Iterator[PrintedCell]:
    lines = [(page, text.text) for page in pages for text in body(page)]
    bared = [bare(line) for _, line in lines]
    text, ends, reached = "".join(bared), list(accumulate(map(len, bared))), 0
    spans: list[tuple[int, int]] = []
    for place, (_, words, cue) in placed.items():
        if (start := text.find(bare(cue)) if cue else reached) < 0 or not lines:
            continue
        found = _search(words.pattern, text, 0 if cue else start)
        line = min(bisect(ends, found[0] if found else start), len(lines) - 1)
        if found:
            reached = found[1] if in_turn and not cue else reached
            spans.append(found)
            yield PrintedCell(lines[line][0], place, words.shown)
        elif near := _nearest(lines[line:], words.shown):
            yield PrintedCell(near[0], place, near[1])
    # A passage that was not found is told of already, and would count as news too.
    if until and len(spans) == len(placed):
        later = (ends[n - 1] for n, (_, line) in enumerate(lines) if n and line in until)
        stop = next((start for start in later if start >= reached), len(text))
        gaps = pairwise([*spans, (stop, stop)])
        for after, ((_, start), (end, _)) in zip(placed, gaps, strict=True):
            if news := _NEWS.search(text, start, end):
                added = lines[bisect(ends, news.start()) : bisect(ends, end - 1) + 1]
                shown = " ".join(line for _, line in added[:_MOST_SHOWN])
                yield PrintedCell(added[0][0], Place(after.chart, f"after {after.row}"), shown)


def _search(pattern: str, text: str, start: int) -> tuple[int, int] | None:
    """Return where a pattern is first found. One with no choice in it is not worth compiling."""
    if "(" in pattern or "{" in pattern:
        found = re.compile(pattern).search(text, start)
        return found.span() if found else None
    words = pattern.replace("\\", "")
    return None if (at := text.find(words, start)) < 0 else (at, at + len(words))


def _nearest(lines: list[tuple[PrintedPage, str]], wanted: str) -> tuple[PrintedPage, str] | None:
    """Return the run of words that is most like a passage, to show what was printed instead."""
    words = [(page, word) for page, line in lines for word in line.split()][:2000]
    keys, sought = [bare(word) for _, word in words], [bare(word) for word in wanted.split()]
    shared, size = set(sought), len(sought)
    if not words:
        return None
    start = max(
        range(len(words)),
        key=lambda n: len(shared.intersection(keys[n : n + size])) + (keys[n] == sought[0]),
    )
    # The dots keep it from ever passing for the passage itself.
    return words[start][0], " ".join([*(word for _, word in words[start : start + size]), "…"])
