"""What users stored with format 1 must open whole in every later release."""

import json
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

import gg_print
from gg_print.analysis.simulation.title_race import _runs
from gg_print.charts.load import load_charts
from gg_print.cli import main
from gg_print.record.file import SavedFile, record_to_dict
from tests.engine.test_example_seasons import only_keys_of
from tests.paths import EXAMPLES

# One file of each kind, as format 1 was first written. Never make it again.
ARCHIVE = EXAMPLES / "format-1.zip"
RECORD = Path("season-320.json")
# A record of the same age, played by the built-in charts. Never make it again either.
PLAIN_ARCHIVE = EXAMPLES / "format-1-plain.zip"
PLAIN_RECORD = Path("season-1.json")
# Files as 319f182 wrote them, when some facts were still read from stories. Nor this one.
LATER_ARCHIVE, LATER = EXAMPLES / "format-1-later.zip", Path("later")


@pytest.fixture(autouse=True)
def stored(run):
    for path in ARCHIVE, PLAIN_ARCHIVE:
        with zipfile.ZipFile(path) as archive:
            archive.extractall()


@pytest.fixture
def later(run):
    with zipfile.ZipFile(LATER_ARCHIVE) as archive:
        archive.extractall(LATER)


def test_a_record_opens_whole_and_prints(run):
    saved = json.loads(RECORD.read_text())
    assert only_keys_of(saved, record_to_dict(SavedFile(RECORD).season())) == saved
    assert run("report", RECORD).exit_code == 0


@pytest.mark.parametrize(("path", "replayable"), [(RECORD, False), (PLAIN_RECORD, True)])
def test_a_first_record_is_upgraded_with_every_value_kept_and_saves_and_reopens(path, replayable):
    saved, season = json.loads(path.read_text()), gg_print.load_season(path)
    assert season._record.charts.calendar.rounds == 50
    assert season._record.replayable == replayable
    assert only_keys_of(saved, season.to_dict()) == saved
    assert (season.to_dict()["charts"] is not None) == replayable  # a stand-in is never saved
    assert gg_print.load_season(season.save("again.json"))._record == season._record


def test_a_first_record_of_the_built_in_charts_has_the_title_race_of_its_seed():
    old = gg_print.load_season(PLAIN_RECORD)._record
    new = gg_print.play_season(seed=1, coach="best", rules=["quick-playoffs"])._record
    assert [(after, run.script) for after, run in _runs(old)] == [
        (after, run.script) for after, run in _runs(new)
    ]
    assert old.charts == new.charts


def test_house_rules_that_it_does_not_hold_bar_a_replay_even_if_they_changed_no_result():
    saved = json.loads(PLAIN_RECORD.read_text())
    saved["made_with"]["house_rules"] = ["never-rolled.yaml"]
    PLAIN_RECORD.write_text(json.dumps(saved))
    with pytest.raises(gg_print.InputError, match="Leave out --chances"):
        gg_print.load_season(PLAIN_RECORD).print_report("report.pdf", chances=True)


def test_first_records_go_into_a_dynasty_which_replays_only_what_it_can():
    dynasty = gg_print.load_dynasty(gg_print.load_dynasty([RECORD, PLAIN_RECORD]).save("d.json"))
    assert [setup["charts"] for setup in dynasty.to_dict()["setups"]] == [None, {}]
    assert dynasty.season(2).to_dict()["dice"] == json.loads(PLAIN_RECORD.read_text())["dice"]
    with pytest.raises(gg_print.InputError, match="cannot be replayed"):
        dynasty.season(1)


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
    for key in ("dice", "rounds", "seeds", "champion"):
        assert only_keys_of(saved[key], played[key]) == saved[key]


def test_a_ranking_and_a_box_score_file_still_read(run):
    ranking = gg_print.play_season(seed=1, ranking="ranking.csv").to_dict()["ranking"]
    assert (ranking["order"][0], len(ranking["shaky_qb"]), len(ranking["hot_seat"])) == ("KC", 8, 8)
    assert "93.3" in run("boxscore", "boxscore.yaml").stdout


