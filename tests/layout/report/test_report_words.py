from dataclasses import replace

import pytest

from gg_print.layout.report import report_pdf
from gg_print.narration.leaders import leaders
from gg_print.narration.rules_in_force import rules_in_force
from gg_print.narration.sentences import headlines
from gg_print.record.season import MadeWith
from gg_print.text.words import percent
from tests.seasons import (
    EVENTFUL,
    FINAL_IN_THREE_OVERTIMES,
    LETTER,
    MVP,
    ODD,
    RETURNS,
    ROLLED_AGAIN,
    SIX_OVERTIMES,
    renamed,
    season,
    under,
)
from tools.geometry import faults
from tools.truth import diary, diary_points, diary_rolls, untruths


@pytest.mark.parametrize(
    "seed", [SIX_OVERTIMES, FINAL_IN_THREE_OVERTIMES, MVP, ROLLED_AGAIN, RETURNS, *range(8)]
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
    entries = diary(season(ROLLED_AGAIN))
    assert any("roll again" in entry.text for entry in entries)


def test_the_fact_checker_notices_a_false_sentence(monkeypatch):
    said = dict(headlines(season(MVP))) | {"MVP": "Nobody was named MVP."}
    monkeypatch.setattr("tools.truth.headlines", lambda record: said)
    assert untruths(season(MVP)) == ["MVP: Nobody was named MVP."]


def test_the_fact_checker_notices_a_diary_that_skips_the_full_games(monkeypatch):
    monkeypatch.setattr(
        "tools.truth.diary", lambda record: [e for e in diary(record) if not e.periods]
    )
    assert untruths(season(1)) == [
        "The diary's rolls are not the season's.",
        "The diary's changes do not add up to the final ladder.",
    ]


def test_a_name_keeps_its_own_capitals_and_period():
    record = renamed(season(MVP), name="eBay Inc.", nickname=None)
    said = dict(headlines(record))
    assert said["The champion"].startswith("eBay Inc. opened")
    assert said["MVP"].endswith("for eBay Inc.")
    assert not any(".." in text for text in said.values())


def test_the_diary_tells_of_every_injury_benching_firing_and_record(tmp_path):
    record = under(tmp_path, EVENTFUL, seed=3, rules=["black-monday"])
    text = " ".join(entry.text for entry in diary(record))
    stories = [round.highlight for round in record.rounds if round.highlight]
    assert text.count("Injury, ") == sum(bool(story.injury) for story in stories) > 0
    assert text.count("takes over") == len(record.qb_changes)
    assert text.count("is fired") == len(record.firings) > 0
    assert text.count("Record check.") == sum(bool(story.record) for story in stories)
    assert "he is the season’s MVP" in text and len(record.qb_changes) > 1
    entries = diary(record)
    assert any("has missed time: go to row" in line for e in entries for line in e.asides)
    assert diary_rolls(record) == list(record.dice)
    assert diary_points(record) == dict(record.rounds[-1].ladder)
    assert faults(report_pdf(record, LETTER, brief=True)) == []


def test_the_diary_names_each_winner_and_never_gives_two_teams_one_rank():
    record = season(RETURNS)
    entries = [entry for entry in diary(record) if len(entry.sides) == 2]
    for game, entry in zip(record.games, entries, strict=True):
        winner = record.league.by_code[game.winner].nickname
        assert (entry.asides[0] if game.quick else entry.text).startswith(f"The {winner} won")
        assert tuple(side.rank for side in entry.sides) == (game.seeds or game.ranks)
        ranks = [side.move.rank for side in entry.sides if side.move]
        assert len(set(ranks)) == len(ranks)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "Every coach went by the book. The standard rules were in force."),
        ({"coach": "never"}, "No coach ever went for it"),
        ({"coach": "best"}, "the best chance to win"),
        ({"rules": ("black-monday", "seven-seeds")}, "rules: Black Monday and seven seeds."),
        ({"made_with": MadeWith(house_rules=("a.yaml",))}, "book. House rules: a.yaml."),
        ({"made_with": MadeWith(house_rules=("規則.yaml", "b"))}, "House rules: two files."),
        ({"made_with": MadeWith(charts="mine")}, "The charts were the player’s own."),
    ],
)
def test_the_rules_in_force_are_stated(changes, words):
    assert words in rules_in_force(replace(season(1), **changes))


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
    [(0, "0"), (0.0007, "<0.1"), (0.5, "50.0"), (0.9993, ">99.9"), (1, "100")],
)
def test_an_open_game_is_never_called_certain(chance, text):
    assert percent(chance) == text
