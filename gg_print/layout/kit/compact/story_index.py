"""Lays out the story index, in which each event stands once, beside the notes on its effects."""

from collections.abc import Mapping, Sequence

from gg_print.charts.season import Event
from gg_print.charts.source import Charts
from gg_print.layout.drawing.flow import Block, beside, fit_one_page, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, M, fewest_batches
from gg_print.layout.drawing.headings import small_banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Row
from gg_print.layout.kit.highlights.events import (
    EventLine,
    EventTable,
    effect_notes,
    injury_note,
)
from gg_print.layout.kit.highlights.page_format import PageFormat
from gg_print.narration.charts import COACH_EFFECTS
from gg_print.narration.highlight_notes import RECORD_CHECK, SideNote, hc_note, qb_note, top_note
from gg_print.setup import Setup
from gg_print.text.spans import span

_HOW = "Take the points, then follow the notes in order"
_Numbered = Sequence[tuple[int, Event]]


def story_numbers(charts: Charts) -> dict[str, int]:
    """Number the events that some round can draw."""
    rounds = charts.calendar.rounds_of("highlight")
    drawn = {row.event for round in rounds for row in charts.highlights[round].values()}
    return {name: n for n, name in enumerate(filter(drawn.__contains__, charts.events), 1)}


def index_pages(setup: Setup, numbers: Mapping[str, int], galley: Galley) -> list[Page]:
    """Share the stories evenly among as few pages as hold them."""
    events = [(number, setup.charts.events[name]) for name, number in numbers.items()]
    widths = [galley.width - 143 * MM, None]
    side, rest = galley.columns(widths, M)
    notes = _notes(setup, side)

    def fits(some: _Numbered) -> bool:
        return fit_one_page([_table(setup.charts, some, rest)], galley.edition, small_banner)

    pages = []
    for some in fewest_batches(events, fits):
        title = f"Stories {span(range(some[0][0], some[-1][0] + 1))}"
        block = beside([notes, _table(setup.charts, some, rest)], widths, M)
        pages += galley.pages(title, _HOW, [block], small_banner)
    return pages


def _notes(setup: Setup, galley: Galley) -> Block:
    """Set the notes in smaller type, if house rules have made them too long for a page."""
    charts = setup.charts
    star = "If the number had a star in its grid, go to Records last."
    record = SideNote(RECORD_CHECK, (star,), starred=True)
    notes = [top_note(charts), qb_note(charts), hc_note(setup, [*COACH_EFFECTS]), record]
    for crowded in (False, True):
        form = PageFormat(galley.edition, crowded=crowded)
        top, *others = effect_notes(notes, form, galley)
        block = stacked(top, injury_note(charts, form, galley), *others)
        if fit_one_page([block], galley.edition, small_banner):
            break
    return block


def _table(charts: Charts, events: _Numbered, galley: Galley) -> Block:
    lines = {number: EventLine(event) for number, event in events}
    table = EventTable(lines.values(), galley.type.note, galley.type.small_figure)
    rows = [Row([str(n), *table.cells(line)], opens_group=n % 5 == 0) for n, line in lines.items()]
    return galley.table(table.columns("No.", charts), rows, XS)
