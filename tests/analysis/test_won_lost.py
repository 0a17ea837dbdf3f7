from itertools import pairwise, product
from random import Random
from statistics import pstdev

import pytest

from gg_print.analysis.won_lost import WonLost, from_ladder, games_played, won_and_lost
from gg_print.engine.coaches import book
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.setup.load import load_setup
from tests.leagues import random_league

QUICK = ["quick-playoffs"]


def keeps_results(records, played):
    return all(
        records[team].wins >= wins and records[team].losses >= losses
        for team, (wins, losses) in played.items()
    )


def in_order(wins):
    return all(upper >= lower for upper, lower in pairwise(wins))


@pytest.mark.parametrize("seed", range(16))
def test_w1_to_w3_hold_in_any_league_and_a_short_season(write, seed):
    league = write("league.yaml", random_league(seed))
    setup = load_setup(league, rules=QUICK, house_rules=["short-season"][: seed % 2])
    record = replay(setup, Dice((), seed), book)
    records, played = won_and_lost(record), games_played(record)
    assert list(records) == [team for team, _ in record.ladder]
    assert {sum(each) for each in records.values()} == {16}
    assert sum(each.wins - each.losses for each in records.values()) == 0
    assert sum(map(sum, played.values())) == 2 * sum(not game.seeds for game in record.games) > 0
    assert keeps_results(records, played)
    assert in_order(each.wins for each in records.values())


def test_w2_wins_only_where_no_standings_keep_w3_too():
    """Tries every set of standings for four teams."""
    chance, conflicts = Random(1), 0
    for _ in range(300):
        games, ladder = chance.randint(1, 5), list(zip("ABCD", (9, 4, 4, -2), strict=True))
        played = {team: WonLost(chance.randint(0, 2), chance.randint(0, 2)) for team in "ABCD"}
        records = from_ladder(ladder, played, games)
        assert all(min(each) >= 0 and sum(each) == games for each in records.values())
        assert sum(each.wins for each in records.values()) == 2 * games
        tables = (wins for wins in product(range(games + 1), repeat=4) if sum(wins) == 2 * games)
        true = [
            wins
            for wins in tables
            if keeps_results(
                {t: WonLost(n, games - n) for t, n in zip("ABCD", wins, strict=True)}, played
            )
        ]
        if true:
            assert keeps_results(records, played)
            assert in_order(each.wins for each in records.values()) == any(map(in_order, true))
            conflicts += not any(map(in_order, true))
    assert conflicts > 10


def test_w2_a_team_that_played_more_than_its_games_keeps_what_fits():
    played = {"A": WonLost(0, 5), "B": WonLost(3, 1)}
    assert from_ladder([("A", 9), ("B", 0)], played, 2) == {"A": (0, 2), "B": (2, 0)}


@pytest.mark.parametrize("league", ["modern", "2011"])
def test_w4_the_spread_is_a_real_leagues(league):
    setup = load_setup(league, rules=QUICK)
    for seed in range(20):
        records = list(won_and_lost(replay(setup, Dice((), seed), book)).values())
        assert 0.17 <= pstdev(each.wins / sum(each) for each in records) <= 0.21
        assert 13 <= records[0].wins <= 15 and records[-1].wins <= 3


def test_there_are_no_records_until_the_ladder_has_closed(setup):
    log = replay(setup, Dice((), 7), book).log
    assert won_and_lost(replay(setup, Dice(log[:50]), book)) == {}
    in_the_playoffs = replay(setup, Dice(log[:-5]), book)
    assert won_and_lost(in_the_playoffs) == won_and_lost(replay(setup, Dice(log), book))
