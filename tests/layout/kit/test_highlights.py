import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from gg_print.errors import InputError
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import MM
from gg_print.layout.kit.files import kit_files
from tools.geometry import faults, page_texts, pages, words


def printed(setup, paper="letter", duplex=None):
    files = kit_files(setup, Edition(paper), ["highlights"], duplex)
    return files["highlights-booklet.pdf" if duplex else "highlights.pdf"]


@pytest.fixture(scope="module")
def highlights(setup):
    return printed(setup)


def test_each_round_has_a_page_with_its_number_in_the_outer_corner(setup, highlights):
    found = []
    for number, page in enumerate(pages(highlights), 1):
        title = max(words(page), key=lambda word: word.size)
        if title.text.startswith("Round "):
            found.append(int(title.text.split()[1]))
            assert (title.left > page.get_width() / 2) == (number % 2 == 1)
    assert found == setup.charts.calendar.rounds_of("highlight")


def test_a_page_says_what_comes_next_only_when_it_is_not_a_highlight_round(highlights):
    notes = {
        int(re.search(r"Round (\d+)", text)[1]): match[1]
        for text in page_texts(highlights)
        if (match := re.search(r"Next: (.*?) (Round|Identifier)", text))
    }
    assert list(notes) == [5, 15, 25, 29, 35, 39, 44, 47, 49]
    assert notes[44] == "round 45, Spotlight game; then round 46, Winners & Losers"
    assert notes[49] == "round 50, Spotlight game; then the playoffs"


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_every_built_in_row_is_one_line_of_nine_points_or_more(setup, paper):
    drawn = {w.text: w.size for page in pages(printed(setup, paper)) for w in words(page)}
    for event in setup.charts.events.values():
        if not event.opponent:
            hurt = f" ({event.impact_injury})" if event.impact_injury else ""
            assert drawn[event.story + hurt] >= 9


def test_a_long_story_wraps(house):
    story = "The quarterback throws and throws and throws " * 3
    setup = house(f"events: {{qb_carries_team: {{story: {story}}}}}")
    for pdf in (printed(setup), printed(setup, "a4", "short-edge")):
        assert faults(pdf) == []
        assert any(story.strip() in text for text in page_texts(pdf))


def test_a_chart_that_cannot_fit_stops_the_build_and_is_named(house):
    story = "Words and more words " * 9
    setup = house(f"events: {{saga: {{story: {story}}}}}\nhighlights: {{7: {{11-66: saga}}}}")
    with pytest.raises(InputError, match=r"Words and more words.*the page for round 7"):
        printed(setup)


def fold(pdf, duplex):
    """Print the file on sheets, fold the stack, and read the page numbers from front to back."""
    sides = []
    for page in pages(pdf):
        middle = page.get_width() / 2
        footers = [word for word in words(page) if re.fullmatch(r"Page \d+ of \d+", word.text)]
        upright = all(word.top < page.get_height() / 2 for word in footers)
        left, right = (
            int(w.text.split()[1]) for w in sorted(footers, key=lambda w: w.left > middle)
        )
        sides.append((left, right, upright))
    half = len(sides) // 2
    fronts, backs = (sides[:half], sides[half:]) if duplex == "none" else (sides[::2], sides[1::2])
    if duplex == "long-edge":  # the printer turns each back through 180 degrees
        backs = [(right, left, not upright) for left, right, upright in backs]
    assert all(upright for *_, upright in fronts + backs)
    sheets = list(zip(fronts, backs, strict=True))
    inward = [number for front, back in sheets for number in (front[1], back[0])]
    outward = [number for front, back in reversed(sheets) for number in (back[1], front[0])]
    return inward + outward


@pytest.mark.parametrize("duplex", ["short-edge", "long-edge", "none"])
def test_the_folded_booklet_reads_in_order(setup, duplex):
    pdf = printed(setup, "a4", duplex)
    assert fold(pdf, duplex) == list(range(1, 45))
    how = {"short-edge": "short edge", "long-edge": "long edge", "none": "backs: pages 12–22"}
    assert how[duplex] in page_texts(pdf)[0]


def test_the_booklet_is_padded_to_whole_sheets(house):
    setup = house("calendar: {winners_losers: [1, 2, 3, 6, 16, 26, 36, 46]}")
    assert fold(printed(setup, duplex="short-edge"), "short-edge") == list(range(1, 45))
    assert len(PdfReader(BytesIO(printed(setup))).pages) == 42


@pytest.mark.parametrize("duplex", [None, "short-edge"])
def test_one_page_can_hold_every_kind_of_note(house, duplex):
    setup = house("highlights: {49: {41: coach_fired, 42: qb_injured}}")
    assert faults(printed(setup, duplex=duplex)) == []


def test_the_points_stand_close_to_a_pages_longest_story(setup, highlights):
    stories = {event.story for event in setup.charts.events.values()}
    gaps = []
    for page in pages(highlights):
        printed_words = words(page)
        if any(word.text == "Identifier" for word in printed_words):
            points = next(word.left for word in printed_words if word.text == "Points")
            gaps.append(points - max(w.right for w in printed_words if w.text in stories))
    assert len(gaps) == 40
    assert max(gaps) < 12 * MM
