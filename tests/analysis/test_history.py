from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from gg_print.analysis.history import History
from gg_print.narration.record_book import era_lines, overview, records
from gg_print.play.dynasty import in_a_row, play_years
from gg_print.record.season import Firing
from gg_print.setup.load import load_setup


@pytest.fixture(scope="module")
def dynasty(setup):
    return play_years(setup, 30, 1, "book", int)


def test_the_franchise_table_agrees_with_a_plain_count(dynasty):
    history = History(dynasty)
    titles = Counter(year.champion for year in dynasty.seasons)
    lost = Counter(year.playoffs[-1].loser for year in dynasty.seasons)
    assert len(history.franchises) == 32
    for franchise in history.franchises:
        code = franchise.team.code
        trips = "".join("xo"[code not in sum(y.seeds.values(), ())] for y in dynasty.seasons)
        assert len(franchise.titles) == titles[code]
        assert franchise.finals == titles[code] + lost[code]
        assert franchise.playoff_years == trips.count("x")
        assert franchise.longest(True) == max(map(len, trips.split("o")))
        assert franchise.longest(False) == max(map(len, trips.split("x")))


def test_no_year_beats_a_record(dynasty):
    history, years = History(dynasty), dynasty.seasons
    assert history.best_season().points == max(year.ladder[0][1] for year in years)
    ranks = [{team: rank for rank, (team, _) in enumerate(year.ladder, 1)} for year in years]
    moves = [a[team] - b[team] for a, b in pairwise(ranks) for team in a]
    for upward, most in ((True, max(moves)), (False, min(moves))):
        before, after = history.greatest_swing(upward)
        assert (before.finish - after.finish, after.number - before.number) == (most, 1)
    upset = history.biggest_upset()
    gaps = [r[g.winner] - r[g.loser] for y, r in zip(years, ranks, strict=True) for g in y.playoffs]
    assert upset.winner.finish - upset.loser.finish == max(gaps)
    best = history.best_final().game
    drama = [year.final.lead_changes + 2 * year.final.overtimes for year in years]
    assert best.lead_changes + 2 * best.overtimes == max(drama)


def test_a_coach_is_credited_with_his_full_seasons(dynasty):
    fired = {2: (Firing("KC", 20, "event"),), 5: (Firing("KC", "after_season", "on_notice"),)}
    years = [replace(y, firings=fired.get(n, ())) for n, y in enumerate(dynasty.seasons[:7], 1)]
    history = History(replace(dynasty, seasons=tuple(years)))
    (chiefs,) = [each for each in history.franchises if each.team.code == "KC"]
    assert [[y.number for y in years] for years in chiefs.tenures()] == [[1], [3, 4, 5], [6, 7]]
    assert len(history.longest_tenures()) == 31


def test_the_eras_cover_every_year_once(dynasty):
    assert [n for era in History(dynasty).eras() for n in era.years] == list(range(1, 31))


def test_a_franchise_is_followed_when_it_moves():
    parts = [play_years(load_setup(league), 1, 1, "book", int) for league in ("1985", "modern")]
    history = History(in_a_row(parts))
    names = {f.team.code: [year.team.name for year in f.years] for f in history.franchises}
    assert names["ARI"] == ["St. Louis Cardinals", "Arizona Cardinals"]
    assert names["CAR"] == ["Carolina Panthers"]
    assert names["TEN"] == ["Houston Oilers", "Tennessee Titans"]
    assert names["HOU"] == ["Houston Texans"]
    assert len(names) == len(history.franchises) == 32


@pytest.mark.parametrize("length", [1, 2, 9, 10, 30])
def test_every_length_is_told_in_whole_sentences(dynasty, length):
    history = History(replace(dynasty, seasons=dynasty.seasons[:length]))
    told = [overview(history), *(line[-1] for line in [*era_lines(history), *records(history)])]
    for text in told:
        assert text[0].isupper() and text.endswith(".")
        assert not any(slip in text for slip in ("  ", " ,", "..", "None", " no "))
    assert len(set(told)) == len(told)
