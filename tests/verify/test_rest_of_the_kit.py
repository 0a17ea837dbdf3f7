"""Faults in the squares, the coach's card, and the rulebook's sentences and examples."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.setup.load import load_setup
from gg_print.verify.oracle import Oracle
from gg_print.verify.reading.pdf_file import read_pdf
from gg_print.verify.run import check_pages, verify
from tests.verify.planting import places, write_all
from tools.mutations.pages import reworded


@pytest.mark.parametrize(
    ("old", "new", "row"),
    [
        ("Put all 32", "Put all 30", "Rank the teams"),
        ("worth just 6", "worth just 7", "Updates"),
        ("The winner takes +2", "The loser takes +2", "Play the rounds in order"),
        ("at least 17", "at least 16", "Coaching by the book"),
        ("drawn at 17–32", "drawn at 18–32", "Last, a record check"),
        ("rating 2", "rating 3", "Sideline charts"),
        ("6 at 3", "5 at 3", "playoff rounds"),
        ("6 at 1", "6 at 2", "The games"),
        ("is 52", "is 48", "shift diagram"),
        ("gives rank 20", "gives rank 21", "first round example"),
        ("Bears", "Lions", "first round example"),
        ("12th with 5", "11th with 5", "highlight examples"),
        ("leaves 0", "leaves 1", "highlight examples"),
        ("shifts +4", "shifts +3", "winners losers example"),
        ("17–16", "17–15", "spotlight example"),
        ("Missed FG", "Punt", "spotlight example"),
        ("stands 9th", "stands 8th", "offseason example"),
    ],
)
def test_a_wrong_word_or_figure_in_the_rulebook(pages_of, oracle, old, new, row):
    pages = pages_of("rulebook")
    page, n = next((p, n) for p in pages for n, line in enumerate(p.texts) if old in line.text)
    (found,) = findings(reworded(pages, page, n, page.texts[n].text.replace(old, new)), oracle)
    assert (found.kind, found.page, found.roll.endswith(row)) == ("differs", page.number, True)
    assert new in found.printed


def findings(pages, oracle):
    return check_pages(Path("rulebook.pdf"), pages, oracle).findings


@pytest.mark.parametrize(("copies", "kind"), [(0, "missing"), (2, "unexpected")])
def test_a_sentence_of_the_rulebook_is_owed_once(pages_of, oracle, copies, kind):
    pages, words = pages_of("rulebook"), "Rank 1 is the highest."
    page, n = next((p, n) for p in pages for n, line in enumerate(p.texts) if line.text == words)
    (found,) = findings(reworded(pages, page, n, words * copies), oracle)
    assert (found.kind, found.roll, found.page) == (kind, "Rank the teams", page.number)


def test_a_stamp_on_each_page_is_no_part_of_the_rulebooks_text(spoil):
    pdf = spoil("rulebook")
    for page in pdf.pages:
        pdf.stamp(page, lambda canvas, up: canvas.drawString(40, up(33), "Club copy 12"))
    assert pdf.result().findings == []


def test_a_wrong_value_in_the_list_of_house_rules(write, tmp_path):
    house = load_setup(house_rules=[write("house.yaml", "injury: {11: {points: -5}}")])
    pages = read_pdf(
        write_all(tmp_path, kit_files(house, Edition(), ["rulebook"])) / "rulebook.pdf"
    )
    oracle = Oracle(house)
    assert findings(pages, oracle) == []
    page, n = next((p, n) for p in pages for n, t in enumerate(p.texts) if "(was" in t.text)
    (found,) = findings(reworded(pages, page, n, "−5 (was −9)"), oracle)
    assert found.roll == "House rules in this kit, changes"


def test_a_rulebook_for_another_ranking_passes_only_if_any_teams_will_do(setup, tmp_path):
    other = replace(setup, ranking=replace(setup.ranking, order=setup.ranking.order[::-1]))
    write_all(tmp_path, kit_files(other, Edition(), ["rulebook"]))
    assert verify([tmp_path], setup, any_teams=True).ok
    assert not verify([tmp_path], setup).ok


def test_a_dot_lost_from_the_coachs_card(spoil):
    pdf = spoil("charts")
    page = pdf.titled("Coach’s card")
    dots = [s for s in page.shapes if s.fill and not s.stroke and len(s.outline.loops[0]) > 5]
    pdf.unpaint(page, dots[-1])
    (finding,) = pdf.result().findings
    assert (finding.chart, finding.printed, finding.engine) == (
        "When to kick onside", "no dot", "a solid dot",
    )  # fmt: skip


def test_a_wrong_total_on_the_mat_and_a_wrong_team_on_a_square(spoil):
    pdf = spoil("squares")
    for old, new in (("Starts with 8", "Starts with 7"), ("Jets", "Bills")):
        page = pdf.with_line(old)
        pdf.retype(page, next(line for line in page.texts if line.text == old), new)
    assert {place[1:] for place in places(pdf.result(), "differs")} == {
        ("Ladder mat", "rank 1", "Start"),
        ("Team squares", "square 2", "Team"),
    }


@pytest.mark.parametrize("any_teams", [False, True])
def test_filled_squares_with_other_marks(setup, write, tmp_path, any_teams):
    other = load_setup(house_rules=[write("house.yaml", "setup: {qb_points: 2}")])
    write_all(tmp_path, kit_files(other, Edition(filled=True), ["squares"]))
    assert verify([tmp_path], other, any_teams).ok
    assert len(verify([tmp_path], setup, any_teams).findings) == len(setup.ranking.shaky_qb)


def test_a_wrong_page_in_the_kits_contents(pages_of, oracle):
    pages = pages_of("kit")
    n = next(n for n, line in enumerate(pages[1].texts) if line.text.startswith("1–"))
    (found,) = findings(reworded(pages, pages[1], n, "1–3"), oracle)
    assert (found.chart, found.roll, found.page) == ("The complete kit", "Rulebook", 2)


@pytest.mark.parametrize(
    ("name", "old", "new", "row"),
    [
        ("kit", "p. 20", "p. 21", "round"),
        ("highlights", "p. 3", "p. 4", "round 1"),
        ("highlights-booklet", "Keep the 11", "Keep the 12", "sheets"),
        ("highlights-booklet", "at ranks 1–5", "at ranks 1–6", "top ranks"),
        ("tracker", "Visitor|6", "5", "Visitor"),
        ("squares", "Ranks 1–16", "Ranks 1–15", "heading"),
    ],
)
def test_a_wrong_reference_or_seed(pages_of, oracle, name, old, new, row):
    """With a bar in it, `old` is a line and the one before."""
    pages, (*before, old) = pages_of(name), old.split("|")
    page, n = next(
        (page, n)
        for page in pages
        for n, line in enumerate(page.texts)
        if re.search(rf"{old}\b", line.text) and before in ([], [page.texts[n - 1].text])
    )
    (found,) = findings(reworded(pages, page, n, page.texts[n].text.replace(old, new)), oracle)
    assert (found.page, row in found.roll) == (page.number, True)
