"""Holds the array engine to the engine: given the same luck, they play the same seasons."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from gg_print.analysis.simulation.boards import Boards
from gg_print.analysis.simulation.luck import FAVORITES
from gg_print.analysis.simulation.player import play_rounds
from gg_print.analysis.simulation.playoffs import play_playoffs
from gg_print.charts.rolls import ROLLS
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.league.teams import Start
from gg_print.names import PLAYOFF_ROUNDS, RULES
from gg_print.setup.load import load_setup
from tests.leagues import league_text, random_league


class NotedDice(Dice):
    """Notes each roll that the board asks for, which leaves out those of a game's updates."""

    def __init__(self, seed):
        super().__init__(seed=seed)
        self.noted = []


class EnginesLuck:
    def __init__(self, records, rolls):
        self.rolls = [iter(each) for each in rolls]
        self.games = [iter([game for game in r.games if game.updates]) for r in records]

    def roll(self, seasons):
        return np.array([ROLLS.index(next(self.rolls[season])) for season in seasons], int)

    def home_wins(self, round, favored):
        games = [next(each) for each in self.games]
        for game, place in zip(games, favored, strict=True):
            side = FAVORITES[place]
            team = None if side is None else (game.visitor, game.home)[side]
            assert (round, team) == (game.round, game.favored)
        return np.array([game.winner == game.home for game in games])


def outcomes_of(record):
    playoffs = [game for game in record.games if game.seeds]
    opening = {t for g in playoffs if g.round == playoffs[0].round for t in (g.visitor, g.home)}
    seeded, teams = {t for seeds in record.seeds.values() for t in seeds}, record.league.by_code
    leaders = {(teams[t].conference, teams[t].division): t for t, _ in reversed(record.ladder)}
    return {
        "division": set(leaders.values()),
        "playoffs": seeded,
        "bye": seeded - opening,
        "final": {playoffs[-1].visitor, playoffs[-1].home},
        "title": {record.champion},
        "coach_fired": {firing.team for firing in record.firings},
    }


@pytest.fixture
def compare(monkeypatch):
    def noted_roll(board, purpose, team=None):
        board.dice.noted.append(board.dice.roll())
        return board.dice.noted[-1]

    monkeypatch.setattr("gg_print.engine.board.Board.roll", noted_roll)

    def check(setup, seasons):
        dice = [NotedDice(seed) for seed in range(seasons)]
        records = [replay(setup, each) for each in dice]
        luck = EnginesLuck(records, [each.noted for each in dice])
        boards = Boards(setup, luck).times(seasons, luck)
        codes = boards.codes
        for round in setup.rounds_to_play:
            play_rounds(boards, range(round, round + 1))
            ladders = zip(boards.ladders.order(), boards.ladders.points(), strict=True)
            for record, (order, points) in zip(records, ladders, strict=True):
                assert tuple((codes[t], points[t]) for t in order) == record.ladder_after(round)
        outcomes = play_playoffs(boards)
        for n, record in enumerate(records):
            met = {key: {codes[t] for t in np.flatnonzero(by[n])} for key, by in outcomes.items()}
            assert met == outcomes_of(record)
            for ours, told in (
                (boards.firings, record.firings),
                (boards.qb_changes, record.qb_changes),
            ):
                assert Counter(dict(zip(codes, ours[n], strict=True))) == Counter(
                    e.team for e in told
                )
            assert boards.has_mvp[n] == bool(record.mvp)
            assert next(luck.rolls[n], None) is None and next(luck.games[n], None) is None
        return boards, records

    return check


def random_house_rules(chance, charts, teams):
    def figure():
        return chance.randint(-4, 4)

    events = "".join(
        f"  {name}: {{points: {figure()}, points_if_top5: {figure()}, qb: {figure()}, "
        f"hc: {figure()}, coach: {chance.choice(['fired', 'on_notice', 'null'])}, "
        f"impact_injury: {chance.choice(['QB', 'RB', 'WR', 'null'])}}}\n"
        for name in chance.sample(sorted(charts.events), len(charts.events) // 2)
    )
    return f"""
calendar: {{most_meetings: {chance.randint(1, 3)}}}
setup: {{shaky_qbs: {chance.randint(0, teams)}, hot_seats: {chance.randint(0, teams)}}}
coaches: {{firing_points: {figure()}, safe_in: {chance.choice(PLAYOFF_ROUNDS)}}}
optional_rules: {{black_monday: {{drop: {chance.randint(1, 6)}}}}}
winners_losers: {{games: {chance.randint(1, 6)},
  winner_points: {figure()}, loser_points: {figure()}}}
spotlight: {{updates_per_quarter: 1, winner_points: {figure()}, loser_points: {figure()},
  favored_by_ranks: {chance.randint(1, 4)}, favored_by_seeds: {chance.randint(1, 3)}}}
events:
{events}"""


def test_the_game_as_it_comes(compare, setup):
    boards, _ = compare(setup, 60)
    assert boards.has_mvp.any() and boards.qb_changes.any()


@pytest.mark.parametrize("seed", range(16))
def test_any_league_under_any_rules(compare, house, write, seed):
    chance, league = Random(seed), write("league.yaml", random_league(seed))
    plain = load_setup(league)
    text = random_house_rules(chance, plain.charts, len(plain.ranking.order))
    compare(house(text, league=league, rules=[r for r in RULES if chance.random() < 0.4]), 12)


def test_from_a_ladder(compare, setup):
    start = Start(23, replay(setup, NotedDice(1)).ladder, {"KC": 2}, {"DET": 1}, ("GB",), ("NYJ",))
    compare(replace(setup, start=start, rules=("black-monday",)), 20)


def test_a_league_that_runs_out_of_pairings(compare, house, write):
    rules = "calendar: {most_meetings: 1}\nwinners_losers: {games: 6}"
    boards, records = compare(house(rules, league=write("league.yaml", league_text([[8]]))), 8)
    assert any(game.refused_rolls for game in records[0].games) and boards.meetings.max() > 1


def test_the_longest_season_with_the_largest_figures(compare, house):
    rounds = list(range(1, 100))
    setup = house(
        f"calendar: {{rounds: 99, winners_losers: {rounds}, spotlight: [], most_meetings: 99}}\n"
        "winners_losers: {games: 16, winner_points: 99, loser_points: 98}"
    )
    boards, _ = compare(setup, 2)
    assert boards.ladders.keys.dtype == np.int64
