"""Gives the shape of the playoffs: which seeds meet, and how many games each round has."""

from collections.abc import Iterable

from gg_print.names import PLAYOFF_ROUNDS, PlayoffRound, playoff_rounds


def pairings(seeds_left: Iterable[int]) -> list[tuple[int, int]]:
    """Return a conference's games in order, as (visiting seed, home seed). The best rest (L9)."""
    seeds = sorted(seeds_left)
    playing = seeds[2 ** (len(seeds) - 1).bit_length() - len(seeds) :]
    return [(playing[-1 - n], playing[n]) for n in range(len(playing) // 2)]


def games_by_round(conferences: int, seeds: int) -> dict[PlayoffRound, int]:
    """Count the games in the whole league, when each conference has so many seeds."""
    games: dict[PlayoffRound, int] = {}
    for round in playoff_rounds(conferences, seeds)[:-1]:
        each = len(pairings(range(seeds)))
        games[round], seeds = each * conferences, seeds - each
    return {**games, PLAYOFF_ROUNDS[-1]: 1}
