"""Lays a printed file out again from its set-up or record, for `verify` to compare it with."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

from gg_print.analysis.history import History, Stretch
from gg_print.api.season import Season, report_draft
from gg_print.charts.rolls import ROLLS
from gg_print.engine.dice import Dice
from gg_print.engine.offseason import play_offseason
from gg_print.layout.drawing.edition import PAPER_SIZES, Edition
from gg_print.layout.drawing.page import MARGIN
from gg_print.layout.kit.files import kit_files
from gg_print.layout.kit.rulebook.parts import part_notes
from gg_print.layout.record_book import record_book_pdf
from gg_print.layout.record_book.front import CAPTION
from gg_print.layout.report import games, title_chances
from gg_print.layout.report.offseason import offseason_pdf
from gg_print.names import DUPLEX, NAMES
from gg_print.play.dynasty_people import history_of
from gg_print.play.saved import finished
from gg_print.verify import parts
from gg_print.verify.oracle import Oracle, asked_once
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.page_findings import by_part
from gg_print.verify.reading.pdf_file import KnownPages, read_laid_out
from gg_print.verify.replay import record_beside
from gg_print.verify.tables import tables
from gg_print.verify.wording import Pages


@dataclass
class Afresh:
    """Finds the paper, ink and edition from the pages, since a copy may keep nothing else."""

    known: KnownPages
    just_laid_out: Mapping[Path, bytes] = field(default_factory=dict)

    def __call__(self, pages: Pages, oracle: Oracle) -> Iterator[Pages]:
        path = Path(pages[0].file)
        if path in self.just_laid_out and path.read_bytes() == self.just_laid_out[path]:
            yield pages
        pages = [page for page in pages if page.footer]
        # A copy in gray may have been printed in color.
        for low_ink in [False] if any(map(_has_color, pages)) else [True, False]:
            edition = Edition(_paper(pages[0]), low_ink)
            lay_out = _reports if oracle.saved or oracle.dynasty else _kits
            for files in lay_out(pages, oracle, edition):
                yield [page for data in files for page in read_laid_out(data, self.known)]


def _has_color(page: PrintedPage) -> bool:
    return any(len(set(text.paint.color or ())) > 1 for text in page.texts)


def _paper(page: PrintedPage) -> str:
    assert page.footer
    width = page.footer.width + 2 * MARGIN

    def misfit(paper: str) -> float:
        short, long = PAPER_SIZES[paper]
        return min(abs(width - each) for each in (short, long, long / 2))

    return min(PAPER_SIZES, key=misfit)


def _kits(pages: Pages, oracle: Oracle, edition: Edition) -> Iterator[list[bytes]]:
    titles, edition = by_part(pages), edition.in_large_print() if pages[0].large_print else edition
    named = {note.title: name for name, note in part_notes().items()} | {parts.COMPACT: "compact"}
    only = tuple(name for title, name in named.items() if title in titles)
    # A file with all of the kit's parts is the kit, even if it has lost its contents page.
    if parts.CONTENTS in titles or set(only) == set(edition.measures.parts):
        only = ()
    has_entries = not only or {"tracker", "squares"}.intersection(only)
    folds = DUPLEX if pages[0].folded else [None]
    for filled, duplex in product([False, True] if has_entries else [False], folds):
        yield _kit(oracle, replace(edition, filled=filled), only, duplex)


@asked_once
def _kit(
    oracle: Oracle, edition: Edition, only: tuple[str, ...], duplex: str | None
) -> list[bytes]:
    files = kit_files(oracle.setup, edition, only, duplex)
    if duplex:
        return [files["highlights-booklet.pdf"]]
    return list(files.values()) if only else [files["kit.pdf"]]


def _reports(pages: Pages, oracle: Oracle, edition: Edition) -> Iterator[list[bytes]]:
    if oracle.dynasty:
        for names in NAMES:
            history = history_of(oracle.dynasty, names)
            for franchise in _subjects(pages, history):
                yield [record_book_pdf(history, edition, franchise)]
    elif parts.YEARBOOK in by_part(pages):
        full = bool(titled_pages(pages, games.EVERY_PLAY))
        for team, names in product(_on_the_cover(pages, oracle), NAMES):
            yield [_report(oracle, edition, False, False, full, names, team)]
    elif parts.REPORT in by_part(pages):
        chances = bool(titled_pages(pages, title_chances.TITLE))
        brief, full = parts.is_brief(pages), bool(titled_pages(pages, games.EVERY_PLAY))
        for names in NAMES[:1] if brief else NAMES:
            yield [_report(oracle, edition, brief, chances, full, names, None)]
    else:
        yield from ([_offseason(pages, oracle, edition, names)] for names in NAMES)


def _subjects(pages: Pages, history: History) -> list[Stretch | None]:
    """Find the franchise whose history it is by its cover. A record book has none."""
    cover = " ".join(text.text for text in pages[0].texts)
    named = (each for each in history.franchises if f"{each.team.name} · {CAPTION}" in cover)
    return [*named] or [None]


def _on_the_cover(pages: Pages, oracle: Oracle) -> list[str]:
    """Find whose yearbook it is. If the cover has lost the name, it may be anyone's."""
    cover, teams = "".join(text.text for text in pages[0].texts), oracle.setup.league.teams
    named = [team for team in teams if f"{team.name}·".replace(" ", "") in cover.replace(" ", "")]
    return [team.code for team in named or teams]


@asked_once
def _report(
    oracle: Oracle,
    edition: Edition,
    brief: bool,
    chances: bool,
    full: bool,
    names: str,
    team: str | None,
) -> bytes:
    assert oracle.saved
    season = Season(oracle.saved, Path())
    return report_draft(
        season, edition.paper, edition.low_ink, brief, chances, full, names, team
    ).data


def _offseason(pages: Pages, oracle: Oracle, edition: Edition, names: str) -> bytes:
    """Play the rolls that it prints, from the last team on the closing ladder to the first."""
    assert oracle.saved
    season = finished(oracle.saved, record_beside(Path(pages[0].file)), "an off-season")
    rows = [row for page in pages for table in tables(page) for row in table.rows]
    rolls = {row["Was"]: int(row["Roll"]) for row in rows if row["Roll"] in map(str, ROLLS)}
    thrown = [rolls.get(str(rank), ROLLS[0]) for rank in reversed(oracle.ranks)]
    offseason = play_offseason(season, oracle.charts, Dice(thrown))
    return offseason_pdf(offseason, season, edition, names)
