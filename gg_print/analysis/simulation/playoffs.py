"""Plays the playoffs of many seasons at once, and makes the firings that follow."""

import numpy as np

from gg_print.analysis.simulation.boards import Boards
from gg_print.analysis.simulation.games import full_home_wins, quick_home_wins
from gg_print.analysis.simulation.ladders import Array
from gg_print.engine.bracket import pairings
from gg_print.engine.playoffs import safe_rounds
from gg_print.names import PlayoffRound


def play_playoffs(boards: Boards) -> dict[str, Array]:
    """Return, for each outcome, whether each team met it in each season."""
    setup, every, teams = boards.setup, boards.seasons, boards.ladders.teams
    places, order = boards.ladders.places(), boards.ladders.order()
    leaders, seeded = _seed_teams(boards, places, order)
    played = {round: np.zeros(places.shape, bool) for round in setup.playoff_rounds}

    # An entrant is a seed and a place on the ladder in one number, so the least is at home.
    def winner(round: PlayoffRound, visitor: Array, home: Array) -> Array:
        for entrant in (visitor, home):
            played[round][every, order[every, entrant % teams]] = True
        if (typed := boards.typed_result(round, order[0, home[0] % teams])) is not None:
            won = typed
        elif "quick-playoffs" in setup.rules:
            won = quick_home_wins(boards, visitor % teams - home % teams)
        else:
            needed = boards.charts.spotlight.favored_by_seeds
            won = full_home_wins(boards, round, visitor // teams - home // teams, needed)
        return np.where(won, home, visitor)

    def survivors(round: PlayoffRound, entrants: Array) -> Array:
        games = pairings(range(entrants.shape[1]))
        resting = entrants[:, : entrants.shape[1] - 2 * len(games)]
        winners = [winner(round, entrants[:, away], entrants[:, at]) for away, at in games]
        return np.sort(np.column_stack([resting, *winners]))

    left = [conference + teams * np.arange(setup.seeds) for conference in seeded]
    for round in setup.playoff_rounds[:-1]:
        left = [survivors(round, entrants) for entrants in left]
    champion = survivors("final", np.sort(np.hstack(left))) % teams
    _fire_after_season(boards, played)
    playoffs = _marked(order, np.hstack(seeded))
    return {
        "division": leaders,
        "playoffs": playoffs,
        "bye": playoffs & ~played[setup.playoff_rounds[0]],
        "final": played["final"],
        "title": _marked(order, champion),
        "coach_fired": boards.firings > 0,
    }


def _seed_teams(boards: Boards, places: Array, order: Array) -> tuple[Array, list[Array]]:
    """Return who leads a division, and the places of each conference's seeds (R14, L8)."""
    sizes, teams = boards.setup.league.sizes, boards.ladders.teams
    divisions = [boards.members(c, d) for c, each in enumerate(sizes) for d in range(len(each))]
    leaders = _marked(order, np.column_stack([places.T[each].min(axis=0) for each in divisions]))
    claims = np.where(leaders, places, places + teams)
    conferences = (claims.take(boards.members(c, None), axis=1) for c in range(len(sizes)))
    return leaders, [np.sort(each)[:, : boards.setup.seeds] % teams for each in conferences]


def _marked(order: Array, places: Array) -> Array:
    """Say of each team whether it stands at one of these places."""
    marks = np.zeros(order.shape, bool)
    np.put_along_axis(marks, np.take_along_axis(order, places, axis=1), True, axis=1)
    return marks


def _fire_after_season(boards: Boards, played: dict[PlayoffRound, Array]) -> None:
    safe = np.any(
        [played[round] for round in safe_rounds(boards.charts) if round in played], axis=0
    )
    fired = boards.on_notice & ~safe
    if "black-monday" in boards.setup.rules:
        opening = np.array([boards.setup.opening_points[team] for team in boards.codes])
        fall = opening - boards.ladders.points()
        fired |= fall >= boards.charts.optional_rules.black_monday.drop
    boards.firings += fired
