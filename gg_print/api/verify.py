"""Checks printed pages against the engine, and against the same pages laid out afresh."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from gg_print.api.afresh import Afresh
from gg_print.api.arguments import SetupOptions, checked_path, several
from gg_print.files.reading import FilePath
from gg_print.names import DEFAULT_LEAGUE
from gg_print.verify.findings import Verdict
from gg_print.verify.inspector import Inspector
from gg_print.verify.oracle import Oracle
from gg_print.verify.reading.pdf_file import KnownPages
from gg_print.verify.run import verify


def verify_pdfs(
    paths: Iterable[FilePath] | FilePath = "output",
    *,
    league: FilePath = DEFAULT_LEAGUE,
    ranking: FilePath | None = None,
    rank_by: str | None = None,
    ranking_season: int | None = None,
    ranking_week: int | None = None,
    ladder: FilePath | None = None,
    after_round: int | None = None,
    roster: FilePath | None = None,
    rules: Iterable[str] = (),
    house_rules: Iterable[FilePath] = (),
    charts: FilePath | None = None,
) -> Verdict:
    """Read PDFs, or folders of them, and check every page. Give what they were printed with."""
    options = SetupOptions(
        league, ranking, rank_by, ranking_season, ranking_week, roster, rules, house_rules, charts,
        ladder, after_round,
    )  # fmt: skip
    return verify([checked_path(path) for path in several(paths)], inspector_for(options))


def inspector_for(options: SetupOptions, just_laid_out: Mapping[Path, bytes] = {}) -> Inspector:
    known: KnownPages = {}
    return Inspector(
        Oracle(options.load()),
        Afresh(known, just_laid_out),
        known,
        any_teams=not (options.ranking or options.ladder) and options.league == DEFAULT_LEAGUE,
        saved_charts=not options.house_rules and options.charts is None,
    )


def verify_just_written(files: Mapping[Path, bytes], options: SetupOptions) -> Verdict:
    """Laying them out again in the same run would give the same bytes, so compare with these."""
    return verify(list(files), inspector_for(options, files))
