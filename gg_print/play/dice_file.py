"""Reads a log as a person types it: rolls, choice words and checkpoints."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gg_print.charts.fields import parse_round
from gg_print.charts.rolls import ROLLS
from gg_print.errors import Problem
from gg_print.files.reading import read_text
from gg_print.files.validation import MOST_FAULTS, refuse
from gg_print.names import PlayoffRound
from gg_print.record.log import WORDS, Entry
from gg_print.text.characters import printable, tidy
from gg_print.text.words import listed

# A spreadsheet's #N/A or #REF! is a lost roll, not a comment.
_COMMENT = re.compile(r"#(?!N/A|NAME\?|[A-Z/0]+!).*")
_ROUND = r"round\s{0,9}([0-9]{1,3})|(wild[\s_-]?card|divisional|conference|semi-?finals?|final)"
_TOKEN = re.compile(rf'(?:{_ROUND})(?:\sround|\sfinals?)?\s{{0,9}}:|[^\s,;|"\[\]]+', re.IGNORECASE)


class Checkpoint(NamedTuple):
    """Says that the next roll is the first of a round (Y5)."""

    round: int | PlayoffRound
    entries: int = 0  # before it
    line: int | None = None


class WrittenLog(NamedTuple):
    entries: tuple[Entry, ...] = ()
    lines: tuple[int, ...] = ()  # of each entry, if they come from a file
    checkpoints: tuple[Checkpoint, ...] = ()
    file: str | None = None

    def problem(self, entry: int, message: str) -> Problem:
        if self.file:
            return Problem(message, self.file, self.lines[entry])
        return Problem(f"Entry {entry + 1}: {message}")


def load_log(path: Path) -> WrittenLog:
    entries: list[tuple[Entry, int]] = []
    checkpoints, slips = [], []
    for line, text in enumerate(read_text(path).split("\n"), 1):
        for token in tokens(text):
            if isinstance(token, Checkpoint):
                checkpoints.append(token._replace(entries=len(entries), line=line))
            elif entry := entry_from(token):
                entries.append((entry, line))
            else:
                slips.append((token, line))
    remedy = "Start a remark with #."
    problems = (Problem(f"{no_entry(word)} {remedy}", str(path), line) for word, line in slips)
    refuse(list(islice(problems, MOST_FAULTS)))
    lines = tuple(line for _, line in entries)
    return WrittenLog(tuple(entry for entry, _ in entries), lines, tuple(checkpoints), str(path))


def tokens(line: str) -> Iterator[str | Checkpoint]:
    for match in _TOKEN.finditer(_COMMENT.sub("", line)):
        round = tidy(match[1] or match[2] or "").lower().replace("wildcard", "wild card")
        round = "conference" if round.startswith("semi") else round
        yield Checkpoint(parse_round(round)) if round else match[0]


def entry_from(word: str) -> Entry | None:
    """Return the roll or the choice word, if it is one. A spreadsheet may have saved 46 as 46.0."""
    with suppress(ValueError):
        if word[:1].isdecimal() and "_" not in word and (number := float(word)) in ROLLS:
            return int(number)
    return next((known for known in WORDS if known == word.lower()), None)


def no_entry(word: str, others: Iterable[str] = ()) -> str:
    """Say in one line why a word cannot be used."""
    shown = f'"{printable(word[:20])}" is not a roll'
    if word.lower() in ("round", "wild", "divisional", "conference", "semifinal", "final"):
        return f"{shown}. A checkpoint ends in a colon, as in round 12: or wild card:."
    if not word[:1].isalpha():
        return f"{shown}. Write two digits, each 1-6, as in 46."
    return f"{shown}, nor one of {listed([*WORDS, *others], 'or')}."
