"""Lays out a dynasty's record book."""

from gg_print.analysis.history import History
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.kit.hall import hall_pages
from gg_print.layout.record_book.franchises import franchise_pages
from gg_print.layout.record_book.honors import honors_pages
from gg_print.narration.record_book import hall_lines

TITLE = "Record book"


def record_book_pdf(history: History, edition: Edition) -> bytes:
    galley = Galley.across(edition)
    pages = [
        *honors_pages(history, galley),
        *franchise_pages(history, galley),
        *hall_pages(list(hall_lines(history)), edition),
    ]
    return to_pdf(TITLE, [bind(TITLE, pages, history.dynasty.fingerprint)])
