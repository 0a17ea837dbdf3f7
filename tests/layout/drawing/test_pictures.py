from io import BytesIO

from PIL import Image

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import Box
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.pictures import to_pngs


def half_painted(color):
    page = Page(Edition(), "a page", (72, 144))
    page.rect(Box(0, 0, 72, 72), color)
    return page


def test_each_page_becomes_a_picture_of_its_own_size():
    pngs = to_pngs([half_painted("#FF0000"), half_painted("#0000FF")], 100)
    red, blue = (Image.open(BytesIO(png)) for png in pngs)
    assert red.size == (100, 200)
    assert (red.getpixel((50, 50)), blue.getpixel((50, 50))) == ((255, 0, 0), (0, 0, 255))
    assert red.getpixel((50, 150)) == (255, 255, 255)
    assert to_pngs([half_painted("#FF0000")], 100) == pngs[:1]
