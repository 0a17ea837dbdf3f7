"""Holds what verify has to say: the cells that it checked, and what was wrong."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from gg_print.charts.rolls import ROLLS
from gg_print.errors import Problem
from gg_print.verify.words import NUMBERS, spans

_NUMBER = "[0-9]{1,3}"
_FILE_KEYS = ("file", "pages", "reprint", "charts", "notes")
WORDING = "Wording"  # stands for a column or a chart, in what is compared with a fresh copy
_MOST_SHOWN = 160  # letters of a quotation
Kind = Literal["differs", "missing", "repeated", "unexpected", "misplaced", "illegible"]


@dataclass(frozen=True)
class Finding:
    kind: Kind
    file: str
    page: int | None  # as a PDF viewer counts; None for what is on no page
    chart: str
    roll: str = ""  # or whatever else names the row
    column: str = ""
    printed: str | None = None
    engine: str | None = None
    reason: str | None = None

    def __str__(self) -> str:
        where = self.file if self.page is None else f"{self.file}, page {self.page}"
        row = f"roll {self.roll}" if self.roll.isdecimal() else self.roll
        line = f"{where}: {', '.join(filter(None, [self.chart, row, self.column]))}: {self._what()}"
        # A PDF can hold control characters, and a terminal would obey them.
        return "".join(letter if letter.isprintable() else "?" for letter in line)

    def _what(self) -> str:
        printed, engine = _quoted(self.printed), _quoted(self.engine)
        if self.kind == "differs":
            other = "a fresh copy" if self.column == WORDING else "the engine"
            return f"the page has {printed}, but {other} has {engine}."
        if self.kind == "illegible":
            return f"{printed} is {self.reason}."
        if self.kind == "misplaced":
            return f"out of order, after {printed}."
        if self.kind == "missing":
            lacks = self.reason or "missing or unreadable"
            return f"{lacks}; the engine has {engine}." if self.engine else f"{lacks}."
        if self.reason:
            return f"{self.reason}."
        fault = (
            "printed more than once" if self.kind == "repeated" else "the engine has no such thing"
        )
        return f"{fault} ({printed})." if self.printed else f"{fault}."


def in_runs(findings: Iterable[Finding]) -> list[Finding]:
    """Join findings that differ only by roll, so that a wrong figure for 33–56 is reported once."""
    groups: defaultdict[Finding, list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[replace(finding, roll=_pattern(finding.roll))].append(finding)
    joined = []
    for alike, found in groups.items():
        numbers = [int(n) for finding in found for n in re.findall(_NUMBER, finding.roll)]
        if len(found) == 1 or len(numbers) != len(found) or max(numbers) not in NUMBERS:
            joined += found
        else:
            rolls = alike.roll == "#" and set(numbers) <= set(ROLLS)
            listed = spans(set(numbers), ROLLS if rolls else NUMBERS)
            joined.append(
                replace(
                    alike,
                    roll=("rolls #" if alike.roll == "#" else alike.roll).replace("#", listed),
                )
            )
    return joined


def _pattern(row: str) -> str:
    return re.sub(_NUMBER, "#", row)


def _quoted(text: str | None) -> str:
    if not text:
        return "nothing"
    return f'"{text}"' if len(text) <= _MOST_SHOWN else f'"{text[:_MOST_SHOWN]}…"'


@dataclass(frozen=True)
class ChartCount:
    part: str
    chart: str
    checked: int
    expected: int


@dataclass
class FileResult:
    file: str
    pages: int
    charts: list[ChartCount] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    reprint: list[int] = field(default_factory=list)  # pages, as a fresh copy numbers them
    has_record: bool = False  # if so, its cells are its own, and no copies of the kit's

    @property
    def checked(self) -> int:
        return sum(tally.checked for tally in self.charts)

    @property
    def expected(self) -> int:
        return sum(tally.expected for tally in self.charts)


@dataclass(frozen=True)
class Skipped:
    file: str
    reason: str


@dataclass
class Verdict:
    """Says whether the pages and the engine agree (`ok`), and where they do not (`findings`)."""

    fingerprint: str  # of the charts that the engine played by
    files: list[FileResult] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # with what could not be checked

    @property
    def findings(self) -> list[Finding]:
        return [finding for file in self.files for finding in file.findings]

    @property
    def ok(self) -> bool:
        return not self.findings and not self.problems

    @property
    def checked(self) -> int:
        """Count each cell once, and only if it was read in every file that should have it."""
        unread = (max(t.expected - t.checked for t in copies) for copies in self._copies())
        return self.expected - sum(unread)

    @property
    def expected(self) -> int:
        return sum(max(tally.expected for tally in copies) for copies in self._copies())

    def _copies(self) -> Iterable[list[ChartCount]]:
        """Group the printings of one chart, such as those in its own part and in kit.pdf."""
        copies: defaultdict[object, list[ChartCount]] = defaultdict(list)
        for file in self.files:
            namesakes: Counter[object] = Counter()
            own = os.path.realpath(file.file) if file.has_record else ""
            for tally in file.charts:
                chart = own, tally.part, tally.chart
                namesakes[chart] += 1
                copies[chart, namesakes[chart]].append(tally)
        return copies.values()

    def to_dict(self) -> dict[str, Any]:
        files = [asdict(file) for file in self.files]
        findings = [{**asdict(finding), "message": str(finding)} for finding in self.findings]
        return {
            "passed": self.ok,
            "fingerprint": self.fingerprint,
            "checked": self.checked,
            "expected": self.expected,
            "files": [{key: file[key] for key in _FILE_KEYS} for file in files],
            "skipped": [asdict(skipped) for skipped in self.skipped],
            "unreadable": [{"file": each.file, "reason": each.message} for each in self.problems],
            "findings": findings,
        }
