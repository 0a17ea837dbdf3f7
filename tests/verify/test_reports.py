"""A report's pages must tell the season that is saved beside it, and no other."""

import json
import re
import shutil
from random import Random

import pytest

import gg_print
from gg_print.verify.checks.report.plots import plotted_lines
from gg_print.verify.reading.pdf_file import read_pdf
from gg_print.verify.run import check_pages
from tools.mutations.pages import KINDS, Specimen, redrawn, reworded

SHORT = {"league": "cfl", "house_rules": ["short-season"]}


@pytest.fixture(scope="module")
def specimen(tmp_path_factory, oracle):
    return Specimen(KINDS["report"], tmp_path_factory.mktemp("report"), oracle, seed=3, **SHORT)


@pytest.fixture(scope="module")
def report(specimen):
    return specimen.path, specimen.pages


def findings(path, pages, oracle):
    return check_pages(path, pages, oracle, saved_charts=True).findings


def changed(pages, old, new, after=None):
    lines = [(page, n, text.text) for page in pages for n, text in enumerate(page.texts)]
    start = [line for *_, line in lines].index(after) if after else 0
    page, n, line = next(each for each in lines[start:] if old in each[2])
    return page, reworded(pages, page, n, line.replace(old, new, 1))


def test_any_page_from_another_season_is_caught(specimen):
    assert specimen.findings(specimen.pages) == []
    tried = list(specimen.swaps())
    assert len(tried) == len(specimen.pages) > 10
    assert [swap.what for swap in tried if not specimen.findings(swap.pages)] == []


@pytest.mark.parametrize("title", ["The diary", "Team by team", "The race"])
def test_a_changed_figure_is_found_on_its_page(specimen, title):
    page = next(page for page in specimen.pages if page.title == title)
    for spoiled in specimen.changed_figures(2, Random(1), [page]):
        assert page.number in {f.page for f in specimen.findings(spoiled.pages)}, spoiled.what


def test_figures_in_a_box_scores_wrong_columns_are_found(specimen):
    page = next(page for page in specimen.pages if any(t.text == "WR1" for t in page.texts))
    title, row = ([t.text for t in page.texts].index(word) for word in ("Att", "WR1"))
    texts = list(page.texts)
    for n in range(3):  # his catches become rushes, and the text still runs the same
        figure, above = texts[row + 1 + n], texts[title + n].box
        texts[row + 1 + n] = figure._replace(
            box=figure.box._replace(left=above.x - 2, right=above.x + 2)
        )
    (found,) = specimen.findings(redrawn(specimen.pages, page, texts=texts))
    assert (found.page, found.column) == (page.number, "columns")


def test_a_sideline_note_that_is_left_out_is_found(specimen):
    page, n = next(
        (page, n)
        for page in specimen.pages
        for n, text in enumerate(page.texts)
        if re.match(r"\d\w\w and \d+[^.]*\. ", text.text)
    )
    pages = reworded(specimen.pages, page, n, page.texts[n].text.split(". ", 1)[1])
    assert [f.chart.endswith("plays") for f in specimen.findings(pages)] == [True]


@pytest.mark.parametrize(
    ("old", "new", "row"),
    [
        ("opened the season ", "opened the season 1", "champion"),
        ("climbed ", "climbed 1", "Biggest climb"),
        ("At kickoff: ", "At kickoff: 1", "win chance"),
        ("turning point came in the ", "turning point came in the 1", "turning point"),
        ("--seed 7", "--seed 8", "seed"),
        ("1st and 10", "2nd and 10", "Q"),
        ("Return touchdowns: ", "Return touchdowns: 1", "rushing and receiving"),
    ],
)
def test_a_changed_sentence_is_found_at_its_row(printed, pages_of, oracle, old, new, row):
    page, pages = changed(pages_of("season-7"), old, new)
    found = findings(printed / "season-7.pdf", pages, oracle)[0]
    assert (found.kind, row in found.roll) == ("differs", True)
    assert found.page in (page.number - 1, page.number)


def test_the_optional_rules_on_the_front_page_are_the_records(tmp_path, oracle):
    own = Specimen(KINDS["report"], tmp_path, oracle, rules=["sudden-death"], **SHORT)
    assert own.findings(own.pages) == []
    _, pages = changed(own.pages, "sudden", "seven")
    assert [f.roll for f in own.findings(pages)] == ["The rules"]


def test_a_players_calls_are_weighed_again(tmp_path, oracle):
    log = gg_print.play_season(seed=3, **SHORT).to_dict()["log"]
    own = Specimen(KINDS["report"], tmp_path, oracle, seed=3, dice=log[:-20], coach="book", **SHORT)
    assert own.findings(own.pages) == []
    for old, new in (
        ("Kick deep", "Onside kick"),
        ("%, against ", "%, against 1"),
        ("agreed with ", "agreed with 1"),
    ):
        _, pages = changed(own.pages, old, new, after="Best call")
        assert {f.chart for f in own.findings(pages)} == {"The player’s calls"}


