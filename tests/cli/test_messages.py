"""What a new user is told."""

import re

import pytest

from gg_print.api.first_game import first_game
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.setup.load import load_setup
from tools.geometry import page_texts


@pytest.mark.parametrize("topic", [[], ["kit"], ["roll", "highlight"]])
def test_help_is_a_command_too(run, topic):
    result = run("help", *topic)
    assert (result.exit_code, result.output) == (0, run(*topic, "--help").output)


def test_help_on_a_misspelt_command_offers_the_right_one(run):
    assert 'Did you mean "kit"?' in run("help", "kti").stderr


@pytest.mark.parametrize(("name", "league"), [("NFL", "modern"), ("afl", "1966-afl")])
def test_a_league_goes_by_its_initials(name, league):
    assert load_setup(name).league == load_setup(league).league


@pytest.mark.parametrize("name", ["XFL", "USFL", "2012"])
def test_another_league_is_not_taken_for_a_slip(run, name):
    said = run("kit", "--league", name).stderr
    assert "Did you mean" not in said and "2011, cfl and modern." in said


@pytest.mark.parametrize("command", ["report", "offseason", "dynasty"])
def test_a_pdf_is_called_one_and_a_record_is_named_only_if_it_is_there(run, write, command):
    write("tracker.pdf", b"%PDF-1.7\n\0")
    said = run(command, "tracker.pdf").stderr
    assert "This is a PDF" in said and "season --ladder FILE" in said and "tracker.json" not in said
    write("tracker.json", "{}")
    assert "Name its record, tracker.json, instead." in run(command, "tracker.pdf").stderr


@pytest.mark.parametrize("option", ["--dice", "--house-rules", "--ladder"])
def test_a_pdf_is_called_one_in_any_option(run, write, option):
    assert "This is a PDF." in run("season", option, write("t.pdf", b"%PDF-1.7\n\0")).stderr


@pytest.mark.parametrize(
    "entry",
    [
        "story: {coach} is let go",
        "story: {coach}",
        "story: {coach}: what a day",
        "story: {coach}'s last stand",
        "{story: {coach} goes}",
        "{story: Fans boo {coach} loudly, points: -1}",
    ],
)
def test_an_unquoted_name_in_a_story_is_told_to_get_quotes(house, refused, entry):
    first, *others = map(str, refused(house, f"events:\n  good_luck:\n    {entry}\n"))
    assert "line 3: Text with {coach} in it needs quotes." in first
    assert [text for text in others if "Put it in quotes" not in text] == []


def test_a_quoted_name_is_not_blamed_for_another_slip(house, refused):
    (problem,) = refused(house, 'events: {good_luck: {story: "{coach} goes" points: 1}}')
    assert "{coach}" not in problem.message


def test_all_ends_with_the_verdict_the_file_to_open_and_its_first_pages(run, tmp_path):
    end = run("all", "--seed", 7, "--brief").stdout.split("\nPassed: ")[1]
    assert re.search(r"To play your own, open output.kit.pdf.\nFor rounds 1–6, print just", end)
    texts = page_texts((tmp_path / "output" / "kit.pdf").read_bytes())
    runs = [one.split("-") for one in end.split()[-1].split(",")]
    printed = [texts[n - 1] for one in runs for n in range(int(one[0]), int(one[-1]) + 1)]
    heads = ["Quick start", *(f"Round {n} " for n in range(1, 6)), "Player aid", "Winners & Losers"]
    heads += ["Season calendar", "League by division", *["Team squares"] * 2, *["Ladder mat"] * 2]
    assert f"these {len(heads)} pages" in end
    assert [head for head, text in zip(heads, printed, strict=True) if head not in text[:80]] == []


def test_the_first_pages_follow_large_print_and_the_calendar(house):
    setup = house("calendar: {rounds: 5, winners_losers: [], spotlight: [3], borrows: {3: 30}}")
    kit = kit_files(setup, Edition("a4").in_large_print())["kit.pdf"]
    game, texts = first_game(kit, setup), page_texts(kit)
    held = {what: [texts[n - 1] for n in numbers] for what, numbers in game.pages.items()}
    assert game.rounds == [1, 2] and "Winners & Losers" not in held
    assert [re.search(r"Round (\d)", text)[1] for text in held["the highlight rounds"]] == [*"1122"]
    assert "That is enough to kick off" in held["the quick start"][-1]
    assert [text[:10] for text in held["the player aid"]] == ["Player aid"] * 3
