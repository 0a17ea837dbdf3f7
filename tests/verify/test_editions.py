"""Whatever the kit can print passes, with every cell read."""

import shutil
import subprocess
from pathlib import Path

import pytest
from pypdf import PdfWriter, Transformation

import gg_print
from gg_print import bundled
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.layout.report import report_pdf
from gg_print.names import PARTS, RULES
from gg_print.record.file import record_to_json
from gg_print.setup.load import load_setup
from gg_print.verify.reading.pdf_file import read_pdf
from tests.verify.planting import write_all
from tools.checking import check_pages, verify

HOUSE_RULES = Path(__file__).with_name("heavy-house-rules.yaml")


def assert_passes(result):
    assert list(map(str, result.findings)) == []
    assert result.checked == result.expected > 0


def test_the_standard_edition(printed, setup):
    verdict = verify([printed], setup)
    assert_passes(verdict)
    assert verdict.skipped == []
    files = {Path(file.file).stem: file for file in verdict.files}
    contents = sum(tally.expected for tally in files["kit"].charts if tally.part == "Contents")
    assert files["kit"].expected == sum(files[part].expected for part in PARTS) + contents
    rows = [
        t.expected for file in verdict.files for t in file.charts if t.chart == "Highlight rows"
    ]
    assert rows == [1440 * 8] * 3


@pytest.mark.parametrize(
    ("edition", "duplex"),
    [
        (Edition("a4", low_ink=True, fillable=True, filled=True), "none"),
        (Edition("letter", low_ink=True, fillable=True), "short-edge"),
    ],
)
def test_other_editions(edition, duplex, setup, oracle, tmp_path):
    only = [] if edition.filled else ["tracker"]
    write_all(tmp_path, kit_files(setup, edition, only, duplex))
    for path in [tmp_path / f"{'tracker' if only else 'kit'}.pdf", *tmp_path.glob("*booklet.pdf")]:
        assert_passes(check_pages(path, read_pdf(path), oracle))


@pytest.mark.parametrize(
    ("options", "coach", "edition"),
    [
        (
            {"league": "2011", "rules": RULES, "house_rules": ["as-published"]},
            "never",
            Edition("a4", filled=True),
        ),
        (
            {"rules": ["sudden-death"], "house_rules": [HOUSE_RULES]},
            "book",
            Edition("a4", low_ink=True),
        ),
    ],
)
def test_other_leagues_and_rules(options, coach, edition, tmp_path):
    setup = load_setup(**options)
    record = gg_print.play_season(seed=3, coach=coach, **options)._record
    files = {
        "kit.pdf": kit_files(setup, edition)["kit.pdf"],
        "season.json": record_to_json(record).encode(),
        "season.pdf": report_pdf(record, edition),
    }
    assert_passes(verify([write_all(tmp_path, files)], setup))


def test_a_league_whose_names_are_long_or_are_our_own_headings(tmp_path):
    text = (bundled.CHARTS / "leagues" / "2011.yaml").read_text(encoding="utf-8")
    names = {"Patriots": "Final", "Jets": "Points", "Steelers": "Change", "Colts": "Champion"}
    for old, new in names.items():
        text = text.replace(f"nickname: {old}", f"nickname: {new}")
    text = text.replace("  AFC:", "  Łódź at Large:").replace("East:", "A&M <b> Eastern Seaboard:")
    (league := tmp_path / "league.yaml").write_text(text, encoding="utf-8")
    setup, record = load_setup(league), gg_print.play_season(seed=4, league=league)._record
    files = kit_files(setup, Edition(), ["charts"])
    files |= {"s.json": record_to_json(record).encode(), "s.pdf": report_pdf(record, Edition())}
    assert_passes(verify([write_all(tmp_path, files)], setup))


def test_a_stamped_scaled_and_turned_copy(spoil):
    pdf = spoil("charts")
    for page in pdf.pages:
        pdf.stamp(page, lambda canvas, up: canvas.drawString(40, up(20), "Club copy"))
    for sheet in pdf.writer.pages[:2]:
        sheet.add_transformation(Transformation().scale(0.97).translate(5, 5))
    for sheet in pdf.writer.pages[1:3]:
        sheet.rotate(90)
        sheet.transfer_rotation_to_content()
    pdf.writer.pages[3].rotate(180)
    assert_passes(pdf.result())


@pytest.mark.skipif(not shutil.which("qpdf"), reason="qpdf is not installed")
@pytest.mark.parametrize(
    "how",
    [
        ["--qdf"],
        ["--linearize", "--object-streams=generate"],
        ["--overlay", "blank.pdf", "--repeat=1", "--"],
    ],
)
def test_a_copy_saved_by_qpdf(how, printed, oracle, tmp_path):
    blank, path = PdfWriter(), tmp_path / "copy.pdf"
    blank.add_blank_page(612, 792)
    blank.write(tmp_path / "blank.pdf")
    subprocess.run(["qpdf", printed / "charts.pdf", *how, path], check=True, cwd=tmp_path)
    assert_passes(check_pages(path, read_pdf(path), oracle))
