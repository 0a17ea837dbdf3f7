"""Plays Winners & Losers and Spotlight rounds: who meets whom, and what a result is worth."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

from gg_print.charts.rolls import ROLLS
from gg_print.charts.season import Slot
from gg_print.engine.board import Board
from gg_print.engine.games import Fixture, Settle, full_game, quick_game, typed_game
from gg_print.record.games import Game

_Rolls = tuple[int, ...]


def play_winners_losers(board: Board, round: int) -> None:
    for _ in range(board.charts.winners_losers.games):
        play_quick_game(board, round)


def play_quick_game(board: Board, round: int) -> Game:
    rules = board.charts.winners_losers
    game = quick_game(board, winners_losers_fixture(board, round))
    _count(board, game, rules.winner_points, rules.loser_points)
    return game


def play_spotlight(board: Board, round: int, settle: Settle = full_game) -> None:
    rules, fixture = board.charts.spotlight, spotlight_fixture(board, round)
    board.scores = board.dice.scores([(fixture.visitor, fixture.home)])
    game = typed_game(board, fixture) or settle(board, fixture)
    _count(board, game, rules.winner_points, rules.loser_points)


def winners_losers_fixture(board: Board, round: int) -> Fixture:
    chart, ladder = board.charts.winners_losers.chart, board.ladder

    def teams(rolls: _Rolls) -> tuple[str, str]:
        return _two_teams(
            board, ladder.at(chart[rolls[0]].visitor), ladder.at(chart[rolls[1]].home)
        )

    def throw() -> _Rolls:
        first = board.roll("visitor")
        return first, board.roll("home", ladder.at(chart[first].visitor))

    return _draw(board, round, throw, teams)


def spotlight_fixture(board: Board, round: int) -> Fixture:
    chart = board.charts.matchups.rounds[round]

    def teams(rolls: _Rolls) -> tuple[str, str]:
        visitor, home = chart[rolls[0]]
        return _two_teams(board, _team_in(board, visitor), _team_in(board, home))

    return _draw(board, round, lambda: (board.roll("matchup"),), teams)


def _two_teams(board: Board, visitor: str, home: str) -> tuple[str, str]:
    return visitor, board.ladder.neighbour(visitor) if home == visitor else home


def _team_in(board: Board, slot: Slot) -> str:
    if slot.conference is None:
        return board.ladder.at(slot.place)
    _, teams = board.setup.league.group(slot.conference, slot.division)
    return sorted([team.code for team in teams], key=board.ladder.order.index)[slot.place - 1]


def _draw(
    board: Board,
    round: int,
    throw: Callable[[], _Rolls],
    pairing: Callable[[_Rolls], tuple[str, str]],
) -> Fixture:
    """Roll for a pairing until it is one that may still be played (R11)."""
    while not board.may_meet(*(teams := pairing(rolls := throw()))):
        others = product(ROLLS, repeat=len(rolls))
        if not board.refused_rolls and not any(board.may_meet(*pairing(o)) for o in others):
            break  # L6: there is no other, so the roll stands
        board.refused_rolls += rolls
    refused, board.refused_rolls = board.refused_rolls, ()
    return Fixture(round, *teams, refused + rolls, None, refused)


def _count(board: Board, game: Game, winner_points: int, loser_points: int) -> None:
    board.games.append(game)
    board.meetings[frozenset((game.visitor, game.home))] += 1
    earlier = len(board.moves)
    board.move(game.winner, winner_points, "win")
    board.move(game.loser, loser_points, "loss")
    if moves := board.moves[earlier:]:  # the loser's fall can lift the winner again
        game.moves = tuple(replace(move, rank=board.ladder.rank(move.team)) for move in moves)
