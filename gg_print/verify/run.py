"""Files and folders into a verdict."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from gg_print.api.record_file import load_record
from gg_print.charts.setup import Setup
from gg_print.errors import InputError, Problem
from gg_print.verify.cells import Check, Facts, compare
from gg_print.verify.engine import Engine, remembered
from gg_print.verify.findings import FileResult, Finding, Skipped, Tally, Verdict
from gg_print.verify.page import Page
from gg_print.verify.page_findings import by_part, page_findings
from gg_print.verify.parts import PARTS, REPORT, checks_for
from gg_print.verify.reading.pdf_file import read_pdf
from gg_print.verify.replay import record_beside, replayed

_NO_CHARTS = "It has none of our charts."
_SET_BY_OPTIONS = {"Spotlight matchups", "Player aid", "League by division", "Playoff bracket"}
_WHAT_TO_GIVE = "Give a part of the kit, kit.pdf or a season report; `gg-print all` prints them."


def verify(paths: Sequence[Path], setup: Setup) -> Verdict:
    """Raises InputError for a file that cannot be read, or if there is nothing to check."""
    engine, verdict = Engine(setup), Verdict(setup.charts.fingerprint)
    problems: list[Problem] = []
    with _no_collecting():
        for path in dict.fromkeys(paths):
            try:
                if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
                    _folder(path, engine, verdict, problems)
                else:
                    _file(path, engine, verdict, named=True)
            except InputError as error:
                problems += error.problems
    if not problems and not verdict.files:
        problems = [Problem(f"{s.reason} {_WHAT_TO_GIVE}", s.file) for s in verdict.skipped]
    if problems or not verdict.files:
        raise InputError(*problems or [Problem(f"There is nothing to check. {_WHAT_TO_GIVE}")])
    return verdict


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Pages are a great many small tuples with no cycles, and searching them for any is slow."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _folder(folder: Path, engine: Engine, verdict: Verdict, problems: list[Problem]) -> None:
    try:
        names = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".pdf")
    except OSError as error:
        raise InputError(Problem(f"It cannot be read ({error.strerror}).", str(folder))) from None
    before = len(verdict.files), len(problems)
    for path in names:
        try:
            # macOS leaves a "._" file of its own beside each one on some disks.
            if not path.name.startswith("._") and not path.is_dir():
                _file(path, engine, verdict, named=False)
        except InputError as error:
            problems += error.problems
    if before == (len(verdict.files), len(problems)):
        skipped = [s for s in verdict.skipped if Path(s.file).parent == folder]
        message = f"This folder has nothing to check. {_WHAT_TO_GIVE}"
        raise InputError(
            *(Problem(s.reason, s.file) for s in skipped), Problem(message, str(folder))
        )


def _file(path: Path, engine: Engine, verdict: Verdict, named: bool) -> None:
    pages = read_pdf(path)
    parts = by_part(pages)
    if not PARTS.keys() & parts:
        # One of our own sheets without charts may well be named among others, as by *.pdf.
        reason, refused = _NO_CHARTS, named and not parts
    elif REPORT in parts and not record_beside(path).exists():
        reason = (
            f"A report is checked against its record. Put {record_beside(path).name} beside it."
        )
        refused = named
    else:
        verdict.files.append(check_pages(path, pages, engine))
        return
    if refused:
        raise InputError(Problem(reason if parts else f"{reason} {_WHAT_TO_GIVE}", str(path)))
    verdict.skipped.append(Skipped(str(path), reason))


def check_pages(path: Path, pages: Sequence[Page], engine: Engine) -> FileResult:
    file, parts = str(path), by_part(pages)
    result = FileResult(file, len({page.number for page in pages}))
    result.findings += page_findings(file, pages, parts)
    for part, own in parts.items():
        asked = _replay(path, engine, result) if part == REPORT else engine
        for check in checks_for(part, own):
            owed, allowed = _facts(asked, check)
            checked, findings = compare(file, owed, allowed, check.read(own))
            result.findings += findings
            if owed:
                result.charts.append(Tally(part, check.name, checked, len(owed)))
    result.notes += _hints(pages, engine, result.findings)
    return result


@remembered
def _facts(engine: Engine, check: Check) -> tuple[Facts, Facts]:
    return check.expected(engine), check.allowed(engine)


def _replay(path: Path, engine: Engine, result: FileResult) -> Engine:
    record = load_record(record_beside(path))
    again, used = replayed(record, engine.charts)
    if used:
        counts = f"{len(record.dice)} rolls", f"{used} rolls"
        result.findings.append(
            Finding("differs", str(path), None, "Its record", "dice", "", *counts)
        )
    return again


def _hints(pages: Sequence[Page], engine: Engine, findings: list[Finding]) -> Iterator[str]:
    """The fingerprint only explains findings. It makes none, and it excuses none."""
    ours = engine.charts.fingerprint
    is_report = any(page.footer and page.footer.part == REPORT for page in pages)
    printed = {page.footer.fingerprint for page in pages if page.footer} - {ours, ""}
    if printed:
        start = (
            f"It was printed from other charts ({', '.join(sorted(printed))}; these are {ours})."
        )
        agrees = "" if findings else " None of the differences shows in this file."
        yield f"{start}{agrees} To check it against those, give the same --house-rules or --charts."
    elif not is_report and any(finding.chart in _SET_BY_OPTIONS for finding in findings):
        yield "If it was printed with --league, --ranking or --rule, give the same here."
