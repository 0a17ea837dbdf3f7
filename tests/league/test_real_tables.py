"""A small table of each kind that people bring, and its right result however it is saved."""

import csv
import io
import json

import openpyxl
import pytest

from gg_print.league.file import load_league
from gg_print.league.ranking.file import load_ranking
from gg_print.league.roster import load_roster
from tests.paths import EXAMPLES

RIGHT = json.loads((EXAMPLES / "tables" / "right.json").read_text())
TITLE = [["Our teams, 2025"], []]


def as_text(rows, separator=",", line_end="\n", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=line_end).writerows(rows)
    return text.getvalue().encode(encoding)


def as_workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([int(cell) if cell.isdecimal() else cell or None for cell in row])
    book.save(data := io.BytesIO())
    return data.getvalue()


def spaced_out(rows):
    return [part for row in rows for part in (row, [""] * len(row))]


SAVED = {
    "as it is": as_text,
    "semicolons and a title": lambda rows: as_text(TITLE + rows, ";", "\r\n", "utf-8-sig"),
    "tabs and empty rows": lambda rows: as_text(spaced_out(rows), "\t", "\r", "utf-16"),
    "capitals": lambda rows: as_text(rows, "|").upper(),
    "a workbook": lambda rows: as_workbook(TITLE + rows),
}


@pytest.fixture(params=SAVED)
def saved(request, write):
    def save(name):
        rows = list(csv.reader((EXAMPLES / "tables" / name).read_text().splitlines()))
        return write(name, SAVED[request.param](rows))

    return save


def having(key):
    return pytest.mark.parametrize("name", [name for name in RIGHT if key in RIGHT[name]])


@having("first")
def test_a_roster_gives_its_starters(setup, saved, name):
    names, _ = load_roster(saved(name), setup.league)
    ((position, starters),) = RIGHT[name]["first"].items()
    assert {team: chart[position][0].title() for team, chart in names.items()} == starters


@having("teams")
def test_a_list_of_teams_gives_its_league(saved, name):
    league, _ = load_league(saved(name))
    assert [sum(sizes) for sizes in league.sizes] == RIGHT[name]["conference_sizes"]
    assert [size for sizes in league.sizes for size in sizes] == RIGHT[name]["division_sizes"]
    assert len({team.in_a_sentence for team in league.teams}) == RIGHT[name]["teams"]
    assert RIGHT[name].get("never_in_prose") not in [team.in_a_sentence for team in league.teams]


@having("order")
def test_standings_give_their_order(setup, saved, name):
    ranking, *_ = load_ranking(saved(name), setup.league, setup.ranking)
    assert list(ranking.order) == RIGHT[name]["order"]


@having("refuse")
def test_a_table_that_gives_no_order_is_refused_by_its_cause(setup, saved, refused, name):
    (problem,) = refused(load_ranking, saved(name), setup.league, setup.ranking)
    assert RIGHT[name]["refuse"] in problem.message
