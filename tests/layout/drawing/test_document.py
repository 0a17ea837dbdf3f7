"""Writing parts as a PDF."""

from io import BytesIO

from pypdf import PdfReader

from gg_print.layout.drawing.document import Part, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.page import Page


def test_files_of_one_title_share_an_id_only_if_they_are_the_same():
    def pdf(text, fillable=False):
        page = Page(Edition(fillable=fillable), "a page")
        page.cell(page.body, text, page.type.prose)
        page.field(page.body, "field", "A field")
        return to_pdf("Tracker", [Part("Tracker", (page,))])

    files = [pdf("KC"), pdf("NO"), pdf("KC", fillable=True)]
    ids = [PdfReader(BytesIO(file), strict=True).trailer["/ID"] for file in files]
    assert len({first.original_bytes for first, _ in ids}) == 3
    assert all(first == second for first, second in ids)
    assert pdf("KC") == files[0]
