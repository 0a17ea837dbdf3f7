"""Lays out the league by division, with all that a player must remember about each team."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gg_print.engine.absences import player_name
from gg_print.layout.drawing.badge import badge
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, fit_one_page, stacked
from gg_print.layout.drawing.geometry import MM, RULE, XS, Box, S, even_batches
from gg_print.layout.drawing.headings import close_banner
from gg_print.layout.drawing.page import Align, Page
from gg_print.layout.drawing.typography import (
    CAP_HEIGHT,
    Style,
    first_to_fit,
    text_height,
    text_width,
    wrap,
)
from gg_print.layout.kit.tracker.sheet import (
    LINE,
    TITLES,
    Sheet,
    Tracker,
    column_titles,
    rule_grid,
    write,
)
from gg_print.league.teams import COACH, League, Team
from gg_print.narration.tracker import closing_entries
from gg_print.text.words import figure, name_forms

TITLE = "League by division"
_DIVISION_WIDTHS = [width * MM for width in (18, 22, 26, 30, 34)]
_POINTS, _MVP = 9.5, 9  # the widths of their columns, in mm


class _Entry(NamedTuple):
    title: str
    align: Align = "center"


_QB, _COACH = _Entry("QB in charge", "left"), _Entry("Coach", "left")
_FIGURES = _Entry("Start"), _Entry("Close"), _Entry("Rank")
_ENTRIES = *_FIGURES, _Entry("Missed time", "left"), _QB, _COACH, _Entry("MVP")
_LEAST_NAME = 30 * MM
_HOW = "Note missed time and the MVP by position, a new QB, and a coach fired or on notice."
_FILLED = "Each team’s points and rank, its injuries, and its changes of quarterback and coach"
_KEPT_WHOLE = 8  # lines
TALL = 12 * MM  # a line this tall has a larger badge, and its name under its code
_FILL = 100 * MM  # a line may grow by this much, so that the lines always fill their page


def division_sheet(tracker: Tracker) -> Sheet:
    side = _side_width(tracker)
    titles = Block(tracker.edition.scaled(TITLES), partial(_titles, side))
    whole = [_division(tracker, teams, side) for teams in divisions(tracker.league)]
    if not fit_one_page([titles, *whole], tracker.edition, close_banner):
        whole = [_division(tracker, teams, side) for teams in _broken(tracker)]
    first, *rest = whole
    blocks = [stacked(titles, first), *(block._replace(header=titles) for block in rest)]
    how = _FILLED if tracker.record else tracker.edition.terms["league_figures"] + _HOW
    return Sheet(TITLE, how, blocks, close_banner)


def _widths(edition: Edition) -> list[float | None]:
    widths = *[_POINTS] * len(_FIGURES), *edition.measures.team_notes_mm, _MVP
    return [None, *(width * MM for width in widths)]


def divisions(league: League) -> list[tuple[Team, ...]]:
    return [teams for conference in league.conferences.values() for teams in conference.values()]


def _broken(tracker: Tracker) -> Iterator[Sequence[Team]]:
    """Yield the divisions, with a long one broken where an even share of the teams ends a page."""
    teams = tracker.league.teams
    pages = even_batches(teams, min(tracker.edition.measures.tracker_lines, len(teams) - 1))
    for division in divisions(tracker.league):
        parts = ([team for team in division if team in page] for page in pages)
        yield from filter(None, parts) if len(division) > _KEPT_WHOLE else [division]


def _side_width(tracker: Tracker) -> float:
    """Find the narrowest column that holds every division's name, or 0 if they must go on top."""
    scaled, style = tracker.edition.scaled, tracker.edition.type.label
    names = {teams[0].division_name: len(teams) for teams in divisions(tracker.league)}
    for width in map(scaled, _DIVISION_WIDTHS):
        boxes = {name: Box(0, 0, width - 2 * XS, n * scaled(LINE)) for name, n in names.items()}
        if all(first_to_fit([name], style, box) for name, box in boxes.items()):
            break
    if any(text_height(name, style, box.width) > box.height for name, box in boxes.items()):
        return 0
    others = scaled(_LEAST_NAME + sum(filter(None, _widths(tracker.edition))))
    return width if width + others < tracker.galley.width else 0


def _titles(side: float, page: Page, box: Box) -> None:
    division, rest = box.cut_left(side)
    titles = ["Team", *(entry.title for entry in _ENTRIES)]
    column_titles(page, box, page.columns(rest, _widths(page.edition)), titles)
    page.cell(division, "Division" if side else "", page.type.label, "center")


def _division(tracker: Tracker, teams: Sequence[Team], side: float) -> Block:
    galley, name = tracker.galley, teams[0].division_name
    top = 0 if side else text_height(name, galley.type.label, galley.width - S) + S

    def draw(page: Page, box: Box) -> None:
        label, grid = box.cut_left(side) if side else box.cut_top(top)
        page.panel(label)
        page.rect(label, stroke="rule", weight=RULE)
        page.cell(label.inset(XS, 0), name, page.type.label, "center" if side else "left")
        rows = grid.rows(len(teams))
        for row, team in zip(rows, teams, strict=True):
            _team(tracker, page, row, team)
        rule_grid(page, grid, rows, page.columns(grid, _widths(page.edition)))

    return Block(top + len(teams) * galley.edition.scaled(LINE), draw, stretch=len(teams) * _FILL)


