"""`gg-print verify` reads printed pages back, and checks them against the engine."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from gg_print.api.verify import verify_pdfs
from gg_print.cli import options
from gg_print.errors import InputError
from gg_print.text.words import counted
from gg_print.verify.findings import FileResult, Verdict, in_runs

DIFFERS = 1
MOST_FINDINGS = 50  # for each file; --json has them all
_UNSEEN = (
    "Not checked: fixed labels, the instructions on charts, a report's headlines and choice of\n"
    "words, badges and pictures, and anything written or typed in. docs/verify.md has the list."
)


def tell(verdict: Verdict, as_json: dict[str, Any] | None, by_chart: bool = True) -> None:
    """Show the verdict, or this JSON in its place, and exit with its status."""
    for line in [json.dumps(as_json)] if as_json else _lines(verdict, by_chart):
        click.echo(click.format_filename(line))
    if verdict.problems:
        raise InputError(*verdict.problems)
    if verdict.findings:
        raise SystemExit(DIFFERS)


def _lines(verdict: Verdict, by_chart: bool) -> Iterator[str]:
    for file in verdict.files:
        yield from _tallies(file, by_chart)
    for skipped in verdict.skipped:
        yield f"{skipped.file}: skipped. {skipped.reason}"
    for file in verdict.files:
        if file.findings or file.notes:
            yield ""
        findings = in_runs(file.findings)
        yield from map(str, findings[:MOST_FINDINGS])
        if (more := len(findings) - MOST_FINDINGS) > 0:
            yield f"{file.file}: and {more:,} more. --json lists them all."
        yield from (f"{file.file}: {note}" for note in file.notes)
    found = len(verdict.findings)
    outcome = counted(found, "finding") if found else "the pages and the engine agree"
    if unread := len({problem.file for problem in verdict.problems}):
        outcome += f", but {unread} more could not be checked"
    files = counted(len(verdict.files), "file")
    if verdict.expected < sum(file.expected for file in verdict.files):
        yield "\nA cell that is in several files, such as a part and kit.pdf, is counted once."
    yield f"\n{_UNSEEN}"
    yield f"Checked {verdict.checked:,} of {verdict.expected:,} cells in {files}: {outcome}."


def _tallies(file: FileResult, by_chart: bool) -> Iterator[str]:
    cells = f"{file.checked:,} of {file.expected:,} cells"
    outcome = counted(len(file.findings), "finding") if file.findings else "all agree"
    yield f"{file.file}: {counted(file.pages, 'page')}, {cells}, {outcome}"
    several = len({tally.part for tally in file.charts}) > 1
    for tally in file.charts if by_chart else ():
        name = f"{tally.part}: {tally.chart}" if several else tally.chart
        yield f"  {name:<44}{tally.checked:>7,} of {tally.expected:,}"


@click.command("verify")
@click.argument("paths", nargs=-1, type=options.ANY_PATH, metavar="[PDF or DIR]...")
@options.setup
@options.as_json
def command(paths: tuple[Path, ...], as_json: bool, **given: Any) -> None:
    """Read every cell of the printed charts, and check it against what the engine does.

    With no PDF or folder it checks output/. Give the options that the kit was printed with. A
    season report needs its record beside it, and takes its whole set-up from that, unless
    you give --house-rules or --charts.

    Exit status: 0 if all agree, 1 for any finding, 2 if a file cannot be checked or there is none.
    """
    verdict = verify_pdfs(paths or "output", **given)
    tell(verdict, verdict.to_dict() if as_json else None)
