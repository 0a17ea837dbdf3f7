"""The print standard, on every page of every edition."""

import os
import shutil
import subprocess
from functools import cache
from io import BytesIO

import pytest
from pypdf import PdfReader

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.layout.kit.rulebook.parts import part_notes
from gg_print.names import PARTS
from gg_print.setup.load import load_setup
from tools.geometry import faults, has_color, ink, page_texts

# Paper and ink in every combination; the other choices each on and off with both papers.
EDITIONS = {
    "letter": (Edition("letter"), "short-edge"),
    "a4": (Edition("a4", fillable=True, filled=True), "long-edge"),
    "letter-low-ink": (Edition("letter", low_ink=True, fillable=True, filled=True), "none"),
    "a4-low-ink": (Edition("a4", low_ink=True), "short-edge"),
}
BOOKLET = "highlights-booklet.pdf"
every_edition = pytest.mark.parametrize(
    "edition",
    [pytest.param(name, marks=pytest.mark.xdist_group(name.split("-")[0])) for name in EDITIONS],
)


@cache
def kit(edition):
    return kit_files(load_setup(), EDITIONS[edition][0], duplex=EDITIONS[edition][1])


@every_edition
def test_margins_overlaps_sizes_fonts_glyphs_and_contrast(edition):
    assert faults(kit(edition)["kit.pdf"], contrast=True) == []
    assert faults(kit(edition)[BOOKLET], contrast=True) == []


@every_edition
def test_kit_pdf_holds_every_page_of_every_part_on_the_right_paper(edition):
    files = kit(edition)
    pages = page_texts(files["kit.pdf"])
    pages.remove(*page_texts(files["hall.pdf"]))  # it may stand early, to fill a left-hand page
    whole = iter(pages)
    for part in PARTS[:-1]:
        assert all(text in whole for text in page_texts(files[f"{part}.pdf"])), part
    size = sorted(map(round, EDITIONS[edition][0].size))
    for pdf in files.values():
        for page in PdfReader(BytesIO(pdf)).pages:
            assert sorted(round(side) for side in page.mediabox[2:]) == size
    assert len(files["kit.pdf"]) < 1_000_000


@every_edition
def test_every_page_has_a_footer(edition):
    fingerprint = load_setup().charts.fingerprint
    for text in page_texts(kit(edition)["kit.pdf"]):
        assert f"Charts {fingerprint} Page " in text


def flattened(outline):
    for item in outline:
        yield from flattened(item) if isinstance(item, list) else [item]


@every_edition
def test_bookmarks_land_on_their_parts_and_rounds(edition):
    pdf = kit(edition)["kit.pdf"]
    reader, texts = PdfReader(BytesIO(pdf)), page_texts(pdf)
    landings = {
        b.title: texts[reader.get_destination_page_number(b)] for b in flattened(reader.outline)
    }
    for round in load_setup().charts.calendar.rounds_of("highlight"):
        assert f"Round {round} " in landings[f"Round {round}"].partition("Identifier")[0]
    parts = {
        b.title: reader.get_destination_page_number(b)
        for b in reader.outline
        if not isinstance(b, list)
    }
    for part in ("Highlights", "Charts", "Tracker", "Squares", "Sideline", "Box scores"):
        assert f"· {part} Charts " in texts[parts[part]]
        assert " Page 1 of " in texts[parts[part]]
    # Printed on both sides, outer corners and facing pages need these to start on the right.
    assert parts["Highlights"] % 2 == parts["Charts"] % 2 == 0


@every_edition
def test_each_file_declares_its_version_and_the_sides_to_print_on(edition):
    readers = {name: PdfReader(BytesIO(pdf)) for name, pdf in kit(edition).items()}
    assert {reader.pdf_header for reader in readers.values()} == {"%PDF-1.7"}
    asked = {name: reader.viewer_preferences.duplex for name, reader in readers.items()}
    edge = {"short-edge": "/DuplexFlipShortEdge", "long-edge": "/DuplexFlipLongEdge"}
    assert asked.pop(BOOKLET) == edge.get(EDITIONS[edition][1], "/Simplex")
    assert asked.pop("kit.pdf") is None
    for name, duplex in asked.items():
        advice = part_notes()[name.removesuffix(".pdf")].printing
        assert ("both sides" in advice) == (duplex == "/DuplexFlipLongEdge"), name
        assert ("one side" in advice) == (duplex == "/Simplex"), name


@every_edition
def test_only_the_fillable_edition_has_fields(edition):
    for name in ("tracker.pdf", "kit.pdf"):
        assert (
            bool(PdfReader(BytesIO(kit(edition)[name])).get_fields())
            == EDITIONS[edition][0].fillable
        )


@every_edition
@pytest.mark.skipif(not (shutil.which("qpdf") or os.environ.get("CI")), reason="needs qpdf")
def test_qpdf_finds_nothing_wrong(edition, tmp_path):
    for name, pdf in kit(edition).items():
        (tmp_path / name).write_bytes(pdf)
        check = subprocess.run(["qpdf", "--check", tmp_path / name], capture_output=True, text=True)
        assert check.returncode == 0, check.stdout + check.stderr


@pytest.mark.parametrize(
    "paper", [pytest.param(p, marks=pytest.mark.xdist_group(p)) for p in ("letter", "a4")]
)
def test_low_ink_has_no_color_and_at_most_three_fifths_of_the_ink(paper):
    standard, low = kit(paper), kit(f"{paper}-low-ink")
    for name in ("kit.pdf", BOOKLET):
        assert has_color(standard[name])
        assert not has_color(low[name])
        assert ink(low[name]) <= 0.6 * ink(standard[name]), name
