"""A whole season: every round, then the playoffs."""

from gg_print.charts.fields import DIVISIONS, FORMAT
from gg_print.charts.setup import Setup
from gg_print.charts.wording import STAGES, counted
from gg_print.engine.coaches import Coach
from gg_print.engine.dice import Dice, OutOfDice
from gg_print.engine.game_rounds import play_spotlight, play_winners_losers
from gg_print.engine.games import Settle, full_game
from gg_print.engine.highlights import play_highlight
from gg_print.engine.playoffs import fire_after_season, games_by_round, play_playoffs, seed_teams
from gg_print.engine.record import Highlight, Round, SeasonRecord
from gg_print.engine.schedule import schedule
from gg_print.engine.standing import Standing
from gg_print.errors import InputError


def play_round(standing: Standing, round: int, settle: Settle = full_game) -> Highlight | None:
    kind = standing.charts.calendar.kind(round)
    if kind == "highlight":
        return play_highlight(standing, round)
    if kind == "spotlight":
        play_spotlight(standing, round, settle)
    else:
        play_winners_losers(standing, round)
    return None


def play_whole_season(setup: Setup, dice: Dice, coach: Coach, coach_name: str) -> SeasonRecord:
    standing = Standing(setup, dice, coach)
    plan = schedule(setup)
    rounds: list[Round] = []
    try:
        for number, kind in enumerate(plan.kinds, 1):
            highlight = play_round(standing, number)
            moves, standing.moves = tuple(standing.moves), []
            rounds.append(Round(number, kind, standing.ladder.standings(), moves, highlight))
        seeds = seed_teams(standing)
        champion = play_playoffs(standing, seeds)
    except OutOfDice:
        raise InputError(
            f"The dice ran out in {_round_reached(standing, len(rounds))}, after "
            f"{counted(len(dice.used), 'roll')}. Add more, or give --seed to play on from there."
        ) from None
    fire_after_season(standing)
    return SeasonRecord(
        format=FORMAT,
        champion=champion,
        mvp=standing.mvp,
        seeds=seeds,
        qb_changes=tuple(standing.qb_changes),
        firings=tuple(standing.firings),
        fingerprint=setup.charts.fingerprint,
        rules=setup.rules,
        coach=coach_name,
        league=setup.league,
        ranking=setup.ranking,
        opening=tuple(setup.opening_points.items()),
        schedule=plan,
        dice=tuple(dice.used),
        rounds=tuple(rounds),
        games=tuple(standing.games),
    )


def _round_reached(standing: Standing, rounds_played: int) -> str:
    if rounds_played < standing.charts.calendar.rounds:
        return f"round {rounds_played + 1}"
    due = games_by_round(DIVISIONS + standing.setup.wild_cards)
    played = sum(game.seeds is not None for game in standing.games)
    return STAGES[[name for name, games in due.items() for _ in range(games)][played]]
