"""Reading a ladder or won-lost standings (Y8 to Y10)."""

import logging
from dataclasses import replace

import pytest

from gg_print.api.arguments import SetupOptions
from gg_print.league.ranking.mentions import NO_PICK
from gg_print.league.teams import League, Ranking, Team
from gg_print.setup.load import with_start
from tests.paths import EXAMPLES

STANDINGS = EXAMPLES / "ladders" / "standings.csv"


@pytest.fixture
def load(write, setup):
    """Loads a ladder of four teams, which is all that the reader needs."""
    names = ("Ants", "Bees", "Cats", "Dogs")
    league = League("Four", tuple(Team(n[0], n, "L", "L", ("#000000",) * 2) for n in names))

    def started(text, name="ladder.csv", after_round=9, ranking=None):
        four = replace(setup, league=league, ranking=ranking or Ranking((*"ABCD",), (), ()))
        return with_start(four, write(name, text), after_round, NO_PICK, bool(ranking))

    return started


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("l.csv", "Team;Quality points;Rank\nAnts;−1;4\nBees;7;2\nCats;7,0;1\nDogs;0;3"),
        ("l.csv", "Team,Close,Rank\nAnts,-1,\nBees,7,2\nCats,7,1\nDogs,0,"),
        ("l.csv", "Team,Start,Close,Rank,QB\nCats,,7,,\nBees,,7,,\nAnts,,-1,,\nDogs,,0,,"),
        ("l.csv", "Cats,7\nBees,7\nAnts,-1\nDogs,0"),
        ("l.txt", "My ladder\n1. Cats 7\n2. Bees (7 pts)\n3. Dogs: 0\n4. Ants -1"),
        ("l.txt", "Team Close Rank\nAnts -1 4\nBees 7 2\nCats 7 1\nDogs 0 3"),
        ("l.yaml", "Cats: 7\nBees: 7\nAnts: -1\nDogs: 0"),
        ("l.yaml", "Cats: {points: 7, qb: 2}\nB: {points: 7}\nA: {points: -1}\nD: {points: 0}"),
    ],
)
def test_y8_a_ladder_takes_the_forms_of_a_ranking(load, name, text):
    assert load(text, name).start.ladder == (("C", 7), ("B", 7), ("D", 0), ("A", -1))


def test_y9_the_other_columns(load):
    setup = load(
        "Team,Start,Close,QB,HC,Coach\nAnts,1,5,2,,Al Fox\nBees,8,4,,x,\n"
        'Cats,1,6,0,,"Fired, rd. 3"\nDogs,4,0,,,on notice',
        after_round=None,
    )
    start = setup.start
    assert setup.ranking.order == ("B", "D", "C", "A") and start.after_round == 50
    assert (start.qb_points, start.hc_points) == ({"A": 2}, {"B": 1})
    assert (start.fired, start.on_notice) == (("C",), ("D",))


def test_y9_without_columns_a_mark_is_a_point_unless_the_coach_has_gone(load):
    ranking = Ranking((*"ABCD",), ("A",), ("B", "C"))
    setup = load("Team,Start,Points,Coach\nA,1,5,\nB,2,4,fired\nC,3,3,\nD,4,0,", ranking=ranking)
    assert (setup.start.qb_points, setup.start.hc_points) == ({"A": 1}, {"C": 1})
    assert setup.ranking.order == ("A", "B", "C", "D")


@pytest.mark.parametrize(
    "text",
    [
        "Team,W,L,T,Pts\nAnts,0,4,0,99\nBees,2,1,1,3\nCats,3,1,,4\nDogs,1,3,0,5",
        "East\nW L T Pct\nAnts 0 4 0 .000\nBees 2 1 1 .625\nCats 3 1 0 .750\nDogs 1 3 0 .250",
        "Ants 0-4\nBees (2-1-1)\ny-Cats 3-1\nDogs 1-3",
    ],
)
def test_y10_standings(load, text):
    start = load(text, after_round=None).start
    assert start.ladder == (("C", 5), ("B", 5), ("D", 3), ("A", 2))
    assert start.after_round == 13  # 12.5


@pytest.mark.parametrize(
    ("rows", "line", "says"),
    [
        ("Team,Close\nA,1\nB,2\nC,3", 4, "The ladder lacks Dogs"),
        ("Team,Close\nA,1\nB,2\nC,3\nD,0\nBees,5", 6, "listed twice"),
        ("Team,Close,Rank\nA,9,2\nB,2,1\nC,1,3\nD,0,4", 3, "contradicts Ants (line 2)"),
        ("Team,Close\nA,122\nB,2\nC,3\nD,0", 2, "99 at most"),
        ("Team,Close\nA,1.5\nB,2\nC,3\nD,0", 2, "whole number"),
        ("Team,Close\nA,1\nB,\nC,3\nD,0", 3, "left out"),
        ("Team,Close,QB\nA,1,-1\nB,2,\nC,3,\nD,0,", 2, "not QB points"),
        ("Team,W,L\nA,1,1\nB,12,5\nC,3,1\nD,0,1", 3, "17 games"),
        ("Team,Record\nA,1-0\nB,6-Nov\nC,3-0\nD,0-1", 3, "into the date"),
        ("Team,Close,Rank\nA,,\nB,,\nC,,\nD,,", None, "Fill it in"),
        ("Rank,Team\n1,A\n2,B\n3,C\n4,D", None, "no points"),
        ("Team,Points\nA,1\nB,2\nC,3\nD,0", None, "Give --after-round"),
    ],
)
def test_a_mistake_gets_its_line_and_a_remedy(load, refused, rows, line, says):
    (problem,) = refused(load, rows, after_round=None)
    assert problem.line == line and says in problem.message


def test_a_round_beyond_the_calendar_is_refused(refused):
    options = SetupOptions(ladder=STANDINGS, after_round=49, house_rules="short-season")
    assert "not 49" in refused(options.load)[0].message
    assert "needs a --ladder" in refused(SetupOptions(after_round=3).load)[0].message


def test_only_standings_from_mid_season_point_a_ranking_to_the_ladder(caplog):
    caplog.set_level(logging.INFO)
    SetupOptions(ranking=EXAMPLES / "tables" / "standings-worst-first.csv").load()
    assert "--ladder" not in caplog.text
    SetupOptions(ranking=STANDINGS).load()
    assert "--ladder" in caplog.text


def test_teams_that_opened_level_have_no_known_rank(load):
    start = load("Team,Start,Close\nA,8,1\nB,8,2\nC,5,3\nD,1,0").start
    assert [team for team in "ABCD" if start.knows_opening_rank(team)] == ["C", "D"]
