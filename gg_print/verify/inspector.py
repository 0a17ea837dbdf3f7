"""Checks one file: its charts against the engine, and all its wording against a fresh copy."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from gg_print.errors import InputError, Problem
from gg_print.play.saved_dynasty import open_dynasty
from gg_print.record.file import SavedFile
from gg_print.record.imprint import imprint_from
from gg_print.text.words import listed
from gg_print.verify import causes
from gg_print.verify.cells import Check, Facts, compare
from gg_print.verify.findings import WORDING, ChartCount, FileResult, Finding
from gg_print.verify.oracle import Oracle, asked_once
from gg_print.verify.page_findings import by_part, page_findings
from gg_print.verify.parts import RECORD_BOOK, WITH_RECORDS, checks_for
from gg_print.verify.reading.pdf_file import KnownPages
from gg_print.verify.replay import record_beside, replay_beside
from gg_print.verify.teams import with_printed_teams
from gg_print.verify.wording import Pages, differences, twins

# Lays a file out again, in each way that it may have been printed, the likeliest first.
Afresh = Callable[[Pages, Oracle], Iterable[Pages]]


@dataclass
class Inspector:
    oracle: Oracle
    afresh: Afresh
    known: KnownPages = field(default_factory=dict)
    any_teams: bool = False  # no league or ranking was named, so a kit may have others
    saved_charts: bool = False  # no charts were named, so a report goes by its record's

    def check(self, path: Path, pages: Pages) -> FileResult:
        parts = by_part(pages)
        result = FileResult(str(path), len({page.number for page in pages}))
        result.has_record = bool(parts.keys() & WITH_RECORDS)
        result.findings += page_findings(pages)
        oracle = self._oracle_for(path, pages, result)
        sound, keys = _sound_parts(oracle), [tuple(p.content for p in v) for v in parts.values()]
        if len(keys) == 1 and keys[0] in sound and not result.findings:
            result.charts += sound[keys[0]]
            return result
        for part, own in parts.items():
            _check_charts(part, own, oracle, result)
        self._check_wording(pages, oracle, result)
        if result.findings:
            _explain(path, pages, oracle, result)
        else:
            for part, key in zip(parts, keys, strict=True):
                sound[key] = [count for count in result.charts if count.part == part]
        return result

    def _oracle_for(self, path: Path, pages: Pages, result: FileResult) -> Oracle:
        if not result.has_record:
            return with_printed_teams(self.oracle, pages[0].origin.imprint, self.any_teams)
        if RECORD_BOOK in by_part(pages):
            oracle = Oracle(self.oracle.setup)
            oracle.dynasty = open_dynasty(SavedFile(record_beside(path)))
            return oracle
        oracle, findings, notes = replay_beside(path, self.oracle, self.saved_charts)
        result.findings += findings
        result.notes += notes
        return oracle

    def _check_wording(self, pages: Pages, oracle: Oracle, result: FileResult) -> None:
        try:
            fresh, found = self._likest(pages, oracle, result.has_record)
        except InputError as error:
            reason = f"It cannot be laid out again, to compare. {error.problems[0].message}"
            if not result.findings:
                raise InputError(Problem(reason, result.file)) from None
            result.notes.append(reason)
            return
        if others := sorted(by_part(pages).keys() - by_part(fresh).keys()):
            result.notes.append(
                f"The wording of {listed(others)} is compared only in its own file."
            )
        # A chart's finding says more of its page than the same change in wording would.
        explained = {f.page for f in result.findings if f.page and f.kind != "illegible"}
        result.findings += [finding for finding in found if finding.page not in explained]
        held, wrong = {page.place for page in pages}, {f.page for f in result.findings}
        for part, own in by_part(fresh).items():
            read = sum(len(page.body) for page in own if page.place in held)
            result.charts.append(ChartCount(part, WORDING, read, sum(len(p.body) for p in own)))
        renewed = [twin for page, twin in twins(pages, fresh) if twin and page.number in wrong]
        renewed += [page for page in fresh if page.place not in held]
        result.reprint = sorted({page.number for page in renewed})

    def _likest(self, pages: Pages, oracle: Oracle, drawn: bool) -> tuple[Pages, list[Finding]]:
        tried = []
        for fresh in self.afresh(pages, oracle):
            if not (found := list(differences(pages, fresh, drawn))):
                return fresh, found
            tried.append((fresh, found))
        return min(tried, key=lambda each: len(each[1]))


def _check_charts(part: str, pages: Pages, oracle: Oracle, result: FileResult) -> None:
    for check in checks_for(part, pages, oracle):
        expected, allowed = _facts(oracle, check)
        checked, findings = compare(result.file, expected, allowed, check.read(pages))
        result.findings += findings
        if expected:
            result.charts.append(ChartCount(part, check.name, checked, len(expected)))


def _explain(path: Path, pages: Pages, oracle: Oracle, result: FileResult) -> None:
    imprint = imprint_from(pages[0].origin.imprint)
    if result.has_record:
        result.notes += causes.stale_report(pages, record_beside(path), oracle)
    elif options := causes.other_setup(imprint, oracle.setup):
        result.notes += options
        result.reprint = []  # there may be nothing wrong with it
    else:
        result.notes += causes.stale_kit(pages, imprint, oracle.setup)


@asked_once
def _facts(oracle: Oracle, check: Check) -> tuple[Facts, Facts]:
    return check.expected(oracle), check.allowed(oracle)


@asked_once
def _sound_parts(oracle: Oracle) -> dict[object, list[ChartCount]]:
    """Return the parts in which nothing was wrong, so that the same pages are not checked twice."""
    return {}
