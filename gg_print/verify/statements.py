"""Checks figures that are printed in sentences rather than in tables."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from gg_print.verify.cells import Check, Fact, PrintedCell
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, PrintedText, titled_pages
from gg_print.verify.values import Values, cells_in, facts_in


class Statement(NamedTuple):
    label: str
    pattern: str  # its one group is the figure
    fact: Callable[[Oracle], Fact | int]


def body(page: PrintedPage) -> list[PrintedText]:
    """Return the lines above the footer."""
    foot = max((text.box.top for text, _ in page.find(r"Page \d+ of \d+")), default=inf)
    return [text for text in page.texts if text.box.bottom < foot]


def stated(page: PrintedPage, sentences: Iterable[Statement]) -> Values:
    for label, pattern, _ in sentences:
        for match in re.finditer(pattern, page.prose):
            yield label, "", match[1]


def figures_of(oracle: Oracle, sentences: Iterable[Statement]) -> Values:
    return [(label, "", fact(oracle)) for label, _, fact in sentences]


def statements(
    chart: str,
    sentences: Sequence[Statement],
    page_title: str = ".*",
    if_printed: Sequence[Statement] = (),
) -> Check:
    """Check that each sentence is printed in the part, on a page with this title."""

    def read(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
        titled, every = titled_pages(pages, page_title), [*sentences, *if_printed]
        cells = (cell for page in titled for cell in cells_in(page, chart, stated(page, every)))
        # A sentence may be said again, so long as it is said the same.
        yield from {(cell.place, cell.printed): cell for cell in cells}.values()

    return Check(
        chart,
        lambda oracle: facts_in(chart, figures_of(oracle, sentences)),
        read,
        lambda oracle: facts_in(chart, figures_of(oracle, if_printed)),
    )
