"""A report must name the right people, say what comes next, and add no news of its own."""

import pytest

import gg_print
from gg_print.narration.waiting import needed
from gg_print.verify.checks.report import phrases
from gg_print.verify.passages import saying
from tests.verify.test_reports import SHORT, changed
from tools.mutations.pages import KINDS, Specimen

JOBS = ["QB", "QB", "RB", "RB", "WR", "WR", "WR", "TE", "HC", "HC"]


@pytest.fixture(scope="module")
def named(tmp_path_factory, oracle):
    folder = tmp_path_factory.mktemp("named")
    codes = gg_print.play_season(seed=3, **SHORT)._played.league.by_code
    rows = [
        f"{code},{job}man {code}{'abcdefghij'[n]},{job}"
        for code in codes
        for n, job in enumerate(JOBS)
    ]
    (folder / "roster.csv").write_text("\n".join(["Team,Player,Pos", *rows]))
    specimen = Specimen(
        KINDS["report"], folder, oracle, seed=0, roster=folder / "roster.csv", **SHORT
    )
    assert specimen.findings(specimen.pages) == []
    return specimen


@pytest.mark.parametrize(
    ("after", "name", "chart"),
    [
        ("Playoff star", "man ", "Front page"),
        ("The diary", "QBman", "The diary"),
        ("The diary", "HCman", "The diary"),
        ("Team by team", "QBman", "Team by team"),
        ("Team by team", "HCman", "Team by team"),
    ],
)
def test_another_mans_name_is_found(named, after, name, chart):
    start = 0 if chart == "Front page" else titled(named, after)
    _, rest = changed(named.pages[start:], name, "Nobody", after)
    assert {f.chart for f in named.findings([*named.pages[:start], *rest])} == {chart}


def titled(specimen, title):
    return next(n for n, page in enumerate(specimen.pages) if page.title == title)


@pytest.mark.parametrize("news", ["The coach is fired.", "They take +2."])
def test_news_that_the_record_lacks_is_found(named, news):
    start = titled(named, "Team by team")
    _, rest = changed(named.pages[start:], "QBman", f"{news} QBman")
    (found,) = named.findings([*named.pages[:start], *rest])
    assert (found.kind, found.chart, news in found.printed) == ("unexpected", "Team by team", True)


def test_what_comes_next_is_told_apart_from_all_else_that_a_season_waits_for():
    waits = {}
    for seed in (3, 24):
        log = gg_print.play_season(seed=seed).to_dict()["log"]
        calls = [
            n + more for n, entry in enumerate(log) if isinstance(entry, str) for more in (0, 1)
        ]
        for length in [*range(0, 130), *calls[:40]]:
            record = gg_print.play_season(dice=log[:length], so_far=True)._played
            waits[record.waiting.roll_for or record.waiting.need] = record
    assert {"injury", "result", "update", "go_roll", "onside"} <= set(waits)
    for kind, record in waits.items():
        judge = saying(phrases.needed(record, record.waiting), phrases.WORDING)
        accepted = [k for k, other in waits.items() if not judge(needed(other, other.waiting))]
        assert accepted == [kind]


@pytest.mark.parametrize(
    ("old", "chart"), [("Next is the", "Front page"), ("Next: the", "The diary")]
)
def test_a_wrong_next_entry_is_found_in_a_season_so_far(tmp_path, oracle, old, chart):
    log = gg_print.play_season(seed=3, **SHORT).to_dict()["log"]
    own = Specimen(KINDS["report"], tmp_path, oracle, seed=None, dice=log[:1], so_far=True, **SHORT)
    assert own.findings(own.pages) == []
    _, pages = changed(own.pages, old, f"{old} 2nd")
    assert {f.chart for f in own.findings(pages)} == {chart}
