"""What can and cannot be seen, on small pages written by hand."""

import random
from io import BytesIO

import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject, RectangleObject, read_object

from gg_print.errors import InputError
from gg_print.verify.page import Bounds
from gg_print.verify.reading import pdf_file
from gg_print.verify.reading.legibility import _picked, _touching
from gg_print.verify.reading.operations import any_operations
from gg_print.verify.reading.pdf_file import read_pdf

TEXT = "BT /F 10 Tf 50 50 Td (-12) Tj ET"
AS_WE_WRITE_IT = "\nBT 1 0 0 1 50.00 50.00 Tm /F 10 Tf (-12) Tj ET\n"  # and is read in one step
RESOURCES = b"""<< /Font << /F << /Subtype /Type1 /BaseFont /Helvetica >>
    /I << /Subtype /Type1 /BaseFont /Helvetica-Oblique >> >>
    /ExtGState << /Faint << /ca 0.05 >> /Clear << /ca 0 >> /Masked << /SMask << >> >> >>
    /XObject << >> /Properties << >> >>"""


def parsed(source):
    return read_object(BytesIO(source), None)


def stream(content, entries=b"<< >>"):
    made = DecodedStreamObject()
    made.update(parsed(entries))
    made.set_data(content.encode("latin-1"))
    return made


@pytest.fixture
def read(tmp_path):
    known = {}

    def page_of(content, form=None, crop=None, font=None):
        writer = PdfWriter()
        page = writer.add_blank_page(200, 300)
        resources = page[NameObject("/Resources")] = parsed(RESOURCES)
        layer = writer._add_object(parsed(b"<< /Type /OCG >>"))
        resources["/Properties"][NameObject("/Off")] = layer
        layers = writer.root_object[NameObject("/OCProperties")] = parsed(b"<< /D << /OFF [] >> >>")
        layers["/D"]["/OFF"].append(layer)
        if form:
            box = b"<< /Subtype /Form /BBox [0 0 100 100] /Matrix [1 0 0 1 5 0] >>"
            resources["/XObject"][NameObject("/X")] = writer._add_object(stream(form, box))
        if font:
            entries, cmap = font
            face = resources["/Font"][NameObject("/F")] = parsed(entries)
            face[NameObject("/ToUnicode")] = writer._add_object(stream(cmap))
        if "Do" not in content and "gs" not in content and "BDC" not in content:
            page[NameObject("/Resources")] = parsed(b"<< >>")  # as ours, so that it may be known
            page["/Resources"][NameObject("/Font")] = resources["/Font"]
        if crop:
            page.cropbox = RectangleObject(crop)
        page.replace_contents(stream(content))
        writer.write(tmp_path / "page.pdf")
        return read_pdf(tmp_path / "page.pdf", known)[0]

    return page_of


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (f"1 0 0 1 500 0 cm {TEXT}", "off the page"),
        (f"1 0 0 1 140 0 cm {TEXT}", "off the page"),
        (f"55 0 100 100 re W n {TEXT}", "cut off"),
        (f"0 0 m 100 0 l 0 100 l W n {TEXT}", "cut off"),
        (f"1 g {TEXT}", "in the color of its background"),
        (f"0 0 0 0 k {TEXT}", "in the color of its background"),
        (f"0.95 0.95 0.9 rg {TEXT}", "in the color of its background"),
        (f"0 0 100 100 re f {TEXT}", "in the color of its background"),
        (f"49 49 6 9 re f {TEXT}", "in the color of its background"),
        (f"/Faint gs {TEXT}", "in the color of its background"),
        (f"/Clear gs {TEXT}", "invisible"),
        (f"3 Tr {TEXT}", "invisible"),
        (f"/Masked gs {TEXT}", "invisible"),
        (f"/OC /Off BDC {TEXT} EMC", "invisible"),
        (f"{TEXT} /Faint gs 1 g {'0 0 100 100 re f ' * 30}", "painted over"),
        (f"0.1 0 0 0.1 0 0 cm {TEXT}", "too small to read"),
        (f"{TEXT} 1 g 0 0 100 100 re f", "painted over"),
        (f"{TEXT} 1 g 50 52.5 4 1.5 re f", "painted over"),  # the minus sign alone
        (f"{TEXT} 1 g 40 40 m 80 40 l 60 90 l f", "painted over"),
        (f"{TEXT} 1 G 12 w 40 58 m 80 58 l S", "painted over"),
        (f"{TEXT} 52 50 m 52 56 l S", "painted over"),  # a minus made a plus
        (f"{TEXT} 30 0 0 30 40 40 cm BI /W 1 /H 1 /BPC 8 /CS /G ID \xff\nEI\n", "painted over"),
        (f"BT /F 10 Tf 55 52 Td (7) Tj ET {TEXT}", 'printed on top of "7"'),
    ],
)
@pytest.mark.parametrize("written", [TEXT, AS_WE_WRITE_IT], ids=["by hand", "as ours"])
def test_text_that_cannot_be_read(read, content, why, written):
    page = read(content.replace(TEXT, written))
    assert [(lost.text.text, lost.why) for lost in page.illegible] == [("-12", why)]
    assert "-12" not in page.prose


