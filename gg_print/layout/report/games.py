"""Lays out each game's recap, line score, win chance, choices, box score and key plays."""

from collections.abc import Iterator
from functools import partial

from gg_print.layout.drawing.badge import badge
from gg_print.layout.drawing.flow import Block, fit_one_page, space, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, S, batches
from gg_print.layout.drawing.page import Bookmark, Page
from gg_print.layout.drawing.table import Column, Row, Text
from gg_print.layout.drawing.typography import Style, text_width
from gg_print.layout.kit.tracker.games import playoff_line_scores, spotlight_line_scores
from gg_print.layout.kit.tracker.line_score import LineScore
from gg_print.layout.kit.tracker.sheet import Tracker
from gg_print.layout.report.box_score import box_score_blocks
from gg_print.layout.report.key_plays import key_plays_block
from gg_print.layout.report.pieces import Section, title_room
from gg_print.layout.report.win_chance import win_chance_plot
from gg_print.narration.line_score import choice_ending, likelier, period_label, total
from gg_print.narration.recap import game_headline, recap
from gg_print.narration.sentences import chances, overtime_text
from gg_print.record.games import Choice, Game, Update
from gg_print.record.season import SeasonRecord
from gg_print.text.words import signed

SPOTLIGHT, PLAYOFFS = "Spotlight games", "Playoff games"
_GAP = S * 1.5
_CHOICES_ACROSS = 2
_ROOMY_PLAYS = 11  # points, for plays that have a page to themselves
_AIR = 35  # mm that those must leave, for their rows or for the report's last words
_CHOICES = {"go_for_it": "Goes for it", "two_point": "Tries for two", "onside": "Kicks onside"}


def game_sections(record: SeasonRecord, tracker: Tracker, galley: Galley) -> Iterator[Section]:
    playoffs = list(playoff_line_scores(tracker))
    for title, boxes in ((SPOTLIGHT, list(spotlight_line_scores(tracker))), (PLAYOFFS, playoffs)):
        sections = [
            _game(record, box, box.game, galley)
            for box in boxes
            if isinstance(box.game, Game) and box.game.updates
        ]
        if sections:
            sections[0].bookmarks.insert(0, Bookmark(title, 0))
        yield from sections
    over = [(box.title, box.game) for box in playoffs if isinstance(box.game, Game)]
    if quick := [(title, game) for title, game in over if game.quick]:
        blocks = _quick_games(record, quick, galley)
        yield Section(PLAYOFFS, "Each settled by one roll", blocks, [Bookmark(PLAYOFFS, 0)])


def _game(record: SeasonRecord, box: LineScore, game: Game, galley: Galley) -> Section:
    """Keep it to one page if it fits. Otherwise, the plays have the second to themselves."""
    when = ", ".join(filter(None, [box.title, overtime_text(game)]))
    result = _result(record, game, title_room(galley, when), galley.type.title)
    plot = [_plot(game, galley)] if chances(game) else []
    first = [_recap(record, game, galley), *box.blocks(_GAP), *plot, *_choices(game, galley)]
    first += box_score_blocks(record, game, galley) if game.box_scores else []
    blocks = [*first, key_plays_block(record, game, galley, run_in=True)]
    if not fit_one_page(blocks, galley.edition):
        whole = [stacked(*first)] if fit_one_page(first, galley.edition) else first
        plays = key_plays_block(record, game, galley, run_in=False, points=_ROOMY_PLAYS)
        if not fit_one_page([plays, space(_AIR * MM)], galley.edition):
            plays = key_plays_block(record, game, galley, run_in=False)
        blocks = [*whole, plays]
    return Section(result, when, blocks, [Bookmark(f"{box.title}: {result}", 1)])


