"""The compact edition: it is short, it leads where it says, and a fault in it is found."""

import json
import re
from pathlib import Path

import pytest

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.names import RULES
from gg_print.narration.charts import event_story
from gg_print.setup.load import load_setup
from gg_print.verify.page import titled_pages
from gg_print.verify.reading.pdf_file import read_pdf
from gg_print.verify.tables import grids_under, tables
from tests.layout.kit.test_any_league import random_calendar
from tests.leagues import random_league
from tests.verify.planting import Copy, places, write_all
from tools.checking import verify
from tools.geometry import faults, page_texts

HEAVY = Path(__file__).with_name("heavy-house-rules.yaml")


def print_compact(setup, folder, edition=None):
    write_all(folder, kit_files(setup, edition or Edition(), ["compact"]))
    return folder / "compact.pdf"


def checked_length(setup, folder, edition=None):
    path = print_compact(setup, folder, edition)
    assert faults(path.read_bytes()) == []
    verdict = verify([path], setup)
    assert [str(finding) for finding in verdict.findings] == []
    assert verdict.checked == verdict.expected > 1000
    return verdict.files[0].pages


@pytest.fixture(scope="module")
def compact(setup, tmp_path_factory):
    path = print_compact(setup, tmp_path_factory.mktemp("compact"))
    return path, read_pdf(path, {})


@pytest.fixture
def copy(compact, oracle, known, tmp_path):
    return Copy(*compact, oracle, known, tmp_path)


@pytest.mark.parametrize(
    ("options", "edition"),
    [
        ({}, Edition()),
        ({"rules": RULES}, Edition("a4", low_ink=True)),
        ({"league": "1999", "rules": RULES}, Edition()),
        ({"league": "cfl", "house_rules": ["short-season"]}, Edition("a4")),
        ({"house_rules": [HEAVY]}, Edition(low_ink=True)),
    ],
)
def test_it_takes_eight_sheets_at_most_and_verifies(options, edition, tmp_path):
    assert checked_length(load_setup(**options), tmp_path, edition) <= 16


@pytest.mark.parametrize("seed", range(3))
def test_any_league_and_calendar_verifies(seed, write, house, tmp_path):
    setup = house(random_calendar(seed), league=write("league.yaml", random_league(seed)))
    assert checked_length(setup, tmp_path) <= 16


@pytest.mark.parametrize(("quick", "spotlight"), [([1], []), ([1], [2]), ([1, 2], [])])
def test_one_highlight_round_or_none_is_enough(quick, spotlight, house, tmp_path):
    calendar = {"rounds": 2, "winners_losers": quick, "spotlight": spotlight}
    setup = house(json.dumps({"calendar": calendar}))
    assert checked_length(setup, tmp_path) <= 16


def test_it_is_printed_only_when_asked_for(run, tmp_path):
    assert run("kit", "--only", "compact").exit_code == 0
    assert [path.name for path in (tmp_path / "output").glob("[!.]*")] == ["compact.pdf"]


def test_each_story_stands_once(compact, setup):
    rows = [r for p in compact[1] for t in tables(p) if "No." in t.titles for r in t.rows]
    stories = [re.sub(r" \([A-Z]+\)$", "", row["Story"]) for row in rows]
    assert stories == [event_story(event) for event in setup.charts.events.values()]


def test_the_first_page_says_where_things_are(compact):
    first, *_ = pages = compact[1]
    for title, banner in {
        "Player aid": "Player aid",
        "Winners & Losers": "Winners & Losers",
        "Matchups": "Matchups",
        "Round grids": "Grids ",
        "Records": "Records",
        "Story index": "Stories ",
    }.items():
        start, end = re.search(rf"{title} (\d+)–?(\d*)", first.prose).groups()
        found = [page.number for page in pages if page.title.startswith(banner)]
        assert found == [*range(int(start), int(end or start) + 1)]


def test_the_first_page_has_the_optional_rules_in_force_and_no_other(compact, tmp_path):
    path = print_compact(load_setup(rules=RULES), tmp_path)
    first, second, *_ = read_pdf(path, {})
    assert second.title == "Player aid"
    for rule in ("Quick playoffs.", "Black Monday."):
        assert rule in first.prose and rule not in compact[1][0].prose


