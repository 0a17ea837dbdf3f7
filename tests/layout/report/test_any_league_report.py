"""The tracker, the report and the odds, for leagues of any shape."""

import json
from io import BytesIO
from itertools import combinations, pairwise
from random import Random

import pytest
from pypdf import PdfReader

from gg_print import play_season
from gg_print.analysis.simulation.many_seasons import Run
from gg_print.analysis.simulation.player import SeasonPlayer
from gg_print.analysis.simulation.season_odds import estimated
from gg_print.layout.analysis.odds import odds_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import kit_files
from gg_print.names import PLAYOFF_ROUNDS, RULES
from gg_print.narration.odds import odds_table
from gg_print.setup.load import load_setup
from gg_print.verify.oracle import Oracle
from gg_print.verify.reading.pdf_file import read_pdf
from tests.leagues import league_text, random_league
from tests.verify.planting import Copy
from tools.checking import verify
from tools.geometry import faults, page_texts, thin_pages

pytestmark = pytest.mark.filterwarnings("ignore:The (teams start|ranking has)")

ROUND_NAMES = [
    "Playoff", "Playoff", "Round 2", "Semi-Finals", "Champion", "St. Mary's Cup",
    "The Grand Invitational Championship of All the Lakes",
]  # fmt: skip


def saved(folder, name, paper="letter", **options):
    season = play_season(**options)
    season.save(folder / f"{name}.json")
    return season._record, season.print_report(folder / f"{name}.pdf", paper=paper)


def titled(path, title):
    return next(page for page in read_pdf(path, {}) if title in page.banners)


def trails_on(page):
    """Find the lines that follow the teams, as runs of straight pieces."""
    loops = [shape.outline.loops[0] for shape in page.shapes if shape.stroke and not shape.fill]
    return [list(pairwise(run)) for run in loops if len(run) in (3, 4, 17) and run[0] != run[-1]]


def crossings(trails):
    def side(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    def cross(one, other):
        return side(*one, other[0]) * side(*one, other[1]) < 0

    pairs = ((a, b) for one, other in combinations(trails, 2) for a in one for b in other)
    return sum(cross(a, b) and cross(b, a) for a, b in pairs)


@pytest.mark.parametrize("seed", [0, 1, 2, 15, 25])
def test_any_league_plays_prints_cleanly_and_verifies(seed, write, tmp_path):
    chance, paper = Random(seed), ("letter", "a4")[seed % 2]
    names = {r: chance.choice(ROUND_NAMES) for r in PLAYOFF_ROUNDS if chance.random() < 0.4}
    league = json.loads(random_league(seed)) | {"round_names": names}
    options = {
        "league": write("league.yaml", json.dumps(league)),
        "rules": [rule for rule in RULES if chance.random() < 0.3],
        "house_rules": ["short-season"] if seed % 3 != 1 else [],
    }
    record, whole = saved(tmp_path, "whole", paper, seed=seed, **options)
    start = chance.choice([1, *[record.rolls_before[record.playoff_rounds[0]]] * 2])
    rolls = record.dice[: chance.randrange(start, len(record.dice))]
    _, so_far = saved(tmp_path, "part", paper, dice=rolls, coach="book", so_far=True, **options)
    blank = kit_files(record.setup, Edition(paper, fillable=True), ["tracker"])["tracker.pdf"]
    paths = [whole, so_far, write("tracker.pdf", blank)]
    assert [fault for path in paths for fault in faults(path.read_bytes())] == []
    assert thin_pages(whole.read_bytes()) == []
    verdict = verify(paths, record.setup)
    assert [str(finding) for file in verdict.files for finding in file.findings] == []
    assert len(verdict.files) == len(paths)
    trails = [trails_on(titled(path, "Playoff bracket")) for path in paths]
    # With one conference, an undecided final drops to the champion by a straight line.
    assert all(trails if len(record.league.conferences) > 1 else trails[:1])
    assert list(map(crossings, trails)) == [0, 0, 0]
    page = titled(whole, "The race")
    (top,) = [t.box.top for t in page.large_lines if t.text == "The race"]
    end = min([t.box.top for t in page.large_lines if t.box.top > top], default=9999)
    race = [text.text for text in page.texts if top < text.box.top < end]
    assert [code for code in record.league.by_code if race.count(code) != 1] == []


@pytest.mark.parametrize(
    ("sizes", "seeds", "first"),
    [([[4], [5]], 3, "Divisional, upper conference"), ([[36]], 16, "Wild card")],
)
def test_verify_finds_faults_planted_in_a_bracket(sizes, seeds, first, write, tmp_path):
    text = league_text(sizes, playoff_teams=seeds, round_names={"final": "Grey Cup"})
    options = {"league": write("league.yaml", text), "house_rules": ["short-season"]}
    record, path = saved(tmp_path, "season", seed=1, rules=["quick-playoffs"], **options)
    (folder := tmp_path / "spoiled").mkdir()
    copy = Copy(path, read_pdf(path, known := {}), Oracle(record.setup), known, folder)
    assert copy.result().findings == []
    page, game = copy.titled("Playoff bracket"), next(g for g in record.games if g.seeds)
    loser, winner = (
        min((t for t in page.texts if t.text == team and t.italic), key=lambda t: t.box.left)
        for team in (game.loser, game.winner)
    )
    copy.retype(page, loser, game.winner)
    copy.retype(page, next(t for t in page.texts if t.text == "Grey Cup"), "Cup")
    curves = [shape for shape in page.shapes if len(shape.outline.loops[0]) == 17]
    onward = [curve for curve in curves if not curve.fill]
    copy.unpaint(
        page,
        min(
            onward, key=lambda c: (round(c.box.left), abs(c.outline.loops[0][0][1] - winner.box.y))
        ),
    )
    seed = dict(zip((game.visitor, game.home), game.seeds, strict=True))
    assert {(finding.roll, finding.column) for finding in copy.result().findings} == {
        (f"{first}, seed {seed[game.loser]}", "Team"),
        (f"{first}, seed {seed[game.winner]}", "line leads to"),
        ("Final", "title"),
    }


@pytest.mark.parametrize(("league", "byes"), [("1966-afl", False), ("1975", False), ("cfl", True)])
def test_the_odds_have_a_bye_column_only_if_somebody_rests(league, byes):
    run = Run(load_setup(league, rules=["quick-playoffs"]), 5, 1)
    odds = estimated(run, SeasonPlayer(run).play(range(5)))
    pdf = odds_pdf(odds, Edition())
    assert faults(pdf) == []
    assert ("Bye" in odds_table(odds)) == ("Bye" in page_texts(pdf)[0]) == byes


def test_quick_playoffs_take_a_line_or_less_of_the_log_for_each_round():
    setup = load_setup(rules=["quick-playoffs"])
    pdf = kit_files(setup, Edition(fillable=True), ["tracker"])["tracker.pdf"]
    fields = PdfReader(BytesIO(pdf)).get_fields()
    assert [name for name in fields if name.startswith("log wild card")] == ["log wild card line 1"]
