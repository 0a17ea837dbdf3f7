"""A file that a person has worked on is never replaced without --force."""

import json
import re
import zipfile
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText

import gg_print
from gg_print.api.output import Draft, write_one
from gg_print.cli import main
from gg_print.play.losses import can_be_made_again
from tests.paths import EXAMPLES

OUT = Path("output")
KIT = ["kit", "--only", "tracker", "--only", "squares", "--fillable"]
SAVE, SEVEN = OUT / "season-7.json", {"seed": 7, "rules": ["quick-playoffs"]}
SEASON = ["season", "--seed", 7, "--no-pdf", "--league", "cfl"]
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


@pytest.fixture
def play(run):
    def sit(name, typed=""):
        return CliRunner().invoke(main, ["play", name], typed, catch_exceptions=False)

    return sit


def kept(result, path, before):
    """It is as it was, and is named with the remedy."""
    return path.read_bytes() == before and f"{path}: " in result.stderr and "force" in result.stderr


def retyped(path, *keys, value="As I remember it"):
    record = json.loads(path.read_text())
    reduce(getitem, keys[:-1], record)[keys[-1]] = value
    path.write_text(json.dumps(record))
    return path.read_bytes()


@pytest.mark.parametrize(
    "keys",
    [
        ("rounds", 0, "highlight", "story"),
        ("rounds", 0, "highlight", "my_note"),
        ("games", -1, "updates", 0, "note", "text"),
        ("games", -1, "box_scores", 0, "lines", 0, "player"),
    ],
    ids=lambda keys: keys[-1],
)
def test_a_record_with_words_of_ones_own_is_kept(run, play, keys):
    run(*SEASON)
    mine = retyped(SAVE, *keys)
    assert kept(run(*SEASON), SAVE, mine) and kept(play("7", "offseason"), SAVE, mine)


def test_words_of_ones_own_do_not_become_ours_by_being_saved_again(run):
    retyped(gg_print.play_season(**SEVEN).save("mine.json"), "rounds", 0, "highlight", "story")
    mine = gg_print.load_season("mine.json").save(SAVE).read_bytes()
    assert kept(run(*SEASON), SAVE, mine)


def test_a_story_retyped_in_a_records_charts_outlives_playing_on(run, play):
    play("7", "11")
    retyped(SAVE, "charts", "events", "morale_high", "story")
    assert play("7", "11").exit_code == 0 and b"As I remember it" in (mine := SAVE.read_bytes())
    Path("7.dice").write_text("11 11")
    assert kept(run("season", "--dice", "7.dice", "--so-far", "--no-pdf"), SAVE, mine)


def test_off_season_rolls_are_kept(run, play):
    run(*SEASON)
    play("7", "offseason\n11 12 13 14 15")
    mine = SAVE.read_bytes()
    assert kept(result := run(*SEASON), SAVE, mine) and "off-season rolls" in result.stderr
    assert run(*SEASON, "--force").exit_code == 0 and SAVE.read_bytes() != mine


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (["season", "--dice", "7.dice", "--so-far"], "season-7.json"),
        (["dynasty", "--seasons", 2, "--seed", 7, "--rule", "quick-playoffs"], "dynasty-7.json"),
    ],
    ids=["season", "dynasty"],
)
@pytest.mark.parametrize(
    ("option", "file", "text", "lost"),
    [
        ("--roster", "men.csv", "Team,Position,Name\nKC,QB,Made Upname", "names"),
        ("--house-rules", "mine.yaml", "events: {morale_high: {story: Mine}}", "stories"),
    ],
    ids=["names", "stories"],
)
def test_names_and_stories_may_be_added_but_not_dropped(
    run, command, name, option, file, text, lost
):
    Path("7.dice").write_text("11 11")
    Path(file).write_text(text)
    assert [run(*command, "--no-pdf", *more).exit_code for more in ([], [option, file])] == [0, 0]
    mine = (OUT / name).read_bytes()
    assert kept(result := run(*command), OUT / name, mine) and f"holds {lost} " in result.stderr
    assert result.exit_code == 2 and not list(OUT.glob("*.pdf"))


