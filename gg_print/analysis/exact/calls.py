"""Works out what a coach's call was worth, given that both teams choose best from then on."""

from typing import NamedTuple

from gg_print.analysis.exact.coaches import best, solved
from gg_print.engine.spotlight import Spotlight
from gg_print.errors import InputError
from gg_print.record.games import HOME, Call, Game, GameSoFar, State
from gg_print.record.season import SeasonRecord
from gg_print.setup import Setup

# Onside kicks keep a sliver of a chance alive in any game: at 44-0 it is up to 6 in a million.
_HOPELESS = 1e-5


class WeighedCall(NamedTuple):
    """Holds a call, with its team's chance to win as it was made and the other way."""

    game: Game | GameSoFar
    period: int
    call: Call
    chance: float
    other: float

    @property
    def gain(self) -> float:
        """Return what it gained, rounded so that two equal chances differ by nothing."""
        return round(self.chance - self.other, 9)


def own_calls(record: SeasonRecord) -> list[WeighedCall]:
    """Weigh the player's calls, in every game that can be solved."""
    weighed = []
    for game in record.games_so_far:
        for update in game.updates:
            for call in (call for call in update.calls if record.is_own(call.entry)):
                if ways := each_way(rules_of(record.setup, game), call.state):
                    chances = ways[call.taken], ways[not call.taken]
                    weighed.append(WeighedCall(game, update.period, call, *chances))
    return weighed


def rules_of(setup: Setup, game: Game | GameSoFar) -> Spotlight:
    favored = (game.visitor, game.home).index(game.favored) if game.favored else None
    return Spotlight.of(setup, game.round, favored)


def home_chance(rules: Spotlight, state: State) -> float | None:
    """Return None under house rules by which the game may never end."""
    try:
        return solved(rules, best).home_chance(state)
    except InputError:
        return None


def each_way(rules: Spotlight, state: State) -> tuple[float, float] | None:
    """Return the choosing team's chance to win if it declines, and if it takes the choice."""
    no, yes = (home_chance(rules, rules.step(state, taken)[0]) for taken in (False, True))
    if no is None or yes is None:
        return None
    return (no, yes) if state.agenda[0].side == HOME else (1 - no, 1 - yes)


def is_decided(record: SeasonRecord) -> bool:
    """Say whether the game under way has the same winner, however its open choice is answered."""
    game = record.waiting and record.waiting.game
    ways = game and game.state and each_way(rules_of(record.setup, game), game.state)
    return bool(ways and min(max(ways), 1 - min(ways)) < _HOPELESS)
