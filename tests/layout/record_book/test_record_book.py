"""The record book and the off-season's pages keep to the print standard, for any dynasty."""

from dataclasses import replace

import pytest

import gg_print
from gg_print.engine.dice import Dice
from gg_print.engine.offseason import play_offseason
from gg_print.engine.season import replay
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.layout.record_book import record_book_pdf
from gg_print.layout.report.offseason import offseason_pdf
from gg_print.narration.record_book import hall_lines, mvps, rivals_and_droughts
from gg_print.narration.story.franchise import front_of_a_franchise
from gg_print.play.dynasty import play_years
from gg_print.play.dynasty_people import history_of
from gg_print.record.file import record_to_json
from gg_print.setup.load import load_setup
from gg_print.verify.page import titled_pages
from gg_print.verify.reading.pdf_file import read_pdf
from tests.paths import EXAMPLES
from tools.checking import verify
from tools.geometry import faults

ODD = EXAMPLES / "odd-league.yaml"


def with_long_names(setup):
    teams = [
        replace(team, name=f"{team.code} {'Wide ' * 8}"[:40].strip(), nickname=None)
        for team in setup.league.teams
    ]
    return replace(setup, league=replace(setup.league, teams=tuple(teams)))


@pytest.mark.parametrize(
    ("league", "rules", "seasons", "edition"),
    [
        ("modern", [], 2, Edition()),
        (ODD, ["black-monday"], 12, Edition("a4", low_ink=True)),
        ("1966-afl", ["quick-playoffs"], 120, Edition()),
        ("long names", [], 10, Edition()),
    ],
)
def test_the_pages_fit_and_verify(tmp_path, setup, league, rules, seasons, edition):
    setup = with_long_names(setup) if league == "long names" else load_setup(league, rules=rules)
    dynasty, season = play_years(setup, seasons, 1, "book", int), replay(setup, Dice(seed=1))
    files = kit_files(setup, edition, ["offseason"])
    history = history_of(dynasty, "none" if edition.low_ink else "made-up")
    files["book.pdf"] = record_book_pdf(history, edition)
    last = history.franchises[-1]
    files[f"book-{last.team.code}.pdf"] = record_book_pdf(history, edition, last)
    offseason = offseason_pdf(play_offseason(season, setup.charts, Dice(seed=1)), season, edition)
    for pdf in (*files.values(), offseason):
        assert faults(pdf) == []
    for name, data in (files | {"book.json": record_to_json(dynasty).encode()}).items():
        (tmp_path / name).write_bytes(data)
    verdict = verify([tmp_path], setup)
    assert len(verdict.files) == 3 and not verdict.findings


def test_names_that_wrap_leave_one_row_of_titles_on_each_page_of_the_hall(tmp_path):
    dynasty = gg_print.play_dynasty(seasons=130, seed=103, league=ODD)
    path = dynasty.print_report(tmp_path / "book.pdf")
    halls = titled_pages(read_pdf(path), "Hall of Champions")
    assert len(halls) > 5
    assert {page.prose.count("Runner-up") for page in halls} == {1}


def test_a_season_number_says_what_it_is_and_no_mvp_is_blank(setup):
    history = history_of(play_years(setup, 8, 1, "book", int), "made-up")
    named = [line[-1] != "None named" for line in hall_lines(history)]
    assert named == [bool(year.mvp) for year in history.dynasty.seasons] and len({*named}) == 2
    assert all("(season" in winners for *_, winners in mvps(history.franchises).rows)
    waits = rivals_and_droughts(history, history.franchises[:1])[1:]
    assert all(int(row[2]) >= 3 for listing in waits for row in listing.rows)


def test_a_title_year_with_the_poorest_record_is_still_a_title_year():
    history = history_of(play_years(load_setup("cfl"), 2, 4, "book", int), "none")
    for champion in (each for each in history.franchises if each.titles == 1):
        won, other = sorted(champion.years, key=lambda year: not year.title)
        lead = " ".join(front_of_a_franchise(champion, history).lead)
        assert ("that team won the title" in lead) == (won.wins < other.wins)
