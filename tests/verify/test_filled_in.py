from io import BytesIO
from itertools import repeat

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject, RectangleObject

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from tests.layout.kit.tracker.viewer import typed

BRACKET = 4


@pytest.fixture(scope="module")
def filled_in(setup):
    pdf = kit_files(setup, Edition(fillable=True), ["tracker"])["tracker.pdf"]
    return typed(typed(pdf, 0, repeat("−3", 12)), BRACKET, repeat("ŁKS"))


def test_a_tracker_that_was_filled_in_verifies(run, filled_in, tmp_path):
    assert PdfReader(BytesIO(filled_in)).get_fields()["bracket champion"]["/V"] == "ŁKS"
    (tmp_path / "tracker.pdf").write_bytes(filled_in)
    assert run("verify", tmp_path / "tracker.pdf").exit_code == 0


@pytest.mark.parametrize("backing", [None, "background", "appearance"])
def test_a_field_hides_the_words_under_it_only_if_it_is_opaque(run, filled_in, backing, tmp_path):
    writer = PdfWriter(clone_from=BytesIO(filled_in))
    field = writer.pages[BRACKET]["/Annots"][0].get_object()
    field[NameObject("/Rect")] = RectangleObject((40, 400, 570, 700))
    if backing == "background":
        white = ArrayObject([NumberObject(1)])
        field[NameObject("/MK")] = DictionaryObject({NameObject("/BG"): white})
    elif backing == "appearance":
        field["/AP"]["/N"].set_data(b"1 g 0 0 999 999 re f")
    writer.write(tmp_path / "tracker.pdf")
    result = run("verify", tmp_path / "tracker.pdf")
    assert result.exit_code == (1 if backing else 0)
    assert ("painted over" in result.stdout) == bool(backing)
