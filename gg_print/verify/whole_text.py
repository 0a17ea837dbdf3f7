"""Checks text that is known from start to finish, so that nothing may be lost, added or repeated.

As in a passage, only letters and figures count. A text may leave gaps, marked `WORDS` and `ANY`.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from gg_print.verify.cells import Check, Place, PrintedCell
from gg_print.verify.page import PrintedPage
from gg_print.verify.passages import bare

WORDS, ANY = "…", "⋯"  # any words but no figure, and anything at all
_GAP = re.compile(rf"([{WORDS}{ANY}](?:\W*[{WORDS}{ANY}])?)")
_WIDEST = {"": 0, WORDS: 400, ANY: 2000}  # in letters
_SURE = 20  # so many letters are enough to tell where a gap ends
_MOST_SHOWN = 6  # lines, in a finding
Lines = Sequence[tuple[PrintedPage, str]]


def only(*parts: object) -> str:
    """Ask for these in turn, among any words but with no other figure."""
    return WORDS + "".join(f" {part} {WORDS}" for part in parts if part not in ("", None))


class _Sentence(NamedTuple):
    place: Place
    shown: str
    runs: list[tuple[str, str]]  # a gap, and the bare words after it


def whole_text(chart: str, lines: Lines, told: Iterable[tuple[str, str]]) -> Check:
    """Make the check of these lines. Each sentence that is told comes with its heading."""
    sentences = list(_sentences(chart, told))
    return Check(
        chart,
        lambda _: {sentence.place: sentence.shown for sentence in sentences},
        lambda _: _Reader(chart, lines).cells(sentences) if lines else (),
    )


def _sentences(chart: str, told: Iterable[tuple[str, str]]) -> Iterator[_Sentence]:
    """Join to the next sentence whatever is too little to be found alone, such as a last gap."""
    counts, held = Counter[str](), ""
    for heading, sentence in told:
        held = f"{held} {sentence}"
        first, *rest = _GAP.split(held)
        gaps = [ANY if ANY in gap else WORDS for gap in rest[::2]]
        runs = list(zip(["", *gaps], map(bare, [first, *rest[1::2]]), strict=True))
        found = [(gap, words) for gap, words in runs if words]
        left_open = runs[-1][0] if not runs[-1][1] else ""
        if found and (left_open == ANY or found[-1][0] != ANY or len(found[-1][1]) >= _SURE):
            counts[heading] += 1
            shown = _GAP.sub(WORDS, held).strip(f"{WORDS} ")
            yield _Sentence(Place(chart, heading, f"sentence {counts[heading]}"), shown, found)
            held = left_open


class _Reader:
    def __init__(self, chart: str, lines: Lines) -> None:
        self.chart, self.lines = chart, lines
        bared = [bare(line) for _, line in lines]
        self.text, self.ends = "".join(bared), list(accumulate(map(len, bared)))

    def cells(self, sentences: Sequence[_Sentence]) -> Iterator[PrintedCell]:
        """Take what stands in the place of a lost sentence for that sentence, misprinted."""
        reached, lost, heading = 0, None, ""
        for number, sentence in enumerate(sentences):
            start, end = reached, self._end(sentence.runs, reached)
            if end is None:
                start, end = self._further_on(sentence, reached)
                # The same words may come again, after the sentence that should follow them.
                later = sentences[number + 1 : number + 2]
                if end is None or any(self._further_on(s, reached)[0] < start for s in later):
                    lost = lost or sentence.place
                    continue
                yield from self._stray(lost or Place(self.chart, heading), reached, start)
            yield PrintedCell(self.lines[self._line(end - 1)][0], sentence.place, sentence.shown)
            reached, lost, heading = end, None, sentence.place.row
        if lost or "<" in self.text[reached:]:
            yield from self._stray(lost or Place(self.chart, heading), reached, len(self.text))

    def _end(self, runs: Sequence[tuple[str, str]], at: int) -> int | None:
        """Return where these runs end, if they start here."""
        for gap, words in runs:
            start = self.text.find(words, at, at + _WIDEST[gap] + len(words))
            if start < 0 or (gap == WORDS and "<" in self.text[at:start]):
                return None
            at = start + len(words)
        return at

    def _further_on(self, sentence: _Sentence, start: int) -> tuple[int, int | None]:
        (_, first), *rest = sentence.runs
        while (start := self.text.find(first, start)) >= 0:
            if (end := self._end(rest, start + len(first))) is not None:
                return start, end
            start += 1
        return len(self.text), None

    def _stray(self, place: Place, start: int, end: int) -> Iterator[PrintedCell]:
        if start < end:
            lines = self.lines[self._line(start) : self._line(end - 1) + 1]
            shown = [line for _, line in lines[:_MOST_SHOWN]]
            # The dots keep it from ever passing for the sentence itself.
            yield PrintedCell(lines[0][0], place, " ".join([*shown, WORDS]))

    def _line(self, offset: int) -> int:
        return bisect(self.ends, offset)
