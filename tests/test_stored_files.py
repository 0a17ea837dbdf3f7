"""What users stored with format 1 must open whole in every later release."""

import json
import zipfile
from pathlib import Path

import pytest

import gg_print
from gg_print.record.file import SavedFile, record_to_dict
from tests.engine.test_example_seasons import only_keys_of
from tests.paths import EXAMPLES

# One file of each kind, as format 1 was first written. Never make it again.
ARCHIVE = EXAMPLES / "format-1.zip"
RECORD = Path("season-320.json")


@pytest.fixture(autouse=True)
def stored(run):
    with zipfile.ZipFile(ARCHIVE) as archive:
        archive.extractall()


def test_a_record_opens_whole_and_prints(run):
    saved = json.loads(RECORD.read_text())
    assert only_keys_of(saved, record_to_dict(SavedFile(RECORD).season())) == saved
    assert run("report", RECORD).exit_code == 0


def test_a_records_report_verifies_against_the_stored_charts():
    report = gg_print.load_season(RECORD).print_report(RECORD.with_suffix(".pdf"))
    verdict = gg_print.verify_pdfs(report, charts="charts", house_rules=["house-rules.yaml"])
    assert [str(finding) for finding in verdict.findings] == []


def test_charts_house_rules_and_a_league_still_play_the_same_season():
    saved = json.loads(RECORD.read_text())
    played = gg_print.play_season(
        seed=320,
        league="league.yaml",
        house_rules=["house-rules.yaml"],
        charts="charts",
        rules=["black-monday"],
    ).to_dict()
    for key in ("dice", "rounds", "seeds", "champion", "fingerprint"):
        assert only_keys_of(saved[key], played[key]) == saved[key]


def test_a_ranking_and_a_box_score_file_still_read(run):
    ranking = gg_print.play_season(seed=1, ranking="ranking.csv").to_dict()["ranking"]
    assert (ranking["order"][0], len(ranking["shaky_qb"]), len(ranking["hot_seat"])) == ("KC", 8, 8)
    assert "93.3" in run("boxscore", "boxscore.yaml").stdout


def test_playing_its_seed_again_replaces_a_record_whose_stories_have_been_reworded(run):
    saved = json.loads(RECORD.read_text())
    setup = ["--league", "league.yaml", "--house-rules", "house-rules.yaml"]
    result = run(
        "season", "--seed", 320, *setup, "--rule", "black-monday", "--no-pdf", "--out", "."
    )
    assert (result.exit_code, result.stderr) == (0, "")
    played = json.loads(RECORD.read_text())
    assert played["dice"] == saved["dice"]
    assert played["fingerprint"] != saved["fingerprint"]
    assert only_keys_of(saved["rounds"], played["rounds"]) != saved["rounds"]
