"""Gives every team a won-lost record that follows from the closing ladder (W1 to W4)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import tanh
from statistics import NormalDist, fmean, pstdev
from typing import NamedTuple

from gg_print.league.file import games_of
from gg_print.record.season import SeasonRecord

SPREAD = 0.187  # the standard deviation of the share of games won, as in a real league
_BELL = NormalDist()


class WonLost(NamedTuple):
    wins: int
    losses: int


def won_and_lost(record: SeasonRecord) -> dict[str, WonLost]:
    """Return the regular season's records down the ladder, or none until it has closed."""
    if not record.seeds:
        return {}
    return from_ladder(record.ladder, games_played(record), games_of(record.league), _given(record))


def _given(record: SeasonRecord) -> dict[str, WonLost]:
    given = record.start.won_lost if record.start else {}
    return {team: WonLost(wins, losses) for team, (wins, losses, _) in given.items()}


def games_played(record: SeasonRecord) -> dict[str, WonLost]:
    """Count the games that it began with and those settled since, but for the playoffs."""
    games = [game for game in record.games if isinstance(game.round, int)]
    wins, losses = Counter(game.winner for game in games), Counter(game.loser for game in games)
    for team, given in _given(record).items():
        wins[team] += given.wins
        losses[team] += given.losses
    return {team: WonLost(wins[team], losses[team]) for team, _ in record.ladder}


def from_ladder(
    ladder: Sequence[tuple[str, int]],
    played: Mapping[str, WonLost],
    games: int,
    given: Mapping[str, WonLost] = {},
) -> dict[str, WonLost]:
    """Deal out the league's wins (W1), each to the team with the best claim to one more."""
    limits = [sorted((played[team].wins, games - played[team].losses)) for team, _ in ladder]
    least, most = zip(*limits, strict=True)
    floors = list(accumulate(reversed(least), max))[::-1]
    ceilings = list(accumulate(most, min))
    shares = _shares([points for _, points in ladder])

    def claim(place: int, win: int) -> tuple[int, int, int, float, int]:
        won, lost = given.get(ladder[place][0], (0, 0))
        by_standings = (win <= won) + (win <= games - lost)  # real games count before ours
        by_results = (win <= least[place]) + (win <= most[place])  # W2
        by_order = (win <= floors[place]) + (win <= ceilings[place])  # W3
        return by_standings, by_results, by_order, shares[place] * games - win, -place

    possible = [(place, win) for place in range(len(ladder)) for win in range(1, games + 1)]
    possible.sort(key=lambda each: claim(*each), reverse=True)
    wins = Counter(place for place, _ in possible[: len(possible) // 2])
    return {team: WonLost(wins[n], games - wins[n]) for n, (team, _) in enumerate(ladder)}


def _shares(points: Sequence[int]) -> list[float]:
    """Return the share of its games that each team's points are worth (W4)."""
    # Points alone would not do: they bunch at the foot of the ladder, and run away at its top.
    by_place = [_BELL.inv_cdf(n / (len(points) + 1)) for n in range(len(points), 0, -1)]
    pairs = zip(by_place, _standardized(points), strict=True)
    scores = _standardized([place + tanh(worth) for place, worth in pairs])
    return [0.5 + SPREAD * score for score in scores]


def _standardized(values: Sequence[float]) -> list[float]:
    mean, deviation = fmean(values), pstdev(values) or 1
    return [(value - mean) / deviation for value in values]