def _team(tracker: Tracker, page: Page, row: Box, team: Team) -> None:
    name, *cells = page.columns(row, _widths(page.edition))
    team_label(page, name, team, tracker.league)
    closing = closing_entries(tracker.record, team.code) if tracker.record else [""] * 6
    place = tracker.league.teams.index(team) + 1
    men = _men(tracker, team)
    entries = list(zip(cells, _ENTRIES, ["", *closing], strict=True))
    if tracker.opening:
        start, *_ = entries.pop(0)
        _opening(page, start, tracker.opening_rank(team.code), tracker.opening[team.code])
    for whole, entry, text in entries:
        if tracker.record and tracker.record.champion and not text:  # nothing is left to write
            forms = name_forms(men.pop(entry, None) or "")
            text = first_to_fit(forms, page.type.small_entry, whole.inset(3, 0)._replace(height=10))
        cell, (title, align) = _below_name(page, whole, men.get(entry), text), entry
        if text and align == "left":
            text = first_to_fit([text, "See the diary"], page.type.small_entry, cell.inset(3, 0))
        write(page, cell, f"team {place} {title.lower()}", text, align, f"{team.name}: {title}")


def _opening(page: Page, cell: Box, rank: int | None, points: int) -> None:
    """Write the rank, as its square has it, over the points."""
    (x, y), style = cell.center, page.type.entry
    if rank is None:
        page.cell(cell, figure(points), style, "center")
        return
    page.text(x, y - 2.2, f"#{rank}", page.type.footnote.but(color="entry"), "center")
    page.text(x, y + 0.6 + style.size * CAP_HEIGHT, figure(points), style, "center")


def _men(tracker: Tracker, team: Team) -> dict[_Entry, str | None]:
    """Name the quarterback in charge, and the coach who began the season."""
    if not tracker.opening:
        return {}
    record = tracker.record
    quarterback = player_name(record, team.code, "QB") if record else team.man("QB")
    return {_QB: quarterback, _COACH: team.man(COACH)}


def _below_name(page: Page, cell: Box, name: str | None, entry: str) -> Box:
    """Print a name at the top of a cell if the entry still fits, and return the room left."""
    style = page.type.footnote.but(color="entry")
    top, rest = cell.cut_top(style.leading)
    fits = not entry or first_to_fit([entry], page.type.small_entry, rest.inset(3, 0))
    if not (name and fits and (text := first_to_fit(name_forms(name), style, top.inset(3, 0)))):
        return cell
    page.cell(top.inset(3, 0)._replace(y=top.y + 0.8), text, style)
    return rest


def team_label(page: Page, box: Box, team: Team, league: League) -> None:
    """Draw a badge, the code, and as much of the name as there is room for."""
    if box.height >= page.scaled(TALL) and _tall_label(page, box, team):
        return
    most = page.scaled(page.measures.badge_mm * MM)
    size, style = min(box.height - 2.5, most), page.type.small_figure
    widest = max(text_width(code, style) for code in league.by_code) + XS
    gap = page.scaled(XS * 0.7)
    picture, code, name = box.inset(gap, 0).columns([size, widest, None], gap)
    badge(page, picture, team)
    page.cell(code, team.code, style, "center")
    _name(page, name, team, page.type.note)


def _tall_label(page: Page, box: Box, team: Team) -> bool:
    """Draw it with the name under the code, and say whether there was room for that."""
    picture, words = box.inset(XS * 1.5, XS).cut_left(min(box.height - S, box.width / 4), S)
    bold, plain = page.type.figure.at(11), page.type.narrow_prose
    room = words.below(words.y + bold.leading)
    if not (name := first_to_fit([team.name, team.short_name], plain, room)):
        return False
    badge(page, picture, team)
    both = words.middle(words.width, bold.leading + text_height(name, plain, room.width) + 0.1)
    page.paragraph(both, team.code, bold)
    page.paragraph(both.below(both.y + bold.leading), name, plain)
    return True


def _name(page: Page, box: Box, team: Team, style: Style) -> None:
    """Write it on one line if it can be. Two are set close, to keep clear of the rules."""
    names = [team.name, team.short_name] if page.measures.whole_names else [team.short_name]
    size = style.size
    whole = first_to_fit(names, style, box._replace(height=size))
    # A name with a word too long for its line is better broken than left out.
    lines = wrap(whole or first_to_fit(names, style, box) or team.short_name, style, box.width)
    if len(lines) <= 2 and len(lines) * size <= box.height:
        first = box.center[1] + size * CAP_HEIGHT / 2 - (len(lines) - 1) * (size / 2 + 0.6)
        for number, line in enumerate(lines):
            page.text(box.x, first + number * size, line, style)
