"""Prints the paper game."""

from collections.abc import Iterable
from pathlib import Path

from gg_print.api.arguments import SetupOptions, checked_path, note, one_of, several
from gg_print.api.house_rule_trouble import endless_game, overflow
from gg_print.api.output import Draft, write_output
from gg_print.files.reading import FilePath
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.typography import DoesNotFit
from gg_print.layout.kit.files import kit_files
from gg_print.names import DEFAULT_LEAGUE, DUPLEX, PAPERS, PARTS, PRINTABLE
from gg_print.setup import Setup
from gg_print.setup.load import load_setup

_BOOKLET, _MAT = "highlights-booklet.pdf", "squares/ladder-mat.png"
# The other files that have the same pages or rules as a part.
_ALSO_IN = {
    "rulebook.pdf": ["compact.pdf"],
    "charts.pdf": ["compact.pdf"],
    "highlights.pdf": ["compact.pdf", _BOOKLET],
    "squares.pdf": [_MAT],
    "kit.pdf": [f"{part}.pdf" for part in PRINTABLE],
}


def print_kit(
    out: FilePath = "output",
    *,
    only: Iterable[str] = (),
    paper: str = "letter",
    low_ink: bool = False,
    large_print: bool = False,
    booklet: bool = False,
    duplex: str | None = None,
    fillable: bool = False,
    filled: bool = False,
    png: bool = False,
    force: bool = False,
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
) -> list[Path]:
    """Write each part as a PDF, and all of them as kit.pdf. Return the files' paths.

    With `large_print`, write the five parts that a season needs, in 18-point type.
    With `png`, also write the squares and the mat as pictures, in the folder `squares`.
    A file that a person has typed or drawn in is kept, and left out of them, unless `force`.
    """
    options = SetupOptions(
        league, ranking, rank_by, ranking_season, ranking_week, roster, rules, house_rules, charts,
        ladder, after_round,
    )  # fmt: skip
    setup = options.load()
    filled = filled or any(file is not None for file in (ranking, roster, ladder))
    files = kit_pdfs(
        setup, out, only, paper, low_ink, booklet, duplex, fillable, filled, png, large_print
    )
    return write_output(files, force)


def kit_fingerprint(
    league: FilePath,
    rules: Iterable[str],
    house_rules: Iterable[FilePath],
    charts: FilePath | None,
    **_: object,
) -> str:
    return load_setup(
        league, rules=rules, house_rules=house_rules, charts=charts
    ).charts.fingerprint


def kit_pdfs(
    setup: Setup,
    out: FilePath,
    only: Iterable[str],
    paper: str,
    low_ink: bool,
    booklet: bool,
    duplex: str | None,
    fillable: bool,
    filled: bool,
    png: bool = False,
    large_print: bool = False,
) -> dict[Path, Draft]:
    edition = Edition(one_of(paper, PAPERS, "paper"), low_ink, fillable, filled)
    edition = edition.in_large_print() if large_print else edition
    parts = [one_of(part, PRINTABLE, "part") for part in several(only)]
    fold = one_of(duplex or DUPLEX[0], DUPLEX, "duplex") if booklet or duplex else None
    if warning := endless_game(setup):
        note(warning)
    try:
        files = kit_files(setup, edition, parts, fold)
    except DoesNotFit as error:
        raise overflow(error, setup, lambda other: kit_files(other, edition, parts, fold)) from None
    if png:
        from gg_print.layout.kit.squares.tabletop import tabletop_pictures  # seldom wanted

        files |= tabletop_pictures(setup, edition)
    folder = checked_path(out)
    return {
        folder / name: Draft(data, outdates=[folder / other for other in _outdated_by(name)])
        for name, data in files.items()
    }


def _outdated_by(name: str) -> list[str]:
    whole = ["kit.pdf"] if name.removesuffix(".pdf") in PARTS else []
    return [*whole, *_ALSO_IN.get(name, [])]
