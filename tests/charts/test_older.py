"""Prose is not data: a fact has a key, and old words are read only where a file lacks it."""

import json
from itertools import count

import pytest
import yaml

import gg_print
from gg_print import bundled
from gg_print.setup.load import load_setup

PROSE = {"story", "stopped", "name", "short_name", "call", "finish", "text"}
NAMES_OF_MEN = {"succession", "new_qb", "quarterback"}
# Each would once have meant something.
MISLEADING = "for the season, after a play: a flea flicker starter"


def lengths(setup):
    return [setup.charts.injury[roll].out_for for roll in (11, 21, 31)]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("injury: {11-66: {story: Ouch}}", "half season none"),
        ("injury: {21-26: {story: Done until spring, points: -2}}", "half season none"),
        ("injury: {11-16: {points: -5}}", "half season none"),
        ("injury: {11-26: {story: Lost for the season, points: -2}}", "season season none"),
        ("injury: {31-66: {story: Misses HALF of the remaining games}}", "half season half"),
        ("injury: {11-16: {story: A week on the bench, points: 0}}", "none season none"),
        ("injury: {31-66: {story: Not out for the season, out_for: none}}", "half season none"),
        ("injury: {11: {out_for: none}, 31: {story: Fit for the season}}", "none season none"),
        ("auto_player: {absences: {before long: half, for the season: null}}", "half none half"),
    ],
)
def test_how_long_a_house_rules_injury_lasts(house, rule, expected):
    assert lengths(house(rule)) == expected.split()


def test_a_new_injury_that_does_not_say_how_long_gets_a_note(house):
    def notes(row):
        return [n for n in house(f"injury: {{21-26: {{{row}}}}}").notices if "`out_for`" in n]

    assert "house.yaml, line 1" in notes("story: Torn ACL, points: -3")[0]
    assert not notes("story: Torn ACL") + notes("story: Torn ACL, points: -3, out_for: none")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("new_qb_points: 2", (3,)),
        ("succession: [kid, the old Starter, stranger]", (2,)),
        ("succession: [second, third, fourth]", ()),
        ("succession: [new starter, old hand], starter_returns: [2]", (2,)),
    ],
)
def test_when_the_first_quarterback_comes_back(house, keys, expected):
    assert house(f"quarterbacks: {{{keys}}}").charts.quarterbacks.starter_returns == expected


@pytest.mark.parametrize(
    ("row", "more", "expected"),
    [
        ("story: Razzle-dazzle", "", "flea flicker"),
        ("story: A plain bomb, snap: {by: TE}", "", None),
        ("story: A Hail Mary", "", "Hail Mary"),
        ("story: A Hail Mary, snap: {twist: null}", "", None),
        ("", "flea flicker: null", None),
        ("", "flea flicker: null, perfection: {play: pass, call: a gem, finish: In}", "perfection"),
    ],
)
def test_a_house_rules_twist(house, row, more, expected):
    setup = house(f"rare_plays: {{45: {{4: {{{row}}}}}}}\nauto_player: {{twists: {{{more}}}}}")
    assert setup.charts.rare_plays["45"][4].snap.twist == expected


def test_a_misspelt_twist_is_named(house):
    with pytest.raises(gg_print.InputError, match=r'line 1: .*Did you mean "flea flicker"'):
        house("chart_1: {66: {snap: {twist: flee flicker}}}")


@pytest.mark.parametrize(
    ("key", "name", "expected"),
    [
        ("offense_after_play", "Late hit", (True, "late hit")),
        ("offensive_holding", "'Holding: after the play'", (True, "holding")),
        (
            "offensive_holding",
            "Held after, after_the_play: false",
            (False, "held after"),
        ),
    ],
)
def test_a_renamed_penalty(house, key, name, expected):
    setup = house(f"sideline: {{penalties: {{{key}: {{name: {name}}}}}}}")
    penalty = setup.charts.sideline.penalties[key]
    assert (penalty.follows_the_play, penalty.in_a_sentence) == expected


@pytest.mark.parametrize(
    "rule",
    [
        "injury: 3",
        "injury: {11-16: [a]}",
        "auto_player: 3",
        "auto_player: {absences: {before long: ever}}",
        "auto_player: {least_gain: 3}",
        "quarterbacks: {succession: 3}",
        "chart_1: {66: {story: A flea flicker, snap: 3}}",
        "sideline: {penalties: {offsides: {name: [a]}}}",
    ],
)
def test_a_mistake_is_still_reported_with_its_line(house, rule):
    with pytest.raises(gg_print.InputError, match=r"house\.yaml, line 1"):
        house(rule)


def reworded(value, numbers, prose=False):
    if isinstance(value, dict):
        return {k: reworded(v, numbers, k in PROSE or k == "succession") for k, v in value.items()}
    if isinstance(value, list):
        return [reworded(each, numbers, prose) for each in value]
    return f"{next(numbers)} {MISLEADING}" if prose else value


def figures(value):
    if isinstance(value, dict):
        left_out = (PROSE - {"call"}) | NAMES_OF_MEN | {"charts", "fingerprint", "made_with"}
        return {key: figures(each) for key, each in value.items() if key not in left_out}
    return [figures(each) for each in value] if isinstance(value, list) else value


def test_with_every_story_replaced_by_nonsense_a_seasons_figures_are_the_same(tmp_path):
    numbers = count()
    for path in bundled.CHARTS.glob("*.yaml"):
        sections = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
        (tmp_path / path.name).write_text(json.dumps(reworded(sections, numbers)))
    (rules := tmp_path / "hurt.txt").write_text(
        "setup: {shaky_qbs: 32}\nevents: {qb_injured: {points: +9}, wr_injured: {points: +9}}\n"
        "highlights: {1-5: {11-66: qb_injured}, 17-25: {11-66: wr_injured}}"
    )
    seasons = [
        [gg_print.play_season(seed=seed, charts=source, house_rules=[rules]) for seed in range(4)]
        for source in (None, tmp_path)
    ]
    usual, nonsense = ([season.to_dict() for season in each] for each in seasons)
    assert figures(nonsense) == figures(usual)
    assert MISLEADING in nonsense[0]["rounds"][0]["highlight"]["injury"]["story"]
    assert any(box["injured"] for s in usual for game in s["games"] for box in game["box_scores"])
    assert any(season["qb_changes"] for season in usual) and '"twist"' in json.dumps(figures(usual))
    charts = load_setup(charts=tmp_path).charts
    assert [p.follows_the_play for p in charts.sideline.penalties.values()].count(True) == 2
