import re
import shlex
from functools import cache
from random import Random

import pytest
from click.testing import CliRunner

from gg_print import play_season, verify_pdfs
from gg_print.analysis.exact.calls import own_calls
from gg_print.cli import main
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.report import report_pages, report_pdf
from gg_print.narration.calls import verdicts
from gg_print.narration.story import tell
from gg_print.play.dice_file import load_log
from tests.paths import EXAMPLES
from tests.seasons import EVENTFUL, ODD
from tools.geometry import faults, page_texts, thin_pages

OWN = EXAMPLES / "seasons" / "own.dice"
LOG = load_log(OWN).entries


@cache
def so_far(cut):
    return play_season(dice=LOG[:cut], coach="me", so_far=True)


def cuts():
    """Cut the log once for each thing that it can wait for, and in each round of the playoffs."""
    found = {"start": 0, "last": len(LOG) - 1}
    for cut in Random(12).sample(range(len(LOG)), 250):
        if now := so_far(cut)._played.waiting:
            found.setdefault(now.roll_for or now.need, cut)
            found.setdefault(now.round if isinstance(now.round, str) else "start", cut)
    assert len(found) > 15
    return sorted(set(found.values()))


def printed(season, folder, **options):
    season.save(folder / "mine.json", force=True)
    return season.print_report(folder / "mine.pdf", force=True, **options)


def assert_sound(path, brief=False):
    assert faults(path.read_bytes()) == []
    assert brief or thin_pages(path.read_bytes()) == []
    verdict = verify_pdfs([path])
    assert [*map(str, verdict.findings), *verdict.problems] == []
    assert verdict.checked == verdict.expected > 1000


def test_a_report_is_sound_wherever_the_log_is_cut(tmp_path):
    for number, cut in enumerate(cuts()):
        options = {"paper": ("letter", "a4")[number % 2], "brief": number % 3 > 0}
        assert_sound(printed(so_far(cut), tmp_path, **options), options["brief"])


@pytest.mark.parametrize("brief", [False, True])
def test_a_report_fits_no_other_cut(tmp_path, brief):
    path = printed(so_far(135), tmp_path, brief=brief)
    so_far(134).save(tmp_path / "mine.json", force=True)
    assert verify_pdfs([path]).findings


@pytest.mark.parametrize("rolls", [0, 4, 150, -6, -1])
def test_other_leagues_and_rules_so_far(tmp_path, write, rolls):
    rules = write("house.yaml", EVENTFUL)
    given = {"league": ODD, "rules": ["seven-seeds", "quick-playoffs"], "house_rules": [rules]}
    dice = play_season(seed=3, **given)._played.dice
    season = play_season(dice=dice[:rolls], so_far=True, **given)
    rules.unlink()
    assert_sound(printed(season, tmp_path, low_ink=True))


def test_named_house_rules_overrule_those_in_the_record(tmp_path, write):
    path = printed(so_far(135), tmp_path, brief=True)
    other = write("other.yaml", "spotlight: {winner_points: 3}")
    assert verify_pdfs([path], house_rules=[other]).findings


def test_a_half_played_game_is_on_the_front_the_tracker_and_the_log():
    cut = LOG.index("go")
    front, *pages = page_texts(report_pdf(so_far(cut)._record, Edition()))
    assert all(words in front for words in tell(so_far(cut)._record).lead)
    log = next(page for page in pages if "Season log" in page)
    assert re.search("round 30: 26 55 25 .* 64 two 11 .* punt 44 round 31:", log)
    assert "round 29:" not in log
    scores = next(page for page in pages if page.startswith("Spotlight line scores"))
    assert "Visitor KC 2 Yes 3 – – – 7 – – 6 – – Home TB 7 – 3 7 – – – 8 – 3 Chart 1" in scores


def diary(record):
    texts = page_texts(report_pdf(record, Edition()))
    return texts[0], " ".join(texts[1:])


def test_the_report_marks_where_a_seed_takes_over():
    record = play_season(dice=LOG[:17], seed=1)._record
    front, told = diary(record)
    assert "threw the first 17 rolls, and the computer took over in round 6." in front
    assert re.findall(r"»(\d\d)", told) == [str(record.dice[n]) for n in (0, 17)]
    assert re.findall("From » on, the (\\w+) rolls", told) == ["player", "computer"]
    assert "player’s calls" not in front


def test_turns_at_the_table_are_marked_and_made_again_from_the_record(run, tmp_path):
    CliRunner().invoke(main, ["play", "t", "--seed", "1"], input="35 roll\nauto\n12\nquit\n")
    assert run("report", "output/season-t.json").exit_code == 0
    front, *pages = page_texts((tmp_path / "output" / "season-t.pdf").read_bytes())
    assert "The player threw 2 of the" in front
    assert re.search(r"»35, »\d\d .* at each », first to the player.* »12 ", " ".join(pages))
    assert "gg-print report RECORD.json" in " ".join(pages)


@pytest.mark.parametrize("options", [["--so-far"], ["--so-far", "--coach", "book"], ["--seed", 2]])
def test_the_printed_command_makes_an_own_report_again(run, write, tmp_path, options):
    write("mine.dice", " ".join(map(str, LOG[:140])))
    run("season", "--dice", "mine.dice", *options, "--out", "first")
    first = (tmp_path / "first" / "season-mine.pdf").read_bytes()
    typed = re.search(r"gg-print (season .*?) (Type it|Run it)", " ".join(page_texts(first)))[1]
    assert run(*shlex.split(typed)).exit_code == 0
    assert (tmp_path / "output" / "season-mine.pdf").read_bytes() == first


def test_every_own_call_is_printed_and_the_extremes_are_named():
    record = so_far(len(LOG))._record
    calls, text = own_calls(record), " ".join(page_texts(report_pdf(record, Edition())))
    assert len(calls) == len(record.log) - len(record.dice) > 100
    rows = re.findall(r"Q\d \w+ (?:up \d+|down \d+|tied) \D+ (?:[<>\d.]+ ){2}([+−]?[\d.]+)", text)
    gains = sorted(float(gain.replace("−", "-")) for gain in rows)
    assert gains == pytest.approx(sorted(100 * call.gain for call in calls), abs=0.051)
    said = dict(verdicts(record, calls))
    for label, gain in (("Best call", gains[-1]), ("Costliest call", gains[0])):
        chance, other = map(float, re.findall(r"([\d.]+)%", said[label]))
        assert chance - other == pytest.approx(gain, abs=0.15)
        assert said[label] in text


def test_the_players_calls_do_not_take_a_report_past_26_pages():
    given = {"rules": ["seven-seeds", "black-monday"]}
    record = play_season(dice=play_season(seed=3, **given)._played.log, coach="me", **given)._record
    assert len(own_calls(record)) > 100
    assert len(report_pages(record, Edition())) <= 26


def test_a_call_is_weighed_for_the_team_that_made_it():
    """Five points down late in the game, going for it beats a punt."""
    calls = own_calls(so_far(135)._record)
    late = {
        c.call.taken: c.gain for c in calls if (c.call.team, c.call.kind) == ("KC", "go_for_it")
    }
    assert late[False] < -0.05 and late[True] > 0.05


def test_a_mixed_season_with_long_names_keeps_its_front_page(tmp_path):
    given = {"league": ODD, "rules": ["seven-seeds", "black-monday", "sudden-death"]}
    log = play_season(seed=22, **given)._played.log
    season = play_season(dice=log[:300], seed=5, house_rules=["as-published"], **given)
    assert_sound(printed(season, tmp_path))
