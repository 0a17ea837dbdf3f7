"""Keeps many seasons' ladders at once, each as a row of whole numbers that sort into its order."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Ladders:
    """A team is known by its place on the first ladder. Places count from 0.

    A team's key holds, from the highest bits down: its points with their sign reversed, when it
    arrived on that total, and the team itself. So the least key is at the top of the ladder.
    """

    def __init__(self, points: Sequence[int], most_moves: int, longest_move: int) -> None:
        """Start one ladder. `move` may be called `most_moves` times."""
        self.teams = len(points)
        self._team_bits = self.teams.bit_length()
        self._points_bit = self._team_bits + (2 * most_moves).bit_length()
        self._unmoved, self._moves = most_moves, 0
        farthest = max(map(abs, points)) + most_moves * longest_move + 1
        narrow = farthest << self._points_bit < 2**31  # such keys sort twice as fast
        keys = self._key(np.array([points]), self._unmoved, np.arange(self.teams))
        self.keys: Array = keys.astype(np.int32 if narrow else np.int64)

    def points(self) -> Array:
        """Return each season's totals, by team."""
        return -(self.keys >> self._points_bit).astype(np.int64)

    def order(self) -> Array:
        """Return each season's teams, by place."""
        order = np.sort(self.keys)
        order &= (1 << self._team_bits) - 1
        return order

    def places(self) -> Array:
        """Return each season's places, by team."""
        order = self.order()
        places = np.empty_like(order)
        np.put_along_axis(places, order, np.arange(self.teams), axis=1)
        return places

    def place(self, seasons: Array, team: Array) -> Array:
        ahead: Array = self.keys[seasons] < self.keys[seasons, team, None]
        return np.asarray(ahead.sum(axis=1))

    def move(self, seasons: Array, team: Array, change: Array | int) -> None:
        """A gain goes behind every team on the new total, and a loss ahead of them."""
        self._moves += 1
        keys, cells = self.keys.reshape(-1), seasons * self.teams + team
        old = keys[cells]
        arrival = self._unmoved + np.sign(change) * self._moves
        new = self._key(change - (old >> self._points_bit), arrival, team)
        keys[cells] = np.where(change, new, old)

    def _key(self, points: Array, arrival: Array | int, team: Array) -> Array:
        key: Array = -points.astype(np.int64) << self._points_bit
        key |= arrival << self._team_bits | team
        return key
