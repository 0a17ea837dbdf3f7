"""Following a team at the table, letting the computer play on, and calls that decide nothing."""

import json
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

import gg_print
from gg_print.analysis.exact.calls import is_decided
from gg_print.cli import main
from gg_print.engine.coaches import me
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.play import sitting
from gg_print.record.log import ANSWERS
from tests.seasons import season

SAVED = Path("output/season-mine.json")
SEED = ("--seed", "7")


@pytest.fixture
def play(run):
    def sit(typed, *options):
        return CliRunner().invoke(main, ["play", "mine", *options], typed, catch_exceptions=False)

    return sit


def saved():
    return json.loads(SAVED.read_text())


def so_far(whole, entries):
    return replay(whole.setup, Dice(whole.log[:entries]), me)


def stops(whole, team):
    record = sitting.with_team(so_far(whole, 0), team)
    while (record := sitting.played_to_next(record, 7)).waiting:
        yield record.waiting
    assert record.log == whole.log


@pytest.mark.parametrize("rules", [(), ("quick-playoffs",)])
@pytest.mark.parametrize("team", ["GB", "NYJ"])
def test_next_stops_once_before_each_highlight_and_game_of_the_team(team, rules):
    whole = season(7, rules=rules)
    highlights = [r.round for r in whole.rounds if r.highlight and r.highlight.team == team]
    games = [(g.round, g.visitor, g.home) for g in whole.games if team in (g.visitor, g.home)]
    found = list(stops(whole, team))
    assert [(w.round, w.roll_for) for w in found if not w.game] == [
        (round, "highlight") for round in highlights
    ]
    assert [(w.round, w.game.visitor, w.game.home) for w in found if w.game] == games
    assert games and not any(w.game and w.game.updates for w in found)


def test_with_no_team_next_stops_at_each_spotlight_and_playoff_game():
    whole = season(7)
    games = [(game.round, game.home) for game in whole.games if game.score]
    assert [(w.round, w.game.home) for w in stops(whole, None)] == games


def test_next_again_and_again_is_the_seeds_season_and_the_teams_yearbook(play):
    play("next\nnext\n", "--team", "Lions", *SEED)
    said = play("next\n" * 20).stdout
    assert saved()["log"] == list(season(7).log) and saved()["made_with"]["team"] == "DET"
    assert gg_print.load_season(SAVED).story(team="DET")["headline"] in said
    assert {path.name for path in SAVED.parent.glob("*.pdf")} == {
        "season-mine.pdf",
        "season-mine-DET.pdf",
    }


def test_next_does_not_take_a_roll_that_the_player_has_only_just_reached(play):
    identifier = season(7).rounds[0].highlight
    play(f"{identifier.identifier_roll}\nnext\n", "--team", identifier.team, *SEED)
    assert len(saved()["log"]) == 1
    play("next\n")
    assert saved()["rounds"][0]["highlight"]["team"] == identifier.team


def test_the_rest_of_the_league_takes_a_few_lines(play):
    said = play("auto 29\n", "--team", "CLE", *SEED).stdout
    summary = said.partition("Meanwhile")[2].partition("==")[0]
    assert "AFC North" in summary and len(summary.splitlines()) < 15 and "Dolphins" not in said


def test_the_team_may_be_changed_or_dropped_and_a_wrong_one_changes_nothing(play):
    play("35\n", "--team", "detroit")
    assert "could be" in play("62\n", "--team", "New York").stderr and saved()["log"] == [35]
    for name, code in (("Bears", "CHI"), ("none", None)):
        play("", "--team", name)
        assert saved()["made_with"]["team"] == code


def test_a_dice_file_that_goes_on_from_the_save_keeps_its_team(play, run):
    play("35\n", "--team", "DET")
    Path("mine.dice").write_text("35 62")
    assert run("season", "--dice", "mine.dice", "--so-far", "--no-pdf").exit_code == 0
    assert (saved()["log"], saved()["made_with"]["team"]) == ([35, 62], "DET")


def test_auto_plays_through_a_round_up_to_the_playoffs_or_to_the_end(play):
    for typed, round in (("auto 5", 6), ("AUTO round 35", 36), ("auto playoffs", "wild_card")):
        play(typed, *SEED)
        assert saved()["log"] == list(season(7).log_before(round))
    play("auto all")
    assert saved()["log"] == list(season(7).log)


@pytest.mark.parametrize("typed", ["auto 2", "auto 0", "auto 51", f"auto {'9' * 5000}"])
def test_auto_refuses_a_round_that_is_not_to_come(play, typed):
    said = play(f"auto 2\n{typed}\n", *SEED).stdout
    assert "from 3 to 50" in said and len(saved()["rounds"]) == 2


@cache
def decided_calls():
    """List the place and the two words of each, in a season."""
    whole = season(7)
    calls = [call for game in whole.games for update in game.updates for call in update.calls]
    late = [call for call in calls if abs(call.state.margin) > 8]
    return [(c.entry, ANSWERS[c.kind]) for c in late if is_decided(so_far(whole, c.entry))]


def save_before(entry):
    dice = list(season(7).log[: entry - 1])
    gg_print.play_season(dice=dice, coach="me", so_far=True).save(SAVED, force=True)
    return dice, season(7).log[entry - 1]


def test_a_decided_call_is_declined_unasked_and_undone_with_its_roll(play):
    entry, (no, _) = decided_calls()[0]
    dice, roll = save_before(entry)
    assert "?" not in play(f"{roll}\n").stdout.rpartition("\nSaved")[0].splitlines()[-1]
    assert saved()["log"][: entry + 1] == [*dice, roll, no] and saved()["waiting"]["for"] == "roll"
    assert f"Took back {roll}," in play("undo\n").stdout and saved()["log"] == dice


@pytest.mark.parametrize("between", [" ", "\n", "\nquit\n"])
def test_a_word_for_a_decided_call_still_counts(play, between):
    entry, (_, yes) = decided_calls()[0]
    dice, roll = save_before(entry)
    for sitting_ in f"{roll}{between}{yes}\n".split("quit"):
        play(sitting_)
    assert saved()["log"] == [*dice, roll, yes]


@pytest.mark.parametrize("with_words", [True, False])
def test_declining_unasked_changes_no_piped_season(with_words):
    whole = season(7)
    declined = {entry for entry, (no, _) in decided_calls() if whole.log[entry] == no}
    first = min(declined) - 1
    record = so_far(whole, first)
    for place in range(first, first + 25):
        if with_words or place not in declined:
            record = sitting.settled(sitting.entered(record, whole.log[place]))
    assert record.log[:place] == whole.log[:place]


def test_a_close_call_is_asked_and_one_at_44_0_is_not():
    whole = season(7)
    call = next(c for u in whole.games[-1].updates for c in u.calls if c.kind == "go_for_it")
    record = so_far(whole, call.entry)
    assert sitting.settled(record) is record
    for margin in (44, -44):
        record.waiting.game.state = call.state._replace(margin=margin)
        assert is_decided(record)
