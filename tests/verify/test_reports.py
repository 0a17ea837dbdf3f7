"""A report's pages must tell the season that is saved beside it, and no other."""

import json
import shutil

import pytest

import gg_print
from gg_print.verify.reading.pdf_file import read_pdf
from tools.checking import check_pages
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
    assert len(tried) == len(specimen.pages) > 5
    assert [swap.what for swap in tried[::3] if not specimen.findings(swap.pages)] == []


def test_a_figure_in_another_column_is_found(specimen):
    page = specimen.pages[-1]
    line = next(line for line in page.body if line.text.isdecimal())
    moved = line._replace(box=line.box._replace(left=line.box.left - 9, right=line.box.right - 9))
    texts = [moved if text is line else text for text in page.texts]
    assert {f.page for f in specimen.findings(redrawn(specimen.pages, page, texts=texts))} == {
        page.number
    }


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
    loop = [(x, y - 4) for x, y in bar.outline.loops[0]]
    raised = bar._replace(outline=bar.outline._replace(loops=[loop]))
    shapes = [raised if shape is bar else shape for shape in page.shapes]
    (found,) = book.findings(redrawn(book.pages, page, shapes=shapes))
    assert (found.page, "plot" in str(found)) == (page.number, True)


def test_an_offseason_page_is_played_again_from_its_own_rolls(report, oracle, tmp_path):
    record = shutil.copy(report[0].with_suffix(".json"), tmp_path)
    offseason = gg_print.play_offseason(record, seed=1)
    path = offseason.print_report(tmp_path / "offseason-1.pdf")
    verdict = gg_print.verify_pdfs([tmp_path])
    assert verdict.ok
    assert verdict.to_dict()["checked"] > 9
    first = offseason.to_dict()["rolls"][0]
    _, pages = changed(read_pdf(path), first["story"][:12], "Nothing of the kind")
    assert [f.printed[:7] for f in findings(path, pages, oracle)] == ["Nothing"]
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
