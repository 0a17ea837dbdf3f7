"""Follows named men through a season, its pages, and the seasons after it."""

import csv
import re
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

import gg_print
from gg_print.api.season import record_of
from gg_print.charts.stories import filled
from gg_print.engine.absences import player_name
from gg_print.narration.coaches import coach
from gg_print.narration.table_talk import told

JOBS = ["QB", "QB", "RB", "RB", "WR", "WR", "WR", "TE", "OL", "DL", "LB", "DB", "K", "KR", "HC"]
QUICK = {"house_rules": "short-season", "rules": "quick-playoffs"}


@pytest.fixture
def roster(setup, write):
    rows = [
        f"{code},{code} {job}man{JOBS[:n].count(job) + 1},{job}"
        for code in setup.league.by_code
        for n, job in enumerate(JOBS)
    ]
    return write("roster.csv", "\n".join(["Team,Player,Pos", *rows]))


def text_of(path):
    pages = PdfReader(BytesIO(path.read_bytes())).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def test_names_change_no_result_and_no_figure(roster):
    def lines(record):
        return [line for game in record.games for box in game.box_scores for line in box.lines]

    for seed in range(3):
        plain, named = (
            record_of(gg_print.play_season(seed=seed, roster=r)) for r in (None, roster)
        )
        assert (named.log, named.rounds) == (plain.log, plain.rounds)
        assert [replace(line, player="") for line in lines(named)] == [
            replace(line, player="") for line in lines(plain)
        ]
        assert all("man" in line.player for line in lines(named) if line.passing and line.position)


def test_a_backup_and_a_successor_are_other_men(roster):
    record = record_of(gg_print.play_season(seed=7, roster=roster))
    (benched,), (fired,) = record.qb_changes, record.firings
    team, round = benched.team, benched.round
    assert [player_name(record, team, "QB", n) for n in (round, round + 1)] == [
        f"{team} QBman1",
        f"{team} QBman2",
    ]
    assert f"{team} QBman2 takes over from {team} QBman1" in " ".join(told(record, str(round)))
    assert coach(record, fired.team, fired.round) == f"{fired.team} HCman1"
    assert coach(record, fired.team) == "the new coach"
    assert f"{fired.team} HCman1 is fired" in " ".join(told(record, str(fired.round)))


def test_a_named_season_is_no_different_season_and_keeps_its_names(roster, tmp_path):
    path = gg_print.play_season(seed=1, **QUICK).save(tmp_path / "season.json")
    gg_print.play_season(seed=1, roster=roster, **QUICK).save(path)
    assert record_of(gg_print.load_season(path)).league.by_code["KC"].man("K") == "KC Kman1"


def test_a_fired_coach_does_not_come_back_with_the_same_roster(roster, tmp_path):
    ranking, fired = None, set()
    for year in range(3):
        season = gg_print.play_season(seed=7 + year, ranking=ranking, roster=roster)
        record = record_of(season)
        assert {team.code for team in record.league.teams if not team.man("HC")} == fired
        fired |= {firing.team for firing in record.firings}
        ranking = gg_print.play_offseason(season, seed=1).save(tmp_path / f"{year}.csv")
    assert fired
    rows = csv.DictReader(ranking.read_text("utf-8-sig").splitlines())
    assert {row["team"] for row in rows if not row["Coach"]} == fired


def test_a_dynasty_keeps_its_names_and_loses_those_who_go(roster, tmp_path):
    path = gg_print.play_dynasty(seasons=4, seed=7, roster=roster).save(tmp_path / "dynasty.json")
    dynasty = gg_print.load_dynasty(path)
    years = dynasty.to_dict()["seasons"]
    fired = {firing["team"] for year in years[:3] for firing in year["firings"]}
    teams = dynasty.season(4)._played.league.teams
    assert {team.code for team in teams if not team.man("HC")} == fired
    assert any(team.man("QB") == f"{team.code} QBman2" for team in teams)
    book = dynasty.print_report(tmp_path / "dynasty.pdf")
    assert re.search(r"Coaches .* HCman1 \w+ 1–4 4 ", text_of(book))
    assert gg_print.verify_pdfs(book).ok


@pytest.mark.parametrize(
    ("story", "on_a_chart", "in_a_season"),
    [
        ("{qb} lifts the {team}", "The quarterback lifts the team", "Al One lifts the Jets"),
        ("{team}'s coach {coach} quits", "The team's coach quits", "The Jets' coach Cy Boss quits"),
        ("Coach {coach} quits", "The coach quits", "Coach Cy Boss quits"),
        ("Ow. {coach} sits their {qb}", "Ow. The coach sits their quarterback",
         "Ow. Cy Boss sits Al One"),
        ("Boos for the sorry {team}", "Boos for the sorry team", "Boos for the sorry Jets"),
        ("The fans boo {coach}", "The fans boo the coach", "The fans boo Cy Boss"),
        ("The coach benches {qb}", "The coach benches the quarterback", "The coach benches Al One"),
    ],
)  # fmt: skip
def test_a_story_reads_well_with_names_and_without(story, on_a_chart, in_a_season):
    assert filled(story) == on_a_chart
    assert filled(story, "the Jets", "Al One", "Cy Boss") == in_a_season


def test_pages_with_names_and_blanks_are_filled_and_pass_verify(roster, write, tmp_path):
    rules = write(
        "house.yaml",
        'events: {qb_injured: {story: "{team} lose {qb}"}}\n'
        'injury: {31-66: {story: "{coach} is calm", points: 0}}\n'
        'records: {otherwise: {story: "{qb} leads a comeback"}}\n'
        'offseason: {11: {story: "{qb} leaves {team}"}}',
    )
    given = {"roster": roster, "house_rules": rules}
    parts = ["highlights", "squares", "tracker", "offseason"]
    kit = gg_print.print_kit(tmp_path, only=parts, filled=True, **given)
    season = gg_print.play_season(seed=7, **given)
    season.save(tmp_path / "season.json")
    report = season.print_report(tmp_path / "season.pdf")
    texts = {path.stem: text_of(path) for path in (*kit, report)}
    assert "The team lose the quarterback" in texts["highlights"]
    assert "The Chargers lose LAC QBman1" in texts["season"]
    assert "HCman1" in texts["squares"]
    assert "KC QBman1" in texts["tracker"]
    assert not any("{" in text for text in texts.values())
    assert gg_print.verify_pdfs([*kit, report], **given).ok
