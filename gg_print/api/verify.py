"""Checks printed pages against the engine."""

from collections.abc import Iterable

from gg_print.api.arguments import SetupOptions, checked_path, several
from gg_print.files.reading import FilePath
from gg_print.names import DEFAULT_LEAGUE
from gg_print.verify.findings import Verdict
from gg_print.verify.run import verify


def verify_pdfs(
    paths: Iterable[FilePath] | FilePath = "output",
    *,
    league: FilePath = DEFAULT_LEAGUE,
    ranking: FilePath | None = None,
    rank_by: str | None = None,
    ranking_season: int | None = None,
    ranking_week: int | None = None,
    roster: FilePath | None = None,
    rules: Iterable[str] = (),
    house_rules: Iterable[FilePath] = (),
    charts: FilePath | None = None,
) -> Verdict:
    """Read PDFs, or folders of them, and check every cell. Give what they were printed with."""
    options = SetupOptions(
        league, ranking, rank_by, ranking_season, ranking_week, roster, rules, house_rules, charts
    )
    setup = options.load()
    saved_charts = not options.house_rules and charts is None
    any_teams = ranking is None and league == DEFAULT_LEAGUE
    return verify([checked_path(path) for path in several(paths)], setup, any_teams, saved_charts)
