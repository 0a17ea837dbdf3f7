"""Checks files and folders, and returns a verdict."""

import os
from collections.abc import Sequence
from pathlib import Path

from gg_print.errors import InputError, Problem
from gg_print.verify.findings import Skipped, Verdict
from gg_print.verify.inspector import Inspector
from gg_print.verify.page_findings import by_part
from gg_print.verify.parts import PARTS, WITH_RECORDS
from gg_print.verify.reading.pdf_file import read_pdf
from gg_print.verify.replay import record_beside

_NO_CHARTS = "It has none of our charts."
_WHAT_TO_GIVE = "Give a part of the kit, kit.pdf or a season report; `gg-print all` prints them."


def verify(paths: Sequence[Path], inspector: Inspector) -> Verdict:
    """Raise InputError if nothing can be checked. Otherwise the verdict has those `problems`."""
    verdict = Verdict(inspector.oracle.charts.fingerprint)
    for path in dict.fromkeys(paths):
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on an overlong name
            _folder(path, inspector, verdict)
        else:
            _file(path, inspector, verdict, named=True)
    if verdict.files:
        return verdict
    if verdict.problems:
        raise InputError(*verdict.problems)
    raise InputError(*_as_problems(verdict.skipped), f"There is nothing to check. {_WHAT_TO_GIVE}")


def _folder(folder: Path, inspector: Inspector, verdict: Verdict) -> None:
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() == ".pdf"]
    except OSError as error:
        verdict.problems.append(Problem(f"It cannot be read ({error.strerror}).", str(folder)))
        return
    before, skipped = len(verdict.files) + len(verdict.problems), len(verdict.skipped)
    # The parts of a kit that has passed need not be laid out again.
    for path in sorted(paths, key=lambda path: (path.name != "kit.pdf", path)):
        # macOS leaves a "._" file of its own beside each one on some disks.
        if not path.name.startswith("._") and not path.is_dir():
            _file(path, inspector, verdict, named=False)
    if before == len(verdict.files) + len(verdict.problems):
        empty = Problem(f"This folder has nothing to check. {_WHAT_TO_GIVE}", str(folder))
        verdict.problems += [*_as_problems(verdict.skipped[skipped:]), empty]


def _as_problems(skipped: Sequence[Skipped]) -> list[Problem]:
    return [Problem(each.reason, each.file) for each in skipped]


def _file(path: Path, inspector: Inspector, verdict: Verdict, named: bool) -> None:
    try:
        parts = by_part(pages := read_pdf(path, inspector.known)).keys()
        if not parts & PARTS.keys():
            # One of our own sheets may well be named among others, as by *.pdf.
            if named and not parts:
                raise InputError(Problem(f"{_NO_CHARTS} {_WHAT_TO_GIVE}", str(path)))
            verdict.skipped.append(Skipped(str(path), _NO_CHARTS))
        elif parts & WITH_RECORDS and not (record := record_beside(path)).exists():
            reason = f"A report is checked against its record. Put {record.name} beside it."
            if named:
                raise InputError(Problem(reason, str(path)))
            verdict.skipped.append(Skipped(str(path), reason))
        else:
            verdict.files.append(inspector.check(path, pages))
    except InputError as error:
        verdict.problems += error.problems
