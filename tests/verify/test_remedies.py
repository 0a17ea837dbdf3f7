"""Verify says which pages to print again, and why."""

import json
import shutil

import pytest
from pypdf import PdfReader, PdfWriter

from gg_print.names import RULES

STORY = "highlights: {7: {11: {event: new}}}\nevents: {new: {story: A dog runs on, points: 1}}"


def test_after_one_story_is_changed_only_the_pages_that_differ_are_listed(run, printed, write):
    given = ["--house-rules", write("house.yaml", STORY)]
    result = run("verify", printed / "highlights.pdf", printed / "charts.pdf", *given)
    verdict, _, _, pages, *rest = result.stdout.splitlines()
    assert (result.exit_code, verdict) == (1, "Failed: 1 of 2 files did not agree with the game.")
    assert pages.endswith("highlights.pdf: page 8")
    assert "The charts have changed" in rest[1]
    assert "Round 7, roll 11" in rest[4]


def test_the_pages_to_print_are_numbered_as_in_the_new_kit(run, printed, write):
    given = ["--house-rules", write("house.yaml", STORY)]
    (file,) = json.loads(run("verify", printed / "kit.pdf", *given, "--json").stdout)["files"]
    run("kit", *given)
    pages = PdfReader("output/kit.pdf").pages
    texts = [pages[number - 1].extract_text() for number in file["reprint"]]
    assert len(texts) < 10
    assert sum("A dog runs on" in text and "Identifier" in text for text in texts) == 1


@pytest.mark.parametrize(
    ("printed_with", "remedy"),
    [
        (["--league", "cfl"], "Give --league cfl."),
        (["--rule", "sudden-death"], "--rule sudden-death"),
        (["--house-rules", "short-season"], "Give the same --house-rules"),
    ],
)
def test_another_set_up_gets_its_option_in_a_few_lines(run, printed_with, remedy):
    run("kit", "--only", "rulebook", "--only", "charts", *printed_with)
    result = run("verify")
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 3)
    assert remedy in result.stdout
    assert result.stdout.count("--") == remedy.count("--")


@pytest.mark.parametrize("rule", RULES)
def test_a_page_printed_without_a_rule_fails_under_it(run, printed, rule):
    result = run("verify", printed / "charts.pdf", "--rule", rule)
    assert result.exit_code == 1
    assert f"printed without --rule {rule}" in result.stdout


def test_only_a_few_findings_are_shown(run, printed):
    given = "verify", printed / "tracker.pdf", "--house-rules", "short-season"
    assert len(json.loads(run(*given, "--json").stdout)["findings"]) > 30
    assert len(run(*given).stdout.splitlines()) < 15


def test_a_report_names_its_records_own_house_rules(run):
    run("season", "--seed", 1, "--house-rules", "short-season", "--brief")
    assert run("verify").exit_code == 0
    result = run("verify", "--house-rules", "as-published")
    assert "played with --house-rules short-season. Leave out --house-rules" in result.stdout


@pytest.mark.parametrize("name", ["rulebook", "brief"])
def test_a_page_that_an_older_version_worded_otherwise(run, spoil, name):
    pdf = spoil(name)
    page = pdf.pages[1]
    pdf.erase(page, page.texts[1])
    assert "another version" not in " ".join(pdf.result().notes)
    pdf.writer.add_metadata({"/Creator": "gg-print"})
    result = pdf.result()
    assert (result.reprint, len(result.notes)) == ([2], 1)
    assert "printed by another version" in result.notes[0]


def test_a_copy_that_has_lost_its_imprint_is_given_every_option(run, printed):
    writer = PdfWriter()
    writer.append(printed / "tracker.pdf")
    writer.write("copy.pdf")
    assert "--league, --ranking, --rule" in run("verify", "copy.pdf", "--league", "cfl").stdout


def test_a_report_beside_another_seasons_record(run, printed):
    run("season", "--seed", 8, "--no-pdf")
    shutil.copy(printed / "brief.pdf", "output/season-8.pdf")
    assert "It does not match season-8.json" in run("verify").stdout
