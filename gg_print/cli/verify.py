"""`gg-print verify` reads printed pages back, and checks them against the engine."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from gg_print.api.verify import verify_pdfs
from gg_print.cli import options
from gg_print.errors import InputError
from gg_print.text.characters import printable
from gg_print.text.spans import slices, span
from gg_print.text.words import counted
from gg_print.verify.findings import FileResult, Finding, Verdict, in_runs

DIFFERS = 1
MOST_FINDINGS = 5  # --json has them all


def tell(verdict: Verdict, as_json: dict[str, Any] | None) -> None:
    """Show the verdict, or this JSON in its place, and exit with its status."""
    for line in [json.dumps(as_json)] if as_json else _lines(verdict):
        click.echo(click.format_filename(line))
    if verdict.problems:
        raise InputError(*verdict.problems)
    if verdict.findings:
        raise SystemExit(DIFFERS)


def _lines(verdict: Verdict) -> Iterator[str]:
    """Give the verdict, then the pages to print again, then a few of the findings."""
    wrong = [file for file in verdict.files if file.findings]
    yield _outcome(verdict, wrong)
    stale = [file for file in wrong if file.reprint]
    if stale:
        yield "\nMake these files again, and print these pages of the new ones:"
        yield from (f"  {file.file}: {_pages(file)}" for file in stale)
    notes: defaultdict[str, list[str]] = defaultdict(list)
    for file in verdict.files:
        for note in file.notes:
            notes[note].append(file.file)
    for note, (first, *others) in notes.items():
        yield f"\n{first}{f' (and {len(others)} more)' if others else ''}: {printable(note)}"
    for skipped in verdict.skipped:
        yield f"{skipped.file}: skipped. {skipped.reason}"
    # Where the remedy is another option, what differs is of no interest.
    findings = [f for file in wrong if file.reprint or not file.notes for f in file.findings]
    if findings:
        shown: dict[Finding, Finding] = {}  # once, though kit.pdf and its part both have it
        for finding in in_runs(findings):
            shown.setdefault(replace(finding, file="", page=None), finding)
        yield "\nWhat differs:"
        yield from (f"  {finding}" for finding in list(shown.values())[:MOST_FINDINGS])
        if len(shown) > MOST_FINDINGS:
            yield f"  and {len(shown) - MOST_FINDINGS:,} more. --json lists them all."


def _outcome(verdict: Verdict, wrong: list[FileResult]) -> str:
    files = counted(len(verdict.files), "file")
    unread = len({problem.file for problem in verdict.problems})
    but = f", but {unread} more could not be checked" if unread else ""
    if wrong:
        return f"Failed: {len(wrong)} of {files} did not agree with the game{but}."
    pages = counted(sum(file.pages for file in verdict.files), "page")
    return f"Passed: the pages and the engine agree, on {pages} in {files}{but}."


def _pages(file: FileResult) -> str:
    listed = ", ".join(span(range(*run)) for run in slices(file.reprint))
    return f"{'pages' if file.reprint[1:] else 'page'} {listed}"


@click.command("verify")
@click.argument("paths", nargs=-1, type=options.ANY_PATH, metavar="[PDF or DIR]...")
@options.setup
@options.as_json
def command(paths: tuple[Path, ...], as_json: bool, **given: Any) -> None:
    """Check printed pages, and say which of them to print again.

    Charts are checked against what the engine does, and all else against a fresh copy.

    With no PDF or folder it checks output/. Give the options that the kit was printed with. A
    season report needs its record beside it, and takes its whole set-up from that, unless
    you give --house-rules or --charts.

    Exit status: 0 if all agree, 1 for any finding, 2 if a file cannot be checked or there is none.
    """
    verdict = verify_pdfs(paths or "output", **given)
    tell(verdict, verdict.to_dict() if as_json else None)
