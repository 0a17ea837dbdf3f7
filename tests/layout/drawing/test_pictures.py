from io import BytesIO

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import Box
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.pictures import is_untouched_png, to_pngs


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


def test_an_edited_picture_is_known_even_if_its_editor_keeps_our_label():
    (png,) = to_pngs([half_painted("#FF0000")], 100)
    picture, labels, edited = Image.open(BytesIO(png)), PngInfo(), BytesIO()
    labels.add_text("gg-print", picture.text["gg-print"])
    picture.putpixel((0, 0), (0, 0, 0))
    picture.save(edited, "PNG", pnginfo=labels)
    assert is_untouched_png(png)
    for other in (edited.getvalue(), png[:50] + b"x" + png[51:], png[:-1], b"short"):
        assert not is_untouched_png(other)
