import pytest

from gg_print import InputError, game_odds


def test_the_chances_add_up_and_follow_the_favorite():
    level, home, visitor = (game_odds(round=30, favored=f) for f in (None, "home", "visitor"))
    assert round(level.home, 6) == 0.486851
    assert level.home + level.visitor == pytest.approx(1)
    assert visitor.home < level.home < home.home
    assert game_odds() == level


def test_rounds_rules_and_house_rules_all_count(tmp_path):
    path = tmp_path / "house.yaml"
    path.write_text("spotlight: {scoring: {field_goal: 4}}")
    options = [{}, {"round": "final"}, {"rules": ["sudden-death"]}, {"house_rules": [path]}]
    assert len({game_odds(coach="never", **given) for given in options}) == len(options)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"round": 31}, "Round 31 has no Spotlight game. Choose 30, 40"),
        ({"round": "semifinal"}, "conference or final"),
        ({"round": True}, "no Spotlight game"),
        ({"round": [30]}, "no Spotlight game"),
        ({"favored": "away"}, '"home", "visitor" or None'),
        ({"favored": 1}, '"home", "visitor" or None'),
        ({"coach": "bets"}, 'Did you mean "best"'),
        ({"coach": ["best"]}, "no coach"),
        ({"rules": ["sudden death"]}, 'Did you mean "sudden-death"'),
        ({"house_rules": "no-such.yaml"}, "no such file"),
    ],
)
def test_a_bad_argument_is_an_input_error(given, message):
    with pytest.raises(InputError, match=message):
        game_odds(**given)
