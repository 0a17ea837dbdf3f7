import zipfile
from dataclasses import replace

import pytest

import gg_print
from gg_print.errors import InputError
from gg_print.league.file import games_of, load_league
from gg_print.record.file import SavedFile
from tests.leagues import league_text
from tests.paths import EXAMPLES

GAMES = {"modern": 17, "2011": 16, "1999": 16, "1985": 16, "1975": 14, "1966-afl": 14, "cfl": 18}


@pytest.mark.parametrize(("name", "games"), GAMES.items())
def test_w1_a_built_in_league_has_its_games_even_as_an_older_file_holds_it(name, games):
    league, _ = load_league(name)
    assert league.games == games_of(replace(league, games=None)) == games


@pytest.mark.parametrize("keys", [{}, {"name": "Modern league"}])
def test_w1_any_other_league_plays_16_unless_it_says(write, keys):
    assert load_league(write("a.yaml", league_text([[4, 5]], **keys)))[0].games == 16
    assert load_league(write("b.yaml", league_text([[4, 4]], games=7, **keys)))[0].games == 7


@pytest.mark.parametrize(("games", "remedy"), [(17, "such as 18"), (0, "1 to 99"), (100, "to 99")])
def test_w1_games_that_cannot_be_played_are_refused_at_their_line(write, games, remedy):
    with pytest.raises(InputError) as refusal:
        load_league(write("league.yaml", league_text([[4, 5]], games=games)))
    (problem,) = refusal.value.problems
    assert problem.line == 3 and remedy in problem.message


def test_a_record_without_games_has_its_leagues_and_is_still_its_seeds_season(tmp_path):
    with zipfile.ZipFile(EXAMPLES / "format-1-later.zip") as archive:
        path = tmp_path / archive.extract("season-7.json", tmp_path)
    saved, modern = SavedFile(path).season().league, load_league("modern")[0]
    assert (saved.games, games_of(saved)) == (None, 17)
    assert saved.unnamed == modern.unnamed
    assert gg_print.load_season(path).to_dict()["league"]["games"] is None
