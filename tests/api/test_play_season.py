import json

import pytest

import gg_print


def without_origin(season):
    return {key: value for key, value in season.to_dict().items() if key != "made_with"}


def test_the_public_surface_is_small():
    jobs = "game_odds load_dynasty load_season play_dynasty play_offseason play_season print_kit"
    jobs += " season_odds verify_pdfs"
    assert sorted(gg_print.__all__) == ["InputError", "Season", *jobs.split()]
    public = [name for name in dir(gg_print.Season) if name[0] != "_"]
    assert public == ["champion", "print_report", "save", "seed", "story", "to_dict"]


def test_a_records_dice_replay_to_the_same_record_with_all_its_detail():
    season = gg_print.play_season(seed=7, league="2011", rules=["black-monday"])
    replay = gg_print.play_season(dice=season.to_dict()["dice"], league=2011, rules="black-monday")
    assert without_origin(replay) == without_origin(season)


def test_the_record_is_plain_json_and_the_callers_own():
    season = gg_print.play_season(seed=7)
    record = season.to_dict()
    assert json.loads(json.dumps(record)) == record
    record["rounds"].clear()
    assert len(season.to_dict()["rounds"]) == 50


def test_with_no_seed_one_is_picked_and_kept():
    season = gg_print.play_season()
    assert gg_print.play_season(seed=season.seed).to_dict() == season.to_dict()


def test_a_seed_plays_on_after_the_dice():
    assert gg_print.play_season(dice=[11, 11], seed=0).to_dict()["dice"][:2] == [11, 11]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"dice": [11, 11]}, "ran out in round 2"),
        ({"dice": []}, "ran out in round 1"),
        ({"dice": [11, 17]}, "Roll 2 is 17"),
        ({"dice": 46}, "ran out in round 1"),
        ({"ranking": 3}, "as text, not 3"),
        ({"rules": 5}, 'no optional rule "5"'),
        ({"seed": -1}, "0 or more"),
        ({"coach": "bok"}, 'Did you mean "book"'),
        ({"rules": ["black-friday"]}, 'Did you mean "black-monday"'),
        ({"league": "modrn"}, 'Did you mean "modern"'),
        ({"ranking": "nowhere.csv"}, "nowhere.csv: There is no such file"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    with pytest.raises(gg_print.InputError, match=message):
        gg_print.play_season(**arguments)
