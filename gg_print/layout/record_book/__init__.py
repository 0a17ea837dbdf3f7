"""Lays out a dynasty's record book, or one franchise's history."""

from gg_print.analysis.history import History, Stretch
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.kit.hall import hall_pages
from gg_print.layout.record_book.franchises import franchises_chapter, years_chapter
from gg_print.layout.record_book.front import front_of_the_book, front_of_the_franchise
from gg_print.layout.record_book.honors import honors_chapters, men_and_rivals
from gg_print.layout.report.chapters import chapter_pages, page_head
from gg_print.narration.record_book import hall_lines

TITLE = "Record book"
_PADDING = 1.6  # points, above and below a table's rows


def record_book_pdf(history: History, edition: Edition, franchise: Stretch | None = None) -> bytes:
    galley = Galley.across(edition, _PADDING)
    if franchise:
        front, hall = front_of_the_franchise(franchise, history, galley), []
        chapters = [
            years_chapter(franchise, history, galley),
            *men_and_rivals(history, [franchise], galley),
        ]
    else:
        front = front_of_the_book(history, galley)
        chapters = [
            *honors_chapters(history, galley),
            *men_and_rivals(history, history.franchises, galley),
            franchises_chapter(history, galley),
        ]
        hall = hall_pages(list(hall_lines(history)), edition, page_head)
    pages = [*chapter_pages([front, *chapters], edition), *hall]
    return to_pdf(TITLE, [bind(TITLE, pages, history.dynasty.fingerprint)])
