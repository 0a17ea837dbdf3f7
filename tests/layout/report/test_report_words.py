from dataclasses import replace

import pytest

from gg_print.layout.report import report_pdf
from gg_print.layout.report.diary_entries import diary
from gg_print.layout.report.leaders import leaders
from gg_print.layout.report.pieces import percent
from gg_print.layout.report.sentences import headlines
from tests.layout.geometry import faults
from tests.layout.report.seasons import (
    EVENTFUL,
    FINAL_IN_THREE_OVERTIMES,
    LETTER,
    MVP,
    ODD,
    ROLLED_AGAIN,
    SIX_OVERTIMES,
    renamed,
    season,
    under,
)
from tests.layout.report.truth import diary_points, diary_rolls, untruths


@pytest.mark.parametrize(
    "seed", [SIX_OVERTIMES, FINAL_IN_THREE_OVERTIMES, MVP, ROLLED_AGAIN, *range(8)]
)
def test_sentences_and_diary_are_true(seed):
    assert untruths(season(seed)) == []


@pytest.mark.parametrize("rule", ["quick-playoffs", "black-monday", "sudden-death"])
def test_sentences_hold_for_odd_names_and_optional_rules(rule):
    assert untruths(season(2, league=ODD, rules=(rule,))) == []


def test_the_sample_reaches_the_rare_cases():
    assert max(u.period for game in season(SIX_OVERTIMES).games for u in game.updates) == 10
    assert dict(headlines(season(FINAL_IN_THREE_OVERTIMES)))["The champion"].endswith(
        " in three overtimes."
    )
    assert season(MVP).mvp and not season(SIX_OVERTIMES).mvp
    entries = [entry for _, entries in diary(season(ROLLED_AGAIN)) for entry in entries]
    assert any("roll again" in entry.text for entry in entries)


def test_the_fact_checker_notices_a_false_sentence():
    record = season(1)
    assert untruths(replace(record, champion=record.games[-1].loser))


def test_a_name_keeps_its_own_capitals_and_period():
    record = renamed(season(MVP), name="eBay Inc.", nickname=None)
    said = dict(headlines(record))
    assert said["The champion"].startswith("eBay Inc. opened")
    assert said["MVP"].endswith("for eBay Inc.")
    assert not any(".." in text for text in said.values())


def test_the_diary_tells_of_every_injury_benching_firing_and_record(tmp_path):
    record = under(tmp_path, EVENTFUL, seed=3, rules=["black-monday"])
    text = " ".join(entry.text for _, entries in diary(record) for entry in entries)
    stories = [round.highlight for round in record.rounds if round.highlight]
    assert text.count("Injury, ") == sum(bool(story.injury) for story in stories) > 0
    assert text.count("takes over") == len(record.qb_changes)
    assert text.count("is fired") == len(record.firings) > 0
    assert text.count("Record check.") == sum(bool(story.record) for story in stories)
    assert "he is the season’s MVP" in text and len(record.qb_changes) > 1
    entries = [entry for _, entries in diary(record) for entry in entries]
    assert any("has missed time: go to row" in line for e in entries for line in e.asides)
    assert diary_rolls(record) == list(record.dice)
    assert diary_points(record) == dict(record.rounds[-1].ladder)
    assert faults(report_pdf(record, LETTER, brief=True)) == []


def test_leaders_are_summed_over_the_playoffs_alone():
    record = season(1)
    best, *rest = leaders(record, "rushing")
    assert best.totals["yards"] == sum(
        line.rushing.yards
        for game in record.games
        for box in game.box_scores
        for line in box.lines
        if game.seeds and (box.team, line.player) == (best.team, best.player)
    )
    assert len(rest) >= 7 and all(other.totals["yards"] <= best.totals["yards"] for other in rest)
    assert "Others" not in [leader.player for leader in leaders(record, "receiving")]


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (0.0004, "<0.1%"), (0.5, "50.0%"), (0.9996, ">99.9%"), (1, "100%")],
)
def test_an_open_game_is_never_called_certain(chance, text):
    assert percent(chance) == text
