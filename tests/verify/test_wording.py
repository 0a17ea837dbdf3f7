"""Every word of every page is compared with a fresh copy, and a faithful copy of a file passes."""

import shutil
import subprocess
from dataclasses import replace
from random import Random

import pytest
from pypdf import PdfReader, PdfWriter, Transformation

import gg_print
from gg_print.errors import InputError
from gg_print.layout.report import offseason
from gg_print.verify.findings import WORDING
from tests.leagues import league_text
from tests.paths import EXAMPLES
from tools.checking import check_pages
from tools.mutations.pages import redrawn, reworded


@pytest.mark.parametrize(
    "name", ["rulebook", "charts", "tracker", "squares", "hall", "highlights-booklet", "season-7"]
)
def test_one_changed_letter_anywhere_is_found_on_its_page(name, printed, pages_of, oracle):
    pages = spoiled = pages_of(name)
    chance = Random(name)
    picked = chance.sample(pages, min(len(pages), 8))
    for page in picked:
        line = chance.choice([line for line in page.body if any(map(str.isalpha, line.text))])
        at = chance.choice([n for n, letter in enumerate(line.text) if letter.isalpha()])
        wrong = f"{line.text[:at]}ж{line.text[at + 1 :]}"
        spoiled = reworded(spoiled, page, page.texts.index(line), wrong)
    result = check_pages(printed / f"{name}.pdf", spoiled, oracle)
    assert result.reprint == sorted({page.number for page in picked})


@pytest.mark.parametrize("copies", [0, 2])
def test_a_lost_or_repeated_sentence_is_quoted_beside_the_fresh_one(
    copies, printed, pages_of, oracle
):
    page = (pages := pages_of("rulebook"))[1]
    line = page.texts[3].text
    spoiled = reworded(pages, page, 3, line * copies)
    (found,) = check_pages(printed / "rulebook.pdf", spoiled, oracle).findings
    assert (found.page, found.column) == (2, WORDING)
    assert (found.printed, found.engine) == (line * copies, line)
    assert str(found).endswith(f'but a fresh copy has "{line}".')


def test_a_page_that_a_fresh_copy_lacks_is_found(printed, pages_of, oracle):
    (page,) = pages_of("hall")
    extra = replace(page, number=2, footer=page.footer._replace(number=2))
    found = check_pages(printed / "hall.pdf", [page, extra], oracle).findings
    assert [(f.kind, f.page) for f in found] == [("unexpected", 2)]


def test_lines_that_another_program_has_joined_say_the_same(printed, pages_of, oracle):
    page = (pages := pages_of("hall"))[0]
    first, second, *rest = page.texts
    texts = [first._replace(text=f"{first.text} {second.text}"), *rest]
    assert not check_pages(printed / "hall.pdf", redrawn(pages, page, texts=texts), oracle).findings


def test_a_reworded_sentence_needs_no_change_to_verify(run, monkeypatch):
    run("season", "--seed", 1, "--league", "cfl", "--house-rules", "short-season", "--no-pdf")
    run("offseason", "output/season-1.json", "--seed", 1, "--out", "before")
    monkeypatch.setattr(offseason, "_KEY", "Quite other words.")
    run("offseason", "output/season-1.json", "--seed", 1)
    assert run("verify").exit_code == 0
    shutil.copy("before/offseason-1.pdf", "output")
    assert "Quite other words." in run("verify").stdout


@pytest.mark.parametrize("name", ["rulebook", "brief"])
def test_a_stamp_on_each_page_is_no_part_of_its_wording(spoil, name):
    pdf = spoil(name)
    for page in pdf.pages:
        pdf.stamp(page, lambda canvas, up: canvas.drawString(40, up(30), "Club copy 12"))
    assert pdf.result().findings == []


@pytest.mark.parametrize(("name", "scale"), [("rulebook", 0.75), ("brief", 0.9), ("charts", 1.41)])
def test_a_copy_on_other_paper_with_none_of_our_metadata_passes(name, scale, printed, tmp_path):
    writer = PdfWriter()
    for sheet in PdfReader(printed / f"{name}.pdf").pages:
        paper = writer.add_blank_page(612 * max(scale, 1), 792 * max(scale, 1))
        paper.merge_transformed_page(sheet, Transformation().scale(scale))
    writer.write(tmp_path / "copy.pdf")
    shutil.copy(printed / "brief.json", tmp_path / "copy.json")
    assert [str(finding) for finding in gg_print.verify_pdfs(tmp_path).findings] == []


def test_a_copy_whose_fonts_have_lost_their_letters_is_refused_by_that_cause(printed, tmp_path):
    writer = PdfWriter(clone_from=printed / "hall.pdf")
    for font in writer.pages[0]["/Resources"]["/Font"].values():
        del font.get_object()["/ToUnicode"]
    writer.write(tmp_path / "copy.pdf")
    with pytest.raises(InputError, match=r"Ghostscript.*Verify the file that gg-print wrote"):
        gg_print.verify_pdfs(tmp_path / "copy.pdf")


@pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not installed")
def test_a_copy_saved_by_ghostscript_passes_or_is_refused_by_its_cause(run, printed):
    save = ["gs", "-q", "-sDEVICE=pdfwrite", "-o", "copy.pdf", printed / "tracker.pdf"]
    subprocess.run(save, check=True)
    result = run("verify", "copy.pdf")
    assert result.exit_code == 0 or "Ghostscript" in result.stderr


def test_a_kit_with_the_players_own_teams_and_starters_passes_unless_others_are_named(run):
    ranking, roster = ["--ranking", EXAMPLES / "ranking.csv"], EXAMPLES / "files" / "roster.csv"
    run("kit", "--only", "squares", "--only", "rulebook", *ranking, "--roster", roster)
    assert run("verify").exit_code == run("verify", *ranking).exit_code == 0
    assert run("verify", "--league", "2011").exit_code == 1


def test_a_kits_files_name_nobody_whom_their_pages_do_not(run):
    roster = EXAMPLES / "files" / "roster.csv"
    run("kit", "--only", "squares", "--only", "hall", "--roster", roster)
    squares, hall = (str(PdfReader(f"output/{n}.pdf").metadata) for n in ("squares", "hall"))
    assert "Alpha Starter" in squares and "Bravo Backup" not in squares
    assert "Chiefs" not in hall


def test_odd_names_give_no_finding_on_fresh_output(run, write):
    text = league_text([[4], [4]]).replace("Club T01", "{team} A")
    text = text.replace("Club T0", "Northwestern Llanfairpwllgwyngyll Technological Institute N")
    given = ["--league", write("odd.yaml", text), "--house-rules", "short-season"]
    assert run("kit", "--only", "highlights", "--only", "rulebook", *given).exit_code == 0
    assert run("season", "--seed", 1, *given).exit_code == 0
    assert run("dynasty", "--seasons", 9, "--seed", 1, *given).exit_code == 0
    result = run("verify", *given)
    assert result.exit_code == 0, result.stdout
