"""Lays out one highlight round in large print, on two landscape pages, one above the other.

A story at 18 points is one line only across a landscape page. Bound along the top, like a wall
calendar, the upper page has the Identifier and half the rolls. The lower has the rest, and notes.
"""

from collections.abc import Sequence
from functools import partial

from gg_print.charts.source import Charts
from gg_print.layout.drawing import marks
from gg_print.layout.drawing.flow import (
    Block,
    beside,
    draw_column,
    flow,
    height_of,
    spaced,
    stacked,
)
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import HEAVY, MM, XS, Box, L, M, S, batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.roll_grid import roll_grid
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.drawing.typography import text_width, wrap
from gg_print.layout.kit.figure_tables import injury_table, led_notes
from gg_print.layout.kit.highlights.events import injury_note
from gg_print.layout.kit.highlights.page_format import PageFormat
from gg_print.layout.kit.highlights.round_page import columns_and_rows, what_comes_next
from gg_print.narration.highlight_notes import Brief, notes_for
from gg_print.setup import Setup

_ROWS = 18, 9  # to a page: the most of these that fit
_PADDING = XS * 0.4  # the least, above and below a row
_BAND, _GRID = 11.5 * MM, 28 * MM  # how tall the round's number and the Identifier are
_TITLE_WIDTHS = 56 * MM, 85 * MM  # the wider is for a long note of what comes next
_LABEL_WIDTH, _INJURY_WIDTH = 36 * MM, 126 * MM
_SQUEEZE = XS * 2.5  # how much nearer than usual a full page may come to its footer
_INJURY, _INJURY_HOW = "Impact injury", "Note the position, roll again."


def round_spreads(setup: Setup, round: int, form: PageFormat) -> list[Page]:
    """Return two pages, or more if a player's own text is long."""
    charts, galley, title = setup.charts, form.galley, f"Round {round}"
    columns, rows = _columns_and_rows(charts, round, form)
    continued = [c._replace(title=f"{title}, continued") if c.width is None else c for c in columns]
    chart = partial(galley.table, grow=L * 1.5, padding=_PADDING, label=form.label)
    briefs = [brief for note in notes_for(setup, round) for brief in note.briefs]
    head, notes = _head(charts, round, form), _notes(charts, briefs, form)
    for count in _ROWS:
        parts, sides = batches(rows, count), []
        for upper, lower in zip(parts[::2], parts[1::2], strict=True):
            sides.append([head, chart(columns, upper)._replace(gap=S)])
            sides.append([chart(continued, lower), notes._replace(gap=S)])
        if max(map(height_of, sides)) <= Page(form.edition, "").body.height + _SQUEEZE:
            return [
                _page(side, Page(form.edition, f"the page for round {round}")) for side in sides
            ]
    blocks = [
        _identifier(charts, round, form, galley),
        injury_note(charts, form, galley),
        led_notes(briefs, galley),
        chart(columns, rows),
    ]
    return flow(spaced(blocks, M), form.edition, title, what_comes_next(charts, round, 2))


def _page(blocks: Sequence[Block], page: Page) -> Page:
    draw_column(page, page.body._replace(height=max(page.body.height, height_of(blocks))), blocks)
    return page


def _columns_and_rows(
    charts: Charts, round: int, form: PageFormat
) -> tuple[list[Column], list[Row]]:
    """Give the stories the room of a Top column that no row uses."""
    events = [charts.events[row.event] for row in charts.highlights[round].values()]
    top_column = any(event.points_if_top5 is not None for event in events)
    columns, rows = columns_and_rows(charts, round, form, top_column)
    # Every row is ruled, and dots so near a rule would only blur it.
    return [column._replace(leader=False) for column in columns], rows


def _head(charts: Charts, round: int, form: PageFormat) -> Block:
    """Set the round's number and what comes next, beside the Identifier."""
    next_up, (narrow, wide) = what_comes_next(charts, round, 2), _TITLE_WIDTHS
    width = narrow if len(wrap(next_up, form.note, narrow)) <= 2 else wide

    def band(page: Page, box: Box) -> None:
        page.band(box, XS)
        page.cell(box.inset(S * 1.5, 0), f"Round {round}", page.type.title)

    def title(galley: Galley) -> Block:
        return stacked(Block(_BAND, band), galley.text(next_up, gap=XS * 1.5))

    identifier = partial(_identifier, charts, round, form)
    return form.galley.beside([width, None], title, identifier, gutter=M)


def _identifier(charts: Charts, round: int, form: PageFormat, galley: Galley) -> Block:
    """Set the grid's upper and lower halves side by side."""

    def label(galley: Galley) -> Block:
        how = galley.text("Green down, white across.", gap=XS * 1.5)
        return stacked(galley.text("Identifier", form.heading), how)

    def halves(page: Page, box: Box) -> None:
        boxes = box.inset(HEAVY, 0).columns(2, S * 1.5)  # low ink gives each a heavy frame
        for half, greens in zip(boxes, (range(1, 4), range(4, 7)), strict=True):
            roll_grid(page, half, charts.identifier[round], form.figure, greens=greens)

    return galley.beside([_LABEL_WIDTH, None], label, lambda _: Block(_GRID, halves), gutter=XS)


def _notes(charts: Charts, briefs: Sequence[Brief], form: PageFormat) -> Block:
    """Set the notes beside the injury table, and beneath it any that have no room there."""
    galley = form.galley
    widths = [_INJURY_WIDTH, None]
    left, right = galley.columns(widths, M)
    injury = _injury(charts, form, left)
    at_side: list[Brief] = []
    for brief in briefs:
        if led_notes([*at_side, brief], right).height <= injury.height + S:
            at_side.append(brief)
    top = beside([injury, led_notes(at_side, right)], widths, M)
    rest = [brief for brief in briefs if brief not in at_side]
    return stacked(top, led_notes(rest, galley)) if rest else top


def _injury(charts: Charts, form: PageFormat, galley: Galley) -> Block:
    size = form.label.size

    def heading(page: Page, box: Box) -> None:
        mark, name, how = box.columns([size * 0.8, text_width(_INJURY, form.label) + S, None], XS)
        marks.cross(page, mark.center, size * 0.72)
        page.cell(name, _INJURY, form.label)
        page.cell(how, _INJURY_HOW, form.note)

    table = injury_table(charts, galley, form.note, _PADDING)
    return stacked(Block(size, heading), table._replace(gap=XS))
