"""Sets an event as a row of a chart, and the notes on its effects, wherever events are printed."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from gg_print.charts.season import Event
from gg_print.charts.source import Charts
from gg_print.layout.drawing import marks
from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import XS, M, S
from gg_print.layout.drawing.table import Column, Row, TableCell, Text
from gg_print.layout.drawing.typography import NARROW_ITALIC, Style
from gg_print.layout.kit.figure_tables import injury_table
from gg_print.layout.kit.highlights.page_format import PageFormat, marked
from gg_print.narration.charts import COACH_EFFECTS, event_story
from gg_print.narration.highlight_notes import RECORD_CHECK, SideNote
from gg_print.text.words import signed


def event_row(label: int, event: Event, story: Style, starred: bool, opens_group: bool) -> Row:
    return Row([str(label), *_cells(event, story, starred)], opens_group=opens_group)


@lru_cache(maxsize=1024)  # an event is in many rounds
def _cells(event: Event, story: Style, starred: bool) -> list[TableCell]:
    story = story.but(face=NARROW_ITALIC) if event.impact_injury else story
    # The Records chart asks which positions have missed time.
    hurt = f" ({event.impact_injury})" if event.impact_injury else ""
    hc = [signed(event.hc) if event.hc else "", COACH_EFFECTS[event.coach] if event.coach else ""]
    signs = {marks.cross: event.impact_injury, marks.star: starred}
    return [
        tuple(mark for mark, shown in signs.items() if shown),
        Text(event_story(event) + hurt, story),
        signed(event.points),
        "" if event.points_if_top5 is None else signed(event.points_if_top5),
        signed(event.qb) if event.qb else "",
        [text for text in hc if text],
    ]


def event_columns(
    label: str, charts: Charts, rows: Sequence[Row], story: Style, figure: Style
) -> list[Column]:
    """Make the columns as wide as these rows need."""
    unit = story.size
    most_marks = max(len(row.cells[1]) for row in rows)
    any_coach = any(word in row.cells[-1] for row in rows for word in COACH_EFFECTS.values())
    effects = [
        ("Points", 3.2),
        (f"Top {charts.top_ranks}", 2.9 if charts.top_ranks < 10 else 3.3),
        ("QB", 2),
        ("HC", 3.2 if any_coach else 2),
    ]
    trim = 0.15 if story.large_print else 0  # its stories need all the width that there is
    return [
        Column(label, unit * (2.1 - trim), "center", figure.but(color="accent")),
        Column("", unit * 0.9 * max(most_marks, 1), "center", story),
        Column("Story", None, "left", story, leader=True),
        *(
            Column(title, unit * (ems - trim), "center", figure, ruled=True)
            for title, ems in effects
        ),
    ]


def effect_notes(notes: Iterable[SideNote], form: PageFormat, galley: Galley) -> list[Block]:
    return [_effect_note(note.title, tuple(note.paragraphs), form, galley) for note in notes]


@lru_cache(maxsize=128)  # most are on many rounds' pages
def _effect_note(title: str, texts: tuple[str, ...], form: PageFormat, galley: Galley) -> Block:
    lines = stacked(*(galley.text(text, form.aside)._replace(give=XS) for text in texts))
    block = galley.titled(title, "", lines, form.heading)._replace(gap=M, give=S)
    return _marked(block, marks.star if title == RECORD_CHECK else None, form)


@lru_cache(maxsize=16)  # it is on every round's page
def injury_note(charts: Charts, form: PageFormat, galley: Galley) -> Block:
    how = form.edition.worded("After a row in italics, note the position and roll again.")
    table = injury_table(charts, galley, form.note, 1.1 if form.folded else XS * 0.8)
    note = galley.titled("Impact injury", how, table, form.heading, form.aside)
    return _marked(note._replace(gap=M), marks.cross, form)


def _marked(block: Block, mark: marks.DrawMark | None, form: PageFormat) -> Block:
    return marked(block, mark, form.heading, form.heading.size * 0.42)
