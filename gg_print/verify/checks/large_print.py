"""Fits the usual checks to large print, which has marks alone, and two pages to a round."""

from collections.abc import Iterator, Sequence
from functools import cache

from gg_print.verify.cells import Check, Facts, PrintedCell
from gg_print.verify.checks.bracket import BRACKET, LARGE_BRACKET
from gg_print.verify.checks.highlight_notes import (
    IDENTIFIERS,
    INJURY_NOTES,
    identifier,
)
from gg_print.verify.checks.highlights import on_each_round
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage
from gg_print.verify.tables import grid_beneath
from gg_print.verify.values import Values, down
from gg_print.verify.words import yes

_NEVER = ("italics", "gray")


def _read_identifier(page: PrintedPage) -> Values:
    """Read the grid's two halves, whose white dice are level with the heading."""
    for heading, _ in page.find("Identifier"):
        for one, _ in page.find("1"):
            if abs(one.box.y - heading.box.y) < heading.size / 2:
                over = one.box._replace(bottom=one.box.top)
                yield from down("Rank", grid_beneath(page, over, rows=3))


def _once_a_round(check: Check) -> Check:
    """Let a round that runs on repeat what stands round its chart, so long as it is the same."""

    def read(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
        yield from {(cell.place, cell.printed): cell for cell in check.read(pages)}.values()

    return check._replace(read=read)


_OWN = {
    BRACKET: LARGE_BRACKET,
    IDENTIFIERS.name: _once_a_round(
        on_each_round(IDENTIFIERS.name, "Round {} Identifier", identifier, _read_identifier)
    ),
    INJURY_NOTES.name: _once_a_round(INJURY_NOTES),
}


@cache
def for_large_print(check: Check) -> Check:
    def expected(oracle: Oracle) -> Facts:
        facts = check.expected(oracle).items()
        return {place: yes(False) if place.column in _NEVER else fact for place, fact in facts}

    return _OWN.get(check.name) or check._replace(expected=expected)
