"""A league of any size, and any calendar: the rules L1 to L12."""

import json
import shutil

import pytest

import gg_print
from gg_print import InputError, bundled
from gg_print.charts.season import Slot
from gg_print.engine.bracket import games_by_round, pairings
from gg_print.narration.charts import slot_text
from gg_print.setup.load import load_setup
from tests.engine.test_example_seasons import only_keys_of
from tests.leagues import league_text
from tests.paths import EXAMPLES

LEAGUES = EXAMPLES / "leagues"
NINE = LEAGUES / "nine.yaml"


@pytest.fixture
def league(write):
    return lambda *sizes, **keys: write("league.yaml", league_text(sizes, **keys))


def bands(chart):
    return {(ranks[0], ranks[-1]): row for ranks, row in chart.spans()}


@pytest.mark.parametrize("name", ["nine", "fourteen", "twenty-seven"])
def test_an_example_season_replays_exactly_and_reads_back(name, tmp_path):
    expected = json.loads((LEAGUES / f"{name}.json").read_text())
    season = gg_print.play_season(dice=LEAGUES / f"{name}.dice", league=LEAGUES / f"{name}.yaml")
    assert only_keys_of(expected, season.to_dict()) == expected
    assert gg_print.load_season(season.save(tmp_path / "s.json")).to_dict() == season.to_dict()


def test_l1_l2_bands_and_counts_are_scaled():
    charts = load_setup(NINE).charts
    assert list(charts.setup.opening_points.values()) == [8, 8, 7, 6, 5, 4, 3, 2, 1]
    assert bands(charts.quarterbacks.change_points) == {(1, 3): -2, (4, 5): -1, (6, 9): 0}
    assert list(bands(charts.records.columns)) == [(1, 3), (4, 5)]
    assert list(bands(charts.winners_losers.shifts))[:2] == [(0, 3), (4, 6)]
    assert (charts.top_ranks, charts.setup.shaky_qbs, charts.spotlight.favored_by_ranks) == (
        2,
        3,
        2,
    )


def test_l3_the_rolls_are_dealt_round(league):
    assert list(load_setup(NINE).charts.identifier[1].values()) == [*range(1, 10)] * 4
    chart = load_setup(league((18,), (18,))).charts.winners_losers.chart
    assert [(row.visitor, row.home) for row in chart.values()] == [(n, n) for n in range(1, 37)]


def test_32_teams_in_another_shape_keep_their_ranks(league, setup):
    charts = load_setup(league((16,), (16,))).charts
    assert (charts.identifier, charts.winners_losers) == (
        setup.charts.identifier,
        setup.charts.winners_losers,
    )


@pytest.mark.parametrize(
    ("written", "fitted"),
    [
        ("13 at 2", "4 at 2"),
        ("10 at 1", "1 at 2"),
        ("18 at 9", "9 at 8"),
        ("NFC West 1 at AFC South 2", "Hills 1 at Lakes 2"),
        ("AFC North 4 at NFC West 4", "Hills 4 at Hills 3"),
        ("AFC 12 at NFC 1", "9 at 1"),
    ],
)
def test_l4_l5_l6_matchups_wrap_round(tmp_path, written, fitted):
    shutil.copytree(bundled.CHARTS, source := tmp_path / "charts")
    path = source / "matchups.yaml"
    path.write_text(path.read_text().replace("11: 1 at 2", f"11: {written}", 1))
    setup = load_setup(NINE, charts=source)
    assert (
        " at ".join(slot_text(s, setup.league) for s in setup.charts.matchups.rounds[30][11])
        == fitted
    )


def test_l6_a_roll_stands_if_every_row_would_be_a_third_meeting(write):
    columns = ", ".join(f"{round}: {{11-66: 1 at 2}}" for round in (30, 40, 45, 48, 50))
    rules = f"matchups: {{rounds: {{{columns}}}}}\n"
    rules += "setup: {opening_points: {1-2: 90}}"
    games = gg_print.play_season(seed=1, house_rules=write("h.yaml", rules)).to_dict()["games"]
    assert [{g["visitor"], g["home"]} for g in games if g["round"] in (30, 50)] == [
        {"KC", "PHI"}
    ] * 2


@pytest.mark.parametrize(
    ("sizes", "keys", "text", "rules", "seeds"),
    [
        (((5, 4, 4), (5, 4)), {}, "", (), 5),
        (((5, 4, 4), (5, 4)), {}, "", ["seven-seeds"], 6),
        (((2, 2), (4,)), {}, "", (), 3),
        (((2, 2), (4,)), {}, "", ["seven-seeds"], 4),
        (((2,), (6,)), {}, "", (), 1),
        (((9, 9), (9, 9)), {"playoff_teams": 8}, "", ["seven-seeds"], 8),
        (((9, 9),), {"playoff_teams": 16}, "playoffs: {wild_cards: 2}", (), 4),
        (((4,) * 4,) * 2, {"playoff_teams": 4}, "", ["seven-seeds"], 5),
        (((4,) * 4,) * 2, {}, "playoffs: {wild_cards: 1}", ["seven-seeds"], 7),  # as released
    ],
)
def test_l7_how_many_seeds(league, house, sizes, keys, text, rules, seeds):
    assert house(text, league=league(*sizes, **keys), rules=rules).seeds == seeds


