"""Winners & Losers rounds and Spotlight rounds: who meets whom, and what the result is worth."""

from collections.abc import Callable
from itertools import product

from gg_print.charts.rolls import ROLLS
from gg_print.charts.season_charts import Slot
from gg_print.engine.games import Fixture, Settle, full_game, quick_game
from gg_print.engine.record import Game
from gg_print.engine.standing import Standing
from gg_print.errors import InputError


def play_winners_losers(standing: Standing, round: int) -> None:
    rules = standing.charts.winners_losers
    for _ in range(rules.games):
        game = quick_game(standing, winners_losers_fixture(standing, round))
        _count(standing, game, rules.winner_points, rules.loser_points)


def play_spotlight(standing: Standing, round: int, settle: Settle = full_game) -> None:
    rules = standing.charts.spotlight
    game = settle(standing, spotlight_fixture(standing, round))
    _count(standing, game, rules.winner_points, rules.loser_points)


def winners_losers_fixture(standing: Standing, round: int) -> Fixture:
    chart, ladder = standing.charts.winners_losers.chart, standing.ladder

    def teams(first: int, second: int) -> tuple[str, str]:
        return ladder.at(chart[first].visitor), ladder.at(chart[second].home)

    return _draw(standing, round, 2, teams)


def spotlight_fixture(standing: Standing, round: int) -> Fixture:
    chart = standing.charts.matchups.rounds[round]

    def teams(roll: int) -> tuple[str, str]:
        return _team_in(standing, chart[roll].visitor), _team_in(standing, chart[roll].home)

    return _draw(standing, round, 1, teams)


def _team_in(standing: Standing, slot: Slot) -> str:
    if slot.conference is None:
        return standing.ladder.at(slot.place)
    _, teams = standing.setup.league.group(slot.conference, slot.division)
    return sorted((team.code for team in teams), key=standing.ladder.order.index)[slot.place - 1]


def _draw(
    standing: Standing, round: int, throws: int, teams: Callable[..., tuple[str, str]]
) -> Fixture:
    """Roll for a pairing until it is one that may still be played (R11)."""

    def pairing(rolls: tuple[int, ...]) -> tuple[str, str]:
        visitor, home = teams(*rolls)
        return visitor, standing.ladder.neighbour(visitor) if home == visitor else home

    thrown: tuple[int, ...] = ()
    while True:
        rolls = tuple([standing.dice.roll() for _ in range(throws)])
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
    standing.meetings[frozenset((game.visitor, game.home))] += 1
    standing.move(game.winner, winner_points, "win")
    standing.move(game.loser, loser_points, "loss")
