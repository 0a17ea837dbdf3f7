from dataclasses import replace

import pytest

from gg_print.engine.bracket import pairings
from gg_print.engine.dice import Dice
from gg_print.engine.playoffs import fire_after_season, play_playoffs, seed_teams
from gg_print.record.games import Game
from tests.engine.table import board

HOME_WINS, VISITOR_WINS = 66, 11


def quick(setup, *rolls, rules=()):
    table = board(replace(setup, rules=("quick-playoffs", *rules)), *rolls)
    return table, play_playoffs(table, seed_teams(table))


def test_r14_four_division_leaders_then_two_wild_cards(setup):
    assert seed_teams(board(setup)) == {
        "AFC": ("KC", "BUF", "BAL", "HOU", "DEN", "LAC"),
        "NFC": ("PHI", "DET", "SF", "TB", "GB", "LAR"),
    }


def test_games_go_round_by_round_and_conference_by_conference(setup):
    table, champion = quick(setup, *[HOME_WINS] * 11)
    assert [(g.visitor, g.home) for g in table.games] == [
        ("LAC", "BAL"), ("DEN", "HOU"), ("LAR", "SF"), ("GB", "TB"),
        ("HOU", "KC"), ("BAL", "BUF"), ("TB", "PHI"), ("SF", "DET"),
        ("BUF", "KC"), ("DET", "PHI"), ("PHI", "KC"),
    ]  # fmt: skip
    assert champion == "KC"
    assert {game.score for game in table.games} == {None}


def test_the_worst_seed_left_goes_to_the_first(setup):
    table, _ = quick(setup, VISITOR_WINS, *[HOME_WINS] * 10)
    assert [game.seeds for game in table.games[4:6]] == [(6, 1), (4, 2)]


def test_r13_the_ladder_freezes_and_settles_equal_seeds(setup):
    table = board(setup)
    table.ladder.move("PHI", 1)
    frozen = table.ladder.standings()
    table.setup, table.dice = replace(setup, rules=("quick-playoffs",)), Dice([HOME_WINS] * 11)
    assert play_playoffs(table, seed_teams(table)) == "PHI"
    assert table.ladder.standings() == frozen


def test_the_better_seed_hosts_the_final_whatever_the_ladder(setup):
    table, _ = quick(setup, *[HOME_WINS] * 4, VISITOR_WINS, *[HOME_WINS] * 4, VISITOR_WINS, 11)
    assert (table.games[-1].visitor, table.games[-1].home) == ("DET", "BUF")
    table, _ = quick(setup, *[HOME_WINS] * 8, VISITOR_WINS, HOME_WINS, 11)
    assert table.games[-1].seeds == (2, 1)


def test_seven_seeds_rest_only_the_first(setup):
    table, _ = quick(setup, *[HOME_WINS] * 13, rules=["seven-seeds"])
    assert [game.seeds for game in table.games[:3]] == [(7, 2), (6, 3), (5, 4)]


@pytest.mark.parametrize(("seeds", "games"), [(5, [(5, 4)]), (8, [(8, 1), (7, 2), (6, 3), (5, 4)])])
def test_house_rules_may_change_the_number_of_seeds(seeds, games):
    assert pairings(list(range(1, seeds + 1))) == games


@pytest.mark.parametrize(("reached", "fired"), [("divisional", ["KC"]), ("conference", [])])
def test_r5_the_conference_final_saves_a_coach_on_notice(setup, reached, fired):
    table = board(setup)
    table.on_notice.add("KC")
    table.games.append(Game(reached, "KC", "BUF", "BUF", None, (1, 3)))
    fire_after_season(table)
    assert [firing.team for firing in table.firings] == fired


@pytest.mark.parametrize(("rules", "fired"), [((), ["BUF"]), (("black-monday",), ["KC", "BUF"])])
def test_black_monday_fires_at_five_down_and_once_a_team(setup, rules, fired):
    table = board(replace(setup, rules=rules))
    for team, change in [("BUF", -6), ("KC", -5), ("PHI", -4)]:
        table.ladder.move(team, change)
    table.on_notice.add("BUF")
    table.games.append(Game("final", "KC", "DET", "KC", None, (1, 3)))
    fire_after_season(table)
    assert [(f.team, f.round) for f in table.firings] == [(t, "after_season") for t in fired]
