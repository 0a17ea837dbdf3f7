from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from gg_print.analysis.history import Stretch, best, holders
from gg_print.api.dynasty import Dynasty
from gg_print.narration.story.franchise import front_of_a_franchise, year_notes
from gg_print.narration.story.history import changes_of, eras_of, front_of, records_of
from gg_print.play.dynasty import in_a_row, play_years
from gg_print.play.dynasty_people import history_of
from gg_print.setup.load import load_setup


@pytest.fixture(scope="module")
def dynasty(setup):
    return play_years(setup, 30, 1, "book", int)


@pytest.fixture(scope="module")
def history(dynasty):
    return history_of(dynasty, "made-up")


def test_the_franchises_agree_with_a_plain_count(dynasty, history):
    titles = Counter(year.champion for year in dynasty.seasons)
    lost = Counter(year.playoffs[-1].loser for year in dynasty.seasons)
    assert len(history.franchises) == 32
    for franchise in history.franchises:
        code = franchise.team.code
        trips = "".join("xo"[code not in sum(y.seeds.values(), ())] for y in dynasty.seasons)
        assert franchise.honors == (titles[code], titles[code] + lost[code], trips.count("x"))
        assert sum(franchise.won_lost) == 30 * 17
        for runs, other in ((franchise.streaks(), "o"), (franchise.droughts(), "x")):
            assert [run.seasons for run in runs] == [len(r) for r in trips.split(other) if r[1:]]
        for job in ("HC", "QB"):
            assert sum(career.titles for career in franchise.careers(job)) == titles[code]


def test_a_year_has_the_records_and_the_men_of_its_own_report(dynasty, history):
    played = Dynasty(dynasty)
    for number in (4, 7, 27):  # each has an MVP
        story, years = played.season(number).story(), history.years[number - 1]
        assert [tuple(row.values()) for row in story["standings"]] == [
            (code, year.wins, year.losses) for code, year in years.items()
        ]
        for code, year in years.items():
            assert year.coach.name == story["people"][code]["HC"][-1]
            assert year.quarterback.name in story["people"][code]["QB"]
        (mvp,) = [year.mvp.name for year in years.values() if year.mvp]
        assert mvp in story["awards"][0]["winner"]


def test_no_year_beats_a_record(dynasty, history):
    seasons = {name: int(season) for name, _, season, _ in records_of(history) if season.isdigit()}
    years = dynasty.seasons
    ranks = [{team: rank for rank, (team, _) in enumerate(year.ladder, 1)} for year in years]
    moves = [[a[team] - b[team] for team in a] for a, b in pairwise([ranks[0], *ranks])]
    measures = {
        "Best season": [year.ladder[0][1] for year in years],
        "Greatest turnaround": [*map(max, moves)],
        "Greatest collapse": [-min(each) for each in moves],
        "Best final": [year.final.lead_changes + 2 * year.final.overtimes for year in years],
    }
    for name, by_year in measures.items():
        assert by_year[seasons[name] - 1] == max(by_year)


def test_a_rivalry_counts_every_playoff_game_of_its_two(dynasty, history):
    won = Counter((game.winner, game.loser) for year in dynasty.seasons for game in year.playoffs)
    franchise = history.franchises[0]
    for among in (history.franchises, [franchise]):
        rivalries = list(history.rivalries(among))
        for sides, wins, _ in rivalries:
            one, other = (side.team.code for side in sides)
            assert wins == (won[one, other], won[other, one]) and sum(wins) > 1
    assert {rivalry.sides[0] for rivalry in rivalries} == {franchise}


def test_what_many_share_is_left_out():
    assert holders([1, 5, 5, 5], int) == [5, 5, 5] and holders([5, 5, 1, 5, 5], int) == []
    assert best([3, 9, 3, 7], int, 3) == [9, 7] and best([3, 3], int, 2) == [3, 3]


def test_a_year_out_of_the_league_breaks_a_run(history):
    years = history.franchises[0].years
    runs = Stretch(years[:3] + years[4:6]).runs(lambda _: True)
    assert [run.seasons for run in runs] == [3, 2]


def test_the_eras_cover_every_year_once(history):
    assert [number for years, _ in history.eras() for number in years] == list(range(1, 31))


def test_a_franchise_is_followed_when_it_moves():
    parts = [play_years(load_setup(league), 1, 1, "book", int) for league in ("1985", "modern")]
    history = history_of(in_a_row(parts), "none")
    names = {f.team.code: [year.team.name for year in f.years] for f in history.franchises}
    assert names["ARI"] == ["St. Louis Cardinals", "Arizona Cardinals"]
    assert names["CAR"] == ["Carolina Panthers"]
    assert names["TEN"] == ["Houston Oilers", "Tennessee Titans"]
    assert names["HOU"] == ["Houston Texans"]
    assert len(names) == len(history.franchises) == 32
    ((_, changes),) = changes_of(history)
    assert "Houston Oilers" in changes and "Carolina Panthers" in changes


@pytest.mark.parametrize("names", ["made-up", "none"])
@pytest.mark.parametrize("length", [1, 2, 9, 30])
def test_every_length_is_told_in_whole_sentences(dynasty, length, names):
    history = history_of(replace(dynasty, seasons=dynasty.seasons[:length]), names)
    fronts = [front_of(history), *(front_of_a_franchise(f, history) for f in history.franchises)]
    told = [line[-1] for line in [*eras_of(history), *records_of(history)]]
    told += [text for front in fronts for text in (*front.lead, *(a[-1] for a in front.articles))]
    told += filter(None, year_notes(history.franchises[0], history))
    for text in told:
        assert text[0].isupper() and text.endswith(".")
        assert not any(slip in text for slip in ("  ", " ,", "..", "None", "{", "one seasons"))
