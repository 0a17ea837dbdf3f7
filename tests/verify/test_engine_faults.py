"""The pages and the YAML are right, and the engine is wrong."""

import pytest

from gg_print.charts.rolls import shift
from gg_print.engine import game_rounds, games, highlights, records_chart, spotlight
from gg_print.verify.oracle import Oracle
from tools.checking import check_pages


@pytest.fixture
def findings(setup, printed, pages_of):
    return lambda part: check_pages(printed / f"{part}.pdf", pages_of(part), Oracle(setup)).findings


def rows(found, chart):
    return {(f.roll, f.column) for f in found if f.chart == chart}


def test_ignoring_the_top_five_figure(findings, monkeypatch, setup):
    monkeypatch.setattr(highlights, "event_points", lambda event, near_the_top: event.points)
    charts = setup.charts
    assert {(f.chart, f.roll) for f in findings("highlights") if f.column == "Top"} == {
        (f"Round {round}", str(roll))
        for round, chart in charts.highlights.items()
        for roll, row in chart.items()
        if (event := charts.events[row.event]).points_if_top5 not in (None, event.points)
    }


def test_a_wrong_shift(findings, monkeypatch):
    monkeypatch.setattr(games, "shift", lambda roll, places: shift(roll, abs(places)))
    found = findings("charts")
    assert rows(found, "Shifts") == {(f"{gap} apart", "Visitor higher") for gap in range(10, 32)}
    assert {f.chart for f in found} == {"Shifts", "Player aid shifts"}


def test_a_skipped_exception(findings, monkeypatch):
    holds = spotlight.Spotlight._holds
    monkeypatch.setattr(
        spotlight.Spotlight,
        "_holds",
        lambda game, when, *at: not when.team and holds(game, when, *at),
    )
    assert [(f.chart, f.roll, f.printed, f.engine) for f in findings("charts")] == [
        ("Chart 1", "35", "Favored team", "no exception"),
        ("Chart 1", "65", "Underdog", "no exception"),
    ]


def test_an_exception_skipped_only_in_overtime(findings, monkeypatch):
    holds = spotlight.Spotlight._holds

    def not_late(game, when, update, side):
        return not (when.moment and update >= game.regulation) and holds(game, when, update, side)

    monkeypatch.setattr(spotlight.Spotlight, "_holds", not_late)
    assert [(f.chart, f.roll, f.column) for f in findings("charts")] == [
        ("Chart 1", "43", "Exception holds")
    ]


def test_a_return_td_that_uses_up_no_update(findings, monkeypatch):
    play_out = spotlight.Spotlight._play_out
    monkeypatch.setattr(
        spotlight.Spotlight, "_play_out", lambda *a, **k: play_out(*a, **k)._replace(steals=False)
    )
    found = findings("charts")
    assert rows(found, "Chart 1") == {
        ("13", "Result"),
        *((r, "Exception") for r in ("13", "34", "44", "62")),
    }
    assert rows(found, "Rare Plays") == {("Round 48", "1st"), ("Wild card", "3rd")}


def test_a_division_read_as_its_conference(findings, monkeypatch):
    team_in = game_rounds._team_in
    monkeypatch.setattr(
        game_rounds, "_team_in", lambda s, slot: team_in(s, slot._replace(division=None))
    )
    found = findings("charts")
    assert {f.chart for f in found} == {"Spotlight matchups"}
    assert all(len(f.printed.split()) > len(f.engine.split()) for f in found)


def test_a_skipped_fallback(findings, monkeypatch):
    def forgetful(standing, team, rank):
        standing.missed_time.clear()
        return records_chart.check_record(standing, team, rank)

    monkeypatch.setattr(highlights, "check_record", forgetful)
    found = findings("highlights")
    assert rows(found, "Records 9–16") == {(total, "If out") for total in ("2", "3", "11", "12")}
