"""The diary's pages: the season's entries in a table that runs on."""

from gg_print.charts.wording import figure, ordinal, signed
from gg_print.engine.record import SeasonRecord
from gg_print.layout.blocks import flow
from gg_print.layout.geometry import MM, XS
from gg_print.layout.page import Page
from gg_print.layout.report.diary_entries import Entry, Side, diary
from gg_print.layout.report.pieces import ASIDE, STORY, STRONG, running_table, text_block
from gg_print.layout.table import Column, Row, Text
from gg_print.layout.tracker.sheet import Sheet
from gg_print.layout.typography import LABEL, NOTE, text_width

TITLE = "The diary"
_KEY = (
    "Every roll of the season, in the order thrown and before any shift. A team’s rank when it was "
    "drawn is in parentheses; Points and Rank are where it stands just after that line’s change."
)
_TEAM = 36 * MM
_COLUMNS = [
    Column("Round", 11 * MM, "center", LABEL),
    Column("Rolls", 17.5 * MM, "left", STRONG),
    Column("Team", _TEAM, "left", STRONG),
    Column("What happens", None, "left", STORY),
    Column("Change", 12 * MM, "center", STRONG),
    Column("Points", 10.5 * MM, "center", STORY),
    Column("Rank", 9 * MM, "center", STORY),
]


def diary_pages(record: SeasonRecord, sheet: Sheet) -> list[Page]:
    groups = [
        [_row(record, label if number == 0 else "", entry) for number, entry in enumerate(entries)]
        for label, entries in diary(record)
    ]
    first, *rest = running_table(_COLUMNS, groups, sheet.width, grow=XS * 2)
    blocks = [text_block(_KEY, NOTE, sheet.width), first._replace(gap=XS * 2), *rest]
    pages = flow(blocks, sheet.edition, TITLE, "Follow it with the paper kit, roll by roll")
    pages[0].bookmark(TITLE)
    return pages


def _row(record: SeasonRecord, label: str, entry: Entry) -> Row:
    story = [Text(entry.text, LABEL if entry.title else STORY)]
    story += [Text(aside, ASIDE) for aside in entry.asides]
    lines = [_side(record, side, "at " * number) for number, side in enumerate(entry.sides)]
    teams, *effects = [
        # A dash holds a line's place, so that each figure stays level with its team.
        [Text(line[index] or "–" * any(other[index] for other in lines), style) for line in lines]
        for index, style in enumerate((STRONG, STRONG, STORY, STORY))
    ]
    return Row([label, ", ".join(map(str, entry.rolls)), teams, story, *effects])


def _side(record: SeasonRecord, side: Side, prefix: str) -> list[str]:
    return [
        side.team and prefix + _name(record, side),
        "" if side.change is None else signed(side.change),
        figure(side.move.points) if side.move else "",
        ordinal(side.move.rank) if side.move else "",
    ]


def _name(record: SeasonRecord, side: Side) -> str:
    """A team's name if that always fits on one line, and otherwise its code."""
    name = record.league.by_code[side.team].short_name
    fits = text_width(f"at {name} (22nd)", STRONG) <= _TEAM - 2 * XS
    return (name if fits else side.team) + (f" ({ordinal(side.rank)})" if side.rank else "")