def cell_of(page, heading, roll):
    """A grid's 12 faces and 36 cells are painted after its title, a row at a time."""
    ((title, _),) = page.find(heading)
    figures = [text for text in page.texts if text.order > title.order and text.text.isdecimal()]
    return figures[6 + (roll // 10 - 1) * 7 + roll % 10]


def index_row(copy, number):
    return next(
        (page, row)
        for page in copy.pages
        for table in tables(page)
        if "No." in table.titles
        for row in table.rows
        if row[0] == number
    )


def uses(copy, number):
    return {
        (page.number, round[0], str(roll))
        for page, round, grid in grids_under(titled_pages(copy.pages, "Grids .*"), r"Round \d+")
        for roll, cell in grid.items()
        if cell.split()[0] == number
    }


def test_a_wrong_number_in_a_grid_is_found(copy):
    page = copy.with_line("Round 7")
    copy.retype(page, cell_of(page, "Round 7", 12), "11")
    assert places(copy.result()) == {(page.number, "Round 7", "12", "Story")}


def test_a_number_that_leads_nowhere_is_found(copy):
    page = copy.with_line("Round 7")
    copy.retype(page, cell_of(page, "Round 7", 66), "999")
    assert places(copy.result(), "missing") == {(page.number, "Round 7", "66", "")}


def test_a_wrong_figure_in_the_index_is_found_at_every_roll_that_leads_to_it(copy):
    page, row = index_row(copy, "25")
    copy.retype(page, row.lines("Points")[0], "+1")
    assert len(uses(copy, "25")) > 1
    reworded = {(page.number, page.title, "", "Wording")}
    assert places(copy.result()) == {(*use, "Points") for use in uses(copy, "25")} | reworded


def test_rows_that_have_traded_numbers_are_found(copy):
    (page, first), (_, second) = index_row(copy, "11"), index_row(copy, "12")
    copy.retype(page, first.lines(0)[0], "12")
    copy.retype(page, second.lines(0)[0], "11")
    result = copy.result()
    assert places(result, "misplaced") == {(page.number, "Story index", "No. 12", "")}
    assert places(result, "differs") >= {(*use, "Story") for use in uses(copy, "11")}


def test_a_lost_star_is_found(copy):
    page = titled_pages(copy.pages, "Grids .*")[-1]
    star = next(shape for shape in page.shapes if len(set(shape.outline.loops[0])) == 10)
    copy.unpaint(page, star)
    assert places(copy.result()) == {(page.number, "Round 49", "11", "star")}


def test_a_wrong_rank_is_found_for_each_round_that_its_identifier_serves(copy):
    page = copy.with_line(heading := "Identifier, rounds 41–44")
    copy.retype(page, cell_of(page, heading, 55), "3")
    assert places(copy.result()) == {
        (page.number, f"Round {round} Identifier", "55", "Rank") for round in range(41, 45)
    }


def test_a_lost_word_of_the_next_round_is_found(copy):
    page = copy.with_line("Round 5")
    copy.erase(page, next(page.find("Next: .*"))[0])
    assert places(copy.result()) == {(page.number, page.title, "", "Wording")}


def test_a_wrong_note_is_found_on_any_page_of_the_index(copy):
    page = copy.pages[-1]
    line, _ = next(page.find(".*−2.at.1–8.*"))
    copy.retype(page, line, line.text.replace("−2", "−1"))
    assert places(copy.result()) == {(page.number, page.title, "", "Wording")}


def test_the_charts_that_it_shares_are_checked_too(copy):
    page = copy.titled("Spotlight Chart 1")
    row = next(row for table in tables(page) for row in table.rows if row[0] == "52")
    copy.retype(page, row.lines("Result")[0], "TD")
    assert places(copy.result()) == {(page.number, "Chart 1", "52", "Result")}


def test_a_page_from_other_charts_is_found(compact):
    verdict = verify([compact[0]], load_setup(house_rules=["as-published"]))
    assert ("Round 15", "52", "Points") in {(f.chart, f.roll, f.column) for f in verdict.findings}


@pytest.mark.parametrize("rules", [[], ["quick-playoffs"]])
def test_the_first_page_gives_one_way_to_play_a_playoff_game(rules, tmp_path):
    first = page_texts(print_compact(load_setup(rules=rules), tmp_path).read_bytes())[0]
    assert ("Quick playoffs." in first) == bool(rules)
    assert ("as a Spotlight game" in first) != bool(rules)


@pytest.mark.parametrize(("league", "favored"), [("modern", "4 seeds"), ("cfl", "nobody")])
def test_chart_1_favors_nobody_in_playoffs_with_too_few_seeds(league, favored, tmp_path):
    texts = page_texts(print_compact(load_setup(league), tmp_path).read_bytes())
    assert f"in the playoffs, {favored}." in next(t for t in texts if "Favored A team" in t)


def test_the_results_in_a_row_of_rare_plays_stand_level(compact):
    page = next(page for page in compact[1] if page.title == "Spotlight game")
    results = [text for text in page.texts if text.text in ("TD", "Downs", "Punt", "Fumble")]
    assert (len(results), len({round(text.box.top, 1) for text in results})) == (28, 7)
