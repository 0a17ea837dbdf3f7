"""Sets an event as a row of a chart, and the notes on its effects, wherever events are printed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from gg_print.charts.season import Event
from gg_print.charts.source import Charts
from gg_print.layout.drawing import marks
from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import XS, M, S
from gg_print.layout.drawing.table import Column, TableCell, Text
from gg_print.layout.drawing.typography import NARROW_ITALIC, Style
from gg_print.layout.kit.figure_tables import injury_table
from gg_print.layout.kit.highlights.page_format import PageFormat, marked
from gg_print.narration.charts import COACH_EFFECTS, event_story
from gg_print.narration.highlight_notes import SideNote
from gg_print.text.words import signed


class EventLine(NamedTuple):
    event: Event
    starred: bool = False


@dataclass(frozen=True)
class EventTable:
    lines: Collection[EventLine]
    story: Style
    figure: Style
    top_column: bool = True

    def cells(self, line: EventLine) -> list[TableCell]:
        return _cells(line.event, self.story, line.starred, self.top_column)

    def columns(self, label: str, charts: Charts, trim: float = 0) -> list[Column]:
        """Make the columns as wide as these events need, less `trim` ems for each of figures."""
        unit, figure = self.story.size, self.figure
        most_marks = max(bool(line.event.impact_injury) + line.starred for line in self.lines)
        top = f"Top {charts.top_ranks}", 2.9 if charts.top_ranks < 10 else 3.3
        effects = [
            ("Points", 3.2),
            *([top] if self.top_column else []),
            ("QB", 2),
            ("HC", 3.2 if any(line.event.coach for line in self.lines) else 2),
        ]
        return [
            Column(label, unit * (2.1 - trim), "center", figure.but(color="accent")),
            Column("", unit * 0.9 * max(most_marks, 1), "center", self.story),
            Column("Story", None, "left", self.story, leader=True),
            *(
                Column(title, unit * (ems - trim), "center", figure, ruled=True)
                for title, ems in effects
            ),
        ]


@lru_cache(maxsize=1024)  # an event is in many rounds
def _cells(event: Event, story: Style, starred: bool, top_column: bool) -> list[TableCell]:
    story = story.but(face=NARROW_ITALIC) if event.impact_injury else story
    # The Records chart asks which positions have missed time.
    hurt = f" ({event.impact_injury})" if event.impact_injury else ""
    top = "" if event.points_if_top5 is None else signed(event.points_if_top5)
    hc = [signed(event.hc) if event.hc else "", COACH_EFFECTS[event.coach] if event.coach else ""]
    signs = {marks.cross: event.impact_injury, marks.star: starred}
    return [
        tuple(mark for mark, shown in signs.items() if shown),
        Text(event_story(event) + hurt, story),
        signed(event.points),
        *([top] if top_column else []),
        signed(event.qb) if event.qb else "",
        [text for text in hc if text],
    ]


def effect_notes(notes: Iterable[SideNote], form: PageFormat, galley: Galley) -> list[Block]:
    return [_effect_note(note, form, galley) for note in notes]


@lru_cache(maxsize=128)  # most are on many rounds' pages
def _effect_note(note: SideNote, form: PageFormat, galley: Galley) -> Block:
    lines = stacked(*(galley.text(text, form.aside)._replace(give=XS) for text in note.paragraphs))
    block = galley.titled(note.title, "", lines, form.heading)._replace(gap=M, give=S)
    return _marked(block, marks.star if note.starred else None, form)


@lru_cache(maxsize=16)  # it is on every round's page
def injury_note(charts: Charts, form: PageFormat, galley: Galley) -> Block:
    how = f"After a row {form.edition.terms['in_italics']}, note the position and roll again."
    table = injury_table(charts, galley, form.note, 1.1 if form.folded else XS * 0.8)
    note = galley.titled("Impact injury", how, table, form.heading, form.aside)
    return _marked(note._replace(gap=M), marks.cross, form)


def _marked(block: Block, mark: marks.DrawMark | None, form: PageFormat) -> Block:
    return marked(block, mark, form.heading, form.heading.size * 0.42)
