"""Spoils printed pages of every kind: swaps each for a twin, and changes figures on it."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import gg_print
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.names import LARGE_PRINT_PARTS, PRINTABLE, RULES
from gg_print.setup.load import load_setup
from gg_print.verify.findings import Finding
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import Content, PrintedPage
from gg_print.verify.reading.pdf_file import read_pdf
from tools.checking import check_pages

Pages = Sequence[PrintedPage]
Options = dict[str, Any]
HEAVY = Path(__file__).parents[2] / "tests" / "verify" / "heavy-house-rules.yaml"
OTHER_KITS: dict[str, Options] = {
    **{rule: {"rules": [rule]} for rule in RULES},
    "as-published": {"house_rules": ["as-published"]},
    "heavy house rules": {"house_rules": [HEAVY]},
    "expansion house rules": {"house_rules": [Path(__file__).with_name("expansion-rules.yaml")]},
    "another league": {"league": "2011"},
}
# The heavy house rules overfill a folded page.
_OTHER_BOOKLETS = {name: its for name, its in OTHER_KITS.items() if "heavy" not in name}
_OTHER_BOOKLETS["short-season"] = {"house_rules": ["short-season"]}
OTHER_SEASONS: dict[str, Options] = {"another season": {"seed": 8}}


def _kit(name: str, edition: Edition, folder: Path, **options: Any) -> Path:
    only = {"kit": [], "highlights-booklet": ["hall"]}.get(name, [name])
    duplex = "long-edge" if name == "highlights-booklet" else None
    path = folder / f"{name}.pdf"
    path.write_bytes(kit_files(load_setup(**options), edition, only, duplex)[path.name])
    return path


def _saved(season: gg_print.Season, folder: Path) -> gg_print.Season:
    season.save(folder / "season-1.json", force=True)
    return season


def _report(folder: Path, seed: int = 7, chances: bool = False, **options: Any) -> Path:
    season = _saved(gg_print.play_season(seed=seed, **options), folder)
    return season.print_report(folder / "season-1.pdf", force=True, chances=chances)


def _so_far(folder: Path, seed: int = 7, **options: Any) -> Path:
    """The player made the calls, and has stopped in the playoffs."""
    log = gg_print.play_season(seed=seed, **options).to_dict()["log"]
    season = gg_print.play_season(dice=log[:-150], so_far=True, **options)
    return _saved(season, folder).print_report(folder / "season-1.pdf", force=True)


def _offseason_report(folder: Path, seed: int = 7, **options: Any) -> Path:
    _saved(gg_print.play_season(seed=seed, **options), folder)
    offseason = gg_print.play_offseason(folder / "season-1.json", seed=seed)
    return offseason.print_report(folder / "offseason-1.pdf", force=True)


def _record_book(folder: Path, seed: int = 7, **options: Any) -> Path:
    dynasty = gg_print.play_dynasty(seasons=12, seed=seed, **options)
    dynasty.save(folder / "dynasty.json", force=True)
    return dynasty.print_report(folder / "dynasty.pdf", force=True)


class Kind(NamedTuple):
    printed: Callable[..., Path]  # in a folder, with some options
    twins: dict[str, Options]
    title: str = ""  # of the only pages to spoil, if another kind has the rest


_FILLED = Edition(filled=True)
KINDS = {
    **{f"kit-{p}": Kind(partial(_kit, p, _FILLED), OTHER_KITS) for p in PRINTABLE},
    "contents": Kind(partial(_kit, "kit", _FILLED), OTHER_KITS, "The complete kit"),
    "booklet": Kind(partial(_kit, "highlights-booklet", _FILLED), _OTHER_BOOKLETS),
    **{
        f"large-{part}": Kind(partial(_kit, part, _FILLED.in_large_print()), OTHER_KITS)
        for part in LARGE_PRINT_PARTS
    },
    "report": Kind(_report, OTHER_SEASONS),
    "so-far": Kind(_so_far, OTHER_SEASONS),
    "title-chances": Kind(partial(_report, chances=True), OTHER_SEASONS, "Title chances"),
    "offseason-report": Kind(_offseason_report, OTHER_SEASONS),
    "record-book": Kind(_record_book, OTHER_SEASONS),
}


class Spoiled(NamedTuple):
    what: str
    pages: Pages  # the whole file, with the one change
    respaced: bool = False  # it says the same, so there is nothing to find


class Specimen:
    """Holds a file of one kind, as printed with these options."""

    def __init__(self, kind: Kind, folder: Path, oracle: Oracle, **options: Any) -> None:
        self.kind, self.folder, self.oracle, self.options = kind, folder, oracle, options
        self.path = kind.printed(folder, **options)
        self.pages = read_pdf(self.path)
        self.own = [page for page in self.pages if kind.title in ("", page.title)]

    def findings(self, pages: Pages) -> list[Finding]:
        return check_pages(self.path, pages, self.oracle, saved_charts=True).findings

    def swaps(self, others: Iterable[str] = ()) -> Iterator[Spoiled]:
        """Try each twin that differs. It takes the page's number, so that cannot give it away."""
        (elsewhere := self.folder / "twin").mkdir(exist_ok=True)
        for other in others or self.kind.twins:
            twins = read_pdf(self.kind.printed(elsewhere, **self.options | self.kind.twins[other]))
            for page in self.own:
                if _look(page) != _look(twin := _twin(page, self.pages, twins)):
                    moved = _in_place_of(page, twin)
                    what = f"page {page.number}, {page.title}, from {other}"
                    respaced = _look(page, spacing=False) == _look(twin, spacing=False)
                    yield Spoiled(what, _with(self.pages, page, moved), respaced)

    def changed_figures(self, each: int, random: Random, pages: Pages = ()) -> Iterator[Spoiled]:
        """Add one to so many figures on each page, picked from all that are above its footer."""
        for page in pages or self.own:
            figures = [(t, match) for t in page.body for match in re.finditer("[0-9]+", t.text)]
            for text, match in random.sample(figures, min(each, len(figures))):
                wrong = f"{text.text[: match.start()]}{int(match[0]) + 1}{text.text[match.end() :]}"
                what = f'page {page.number}, {page.title}: {match[0]} in "{text.text}"'
                yield Spoiled(what, reworded(self.pages, page, page.texts.index(text), wrong))


