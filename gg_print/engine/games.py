"""Settles one game: by a single roll, or update by update."""

from collections.abc import Callable
from typing import NamedTuple

from gg_print.charts.fields import PlayoffRound
from gg_print.charts.rolls import shift
from gg_print.engine.record import Game, QuickResult
from gg_print.engine.spotlight import HOME, VISITOR, Spotlight
from gg_print.engine.standing import Standing
from gg_print.engine.updates import play_updates


class Fixture(NamedTuple):
    round: int | PlayoffRound
    visitor: str
    home: str
    pairing_rolls: tuple[int, ...] = ()
    seeds: tuple[int, int] | None = None


Settle = Callable[[Standing, Fixture], Game]


def quick_game(standing: Standing, fixture: Fixture) -> Game:
    round, visitor, home, pairing_rolls, seeds = fixture
    ranks = standing.ladder.rank(visitor), standing.ladder.rank(home)
    winner, result = quick_roll(standing, visitor, home)
    quick = QuickResult(*result)
    return Game(round, visitor, home, winner, None, ranks, seeds, pairing_rolls, quick=quick)


def quick_roll(
    standing: Standing, visitor: str, home: str
) -> tuple[str, tuple[int, int, int, str]]:
    """The winner, and the fields of a QuickResult."""
    chart, ladder = standing.charts.winners_losers, standing.ladder
    gap = ladder.rank(visitor) - ladder.rank(home)
    places = chart.shifts[gap] if gap > 0 else -chart.shifts[-gap]
    roll = standing.dice.roll()
    shifted = shift(roll, places)
    row = chart.chart[shifted]
    return home if row.winner == "home" else visitor, (roll, places, shifted, row.story)


def favorite(standing: Standing, fixture: Fixture) -> int | None:
    """The side that is favored: by seeds in the playoffs, and otherwise by the ladder."""
    rules, ladder = standing.charts.spotlight, standing.ladder
    if fixture.seeds:
        gap, needed = fixture.seeds[VISITOR] - fixture.seeds[HOME], rules.favored_by_seeds
    else:
        gap = ladder.rank(fixture.visitor) - ladder.rank(fixture.home)
        needed = rules.favored_by_ranks
    return HOME if gap >= needed else VISITOR if -gap >= needed else None


def full_game(standing: Standing, fixture: Fixture) -> Game:
    round, visitor, home, pairing_rolls, seeds = fixture
    teams = visitor, home
    side = favorite(standing, fixture)
    rules = Spotlight.of(standing.setup, round, side)
    updates = play_updates(rules, teams, standing.dice, standing.coach)
    score = updates[-1].score
    return Game(
        round,
        visitor,
        home,
        winner=home if score[HOME] > score[VISITOR] else visitor,
        score=score,
        ranks=(standing.ladder.rank(visitor), standing.ladder.rank(home)),
        seeds=seeds,
        pairing_rolls=pairing_rolls,
        favored=None if side is None else teams[side],
        updates=updates,
    )
