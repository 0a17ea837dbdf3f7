"""Faults in the squares, the coach's card, and the rulebook's examples."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.setup.load import load_setup
from tests.verify.planting import places, write_all
from tools.checking import check_pages, verify
from tools.mutations.pages import reworded


@pytest.mark.parametrize(
    ("old", "new", "row"),
    [
        ("gives rank 20", "gives rank 21", "highlight 1"),
        ("Bears", "Lions", "highlight 1"),
        ("12th with 5", "11th with 5", "highlight 2"),
        ("leaves 0", "leaves 1", "highlight 3"),
        ("shifts +4", "shifts +3", "quick game"),
        ("17–16", "17–15", "quarter"),
        ("Missed FG", "Punt", "quarter"),
        ("stands 9th", "stands 8th", "off-season"),
    ],
)
def test_a_worked_example_is_held_to_the_engine(pages_of, oracle, old, new, row):
    pages = pages_of("rulebook")
    page, n = next((p, n) for p in pages for n, line in enumerate(p.texts) if old in line.text)
    (found,) = findings(reworded(pages, page, n, page.texts[n].text.replace(old, new)), oracle)
    assert (found.kind, found.page, found.roll) == ("differs", page.number, row)
    assert new in found.printed


def findings(pages, oracle):
    return check_pages(Path("rulebook.pdf"), pages, oracle).findings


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
    assert (found.printed, found.page) == ("1–3", 2)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("highlights", "p. 3", "p. 4"),
        ("highlights-booklet", "Keep the 11", "Keep the 12"),
        ("tracker", "Visitor|6", "5"),
        ("squares", "Ranks 1–16", "Ranks 1–15"),
    ],
)
def test_a_wrong_reference_or_seed(pages_of, oracle, name, old, new):
    """With a bar in it, `old` is a line and the one before."""
    pages, (*before, old) = pages_of(name), old.split("|")
    page, n = next(
        (page, n)
        for page in pages
        for n, line in enumerate(page.texts)
        if re.search(rf"{old}\b", line.text) and before in ([], [page.texts[n - 1].text])
    )
    (found,) = findings(reworded(pages, page, n, page.texts[n].text.replace(old, new)), oracle)
    assert found.page == page.number and new in found.printed
