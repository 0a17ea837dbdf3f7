import json
import shutil
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfReader, PdfWriter
from reportlab.pdfgen.canvas import Canvas

from gg_print.errors import InputError
from gg_print.names import RULES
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
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert "Opening points 32 of 32" in lines
    assert [line.split(":")[0][7:] for line in lines if "skipped" in line] == [
        "hall.pdf",
        "letter.pdf",
    ]
    assert lines[-1].endswith("in 1 file: the pages and the engine agree.")


def test_a_stale_page_is_a_finding_with_a_hint(run, printed, tmp_path):
    (tmp_path / "house.yaml").write_text("spotlight: {scoring: {safety: 1}}")
    result = run("verify", printed / "rulebook.pdf", "--house-rules", "house.yaml")
    assert result.exit_code == 1
    assert 'Scoring, Safety, Points: the page has "2", but the engine has "1".' in result.stdout
    assert "printed from other charts" in result.stdout
    assert "--house-rules" in result.stdout


def test_another_fingerprint_alone_is_no_finding(run, printed):
    result = run("verify", printed / "charts.pdf", "--house-rules", "as-published")
    assert result.exit_code == 0
    assert "printed from other charts" in result.stdout


def test_a_sheet_with_no_charts_still_says_that_it_is_stale(run, printed):
    files = printed / "hall.pdf", printed / "squares.pdf"
    assert "other charts" not in run("verify", *files).stdout
    stale = run("verify", *files, "--house-rules", "as-published").stdout
    assert "skipped. It has none of our charts. It was printed from other charts" in stale


def test_a_cell_in_two_files_is_counted_once(run, printed, tmp_path):
    shutil.copy(printed / "squares.pdf", tmp_path)
    one = json.loads(run("verify", "squares.pdf", "--json").stdout)
    two = json.loads(run("verify", "squares.pdf", printed / "squares.pdf", "--json").stdout)
    assert (len(two["files"]), two["checked"], two["expected"]) == (2, 96, one["expected"])


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("part", ["rulebook", "charts"])
def test_a_page_printed_without_a_rule_fails_under_it(run, printed, part, rule):
    result = run("verify", printed / f"{part}.pdf", "--rule", rule)
    assert result.exit_code == 1
    assert f'{rule}: the page has "not in force", but the engine has "in force"' in result.stdout


def test_a_page_printed_with_a_rule_fails_without_it(run):
    run("kit", "--only", "charts", "--rule", "sudden-death")
    result = run("verify")
    assert result.exit_code == 1
    assert 'overtime: the page has "first score ends it"' in result.stdout
    assert "give the same here" in result.stdout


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
    told = json.loads(result.stdout)
    assert (result.exit_code, told["passed"], told["checked"]) == (1, False, told["expected"])
    (finding,) = told["findings"]
    assert [finding[key] for key in ("kind", "file", "chart", "roll", "printed", "engine")] == [
        "differs", str(printed / "charts.pdf"), "Player aid injury note", "66", "0", "−1",
    ]  # fmt: skip
    assert "Impact injury" in PdfReader(finding["file"]).pages[finding["page"] - 1].extract_text()
    tally = {"part": "Charts", "chart": "Player aid injury note", "checked": 72, "expected": 72}
    assert tally in told["files"][0]["charts"]
    assert len(told["skipped"]) == 1


def test_a_kit_printed_with_other_options_says_to_give_them(run, printed):
    result = run("verify", printed / "tracker.pdf", "--rule", "seven-seeds")
    assert result.exit_code == 1
    assert "--rule" in result.stdout


def test_the_teams_on_a_blank_tracker_are_the_players_unless_they_are_named(run):
    run("kit", "--only", "tracker", "--league", "2011", "--filled", "--out", ".")
    assert run("verify", "tracker.pdf").exit_code == 0
    assert run("verify", "tracker.pdf", "--league", "2011").exit_code == 0
    ranking = EXAMPLES / "ranking.csv"
    assert (
        "League by division"
        in run("verify", "tracker.pdf", "--ranking", ranking).stdout.split("\n\n")[1]
    )


def test_opening_totals_must_be_those_of_some_ranking_and_a_run_is_told_once(run, tmp_path):
    (tmp_path / "house.yaml").write_text("setup: {opening_points: {1-4: 9}}")
    run("kit", "--only", "tracker", "--filled", "--house-rules", "house.yaml")
    result = run("verify")
    assert result.exit_code == 1
    assert 'rank 1–4, Start: the page has "9", but the engine has "8".' in result.stdout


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
        (lambda printed, path: shutil.copy(printed / "hall.pdf", path), "none of our charts"),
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
    folder("hall.pdf", "brief.pdf")
    result = run("verify")
    assert result.exit_code == 2
    assert "nothing to check" in result.stderr
    assert "brief.json" in result.stderr


def test_a_damaged_file_in_a_folder_is_an_error_and_the_rest_are_still_told(run, folder):
    (folder("rulebook.pdf") / "kit.pdf").write_bytes(b"%PDF-1.4 and no more")
    result = run("verify")
    assert result.exit_code == 2
    assert "all agree" in result.stdout
    assert result.stdout.endswith("agree, but 1 more could not be checked.\n")
    assert "kit.pdf: This PDF is damaged" in result.stderr

    result = run("verify", "--json")
    told = json.loads(result.stdout)
    assert (result.exit_code, told["passed"], told["findings"]) == (2, False, [])
    assert [Path(each["file"]).name for each in told["files"]] == ["rulebook.pdf"]
    (unreadable,) = told["unreadable"]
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
