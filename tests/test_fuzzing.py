"""Any bytes give a result or a clear error. GG_FUZZ=50 tries fifty times as many, at random."""

import json
import os
from functools import cache, reduce
from io import BytesIO
from operator import getitem
from zipfile import ZipFile

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gg_print import InputError, bundled, play_season
from gg_print.charts.load import load_charts, read_source
from gg_print.files.yaml_tree import read_yaml
from gg_print.league.file import load_league
from gg_print.league.logos import load_logo
from gg_print.league.ranking.file import load_ranking
from gg_print.play.dice_file import load_log
from gg_print.record.file import SavedFile, record_to_json
from tests.paths import EXAMPLES

MODERN = bundled.CHARTS / "leagues" / "modern.yaml"
LEAGUE, OWN = load_league("modern")
EFFORT = int(os.environ.get("GG_FUZZ", 1))
TOKENS = [*"[]{}:,;|#&*!-\"'\t\n\0%?>²", "<<: ", "null", "NO", "1-9999", "9" * 5000, "東", "\u2028"]
ODD_VALUES = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 7, 46, 99, 10**30, 0.5, "", "KC", "x y", "11-66", "²"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["1", "11-66", "team", "story", "code"]), inner, max_size=2
        )
    ),
    max_leaves=3,
)


def season_in(path):
    return SavedFile(path).season()


def fuzz(examples):
    return settings(
        max_examples=examples * EFFORT,
        derandomize=EFFORT == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


@st.composite
def damaged(draw, data):
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        patch = draw(st.binary(max_size=4) | st.sampled_from(TOKENS).map(str.encode))
        data = data[:start] + patch + data[start + draw(st.sampled_from([0, 1, 4, 40, 10**6])) :]
    return data


@st.composite
def paths_in(draw, value):
    path = []
    while value and isinstance(value, dict | list) and (not path or draw(st.integers(0, 9))):
        path.append(
            draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        )
        value = value[path[-1]]
    return path


def edited(data, text):
    content = json.loads(text)
    *path, key = data.draw(paths_in(content))
    reduce(getitem, path, content)[key] = data.draw(ODD_VALUES)
    return json.dumps(content)


def result_or_clear_error(read, path):
    try:
        return read(path)
    except InputError as error:
        assert error.problems
        assert all(problem.message and problem.file for problem in error.problems)
        str(error).encode()
        return None


def ranking(path):
    result, *_ = load_ranking(path, LEAGUE, OWN)
    assert sorted(result.order) == sorted(OWN.order)


def league(path):
    teams, own = load_league(path)
    assert len(own.order) == 32
    assert sorted(own.order) == sorted(teams.by_code)


@cache
def workbook():
    book = openpyxl.Workbook()
    for row in enumerate(OWN.order, 1):
        book.active.append(row)
    book.save(data := BytesIO())
    return data.getvalue()


@cache
def record():
    return record_to_json(play_season(seed=7)._record)


READERS = {
    "ranking.csv": (ranking, (EXAMPLES / "ranking.csv").read_bytes),
    "ranking.txt": (
        ranking,
        lambda: "\n".join(f"{n}. {c} (1-0)" for n, c in enumerate(OWN.order, 1)).encode(),
    ),
    "ranking.yaml": (ranking, lambda: f"ranking: [{', '.join(OWN.order)}]\nqb: [KC]".encode()),
    "ranking.xlsx": (ranking, workbook),
    "league.yaml": (league, MODERN.read_bytes),
    "house.yaml": (
        lambda path: load_charts(house_rules=[path]),
        (bundled.CHARTS / "house-rules" / "as-published.yaml").read_bytes,
    ),
    "rolls.dice": (load_log, (EXAMPLES / "seasons" / "book-quick.dice").read_bytes),
    "logo.png": (load_logo, (EXAMPLES / "logos" / "shield.png").read_bytes),
    "logo.jpg": (load_logo, (EXAMPLES / "logos" / "wide.jpg").read_bytes),
    "season.json": (season_in, lambda: record().encode()),
}


@pytest.mark.parametrize("name", READERS)
@fuzz(25)
@given(st.data())
def test_any_bytes(write, name, data):
    read, sample = READERS[name]
    content = data.draw(damaged(sample()) | st.binary() | st.text().map(str.encode))
    result_or_clear_error(read, write(name, content))


@fuzz(20)
@given(st.data())
def test_any_sheet_within_a_workbook(write, data):
    with ZipFile(BytesIO(workbook())) as whole, ZipFile(result := BytesIO(), "w") as copy:
        for name in whole.namelist():
            part = whole.read(name)
            copy.writestr(name, data.draw(damaged(part)) if "sheet1" in name else part)
    result_or_clear_error(ranking, write("ranking.xlsx", result.getvalue()))


@fuzz(40)
@given(st.data())
def test_any_value_in_a_league(write, data):
    text = edited(data, json.dumps(read_yaml(MODERN).plain()))
    result_or_clear_error(league, write("league.yaml", text))


@fuzz(25)
@given(st.data())
def test_any_value_in_a_yaml_ranking(write, data):
    content = {"ranking": [{"team": code, "qb": False} for code in OWN.order], "hot_seat": ["KC"]}
    result_or_clear_error(ranking, write("ranking.yaml", edited(data, json.dumps(content))))


@cache
def chart_source():
    return read_source(bundled.CHARTS, []).plain()


@fuzz(15)
@given(st.data())
def test_house_rules_that_load_give_a_season_or_a_clear_stop(write, data):
    keys = [key for key in data.draw(paths_in(chart_source())) if isinstance(key, str)]
    rules = reduce(lambda value, key: {key: value}, reversed(keys), data.draw(ODD_VALUES))
    path = write("house.yaml", json.dumps(rules))
    if result_or_clear_error(lambda path: load_charts(house_rules=[path]), path):
        try:
            assert play_season(seed=1, house_rules=[path]).champion in LEAGUE.by_code
        except InputError as error:
            assert "never end" in str(error) or "cannot be played" in str(error)


@fuzz(12)
@given(st.data())
def test_any_value_in_a_record(write, data):
    result_or_clear_error(season_in, write("season.json", edited(data, record())))
