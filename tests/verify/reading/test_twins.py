from gg_print.verify.reading.fonts import Fonts
from gg_print.verify.reading.twins import likeness


def test_the_kits_pages_are_known_from_its_parts(pages_of):
    kit = {page.content for page in pages_of("kit")}
    assert all(page.content in kit for page in pages_of("highlights"))
    assert len({page.content for page in pages_of("highlights")}) == len(pages_of("highlights"))


def test_streams_are_alike_only_if_they_paint_the_same():
    faces = {"/A": "/Helvetica", "/B": "/Helvetica", "/C": "/Helvetica-Oblique"}
    resources = {"/Font": {name: {"/BaseFont": face} for name, face in faces.items()}}

    def like(stream):
        return likeness(stream, resources, Fonts())

    plain = like(b"0 g BT /A 9 Tf (12) Tj ET")
    assert plain == like(rb"0 g BT /B 9 Tf (\0612) Tj ET") is not None
    for old, new in [(b"0 g", b"1 g"), (b"/A", b"/C"), (b"9", b"2"), (b"12", b"13")]:
        assert like(b"0 g BT /A 9 Tf (12) Tj ET".replace(old, new)) not in (plain, None)
    for more in (b"/X Do", b"(3) Tj", b"<33> Tj", b"% a remark"):
        assert like(b"BT /A 9 Tf (12) Tj " + more) is None
