"""Keeps all that is on the table, for many seasons at once. Each array has a row to a season."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Self

import numpy as np

from gg_print.analysis.simulation.ladders import Array, Ladders
from gg_print.analysis.simulation.luck import Luck
from gg_print.analysis.simulation.many_seasons import Result
from gg_print.charts.fields import LARGEST_FIGURE
from gg_print.engine.board import Board
from gg_print.engine.dice import Dice
from gg_print.setup import Setup

MOVES_IN_A_HIGHLIGHT = 5  # the event, an injury, a new quarterback, a firing and a record


class Boards:
    def __init__(self, setup: Setup, luck: Luck, typed: Iterable[Result] = ()) -> None:
        """Set out one season, which `times` makes into many."""
        self.setup, self.charts, self.luck = setup, setup.charts, luck
        board, calendar = Board(setup, Dice()).at_the_start(), setup.charts.calendar
        self.codes = board.ladder.order
        self._typed = {(round, home): won for round, home, won in typed}
        games = len(calendar.rounds_of("winners_losers")) * setup.charts.winners_losers.games
        games += len(calendar.rounds_of("spotlight"))
        moves = 2 * games + MOVES_IN_A_HIGHLIGHT * len(calendar.rounds_of("highlight"))
        self.ladders = Ladders(list(board.ladder.points.values()), moves, LARGEST_FIGURE)
        teams = self.ladders.teams

        def marks(held: Mapping[str, int]) -> Array:
            return np.array([[held.get(team, 0) for team in self.codes]], np.int16)

        self.seasons = np.arange(1)
        self.qb_points = marks(board.qb_points)  # 0 for a team with none
        self.hc_points = marks(board.hc_points)
        self.on_notice = marks(dict.fromkeys(board.on_notice, 1)).astype(bool)
        self.missed_time = np.zeros((1, teams), np.int16)  # a bit for each position
        self.qb_changes = np.zeros((1, teams), np.int8)
        self.firings = marks({firing.team: 1 for firing in board.firings}).astype(np.int8)
        self.has_mvp = np.zeros(1, bool)
        self.meetings = np.zeros((1, teams * (teams - 1) // 2), np.int16)  # by pair

    def times(self, seasons: int, luck: Luck) -> Self:
        """Return so many copies of a single season, to play on with other luck."""
        many = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(many, name, value.repeat(seasons, axis=0))
        many.ladders = copy(self.ladders)
        many.ladders.keys = self.ladders.keys.repeat(seasons, axis=0)
        many.seasons, many.luck = np.arange(seasons), luck
        return many

    def members(self, conference: int, division: int | None) -> list[int]:
        _, teams = self.setup.league.group(conference, division)
        return [self.codes.index(team.code) for team in teams]

    def typed_result(self, round: int | str, home: int) -> Array | None:
        """Say whether the home team won, if its score was typed. All seasons have that game."""
        if (won := self._typed.get((round, self.codes[home]))) is None:
            return None
        return np.full(len(self.seasons), won)
