"""Lays out the ladder, and each division from its opening to its latest points."""

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import MM, RULE, XS, Box, L
from gg_print.layout.drawing.headings import close_banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import Style, first_to_fit
from gg_print.layout.kit.tracker.divisions import TALL, divisions, team_label
from gg_print.layout.kit.tracker.sheet import TITLES, column_titles
from gg_print.league.teams import Team
from gg_print.narration.waiting import how_far
from gg_print.record.season import SeasonRecord
from gg_print.text.words import figure, signed

TITLE, SO_FAR = "Final standings", "Standings so far"
_LADDER = [10 * MM, None, 11 * MM]
_DIVISION = [None, 9 * MM, 9.5 * MM, 9.5 * MM, 12 * MM]


def standings_pages(record: SeasonRecord, edition: Edition) -> list[Page]:
    page, title = Page(edition, "the standings"), TITLE if record.seeds else SO_FAR
    page.bookmark(title)
    now = record.waiting
    when = how_far(record, now) if now else f"After round {len(record.rounds)}"
    room = close_banner(page, title, when)
    left, right = room.columns([room.width * 0.53, None], L)
    _ladder(page, _titled(page, left, "Final ladder" if record.seeds else "The ladder"), record)
    groups = divisions(record.league)
    how = "By division" if record.seeds else "By division, with the seeds as of today"
    room = _titled(page, right, how)
    title_height = max(_title_height(page, room, teams) for teams in groups)
    lines = room.height - len(groups) * (title_height + XS * 1.5) + XS * 1.5
    heights = [title_height + lines * len(teams) / len(record.ladder) for teams in groups]
    boxes = room.rows(heights, XS * 1.5)
    for box, teams in zip(boxes, groups, strict=True):
        _division(page, box, teams, record)
    return [page]


def _titled(page: Page, box: Box, title: str) -> Box:
    return box.below(page.paragraph(box, title, page.type.heading) + XS)


def _sized(page: Page, row: Box, style: Style) -> Style:
    """Enlarge the type in a tall row, as a small league has."""
    return style.at(12) if row.height >= TALL else style


def _ladder(page: Page, box: Box, record: SeasonRecord) -> None:
    titles, rest = box.cut_top(TITLES)
    marks = [] if record.seeds else ["QB", "HC"]
    widths, ladder = [*_LADDER, *[7 * MM] * len(marks)], record.ladder
    column_titles(page, titles, titles.columns(widths), ["Rank", "Team", "Points", *marks])
    for rank, row in enumerate(rest.rows(len(ladder)), 1):
        team, points = ladder[rank - 1]
        place, name, total, *corners = row.columns(widths)
        page.cell(place, str(rank), _sized(page, row, page.type.key), "center")
        team_label(page, name.inset(0, -0.3), record.league.by_code[team], record.league)
        page.cell(total, figure(points), _sized(page, row, page.type.figure), "center")
        notes = record.teams[team]
        held = (notes.qb_points, notes.hc_points) if marks else ()
        for cell, left in zip(corners, held, strict=True):
            page.cell(cell, "" if left is None else figure(left), page.type.row, "center")
        page.rule(row, row.bottom)
    page.rule(box, box.bottom, "rule", RULE)


def _title_height(page: Page, box: Box, teams: tuple[Team, ...]) -> float:
    """Give a division's name its own lines, if it does not fit beside the columns' titles."""
    name = box._replace(height=TITLES).columns(_DIVISION)[0].inset(XS, 0)
    fits = first_to_fit([teams[0].division_name], page.type.label, name)
    return TITLES if fits else 2.5 * TITLES


def _division(page: Page, box: Box, teams: tuple[Team, ...], record: SeasonRecord) -> None:
    title = teams[0].division_name
    opening, closing = dict(record.opening), dict(record.ladder)
    titles, rest = box.cut_top(_title_height(page, box, teams))
    name, *cells = titles.columns(_DIVISION)
    name = name.inset(XS, 0)
    if titles.height > TITLES:
        name, lower = titles.inset(XS, 0).rows([None, page.type.label.size + 2])
        cells = lower.inset(-XS, 0).columns(_DIVISION)[1:]
    column_titles(
        page, titles, cells, ["Seed", "Start", "Close" if record.seeds else "Now", "Change"]
    )
    page.cell(name, title, page.type.label)
    seeds = (record.waiting.seeds if record.waiting else record.seeds)[teams[0].conference]
    in_order = sorted(teams, key=lambda team: list(closing).index(team.code))
    for row, team in zip(rest.rows(len(teams)), in_order, strict=True):
        name, *cells = row.columns(_DIVISION)
        name, seeded = name.inset(XS, 0), team.code in seeds
        style = _sized(page, row, page.type.small_figure if seeded else page.type.note)
        page.cell(name, first_to_fit([team.short_name, team.code], style, name), style)
        start, end = opening[team.code], closing[team.code]
        seed = str(seeds.index(team.code) + 1) if seeded else ""
        texts = [seed, figure(start), figure(end), signed(end - start)]
        styles = [page.type.label, page.type.row, page.type.figure, page.type.row]
        for cell, text, style in zip(cells, texts, styles, strict=True):
            page.cell(cell, text, _sized(page, row, style), "center")
        page.rule(row, row.bottom)
