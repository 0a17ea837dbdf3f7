"""Reports of seasons that begin from a ladder, or have typed scores."""

from random import Random

import pytest

import gg_print
from gg_print.names import RULES
from gg_print.record.log import score_entry
from tests.leagues import random_league
from tests.paths import EXAMPLES
from tools.checking import verify
from tools.geometry import faults, page_texts, thin_pages

LADDERS = EXAMPLES / "ladders"


def findings(paths, setup):
    verdict = verify(paths, setup)
    assert len(verdict.files) == len(paths)
    return [str(finding) for file in verdict.files for finding in file.findings]


def test_a_paper_season_has_only_pages_with_something_on_them(tmp_path):
    season = gg_print.play_season(ladder=LADDERS / "paper.csv", dice=LADDERS / "paper.dice")
    season.save(tmp_path / "paper.json")
    pdf = (path := season.print_report(tmp_path / "paper.pdf", full=True)).read_bytes()
    text = " ".join(page_texts(pdf))
    for absent in ("Season calendar", "line scores", "The race", "Every play", "by the book"):
        assert absent not in text
    assert "started from the closing ladder" in text and "Lions beat" in text
    assert thin_pages(pdf) == faults(pdf) == findings([path], season._played.setup) == []


def test_squares_are_printed_as_they_stand_and_verify_knows_another_ladder(tmp_path):
    half = {"ladder": LADDERS / "halfway.csv", "after_round": 23}
    (path,) = gg_print.print_kit(tmp_path, only="squares", **half)
    assert not gg_print.verify_pdfs(path).findings
    wrong = gg_print.verify_pdfs(path, ladder=LADDERS / "paper.csv").findings
    assert any("now 13" in str(finding) for finding in wrong)


def mixed_season(seed, write):
    """Take a season up after some round, and type about half of its games that are left."""
    chance = Random(seed)
    options = {
        "league": write("league.yaml", random_league(seed)),
        "rules": [rule for rule in RULES if chance.random() < 0.25],
        "house_rules": ["short-season"] if seed % 3 else [],
    }
    whole = gg_print.play_season(seed=seed, **options)._played
    last = len(whole.rounds)
    after = chance.choice([0, last, last - 1, chance.randrange(last), chance.randrange(last)])
    rows = [f"{team},{points}," for team, points in whole.ladder_after(after)]
    rows[chance.randrange(len(rows))] += "fired"
    options["ladder"] = write("ladder.csv", "\n".join(["Team,Points,Coach", *rows]))
    options["after_round"], log, share = after, [], chance.choice([0.3, 0.6, 1])
    while True:
        record = gg_print.play_season(seed=len(log), dice=log, coach="book", **options)._played
        rolled = (g for g in record.games if (g.updates or g.seeds) and not g.typed)
        if not (game := next((g for g in rolled if Random(str(g.ranks)).random() < share), None)):
            return options, list(record.log)
        earlier = [g for g in record.games[: record.games.index(game)] if g.round == game.round]
        steps = len(game.pairing_rolls) + sum(
            g.typed + bool(g.quick) + sum(len(u.rolls) + len(u.calls) for u in g.updates)
            for g in earlier
        )
        log = list(record.log[: len(record.log_before(game.round)) + steps])
        log.append(score_entry((game.visitor, game.home), chance.sample(range(50), 2)))


@pytest.mark.parametrize("seed", [1, 2])
def test_any_league_and_calendar_prints_cleanly_and_verifies(seed, write, tmp_path):
    options, log = mixed_season(seed, write)
    paths, cut = [], Random(seed).choice([0, len(log) // 2, len(log) - 1])
    for name, entries in {"whole": log, "part": log[:cut]}.items():
        season = gg_print.play_season(dice=entries, so_far=True, **options)
        season = gg_print.load_season(season.save(tmp_path / f"{name}.json"))
        kind = [{}, {"full": True}, {"chances": True}, {"brief": True}, {}][seed % 5]
        paths.append(season.print_report(tmp_path / f"{name}.pdf", **kind))
        season.print_report(tmp_path / f"{name}.md", format="markdown")
        odds = gg_print.season_odds(from_=tmp_path / f"{name}.json", seasons=10, seed=1)
        assert not season.champion or odds.title[season.champion] == 1
    assert [fault for path in paths for fault in faults(path.read_bytes())] == []
    assert thin_pages(paths[0].read_bytes()) == []
    assert findings(paths, season._played.setup) == []
    book = gg_print.load_dynasty([tmp_path / "whole.json"])
    assert gg_print.load_dynasty([book.save(tmp_path / "book.json")]).season(1).champion
