"""A file that a person has worked on is never replaced without --force."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText

import gg_print
from gg_print.api.output import Draft, write_one
from tests.paths import EXAMPLES

OUT = Path("output")
KIT = ["kit", "--only", "tracker", "--only", "squares", "--fillable"]
BOXSCORE = EXAMPLES / "boxscore.yaml"


def type_into(path, incremental=False):
    writer = PdfWriter(path, incremental=True) if incremental else PdfWriter(clone_from=path)
    if PdfReader(path).get_fields():
        writer.update_page_form_field_values(writer.pages[0], {"round 1 team": "KC"})
    else:
        writer.add_annotation(0, FreeText(text="Mine", rect=(50, 50, 90, 70)))
    writer.write(path)
    return path.read_bytes()


@pytest.mark.parametrize("incremental", [False, True])
def test_a_tracker_that_was_typed_into_is_kept_and_the_rest_written(run, incremental):
    run(*KIT)
    squares, mine = (OUT / "squares.pdf").read_bytes(), type_into(OUT / "tracker.pdf", incremental)
    result = run(*KIT, "--paper", "a4", "--json")
    assert (result.exit_code, (OUT / "tracker.pdf").read_bytes()) == (0, mine)
    assert "tracker.pdf" in result.stderr and "--force" in result.stderr
    assert json.loads(result.stdout)["files"] == [str(OUT / "squares.pdf")]
    assert (OUT / "squares.pdf").read_bytes() != squares
    assert run(*KIT, "--force").stderr == "" and (OUT / "tracker.pdf").read_bytes() != mine


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (["season", "--seed", 1, "--brief"], "season-1.pdf"),
        (["all", "--seed", 1, "--brief", "--fillable"], "kit.pdf"),
        (["odds", "--seasons", 5, "--rule", "quick-playoffs"], "odds.pdf"),
        (["balance", "--rule", "quick-playoffs"], "balance.pdf"),
        (["boxscore", BOXSCORE, "--pdf"], "boxscore-boxscore.pdf"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_every_command_keeps_a_pdf_that_was_marked_up(run, command, name):
    run(*command)
    mine = type_into(OUT / name)
    result = run(*command)
    assert (result.exit_code, (OUT / name).read_bytes()) == (0, mine) and name in result.stderr


def test_an_untouched_pdf_is_replaced_even_if_it_was_moved_alone(run):
    run("kit", "--only", "hall", "--out", "elsewhere")
    OUT.mkdir()
    old = Path("elsewhere/hall.pdf").rename(OUT / "hall.pdf").read_bytes()
    assert run("kit", "--only", "hall", "--paper", "a4").stderr == ""
    assert (OUT / "hall.pdf").read_bytes() != old


def test_a_part_says_which_other_files_it_leaves_out_of_date(run):
    run("kit", "--only", "hall")
    write_one(OUT / "kit.pdf", Draft(b"the whole kit"), force=False)
    assert run("kit", "--only", "hall").stderr == ""
    assert "out of date: output/kit.pdf." in run("kit", "--only", "hall", "--league", "cfl").stderr


def test_a_job_with_one_file_refuses(run):
    season = gg_print.play_season(seed=1)
    type_into(season.print_report("mine.pdf", brief=True))
    with pytest.raises(gg_print.InputError, match="work of your own"):
        season.print_report("mine.pdf", brief=True)


def replaces_edited_odds(run, edit):
    odds = ["odds", "--seasons", 7, "--no-pdf", "--house-rules", "no-games.yaml"]
    Path("no-games.yaml").write_text("calendar: {spotlight: []}")
    run(*odds, "--rule", "quick-playoffs", "--seed", 1)
    (OUT / "odds.csv").write_bytes(mine := edit((OUT / "odds.csv").read_bytes()))
    run(*odds, "--rule", "quick-playoffs", "--seed", 2, "--league", 2011)
    return (OUT / "odds.csv").read_bytes() != mine


@pytest.mark.parametrize(
    ("edit", "kept"),
    [
        (lambda data: data, False),
        (lambda data: data.replace(b"Kansas City", b"My Town"), True),
        (lambda data: data + b"my notes\r\n", True),
    ],
    ids=range(3),
)
def test_an_odds_table_is_kept_only_if_it_was_edited(run, edit, kept):
    assert replaces_edited_odds(run, edit) != kept


@pytest.mark.parametrize("key", ["story", "my_note"])
def test_a_record_with_words_of_ones_own_is_kept(run, key):
    run("season", "--seed", 1, "--no-pdf")
    record = json.loads((OUT / "season-1.json").read_text())
    record["rounds"][0]["highlight"][key] = "As I remember it"
    (OUT / "season-1.json").write_text(mine := json.dumps(record))
    assert "work of your own" in run("season", "--seed", 1, "--no-pdf").stderr
    assert run("play", "1").exit_code == 2
    assert (OUT / "season-1.json").read_text() == mine
