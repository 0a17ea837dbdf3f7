import json
import shutil
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfReader, PdfWriter
from reportlab.pdfgen.canvas import Canvas

from gg_print.errors import InputError
from gg_print.verify.reading.pdf_file import read_pdf
from tests.paths import EXAMPLES


@pytest.fixture
def folder(printed, tmp_path):
    """Makes output/ from some of the printed files."""

    def make(*names):
        (tmp_path / "output").mkdir()
        for name in names:
            shutil.copy(printed / name, tmp_path / "output")
        return tmp_path / "output"

    return make


def foreign(path):
    canvas = Canvas(str(path))
    canvas.drawString(100, 700, "Round 5")
    canvas.save()


def test_it_checks_output_and_skips_what_has_no_charts(run, folder):
    foreign(folder("rulebook.pdf", "hall.pdf") / "letter.pdf")
    result = run("verify")
    verdict, skipped = result.stdout.splitlines()
    assert result.exit_code == 0
    assert verdict == "Passed: the pages and the engine agree, on 14 pages in 2 files."
    assert "letter.pdf: skipped" in skipped


def test_a_stale_page_is_a_finding_with_a_hint(run, printed, tmp_path):
    (tmp_path / "house.yaml").write_text("spotlight: {scoring: {safety: 1}}")
    result = run("verify", printed / "rulebook.pdf", "--house-rules", "house.yaml")
    assert result.exit_code == 1
    assert 'Scoring, Safety, Points: the page has "2", but the engine has "1".' in result.stdout
    assert "The charts have changed" in result.stdout


def test_another_fingerprint_alone_is_no_finding(run, printed):
    result = run("verify", printed / "charts.pdf", "--house-rules", "as-published")
    assert result.exit_code == 0


def test_a_cell_in_two_files_is_counted_once(run, printed, tmp_path):
    shutil.copy(printed / "squares.pdf", tmp_path)
    one = json.loads(run("verify", "squares.pdf", "--json").stdout)
    two = json.loads(run("verify", "squares.pdf", printed / "squares.pdf", "--json").stdout)
    assert (len(two["files"]), two["checked"], two["expected"]) == (
        2,
        one["checked"],
        one["expected"],
    )


def test_json(run, printed, tmp_path):
    (tmp_path / "house.yaml").write_text("injury: {66: {story: Back before long, points: -1}}")
    result = run(
        "verify",
        printed / "charts.pdf",
        printed / "hall.pdf",
        "--json",
        "--house-rules",
        "house.yaml",
    )
    shown = json.loads(result.stdout)
    assert (result.exit_code, shown["passed"], shown["checked"]) == (1, False, shown["expected"])
    (finding,) = shown["findings"]
    assert [finding[key] for key in ("kind", "file", "chart", "roll", "printed", "engine")] == [
        "differs", str(printed / "charts.pdf"), "Player aid injury note", "66", "0", "−1",
    ]  # fmt: skip
    assert "Impact injury" in PdfReader(finding["file"]).pages[finding["page"] - 1].extract_text()
    tally = {"part": "Charts", "chart": "Player aid injury note", "checked": 72, "expected": 72}
    assert tally in shown["files"][0]["charts"]
    assert [file["reprint"] for file in shown["files"]] == [[1], []]


def test_the_teams_on_a_blank_tracker_are_the_players_unless_they_are_named(run):
    run("kit", "--only", "tracker", "--league", "2011", "--filled", "--out", ".")
    assert run("verify", "tracker.pdf").exit_code == 0
    assert run("verify", "tracker.pdf", "--league", "2011").exit_code == 0
    ranking = EXAMPLES / "ranking.csv"
    assert (
        "League by division" in run("verify", "tracker.pdf", "--ranking", ranking, "--json").stdout
    )


def test_opening_totals_must_be_those_of_the_printed_ranking(run, tmp_path):
    (tmp_path / "house.yaml").write_text("setup: {opening_points: {1-4: 9}}")
    run("kit", "--only", "tracker", "--filled", "--house-rules", "house.yaml")
    (tmp_path / "house.yaml").write_text("setup: {opening_points: {1-4: 10}}")
    result = run("verify", "--house-rules", "house.yaml")
    assert result.exit_code == 1
    assert 'KC, Start: the page has "#1 9", but the engine has "#1 10".' in result.stdout


