"""Winners & Losers rounds and Spotlight rounds: who meets whom, and what the result is worth."""

from collections.abc import Callable
from itertools import product

from gg_print.charts.rolls import ROLLS
from gg_print.charts.season_charts import Slot
from gg_print.engine.games import Fixture, Settle, full_game, quick_game, quick_roll
from gg_print.engine.record import Game
from gg_print.engine.standing import Standing
from gg_print.errors import InputError

_Rolls = tuple[int, ...]


def play_winners_losers(standing: Standing, round: int) -> None:
    rules = standing.charts.winners_losers
    for _ in range(rules.games):
        game = quick_game(standing, winners_losers_fixture(standing, round))
        _count(standing, game, rules.winner_points, rules.loser_points)


def play_untold_winners_losers(standing: Standing, round: int) -> None:
    """The same round with no game written down, for runs of many seasons."""
    rules = standing.charts.winners_losers
    for _ in range(rules.games):
        visitor, home = winners_losers_fixture(standing, round)[1:3]
        winner = quick_roll(standing, visitor, home)[0]
        loser = visitor if winner == home else home
        _award(standing, winner, loser, rules.winner_points, rules.loser_points)


def play_spotlight(standing: Standing, round: int, settle: Settle = full_game) -> None:
    rules = standing.charts.spotlight
    game = settle(standing, spotlight_fixture(standing, round))
    _count(standing, game, rules.winner_points, rules.loser_points)


def winners_losers_fixture(standing: Standing, round: int) -> Fixture:
    chart, ladder = standing.charts.winners_losers.chart, standing.ladder

    def teams(rolls: _Rolls) -> tuple[str, str]:
        return _two_teams(
            standing, ladder.at(chart[rolls[0]].visitor), ladder.at(chart[rolls[1]].home)
        )

    return _draw(standing, round, 2, teams)


def spotlight_fixture(standing: Standing, round: int) -> Fixture:
    chart = standing.charts.matchups.rounds[round]

    def teams(rolls: _Rolls) -> tuple[str, str]:
        visitor, home = chart[rolls[0]]
        return _two_teams(standing, _team_in(standing, visitor), _team_in(standing, home))

    return _draw(standing, round, 1, teams)


def _two_teams(standing: Standing, visitor: str, home: str) -> tuple[str, str]:
    return visitor, standing.ladder.neighbour(visitor) if home == visitor else home


def _team_in(standing: Standing, slot: Slot) -> str:
    if slot.conference is None:
        return standing.ladder.at(slot.place)
    _, teams = standing.setup.league.group(slot.conference, slot.division)
    return sorted([team.code for team in teams], key=standing.ladder.order.index)[slot.place - 1]


def _draw(
    standing: Standing, round: int, throws: int, pairing: Callable[[_Rolls], tuple[str, str]]
) -> Fixture:
    """Roll for a pairing until it is one that may still be played (R11)."""
    roll = standing.dice.roll
    thrown: _Rolls = ()
    while True:
        rolls = (roll(), roll()) if throws == 2 else (roll(),)
        visitor, home = pairing(rolls)
        if standing.may_meet(visitor, home):
            return Fixture(round, visitor, home, thrown + rolls)
        if not thrown and not any(
            standing.may_meet(*pairing(other)) for other in product(ROLLS, repeat=throws)
        ):
            raise InputError(
                f"Round {round} cannot be played: every pairing on its chart has already met as "
                "often as it may. Give the chart more pairings, or raise calendar > most_meetings."
            )
        thrown += rolls


def _count(standing: Standing, game: Game, winner_points: int, loser_points: int) -> None:
    standing.games.append(game)
    _award(standing, game.winner, game.loser, winner_points, loser_points)


def _award(standing: Standing, winner: str, loser: str, gain: int, loss: int) -> None:
    standing.meetings[frozenset((winner, loser))] += 1
    standing.move(winner, gain, "win")
    standing.move(loser, loss, "loss")
