"""Runs verify against a set-up in hand, where the command would load one from its options."""

from collections.abc import Sequence
from pathlib import Path

from gg_print.api.afresh import Afresh
from gg_print.setup import Setup
from gg_print.verify import run
from gg_print.verify.findings import FileResult, Verdict
from gg_print.verify.inspector import Inspector
from gg_print.verify.oracle import Oracle, asked_once
from gg_print.verify.reading.pdf_file import KnownPages
from gg_print.verify.wording import Pages


@asked_once
def known_pages(oracle: Oracle) -> KnownPages:
    return {}


def _inspector(oracle: Oracle, **options: bool) -> Inspector:
    return Inspector(oracle, Afresh(known_pages(oracle)), known_pages(oracle), **options)


def check_pages(path: Path, pages: Pages, oracle: Oracle, saved_charts: bool = False) -> FileResult:
    return _inspector(oracle, saved_charts=saved_charts).check(path, pages)


def verify(paths: Sequence[Path], setup: Setup, any_teams: bool = False) -> Verdict:
    return run.verify(paths, _inspector(Oracle(setup), any_teams=any_teams))
