"""Settles one game: by a single roll, or update by update."""

from collections.abc import Callable
from typing import NamedTuple

from gg_print.charts.rolls import shift
from gg_print.charts.season import WinnersLosers
from gg_print.engine.board import Board
from gg_print.engine.dice import EntryNeeded
from gg_print.engine.spotlight import Spotlight
from gg_print.engine.updates import play_updates
from gg_print.names import PlayoffRound
from gg_print.record.games import HOME, VISITOR, Game, GameSoFar, QuickResult


class Fixture(NamedTuple):
    round: int | PlayoffRound
    visitor: str
    home: str
    pairing_rolls: tuple[int, ...] = ()
    seeds: tuple[int, int] | None = None
    refused_rolls: tuple[int, ...] = ()


Settle = Callable[[Board, Fixture], Game]


def shift_for(chart: WinnersLosers, gap: int) -> int:
    """Return how far the roll moves when the home team is so many ranks higher."""
    return chart.shifts[gap] if gap > 0 else -chart.shifts[-gap]


def quick_game(board: Board, fixture: Fixture) -> Game:
    round, visitor, home, pairing_rolls, seeds, refused = fixture
    chart, ranks = board.charts.winners_losers, _ranks(board, fixture)
    places = shift_for(chart, ranks[VISITOR] - ranks[HOME])
    try:
        roll = board.roll("result", home)
    except EntryNeeded:
        board.game = GameSoFar(
            round, visitor, home, ranks, seeds, None, (), None, pairing_rolls, refused
        )
        raise
    row = chart.chart[shifted := shift(roll, places)]
    winner = home if row.winner == "home" else visitor
    game = Game(round, visitor, home, winner, None, ranks, seeds, pairing_rolls)
    game.quick, game.refused_rolls = QuickResult(roll, places, shifted, row.story), refused
    return game


def _ranks(board: Board, fixture: Fixture) -> tuple[int, int]:
    return board.ladder.rank(fixture.visitor), board.ladder.rank(fixture.home)


def favorite(board: Board, fixture: Fixture) -> int | None:
    """Return the side that is favored: by seeds in the playoffs, and otherwise by the ladder."""
    rules, ladder = board.charts.spotlight, board.ladder
    if fixture.seeds:
        gap, needed = fixture.seeds[VISITOR] - fixture.seeds[HOME], rules.favored_by_seeds
    else:
        gap = ladder.rank(fixture.visitor) - ladder.rank(fixture.home)
        needed = rules.favored_by_ranks
    return favored_side(gap, needed)


def favored_side(gap: int, needed: int) -> int | None:
    if gap >= needed:
        return HOME
    return VISITOR if -gap >= needed else None


def typed_game(board: Board, fixture: Fixture) -> Game | None:
    """Return the game, if its score has been given in place of rolls (Y11)."""
    round, visitor, home, pairing_rolls, seeds, refused = fixture
    if not (score := board.scores.pop((visitor, home), None)):
        return None
    winner = home if score[HOME] > score[VISITOR] else visitor
    game = Game(round, visitor, home, winner, score, _ranks(board, fixture), seeds, pairing_rolls)
    game.refused_rolls, game.typed_overtimes = refused, board.dice.overtimes[visitor, home]
    game.qb_changes = board.changes_of_qb(visitor), board.changes_of_qb(home)
    return game


def full_game(board: Board, fixture: Fixture) -> Game:
    round, visitor, home, pairing_rolls, seeds, refused = fixture
    teams, ranks, side = (visitor, home), _ranks(board, fixture), favorite(board, fixture)
    favored = None if side is None else teams[side]
    rules = Spotlight.of(board.setup, round, side)
    updates = play_updates(rules, teams, board.dice, board.coach)
    state = (updates and updates[-1].state) or rules.start()
    if not state.over:
        board.game = GameSoFar(
            round, visitor, home, ranks, seeds, favored, updates, state, pairing_rolls, refused
        )
        raise EntryNeeded
    winner = home if state.margin > 0 else visitor
    game = Game(round, *teams, winner, updates[-1].score, ranks, seeds, pairing_rolls, favored)
    game.updates, game.refused_rolls = updates, refused
    game.qb_changes = board.changes_of_qb(visitor), board.changes_of_qb(home)
    return game
