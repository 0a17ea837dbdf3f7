"""Each Spotlight and playoff game: line score, win chance, choices, scoring plays, box score."""

from collections.abc import Iterator
from functools import partial

from gg_print.charts.wording import signed
from gg_print.engine.record import Choice, Game, SeasonRecord, Update
from gg_print.layout.blocks import Block, fit_one_page, stacked
from gg_print.layout.geometry import MM, XS, L, S
from gg_print.layout.page import Bookmark
from gg_print.layout.report.box_score import box_score_block
from gg_print.layout.report.pieces import (
    ASIDE,
    STORY,
    STRONG,
    Section,
    heading_block,
    likelier,
    running_table,
    side_by_side,
    text_block,
)
from gg_print.layout.report.scoring_plays import scoring_blocks
from gg_print.layout.report.sentences import chances, overtime_text
from gg_print.layout.report.win_chance import win_chance_plot
from gg_print.layout.table import Column, Row, Text
from gg_print.layout.tracker.games import playoff_line_scores, spotlight_line_scores
from gg_print.layout.tracker.line_score import LineScore, period_label, total
from gg_print.layout.tracker.sheet import Sheet
from gg_print.layout.typography import LABEL

SPOTLIGHT, PLAYOFFS = "Spotlight games", "Playoff games"
_GAP = S * 1.5
_CHOICES_WIDTH = 62 * MM
_BESIDE_THE_PLOT = 10  # choices; more go under it
_OUTCOMES = {  # if it failed, and if it worked
    "go_for_it": ("Goes for it: stopped", "Goes for it: plays on"),
    "two_point": ("Tries for two: no good", "Tries for two: good"),
    "onside": ("Onside kick: lost", "Onside kick: recovered"),
}


def game_sections(record: SeasonRecord, sheet: Sheet) -> Iterator[Section]:
    playoffs = list(playoff_line_scores(sheet))
    for title, boxes in ((SPOTLIGHT, list(spotlight_line_scores(sheet))), (PLAYOFFS, playoffs)):
        sections = [_game(record, box, box.game) for box in boxes if box.game and box.game.updates]
        if sections:
            sections[0].bookmarks.insert(0, Bookmark(title, 0))
        yield from sections
    if quick := [(box.title, box.game) for box in playoffs if box.game and box.game.quick]:
        blocks = _quick_games(record, quick, sheet.width)
        yield Section(PLAYOFFS, "Each settled by one roll", blocks, [Bookmark(PLAYOFFS, 0)])


def _game(record: SeasonRecord, box: LineScore, game: Game) -> Section:
    """A shootout is set more tightly if that keeps it to one page."""
    width, teams = box.sheet.width, record.league.by_code
    result = ", ".join(
        f"{teams[team].short_name} {total(game, team)}" for team in (game.winner, game.loser)
    )
    before = [*box.blocks(_GAP), *_chance_and_choices(game, width)]
    after = [box_score_block(record, game, width)] if game.box_scores else []
    blocks = [*before, *scoring_blocks(game, width, run_in=False), *after]
    if not fit_one_page(blocks, box.sheet.edition):
        tight = [*before, *scoring_blocks(game, width, run_in=True), *after]
        blocks = tight if fit_one_page(tight, box.sheet.edition) else blocks
    when = ", ".join(filter(None, [box.title, overtime_text(game)]))
    return Section(result, when, blocks, [Bookmark(f"{box.title}: {result}", 1)])


def _chance_and_choices(game: Game, width: float) -> Iterator[Block]:
    rows = [_choice(update, choice) for update in game.updates for choice in update.choices]
    columns = [
        Column("Qtr", 8 * MM, "center", LABEL),
        Column("Team", 12 * MM, "center", STRONG),
        Column("Choice", None, "left", STORY),
        Column("Roll", 8 * MM, "center", STRONG),
    ]
    beside = bool(chances(game)) and len(rows) <= _BESIDE_THE_PLOT
    room = _CHOICES_WIDTH if beside else width
    none = "Neither coach went for it, tried for two or kicked onside."
    first, *rest = running_table(columns, [rows], room) if rows else [text_block(none, STORY, room)]
    choices = stacked(heading_block("Coaches’ choices", room), first)
    if not chances(game):
        yield from (choices, *rest)
    elif beside:
        yield side_by_side([_plot(game, width - room - L), choices], [None, room], _GAP)
    else:
        yield from (_plot(game, width), choices, *rest)


def _plot(game: Game, width: float) -> Block:
    kickoff = likelier(game, game.home_chance)
    return stacked(
        heading_block("Win chance", width),
        Block(24 * MM, partial(win_chance_plot, game), XS * 1.5, stretch=50 * MM),
        text_block(
            f"Exact, after each update; rings mark scores. At kickoff: {kickoff}.",
            ASIDE.but(size=8),
            width,
            XS,
        ),
    )


def _choice(update: Update, choice: Choice) -> Row:
    outcome = _OUTCOMES[choice.kind][choice.worked]
    return Row([period_label(update.period), choice.team, outcome, str(choice.roll)])


def _quick_games(record: SeasonRecord, games: list[tuple[str, Game]], width: float) -> list[Block]:
    teams = record.league.by_code
    columns = [
        Column("Game", 29 * MM, "left", LABEL),
        Column("Result", None, "left", STORY),
        Column("Chance before", 22 * MM, "center", STORY),
        Column("Roll", 10 * MM, "center", STRONG),
        Column("Shift", 10 * MM, "center", STORY),
    ]
    rows = [
        Row(
            [
                title,
                [
                    Text(
                        f"{teams[game.winner].name} beat {teams[game.loser].name} "
                        + ("at home" if game.winner == game.home else "on the road"),
                        STRONG,
                    ),
                    Text(game.quick.story, STORY),
                ],
                likelier(game, game.home_chance),
                str(game.quick.roll),
                signed(game.quick.shift),
            ]
        )
        for title, game in games
        if game.quick
    ]
    return running_table(columns, [rows], width, grow=XS * 5)
