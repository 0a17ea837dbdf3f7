import json
import re
import shutil
from pathlib import Path

import pytest

import gg_print
from gg_print import bundled
from tests.paths import EXAMPLES

OUT = Path("output")


def test_a_season_shows_its_seeds_results_and_champion(run):
    dice, ranking = EXAMPLES / "seasons" / "book.dice", EXAMPLES / "ranking.csv"
    result = run("season", "--dice", dice, "--ranking", ranking, "--no-pdf")
    assert result.exit_code == 0
    assert re.search(r"AFC seeds\n  1  Baltimore Ravens", result.stdout)
    assert re.search(r"Final\n  Detroit Lions \d+, ", result.stdout)
    assert "Champion: Detroit Lions" in result.stdout
    assert [path.name for path in OUT.glob("[!.]*")] == ["season-book.json"]


def test_json_is_the_record_and_nothing_else(run):
    shown = json.loads(run("season", "--seed", 7, "--json", "--no-pdf").stdout)
    assert shown == json.loads((OUT / "season-7.json").read_text())
    assert shown == gg_print.play_season(seed=7).to_dict()


def test_without_a_seed_it_picks_one_and_says_which(run):
    result = run("season", "--no-pdf", "--json")
    seed = json.loads(result.stdout)["made_with"]["seed"]
    assert f"--seed {seed}" in result.stderr
    assert (OUT / f"season-{seed}.json").exists()


def test_report_gives_the_same_bytes_after_the_charts_are_gone(run):
    shutil.copytree(bundled.CHARTS, "mine")
    Path("rules.yaml").write_text("spotlight: {updates_per_quarter: 2}\nplayoffs: {wild_cards: 1}")
    assert (
        run("season", "--seed", 3, "--charts", "mine", "--house-rules", "rules.yaml").exit_code == 0
    )
    shutil.rmtree("mine")
    Path("rules.yaml").unlink()
    assert run("report", OUT / "season-3.json", "--out", "again").exit_code == 0
    assert Path("again/season-3.pdf").read_bytes() == (OUT / "season-3.pdf").read_bytes()


def test_a_saved_season_is_replaced_only_by_itself_or_by_force(run):
    same = ["season", "--seed", 7, "--no-pdf"]
    assert [run(*same).exit_code, run(*same).exit_code] == [0, 0]
    saved = (OUT / "season-7.json").read_bytes()
    refused = run(*same, "--league", "2011")
    assert (refused.exit_code, (OUT / "season-7.json").read_bytes()) == (2, saved)
    assert "season-7.json" in refused.stderr and "--force" in refused.stderr
    assert run(*same, "--league", "2011", "--force").exit_code == 0
    assert (OUT / "season-7.json").read_bytes() != saved


def test_spare_dice_are_mentioned(run):
    Path("mine.dice").write_text((EXAMPLES / "seasons" / "book.dice").read_text() + " 11, 12")
    assert "2 rolls of mine.dice unused" in run("season", "--dice", "mine.dice", "--no-pdf").stderr


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["season", "--dice", "short.dice"], "round 2"),
        (["season", "--dice", "bad.dice"], 'bad.dice, line 2: "70"'),
        (["season", "--dice", "."], "folder"),
        (["season", "--seed", "-1"], "--seed"),
        (["season", "--rule", "overtime"], "--rule"),
        (["season", "--league", "1984"], "1984"),
        (["kit", "--only", "poster"], "--only"),
        (["kit", "--charts", "nowhere"], "nowhere"),
        (["kit", "--only", "squares", "--out", "short.dice"], "short.dice"),
        (["all", "--house-rules", "as-publishd"], "as-published"),
        (["report", "short.dice"], "short.dice"),
        (["seasn"], "season"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(run, arguments, named):
    Path("short.dice").write_text("11 11")
    Path("bad.dice").write_text("11 # fine\n70")
    result = run(*arguments)
    assert result.exit_code == 2
    assert named in result.stderr
    assert not OUT.exists()


def test_a_report_does_not_replace_that_of_a_different_season(run):
    run("season", "--seed", 7, "--brief")
    run("season", "--seed", 7, "--coach", "never", "--no-pdf", "--out", "theirs")
    mine = (OUT / "season-7.pdf").read_bytes()
    theirs = ["report", "theirs/season-7.json", "--brief"]
    assert (run(*theirs).exit_code, (OUT / "season-7.pdf").read_bytes()) == (2, mine)
    assert run(*theirs, "--force").exit_code == 0
    assert "season-7.json, instead" in run("report", OUT / "season-7.pdf").stderr


def test_a_report_that_force_leaves_behind_is_mentioned(run):
    run("season", "--seed", 7, "--brief")
    assert (
        "out of date: output/season-7.pdf"
        in run("season", "--seed", 7, "--league", 2011, "--no-pdf", "--force").stderr
    )


@pytest.mark.parametrize("letters", [40, 60])
def test_the_longest_names_print_in_the_kit_and_the_report(run, letters):
    name = "Southwestern Massachusetts Mountain Wanderers Football Club"[: letters - 3]
    numbers = iter(range(10, 42))
    conferences = {
        f"{conference} Football Conference": {
            division: [
                {
                    "code": f"WW{(n := next(numbers))}",
                    "name": f"{name} {n}",
                    "colors": ["navy", "gold"],
                }
                for _ in range(4)
            ]
            for division in ("Central", "Atlantic", "Mountain", "Pacific")
        }
        for conference in ("American", "National")
    }
    Path("long.yaml").write_text(json.dumps({"name": name, "conferences": conferences}))
    result = run("all", "--seed", 1, "--league", "long.yaml", "--filled")
    assert result.exit_code == 0, result.output
