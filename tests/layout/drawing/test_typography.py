import pytest

from gg_print.errors import InputError
from gg_print.layout.drawing.document import Part, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import Box
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import text_width, wrap
from tools.geometry import faults, page_texts

PROSE = Edition().type.prose


def pdf_of(draw):
    page = Page(Edition(), "the test page")
    page.text(100, 100, "Fine", PROSE)
    draw(page)
    return to_pdf("Test", [Part("Test", (page,))])


def test_wrapping_keeps_every_character_and_breaks_an_overlong_word():
    text = "Go Llanfairpwllgwyngyll Winston-Salem go"
    lines = wrap(text, PROSE, 50)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(text_width(line, PROSE) for line in lines) <= 50
    assert "Winston-" in lines


def test_text_prints_as_typed():
    typed = "Texas A&M, Łódź, <b> (−1) \\"
    assert typed in page_texts(pdf_of(lambda page: page.text(100, 200, typed, PROSE)))[0]


@pytest.mark.parametrize(("character", "named"), [("東", "U+6771"), ("\t", "U+0009")])
def test_a_character_that_the_font_lacks_is_named(character, named):
    with pytest.raises(InputError) as refused:
        text_width(f"To{character}kyo", PROSE)
    assert named in str(refused.value)


def test_text_that_cannot_fit_stops_the_build():
    with pytest.raises(InputError, match='"far too many words" does not fit in the test page'):
        pdf_of(lambda page: page.cell(Box(100, 200, 30, 12), "far too many words", PROSE))


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda page: page.text(20, 200, "Edge", PROSE), "in the margin"),
        (lambda page: page.line((100, 200), (600, 200)), "in the margin"),
        (lambda page: page.text(105, 102, "Over", PROSE), "overlaps"),
        (lambda page: page.text(100, 200, "Tiny", PROSE.but(size=7)), "only 7.0 pt"),
        (lambda page: page.text(100, 200, "Pale", PROSE.but(color="#999999")), "contrast"),
        (lambda page: page.on_canvas(lambda c: c.drawString(99, 99, "東")), "missing glyph"),
        (lambda page: page.on_canvas(lambda c: c.setFont("Courier", 9)), "not embedded"),
    ],
)
def test_the_geometry_checks_can_fail(draw, fault):
    (found,) = faults(pdf_of(draw), contrast=True)
    assert fault in found