def test_l9_l10_the_best_rest_and_rounds_count_back_from_the_final():
    assert pairings(range(1, 10)) == [(9, 8)]
    assert pairings([1, 2, 5, 7]) == [(7, 1), (5, 2)]
    assert games_by_round(2, 1) == games_by_round(1, 2) == {"final": 1}
    assert games_by_round(2, 3) == {"divisional": 2, "conference": 2, "final": 1}
    assert games_by_round(1, 16) == {"wild_card": 8, "divisional": 4, "conference": 2, "final": 1}


@pytest.mark.parametrize(
    ("sizes", "keys", "message"),
    [
        (((3, 4),), {}, "8 to 36 teams, and this one has 7. Add 1"),
        (((37,),), {}, "Remove 1"),
        (((4,), (4,), (4,)), {}, "one or two conferences"),
        (((2,) * 5,), {}, "1 to 4 divisions, not 5"),
        (((8, 1),), {}, "2 teams or more, not 1"),
        (((4,), (5,)), {"playoff_teams": 6}, "one conference, and in this league the limit is 4"),
        (((20,),), {"playoff_teams": 1}, "2 or more"),
    ],
)
def test_a_league_outside_the_limits_gets_one_error(league, refused, sizes, keys, message):
    (problem,) = refused(load_setup, league(*sizes, **keys))
    assert message in problem.message and problem.line


@pytest.mark.parametrize(
    "rule",
    [
        "top_ranks: 10",
        "setup: {opening_points: {9-12: 0}}",
        "identifier: {1-40: {11: 10}}",
        "winners_losers: {chart: {11: {home: 32}}}",
        "matchups: {rounds: {30: {11: 10 at 1}}}",
        "matchups: {rounds: {30: {11: NFC 1 at 1}}}",
        "matchups: {rounds: {30: {11: Coast Hills 5 at 1}}}",
        "events: {qb_injured: {opponent: rank 24}}",
        "records: {columns: {9-16: {rows: {2-12: {story: A record, points: 1}}}}}",
    ],
)
def test_a_house_rule_that_names_a_rank_which_the_league_lacks(house, rule):
    with pytest.raises(InputError, match=r"house.yaml, line 2"):
        house(f"# mine\n{rule}", league=NINE)


def test_house_rules_are_laid_over_the_fitted_charts_in_the_leagues_own_names(house):
    charts = house(
        "top_ranks: 5\nmatchups: {rounds: {30: {11: Coast Hills 4 at 9}}}", league=NINE
    ).charts
    assert (charts.top_ranks, charts.matchups.rounds[30][11]) == (5, (Slot(4, 0, 1), Slot(9)))


def test_the_built_in_house_rules_suit_any_league():
    records = load_setup(NINE, house_rules=["as-published"]).charts.records
    assert list(bands(records.columns)) == [(1, 3), (4, 5)]
    assert records.columns[4].rows[8].points == -1


def test_l11_a_round_borrows_from_the_nearest_and_the_earlier_of_two(house, setup):
    charts, own = house("calendar: {spotlight: [35, 50]}").charts, setup.charts
    assert charts.matchups.rounds[35] == own.matchups.rounds[30]
    assert charts.rare_plays["35"] == own.rare_plays["30"]
    assert [charts.highlights[n] for n in (30, 45, 48)] == [own.highlights[n] for n in (29, 44, 47)]
    assert [charts.identifier[n] for n in (45, 48)] == [own.identifier[44], own.identifier[47]]


def test_l12_what_no_round_uses_is_dropped(house):
    charts = house("calendar: {rounds: 30}", league=NINE).charts
    assert (max(charts.highlights), list(charts.matchups.rounds)) == (29, [30])
    assert list(bands(charts.identifier)) == [(1, 30)]
    assert list(charts.rare_plays) == ["30", "later_playoffs"]
    named = {
        n for row in charts.chart_1.values() if row.exception for n in row.exception.when.rounds
    }
    assert named == {30} and charts.chart_1[51].exception is None


def test_a_house_rule_that_lists_a_round_after_the_last_is_refused(house):
    with pytest.raises(InputError, match="Round 40 is after"):
        house("calendar: {rounds: 30, spotlight: [40]}")


def test_the_short_season_ends_as_the_long_one_does(setup):
    short, long = load_setup(house_rules=["short-season"]).charts, setup.charts
    for round in range(16, 26):
        assert short.calendar.kind(round) == long.calendar.kind(round + 25)
        assert short.highlights.get(round) == long.highlights.get(round + 25)
        assert short.matchups.rounds.get(round) == long.matchups.rounds.get(round + 25)
    assert short.identifier[24] == long.identifier[49]
    assert short.chart_1[61].exception.when.rounds == (20, 25)


def test_a_change_to_a_chart_that_is_lent_over_gets_a_note(write):
    setup = load_setup(
        house_rules=["short-season", write("h.yaml", "highlights: {17: {11: coach_fired}}")]
    )
    assert "Round 17 is played on round 42’s chart" in "".join(setup.notices)


def test_a_house_rule_may_name_a_division_as_the_kit_prints_it(house):
    short, full = (
        house(f"matchups: {{rounds: {{30: {{11: {name} 4 at 9}}}}}}", league=NINE).charts
        for name in ("Hills", "Coast Hills")
    )
    assert (
        short.matchups.rounds[30][11]
        == full.matchups.rounds[30][11]
        == ((4, 0, 1), (9, None, None))
    )
