"""Replays a season: every round, then the playoffs, as far as its entries go."""

from contextlib import suppress
from typing import cast

from gg_print.charts.fields import Position
from gg_print.engine.board import Board
from gg_print.engine.coaches import Coach, book
from gg_print.engine.dice import Dice, EntryNeeded
from gg_print.engine.game_rounds import play_spotlight, play_winners_losers
from gg_print.engine.games import Settle, full_game
from gg_print.engine.highlights import play_highlight
from gg_print.engine.playoffs import fire_after_season, play_playoffs, seed_teams
from gg_print.engine.schedule import schedule
from gg_print.files.fields import FORMAT
from gg_print.record.games import TypedScore
from gg_print.record.season import Highlight, RollFor, SeasonRecord, TeamNotes, Waiting
from gg_print.setup import Setup


def play_round(board: Board, round: int, settle: Settle = full_game) -> Highlight | None:
    kind = board.charts.calendar.kind(round)
    if kind == "highlight":
        return play_highlight(board, round)
    if kind == "spotlight":
        play_spotlight(board, round, settle)
    else:
        play_winners_losers(board, round)
    return None


def _play_to_the_end(board: Board) -> str:
    """Play the season, and return its champion."""
    for round in board.setup.rounds_to_play:
        board.begin(round)
        play_round(board, round)
        board.write_round(round)
    board.seeds = seed_teams(board)
    champion = play_playoffs(board, board.seeds)
    fire_after_season(board)
    return champion


def replay(setup: Setup, dice: Dice, coach: Coach = book) -> SeasonRecord:
    """Play until the season ends, or needs an entry that is not there. The record says which."""
    board, champion = Board(setup, dice, coach, naming=True).at_the_start(), None
    with suppress(EntryNeeded):
        champion = _play_to_the_end(board)
    stories = [round.highlight for round in board.rounds if round.highlight]
    injuries = [(story.team, story.injury.position) for story in stories if story.injury]
    return SeasonRecord(
        format=FORMAT,
        champion=champion,
        mvp=board.mvp,
        seeds=board.seeds,
        qb_changes=tuple(board.qb_changes),
        firings=tuple(board.firings),
        fingerprint=setup.charts.fingerprint,
        rules=setup.rules,
        coach=coach.__name__,
        league=setup.league,
        ranking=setup.ranking,
        opening=tuple(setup.opening_points.items()),
        schedule=schedule(setup),
        dice=tuple(dice.used),
        rounds=tuple(board.rounds),
        games=tuple(board.games),
        log=tuple(dice.log),
        rolls_before=board.rolls_before,
        teams={team: _notes(board, team, injuries) for team in setup.league.by_code},
        waiting=None if champion else _waiting(board),
        charts=setup.charts,
        start=setup.start,
    )


def _notes(board: Board, team: str, injuries: list[tuple[str, Position]]) -> TeamNotes:
    injured = [position for whose, position in injuries if whose == team]
    missed = sorted(position for whose, position in board.missed_time if whose == team)
    return TeamNotes(
        tuple(dict.fromkeys(injured + missed)),
        board.quarterbacks.get(team),
        team in board.on_notice,
        board.qb_points.get(team),
        board.hc_points.get(team),
    )


def _waiting(board: Board) -> Waiting:
    game, (purpose, team) = board.game, board.asking
    so_far = (
        seed_teams(board),
        board.ladder.standings(),
        tuple(board.moves),
        board.highlight,
        board.refused_rolls,
        game,
        tuple(TypedScore(*teams, score) for teams, score in sorted(board.scores.items())),
    )
    if game and game.state:
        kind, side = game.state.agenda[0]
        purpose, team = cast(RollFor, kind), (game.visitor, game.home)[side]
        if game.state.choosing:
            return Waiting(board.round, game.state.choice, None, team, *so_far)
    return Waiting(board.round, "roll", purpose, team, *so_far)
