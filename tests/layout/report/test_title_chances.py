from zipfile import ZipFile

import pytest
from pypdf import PdfReader

import gg_print
from gg_print.analysis.simulation import title_race as module
from gg_print.analysis.simulation.title_race import title_race
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.report.chapters import chapter_pages
from gg_print.layout.report.title_chances import title_chances_chapter
from tests.leagues import league_text
from tests.paths import EXAMPLES
from tools.geometry import faults

QUICK = {"rules": ["quick-playoffs"]}


@pytest.fixture(autouse=True)
def few_seasons(monkeypatch):
    monkeypatch.setattr(module, "SEASONS", 200)


def test_each_round_knows_nothing_of_what_came_later():
    record = gg_print.play_season(seed=7, **QUICK)._played
    race = title_race(record)
    assert [each.after for each in race] == [*range(51), *record.playoff_rounds]
    assert all(sum(each.title.values()) == pytest.approx(1) for each in race)
    alive = [{team for team, chance in each.title.items() if chance} for each in race]
    assert alive[-2:] == [{record.champion, record.games[-1].loser}, {record.champion}]
    assert alive[50] <= {team for seeds in record.seeds.values() for team in seeds}
    dice = record.dice[: record.rolls_before["32"] + 1]
    so_far = gg_print.play_season(dice=dice, so_far=True, **QUICK)._played
    assert title_race(so_far) == race[:32]


@pytest.mark.parametrize(("sizes", "rolls"), [([[8]], None), ([[9, 9]] * 2, 40), ([[4, 4]], 0)])
def test_the_page_is_clean_for_any_league_at_any_stage(write, sizes, rolls):
    given = {"league": write("league.yaml", league_text(sizes)), **QUICK}
    record = gg_print.play_season(seed=1, **given)._played
    if rolls is not None:
        record = gg_print.play_season(dice=record.dice[:rolls], so_far=True, **given)._played
    chapter = title_chances_chapter(record, title_race(record), Galley.across(Edition("a4")))
    (page,) = chapter_pages([chapter], Edition("a4"))
    assert faults(to_pdf("Test", [bind("Test", [page], record.fingerprint)])) == []


def test_the_report_gains_the_page_and_still_verifies(run):
    run("season", "--seed", 7, "--rule", "quick-playoffs", "--no-pdf")
    assert run("report", "output/season-7.json", "--chances").exit_code == 0
    pages = PdfReader("output/season-7.pdf").pages
    assert sum("The teams that came closest" in page.extract_text() for page in pages) == 1
    assert run("verify", "output/season-7.pdf").exit_code == 0
    for other in ("--brief",), ("--format", "markdown"):
        assert "--chances goes" in run("report", "output/season-7.json", "--chances", *other).stderr


def test_a_first_record_played_by_other_charts_has_no_title_chances(run):
    with ZipFile(EXAMPLES / "format-1.zip") as archive:
        archive.extract("season-320.json")
    assert "Leave out --chances" in run("report", "season-320.json", "--chances").stderr
