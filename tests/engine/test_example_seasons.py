import json

import pytest

import gg_print
from gg_print.play.dice_file import load_log
from tests.paths import EXAMPLES

SEASONS = {
    "own": (None, []),
    "never": ("never", []),
    "book": ("book", []),
    "book-quick": ("book", ["quick-playoffs"]),
    "book-options": ("book", ["black-monday", "sudden-death", "seven-seeds"]),
}


def only_keys_of(expected, actual):
    """A record may hold more keys than the examples do."""
    if isinstance(expected, dict):
        return {key: only_keys_of(expected[key], actual[key]) for key in expected}
    if isinstance(expected, list) and len(expected) == len(actual):
        return [only_keys_of(e, a) for e, a in zip(expected, actual, strict=True)]
    return actual


@pytest.mark.parametrize("name", SEASONS)
def test_example_season_replays_exactly(name):
    coach, rules = SEASONS[name]
    expected = json.loads((EXAMPLES / "seasons" / f"{name}.json").read_text())
    dice = list(load_log(EXAMPLES / "seasons" / f"{name}.dice").entries)
    ranking = EXAMPLES / "ranking.csv"
    season = gg_print.play_season(dice=dice, ranking=ranking, coach=coach, rules=rules)
    assert only_keys_of(expected, season.to_dict()) == expected
