import json
import os
import shutil
import signal
import subprocess
import sys
from functools import partial
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner

import gg_print
from gg_print.cli import main
from gg_print.engine.coaches import me
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.narration.table_talk import news, told
from tests.paths import ROOT

EXAMPLES = ROOT / "tests" / "examples"
RANKING = ["--ranking", str(EXAMPLES / "ranking.csv")]
LOG = json.loads((EXAMPLES / "seasons" / "own.json").read_text())["log"]
SAVED = Path("output/season-mine.json")


@pytest.fixture
def play(run):
    def sit(typed, *options):
        return CliRunner().invoke(main, ["play", "mine", *options], typed, catch_exceptions=False)

    return sit


def log():
    return json.loads(SAVED.read_text())["log"]


def save_until(word):
    dice = LOG[: LOG.index(word)]
    gg_print.play_season(dice=dice, coach="me", so_far=True, ranking=RANKING[1]).save(SAVED)
    return dice


def test_a_piped_dice_file_gives_its_season_and_its_report(play):
    # `play` saves after every entry, so most of this season is there already.
    before, label, rest = (EXAMPLES / "seasons" / "own.dice").read_text().partition("conference:")
    Path("first.dice").write_text(before)
    gg_print.play_season(dice="first.dice", so_far=True, ranking=RANKING[1]).save(SAVED)
    result = play(label + rest, *RANKING)
    assert (result.exit_code, log()) == (0, LOG)
    assert "Champion: Carolina Panthers" in result.stdout and "\x1b" not in result.stdout
    assert gg_print.verify_pdfs(SAVED.with_suffix(".pdf")).ok
    assert "season is over" in play("11\nundo\n").stdout and log() == LOG[:-2]


def test_it_tells_the_story_the_effect_and_the_move(play):
    said = play("6 5\n4-6\n", *RANKING).stdout
    record = gg_print.load_season(SAVED).to_dict()["rounds"][0]
    (move,) = record["moves"]
    assert log() == [65, 46] and record["highlight"]["story"] in said
    assert f"with {move['points']} point" in said


@pytest.mark.parametrize("slip", ["47", "4", "banana", "go", "round 9:", "\x1b[2J"])
def test_a_slip_gets_one_line_and_the_question_again(play, slip):
    *_, question, line, again, _ = play(f"35\n{slip} 12\n").stdout.splitlines()
    assert (question, log()) == (again, [35])
    assert line.endswith("The rest of that line was not used.") and line.isprintable()


def test_a_choice_is_asked_and_has_its_odds(play):
    save_until("two")
    said = play("odds\n").stdout
    assert "try for two, or kick?" in said and "Win chance: TB 66.3%" in said
    assert "two   66.1%" in said and "kick  66.3%" in said


def test_a_roll_declines_a_choice_and_undo_asks_it_again(play):
    before = save_until("two")
    play("14\n")
    assert log() == [*before, "kick", 14]
    play("undo\n")
    assert log() == before
    play("kick 14 undo\n")
    assert log() == [*before, "kick"]


def test_undo_goes_back_to_the_start(play):
    said = play("35 62 12 25 65\n" + "undo " * 6).stdout
    assert log() == [] and "nothing to undo" in said


def test_the_computer_plays_the_seeds_season_over_any_sittings(play):
    play("roll auto\nundo roll auto", "--seed", "7", "--rule", "quick-playoffs")
    assert len(gg_print.load_season(SAVED).to_dict()["rounds"]) == 2
    play("auto " * 52)
    assert log() == gg_print.play_season(seed=7, rules="quick-playoffs").to_dict()["log"]


def test_ladder_odds_and_help_change_nothing(play):
    said = play("35 62 ladder odds help quit 11\n11\n", "--rule", "quick-playoffs").stdout
    assert log() == [35, 62]
    assert all(words in said for words in ("AFC 1", "12,000 seasons from here", "take back"))


