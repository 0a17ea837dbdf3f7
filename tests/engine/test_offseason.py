import json
import random
from dataclasses import replace

import pytest

import gg_print
from gg_print.engine.dice import Dice
from gg_print.engine.offseason import play_offseason
from gg_print.engine.season import replay
from gg_print.record.season import Firing, QbChange
from gg_print.setup.load import load_setup
from tests.paths import EXAMPLES

SEASONS = EXAMPLES / "seasons"
QUIET, LEAVES, ARRIVES = 36, 33, 43


@pytest.fixture(scope="module")
def season(setup):
    return replace(replay(setup, Dice(seed=1)), qb_changes=(), firings=())


def after(season, rolls=None):
    """Plays an off-season in which the teams that are not named have a quiet one."""
    dice = [(rolls or {}).get(team, QUIET) for team, _ in reversed(season.ladder)]
    return play_offseason(season, season.charts, Dice(dice))


def closing(season):
    return [team for team, _ in season.ladder]


def test_the_example_off_season_comes_out_exactly():
    season = gg_print.play_season(dice=SEASONS / "book.dice")
    played = gg_print.play_offseason(season, dice=SEASONS / "after-book.dice").to_dict()
    expected = json.loads((SEASONS / "after-book.json").read_text())
    assert {key: played[key] for key in expected} == expected


def test_d1_the_closing_order_is_dealt_the_opening_points(season):
    played = after(season)
    assert list(played.ranking.order) == closing(season)
    assert [roll.dealt for roll in played.rolls] == [n // 4 + 1 for n in range(32)]


def test_d2_the_last_team_rolls_first_and_moves_as_on_any_ladder(season):
    *_, second_last, last = closing(season)
    order = after(season, {last: 42, second_last: 42}).ranking.order
    assert order[28:30] == (last, second_last)  # each goes behind all on 2 points


def test_d4_qb_marks_go_first_to_teams_that_lost_one_and_never_to_one_that_arrives(season):
    first, second, *_, last = closing(season)
    season = replace(season, qb_changes=(QbChange(first, 9), QbChange(last, 9)))
    ranking = after(season, {second: LEAVES, last: ARRIVES}).ranking
    bottom = [team for team in ranking.order if team != last][-6:]
    assert ranking.shaky_qb == (first, second, *bottom)


def test_d5_hc_marks_go_to_the_greatest_falls_but_not_to_the_safe(season):
    order = closing(season)
    season = replace(season, ranking=replace(season.ranking, order=tuple(reversed(order))))
    season = replace(season, champion=order[-1], firings=(Firing(order[-2], 3, "event"),))
    assert after(season).ranking.hot_seat == tuple(order[-10:-2])


def test_d5_of_two_alike_the_lower_is_marked(season):
    order = closing(season)
    season = replace(season, ranking=replace(season.ranking, order=tuple(order)), champion=order[0])
    assert after(season).ranking.hot_seat == tuple(order[-8:])


def test_d6_there_are_fewer_marks_if_too_few_qualify(season):
    order = closing(season)
    assert after(season, dict.fromkeys(order[3:], ARRIVES)).ranking.shaky_qb == tuple(order[:3])


@pytest.mark.parametrize(("league", "marks"), [("cfl", 3), ("1975", 7), ("1999", 8)])
def test_d6_the_marks_are_scaled_to_the_league(league, marks):
    setup, dice = load_setup(league), random.Random(league)
    season = replay(setup, Dice(seed=dice.randrange(99)))
    ranking = after(replace(season, firings=())).ranking
    assert len(ranking.shaky_qb) == len(ranking.hot_seat) == marks


def test_the_chart_is_even_and_no_two_stories_are_alike(setup):
    rows = setup.charts.offseason.values()
    assert sum(row.points for row in rows) == 0
    assert len({row.story for row in rows}) == 36
    assert max(len(row.story) for row in rows) <= 65
