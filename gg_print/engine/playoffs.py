"""Plays the playoffs from the frozen ladder (R13), and makes the firings that follow."""

from collections.abc import Callable, Iterable

from gg_print.charts.source import Charts
from gg_print.engine.board import Board
from gg_print.engine.bracket import pairings
from gg_print.engine.games import Fixture, Settle, full_game, quick_game, typed_game
from gg_print.league.teams import League
from gg_print.names import PLAYOFF_ROUNDS, PlayoffRound, playoff_rounds
from gg_print.record.games import Game
from gg_print.record.season import AFTER_SEASON, Firing

Seeds = dict[str, tuple[str, ...]]


def seed_teams(board: Board) -> Seeds:
    return seeds_on(board.setup.league, board.ladder.order, board.setup.seeds)


def seeds_on(league: League, ladder: list[str], count: int) -> Seeds:
    """Seed the division leaders and then the others, each in ladder order (R14, L8)."""
    leaders = _division_leaders(league, ladder)
    seeds: dict[str, list[str]] = {name: [] for name in league.conferences}
    for code in (*leaders, *(code for code in ladder if code not in leaders)):
        seeds[league.by_code[code].conference].append(code)
    return {name: tuple(teams[:count]) for name, teams in seeds.items()}


def _division_leaders(league: League, ladder: list[str]) -> list[str]:
    teams, leaders = league.by_code, dict[tuple[str, str], str]()
    for code in ladder:
        leaders.setdefault((teams[code].conference, teams[code].division), code)
    return list(leaders.values())


def play_playoffs(board: Board, seeds: Seeds, settle: Settle = full_game) -> str:
    if "quick-playoffs" in board.setup.rules:
        settle = quick_game

    def winner(fixture: Fixture) -> str:
        board.begin(fixture.round)
        if board.dice.at_a_score:
            due = games_due(seeds, board.ladder.order, board.games, fixture.round)
            board.scores |= board.dice.scores([each for each in due if each not in board.scores])
        board.games.append(typed_game(board, fixture) or settle(board, fixture))
        return board.games[-1].winner

    return play_bracket(seeds, board.ladder.order, winner)


def games_due(
    seeds: Seeds, ladder: list[str], played: Iterable[Game], round: int | str
) -> list[tuple[str, str]]:
    """List the visitor and home team of each game that a playoff round has yet to settle."""
    winners = {(game.visitor, game.home): game.winner for game in played if game.seeds}
    due = []

    def winner(fixture: Fixture) -> str:
        teams = fixture.visitor, fixture.home
        if fixture.round == round and teams not in winners:
            due.append(teams)
        return winners.get(teams, fixture.home)

    play_bracket(seeds, ladder, winner)
    return due


def play_bracket(seeds: Seeds, ladder: list[str], winner: Callable[[Fixture], str]) -> str:
    """Ask for the winner of each game in turn, and return the champion."""
    left = {name: list(range(1, len(teams) + 1)) for name, teams in seeds.items()}
    for round in playoff_rounds(len(seeds), max(map(len, seeds.values())))[:-1]:
        for name, teams in seeds.items():
            for away, at in pairings(left[name]):
                fixture = Fixture(round, teams[away - 1], teams[at - 1], seeds=(away, at))
                left[name].remove(away if winner(fixture) == fixture.home else at)
    finalists = [(seed, seeds[name][seed - 1]) for name in left for seed in left[name]]
    (at, home), (away, visitor) = sorted(finalists, key=lambda f: (f[0], ladder.index(f[1])))
    return winner(Fixture("final", visitor, home, seeds=(away, at)))


def safe_rounds(charts: Charts) -> tuple[PlayoffRound, ...]:
    """Return the rounds that save a coach on notice, if his team plays in one."""
    return PLAYOFF_ROUNDS[PLAYOFF_ROUNDS.index(charts.coaches.safe_in) :]


def fire_after_season(board: Board) -> None:
    """Fire the coaches on notice (R5) and those of Black Monday. A team fires one at most."""
    charts, ladder = board.charts, board.ladder
    far_enough = safe_rounds(charts)
    safe = {team for g in board.games if g.round in far_enough for team in (g.visitor, g.home)}
    black_monday = "black-monday" in board.setup.rules
    opening, drop = board.setup.opening_points, charts.optional_rules.black_monday.drop
    for team in ladder.order:
        if team in board.on_notice and team not in safe:
            board.firings.append(Firing(team, AFTER_SEASON, "on_notice"))
        elif black_monday and opening[team] - ladder.points[team] >= drop:
            board.firings.append(Firing(team, AFTER_SEASON, "black_monday"))
