import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from tools.geometry import faults, pages, words


def test_it_shows_four_tables_and_writes_the_plots(run):
    result = run("balance")
    assert result.exit_code == 0
    assert result.stdout.count("\n---") == 4
    assert "48.6851%" in result.stdout and "before " not in result.stdout.split("Rank  ")[1]
    assert Path("output/balance.pdf").read_bytes().startswith(b"%PDF")
    assert all(
        "Modern league" in page.extract_text() for page in PdfReader("output/balance.pdf").pages
    )


def test_before_and_after_stand_side_by_side(run):
    options = "--house-rules", "as-published", "--rule", "quick-playoffs", "--coach", "never"
    options += "--seasons", 1000
    lines = run("balance", *options, "--no-pdf").stdout.splitlines()
    assert [line.split()[0] for line in lines if line.endswith("*")] == ["15", "49"]
    assert "The house rules change 2 rows, marked *." in lines
    assert "No difference is beyond chance." in lines
    assert not Path("output").exists()

    result = json.loads(run("balance", *options, "--json", "--no-pdf").stdout)
    before, after = (
        next(row for row in side["rounds"] if row["round"] == 15)
        for side in (result["before"], result)
    )
    assert after["expected_points"] - before["expected_points"] == pytest.approx(1 / 36)
    assert [row["round"] for row in result["spotlight"]] == [30, 40, 45, 48, 50]
    assert (result["comparison"]["seasons"], len(result["comparison"]["figures"])) == (1000, 7)


def test_house_rules_may_change_the_calendar(run):
    Path("short.yaml").write_text(
        "calendar: {rounds: 29, spotlight: [], winners_losers: [6, 16, 26]}"
    )
    result = run(
        "balance", "--house-rules", "short.yaml", "--rule", "quick-playoffs", "--seasons", 1000
    )
    assert result.exit_code == 0, result.stderr
    assert "“Season has an MVP”" in " ".join(result.stdout.split())  # record checks come late
    assert "Points in a game" not in result.stdout
    assert faults(Path("output/balance.pdf").read_bytes()) == []
    gone = next(line for line in result.stdout.splitlines() if line.startswith("Round 30"))
    assert gone.split()[2:4] == ["48.6851%", "-"]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_page_of_whole_seasons_is_filled_to_its_last_corner(run, paper):
    run("balance", "--house-rules", "as-published", "--seasons", 1000, "--paper", paper)
    pdf = Path("output/balance.pdf").read_bytes()
    *_, (height, drawn) = ((page.get_height(), words(page)) for page in pages(pdf))
    low = [word for word in drawn if 60 < word.bottom < height / 4]
    assert {word.left < 300 for word in low} == {True, False}
    assert faults(pdf) == []
