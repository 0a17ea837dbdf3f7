from dataclasses import replace

import pypdfium2.raw as raw
import pytest

from gg_print.errors import InputError
from gg_print.layout.drawing.document import to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import MM, Box
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit import squares
from gg_print.layout.kit.squares.square import SquareFigures, square
from gg_print.setup.load import load_setup
from tests.paths import EXAMPLES
from tools.geometry import faults, pages, words

ODD_LEAGUE = EXAMPLES / "odd-league.yaml"
SIDE = 42 * MM


def printed(setup, **edition):
    return to_pdf("Squares", [squares.build(setup, Edition(**edition))])


def shapes(page):
    """Boxes round all that is not text, from the bottom left, with a line's own width."""
    found = page.get_objects(filter=[raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE])
    return [Box(a, b, c - a, d - b) for a, b, c, d in (item.get_bounds() for item in found)]


def cut_lines(page):
    """Where the lines that run the whole length of the grid are, across and up the page."""
    lines = [box for box in shapes(page) if abs(max(box.width, box.height) - 4 * SIDE) < 2]
    across = sorted(line.center[0] for line in lines if line.width < 2)
    return across, sorted(line.center[1] for line in lines if line.height < 2)


def within(box, page):
    return [w for w in words(page) if box.x < w.left < box.right and box.y < w.bottom < box.bottom]


def cut_out(pdf):
    """Each square's box and words, in reading order."""
    for _, page in zip(range(2), pages(pdf), strict=False):
        across, up = cut_lines(page)
        for box in (Box(x, y, SIDE, SIDE) for y in up[-2::-1] for x in across[:-1]):
            yield box, within(box, page)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_squares_share_whole_cut_lines_with_a_mark_beyond_each_end(setup, paper):
    for _, page in zip(range(2), pages(printed(setup, paper=paper)), strict=False):
        across, up = cut_lines(page)
        for lines in (across, up):
            assert lines == pytest.approx([lines[0] + n * SIDE for n in range(5)], abs=0.01)
        ends = [(x, y) for x in across for y in (up[0] - 3.5 * MM, up[-1] + 3.5 * MM)]
        ends += [(x, y) for y in up for x in (across[0] - 3.5 * MM, across[-1] + 3.5 * MM)]
        centers = [shape.center for shape in shapes(page)]
        assert all(pytest.approx(end, abs=0.1) in centers for end in ends)


@pytest.mark.parametrize("league", ["modern", ODD_LEAGUE])
def test_all_art_stays_clear_of_the_cuts(league):
    page_count = 0
    for page in pages(printed(load_setup(league), filled=True)):
        across, up = cut_lines(page)
        if not across:
            continue
        page_count += 1
        image = page.render(3).to_pil().convert("L")
        for box in (Box(x, page.get_height() - y, SIDE, SIDE) for x in across[:-1] for y in up[1:]):
            inside = box.inset(1)  # past the cut line itself
            art = image.crop([round(3 * e) for e in (*inside[:2], inside.right, inside.bottom)])
            left, top, right, bottom = art.point(lambda level: level < 250).getbbox()
            assert min(left, top, art.width - right, art.height - bottom) / 3 + 1 >= 1.5 * MM
    assert page_count == 2


@pytest.mark.parametrize("league", ["modern", ODD_LEAGUE])
def test_each_square_has_its_name_and_division_as_typed(league):
    setup = load_setup(league)
    pdf = printed(setup, paper="a4")
    assert faults(pdf, contrast=True) == []
    for team, (_, found) in zip(setup.league.teams, cut_out(pdf), strict=True):
        letters = "".join(word.text for word in found).replace(" ", "")
        assert f"{team.name}{team.conference}{team.division}".replace(" ", "") in letters


def test_qb_is_at_the_lower_left_and_hc_at_the_lower_right(setup):
    box, found = next(cut_out(printed(setup)))
    qb, hc = (next(word for word in found if word.text == text) for text in ("QB", "HC"))
    assert qb.right < box.x + SIDE / 3 and hc.left > box.right - SIDE / 3
    assert max(qb.top, hc.top) < box.y + SIDE / 4


def test_only_filled_squares_carry_the_opening_points_and_marks(house):
    setup = house("setup: {qb_points: 2, hc_points: 3}")

    def entries(filled):
        for box, found in cut_out(printed(setup, filled=filled)):
            written = (word for word in found if "Italic" in word.face)
            yield {int((word.left - box.x) / SIDE * 3): int(word.text) for word in written}

    assert list(entries(False)) == [{}] * 32
    for team, written in zip(setup.league.teams, entries(True), strict=True):
        assert written[1] == 8 - setup.ranking.order.index(team.code) // 4
        assert written.get(0) == (2 if team.code in setup.ranking.shaky_qb else None)
        assert written.get(2) == (3 if team.code in setup.ranking.hot_seat else None)


def test_the_ruler_is_true(setup):
    for _, page in zip(range(2), pages(printed(setup)), strict=False):
        found = {word.text: word for word in words(page)}
        for unit, last, length in (("in", "6", 6 * 72), ("cm", "15", 150 * MM)):
            row = [word for word in words(page) if abs(word.bottom - found[unit].bottom) < 2]
            middles = {word.text: (word.left + word.right) / 2 for word in row}
            assert middles[last] - middles["0"] == pytest.approx(length, abs=0.5)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_mat_has_32_places_that_fit_a_square_and_leave_the_number_in_sight(setup, paper):
    numbers = []
    for page in pages(printed(setup, paper=paper)):
        places = [box for box in shapes(page) if SIDE < min(box[2:]) <= max(box[2:]) < SIDE + 9]
        for place in places:
            (number,) = within(Box(place.x, place.bottom, SIDE / 2, 7 * MM), page)
            assert not any(o.y < number.top and number.bottom < o.bottom for o in places)
            numbers.append(int(number.text))
    assert numbers == list(range(1, 33))


def test_a_name_that_cannot_fit_is_refused_by_name(setup):
    wide = replace(setup.league.teams[0], name="W" * 60, division="M" * 60)
    with pytest.raises(InputError, match=r"WWW.*does not fit in its square"):
        square(Page(Edition(), "test"), Box(0, 0, SIDE, SIDE), wide, SquareFigures())
