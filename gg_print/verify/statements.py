"""Figures that are printed in sentences rather than in tables."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from gg_print.verify.cells import Cell, Check, Fact, Facts, Place
from gg_print.verify.engine import Engine
from gg_print.verify.page import Page, titled_pages


class Statement(NamedTuple):
    label: str
    pattern: str  # its one group is the figure
    fact: Callable[[Engine], Fact | None]  # None if these charts call for no such sentence


def stated(page: Page, chart: str, sentences: Iterable[Statement]) -> Iterator[Cell]:
    for label, pattern, _ in sentences:
        for match in re.finditer(pattern, page.prose):
            yield Cell(page, Place(chart, label), match[1])


def facts_of(engine: Engine, chart: str, sentences: Iterable[Statement]) -> Facts:
    facts = {Place(chart, label): fact(engine) for label, _, fact in sentences}
    return {place: fact for place, fact in facts.items() if fact is not None}


def statements(
    chart: str,
    sentences: Sequence[Statement],
    page_title: str = ".*",
    if_printed: Sequence[Statement] = (),
) -> Check:
    """Each sentence must be printed in the part, on a page with this title."""

    def read(pages: Sequence[Page]) -> Iterator[Cell]:
        titled, every = titled_pages(pages, page_title), [*sentences, *if_printed]
        cells = (cell for page in titled for cell in stated(page, chart, every))
        # A sentence may be said again, so long as it is said the same.
        yield from {(cell.place, cell.printed): cell for cell in cells}.values()

    return Check(
        chart,
        lambda engine: facts_of(engine, chart, sentences),
        read,
        lambda engine: facts_of(engine, chart, if_printed),
    )
