"""Each Spotlight and playoff game: line score, win chance, choices, scoring plays, box score."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gg_print.charts.wording import RESULTS, signed
from gg_print.engine.record import Choice, Game, Score, SeasonRecord, Update
from gg_print.layout.blocks import Block, stacked
from gg_print.layout.geometry import MM, XS, L, S
from gg_print.layout.report.box_score import box_score_block
from gg_print.layout.report.pieces import (
    ASIDE,
    STORY,
    heading_block,
    opener,
    percent,
    running_table,
    side_by_side,
    text_block,
)
from gg_print.layout.report.sentences import chances, overtime_text
from gg_print.layout.report.win_chance import win_chance_plot
from gg_print.layout.table import Column, Row, Text
from gg_print.layout.tracker.games import playoff_line_scores, spotlight_line_scores
from gg_print.layout.tracker.line_score import LineScore, period_label, total
from gg_print.layout.tracker.sheet import Sheet
from gg_print.layout.typography import FIGURE, LABEL

_BOLD = FIGURE.but(size=9)
_GAP = S * 1.5
_CHOICES_WIDTH = 62 * MM
_BESIDE_THE_PLOT = 10  # choices; more go under it
_OUTCOMES = {  # if it failed, and if it worked
    "go_for_it": ("Goes for it: stopped", "Goes for it: plays on"),
    "two_point": ("Tries for two: no good", "Tries for two: good"),
    "onside": ("Onside kick: lost", "Onside kick: recovered"),
}
_SCORES = {**RESULTS, "return_td": "Return TD"}


def game_blocks(record: SeasonRecord, sheet: Sheet) -> Iterator[Block]:
    playoffs = list(playoff_line_scores(sheet))
    for section, boxes in (
        ("Spotlight games", list(spotlight_line_scores(sheet))),
        ("Playoff games", playoffs),
    ):
        for box in boxes:
            if box.game and box.game.updates:
                yield from _game(record, box, box.game, [(section, 0)] * (box is boxes[0]))
    if quick := [(box.title, box.game) for box in playoffs if box.game and box.game.quick]:
        yield from _quick_games(record, quick, sheet.width)


def _game(
    record: SeasonRecord, box: LineScore, game: Game, section: list[tuple[str, int]]
) -> Iterator[Block]:
    width, teams = box.sheet.width, record.league.by_code
    result = ", ".join(
        f"{teams[team].short_name} {total(game, team)}" for team in (game.winner, game.loser)
    )
    when = ", ".join(filter(None, [box.title, overtime_text(game)]))
    yield opener(result, when, [*section, (f"{box.title}: {result}", 1)])
    yield from box.blocks(_GAP)
    yield from _chance_and_choices(game, width)
    first, *rest = _scoring(game, width)
    yield stacked(heading_block("Scoring plays", width), first)
    yield from rest
    if game.box_scores:
        yield box_score_block(record, game, width)


def _chance_and_choices(game: Game, width: float) -> Iterator[Block]:
    rows = [_choice(update, choice) for update in game.updates for choice in update.choices]
    columns = [
        Column("Qtr", 8 * MM, "center", LABEL),
        Column("Team", 12 * MM, "center", _BOLD),
        Column("Choice", None, "left", STORY),
        Column("Roll", 8 * MM, "center", _BOLD),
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
    kickoff = _leader(game, game.home_chance)
    return stacked(
        heading_block("Win chance", width),
        Block(24 * MM, partial(win_chance_plot, game), XS * 1.5, stretch=36 * MM),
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


def _scoring(game: Game, width: float) -> list[Block]:
    columns = [
        Column("Qtr", 8 * MM, "center", LABEL),
        Column("Team", 12 * MM, "center", _BOLD),
        Column("Score", 21 * MM, "left", _BOLD),
        Column("The play, and its sideline note", None, "left", STORY),
        Column(game.visitor, 11.5 * MM, "center", _BOLD),
        Column(game.home, 11.5 * MM, "center", _BOLD),
        Column("Chance", 19 * MM, "center", STORY),
    ]
    scoring = [update for update in game.updates if update.scores]
    groups = [
        [_scores(game, update) for update in updates]
        for _, updates in groupby(scoring, key=lambda update: update.period)
    ]
    return running_table(columns, groups, width, grow=XS * 1.5)


def _scores(game: Game, update: Update) -> Row:
    """An update can hold two scores, such as a touchdown and a kickoff return."""
    return Row(
        [
            period_label(update.period),
            [Text(score.team, _BOLD) for score in update.scores],
            [Text(_kind(score), _BOLD) for score in update.scores],
            _story(update),
            *map(str, update.score),
            _leader(game, update.home_chance),
        ]
    )


def _story(update: Update) -> list[Text]:
    note = update.note.text if update.note else ""
    return [Text(update.readings[-1].story, STORY), Text(note, ASIDE)]


def _kind(score: Score) -> str:
    return f"{_SCORES[score.kind]} {signed(score.points)}"


def _leader(game: Game, home: float | None) -> str:
    """The likelier winner, and its chance."""
    if home is None:
        return ""
    team, chance = (game.home, home) if home >= 0.5 else (game.visitor, round(1 - home, 6))
    return f"{team} {percent(chance)}"


def _quick_games(record: SeasonRecord, games: list[tuple[str, Game]], width: float) -> list[Block]:
    teams = record.league.by_code
    columns = [
        Column("Game", 29 * MM, "left", LABEL),
        Column("Result", None, "left", STORY),
        Column("Chance before", 22 * MM, "center", STORY),
        Column("Roll", 10 * MM, "center", _BOLD),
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
                        _BOLD,
                    ),
                    Text(game.quick.story, STORY),
                ],
                _leader(game, game.home_chance),
                str(game.quick.roll),
                signed(game.quick.shift),
            ]
        )
        for title, game in games
        if game.quick
    ]
    first, *rest = running_table(columns, [rows], width, grow=XS * 3)
    title = "Playoff games"
    return [
        opener(title, "Each settled by one roll", [(title, 0)]),
        first._replace(gap=_GAP),
        *rest,
    ]
