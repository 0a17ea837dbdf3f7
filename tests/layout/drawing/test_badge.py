from base64 import b64encode
from dataclasses import replace
from io import BytesIO
from itertools import combinations

import pypdfium2.raw as raw
import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from gg_print.layout.drawing.badge import badge, design
from gg_print.layout.drawing.badge_shapes import overlap
from gg_print.layout.drawing.document import Part, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import MM, Box
from gg_print.layout.drawing.page import Page
from gg_print.setup.load import load_setup
from tools.geometry import faults, has_color, page_texts, pages

CORNER = 40


def printed(teams, side=15 * MM, low_ink=False):
    """A small page for each badge."""
    sheets = [Page(Edition(low_ink=low_ink), "test", (side + 2 * CORNER,) * 2) for _ in teams]
    for page, team in zip(sheets, teams, strict=True):
        badge(page, Box(CORNER, CORNER, side, side), team)
    return to_pdf("Badges", [Part("Badges", tuple(sheets))])


def with_logo(team):
    """Twice as wide as it is tall: red on the left, and transparent black on the right."""
    picture, file = Image.new("RGBA", (80, 40)), BytesIO()
    picture.paste((255, 0, 0, 255), (0, 0, 40, 40))
    picture.save(file, "PNG")
    return replace(team, logo=b64encode(file.getvalue()).decode())


@pytest.mark.parametrize("league", ["modern", "2011", "1999", "1985", "1975", "1966-afl", "cfl"])
def test_no_two_built_in_teams_share_an_outline_and_a_pattern(league):
    teams = load_setup(league).league.teams
    assert len({design(team.code) for team in teams}) == len(teams)


@pytest.mark.parametrize(
    ("colors", "low_ink"),
    [(("#202060", "#602020"), False), (("#FFFFFF",) * 2, False), (("#000000",) * 2, True)],
)
def test_badges_differ_in_gray_with_the_same_colors_and_no_code(setup, colors, low_ink):
    teams = [replace(team, colors=colors) for team in setup.league.teams]
    pdf = printed(teams, 6 * MM, low_ink)
    grays = [page.render(3, crop=[CORNER] * 4).to_pil().convert("L") for page in pages(pdf)]
    differences = (ImageChops.difference(*pair) for pair in combinations(grays, 2))
    assert min(ImageStat.Stat(difference).mean[0] for difference in differences) > 2


@pytest.mark.parametrize("low_ink", [False, True])
def test_the_code_can_be_read_whatever_the_colors(setup, low_ink):
    shades = ["#FFFFFF", "#FFFF00", "#777777", "#FB4F14", "#000000"]
    teams = [replace(setup.league.teams[0], colors=(a, b)) for a in shades for b in shades]
    assert faults(printed(teams, low_ink=low_ink), contrast=True) == []


def test_a_code_too_small_to_read_is_left_off(setup):
    team = setup.league.teams[0]
    assert page_texts(printed([team], 6 * MM)) == [""]
    assert page_texts(printed([team, replace(team, code="WWWWW")], 9 * MM)) == [team.code, ""]


@pytest.mark.parametrize("side", [6 * MM, 30 * MM])
def test_a_badge_stays_in_its_box(setup, side):
    for page in pages(printed(setup.league.teams, side)):
        image = ImageChops.invert(page.render(4).to_pil().convert("L"))
        left, top, right, bottom = (edge / 4 for edge in image.getbbox())
        assert min(left, top) >= CORNER - 0.5
        assert max(right, bottom) <= CORNER + side + 0.5


def test_a_picture_keeps_its_proportions_and_transparency(setup):
    for page in pages(printed([with_logo(setup.league.teams[0])], 40)):
        (picture,) = page.get_objects(filter=[raw.FPDF_PAGEOBJ_IMAGE])
        assert picture.get_bounds() == pytest.approx((40, 50, 80, 70))
        image = page.render().to_pil().convert("RGB")
        assert [image.getpixel((x, 60)) for x in (50, 70)] == [(255, 0, 0), (255, 255, 255)]


def test_a_picture_is_embedded_once_in_a_file(setup):
    reader = PdfReader(BytesIO(printed([with_logo(setup.league.teams[0])] * 3)))
    pictures = [ref for page in reader.pages for ref in page["/Resources"]["/XObject"].values()]
    assert len(pictures) == 3
    assert len({picture.idnum for picture in pictures}) == 1


def test_low_ink_takes_the_color_out_of_pictures_and_badges(setup):
    for team in (setup.league.teams[0], with_logo(setup.league.teams[0])):
        assert has_color(printed([team]))
        assert not has_color(printed([team], low_ink=True))


def test_a_pattern_is_cut_to_its_outline():
    diamond, right = [(0, -1), (1, 0), (0, 1), (-1, 0)], [(0, -2), (2, -2), (2, 2), (0, 2)]
    assert set(overlap(diamond, right)) == {(0, -1), (1, 0), (0, 1)}
    assert overlap(diamond, [(3, 3), (4, 3), (4, 4)]) == []
