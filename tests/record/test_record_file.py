import gc
import json
import zipfile
from dataclasses import replace
from functools import cache, reduce
from operator import getitem

import pytest

from gg_print import InputError, play_season
from gg_print.play.saved import open_record
from gg_print.record.file import SavedFile, record_to_json
from tests.paths import EXAMPLES

GONE = object()


@cache
def saved():
    return record_to_json(play_season(seed=7)._record)


@cache
def first_record():
    with zipfile.ZipFile(EXAMPLES / "format-1.zip") as archive:
        return archive.read("season-320.json").decode()


@pytest.fixture
def load(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "season.json").write_text(text, encoding=encoding)
        return open_record(SavedFile(tmp_path / "season.json"))

    return read


@pytest.mark.parametrize(
    "options",
    [
        {"league": EXAMPLES / "odd-league.yaml", "rules": ["seven-seeds", "black-monday"]},
        {"league": "2011", "rules": ["quick-playoffs"]},
        {"rules": ["sudden-death"], "coach": "never"},
    ],
)
def test_a_record_reads_back_as_it_was(load, options):
    record = play_season(seed=3, **options)._record
    assert load(record_to_json(record)) == record


@pytest.mark.parametrize("wild_cards", [1, 4])
def test_a_record_under_house_rules_reads_back(load, tmp_path, wild_cards):
    (tmp_path / "h.yaml").write_text(
        f"playoffs: {{wild_cards: {wild_cards}}}\n"
        "spotlight: {updates_per_quarter: 1, updates_per_overtime: 1}\n"
        "calendar: {rounds: 4, winners_losers: [2], spotlight: []}"
    )
    record = play_season(seed=wild_cards, house_rules=[tmp_path / "h.yaml"])._record
    assert load(record_to_json(record)) == record


def test_extra_keys_and_another_editors_saving_change_nothing(load):
    content = json.loads(saved())
    content["later"] = content["games"][0]["later"] = {"a": 1}
    assert load(json.dumps(content, indent=2, sort_keys=True), "utf-16") == load(saved())


def test_a_conference_order_lost_in_sorting_is_put_back(load):
    content = json.loads(saved())
    content["seeds"] = dict(reversed(content["seeds"].items()))
    assert list(load(json.dumps(content)).seeds) == ["AFC", "NFC"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a season record"),
        ("%PDF-1.4", "This is a PDF"),
        ('{"name": "a package"}', "not a season record"),
        ('{"a":' * 100_000, "not a season record"),
        ('{"format": 1,\n"champion": "K', "line 2: This record is damaged or cut short"),
        ('{"format": 2, "all": "new"}', "Install a newer one"),
        ((EXAMPLES / "seasons" / "book.json").read_text(), "season --dice"),
    ],
    ids=lambda value: value[:20],
)
def test_another_kind_of_file_is_named(load, text, words):
    with pytest.raises(InputError, match=words):
        load(text)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("champion",), "XX", '"XX" is not a team'),
        (
            ("champion",),
            lambda record: (
                record["games"][-1]["visitor"]
                if record["games"][-1]["home"] == record["champion"]
                else record["games"][-1]["home"]
            ),
            "not the winner of the final",
        ),
        (("dice", 3), 17, "17 is not possible"),
        (("rounds",), [], "not the 50 rounds"),
        (("rounds", 9), GONE, "not the 50 rounds"),
        (("rounds", 0, "ladder", 5), GONE, "each team of its league once"),
        (("rounds", 0, "highlight"), None, "has a highlight"),
        (("rounds", 0, "highlight", "story"), "★", "The font has no"),
        (("rounds", 0, "highlight", "rank"), "high", "valid integer"),
        (("games", 0), GONE, "not the games of its schedule"),
        (("games", -1), GONE, "do not follow from the seeds"),
        (("games", -1, "score"), [0, 0], "higher score"),
        (("games", -1, "updates"), [], "a score and updates"),
        (("games", -1, "updates", 3, "column"), 500, "in order"),
        (("games", -1, "home_chance"), 1.5, "not possible"),
        (("seeds",), lambda record: dict.fromkeys(record["seeds"], ()), "teams of that conference"),
        (("schedule", "reminders", "30", 0, "rolls"), [], "A reminder has rolls"),
        (("schedule",), GONE, "schedule: This is missing"),
        (("league", "teams", 0), GONE, "not a team in its league|31 teams cannot"),
        (("league", "teams", 0, "colors", 0), "red", "#RRGGBB"),
        (("league", "teams", 0, "logo"), "AAAA", "picture is damaged"),
    ],
)
@pytest.mark.parametrize("text", [saved, first_record])
def test_an_edit_that_no_season_could_make_is_named(load, text, path, value, words):
    content = json.loads(text())
    if text is saved:
        words += f"|{path[0]}.*does not follow from the season's set-up and log"
    parent = reduce(getitem, path[:-1], content)
    if value is GONE:
        del parent[path[-1]]
    else:
        parent[path[-1]] = value(content) if callable(value) else value
    with pytest.raises(InputError, match=words):
        load(json.dumps(content))


def test_a_fault_has_its_line(load):
    lines = saved().split("\n")
    place = next(n for n, line in enumerate(lines) if line.startswith('  {"round": 3,'))
    lines[place] = lines[place].replace('"team": "', '"team": "?', 1)
    with pytest.raises(InputError, match=f"line {place + 1}: rounds > moves > team"):
        load("\n".join(lines))


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("log", 0), "go", "does not follow"),
        (("log", 0), "run", "log"),
        (("charts", "events"), [], "charts > events"),
        (("charts", "calendar", "spotlight"), [6], "also under winners_losers"),
        (("charts", "spotlight", "winner_points"), 3, "does not follow"),
    ],
)
def test_an_edited_log_or_chart_is_named(load, path, value, words):
    content = json.loads(saved())
    reduce(getitem, path[:-1], content)[path[-1]] = value
    with pytest.raises(InputError, match=words):
        load(json.dumps(content))


def test_an_upgraded_record_says_what_a_new_one_says(load, tmp_path):
    with zipfile.ZipFile(EXAMPLES / "format-1.zip") as archive:
        archive.extractall(tmp_path)
    files = {"league": tmp_path / "league.yaml", "house_rules": [tmp_path / "house-rules.yaml"]}
    new = play_season(seed=320, charts=tmp_path / "charts", rules=["black-monday"], **files)._record

    def said(record):
        games = [(g.moves, g.refused_rolls, [u.rolls for u in g.updates]) for g in record.games]
        teams = [(t.missed_time, t.quarterback, t.on_notice) for t in record.teams.values()]
        return games, teams, replace(record.made_with, folders={})

    assert said(load(first_record())) == said(new)
    assert new.games[0].moves and any(notes.missed_time for notes in new.teams.values())


def test_a_callers_changes_to_a_record_reach_no_other():
    play_season(seed=1).to_dict()["charts"]["events"].clear()
    assert play_season(seed=1).to_dict()["charts"]["events"]


@pytest.mark.parametrize("collecting", [False, True])
def test_a_record_leaves_the_garbage_collector_as_it_was(collecting):
    (gc.enable if collecting else gc.disable)()
    try:
        play_season(seed=1).to_dict()
        assert gc.isenabled() == collecting
    finally:
        gc.enable()
