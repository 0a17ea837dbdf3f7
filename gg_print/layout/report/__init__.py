"""A season record into its report. Nothing here looks at the charts."""

from gg_print.engine.record import SeasonRecord
from gg_print.layout.document import bind, to_pdf
from gg_print.layout.theme import Edition
from gg_print.layout.tracker import tracker_pages
from gg_print.layout.tracker.bracket import bracket_page
from gg_print.layout.tracker.sheet import Sheet

TITLE = "Season report"


def report_pdf(record: SeasonRecord, edition: Edition, brief: bool = False) -> bytes:
    sheet = Sheet.of(record, edition)
    pages = [*tracker_pages(sheet), bracket_page(sheet)]
    return to_pdf(TITLE, [bind(TITLE, pages, record.fingerprint)])
