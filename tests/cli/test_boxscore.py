import json
from pathlib import Path

import pytest

from tests.paths import EXAMPLES
from tools.geometry import faults, page_texts

EXAMPLE = EXAMPLES / "boxscore.yaml"
TEXT = EXAMPLE.read_text()


def lines(run, *arguments):
    return json.loads(run("boxscore", *arguments, "--json").stdout)["lines"]


def test_the_table(run):
    rows = [line.split() for line in run("boxscore", EXAMPLE).stdout.splitlines()]
    assert ["Wilson", "19", "31", "239", "2", "1", "1", "93.3"] in rows
    assert ["Lynch", "13", "79", "1", "0"] in rows
    assert not Path("output").exists()


def test_each_kind_of_variety_differs_and_a_seed_repeats_it(run):
    def varied(*kinds):
        return lines(run, EXAMPLE, "--seed", 3, *(f"--variety={kind}" for kind in kinds))

    assert len({str(varied(*kinds)) for kinds in ([], ["cards"], ["dice"], ["both"])}) == 4
    assert varied("dice", "cards") == varied("both")


def test_a_picked_seed_is_told(run):
    result = json.loads(run("boxscore", EXAMPLE, "--variety", "dice", "--json").stdout)
    assert lines(run, EXAMPLE, "--variety", "dice", "--seed", result["seed"]) == result["lines"]


def test_words_may_be_typed_as_the_cards_print_them(run):
    typed = TEXT.replace("pass_blocking", "Pass Blocking").replace("rush_td", "rush TD")
    Path("game.yaml").write_text(typed.replace("card: Tate", "card: TATE").replace(": QB", ": qb"))
    assert lines(run, "game.yaml") == lines(run, EXAMPLE)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_pdf_is_the_worksheet_filled_in(run, paper):
    assert "Wrote" in run("boxscore", EXAMPLE, "--pdf", "--paper", paper).stdout
    pdf = Path("output/boxscore-boxscore.pdf").read_bytes()
    (page,) = page_texts(pdf)
    assert "Wilson 79 7/11 79 12/20 +160 19/31 239 2 1 1 93.3" in page
    assert faults(pdf) == []


def test_a_huge_game_with_long_names_still_prints(run):
    names = [f"<b>Łukasz & Sons {'Wolfeschlegelsteinhausen'} the {n}th</b>" for n in range(59)]
    players = {name: {"position": "RB", "rushing": 999, "receiving": 999} for name in names}
    attempt = {"rating": "goal_line", "play": "rush_td", "result": "equal"}
    game = {
        "team": "W" * 60,
        "players": players,
        "attempts": [{"card": n, **attempt} for n in names],
    }
    Path("game.yaml").write_text(json.dumps(game))
    assert run("boxscore", "game.yaml", "--pdf", "--variety", "both").exit_code == 0
    assert faults(Path("output/boxscore-game.pdf").read_bytes()) == []


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("card: Tate", "card: Tait", 17, 'Did you mean "Tate"'),
        ("play: rush_td, result: success", "play: run_td, result: success", 23, '"rush_td"'),
        ("Tate, rating: receiving", "Tate, rating: passing", 17, "cannot use passing"),
        ("rushing, play: rush_fg", "rushing, play: pass_fg", 18, "his own pass"),
        ("position: QB", "position: RB", 15, "Add a QB"),
        ("passing: 79", "passing: high", 4, "not a whole number"),
        ("Baldwin: {", "tate: {", 7, "listed twice"),
        ("Sweezy: {position: G}", "Sweezy:", 13, "needs a position"),
        (TEXT, "just some words", 1, '"players:" and "attempts:"'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_has_its_file_line_and_remedy(run, old, new, line, message):
    Path("game.yaml").write_text(TEXT.replace(old, new))
    result = run("boxscore", "game.yaml")
    assert result.exit_code == 2
    assert any(f"game.yaml, line {line}:" in e and message in e for e in result.stderr.splitlines())
