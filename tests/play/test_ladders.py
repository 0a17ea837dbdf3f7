"""Seasons that begin from a ladder, and scores in place of rolls (Y7 to Y12)."""

import json
from pathlib import Path

import pytest

import gg_print
from gg_print.analysis.won_lost import won_and_lost
from gg_print.league.team_names import TeamNames
from gg_print.play.dice_file import tokens
from tests.engine.test_example_seasons import only_keys_of
from tests.paths import EXAMPLES

LADDERS, RANKING = EXAMPLES / "ladders", EXAMPLES / "ranking.csv"
PAPER, STANDINGS = LADDERS / "paper.csv", LADDERS / "standings.csv"
HALFWAY = {"ladder": LADDERS / "halfway.csv", "after_round": 23}
SCORES = json.loads((LADDERS / "paper.json").read_text())["log"]


def saved(name):
    return json.loads(Path(f"output/season-{name}.json").read_text())


@pytest.mark.parametrize("name", ["paper", "halfway", "standings"])
def test_an_example_replays_exactly_and_opens_again(name, tmp_path):
    season = gg_print.play_season(
        ladder=LADDERS / f"{name}.csv",
        dice=LADDERS / f"{name}.dice",
        after_round=23 if name == "halfway" else None,
        ranking=RANKING,
        coach="never",
    )
    expected = json.loads((LADDERS / f"{name}.json").read_text())
    assert only_keys_of(expected, season.to_dict()) == expected
    assert gg_print.load_season(season.save(tmp_path / "s.json")).to_dict() == season.to_dict()


def test_y7_a_ladder_after_round_0_gives_the_seeds_own_season(write):
    usual = gg_print.play_season(seed=3).to_dict()
    rows = "".join(f"{team},{points}\n" for team, points in usual["opening"])
    again = gg_print.play_season(
        seed=3, ladder=write("l.csv", f"Team,Points\n{rows}"), after_round=0
    )
    assert (again.to_dict()["rounds"], again.champion) == (usual["rounds"], usual["champion"])


@pytest.mark.parametrize(
    ("line", "entries"),
    [
        ("49ers 20 Rams 13", ["SF 20, LAR 13"]),
        ("round 30: 61 49ers 21, Rams 13 46", ["61", "SF 21, LAR 13", "46"]),
        ("KC 31 – 28 BUF (OT)", ["KC 31, BUF 28 (OT)"]),
        ("Packers lost to Saints 27-24 2ot", ["GB 24, NO 27 (2OT)"]),
        ("Super Bowl 58: 49ers 22, Chiefs 25", ["SF 22, KC 25"]),
        ("Grey Cup - Bills 3:0 Jets", ["BUF 3, NYJ 0"]),
        ("punt final: 11", ["punt", "11"]),
        ("the Bills beat New York Jets, 27-3.", ["BUF 27, NYJ 3"]),
        ("Ravens,24,Steelers,17", ["BAL 24, PIT 17"]),
        ("NO 0 at TB 3; Rams 13 49ers 16", ["NO 0, TB 3", "LAR 13, SF 16"]),
    ],
)
def test_y12_a_score_is_read_as_people_write_it(setup, line, entries):
    read = tokens(line, TeamNames(setup.league.teams))
    assert [token for token in read if isinstance(token, str)] == entries


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("\nRavens 20, Colts 20", 2, "is a tie"),
        ("Ravens 20, Colts 300", 1, "Correct the score"),
        ("Super Bowl: Ravens 20, Cotls 7 !!", 1, 'Did you mean "Colts"?'),
        ("Ravens 20, Colts 7", None, "The scores ran out"),
        ("Ravns 20, Colts 7", 1, 'Did you mean "Ravens"?'),
        ("Ravens 20, Colts", 1, "Write it like this"),
        ("New York 20, Colts 7", 1, "could be"),
        ("Ravens 20, Colts 7\n49ers 20 Rams 13", 2, "Broncos at Texans, Vikings at Commanders and"),
        ("Ravens 20, Colts 7\nColts 9, Ravens 7", 2, "has its result already"),
        ("11 12\nTexans 17, Broncos 10", 2, "does not fit here"),
        ("Ravens 20, Colts 7\ndivisional:\nKC 3, BAL 0", 2, "A game is missing"),
        ("round 12: 11", 1, "begins after round 50"),
    ],
)
def test_y12_a_slip_gets_its_line_and_a_remedy(write, refused, text, line, says):
    (problem,) = refused(gg_print.play_season, ladder=PAPER, dice=write("my.dice", text))
    assert problem.line == line and says in problem.message


