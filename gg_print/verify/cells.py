"""Compares the cells that a page prints with those that the engine says it must."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gg_print.verify.findings import Finding, Kind
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage


class Place(NamedTuple):
    chart: str
    row: str = ""  # most often a roll
    column: str = ""


class PrintedCell(NamedTuple):
    page: PrintedPage
    place: Place
    printed: str


# For a cell that takes more than equality. None if it agrees, or else what the engine does.
Judge = Callable[[str], str | None]
Fact = str | Judge
Facts = Mapping[Place, Fact]
OUT_OF_ORDER = "out of order"  # the column of a cell that stands for a row in the wrong place


class Check(NamedTuple):
    """Keeps the two sides apart, so that every cell is expected even of a blank page."""

    name: str
    expected: Callable[[Oracle], Facts]
    read: Callable[[Sequence[PrintedPage]], Iterable[PrintedCell]]
    allowed: Callable[[Oracle], Facts] = lambda oracle: {}  # these need not be printed


def compare(
    file: str, facts: Facts, allowed: Facts, cells: Iterable[PrintedCell]
) -> tuple[int, list[Finding]]:
    """Return how many of the expected cells were read, and all that is wrong."""
    seen: dict[Place, PrintedCell] = {}
    findings, repeated, unknown = [], [], []
    for cell in cells:
        page, place, printed = cell
        fact = facts.get(place)
        required = fact is not None
        fact = fact if required else allowed.get(place)
        if place.column == OUT_OF_ORDER:
            findings.append(Finding("misplaced", page.file, page.number, *place[:2], "", printed))
        elif fact is None:
            unknown.append(cell)
        else:
            if required and seen.setdefault(place, cell) is not cell:
                repeated.append(cell)
            if printed != fact and (does := objection(fact, printed)) is not None:
                findings.append(Finding("differs", page.file, page.number, *place, printed, does))
    findings += _strays("unexpected", unknown, facts)
    findings += _strays("repeated", repeated, facts)
    if len(seen) < len(facts):
        findings += _missing(file, facts, seen)
    return len(seen), findings


def objection(fact: Fact, printed: str) -> str | None:
    if not isinstance(fact, str):
        return fact(printed)
    # A word that is wider than its column is broken, and reads back with a space in it.
    worded = any(map(str.isalpha, fact))
    same = printed.replace(" ", "") == fact.replace(" ", "") if worded else printed == fact
    return None if same else fact


def _strays(kind: Kind, cells: list[PrintedCell], facts: Facts) -> Iterator[Finding]:
    """Yield one finding for a whole row or a whole chart, not one for each of its cells."""
    if not cells:
        return
    if kind == "unexpected":
        expected = _sizes(facts)
        widest = {c.place: _widest(c.place, lambda p: p not in expected) for c in cells}
    else:
        widest = _whole({cell.place for cell in cells}, facts)
    grouped: defaultdict[tuple[PrintedPage, Place], list[str]] = defaultdict(list)
    for cell in cells:
        grouped[cell.page, widest[cell.place]].append(cell.printed)
    for (page, place), texts in grouped.items():
        printed = " | ".join(filter(None, texts)) if place.row else None
        yield Finding(kind, page.file, page.number, *place, printed)


def _missing(file: str, facts: Facts, seen: Mapping[Place, PrintedCell]) -> Iterator[Finding]:
    """Give each the page of the cell before it in its chart, or else of the first one read."""
    last = {place.chart: cell.page.number for place, cell in reversed(list(seen.items()))}
    absent = {}
    for place in facts:
        if place in seen:
            last[place.chart] = seen[place].page.number
        else:
            absent[place] = last.get(place.chart)
    pages = {whole: absent[place] for place, whole in _whole(absent, facts).items()}
    for place, page in pages.items():
        fact = facts.get(place)
        yield Finding("missing", file, page, *place, None, fact if isinstance(fact, str) else None)


def _whole(places: Iterable[Place], facts: Facts) -> dict[Place, Place]:
    """Map each of these cells to its chart or its row, if they make up all of that."""
    places = list(places)
    sizes, wanted = _sizes(places), _sizes(facts)
    return {place: _widest(place, lambda p: sizes[p] == wanted[p]) for place in places}


def _sizes(places: Iterable[Place]) -> Counter[Place]:
    return Counter(wider for p in places for wider in (Place(p.chart), Place(p.chart, p.row)))


def _widest(place: Place, fits: Callable[[Place], bool]) -> Place:
    return next(filter(fits, (Place(place.chart), Place(place.chart, place.row))), place)