def _in_place_of(page: PrintedPage, twin: PrintedPage) -> PrintedPage:
    assert page.footer and twin.footer
    footer = twin.footer._replace(number=page.footer.number, of=page.footer.of)
    return replace(twin, file=page.file, number=page.number, footer=footer, origin=page.origin)


def _twin(page: PrintedPage, pages: Pages, others: Pages) -> PrintedPage:
    """Return the nearest page that has the same title, or else the nearest of all."""
    places = [n for n, other in enumerate(others) if other.title == page.title]
    at = pages.index(page)
    return others[min(places or range(len(others)), key=lambda n: abs(n - at))]


def _look(page: PrintedPage, spacing: bool = True) -> object:
    """Return what a page shows, less its fingerprint, which makes no findings."""
    code = page.footer.fingerprint if page.footer else ""
    words = [text.text.replace(code, "") for text in page.body]
    if spacing:
        return words, [(shape.box, shape.fill) for shape in page.shapes]
    marks = [s for s in page.shapes if s.fill or len(s.outline.loops[0]) > 5]  # not the ruling
    return "".join(words).replace(" ", ""), [
        (round(s.box.left), round(s.box.width), round(s.box.height), s.fill) for s in marks
    ]


def reworded(pages: Pages, page: PrintedPage, line: int, words: str) -> Pages:
    texts = list(page.texts)
    texts[line] = texts[line]._replace(text=words)
    return redrawn(pages, page, texts=texts)


def redrawn(pages: Pages, page: PrintedPage, **painted: Any) -> Pages:
    return _with(pages, page, replace(page, content=Content(), **painted))


def _with(pages: Pages, old: PrintedPage, new: PrintedPage) -> Pages:
    return [new if page is old else page for page in pages]
