import csv
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import gg_print
from tests.paths import EXAMPLES

ODD_LEAGUE = EXAMPLES / "odd-league.yaml"
FEW = ("odds", "--seasons", 20, "--seed", 1)


def csv_rows():
    with Path("output/odds.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_it_shows_a_table_and_writes_both_files(run):
    result = run(*FEW)
    assert (result.exit_code, result.stderr) == (0, "")  # no progress bar off a terminal
    assert result.stdout.startswith("20 seasons, random seed 1")
    assert sum("±" in line for line in result.stdout.splitlines()) == 32 + 1
    assert sorted(path.name for path in Path("output").glob("[!.]*")) == ["odds.csv", "odds.pdf"]


def test_json_stands_alone_and_matches_the_csv(run):
    teams = json.loads(run(*FEW, "--json", "--no-pdf").stdout)["teams"]
    assert csv_rows() == [{key: str(value) for key, value in team.items()} for team in teams]
    for outcome, places in {
        "division": 8,
        "playoffs": 12,
        "bye": 4,
        "final": 2,
        "title": 1,
    }.items():
        assert sum(team[f"{outcome}_chance"] for team in teams) == pytest.approx(places)
    assert not Path("output/odds.pdf").exists()


def test_a_picked_seed_is_told_and_gives_the_same_figures_again(run):
    first = run("odds", "--seasons", 5, "--json", "--no-pdf").stdout
    seed = json.loads(first)["seed"]
    assert run("odds", "--seasons", 5, "--json", "--no-pdf", "--seed", seed).stdout == first


def test_names_stay_text_in_a_spreadsheet(run):
    run(*FEW, "--no-pdf", "--league", ODD_LEAGUE)
    assert Path("output/odds.csv").read_bytes().startswith(b"\xef\xbb\xbfteam,name,")
    names = {row["name"] for row in csv_rows()}
    assert {"'=SUM(A1:A9) Accountants", "'@Home Hermits", "Łódź Włókniarze"} <= names


def test_every_season_starts_with_the_dice(run):
    season = gg_print.play_season(seed=3)._played
    Path("my.dice").write_text(" ".join(map(str, (*season.dice, 11))))
    result = run(*FEW, "--dice", "my.dice", "--json", "--no-pdf")
    first = json.loads(result.stdout)["teams"][0]
    assert (first["team"], first["title_chance"]) == (season.champion, 1)
    assert "1 roll of my.dice unused" in result.stderr


@pytest.mark.parametrize("bad", [("--seasons", 0), ("--jobs", 0), ("--dice", "no-such.dice")])
def test_bad_options_are_refused(run, bad):
    result = run("odds", *bad)
    assert result.exit_code == 2
    assert str(bad[1]) in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_stops_every_worker(tmp_path):
    ours, terminal = os.openpty()
    command = [sys.executable, "-m", "gg_print", "odds", "--seasons=10000000", "--jobs=2"]
    with subprocess.Popen(
        [*command, "--coach=never"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        os.close(terminal)
        shown = b""
        try:
            while b":" not in shown:  # the time left, which shows once workers have reported
                shown += os.read(ours, 4096)
        finally:
            os.killpg(process.pid, signal.SIGINT)
        # The workers hold this pipe too, so it ends only when they have.
        assert process.communicate(timeout=60)[0] == b""
    shown += os.read(ours, 65536)
    os.close(ours)
    assert process.returncode == 130
    assert b"Playing" in shown and b"Stopped." in shown and b"Traceback" not in shown
    assert not any(tmp_path.iterdir())


def test_odds_from_a_saved_season_say_that_it_has_house_rules(run):
    run("season", "--seed", 1, "--house-rules", "short-season", "--no-pdf")
    result = run("odds", "--from", "output/season-1.json", "--seasons", 10)
    assert "with house rules" in " ".join(result.output.split())
