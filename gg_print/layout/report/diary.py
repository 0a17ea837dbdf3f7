"""Lays out the diary: the rounds, the playoffs and what follows, each in a running table."""

from collections.abc import Sequence
from itertools import groupby

from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, L
from gg_print.layout.drawing.table import Column, Row, Text
from gg_print.layout.drawing.typography import text_width
from gg_print.layout.kit.tracker.games import playoff_line_scores
from gg_print.layout.kit.tracker.sheet import Tracker
from gg_print.layout.report.chapters import Chapter
from gg_print.layout.report.pieces import name_for
from gg_print.narration.diary import (
    DiaryLine,
    DiaryTeam,
    last_entry,
    late_entries,
    playoff_entry,
    round_entries,
    written_rolls,
)
from gg_print.narration.hands import Hands
from gg_print.record.games import Game, GameSoFar
from gg_print.record.season import Round, SeasonRecord
from gg_print.text.words import figure, ordinal, signed

TITLE = "The diary"
_KEY = (
    "Every roll, in the order thrown and before any shift. A team’s rank when it was "
    "drawn is in parentheses; Points and Rank are where it stands just after that line’s changes. "
    "A Spotlight game’s own rolls follow its result, quarter by quarter."
)
_NARROWEST, _WIDEST = 36 * MM, 50 * MM  # for the teams' names


def diary_chapter(record: SeasonRecord, tracker: Tracker, galley: Galley) -> Chapter:
    columns = [
        Column("Round", 11 * MM, "center", galley.type.label),
        Column("Rolls", 17.5 * MM, "left", galley.type.small_figure),
        Column("Team", _team_width(record, galley), "left", galley.type.small_figure),
        Column("What happens", None, "left", galley.type.note),
        Column("Change", 12 * MM, "center", galley.type.small_figure),
        Column("Points", 10.5 * MM, "center", galley.type.note),
        Column("Rank", 9 * MM, "center", galley.type.note),
    ]
    hands = Hands(record)
    groups = [_round(record, round, hands, galley) for round in record.rounds_so_far]
    blocks = []
    if groups:
        first, *rest = galley.running_table(columns, groups, grow=XS * 2)
        key = galley.text(_KEY, galley.type.note)._replace(keep=True)
        blocks = [key, first._replace(gap=XS * 2), *rest]
    blocks += [*_playoffs(record, tracker, hands, galley), *_afterward(record, galley)]
    told = f"After round {record.after_round}" if record.after_round else "The season"
    return Chapter(TITLE, f"{told}, {'roll by roll' if record.dice else 'game by game'}", blocks)


def _round(record: SeasonRecord, round: Round, hands: Hands, galley: Galley) -> list[Row]:
    rows = [_row(record, entry, hands, galley) for entry in round_entries(record, round)]
    if round.round > record.rounds_done:
        rows.append(_row(record, last_entry(record, hands.count), hands, galley))
    return [Row([str(round.round), *rows[0].cells[1:]]), *rows[1:]]


def _part(
    title: str, columns: Sequence[Column], groups: Sequence[Sequence[Row]], galley: Galley
) -> list[Block]:
    """Set a table whose heading comes again on each page that it reaches."""
    first, *rest = galley.running_table(columns, groups, grow=XS * 2)
    return [stacked(galley.heading(title, gap=L), first), *galley.continued(title, rest)]


def _playoffs(record: SeasonRecord, tracker: Tracker, hands: Hands, galley: Galley) -> list[Block]:
    games = [(box.title, box.game) for box in playoff_line_scores(tracker) if box.game]
    full = any(game.updates for _, game in games)
    rolls, thrown = (70 * MM, "Rolls") if full else (10 * MM, "Roll")
    if all(isinstance(game, Game) and game.typed for _, game in games):
        thrown = ""
    columns = [
        Column("Game", 28 * MM, "left", galley.type.label),
        Column("Seed", 9 * MM, "center", galley.type.note),
        Column("Team", _team_width(record, galley), "left", galley.type.small_figure),
        Column(thrown, rolls, "left", galley.type.note),
        Column("Result", None, "left", galley.type.note),
    ]
    rounds = [
        [_playoff_row(record, *game, hands, galley) for game in some]
        for _, some in groupby(games, key=lambda titled: titled[1].round)
    ]
    return _part("The playoffs", columns, rounds, galley) if rounds else []


def _playoff_row(
    record: SeasonRecord, title: str, game: Game | GameSoFar, hands: Hands, galley: Galley
) -> Row:
    entry = playoff_entry(record, game)
    visitor, home = (_name(record, side.team, galley) for side in entry.sides)
    seeds = [str(side.rank) for side in entry.sides]
    rolls, periods = written_rolls(entry, hands)
    story = _story(entry, entry.asides, hands, galley)
    return Row([title, seeds, [visitor, f"at {home}"], [*rolls, *periods], story])


def _afterward(record: SeasonRecord, galley: Galley) -> list[Block]:
    columns = [
        Column("Team", 73 * MM, "left", galley.type.small_figure),
        Column("What happens", style=galley.type.note),
    ]
    rows = [
        Row([record.league.by_code[entry.sides[0].team].name, entry.text])
        for entry in late_entries(record)
    ]
    return _part("After the season", columns, [rows], galley) if rows else []


def _row(record: SeasonRecord, entry: DiaryLine, hands: Hands, galley: Galley) -> Row:
    sides = enumerate(entry.sides)
    lines = [_side(record, side, "at " if number else "", galley) for number, side in sides]
    columns = [[line[index] for line in lines] for index in range(4)]
    # A dash holds a line's place, so that each figure stays level with its team.
    teams, *effects = [[text or "–" for text in texts] if any(texts) else [] for texts in columns]
    rolls, periods = written_rolls(entry, hands)
    story = _story(entry, [*entry.asides, *periods], hands, galley)
    return Row(["", ", ".join(rolls), teams, story, *effects])


def _story(entry: DiaryLine, asides: Sequence[str], hands: Hands, galley: Galley) -> list[Text]:
    style = galley.type.label if entry.title else galley.type.note
    texts = [Text(entry.text, style), *(Text(aside, galley.type.aside) for aside in asides)]
    return [*texts, Text(note, galley.type.label)] if (note := hands.note()) else texts


def _side(record: SeasonRecord, side: DiaryTeam, prefix: str, galley: Galley) -> list[str]:
    drawn = f" ({ordinal(side.rank)})" if side.rank else ""
    return [
        side.team and prefix + _name(record, side.team, galley) + drawn,
        "" if side.change is None else signed(side.change),
        figure(side.move.points) if side.move else "",
        ordinal(side.move.rank) if side.move else "",
    ]


def _team_width(record: SeasonRecord, galley: Galley) -> float:
    lines = (f"at {_name(record, team, galley)} (22nd)" for team in record.league.by_code)
    return max(
        _NARROWEST, *(text_width(each, galley.type.small_figure) + 2.1 * XS for each in lines)
    )


def _name(record: SeasonRecord, team: str, galley: Galley) -> str:
    """Return one that always fits on a line, so that each figure stays level with its team."""
    style = galley.type.small_figure
    room = _WIDEST - text_width("at  (22nd)", style)
    return name_for(record.league.by_code[team], style, room)
