"""The shape of a season: its set-up, its calendar, and what follows the last round."""

from dataclasses import replace
from typing import NamedTuple

from gg_print.charts.fields import PLAYOFF_ROUNDS, PlayoffRound
from gg_print.engine.dice import Dice
from gg_print.engine.games import Fixture, quick_game
from gg_print.engine.playoffs import fire_after_season, play_playoffs, seed_teams
from gg_print.engine.record import Game
from gg_print.engine.schedule import schedule
from gg_print.engine.season import play_round
from gg_print.engine.standing import Standing
from gg_print.verify.engine import Engine, remembered
from gg_print.verify.words import NUMBERS

HIGHLIGHT, WINNERS_LOSERS, SPOTLIGHT = "Highlight", "Winners & Losers", "Spotlight game"
ROUND_NAMES: dict[PlayoffRound, str] = {
    "wild_card": "Wild card",
    "divisional": "Divisional",
    "conference": "Conference final",
    "final": "Final",
}


class Played(NamedTuple):
    kind: str
    games: int


def round_name(round: int | PlayoffRound) -> str:
    return f"Round {round}" if isinstance(round, int) else ROUND_NAMES[round]


@remembered
def calendar(engine: Engine) -> dict[int, Played]:
    """What the engine plays when it is asked for each round."""
    rounds = range(1, len(schedule(engine.setup).kinds) + 1)
    return {round: _played(engine, round) for round in rounds}


def _played(engine: Engine, round: int) -> Played:
    in_full = []

    def settle(standing: Standing, fixture: Fixture) -> Game:
        in_full.append(fixture)
        return quick_game(standing, fixture)

    standing = Standing(engine.setup, Dice(seed=round))
    if play_round(standing, round, settle):
        return Played(HIGHLIGHT, 0)
    return Played(SPOTLIGHT if in_full else WINNERS_LOSERS, len(standing.games))


def rounds_of(engine: Engine, kind: str) -> list[int]:
    return [round for round, played in calendar(engine).items() if played.kind == kind]


def opening_points(engine: Engine) -> dict[int, int]:
    return {r: points for r, (_, points) in enumerate(engine.standing([]).ladder.standings(), 1)}


def opening_marks(engine: Engine) -> tuple[int, int]:
    """The QB and the HC points of a team that is marked for both."""
    team = engine.teams[0]
    ranking = replace(engine.setup.ranking, shaky_qb=(team,), hot_seat=(team,))
    standing = Standing(replace(engine.setup, ranking=ranking), Dice())
    return standing.qb_points[team], standing.hc_points[team]


def most_meetings(engine: Engine) -> int:
    standing, pair = engine.standing([]), engine.teams[:2]
    for met in NUMBERS:
        standing.meetings[frozenset(pair)] = met
        if not standing.may_meet(*pair):
            break
    return met


def wild_cards(engine: Engine) -> int:
    conference, seeds = next(iter(seed_teams(engine.standing([])).items()))
    return len(seeds) - len(engine.setup.league.conferences[conference])


@remembered
def playoff_games(engine: Engine) -> list[Game]:
    """The games of one playoff, in order."""
    standing = engine.standing([])
    play_playoffs(standing, seed_teams(standing), quick_game)
    return standing.games


@remembered
def safe_in(engine: Engine) -> str:
    """The first playoff round that saves a coach on notice."""
    for round in PLAYOFF_ROUNDS:
        standing = engine.with_rules().standing([])
        standing.on_notice.add(engine.teams[0])
        standing.games.append(
            quick_game(standing, Fixture(round, engine.teams[0], engine.teams[1]))
        )
        fire_after_season(standing)
        if not standing.firings:
            return ROUND_NAMES[round].lower()
    return "no"


@remembered
def black_monday_drop(engine: Engine) -> int:
    standing = engine.with_rules("black-monday").standing([])
    for drop in NUMBERS:
        fire_after_season(standing)
        if standing.firings:
            return drop
        standing.ladder.move(engine.teams[0], -1)
    return 0