def test_playing_its_seed_again_keeps_a_first_record_whose_words_may_be_the_players(run):
    saved = RECORD.read_bytes()
    setup = ["--league", "league.yaml", "--house-rules", "house-rules.yaml"]
    again = ["season", "--seed", 320, *setup, "--rule", "black-monday", "--no-pdf", "--out", "."]
    result = run(*again)
    assert (result.exit_code, RECORD.read_bytes()) == (0, saved) and "--force" in result.stderr


def injuries(record):
    stories = [round["highlight"] for round in record["rounds"] if round["highlight"]]
    return [story["injury"]["out_for"] for story in stories if story["injury"]]


@pytest.mark.parametrize(
    ("name", "lengths"),
    [
        ("season-7.json", ["season", "half", "season", None, None]),
        ("season-tuesday.json", ["season", None, None, None]),
    ],
)
def test_a_later_record_opens_whole_with_its_facts_and_saves_and_reopens(later, name, lengths):
    saved, season = json.loads((LATER / name).read_text()), gg_print.load_season(LATER / name)
    assert only_keys_of(saved, season.to_dict()) == saved
    assert injuries(season.to_dict()) == lengths
    assert gg_print.load_season(season.save("again.json"))._record == season._record


def test_a_later_record_that_was_edited_is_still_refused(later):
    saved = json.loads((LATER / "season-7.json").read_text())
    saved["rounds"][3]["ladder"][0][1] += 1
    Path("edited.json").write_text(json.dumps(saved))
    with pytest.raises(gg_print.InputError, match="rounds > ladder: This does not follow"):
        gg_print.load_season("edited.json")


@pytest.mark.parametrize("charts", [None, LATER / "charts"])
def test_later_house_rules_charts_and_a_roster_give_the_season_that_they_gave(later, charts):
    saved = json.loads((LATER / "season-7.json").read_text())
    files = {"house_rules": [LATER / "house-rules.yaml"], "roster": LATER / "roster.csv"}
    played = gg_print.play_season(seed=7, charts=charts, **files)
    for key in ("log", "rounds", "games", "champion"):
        assert only_keys_of(saved[key], played.to_dict()[key]) == saved[key]
    assert played._record.charts == gg_print.load_season(LATER / "season-7.json")._record.charts


def test_a_later_chart_source_is_upgraded_to_the_same_facts_as_ours(later):
    for source in Path("charts"), LATER / "charts":
        old, ours = load_charts(source), load_charts()
        for section in ("injury", "quarterbacks", "sideline", "auto_player"):
            assert getattr(old, section) == getattr(ours, section)
        twists = [json.dumps(charts.content).count('"twist"') for charts in (old, ours)]
        assert twists == [7, 7]


def test_a_later_saved_game_goes_on_to_the_season_of_its_log(later):
    saved = json.loads((LATER / "season-tuesday.json").read_text())
    command = ["play", "tuesday", "--out", str(LATER)]
    assert CliRunner().invoke(main, command, "auto\n").exit_code == 0
    played = gg_print.load_season(LATER / "season-tuesday.json").to_dict()
    assert played["log"][: len(saved["log"])] == saved["log"] != played["log"]


def test_a_later_dynasty_opens_whole_and_replays_with_its_facts(later):
    dynasty = gg_print.load_dynasty(path := LATER / "dynasty-5.json")
    assert dynasty.to_dict() == json.loads(path.read_text())
    new = gg_print.play_dynasty(seasons=3, seed=5, house_rules=[LATER / "house-rules.yaml"])
    new = gg_print.load_dynasty(new.save("new.json"))
    old, new = (each.season(3).to_dict() for each in (dynasty, new))
    assert [old[key] == new[key] for key in ("charts", "rounds", "games")] == [True] * 3


def test_a_new_dynastys_stories_are_never_read(run):
    Path("h.yaml").write_text("chart_1: {66: {story: A flea flicker, snap: {twist: null}}}")
    dynasty = gg_print.play_dynasty(seasons=1, seed=1, house_rules=["h.yaml"])
    season = gg_print.load_dynasty(dynasty.save("d.json")).season(1)
    assert gg_print.load_season(season.save("s.json"))._record.charts.chart_1[66].snap.twist is None


def test_a_later_ranking_still_reads(later):
    season = gg_print.play_season(seed=1, ranking=LATER / "ranking-after-7.csv")
    assert season.to_dict()["ranking"]["order"][:4] == ["DEN", "SEA", "NE", "KC"]
