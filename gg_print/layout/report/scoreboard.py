"""Sets a game's result large, its line score by quarters, and its leading players."""

from collections.abc import Sequence
from itertools import groupby

from gg_print.layout.drawing.badge import badge_mark
from gg_print.layout.drawing.flow import Block, beside, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row, Text
from gg_print.layout.drawing.typography import first_to_fit, text_width
from gg_print.layout.report.pieces import ground, medallion, team_name
from gg_print.narration.line_score import points_by_period, total
from gg_print.narration.sentences import overtime_text
from gg_print.narration.story.model import Performer
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord


def scoreboard(record: SeasonRecord, game: Game, title: str, in_colors: bool) -> Block:
    """Put the winner on the left. In colors, each team stands on a ground of its own."""
    ink = "on_accent" if in_colors else "ink"

    def draw(page: Page, box: Box) -> None:
        page.panel(box)
        left, middle, right = box.columns([None, 37 * MM, None])
        overtime = overtime_text(game)
        titles = [f"{text}, {overtime}" if overtime else text for text in (title, "Final")]
        style, inside = page.type.heading.at(10.5), middle.inset(XS, 0)
        page.cell(inside, first_to_fit(titles, style, inside), style, "center")
        for code, half in ((game.winner, left), (game.loser, right)):
            team, lost = record.league.by_code[code], code == game.loser
            if in_colors:
                ground(page, half, team)
            half, score = half.inset(S * 1.8, box.height / 10), total(game, code)
            large = page.type.display.at(min(half.height * 0.9, 42), ink)
            widths = [half.height, None, text_width(score, large) + 1]
            way = -1 if lost else 1
            picture, name, points = half.columns(widths[::way], S * 1.3)[::way]
            medallion(page, picture, team)
            team_name(page, name, team, large.at(20 if in_colors else 16), lost)
            page.cell(points, score, large.but(color="muted" if lost and not in_colors else ""))

    return Block((21 if in_colors else 14) * MM, draw, stretch=(5 if in_colors else 3) * MM)


def line_score(record: SeasonRecord, game: Game, galley: Galley) -> Block:
    periods, styles = points_by_period(game), galley.type
    widths = [6.5 * MM] * len(periods) + [9.5 * MM]
    room = galley.width - sum(widths) - 7 * MM
    columns = [
        Column("", 7 * MM, "center", styles.figure),
        Column("Team"),
        *(Column(*each, "center") for each in zip([*periods, "Final"], widths, strict=True)),
    ]
    rows = []
    for side, code in enumerate((game.visitor, game.home)):
        team, won = record.league.by_code[code], code == game.winner
        style = styles.figure if won else styles.row
        names = ["at " * side + name for name in (team.short_name, team.code)]
        name = Text(first_to_fit(names, style, Box(0, 0, room - 2 * XS, 2 * style.leading)), style)
        final = Text(total(game, code), styles.display.at(12, "ink") if won else style.at(12))
        points = [str(each[side]) for each in periods.values()]
        rows.append(Row([(badge_mark(team),), name, *points, final]))
    return galley.table(columns, rows, padding=2)


def leading_players(performers: Sequence[Performer], galley: Galley) -> Block:
    """Set them on a panel, with the teams side by side."""
    column, _ = galley.narrower(2 * S).columns(2, M)
    teams = [_players([*some], column) for _, some in groupby(performers, lambda each: each.team)]
    inside = beside(teams, 2, M)

    def draw(page: Page, box: Box) -> None:
        page.panel(box)
        inside.draw(page, box.inset(S, XS))

    return Block(inside.height + 2 * XS, draw, XS * 1.5)


def _players(performers: Sequence[Performer], galley: Galley) -> Block:
    styles, team = galley.type, performers[0].team
    code = max(text_width(team, styles.label) + S, 8 * MM)
    rest, lines = galley.narrower(code), []
    for each in performers:
        name = text_width(each.player, styles.small_figure) + XS * 1.3
        texts = [
            rest.text(each.player, styles.small_figure, 2),
            rest.text(each.line, styles.note, 2),
        ]
        one_line = name + text_width(each.line, styles.note) < rest.width
        lines += [beside(texts, [name, None], 0)] if one_line else texts
    return beside([galley.text(team, styles.label), stacked(*lines)], [code, None], 0)