def test_a_dynasty_keeps_its_off_season_rolls_and_keys_of_ones_own(run):
    dynasty = gg_print.play_dynasty(seasons=2, **SEVEN)
    path = dynasty.save(OUT / "dynasty.json")
    years = [dynasty.season(year).save(f"{year}.json") for year in (1, 2)]
    before = path.read_bytes()
    assert kept(result := run("dynasty", *years), path, before) and "rolls" in result.stderr
    retyped(path, "seasons", 0, "my_note")
    with pytest.raises(gg_print.InputError, match="work of your own"):
        dynasty.save(path)


def test_nothing_that_is_printed_takes_the_place_of_a_record_or_a_ranking(run):
    season = gg_print.play_season(**SEVEN)
    for path in season.save("saved"), gg_print.play_offseason(season, seed=1).save("ranking"):
        with pytest.raises(gg_print.InputError, match="work of your own"):
            season.print_report(path, format="bbcode")


def test_a_save_that_is_a_link_stays_one(run, play):
    play("real", "11")
    SAVE.symlink_to("season-real.json")
    play("7", "12")
    assert SAVE.is_symlink()
    assert json.loads((OUT / "season-real.json").read_text())["log"] == [11, 12]


def test_a_record_says_what_it_leaves_out_of_date(run, play):
    Path("7.dice").write_text("11 11")
    so_far = ["season", "--dice", "7.dice", "--so-far"]
    run(*so_far, "--brief")
    run("report", SAVE, "--format", "markdown")
    run("report", SAVE, "--format", "bbcode", "--limit", 40_000)
    (OUT / "season-7.txt").write_text("Notes of my own")
    assert run(*so_far, "--no-pdf").stderr == play("7", "ladder").stderr == ""
    stale = "out of date: output/season-7-1.txt, output/season-7.md and output/season-7.pdf."
    Path("7.dice").write_text("11 11 11")
    assert stale in run(*so_far, "--no-pdf").stderr
    assert play("7", "11 11").stderr.count(stale) == 1


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (["odds", "--seasons", 5, "--rule", "quick-playoffs"], "odds.pdf"),
        (["offseason", SAVE, "--force"], "offseason-7.pdf"),
    ],
    ids=["odds", "offseason"],
)
def test_no_pdf_says_what_it_leaves_out_of_date(run, command, name):
    run(*SEASON)
    run(*command, "--seed", 1)
    assert run(*command, "--seed", 1, "--no-pdf").stderr == ""
    assert f"out of date: output/{name}" in run(*command, "--seed", 2, "--no-pdf").stderr


def test_a_released_folder_is_renewed_without_a_word_but_for_what_was_edited(run, play):
    zipfile.ZipFile(EXAMPLES / "format-1-later.zip").extractall(OUT)
    assert play("7").exit_code == play("tuesday").exit_code == 0
    (OUT / "season-7.txt").write_bytes(mine := b"A post, which cannot show that it is unedited")
    setup = ["--roster", OUT / "roster.csv", "--house-rules", OUT / "house-rules.yaml", "--no-pdf"]
    for command in ["season", "--seed", 7], ["dynasty", "--seed", 5, "--seasons", 4]:
        result = run(*command, *setup)
        assert result.exit_code == 0 and not re.search("--force|out of date", result.stderr)
    assert kept(run("report", SAVE, "--format", "bbcode"), OUT / "season-7.txt", mine)


def test_an_injury_that_only_a_release_gave_is_no_edit_unless_it_was_retyped(run):
    zipfile.ZipFile(EXAMPLES / "format-1-later.zip").extractall(OUT)
    record = json.loads(SAVE.read_text())
    notes = (update["note"] for game in record["games"] for update in game["updates"])
    note = next(note for note in notes if note and not note["injury"])
    note["injury"] = {"team": "KC", "player": "MLB", "out_for": "series", "further_games": 0}
    text = note["text"]
    for who, is_ours in ("a linebacker", True), ("my nephew", False):
        note["text"] = f"{text} KC has {who} shaken up."
        SAVE.write_text(json.dumps(record))
        assert can_be_made_again(SAVE) == is_ours


def test_a_dynasty_too_large_to_open_is_not_written(run, monkeypatch):
    monkeypatch.setattr("gg_print.api.dynasty.MAX_RECORD_BYTES", 1_000)
    result = run("dynasty", "--seasons", 1, "--no-pdf")
    assert result.exit_code == 2 and "over the limit" in result.stderr and not OUT.exists()
