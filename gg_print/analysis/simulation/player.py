"""Plays a run's seasons a batch at a time, and counts how each team fared."""

from collections import Counter
from contextlib import suppress

import numpy as np

from gg_print.analysis.exact.coaches import coach_named, solved
from gg_print.analysis.simulation.boards import Boards
from gg_print.analysis.simulation.games import play_spotlight, play_winners_losers
from gg_print.analysis.simulation.highlights import play_highlight
from gg_print.analysis.simulation.ladders import Array
from gg_print.analysis.simulation.luck import SeededLuck
from gg_print.analysis.simulation.many_seasons import Chances, Counts, GameKind, Run
from gg_print.analysis.simulation.playoffs import play_playoffs
from gg_print.engine.spotlight import Spotlight
from gg_print.errors import InputError


def play_rounds(boards: Boards, rounds: range) -> None:
    for round in rounds:
        kind = boards.charts.calendar.kind(round)
        if kind == "highlight":
            play_highlight(boards, round)
        elif kind == "spotlight":
            play_spotlight(boards, round)
        else:
            play_winners_losers(boards)


class SeasonPlayer:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._coach = coach_named(run.coach)
        self._chances: Chances = {}
        # The rounds that lie wholly within the script are the same every time, so are played once.
        end = run.setup.charts.calendar.rounds + 1
        self._rounds = range(run.round if isinstance(run.round, int) else end, end)
        self._luck = SeededLuck(run, self._chance)
        self._start = Boards(run.setup, self._luck, run.typed)
        play_rounds(self._start, range(run.setup.rounds_to_play.start, self._rounds.start))

    def solve(self, games: list[GameKind]) -> Chances:
        """Solve games for other players to learn. One that cannot be is an error only if met."""
        with suppress(InputError):
            for game in games:
                self._chance(game)
        return self._chances

    def learn(self, chances: Chances) -> None:
        self._chances |= chances

    def _chance(self, game: GameKind) -> float:
        if game not in self._chances:
            rules = Spotlight.of(self._run.setup, *game)
            self._chances[game] = solved(rules, self._coach).home_chance()
        return self._chances[game]

    def play(self, numbers: range) -> Counts:
        """A batch's luck depends on the seed and the number of its first season alone."""
        luck = self._luck.for_batch(numbers.start)
        boards = self._start.times(len(numbers), luck)
        play_rounds(boards, self._rounds)
        return _counted(boards, play_playoffs(boards), luck.drawn)


def _counted(boards: Boards, outcomes: dict[str, Array], games: Counter[GameKind]) -> Counts:
    codes, points = boards.codes, boards.ladders.points()
    teams = len(codes)
    traits = {
        "best_team_wins": outcomes["title"][:, 0],
        "outsider_in_playoffs": outcomes["playoffs"][:, teams - teams // 4 :].any(axis=1),
        "closing_spread": np.rint(100 * points.std(axis=1)),
        "firings": boards.firings.sum(axis=1),
        "qb_changes": boards.qb_changes.sum(axis=1),
        "mvp": boards.has_mvp,
    }
    seen = {trait: _times_seen(values.astype(int)) for trait, values in traits.items()}
    counts = Counts(len(boards.seasons), traits=seen, games=games)
    for outcome, met in outcomes.items():
        counts.outcomes[outcome] += Counter(dict(zip(codes, met.sum(axis=0).tolist(), strict=True)))
    for code, totals in zip(codes, points.T, strict=True):
        counts.points.update({(code, total): n for total, n in _times_seen(totals).items()})
    return counts


def _times_seen(values: Array) -> Counter[int]:
    least = int(values.min())
    times = np.bincount(values - least).tolist()
    return Counter({value: n for value, n in enumerate(times, least) if n})
