"""Men come, go and retire alike in a played dynasty and in seasons chained by hand (D9, D10)."""

import csv
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import pytest

import gg_print
from gg_print.api.dynasty import summed_up
from gg_print.api.offseason import new_ranking
from gg_print.api.season import record_of
from gg_print.league.careers import DEPTHS, News, after_a_summer, careers_cell, team_in_cell
from gg_print.narration.story.people import MadeUp
from gg_print.play.dynasty import leagues, play_years
from gg_print.setup.load import load_setup

QUICK = {"league": "cfl", "rules": ["quick-playoffs", "black-monday"]}
ARRIVES, LEAVES, QUIET = 66, 11, 36


@pytest.fixture
def roster(write):
    men = {"Al One": "QB", "Bo Two": "QB", "Cy Boss": "HC", "Di Heir": "HC", "Ed Back": "RB"}
    rows = [f"{team},{name},{job}" for team in ("TOR", "BC") for name, job in men.items()]
    return write("roster.csv", "\n".join(["Team,Player,Pos", *rows]))


def starters(team):
    return {position: MadeUp(team).man(position, 0) for position in DEPTHS}


def year_after(season, roll, edit=str, **options):
    offseason = gg_print.play_offseason(season, dice=[roll] * 9)
    ranking = offseason.save("ranking.csv", force=True)
    ranking.write_text(edit(ranking.read_text("utf-8-sig")))
    return gg_print.play_season(seed=2, ranking=ranking, **QUICK, **options)


def quarterbacks(season):
    return season.story()["people"]["TOR"]["QB"]


@pytest.mark.parametrize("named", [False, True])
def test_seasons_chained_by_hand_have_the_men_of_the_played_dynasty(run, roster, named):
    options = {**QUICK, "roster": roster if named else None}
    played = gg_print.play_dynasty(seasons=8, seed=3, **options)
    dynasty, ranking, before = gg_print.load_dynasty(played.save("d.json")), None, {}
    told, fired, saved = "", [], []
    for number, year in enumerate(dynasty.to_dict()["seasons"], 1):
        season = gg_print.play_season(dice=year["log"], ranking=ranking, **options)
        story = season.story()
        assert story == dynasty.season(number).story()
        saved.append(season.save(f"{number}.json"))
        teams = record_of(season).league.teams
        for team in teams if before else ():
            now = story["people"][team.code]
            gone = [man for job, man in before[team.code].items() if man not in now[job]]
            assert all(man in told or man in fired for man in gone)
        if "offseason" in year:
            offseason = gg_print.play_offseason(season, dice=year["offseason"])
            ranking, told = offseason.save(f"{number}.csv"), new_ranking(offseason, "made-up")
            fired = [story["people"][firing["team"]]["HC"][0] for firing in year["firings"]]
            before = {team.code: starters(team) for team in teams}
    gathered = gg_print.load_dynasty(gg_print.load_dynasty(saved).save("gathered.json"))
    assert gathered.season(8).story() == story
    assert summed_up(gathered, "made-up", "TOR") == summed_up(dynasty, "made-up", "TOR")
    assert named or len(gathered.to_dict()["setups"]) == 1  # or each year would hold the logos


def test_a_quarterback_who_arrives_starts_and_one_who_leaves_is_followed_by_the_next(run, roster):
    first = gg_print.play_season(seed=1, roster=roster, **QUICK)
    second = year_after(first, ARRIVES, roster=roster)
    newcomer, *others = quarterbacks(second)
    assert newcomer not in quarterbacks(first) and others[:2] == ["Al One", "Bo Two"]
    assert second.story(names="none")["people"]["TOR"]["QB"] == ["Al One", "Bo Two"]
    assert quarterbacks(gg_print.load_season(second.save("s.json"))) == quarterbacks(second)
    assert quarterbacks(year_after(second, LEAVES, roster=roster))[0] == "Al One"
    assert quarterbacks(year_after(first, LEAVES, roster=roster))[0] == "Bo Two"


def test_a_newcomer_is_named_in_the_ranking_or_in_the_roster(run, roster):
    def typed(text):
        rows = list(csv.reader(text.splitlines()))
        assert rows[0][4] == "Coach"
        more = {"team": "Quarterback", "TOR": "Flo New"}
        return "\n".join(",".join([*row, more.get(row[1], "")]) for row in rows)

    first = gg_print.play_season(seed=1, roster=roster, **QUICK)
    second = year_after(first, ARRIVES, typed, roster=roster)
    assert quarterbacks(second)[:2] == ["Flo New", "Al One"]
    assert quarterbacks(year_after(second, ARRIVES, roster=roster))[1:3] == ["Flo New", "Al One"]
    Path(roster).write_text(Path(roster).read_text().replace("TOR,Al One", "TOR,Gil Rookie"))
    third = quarterbacks(year_after(first, QUIET, roster=roster))
    assert third[:2] == ["Gil Rookie", "Bo Two"] and "Al One" not in third


def test_careers_have_their_lengths_and_nobody_comes_back(setup):
    seasons = {position: Counter() for position in DEPTHS}
    for team in setup.league.teams[:6]:
        for year in range(300):
            team, _ = after_a_summer(team, News(hot_seat=year % 4 == 0))
            for position, line in team.careers.lines.items():
                seasons[position].update((team.code, MadeUp(team).name(position, m)) for m in line)
    for position, usual, most in (("QB", 10, 20), ("HC", 12, 30), ("WR", 7, 13), ("K", 7, 13)):
        assert fmean(seasons[position].values()) == pytest.approx(usual, abs=1)
        assert max(seasons[position].values()) <= most


def test_a_coachs_heir_starts_his_career_when_he_gets_the_job(setup):
    team = replace(setup.league.teams[0], roster={"HC": ("Cy Boss", "Di Heir", "Ed Third")})
    coaches = []
    for _ in range(90):
        coaches.append(team.man("HC"))
        team, _ = after_a_summer(team, News())
    assert list(Counter(coaches)) == ["Cy Boss", "Di Heir", "Ed Third", None]
    assert min(Counter(coaches).values()) >= 4 and team.gone == ("Cy Boss", "Di Heir", "Ed Third")


def test_named_men_never_retired_in_an_older_dynasty(roster):
    dynasty = play_years(load_setup(**QUICK, roster=roster), 25, 1, "book", int)
    older = replace(dynasty, setups=(replace(dynasty.setups[0], named_men_retire=False),))
    backs = [[*leagues(each)][-1].by_code["TOR"].man("RB") for each in (dynasty, older)]
    assert backs == [None, "Ed Back"]


def test_a_careers_cell_holds_any_name(setup):
    team = replace(setup.league.teams[0], name="=A; B/C", roster={"QB": ("#1 Zoë O’Neil, Jr.:!",)})
    team, _ = after_a_summer(team, News(qb="arrives"))
    read = team_in_cell(cell := careers_cell(team))
    assert (read.name, read.code, read.careers) == (team.name, team.code, team.careers)
    assert not set(cell) & set(',;\t|"') and team_in_cell(cell[:-30]) is None