def test_it_resumes_when_its_files_have_changed_or_gone(play):
    Path("rules.yaml").write_text("setup: {opening_points: {1-4: 20}}")
    shutil.copy(RANKING[1], "mine.csv")
    options = ["--house-rules", "rules.yaml", "--ranking", "mine.csv"]
    play("35\n", *options)
    assert play("62\n", *options).exit_code == 0
    Path("rules.yaml").write_text("setup: {opening_points: {1-4: 30}}")
    assert "not started with that --house-rules" in play("12\n", *options).stderr
    Path("rules.yaml").unlink()
    Path("mine.csv").unlink()
    assert [play("12\n").exit_code, play("25\n", *options).exit_code] == [0, 0]
    assert (log(), json.loads(SAVED.read_text())["opening"][0][1]) == ([35, 62, 12, 25], 20)


@pytest.mark.parametrize(
    "option",
    [
        ["--league", "2011"],
        ["--ranking", "other.csv"],
        ["--rule", "black-monday"],
        ["--coach", "never"],
        ["--seed", "2"],
    ],
)
def test_an_option_that_contradicts_the_season_is_an_error(play, option):
    play("35\n", "--seed", "1")
    Path("other.csv").write_text(
        "\n".join(reversed(json.loads(SAVED.read_text())["ranking"]["order"]))
    )
    result = play("62\n", *option)
    assert (result.exit_code, log()) == (2, [35]) and option[0] in result.stderr


def test_a_name_cannot_lead_out_of_the_folder(run):
    assert run("play", "../mine").exit_code == 2


def test_each_entry_only_adds_to_what_was_told():
    season = gg_print.play_season(seed=22)._played
    records = [replay(season.setup, Dice(season.log[:n]), me) for n in range(len(season.log) + 1)]
    heard = [*told(records[0], "1")]
    for before, after in pairwise(records):
        heard += news(before, after)
    assert heard == [line for round in season.rolls_before for line in told(season, round)]
    assert any("met too often" in line for line in heard)


def start(**streams):
    command = [sys.executable, "-m", "gg_print", "play", "mine"]
    return subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, **streams)


def read_until(descriptor, words):
    heard = b""
    while words not in heard:
        heard += (more := os.read(descriptor, 4096))
        assert more, heard
    return heard


def test_a_second_sitting_is_refused_and_a_killed_one_loses_nothing(play):
    with start(stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as first:
        first.stdin.write(b"35 62\n")
        read_until(first.stdout.fileno(), b"Round 2")
        second = play("11\n")
        first.kill()
    assert second.exit_code == 2 and "another window" in second.stderr
    assert (play("12\n").exit_code, log()) == (0, [35, 62, 12])


def test_a_file_that_was_replaced_meanwhile_is_not_overwritten(play):
    with start(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as sitting:
        read_until(sitting.stdout.fileno(), b"Identifier")
        gg_print.play_season(dice=[11, 12], so_far=True).save(SAVED)
        _, error = sitting.communicate(b"35\n")
    assert (sitting.returncode, log()) == (2, [11, 12]) and b"has changed" in error


def test_at_a_real_terminal(play):
    ours, theirs = pytest.importorskip("pty").openpty()
    # A test run that was started in the background ignores Ctrl-C, and so would its children.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with start(stdin=theirs, stdout=theirs, stderr=theirs, preexec_fn=heed) as sitting:
        assert b"\x1b[1mRoll for the featured team" in read_until(ours, b"> ")
        os.write(ours, b"3 5\n")
        assert b"Rank 17" in read_until(ours, b"> ")
        sitting.send_signal(signal.SIGINT)
        read_until(ours, b"Stopped.")
    os.close(ours)
    os.close(theirs)
    assert (sitting.returncode, log()) == (130, [35])


@pytest.mark.parametrize("name", ["season-mine", "season-mine.json", "mine.json"])
def test_a_save_may_be_called_by_its_files_name(play, name):
    play("11")
    CliRunner().invoke(main, ["play", name], "12", catch_exceptions=False)
    assert log() == [11, 12] and list(SAVED.parent.glob("*.json")) == [SAVED]
