"""Plays Winners & Losers and Spotlight rounds in many seasons at once."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from gg_print.analysis.simulation.boards import Boards
from gg_print.analysis.simulation.ladders import Array
from gg_print.analysis.simulation.luck import FAVORITES
from gg_print.charts.rolls import ROLLS, shift
from gg_print.charts.season import Slot
from gg_print.charts.source import Charts
from gg_print.engine.games import favored_side, shift_for

Pairing = tuple[Array, Array]  # the visitor's place on the ladder, and the home team's


def play_winners_losers(boards: Boards) -> None:
    rules = boards.charts.winners_losers
    visitors = np.array([rules.chart[roll].visitor - 1 for roll in ROLLS])
    homes = np.array([rules.chart[roll].home - 1 for roll in ROLLS])
    every_throw = list(
        product(*(np.unique(side, return_index=True)[1] for side in (visitors, homes)))
    )

    def pairing(seasons: Array, rolls: Sequence[Array]) -> Pairing:
        return visitors[rolls[0]], homes[rolls[1]]

    for _ in range(rules.games):
        order = boards.ladders.order()
        visitor, home = _draw(boards, order, pairing, every_throw)
        won = quick_home_wins(boards, visitor - home)
        _count(boards, order, (visitor, home), won, rules.winner_points, rules.loser_points)


def play_spotlight(boards: Boards, round: int) -> None:
    rules, chart = boards.charts.spotlight, boards.charts.matchups.rounds[round]
    slots = list(dict.fromkeys(slot for matchup in chart.values() for slot in matchup))
    visitors, homes = np.array([[slots.index(slot) for slot in chart[roll]] for roll in ROLLS]).T
    places, order = _places_of(boards, slots), boards.ladders.order()

    def pairing(seasons: Array, rolls: Sequence[Array]) -> Pairing:
        return places[visitors[rolls[0]], seasons], places[homes[rolls[0]], seasons]

    visitor, home = _draw(boards, order, pairing, list(product(range(len(ROLLS)))))
    if (won := boards.typed_result(round, order[0, home[0]])) is None:
        won = full_home_wins(boards, round, visitor - home, rules.favored_by_ranks)
    _count(boards, order, (visitor, home), won, rules.winner_points, rules.loser_points)


def quick_home_wins(boards: Boards, gap: Array) -> Array:
    """`gap` is how many ranks higher the home team is."""
    results = _quick_results(boards.charts, boards.ladders.teams)
    return np.asarray(results[gap, boards.luck.roll(boards.seasons)])


def full_home_wins(boards: Boards, round: int | str, gap: Array, needed: int) -> Array:
    favored = [FAVORITES.index(favored_side(each, needed)) for each in _gaps(boards.ladders.teams)]
    return boards.luck.home_wins(round, np.array(favored)[gap])


def _gaps(teams: int) -> list[int]:
    """List the gaps so that each, as an index, finds itself."""
    return [*range(teams), *range(1 - teams, 0)]


@lru_cache(maxsize=4)
def _quick_results(charts: Charts, teams: int) -> Array:
    rules = charts.winners_losers
    shifts = [shift_for(rules, gap) if gap else 0 for gap in _gaps(teams)]
    return np.array([[rules.chart[shift(r, n)].winner == "home" for r in ROLLS] for n in shifts])


def _places_of(boards: Boards, slots: list[Slot]) -> Array:
    """Return where on the ladder each slot's team stands, in each season."""
    groups = {(slot.conference, slot.division) for slot in slots}
    places = boards.ladders.places()
    ranked: dict[tuple[int | None, int | None], Array] = {
        (conference, division): np.sort(places.take(boards.members(conference, division), axis=1))
        for conference, division in groups
        if conference is not None
    }
    ranked[None, None] = np.broadcast_to(np.arange(boards.ladders.teams), places.shape)
    return np.array([ranked[slot.conference, slot.division][:, slot.place - 1] for slot in slots])


def _draw(
    boards: Boards,
    order: Array,
    pairing: Callable[[Array, Sequence[Array]], Pairing],
    every_throw: Sequence[tuple[int, ...]],
) -> Pairing:
    """Roll for a pairing until it is one that may still be played (R11)."""
    last, most = boards.ladders.teams - 1, boards.charts.calendar.most_meetings

    def two_places(seasons: Array, rolls: Sequence[Array]) -> Pairing:
        visitor, home = pairing(seasons, rolls)
        neighbour = np.where(visitor < last, visitor + 1, visitor - 1)  # R10
        return visitor, np.where(home == visitor, neighbour, home)

    def throw(seasons: Array) -> Pairing:
        return two_places(seasons, [boards.luck.roll(seasons) for _ in every_throw[0]])

    def refused(seasons: Array, places: Pairing) -> Array:
        pair = _pair(order[seasons, places[0]], order[seasons, places[1]])
        return seasons[np.flatnonzero(boards.meetings[seasons, pair] >= most)]

    visitor, home = throw(boards.seasons)
    again = stuck = refused(boards.seasons, (visitor, home))
    for rolls in every_throw:
        if not len(stuck):
            break
        stuck = refused(stuck, two_places(stuck, [np.full(len(stuck), roll) for roll in rolls]))
    again = np.setdiff1d(again, stuck, assume_unique=True)  # L6: with no other, the roll stands
    while len(again):
        visitor[again], home[again] = places = throw(again)
        again = refused(again, places)
    return visitor, home


def _pair(one: Array, other: Array) -> Array:
    """Number each pair of teams, whichever is at home."""
    later = np.maximum(one, other)
    return np.asarray((later * (later - 1) >> 1) + np.minimum(one, other))


def _count(
    boards: Boards,
    order: Array,
    places: Pairing,
    home_won: Array,
    winner_points: int,
    loser_points: int,
) -> None:
    every = boards.seasons
    visitor, home = order[every, places[0]], order[every, places[1]]
    boards.meetings[every, _pair(visitor, home)] += 1
    boards.ladders.move(every, np.where(home_won, home, visitor), winner_points)
    boards.ladders.move(every, np.where(home_won, visitor, home), loser_points)