@pytest.mark.parametrize(
    "content",
    [
        f"0 0 100 100 re f 1 g {TEXT}",
        f"q 0.85 g 0 0 100 100 re f Q {TEXT}",
        f"q 0 0 5 5 re W n 1 g 3 Tr Q {TEXT}",
        f"{TEXT} /Faint gs 0 0 100 100 re f",
        f"{TEXT} 40 40 40 30 re S",
        f"{TEXT} /OC /Off BDC 1 g 0 0 100 100 re f EMC",
        f"{TEXT} 0 0 100 100 re 40 40 40 30 re f*",
        f"{TEXT} 0 0 10 10 re W n 1 g 0 0 100 100 re f",
        "BT /F 10 Tf 50 50 Td [(-) 20 (1) <32>] TJ ET",
        "BT /F 10 Tf 12 TL 50 62 Td (\\05512) ' ET",
        "BT /F\n10 Tf % a comment\n50 50 Td (-\\\n12) Tj ET",
    ],
)
def test_text_that_can_be_read(read, content):
    page = read(content)
    assert (page.prose, page.illegible) == ("-12", [])
    assert page.texts[0].box[::3] == (50, 250)


@pytest.mark.parametrize(
    ("start", "collides"), [("20 10", True), ("60 10", False), ("15 40", False)]
)
def test_slanting_text_collides_only_with_what_it_crosses(read, start, collides):
    page = read(f"{TEXT} BT /F 20 Tf .7 .7 -.7 .7 {start} Tm (a long watermark) Tj ET")
    assert [lost.why for lost in page.illegible] == ['printed on top of "-12"'] * collides


def test_a_form_is_placed_by_its_matrices_and_cut_to_its_box(read):
    page = read("2 0 0 2 0 10 cm /X Do", form=f"{TEXT} BT /F 10 Tf 20 110 Td (out) Tj ET")
    assert [(t.text, t.size, t.box.left, t.box.bottom) for t in page.texts] == [
        ("-12", 20, 110, 190)
    ]
    assert [(lost.text.text, lost.why) for lost in page.illegible] == [("out", "cut off")]


def test_a_form_that_draws_itself_is_refused(read):
    with pytest.raises(InputError, match="damaged"):
        read("/X Do", form="/X Do /X Do")


def test_the_crop_box_is_the_edge_of_the_page(read):
    assert read(TEXT).prose == "-12"
    assert read(TEXT, crop=(0, 100, 200, 300)).illegible[0].why == "off the page"


def test_italics_are_a_face_or_a_slant(read):
    faces = [TEXT, TEXT.replace("/F", "/I"), f"1 0 0.2 1 0 0 cm {TEXT}"]
    assert [read(content).texts[0].italic for content in faces] == [False, True, True]


def test_the_same_bytes_in_another_font_are_read_afresh(read):
    simple = b"<< /Subtype /TrueType >>"
    assert read(TEXT).prose == "-12"
    assert read(TEXT, font=(simple, "beginbfrange <2D> <32> <0033> endbfrange")).prose == "378"


@pytest.mark.parametrize(
    "state", ["", "2 Tc", "2 Tw", "3 Ts", "80 Tz", "1 Tr", "0 1 -1 0 150 0 cm"]
)
def test_text_that_is_read_in_one_step_is_the_same_text(read, state):
    by_hand, as_ours = (
        read(f"{state} {text.replace('-12', '- 12')}").texts for text in (TEXT, AS_WE_WRITE_IT)
    )
    assert as_ours == by_hand != []


@pytest.mark.parametrize(
    "differs", [b"/BaseFont /Oblique", b"/BaseFont /Bold", b"/FirstChar 49 /Widths [900]"]
)
def test_the_same_bytes_in_another_look_are_read_afresh(read, differs):
    cmap = "beginbfrange <2D> <32> <002D> endbfrange"
    first, same, other = (
        read(TEXT, font=(b"<< /Subtype /TrueType %b >>" % more, cmap))
        for more in (b"", b"", differs)
    )
    assert same.content is first.content
    assert other.prose == first.prose and other.texts != first.texts


def test_two_byte_codes(read):
    wide = b"<< /Subtype /Type0 /DescendantFonts [<< /W [1 [500] 2 3 700] >>] >>"
    cmap = (
        "beginbfchar <0001> <2212> endbfchar beginbfrange <0002> <0003> [<0031> <0039>] endbfrange"
    )
    (text,) = read("BT /F 10 Tf 50 50 Td <000100020003> Tj ET", font=(wide, cmap)).texts
    assert (text.text, text.box.width) == ("−19", pytest.approx(19))


@pytest.mark.parametrize("part", ["charts", "rulebook"])
def test_the_quick_parser_agrees_with_pypdf(printed, part, monkeypatch):
    def painted():
        return [(page.texts, page.shapes) for page in read_pdf(printed / f"{part}.pdf")]

    quick = painted()
    monkeypatch.setattr(pdf_file, "operations", any_operations)
    assert painted() == quick


def test_what_touches_what_is_found_as_by_trying_every_pair():
    rng = random.Random(1)
    corners = [(rng.randrange(60), rng.randrange(60)) for _ in range(200)]
    boxes = [Bounds(x, y, x + rng.randrange(12), y + rng.randrange(12)) for x, y in corners]
    texts, others = boxes[:80], boxes[80:]
    for text, bits in zip(texts, _touching(texts, others), strict=True):
        assert _picked(others, bits) == [
            other
            for other in others
            if other.left < text.right and text.left < other.right
            if other.top < text.bottom and text.top < other.bottom
        ]


def test_a_page_with_far_too_much_on_it_is_refused(read):
    with pytest.raises(InputError, match="Page 1 has far more on it"):
        read("0 0 1 1 re f\n" * (pdf_file.MOST_THINGS + 1))


def test_the_same_bytes_with_another_form_are_read_afresh(read):
    assert read("/X Do", form=TEXT).prose == "-12"
    assert read("/X Do", form=TEXT.replace("12", "13")).prose == "-13"
