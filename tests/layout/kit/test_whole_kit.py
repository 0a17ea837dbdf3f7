from io import BytesIO

import pytest
from pypdf import PdfReader

from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.files import build_part
from gg_print.layout.kit.whole_kit import whole_kit
from gg_print.names import PARTS
from gg_print.setup.load import load_setup
from tools.geometry import faults, page_texts


@pytest.fixture(scope="module")
def highlights(setup):
    return build_part("highlights", setup, Edition())


def parts_with(highlights, rulebook_pages):
    def blank(title, count):
        return bind(title, [Page(Edition(), title) for _ in range(count)], "test")

    return {
        "rulebook": blank("Rulebook", rulebook_pages),
        "highlights": highlights,
        "charts": blank("Charts", 6),
        "squares": blank("Squares", 1),
        "hall": build_part("hall", load_setup(), Edition()),
    }


@pytest.mark.parametrize(("rulebook_pages", "hall"), [(12, True), (13, False)])
def test_the_highlights_open_on_a_right_hand_page(setup, highlights, rulebook_pages, hall):
    parts = parts_with(highlights, rulebook_pages)
    kit = whole_kit(parts, setup, Edition())
    pages = [page for part in kit for page in part.pages]
    assert pages[0] is parts["rulebook"].pages[0]
    assert pages.index(highlights.pages[0]) + 1 == 15
    assert [part.title for part in kit].index("Hall of Champions") == (3 if hall else 6)
    own = [part for part in kit if part.title in ("Contents", "Hall of Champions")]
    assert faults(to_pdf("Kit", own), contrast=True) == []


def test_the_contents_give_each_parts_pages_and_link_to_every_part_and_round(setup, highlights):
    pdf = to_pdf("Kit", whole_kit(parts_with(highlights, 12), setup, Edition()))
    texts, reader = page_texts(pdf), PdfReader(BytesIO(pdf))
    last = 14 + len(highlights.pages)
    for entry in ("Rulebook 1–13", f"Highlights 15–{last}", f"Squares {last + 7}"):
        assert entry in texts[1]
    numbers = {page.indirect_reference.idnum: n for n, page in enumerate(reader.pages, 1)}
    linked = [numbers[link.get_object()["/Dest"][0].idnum] for link in reader.pages[1]["/Annots"]]
    assert linked[:5] == [1, 14, 15, last + 1, last + 7]
    for round, number in zip(setup.charts.calendar.rounds_of("highlight"), linked[5:], strict=True):
        assert f"Round {round} " in texts[number - 1]
        assert f"{round} p. {number}" in texts[1]


def test_the_contents_page_holds_the_longest_season(house, highlights):
    games = [6, 16, 26, 36, 46, *range(51, 100)]
    setup = house(f"calendar: {{rounds: 99, winners_losers: {games}}}")
    parts = parts_with(highlights, 12)
    parts |= {name: parts["charts"] for name in PARTS if name not in parts}
    _, contents, *_ = whole_kit(parts, setup, Edition())
    assert faults(to_pdf("Kit", [contents])) == []


def test_binding_the_kit_leaves_the_parts_as_they_were(setup, highlights):
    parts = parts_with(highlights, 12)
    before = [to_pdf(part.title, [part]) for part in parts.values()]
    to_pdf("Kit", whole_kit(parts, setup, Edition()))
    assert [to_pdf(part.title, [part]) for part in parts.values()] == before
