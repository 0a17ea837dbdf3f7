"""A dice file is a log: the rules Y1 to Y6."""

import json
from pathlib import Path

import pytest

import gg_print
from gg_print import InputError
from gg_print.record.log import ANSWERS
from tests.paths import EXAMPLES

RANKING = EXAMPLES / "ranking.csv"
OWN = (EXAMPLES / "seasons" / "own.dice").read_text()
LOG = json.loads((EXAMPLES / "seasons" / "own.json").read_text())["log"]
DECLINED = [no for no, _ in ANSWERS.values()]


def played(dice, **options):
    return gg_print.play_season(dice=dice, ranking=RANKING, **options).to_dict()


@pytest.fixture
def from_file(write):
    return lambda text, **options: played(write("my.dice", text), **options)


def test_y1_a_word_decides_whoever_the_coach_is():
    for coach in ("book", "never"):
        assert played(LOG, coach=coach)["log"] == LOG


def test_y2_me_is_the_default_only_with_a_word():
    rolls = played(None, seed=1)["dice"]
    assert played(rolls)["coach"] == "book"
    taken = [entry for entry in LOG if entry not in DECLINED]
    assert (played(taken)["coach"], played(taken)["log"]) == ("me", LOG)


def test_y2_book_takes_over_when_a_seed_plays_on():
    assert played([], seed=5, coach="me")["log"] == played(None, seed=5)["log"]


def test_y2_me_waits_at_a_choice_and_book_does_not():
    kept = LOG[: LOG.index("two")]
    waiting = played(kept, coach="me", so_far=True)["waiting"]
    assert (waiting["round"], waiting["for"], waiting["team"]) == (30, "two_point", "TB")
    assert played(kept, coach="book", so_far=True)["waiting"]["for"] == "roll"


def test_y2_a_last_choice_is_declined_if_that_ends_the_season():
    seasons = (gg_print.play_season(seed=seed, coach="never")._played for seed in range(99))
    log = next(season.log for season in seasons if season.log[-1] == "kick")
    record = gg_print.play_season(dice=log[:-1]).to_dict()
    assert (record["log"], record["waiting"]) == (list(log), None)


def test_y3_a_word_where_a_roll_is_needed(from_file):
    with pytest.raises(InputError, match=r'line 4: "go" .* round 3, .* roll for the Bills'):
        from_file(OWN.replace("round 3: 65 46", "round 3: 65 GO 46"))
    with pytest.raises(InputError, match=r'Entry 2: "two"'):
        played([11, "two"], seed=1)


@pytest.mark.parametrize(("words", "points"), [(["two", 11], [8]), (["kick", "two", 11], [7, 8])])
def test_y4_a_word_goes_to_the_first_try_that_is_open(words, points):
    start = LOG[: LOG.index("two") - 14]
    record = played([*start, 26, *[14] * 12, 62, *words], so_far=True)
    scores = record["waiting"]["game"]["updates"][12]["scores"]
    assert [score["points"] for score in scores][: len(points)] == points


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("41 56 62", "41 56", r"line 9: A roll is missing before round 8: round 7 still .* injury"),
        (
            "round 8: 14 62",
            "round 8: 14 62 33",
            "line 10: A roll is left over before round 9: the 33",
        ),
        ("round 8: 14 62\n", "", "line 9: A roll is missing before round 9: round 8 still"),
        ("round 9:", "round 8:", "line 10: 2 rolls are left over before round 8, from the 14 on"),
        ("round 50:", "round 51:", "line 51: This season does not have round 51"),
        ("\nfinal:", " 11\nfinal:", "line 55: A roll is left over before the final"),
        ("round 9:", "round 9", 'line 10: "round" is not a roll. A checkpoint ends in a colon'),
    ],
)
def test_y5_a_slip_is_reported_at_the_next_checkpoint(from_file, old, new, message):
    assert old in OWN
    with pytest.raises(InputError, match=message):
        from_file(OWN.replace(old, new))


def test_y5_checkpoints_in_any_spelling_use_no_entry(from_file):
    spelt = OWN.upper().replace("WILD CARD:", "Wildcard :").replace("ROUND 7:", "round7:")
    assert from_file(spelt.replace("CONFERENCE:", "conference finals:"))["log"] == LOG
    assert from_file(spelt.replace("CONFERENCE:", "Semi-finals:"))["log"] == LOG


def test_y5_headings_may_be_written_ahead_unless_a_seed_would_fill_a_gap(from_file):
    ahead = "round 1: 35\nround 2:\nround 3:\nfinal:"
    assert from_file(ahead, so_far=True)["waiting"]["roll_for"] == "highlight"
    assert from_file(ahead.replace("35", "35 62"), seed=1)["champion"]
    with pytest.raises(InputError, match="line 2: A roll is missing"):
        from_file(ahead, seed=1)


def test_a_log_that_runs_out_names_its_file_and_both_ways_on(from_file):
    with pytest.raises(InputError, match=r"my.dice: .* round 2.*--so-far.*--seed"):
        from_file("35 62")


def test_a_log_with_no_rolls_gets_a_note(run):
    Path("empty.dice").write_text("# nothing yet")
    result = run("season", "--dice", "empty.dice", "--seed", 1, "--no-pdf")
    assert result.exit_code == 0 and "empty.dice has no rolls" in result.stderr


def test_a_season_so_far_grows_without_force_and_is_not_cut_back(run):
    def season(lines):
        Path("mine.dice").write_text("\n".join(OWN.splitlines()[:lines]))
        return run("season", "--dice", "mine.dice", "--ranking", RANKING, "--so-far", "--no-pdf")

    assert "Next, in round 10" in season(10).stdout
    assert [season(33).exit_code, season(20).exit_code] == [0, 2]
    record = gg_print.load_season("output/season-mine.json").to_dict()
    assert (record["champion"], len(record["rounds"]), len(record["games"])) == (None, 32, 13)


def test_odds_go_on_from_a_saved_season_under_its_own_set_up(run):
    kept = LOG[: LOG.index("two")]
    season = gg_print.play_season(
        dice=kept, coach="me", so_far=True, ranking=RANKING, rules="seven-seeds"
    )
    odds = ["odds", "--from", season.save("mine.json"), "--seasons", 20, "--seed", 1, "--no-pdf"]
    shown = json.loads(run(*odds, "--json").stdout)
    assert shown["from"] == {"round": 30, "ladder": season.to_dict()["waiting"]["ladder"]}
    assert sum(team["playoffs_chance"] for team in shown["teams"]) == pytest.approx(14)
    assert "from round 30" in run(*odds).stdout and "Points now" in run(*odds).stdout
    assert "not started with that --league" in run(*odds, "--league", 2011).stderr
