"""Sets each team's season in a few lines, beside its record and the course of its year."""

from collections.abc import Iterator
from functools import partial

from gg_print.analysis.won_lost import WonLost, won_and_lost
from gg_print.layout.drawing.flow import Block, beside, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, L, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.report.chapters import Chapter
from gg_print.layout.report.pieces import crest, headline, prose, team_color
from gg_print.layout.report.race import rank_line
from gg_print.league.teams import Team
from gg_print.narration.sentences import rank_histories
from gg_print.narration.story.model import Story

TITLE = "Team by team"
_WIDTHS = [12 * MM, 31 * MM, None, 19 * MM]
_GUTTER, _PADDING = S * 1.5, XS * 1.5


def team_chapters(story: Story, galley: Galley) -> Iterator[Chapter]:
    """Yield nothing until the ladder has closed."""
    record = story.record
    if not (records := won_and_lost(record)):
        return
    ranks, blocks = rank_histories(record), []
    _, name, words, _ = galley.columns(_WIDTHS, _GUTTER)
    for code, told in story.teams.items():
        team = record.league.by_code[code]
        parts = [
            crest(team, _WIDTHS[0] or 0),
            _name(team, name),
            prose(words, [told.text], galley.type.narrow_prose),
            Block(13 * MM, partial(_figures, team, records[code], ranks[code], len(ranks))),
        ]
        row = beside(parts, _WIDTHS, _GUTTER)
        blocks.append(Block(row.height + 2 * _PADDING, partial(_ruled, row), stretch=L * 1.5))
    how = "Down the closing ladder, with each team’s record"
    if record.rounds:
        since = f"from round {record.after_round}" if record.after_round else "through the year"
        how += f" and its rank {since}"
    yield Chapter(TITLE, how, blocks)


def _name(team: Team, galley: Galley) -> Block:
    """Set a nickname large, under the rest of the name."""
    place, _, nickname = team.name.rpartition(f" {team.nickname}")
    place, large = (place, team.nickname or "") if place and not nickname else ("", team.name)
    return stacked(
        *([galley.text(place, galley.type.figure)] if place else []),
        headline(galley, large, 16 if place else 13, 1 if place else 2, team_color(galley, team)),
        galley.text(team.division_name, galley.type.aside, XS * 0.7),
    )


def _ruled(row: Block, page: Page, box: Box) -> None:
    row.draw(page, box.middle(box.width, row.height))
    page.rule(box, box.bottom)


def _figures(
    team: Team, record: WonLost, ranks: list[int], teams: int, page: Page, box: Box
) -> None:
    figure, plot = box._replace(height=13 * MM).cut_top(6 * MM, XS / 2)
    style = page.type.display.at(16, "ink")
    page.paragraph(figure, f"{record.wins}–{record.losses}", style, "right")
    if ranks[1:]:
        rank_line(page, plot._replace(width=plot.width - 2), ranks, teams, team_color(page, team))
