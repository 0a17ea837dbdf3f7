"""What must be true of every season, over seeds, coaches and optional rules."""

from collections import Counter
from dataclasses import replace

import pytest

from gg_print.engine.coaches import book, never
from gg_print.engine.dice import Dice
from gg_print.engine.season import play_whole_season
from gg_print.errors import InputError
from gg_print.names import RULES


def play(setup, number, dice):
    rules = tuple(rule for bit, rule in enumerate(RULES) if number >> bit & 1)
    coach = never if number % 5 == 0 else book
    return play_whole_season(replace(setup, rules=rules), dice, coach, coach.__name__)


@pytest.fixture(scope="module")
def seasons(setup):
    return [play(setup, seed, Dice(seed=seed)) for seed in range(160)]


def test_the_ladder_is_always_sorted_and_follows_the_moves(seasons):
    for season in seasons:
        points = dict(season.opening)
        for round in season.rounds:
            for move in round.moves:
                points[move.team] += move.change
            assert dict(round.ladder) == points
            assert [total for _, total in round.ladder] == sorted(points.values(), reverse=True)


def test_every_line_score_adds_up_and_has_a_winner(seasons):
    games = [game for season in seasons for game in season.games if game.score]
    assert any(game.updates[-1].period > 5 for game in games)
    for game in games:
        totals = Counter()
        for score in (score for update in game.updates for score in update.scores):
            totals[score.team] += score.points
        assert (totals[game.visitor], totals[game.home]) == game.score
        assert totals[game.winner] > totals[game.loser]


def test_each_team_has_twelve_scheduled_updates_in_regulation(seasons):
    for game in (game for season in seasons for game in season.games if game.score):
        scheduled = [
            (update.column, update.team)
            for update in game.updates
            if update.period <= 4 and not update.extra
            and all(reading.chart != "miracle" for reading in update.readings)
        ]  # fmt: skip
        assert scheduled == [(c, team) for c in range(12) for team in (game.visitor, game.home)]


def test_no_two_teams_meet_three_times_before_the_playoffs(seasons):
    for season in seasons:
        met = Counter(frozenset((g.visitor, g.home)) for g in season.games if not g.seeds)
        assert met.total() == 25
        assert max(met.values()) <= 2
        assert {len(pair) for pair in met} == {2}


def test_a_records_dice_replay_to_the_same_record(setup, seasons):
    for number, season in enumerate(seasons):
        assert play(setup, number, Dice(season.dice)) == season


@pytest.mark.parametrize(
    ("kept", "reached"),
    [
        (0, "round 1,"),
        (-1, "the final"),
        (-2, "a conference final"),
        (-4, "divisional"),
        (-8, "wild card"),
        (-12, "round 50"),
    ],
)
def test_running_out_of_dice_names_the_round(setup, seasons, kept, reached):
    quick_playoffs = 1
    with pytest.raises(InputError, match=reached):
        play(setup, quick_playoffs, Dice(seasons[quick_playoffs].dice[:kept]))