def test_a_record_whose_dice_are_not_the_reports(run, folder):
    path = folder("brief.pdf", "brief.json") / "brief.json"
    record = json.loads(path.read_text())
    record["dice"][0] = 11 if record["dice"][0] != 11 else 12
    path.write_text(json.dumps(record))
    result = run("verify", "--json")
    assert result.exit_code == 1
    assert "Season calendar, round 1, Team" in result.stdout


def test_a_record_with_dice_left_over(run, folder):
    path = folder("brief.pdf", "brief.json") / "brief.json"
    record = json.loads(path.read_text())
    path.write_text(json.dumps(record | {"dice": [*record["dice"], 11]}))
    (finding,) = json.loads(run("verify", "--json").stdout)["findings"]
    assert finding["engine"] == f"{len(record['dice'])} rolls"


def encrypted(printed, path, password):
    writer = PdfWriter(clone_from=printed / "tracker.pdf")
    writer.encrypt(password, "owner", algorithm="RC4-128")
    writer.write(path)


def scrambled(printed, path):
    data = (printed / "tracker.pdf").read_bytes()
    at = data.rindex(b"endstream") - 300
    path.write_bytes(data[:at] + bytes(200) + data[at + 200 :])


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda printed, path: None, "no such PDF or folder"),
        (lambda printed, path: path.write_text("Round 5"), "not a PDF"),
        (lambda printed, path: path.write_bytes(b""), "not a PDF"),
        (
            lambda printed, path: path.write_bytes((printed / "tracker.pdf").read_bytes()[:9000]),
            "damaged",
        ),
        (scrambled, "damaged"),
        (lambda printed, path: encrypted(printed, path, "secret"), "encrypted"),
        (lambda printed, path: encrypted(printed, path, ""), "encrypted"),
        (lambda printed, path: foreign(path), "none of our charts"),
        (lambda printed, path: shutil.copy(printed / "brief.pdf", path), "Put x.json beside it"),
        (lambda printed, path: path.mkdir(), "nothing to check"),
    ],
)
def test_what_cannot_be_checked(run, printed, tmp_path, make, message):
    make(printed, tmp_path / "x.pdf")
    result = run("verify", "x.pdf", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("Error: x.pdf: ")
    assert message in result.stderr


def test_a_folder_of_only_skipped_files(run, folder):
    folder("brief.pdf")
    result = run("verify")
    assert result.exit_code == 2
    assert "nothing to check" in result.stderr
    assert "brief.json" in result.stderr


def test_a_damaged_file_in_a_folder_is_an_error_and_the_rest_are_still_checked(run, folder):
    (folder("rulebook.pdf") / "kit.pdf").write_bytes(b"%PDF-1.4 and no more")
    result = run("verify")
    assert result.exit_code == 2
    assert result.stdout.endswith("in 1 file, but 1 more could not be checked.\n")
    assert "kit.pdf: This PDF is damaged" in result.stderr

    result = run("verify", "--json")
    shown = json.loads(result.stdout)
    assert (result.exit_code, shown["passed"], shown["findings"]) == (2, False, [])
    assert [Path(each["file"]).name for each in shown["files"]] == ["rulebook.pdf"]
    (unreadable,) = shown["unreadable"]
    assert Path(unreadable["file"]).name == "kit.pdf"
    assert "damaged" in unreadable["reason"]


def test_any_damage_gives_pages_or_a_message(printed, tmp_path, capsys):
    data, chance, refused = (printed / "tracker.pdf").read_bytes(), Random(1), 0
    for _ in range(30):
        spoiled = bytearray(data)
        for _ in range(3):
            spoiled[chance.randrange(len(data))] = chance.randrange(256)
        (tmp_path / "x.pdf").write_bytes(spoiled)
        try:
            read_pdf(tmp_path / "x.pdf")
        except InputError:
            refused += 1
    assert 0 < refused < 30
    assert capsys.readouterr().err == ""
