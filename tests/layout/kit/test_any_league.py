"""The rulebook, highlights, charts and squares, for leagues and calendars of any shape."""

import json
from itertools import chain
from random import Random

import pytest

from gg_print import bundled
from gg_print.charts.season import Slot
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import even_batches
from gg_print.layout.kit.files import kit_files
from gg_print.narration import playoffs
from gg_print.narration.charts import slot_text
from gg_print.narration.rulebook.placeholders import Placeholders
from gg_print.narration.terms import with_terms
from gg_print.setup.load import load_setup
from gg_print.verify.oracle import Oracle
from gg_print.verify.reading.pdf_file import read_pdf
from tests.layout.kit.test_squares import SIDE, shapes
from tests.leagues import league_text, random_league
from tests.verify.planting import Copy, write_all
from tools.checking import check_pages, verify
from tools.geometry import faults, page_texts, pages, words

PARTS = ("rulebook", "highlights", "charts", "squares")


def random_calendar(seed, longest=8):
    chance = Random(seed)
    rounds = chance.randint(4, longest)
    games = chance.sample(range(1, rounds + 1), 3)
    borrows = {games[0]: chance.choice([48, 50])}  # the columns that name divisions
    calendar = {"rounds": rounds, "spotlight": games[:2], "winners_losers": games[2:]}
    return json.dumps({"calendar": calendar | {"borrows": borrows}})


@pytest.fixture
def league(write):
    def load(sizes, rules=(), **keys):
        return load_setup(write("league.yaml", league_text(sizes, **keys)), rules=rules)

    return load


def rulebook_text(setup):
    texts = sorted((bundled.TEMPLATES / "rulebook").glob("[0-9]*.md"))
    template = " ".join(path.read_text(encoding="utf-8") for path in texts)
    return Placeholders(setup).fill(with_terms(template, Edition().terms))


@pytest.mark.parametrize("seed", range(8))
def test_any_league_and_calendar_prints_cleanly_and_verifies(seed, write, house, tmp_path):
    rules = ["seven-seeds"] if seed % 3 == 1 else []
    setup = house(random_calendar(seed), league=write("l.yaml", random_league(seed)), rules=rules)
    edition = Edition(("letter", "a4")[seed % 2], filled=seed % 4 > 1)
    files = kit_files(setup, edition, PARTS, "short-edge")
    assert {name: faults(pdf) for name, pdf in files.items()} == {name: [] for name in files}
    verdict = verify([write_all(tmp_path, files)], setup)
    assert [str(finding) for file in verdict.files for finding in file.findings] == []
    assert len(verdict.files) == len(files)


@pytest.mark.parametrize(
    ("sizes", "sheets"), [([[8]], 1), ([[4], [5]], 1), ([[2], [15]], 2), ([[9, 9], [9, 9]], 3)]
)
def test_squares_and_places_fill_as_few_sheets_as_hold_them(league, sizes, sheets):
    setup = league(sizes)
    pdf = kit_files(setup, Edition(), ["squares"])["squares.pdf"]
    teams, ranks = [], []
    for number, page in enumerate(pages(pdf)):
        texts, drawn = [word.text for word in words(page)], shapes(page)
        if number >= sheets:
            ranks += [int(text) for text in texts if text.isdecimal()]
            continue
        teams.append(own := [text for text in texts if text.startswith("Club")])
        down = [box for box in drawn if box.width < 2 and box.height > 2 * SIDE]
        across = [box for box in drawn if box.height < 2 and box.width / SIDE % 1 < 0.05]
        across = [box for box in across if box.width > 2 * SIDE]
        assert (len(down) - 1) * (len(across) - 1) == len(own) + texts.count("Spare square for")
        marks = [box for box in drawn if 19 < max(box[2:]) < 22 and min(box[2:]) < 2]
        assert len(marks) == 2 * (len(down) + len(across))
    assert [name for own in teams for name in own] == [team.name for team in setup.league.teams]
    assert min(map(len, teams)) >= 8
    assert ranks == list(range(1, len(setup.league.teams) + 1))


def test_batches_are_even():
    assert [len(batch) for batch in even_batches(range(13), 4)] == [4, 3, 3, 3]
    assert even_batches([], 4) == []


