"""Asks about a season's set-up, its calendar, and what follows the last round."""

from dataclasses import replace
from typing import NamedTuple

from gg_print.engine.board import Board
from gg_print.engine.dice import Dice
from gg_print.engine.games import Fixture, quick_game
from gg_print.engine.playoffs import fire_after_season, play_playoffs, seed_teams
from gg_print.engine.schedule import schedule
from gg_print.engine.season import play_round
from gg_print.names import PlayoffRound
from gg_print.record.games import Game
from gg_print.verify.oracle import Oracle, asked_once
from gg_print.verify.words import NUMBERS

HIGHLIGHT, WINNERS_LOSERS, SPOTLIGHT = "Highlight", "Winners & Losers", "Spotlight game"
ROUND_NAMES: dict[PlayoffRound, str] = {
    "wild_card": "Wild card",
    "divisional": "Divisional",
    "conference": "Conference final",
    "final": "Final",
}


class RoundPlayed(NamedTuple):
    kind: str
    games: int


def round_name(oracle: Oracle, round: int | PlayoffRound) -> str:
    if isinstance(round, int):
        return f"Round {round}"
    league = oracle.setup.league
    semifinal = round == "conference" and len(league.conferences) == 1
    return league.round_names.get(round) or ("Semifinal" if semifinal else ROUND_NAMES[round])


@asked_once
def calendar(oracle: Oracle) -> dict[int, RoundPlayed]:
    """Return what the engine plays when it is asked for each round."""
    rounds = range(1, len(schedule(oracle.setup).kinds) + 1)
    return {round: _played(oracle, round) for round in rounds}


def _played(oracle: Oracle, round: int) -> RoundPlayed:
    in_full = []

    def settle(board: Board, fixture: Fixture) -> Game:
        in_full.append(fixture)
        return quick_game(board, fixture)

    board = Board(oracle.setup, Dice(seed=round))
    if play_round(board, round, settle):
        return RoundPlayed(HIGHLIGHT, 0)
    return RoundPlayed(SPOTLIGHT if in_full else WINNERS_LOSERS, len(board.games))


def rounds_of(oracle: Oracle, kind: str) -> list[int]:
    return [round for round, played in calendar(oracle).items() if played.kind == kind]


def opening_points(oracle: Oracle) -> dict[int, int]:
    return {r: points for r, (_, points) in enumerate(oracle.board([]).ladder.standings(), 1)}


def opening_marks(oracle: Oracle) -> tuple[int, int]:
    """Return the QB and the HC points of a team that is marked for both."""
    team = oracle.teams[0]
    ranking = replace(oracle.setup.ranking, shaky_qb=(team,), hot_seat=(team,))
    board = Board(replace(oracle.setup, ranking=ranking), Dice())
    return board.qb_points[team], board.hc_points[team]


def most_meetings(oracle: Oracle) -> int:
    board, pair = oracle.board([]), oracle.teams[:2]
    for met in NUMBERS:
        board.meetings[frozenset(pair)] = met
        if not board.may_meet(*pair):
            break
    return met


def seeds(oracle: Oracle) -> int:
    """Return how many teams of one conference reach the playoffs."""
    return max(map(len, seed_teams(oracle.board([])).values()))


def wild_cards(oracle: Oracle) -> dict[str, int]:
    """Count, in each conference, the seeds that lead no division."""
    teams = oracle.setup.league.by_code
    return {
        conference: len(seeded) - len({teams[code].division for code in seeded})
        for conference, seeded in seed_teams(oracle.board([])).items()
    }


@asked_once
def playoff_games(oracle: Oracle) -> list[Game]:
    """Return the games of one playoff, in order."""
    board = oracle.board([])
    play_playoffs(board, seed_teams(board), quick_game)
    return board.games


def playoff_rounds(oracle: Oracle) -> list[PlayoffRound]:
    played = (game.round for game in playoff_games(oracle))
    return list(dict.fromkeys(round for round in played if not isinstance(round, int)))


@asked_once
def safe_in(oracle: Oracle) -> PlayoffRound | None:
    """Return the first playoff round that saves a coach on notice."""
    for round in playoff_rounds(oracle):
        board = oracle.with_rules().board([])
        board.on_notice.add(oracle.teams[0])
        board.games.append(quick_game(board, Fixture(round, oracle.teams[0], oracle.teams[1])))
        fire_after_season(board)
        if not board.firings:
            return round
    return None


@asked_once
def black_monday_drop(oracle: Oracle) -> int:
    board = oracle.with_rules("black-monday").board([])
    for drop in NUMBERS:
        fire_after_season(board)
        if board.firings:
            return drop
        board.ladder.move(oracle.teams[0], -1)
    return 0
