"""Lays out the season odds as a heat map, with a row for each team."""

from typing import NamedTuple

from gg_print.analysis.simulation.season_odds import SeasonOdds, TeamOdds
from gg_print.layout.drawing.badge import badge
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import HEAVY, MM, RULE, XS, Box, S
from gg_print.layout.drawing.headings import banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import CAP_HEIGHT, first_to_fit, text_width
from gg_print.league.teams import Team
from gg_print.narration.analysis import ODDS_KEY, outcome_titles, plus_or_minus, run_in_words
from gg_print.narration.start import start_note
from gg_print.text.words import percent, true_minus

TITLE = "Season odds"
# How much of the color each step has. No ink reads well on the middle shades, so there are none.
SHADES = (0.07, 0.17, 0.31, 0.48, 0.85, 1.0)
DARK = 0.8
_TALL = 11 * MM  # a row this tall has two lines, in larger type


class _Shaded(NamedTuple):
    figure: str
    error: str
    size: float  # beside the largest in its column, from 0 to 1
    color: str = "accent"


def odds_pdf(odds: SeasonOdds, edition: Edition) -> bytes:
    page = Page(edition, "the odds page")
    room = banner(page, TITLE, odds.run.setup.league.name)
    note = start_note(odds.run.setup)
    now = ["Rank now", "Points now"] if (odds.run.script or note) and odds.run.ladder else []
    outcomes = outcome_titles(odds.run.setup)
    standing = {team: (n, points) for n, (team, points) in enumerate(odds.run.ladder, 1)}
    widths = [None, *[11 * MM] * len(now), *[15 * MM] * len(outcomes), 17.5 * MM]
    about, start, titles, grid, foot = room.below(room.y - S).rows(
        [9 * MM, 10 * MM if note else 0, (9 if now else 6) * MM, None, 13 * MM]
    )
    page.cell(about, f"Chances in 100, over {run_in_words(odds.run)}.", page.type.row)
    if note:
        page.paragraph(start, note, page.type.row)
    page.panel(titles)
    first, *rest = titles.columns(widths)
    page.cell(first.inset(XS, 0), "Team", page.type.label)
    for box, title in zip(rest, [*now, *outcomes.values(), "Points"], strict=True):
        page.cell(box, title, page.type.label, "center")
    strips = grid.rows(len(odds.teams))
    for strip, team in zip(strips, odds.teams, strict=True):
        _, *boxes = strip.columns(widths)
        for box, number in zip(
            boxes[: len(now)], standing[team.team.code] if now else (), strict=True
        ):
            page.cell(box, true_minus(str(number)), page.type.row, "center")
        for box, cell in zip(boxes[len(now) :], _cells(odds, team), strict=True):
            _heat(page, box, cell)
    _names(page, grid.columns(widths)[0], [each.team for each in odds.teams])
    for strip in strips[1:]:
        page.rule(strip, strip.y)
    for y in (grid.y, grid.bottom):
        page.rule(grid, y, "rule", RULE)
    scale = "bars" if edition.low_ink else "shades"
    key = f"{ODDS_KEY} Each column’s {scale} have their own scale."
    page.paragraph(foot.below(foot.y + S), key, page.type.footnote.at(8))
    return to_pdf(TITLE, [bind(TITLE, [page], odds.run.setup.charts.fingerprint)])


def _cells(odds: SeasonOdds, team: TeamOdds) -> list[_Shaded]:
    cells = []
    for outcome in outcome_titles(odds.run.setup):
        chance, error = team.chances[outcome]
        size = chance and chance / max(other.chances[outcome].value for other in odds.teams)
        color = "muted" if outcome == "coach_fired" else "accent"
        cells.append(_Shaded(percent(chance), plus_or_minus(error * 100, 1), size, color))
    means = [other.points.value for other in odds.teams]
    mean, error = team.points
    size = (mean - min(means)) / (max(means) - min(means) or 1)
    return [*cells, _Shaded(true_minus(f"{mean:z.2f}"), plus_or_minus(error, 2), size)]


def _names(page: Page, box: Box, teams: list[Team]) -> None:
    """A row is one line: a team goes by the fullest name that fits, and divisions if all do."""
    if box.height / len(teams) >= _TALL:
        for row, team in zip(box.rows(len(teams)), teams, strict=True):
            _tall_name(page, row, team)
        return
    emblems, box = box.inset(XS / 2, 0).cut_left(box.height / len(teams) - XS * 0.8, S * 0.75)
    box, style, muted = box._replace(width=box.width - XS), page.type.row, page.type.aside
    lines, spare = box.rows(len(teams)), []
    for emblem, line, team in zip(emblems.rows(len(teams)), lines, teams, strict=True):
        badge(page, emblem.inset(0, XS * 0.4), team)
        names = team.name, team.short_name, team.code
        name = next(name for name in names if text_width(name, style) < box.width)
        page.cell(line, name, style)
        spare.append(box.width - text_width(name, style) - text_width(team.division_name, muted))
    if min(spare) > S:
        for line, team in zip(lines, teams, strict=True):
            page.cell(line, team.division_name, muted, "right")


def _tall_name(page: Page, row: Box, team: Team) -> None:
    emblem, words = row.inset(XS).cut_left(min(row.height - S, row.width / 4), S)
    badge(page, emblem, team)
    style, muted = page.type.figure.at(11), page.type.aside
    upper, lower = words.middle(words.width, style.leading + muted.size).rows(
        [style.size, muted.size], style.leading - style.size
    )
    page.cell(upper, first_to_fit([team.name, team.short_name, team.code], style, upper), style)
    page.cell(lower, first_to_fit([team.division_name, team.division], muted, lower), muted)


def _heat(page: Page, box: Box, cell: _Shaded) -> None:
    dark = False
    if cell.size and page.edition.low_ink:
        track = box.inset(XS, XS * 0.7)
        end = track.x + track.width * cell.size
        page.line((track.x, track.bottom), (end, track.bottom), "ink", HEAVY)
    elif cell.size:
        shade = SHADES[min(int(cell.size * len(SHADES)), len(SHADES) - 1)]
        color = page.edition.rgb(cell.color)
        mixed = bytes(round(255 * (1 - shade * (1 - part))) for part in color)
        page.rect(box.inset(XS / 4, 0), fill=f"#{mixed.hex()}")
        dark = shade > DARK
    ink = "paper" if dark else "ink"
    figure, error = page.type.figure.but(color=ink), page.type.footnote.but(color=ink)
    if box.height >= _TALL:
        x, y = box.center
        page.text(x, y + 1, cell.figure, figure.at(13), "center")
        page.text(x, y + 10, cell.error, error, "center")
        return
    baseline = box.center[1] + figure.size * CAP_HEIGHT / 2
    # The figures line up on their last digit, unless one is too wide for that.
    x = min(box.x + box.width * 0.55, box.right - text_width(cell.error, error) - XS * 0.8)
    page.text(x, baseline, cell.figure, figure, "right")
    page.text(x + XS * 0.5, baseline, cell.error, error)
