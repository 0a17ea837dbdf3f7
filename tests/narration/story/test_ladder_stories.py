"""A story tells only what a ladder and typed scores make known."""

import re

import pytest
from pypdf import PdfReader

import gg_print
from tests.paths import EXAMPLES

LADDERS = EXAMPLES / "ladders"
PAPER = {"ladder": LADDERS / "paper.csv", "dice": LADDERS / "paper.dice"}
OF_A_SCORE = {
    "giant_killer",
    "rout",
    "shutout",
    "shootout",
    "defensive_duel",
    "close_score",
    "lower_seed",
}
HOW_IT_WENT = r"quarter|half|overtime|touchdown|field goal|trail|\bled\b|comeback|punt|yard"
OF_THE_OPENING = r"opening|opened|preseason|began the year|expected|from the start"


def prose(story):
    others = [each["text"] for each in (*story["articles"], *story["awards"])]
    return " ".join([story["headline"], *story["lead"], *others, *story["teams"].values()])


@pytest.mark.parametrize("score", ["3 0", "21 20", "27 20", "45 3", "48 44", "13 7"])
def test_y11_nothing_is_made_up_about_a_typed_game(score):
    won, lost = score.split()
    dice = (LADDERS / "paper.dice").read_text().splitlines()
    dice = [line for line in dice if line[:1].isupper() or line[:1].isdigit()][:-1]
    story = gg_print.play_season(**PAPER | {"dice": [*dice, f"BAL {won}, DET {lost}"]}).story()
    assert len({game["headline"] for game in story["games"]}) == 11
    for game in story["games"]:
        assert {*game["angles"]} - OF_A_SCORE == {"final_score"}
        assert not re.search(HOW_IT_WENT, f"{game['headline']} {game['recap']}")
    assert f"{won}–{lost}" in story["games"][-1]["recap"]
    assert not re.search(HOW_IT_WENT, prose(story))


def test_an_opening_rank_is_told_only_if_it_was_given():
    assert not re.search(OF_THE_OPENING, prose(gg_print.play_season(**PAPER).story()))
    told = prose(gg_print.play_season(**PAPER, ranking=EXAMPLES / "ranking.csv").story())
    assert re.search(OF_THE_OPENING, told)
    assert not re.search("headline|made the news|the papers|never got out", told)


def test_start_points_that_teams_share_give_no_opening_rank(write, setup, tmp_path):
    closing = gg_print.play_season(**PAPER)._played.ladder
    rows = "".join(f"{team},{setup.opening_points[team]},{points}\n" for team, points in closing)
    season = gg_print.play_season(**PAPER | {"ladder": write("l.csv", f"Team,Start,Close\n{rows}")})
    assert not re.search(OF_THE_OPENING, prose(season.story()))
    pages = PdfReader(season.print_report(tmp_path / "report.pdf")).pages
    assert not re.search(r"#\d", "".join(page.extract_text() for page in pages))
