"""House rules on the number of marks, where a built-in league supplies them."""

import pytest

from gg_print.setup.load import load_setup
from gg_print.setup.starter import starter_files

RULES = "setup: {shaky_qbs: 3, hot_seats: 12}"


def test_marks_are_dropped_from_the_top_and_added_from_the_bottom(house, setup):
    usual, ruled = setup.ranking, house(RULES)
    shaky = [team for team in usual.order if team in usual.shaky_qb]
    safe = [team for team in usual.order if team not in usual.hot_seat]
    assert list(ruled.ranking.shaky_qb) == shaky[-3:]
    assert set(ruled.ranking.hot_seat) == {*usual.hot_seat, *safe[-4:]}
    assert not ruled.notices


@pytest.mark.parametrize("league", ["cfl", "2011"])
def test_there_may_be_none_or_many_and_the_other_kind_stays(house, league):
    usual = load_setup(league).ranking
    assert house("setup: {hot_seats: 0}", league=league).ranking.hot_seat == ()
    many = house("setup: {hot_seats: 9}", league=league).ranking
    assert (len(many.hot_seat), many.shaky_qb) == (9, usual.shaky_qb)


def test_a_ranking_without_marks_says_which_teams_are_lowest(house, setup, write):
    usual = setup.ranking
    order = [*usual.order[1:], usual.order[0]]
    path = write("mine.txt", "\n".join(f"{n}. {team}" for n, team in enumerate(order, 1)))
    assert order[-1] in set(house(RULES, ranking=path).ranking.hot_seat) - set(usual.hot_seat)


@pytest.mark.parametrize(
    ("option", "name"), [("ranking", "ranking.csv"), ("league", "league.yaml")]
)
def test_marks_in_a_file_of_ones_own_stand(house, setup, write, option, name):
    ruled = house(RULES, **{option: write(name, starter_files()[name])})
    assert set(ruled.ranking.hot_seat) == set(setup.ranking.hot_seat)
    assert "where the rules give 12" in " ".join(ruled.notices)