def test_a_changed_title_chance_is_found(report, oracle, tmp_path, monkeypatch):
    monkeypatch.setattr("gg_print.analysis.simulation.title_race.SEASONS", 100)
    season = gg_print.load_season(shutil.copy(report[0].with_suffix(".json"), tmp_path))
    path = season.print_report(tmp_path / "season-1.pdf", chances=True)
    pages = read_pdf(path)
    page = next(page for page in pages if page.title == "Title chances")
    last = max(n for n, text in enumerate(page.texts) if text.text.endswith("%"))
    found = findings(path, reworded(pages, page, last, "99.0%"), oracle)
    assert [(f.chart, f.printed) for f in found] == [("Title chances", "99.0%")]
    lines = list(plotted_lines(page))
    for (shape, points), column in ((lines[0], "line among the closest"), (lines[-1], "line")):
        bent = [*points[:3], (points[3][0], points[3][1] - 3), *points[4:]]
        wrong = shape._replace(outline=shape.outline._replace(loops=[bent]))
        shapes = [wrong if each is shape else each for each in page.shapes]
        (found,) = findings(path, redrawn(pages, page, shapes=shapes), oracle)
        assert (found.chart, found.column) == ("Title chances", column)


def edited(report, folder, edit):
    path, _ = report
    record = json.loads(path.with_suffix(".json").read_text())
    edit(record["games"][-1])
    (saved := folder / "edited.json").write_text(json.dumps(record))
    return gg_print.verify_pdfs([gg_print.load_season(saved).print_report(folder / "edited.pdf")])


def test_a_record_whose_win_chance_was_edited_fails_with_its_own_report(report, tmp_path):
    verdict = edited(report, tmp_path, lambda game: game["updates"][3].update(home_chance=0.123))
    assert [(f.chart, f.column, f.printed) for f in verdict.findings] == [
        ("Its record", "win chance", "0.123")
    ]


def test_a_box_score_that_the_dice_do_not_give_is_noted(report, tmp_path):
    def edit(game):
        game["box_scores"][0]["lines"][0]["passing"]["yards"] += 1

    assert "In 1 game, its record’s box scores" in edited(report, tmp_path, edit).files[0].notes[0]


def test_a_sideline_note_that_the_dice_do_not_give_is_noted(report, tmp_path):
    def edit(game):
        game["updates"][0]["note"]["text"] = "A dog runs onto the field."

    (note,) = edited(report, tmp_path, edit).files[0].notes
    assert "In 1 game, its record’s sideline notes" in note


def test_a_record_books_bars_are_read(tmp_path, oracle):
    book = Specimen(KINDS["record-book"], tmp_path, oracle, **SHORT)
    page = next(page for page in book.pages if page.title == "The franchises")
    bar = [shape for shape in page.shapes if shape.fill and len(shape.outline.loops[0]) < 6][-1]
    taller = bar._replace(box=bar.box._replace(top=bar.box.top - 2))
    black = bar._replace(fill=bar.fill._replace(color=tuple(1 - n for n in bar.fill.color)))
    for wrong in (taller, black):
        shapes = [wrong if shape is bar else shape for shape in page.shapes]
        (found,) = book.findings(redrawn(book.pages, page, shapes=shapes))
        assert (found.chart, found.column) == ("Finish by year", "bar 12")


def test_an_offseason_page_is_played_again_from_its_own_rolls(report, oracle, tmp_path):
    record = shutil.copy(report[0].with_suffix(".json"), tmp_path)
    offseason = gg_print.play_offseason(record, seed=1)
    path = offseason.print_report(tmp_path / "offseason-1.pdf")
    verdict = gg_print.verify_pdfs([tmp_path])
    assert verdict.ok
    assert verdict.to_dict()["checked"] > 9
    first = offseason.to_dict()["rolls"][0]
    _, pages = changed(read_pdf(path), first["story"][:12], "Nothing of the kind")
    assert [f.chart for f in findings(path, pages, oracle)] == ["Off-season report"]
    gg_print.play_season(seed=4, **SHORT).save(record, force=True)
    assert not gg_print.verify_pdfs([path]).ok


def test_two_offseason_reports_each_count_their_own_cells(tmp_path):
    for seed in (1, 2):
        gg_print.play_season(seed=seed, **SHORT).save(record := tmp_path / f"season-{seed}.json")
        gg_print.play_offseason(record, seed=1).print_report(tmp_path / f"offseason-{seed}.pdf")
    paths = sorted(tmp_path.glob("*.pdf"))
    roundabout = tmp_path / ".." / tmp_path.name / paths[0].name
    one, two, both, twice = (
        gg_print.verify_pdfs(given).to_dict()["checked"]
        for given in (paths[:1], paths[1:], paths, [paths[0], roundabout])
    )
    assert (both, twice) == (one + two, one)
