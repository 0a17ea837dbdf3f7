"""Each object of a real record has the keys of its own table or row in the manual."""

import re
from collections import defaultdict
from functools import cache

import pytest

from gg_print.record.file import record_to_dict
from tests.paths import ROOT
from tests.seasons import MVP, RETURNS, season

MANUAL = (ROOT / "docs" / "reference" / "season-record.md").read_text(encoding="utf-8")
TOP = "key"  # the table under the heading "Keys"
OPAQUE = {"charts", "snap"}  # as a chart source has them, which is described elsewhere
BY_NAME = {"seeds", "reminders", "players", "rolls_before", "teams"}  # keyed by data


@cache
def records():
    return [record_to_dict(season(seed)) for seed in (MVP, RETURNS)]


def singular(name):
    return name.strip("`").lower().replace("_", " ").removesuffix("s")


def tables_in(manual):
    """Return each table's rows by key. A table is named by its first title, or else its heading."""
    tables, heading, rows = {}, "", {}
    for line in manual.splitlines():
        if line.startswith("#"):
            heading = line.strip("# ")
        elif titles := re.match(r"\| Key(?: of (?:an? |the )?(.+?))? \|", line):
            rows = tables[singular(titles[1] or heading)] = {}
        elif row := re.fullmatch(r"\| (`.+?) \| (.*) \|", line):
            rows |= dict.fromkeys(re.findall(r"`(\w+)`", row[1]), row[2])
    return tables


def keys_by_place(value, tables, key=TOP, table=None, row=None):
    """Yield each object's keys, with its table and, if it has no table of its own, its row."""
    if isinstance(value, list) or (isinstance(value, dict) and key in BY_NAME):
        for item in value if isinstance(value, list) else value.values():
            yield from keys_by_place(item, tables, "" if key in BY_NAME else key, table, row)
    elif isinstance(value, dict) and key not in OPAQUE:
        if singular(key) in tables:
            table, row = singular(key), None
        yield (table, row), set(value)
        for inner, item in value.items():
            yield from keys_by_place(item, tables, inner, table, row or inner)


def disagreements(manual):
    tables, saved = tables_in(manual), defaultdict(set)
    for place, keys in keys_by_place(records(), tables):
        saved[place] |= keys
    for (table, row), keys in saved.items():
        named = promised = set(tables[table])
        if row:
            text = tables[table].get(row, "")
            named = set(re.findall(r"\w+", " ".join(re.findall("`(.+?)`", text))))
            promised = set(re.findall(r"\w+", " ".join(re.findall(r"{([\w, ]+)}", text))))
        yield from (f"{row or table} has {key}, untold" for key in keys - named)
        yield from (f"{row or table} lacks {key}" for key in promised - keys)


def test_the_manual_gives_each_object_its_keys():
    assert list(disagreements(MANUAL)) == []


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("{catches, yards, touchdowns}", "{catches, touchdowns}", "receiving has yards, untold"),
        ("{team, name, yards}", "{team, name, yards, roll}", "penalty lacks roll"),
        ("| `period` |", "| `period`, `winner` |", "update lacks winner"),
        ("`identifier_roll`, `rank`,", "`identifier_roll`,", "highlight has rank, untold"),
    ],
)
def test_a_key_that_is_told_of_another_object_does_not_count(right, wrong, fault):
    assert list(disagreements(MANUAL.replace(right, wrong))) == [fault]
