"""Sets the standings: each division with its won-lost records, beside the ladder."""

from gg_print.analysis.won_lost import won_and_lost
from gg_print.layout.drawing.badge import badge_mark
from gg_print.layout.drawing.flow import Block, beside, height_of, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, L, S
from gg_print.layout.drawing.table import Column, Row, Text
from gg_print.layout.drawing.typography import text_width
from gg_print.layout.kit.tracker.divisions import divisions
from gg_print.layout.report.chapters import Chapter, room_under_a_head
from gg_print.layout.report.pieces import name_for
from gg_print.league.teams import Team
from gg_print.narration.waiting import how_far
from gg_print.record.season import SeasonRecord
from gg_print.text.words import figure, signed

TITLE, SO_FAR = "Final standings", "Standings so far"
_WIDTHS = [None, 64 * MM]
_SMALL_LEAGUE = 24  # teams, which leave room for deeper rows
_FOLLOWS = (
    "Won-lost records follow from the ladder: more points mean more wins, and Winners & Losers and "
    "Spotlight games count toward them. Start and Close are points on the ladder."
)
_GIVEN = "The records build on the standings that the season started from."
_UNRANKED = "No opening ranking was given, so Start is by the league’s own."
_TODAY = (
    "Seeds are as of today. Start and Now are points on the ladder, and QB and HC the points left "
    "to a shaky quarterback or a coach on the hot seat."
)


def standings_chapter(record: SeasonRecord, galley: Galley, own: str | None = None) -> Chapter:
    """Shade the rows of the team with the code `own`."""
    left, right = galley.columns(_WIDTHS, L)
    records = {team: f"{wins}–{losses}" for team, (wins, losses) in won_and_lost(record).items()}
    tables = [_division(record, teams, records, left, own) for teams in divisions(record.league)]
    notes = [_FOLLOWS if records else _TODAY]
    if start := record.start:
        notes += [_GIVEN] if records and start.won_lost else []
        notes += [] if start.ranked else [_UNRANKED]
    note = galley.text(" ".join(notes), galley.type.aside, S)
    both = beside([stacked(*tables), _ladder(record, right, own)], _WIDTHS, L)
    # The two end level, so neither may outgrow the other.
    blocks = [both._replace(stretch=min(both.stretch, len(record.ladder) * S)), note]
    if height_of(blocks) > room_under_a_head(galley.edition):  # the divisions have long names
        tables = [
            _division(record, teams, records, galley, own) for teams in divisions(record.league)
        ]
        blocks = [*tables, note, _ladder(record, galley, own)._replace(gap=L, stretch=0)]
    now = record.waiting
    when = how_far(record, now) if now else f"After round {record.rounds_done}"
    return Chapter(TITLE if record.seeds else SO_FAR, when, blocks)


def _ladder(record: SeasonRecord, galley: Galley, own: str | None) -> Block:
    styles, marks = galley.type, [] if record.seeds else ["QB", "HC"]
    columns = [
        Column("Rank", 9 * MM, "center", styles.key),
        Column("The ladder"),
        Column("Points", 11 * MM, "center", styles.figure),
        *(Column(mark, 7 * MM, "center") for mark in marks),
    ]
    room, rows = galley.width - sum(column.width or 0 for column in columns), []
    for rank, (code, points) in enumerate(record.ladder, 1):
        name, notes = name_for(record.league.by_code[code], styles.row, room), record.teams[code]
        held = (notes.qb_points, notes.hc_points) if marks else ()
        left = ["" if each is None else figure(each) for each in held]
        rows.append(Row([str(rank), name, figure(points), *left], "tint" if code == own else None))
    return galley.table(columns, rows, grow=L * 2)


def _division(
    record: SeasonRecord,
    teams: tuple[Team, ...],
    records: dict[str, str],
    galley: Galley,
    own: str | None,
) -> Block:
    styles, opening, closing = galley.type, dict(record.opening), dict(record.ladder)
    columns = [
        Column("", 6.5 * MM, "center", styles.note.at(8.5)),
        Column(teams[0].division_name),
        *([Column("W–L", 13 * MM, "center", styles.display.at(10, "ink"))] if records else []),
        Column("Seed", 9 * MM, "center", styles.key),
        Column("Start", 9 * MM, "center"),
        Column("Close" if record.seeds else "Now", 9 * MM, "center", styles.figure),
        Column("Change", 12 * MM, "center"),
    ]
    room, rows = galley.width - sum(column.width or 0 for column in columns), []
    seeds = (record.waiting.seeds if record.waiting else record.seeds)[teams[0].conference]
    for team in sorted(teams, key=lambda team: list(closing).index(team.code)):
        style = styles.figure if team.code in seeds else styles.row
        whole = text_width(team.name, style) <= room - 2 * XS
        name = Text(team.name if whole else name_for(team, style, room), style)
        seed = str(seeds.index(team.code) + 1) if team.code in seeds else ""
        start, end = opening[team.code], closing[team.code]
        won_lost = [records[team.code]] if records else []
        points = [figure(start), figure(end), signed(end - start)]
        rows.append(
            Row(
                [(badge_mark(team),), name, *won_lost, seed, *points],
                "tint" if team.code == own else None,
            )
        )
    return galley.table(
        columns, rows, grow=L, padding=1.7 if len(closing) > _SMALL_LEAGUE else 3
    )._replace(gap=XS * 1.3)
