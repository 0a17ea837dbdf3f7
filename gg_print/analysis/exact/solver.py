"""Works out the home team's exact chance from any state of a Spotlight game.

Dynamic programming from the last update back to the first, a whole curve of margins at a time.
"""

from itertools import filterfalse, islice
from math import isnan, nan
from threading import Lock

from gg_print.analysis.exact.curve import Curve, in_doubt, trimmed, weighted_mean
from gg_print.analysis.exact.moves import GUN, Branch, Spot, branches, spot_of
from gg_print.engine.coaches import Coach
from gg_print.engine.spotlight import Spotlight
from gg_print.errors import InputError
from gg_print.names import round_name
from gg_print.record.games import HOME, State

# The best coach takes a choice only if it gains more than this.
WORTH_TAKING = 1e-12
# A chain of onside kicks is followed until one more link moves no chance by more than this.
SETTLED = 1e-15
LONGEST_CHAIN = 200

Answers = dict[Spot, dict[int, bool]]  # by margin


class Solver:
    def __init__(
        self,
        game: Spotlight,
        coach: Coach | None,
        settled: float = SETTLED,
        answers: Answers | None = None,
    ) -> None:
        """With no coach, both teams choose what is best for them.

        Games in which the coach answers alike may share the `answers` that he has given.
        """
        self.game = game
        self._coach = coach
        self._settled = settled
        self._lock = Lock()  # solvers are shared, and a caller may have threads
        self._branches: dict[Spot, list[Branch]] = {}
        self._answers = {} if answers is None else answers
        self._guesses: dict[Spot, Curve] = {}
        self._chained: set[Spot] = set()
        self._curves: dict[Spot, Curve] = {}
        self._curves = {GUN: Curve(0, (self._overtime(),))}

    def home_chance(self, state: State | None = None) -> float:
        """Return the chance from `state`, or else from the kickoff."""
        chance = self._chance(state or self.game.start())
        if isnan(chance):
            raise InputError(
                f"{round_name(self.game.round)}: a game may never end, since no overtime period "
                "can break a tie. Change Chart 1 so that one team can outscore the other."
            )
        return chance

    def gain(self, state: State) -> float:
        """Return what a yes adds to the chance of the team that has a choice."""
        no, yes = (self._chance(self.game.step(state, answer)[0]) for answer in (False, True))
        return yes - no if state.agenda[0].side == HOME else no - yes

    def _chance(self, state: State) -> float:
        spot = GUN if state.over else spot_of(self.game, state)
        with self._lock:
            if spot not in self._curves:
                # From the end backward, which keeps the recursion shallow.
                for update in range(self.game.regulation - 1, spot.update, -1):
                    self._curve(self.game.start(update))
                self._curve(spot)
                # Only the curves are wanted again, and a solver is kept for long.
                self._branches = {}
            return self._curves[spot].at(state.margin)

    def _overtime(self) -> float:
        """Find the chance x after a tie. A period is won or tied again, so x = won + tied * x."""
        kickoff = self.game.start(self.game.regulation)
        chances = []
        for after_a_tie in (0.0, 1.0):
            self._curves = {GUN: Curve(0, (after_a_tie,))}
            chances.append(self._curve(kickoff).at(0))
        won, lost = chances[0], 1 - chances[1]
        # Not a number spreads to just those states from which the endless tie can be reached.
        return won / (won + lost) if won + lost else nan

    def _curve(self, spot: Spot) -> Curve:
        if spot in self._curves:
            return self._curves[spot]
        if spot in self._guesses:
            self._chained.add(spot)
            return self._guesses[spot]
        if spot not in self._branches:
            self._branches[spot] = branches(self.game, spot)
        if spot.choosing:
            curve = self._chosen(spot)
        elif spot.agenda[0].kind == "update" and not spot.shift:
            curve = self._chain(spot)
        else:
            curve = self._rolled(spot)
        self._curves[spot] = curve
        return curve

    def _chain(self, spot: Spot) -> Curve:
        """A recovered onside kick leads back to its own update. Each pass adds a link."""
        guess = Curve(0, ())
        for _ in range(LONGEST_CHAIN):
            self._guesses[spot], known, settled = guess, len(self._curves), False
            try:
                curve = self._rolled(spot)
                settled = spot not in self._chained or curve.within(self._settled, guess)
            finally:  # Ctrl-C in a notebook must not leave a guess behind for the next call
                del self._guesses[spot]
                if not settled:
                    self._forget_links(spot, known)
            if settled:
                return curve
            guess = curve
        raise InputError(
            f"{round_name(self.game.round)}: a game may never end, since a team can score and "
            f"recover an onside kick {LONGEST_CHAIN} times running. Make either less likely."
        )

    def _forget_links(self, spot: Spot, known: int) -> None:
        """Of the curves found since so many were known, drop those that may rest on a guess."""
        for other in list(islice(reversed(self._curves), len(self._curves) - known)):
            if (other.update, other.steals) == (spot.update, spot.steals):
                del self._curves[other]

    def _after(self, branch: Branch) -> list[Curve]:
        return [self._curve(to).before(points) for to, points in branch.moves]

    def _rolled(self, spot: Spot) -> Curve:
        columns = [(branch, self._after(branch)) for branch in self._branches[spot]]
        doubt = in_doubt([curve for _, curves in columns for curve in curves])
        chances: list[float] = []
        for (margins, _, rolls), curves in columns:
            shared = range(max(doubt.start, margins.start), min(doubt.stop, margins.stop))
            chances += weighted_mean(curves, rolls, shared) if shared else []
        return trimmed(doubt.start, chances)

    def _chosen(self, spot: Spot) -> Curve:
        curves = self._after(self._branches[spot][0])
        margins = in_doubt(curves)
        pairs = zip(margins, curves[0].over(margins), curves[1].over(margins), strict=True)
        if self._coach is None:
            sign = 1 if spot.agenda[0].side == HOME else -1
            chances = [yes if sign * (yes - no) > WORTH_TAKING else no for _, no, yes in pairs]
        else:
            takes = self._ask(self._coach, spot, margins)
            chances = [yes if takes[margin] else no for margin, no, yes in pairs]
        return trimmed(margins.start, chances)

    def _ask(self, coach: Coach, spot: Spot, margins: range) -> dict[int, bool]:
        answers = self._answers.setdefault(spot, {})
        update, _, agenda, shift, steals = spot
        for margin in filterfalse(answers.__contains__, margins):
            answers[margin] = coach(self.game, State(update, margin, agenda, shift, steals))
        return answers
