import re
from dataclasses import replace
from pathlib import Path

import pytest

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.league.teams import League
from gg_print.names import RULES
from tools.geometry import faults, page_texts, pages, words


def printed(setup, paper="letter"):
    return kit_files(setup, Edition(paper), ["charts"])["charts.pdf"]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_spotlight_games_pages_come_in_the_order_of_play(setup, paper):
    aid, chart_1, facing, last, card, *_ = page_texts(printed(setup, paper))
    assert aid.startswith("Player aid")
    assert chart_1.startswith("Spotlight Chart 1")
    assert re.search("Rare Plays.*1. Go for it.*2. Two-point try.*3. Onside kick", facing)
    assert re.match("Spotlight Chart 2.*Miracle.*Two-point try.*Overtime", last)
    assert card.startswith("Coach’s card")


def test_chart_1_explains_rolls_43_and_61_while_they_are_as_built(setup, house):
    kickoff = "On 43, the exception is the visitor’s alone"
    tries = "On 61, the try is blocked in round 45 and missed in round 50."
    text = page_texts(printed(setup))[1]
    assert kickoff in text
    assert tries in text
    text = page_texts(printed(house("chart_1: {61: {exception: {when: {rounds: [50]}}}}")))[1]
    assert "On 61, the try is missed in round 50." in text
    text = page_texts(printed(house("chart_1: {61: {exception: {story: The holder slips}}}")))[1]
    assert "On 61" not in text


def test_a_lone_identifier_is_no_wider_than_one_of_four(house):
    setup = house("calendar: {rounds: 9, winners_losers: [6], spotlight: []}")
    assert len(setup.charts.identifier.spans()) == 1
    *_, last = (words(page) for page in pages(printed(setup)))
    assert last[0].text.startswith("Identifier")
    assert max(word.left for word in last if word.text == "6") < Edition().size[0] / 3


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_aid_has_room_for_every_optional_rule(setup, paper):
    pdf = printed(replace(setup, rules=RULES), paper)
    assert "7 at 2, 6 at 3 and 5 at 4" in page_texts(pdf)[0]
    assert len(page_texts(pdf)) == 7
    assert faults(pdf) == []


def test_matchups_use_the_leagues_names_and_take_more_pages_if_they_must(setup):
    teams = [
        replace(
            t,
            conference=f"{t.conference} of the Northern Plains",
            division=f"Far {t.division}ern Reaches",
        )
        for t in setup.league.teams
    ]
    pdf = printed(replace(setup, league=League("Wordy", tuple(teams))))
    text = " ".join(page_texts(pdf))
    assert "AFC of the Northern Plains Far Northern Reaches 1 at AFC" in text
    assert faults(pdf) == []


def test_there_is_room_for_one_more_spotlight_round(house):
    setup = house("""
calendar: {spotlight: [10, 30, 40, 45, 48, 50]}
matchups: {rounds: {10: {11-66: AFC East 1 at NFC West 1}}}
rare_plays: {10: {1-4: {result: touchdown, story: The mascot throws a key block downfield}}}
""")
    assert faults(printed(setup)) == []


def test_a_crowded_spotlight_spread_takes_more_pages_and_still_verifies(house, run):
    story = "The long and winding story of a drive that has a little of everything in it"
    house(
        f"chart_1: {{14-33: {{story: {story}}}}}\nchart_2: {{close: {{11-66: {{story: {story}}}}}}}"
    )
    options = ["--house-rules", "house.yaml"]
    assert run("kit", "--only", "charts", *options).exit_code == 0
    assert len(page_texts(Path("output/charts.pdf").read_bytes())) == 9
    assert run("verify", *options).exit_code == 0