@pytest.mark.parametrize("rules", [[], ["quick-playoffs"]])
def test_one_game_may_be_typed_while_the_rest_are_rolled(rules):
    options = {"ladder": PAPER, "dice": ["49ers 40, Buccaneers 2"], "seed": 1, "rules": rules}
    games = gg_print.play_season(**options).to_dict()["games"]
    assert games[3]["score"] == [40, 2] and not games[3]["updates"]
    assert all(game["updates"] or game["quick"] for game in games if game is not games[3])
    odds = gg_print.season_odds(seasons=400, **options)
    assert odds.title["TB"] == 0 < odds.title["SF"] and odds.playoffs["TB"] == 1


def test_odds_take_every_typed_score_as_settled():
    options = {"dice": LADDERS / "halfway.dice", "ranking": RANKING, "coach": "never"}
    assert gg_print.season_odds(seasons=20, **options, **HALFWAY).title["TB"] == 1


def test_at_the_table_scores_come_in_any_order_and_undo_takes_the_last_typed(run):
    run("play", "a", "--ladder", PAPER, input="TB 6-3 SF\nRavens 20, Colts 7\n")
    assert saved("a")["log"] == ["IND 7, BAL 20", "SF 3, TB 6"]
    said = run("play", "a", "--ladder", PAPER, input="undo\n11\nundo\n").output
    assert "Took back IND 7, BAL 20" in said and saved("a")["log"] == ["SF 3, TB 6"]
    run("play", "a", input="undo\n" + "\n".join(SCORES[3::-1] + SCORES[4:-1]))
    assert saved("a")["log"] == SCORES[:-1]
    assert "--ladder" in run("play", "a", "--ladder", STANDINGS).output
    assert "--after-round" in run("play", "a", "--after-round", 3).output


def test_a_dice_file_may_gain_an_earlier_game_of_the_round(tmp_path):
    for scores in (SCORES[2:3], SCORES[:5]):
        gg_print.play_season(ladder=PAPER, dice=scores, so_far=True).save(tmp_path / "s.json")
    assert gg_print.load_season(tmp_path / "s.json").to_dict()["log"] == SCORES[:5]


def test_another_ladder_is_another_season(tmp_path, refused):
    gg_print.play_season(dice=[], so_far=True, **HALFWAY).save(path := tmp_path / "s.json")
    other = gg_print.play_season(seed=1, ladder=STANDINGS)
    assert "A different season" in refused(other.save, path)[0].message


@pytest.mark.parametrize("seed", range(4))
def test_w2_final_records_build_on_the_standings(seed):
    record = gg_print.play_season(seed=seed, ladder=STANDINGS)._played
    for team, (wins, losses) in won_and_lost(record).items():
        won, lost, _ = record.start.won_lost[team]
        assert wins >= won and losses >= lost and wins + losses == 17


@pytest.mark.parametrize(
    "headings",
    [
        {0: "Wild card\n", 4: "Divisional playoffs\n", 10: "SUPER BOWL\n"},
        {8: "AFC Championship: ", 9: "NFC Championship: ", 10: "Super Bowl: "},
        {0: "AFC Wild Card:\n", 2: "NFC Wild Card:\n", 4: "Divisional: ", 5: "Divisional: "},
    ],
)
def test_the_headings_that_people_type_change_nothing(write, headings):
    text = "\n".join(headings.get(place, "") + score for place, score in enumerate(SCORES))
    assert gg_print.play_season(ladder=PAPER, dice=write("my.txt", text)).to_dict()["log"] == SCORES


def test_a_line_with_a_team_is_never_skipped_as_a_heading(write, refused):
    dice = write("my.txt", "Ravens won the wild card game")
    assert refused(gg_print.play_season, ladder=PAPER, dice=dice, seed=1)[0].line == 1


def test_a_typed_overtime_is_kept_and_told(tmp_path):
    dice = [f"{SCORES[0]} (OT)", *SCORES[1:-1], f"{SCORES[-1]} (2OT)"]
    path = gg_print.play_season(ladder=PAPER, dice=dice).save(tmp_path / "s.json")
    season = gg_print.load_season(path)
    assert season.to_dict()["log"] == dice
    told = ["overtime" in game["recap"] for game in season.story()["games"]]
    assert told == [True, *[False] * 9, True]
