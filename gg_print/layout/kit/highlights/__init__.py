"""Lays out the highlight booklet: each round's chart, and then the Records charts."""

from dataclasses import replace

from gg_print.layout.drawing.document import Part, bind
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.highlights import outer_pages
from gg_print.layout.kit.highlights.page_format import PageFormat
from gg_print.layout.kit.highlights.records_page import records_pages
from gg_print.layout.kit.highlights.round_page import round_page
from gg_print.setup import Setup

TITLE = "Highlights"


def build(setup: Setup, edition: Edition, duplex: str | None = None) -> Part:
    """With `duplex`, make the half-size pages of the folded booklet, for that kind of printer."""
    spread = edition.measures.pages_to_a_round > 1
    edition = replace(edition, landscape=spread, folded=duplex is not None)
    charts, form = setup.charts, PageFormat(edition)
    inside, page_numbers = outer_pages.guide(setup, form), {}
    for round in charts.calendar.rounds_of("highlight"):
        if (
            len(inside) % edition.measures.pages_to_a_round
        ):  # a spread's upper page is the back of a sheet
            inside.append(outer_pages.notes_page(form))
        page_numbers[round] = len(inside) + 2  # the cover is page 1
        inside += _round(setup, round, form, page_numbers[round])
    inside += records_pages(charts, form)
    finder = outer_pages.finder(charts, form, page_numbers)
    length = 1 + len(inside) + len(finder)
    notes = [outer_pages.notes_page(form) for _ in range(-length % (4 if form.folded else 2))]
    cover = outer_pages.cover(form, duplex, length + len(notes))
    return bind(TITLE, [cover, *inside, *notes, *finder], charts.fingerprint)


def _round(setup: Setup, round: int, form: PageFormat, first_page: int) -> list[Page]:
    if (
        form.edition.measures.pages_to_a_round > 1
    ):  # the usual edition starts sooner for not loading this
        from gg_print.layout.kit.highlights.round_spread import round_spreads

        pages = round_spreads(setup, round, form)
    else:
        pages = [round_page(setup, round, form, first_page)]
    pages[0].bookmark(f"Round {round}")
    pages[0].anchor(f"Round {round}")
    return pages