def _recap(record: SeasonRecord, game: Game, galley: Galley) -> Block:
    """Set it between the winner's badge and a smaller one, the loser's: gray hides their colors."""

    def crest(team: str, column: Galley) -> Block:
        whose = record.league.by_code[team]
        return Block(column.width, lambda page, box: badge(page, box.inset(XS / 2), whose))

    def words(column: Galley) -> Block:
        headline = column.text(game_headline(record, game), column.type.display.at(16))
        return stacked(headline, column.text(recap(record, game), column.type.prose))

    widths = [22 * MM, None, 15 * MM]
    return galley.beside(widths, partial(crest, game.winner), words, partial(crest, game.loser))


def _result(record: SeasonRecord, game: Game, room: float, style: Style) -> str:
    """Word it for one line of the banner: in codes, if the names would make it too small."""
    teams = [record.league.by_code[code] for code in (game.winner, game.loser)]
    named = ", ".join(f"{team.short_name} {total(game, team.code)}" for team in teams)
    coded = ", ".join(f"{team.code} {total(game, team.code)}" for team in teams)
    return named if text_width(named, style.at(15)) <= room else coded


def _plot(game: Game, galley: Galley) -> Block:
    title = galley.heading("Win chance")
    kickoff = likelier(game, game.home_chance)
    key = f"Exact, after each update; rings mark scores. At kickoff: {kickoff}."

    def draw(page: Page, box: Box) -> None:
        title.draw(page, box)
        page.cell(box, key, galley.type.aside, "right")

    return stacked(
        title._replace(draw=draw),
        Block(22 * MM, partial(win_chance_plot, game), XS * 2, stretch=62 * MM),
    )


def _choices(game: Game, galley: Galley) -> list[Block]:
    """Set a strip under the plot, only as deep as it needs to be."""
    label = Column("", 28 * MM, "left", galley.type.label)
    story = Column("", style=galley.type.note)
    taken = [_choice(update, choice) for update in game.updates for choice in update.choices]
    if not taken:
        return []
    who = max(text_width(cells[0], galley.type.small_figure) for cells in taken) + 2 * XS + 1
    columns = [Column("", who, style=galley.type.small_figure), story] * _CHOICES_ACROSS
    cells = [cell for cells in taken for cell in cells]
    cells += [""] * (-len(cells) % len(columns))
    lines = enumerate(batches(cells, len(columns)))
    rows = [Row(["" if number else "Coaches’ choices", *line]) for number, line in lines]
    first, *rest = galley.running_table([label, *columns], [rows], grow=XS)
    return [first._replace(gap=S), *rest]


def _choice(update: Update, choice: Choice) -> tuple[str, str]:
    who = f"{period_label(update.period)} · {choice.team}"
    return who, f"{_CHOICES[choice.kind]}, rolls {choice.roll}: {choice_ending(update, choice)}"


def _quick_games(
    record: SeasonRecord, games: list[tuple[str, Game]], galley: Galley
) -> list[Block]:
    teams = record.league.by_code
    code = max(11 * MM, *(text_width(team, galley.type.note) for team in teams))
    columns = [
        Column("Game", 29 * MM, "left", galley.type.label),
        Column("Result", None, "left", galley.type.note),
        Column("Chance before", code + 11 * MM, "center", galley.type.note),
        Column("Roll", 10 * MM, "center", galley.type.small_figure),
        Column("Shift", 10 * MM, "center", galley.type.note),
    ]
    rows = []
    for title, game in games:
        if quick := game.quick:
            where = "at home" if game.winner == game.home else "on the road"
            result = f"{teams[game.winner].name} beat {teams[game.loser].name} {where}"
            story = [Text(result, galley.type.small_figure), Text(quick.story, galley.type.note)]
            chance = likelier(game, game.home_chance)
            rows.append(Row([title, story, chance, str(quick.roll), signed(quick.shift)]))
    whole = galley.running_table(columns, [rows], grow=XS * 5)
    if fit_one_page(whole, galley.edition):
        return whole
    return galley.running_table(columns, [[row] for row in rows], grow=XS * 5)
