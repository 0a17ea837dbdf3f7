"""Checks files and folders, and returns a verdict."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gg_print.errors import InputError, Problem
from gg_print.play.dynasty import replay_faults
from gg_print.record.file import SavedFile
from gg_print.setup import Setup
from gg_print.verify.cells import Check, Facts, compare
from gg_print.verify.checks.report import title_chances
from gg_print.verify.checks.rulebook import RULEBOOK_TEXT, is_first_edition
from gg_print.verify.findings import ChartCount, FileResult, Finding, Skipped, Verdict
from gg_print.verify.oracle import Oracle, asked_once
from gg_print.verify.page import PrintedPage
from gg_print.verify.page_findings import by_part, page_findings
from gg_print.verify.parts import (
    OFFSEASON_REPORT,
    PARTS,
    RECORD_BOOK,
    REPORT,
    RULEBOOK,
    checks_for,
    text_checks,
)
from gg_print.verify.reading.pdf_file import KnownPages, read_pdf
from gg_print.verify.replay import record_beside, replay_beside

_NO_CHARTS = "It has none of our charts."
_WITH_RECORDS = {REPORT, RECORD_BOOK, OFFSEASON_REPORT}
_SET_BY_OPTIONS = {
    "Spotlight matchups",
    "Player aid",
    "League by division",
    "Playoff bracket",
    "Optional rules",
    "Team squares",
}
_WHAT_TO_GIVE = "Give a part of the kit, kit.pdf or a season report; `gg-print all` prints them."


def verify(
    paths: Sequence[Path], setup: Setup, any_teams: bool = False, saved_charts: bool = False
) -> Verdict:
    """With `any_teams`, a blank tracker may list other teams than the setup's, in any ranking.
    With `saved_charts`, a report is checked against the charts that its record holds.

    What cannot be checked is among the verdict's `problems`, unless nothing at all can be: that
    raises InputError.
    """
    verdict = Verdict(setup.charts.fingerprint)
    run = _Run(Oracle(setup), verdict, any_teams, saved_charts)
    for path in dict.fromkeys(paths):
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
            run.folder(path)
        else:
            run.file(path, named=True)
    if verdict.files:
        return verdict
    if verdict.problems:
        raise InputError(*verdict.problems)
    raise InputError(*run.skipped_as_problems(0), f"There is nothing to check. {_WHAT_TO_GIVE}")


@dataclass
class _Run:
    oracle: Oracle
    verdict: Verdict
    any_teams: bool
    saved_charts: bool
    known: KnownPages = field(default_factory=dict)

    def folder(self, folder: Path) -> None:
        try:
            paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".pdf")
        except OSError as error:
            self.verdict.problems.append(
                Problem(f"It cannot be read ({error.strerror}).", str(folder))
            )
            return
        before, skipped = (
            (len(self.verdict.files), len(self.verdict.problems)),
            len(self.verdict.skipped),
        )
        for path in paths:
            # macOS leaves a "._" file of its own beside each one on some disks.
            if not path.name.startswith("._") and not path.is_dir():
                self.file(path, named=False)
        if before == (len(self.verdict.files), len(self.verdict.problems)):
            empty = Problem(f"This folder has nothing to check. {_WHAT_TO_GIVE}", str(folder))
            self.verdict.problems += [*self.skipped_as_problems(skipped), empty]

    def skipped_as_problems(self, start: int) -> list[Problem]:
        return [Problem(each.reason, each.file) for each in self.verdict.skipped[start:]]

    def file(self, path: Path, named: bool) -> None:
        try:
            pages = read_pdf(path, self.known)
            parts = by_part(pages)
            if not PARTS.keys() & parts:
                # One of our own sheets may well be named among others, as by *.pdf.
                refused = named and not parts
                advice = [_WHAT_TO_GIVE] if refused else _stale(pages, self.oracle)
                self._pass_over(path, " ".join([_NO_CHARTS, *advice]), refused)
            elif parts.keys() & _WITH_RECORDS and not (record := record_beside(path)).exists():
                reason = f"A report is checked against its record. Put {record.name} beside it."
                self._pass_over(path, reason, named)
            else:
                checked = check_pages(path, pages, self.oracle, self.any_teams, self.saved_charts)
                self.verdict.files.append(checked)
        except InputError as error:
            self.verdict.problems += error.problems

    def _pass_over(self, path: Path, reason: str, refused: bool) -> None:
        if refused:
            self.verdict.problems.append(Problem(reason, str(path)))
        else:
            self.verdict.skipped.append(Skipped(str(path), reason))


def check_pages(
    path: Path,
    pages: Sequence[PrintedPage],
    oracle: Oracle,
    any_teams: bool = False,
    saved_charts: bool = False,
) -> FileResult:
    file, parts = str(path), by_part(pages)
    result = FileResult(file, len({page.number for page in pages}))
    result.has_record = bool(parts.keys() & _WITH_RECORDS)
    result.findings += page_findings(file, pages, parts)
    asked = oracle
    for part, own in parts.items():
        asked = (
            _replay(path, oracle, saved_charts, result)
            if part in (REPORT, OFFSEASON_REPORT)
            else oracle
        )
        if part == RECORD_BOOK:
            asked = Oracle(oracle.setup)
            asked.dynasty = SavedFile(record_beside(path)).dynasty(replay_faults)
        _check_part(part, own, asked, any_teams, result)
    result.notes += _hints(pages, asked, result.findings)
    return result


def _check_part(
    part: str, pages: Sequence[PrintedPage], oracle: Oracle, any_teams: bool, result: FileResult
) -> None:
    same = part, any_teams, *(page.content for page in pages)
    if same in (passed := _passed(oracle)):
        result.charts += passed[same]
        return
    unfinished = part == REPORT and bool(oracle.season and oracle.season.waiting)
    asked = [(c, _facts(oracle, c)) for c in checks_for(part, pages, any_teams, unfinished)]
    for check in text_checks(part, pages, oracle, any_teams):
        asked.append((check, (check.expected(oracle), check.allowed(oracle))))
    counts, before = [], len(result.findings)
    for check, (owed, allowed) in asked:
        checked, findings = compare(result.file, owed, allowed, check.read(pages))
        result.findings += findings
        counts += [ChartCount(part, check.name, checked, len(owed))] if owed else []
    result.charts += counts
    if len(result.findings) == before:
        passed[same] = counts


@asked_once
def _facts(oracle: Oracle, check: Check) -> tuple[Facts, Facts]:
    return check.expected(oracle), check.allowed(oracle)


@asked_once
def _passed(oracle: Oracle) -> dict[tuple[object, ...], list[ChartCount]]:
    """Return the parts in which nothing was wrong, so that the same pages are not checked twice."""
    return {}


def _replay(path: Path, oracle: Oracle, saved_charts: bool, result: FileResult) -> Oracle:
    again, findings, notes = replay_beside(path, oracle, saved_charts)
    result.findings += findings
    result.notes += notes
    return again


def _stale(pages: Sequence[PrintedPage], oracle: Oracle) -> list[str]:
    """Return a sentence that says so, if any page's fingerprint is not that of these charts."""
    ours = (oracle.dynasty or oracle.charts).fingerprint
    printed = sorted({page.footer.fingerprint for page in pages if page.footer} - {ours, ""})
    if not printed:
        return []
    return [f"It was printed from other charts ({', '.join(printed)}; these are {ours})."]


def _hints(pages: Sequence[PrintedPage], oracle: Oracle, findings: list[Finding]) -> Iterator[str]:
    """The fingerprint only explains findings. It makes none, and it excuses none."""
    parts = by_part(pages)
    if RULEBOOK in parts and is_first_edition(parts[RULEBOOK]):
        yield "Its rulebook is of the first edition, so only the tables in that were read."
    if stale := _stale(pages, oracle):
        agrees = "" if findings else " The cells that were read agree, but the rest may not."
        yield (
            f"{stale[0]}{agrees} "
            "To check it against those, give the same --house-rules or --charts."
        )
    elif REPORT not in parts and any(finding.chart in _SET_BY_OPTIONS for finding in findings):
        yield "If it was printed with --league, --ranking or --rule, give the same here."
    elif any(finding.chart == RULEBOOK_TEXT for finding in findings):
        yield "If another release printed it, its rules may be worded otherwise. Print it again."
    elif findings and all(finding.chart == title_chances.TITLE for finding in findings):
        yield "Another release of gg-print or NumPy may sample other seasons. Print it again."