@pytest.mark.parametrize(
    ("sizes", "seeds", "said", "unsaid"),
    [
        (
            [[5, 4]],
            2,
            ["the league sends its two division leaders to", "a single game", "reach the final;"],
            ["each conference", "Each conference", "equal seeds", "not fixed", "that conference"],
        ),
        (
            [[9, 9, 9, 9]],
            16,
            ["36 teams up", "12 wild cards.", "16 at 2, then 8 at 3", "it changes nothing"],
            ["unless you play with", "nobody is."],
        ),
        (
            [[3, 3, 3, 3], [6]],
            2,
            ["only the highest two get in", "Coast has no wild cards, and the Inland has 1 wild"],
            ["not fixed", "its conference final"],
        ),
        (
            [[4], [5]],
            3,
            [
                "its division leader and 2 wild cards",
                "An extra seed.** This makes 4",
                "this few seeds",
            ],
            ["not fixed", "has come that far", "even seeds"],
        ),
    ],
)
def test_the_rulebook_tells_this_leagues_playoffs(league, sizes, seeds, said, unsaid):
    text = rulebook_text(league(sizes, playoff_teams=seeds))
    assert [words for words in [*said, "the roll stands"] if words not in text] == []
    assert [words for words in unsaid if words in text] == []


def test_a_rule_that_makes_five_seeds_is_never_called_seven():
    setup = load_setup("1975", rules=["seven-seeds"])
    files = kit_files(setup, Edition(), ["rulebook", "charts"])
    text = " ".join(page for pdf in files.values() for page in page_texts(pdf))
    assert setup.seeds == 5 and "seven seeds" not in text.lower()
    assert "with an extra seed in force" in text and "An extra seed: 2 wild cards." in text


def test_the_rounds_go_by_the_leagues_names(league):
    setup = league([[4], [5]], playoff_teams=3, round_names={"final": "Grey Cup"})
    assert playoffs.rounds_in_full(setup)[0] == ("Divisional round", "Seed 1 rests. Play 3 at 2.")
    assert playoffs.playoffs_in_brief(setup)[-1].startswith("Conference finals, then the Grey Cup.")
    one_game = league([[4], [5]], playoff_teams=1, round_names={"final": "Grey Cup"})
    assert playoffs.safe_stage(one_game) == "the Grey Cup"


def test_a_league_of_one_conference_has_semifinals(league):
    setup = league([[5, 4]], playoff_teams=6)
    assert setup.league.round_name("conference") == "Semifinal"
    assert playoffs.safe_stage(setup) == "the semifinal round"
    assert playoffs.rounds_in_full(setup)[1][0] == "Semifinals"
    files = kit_files(setup, Edition(), ["charts", "tracker"])
    assert "conference final" not in " ".join(chain(*map(page_texts, files.values()))).lower()


def test_a_matchup_leaves_out_a_name_that_says_nothing(league):
    two_divisions, one = league([[5, 4]]).league, league([[8]]).league
    assert slot_text(Slot(2, 0, 1), two_divisions) == "Hills 2"
    assert slot_text(Slot(2, 0), two_divisions) == slot_text(Slot(2, 0, 0), one) == "2"


def test_the_rulebook_names_every_league_that_is_shipped(setup):
    text = rulebook_text(setup)
    shipped = [path.stem for path in (bundled.CHARTS / "leagues").glob("*.yaml")]
    assert [name for name in [*shipped, "short-season"] if f"{name}`" not in text] == []


def test_verify_finds_faults_planted_in_a_fitted_kit(write, house, tmp_path):
    text = league_text([[5, 4]], playoff_teams=3, round_names={"conference": "Play-in"})
    calendar = "calendar: {rounds: 4, winners_losers: [2], spotlight: [4], borrows: {4: 50}}\n"
    rule = "chart_1: {11: {exception: {when: {rounds: [conference]}, result: punt, story: Out}}}"
    setup = house(calendar + rule, league=write("l.yaml", text))
    path = write("charts.pdf", kit_files(setup, Edition(), ["charts"])["charts.pdf"])
    assert "Exact for the Play-in with" in " ".join(page_texts(path.read_bytes()))
    read, oracle = read_pdf(path, {}), Oracle(setup)
    assert check_pages(path, read, oracle).findings == []
    (folder := tmp_path / "spoiled").mkdir()
    copy = Copy(path, read, oracle, {}, folder)
    for title, old, new in [
        ("Player aid", "Play-in: 3 at 2.", "Play-in: 2 at 3."),
        ("Player aid", "1 wild card", "2 wild card"),
        ("Spotlight Chart 1", "Round Play-in", "Round final"),
        ("Spotlight game", "Playoffs", "Final"),
        ("Winners & Losers", "4–6", "4–5"),
        ("Identifier and matchups", "Hills 1 at Hills 2", "Hills 1 at Hills 3"),
    ]:
        page = copy.titled(title)
        line = next(line for line in page.texts if old in line.text)
        copy.retype(page, line, line.text.replace(old, new))
    findings = copy.result().findings
    assert copy.titled("Player aid").number in {finding.page for finding in findings}
    found = {(finding.chart, finding.roll) for finding in findings}
    assert found >= {
        ("Chart 1", "11"),
        ("Rare Plays", "Playoffs"),
        ("Shifts", "6 apart"),
    }
    assert "Spotlight matchups" in {chart for chart, _ in found}
