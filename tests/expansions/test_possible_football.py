"""A seeded sample of what benchmarks/box_score_averages.py does to thousands of seasons."""

from collections import Counter
from dataclasses import replace

import pytest

from gg_print.charts.players import Player
from gg_print.engine.absences import absences
from gg_print.engine.coaches import book
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.expansions.commentary.season_detail import with_detail
from gg_print.record.season import Highlight, Injury, Round
from gg_print.setup.load import load_setup
from tools.possible_football import (
    AIMS,
    HUGE_DAYS,
    NEAR,
    has_a_huge_day,
    impossibilities,
    men_out,
    total,
)

HALF, SEASON = "Out for half of the remaining games", "Out for the season"
# Every quarterback is shaky, and the stars are hurt far more often and for longer.
CARNAGE = f"""
setup: {{shaky_qbs: 32}}
quarterbacks: {{change_points: {{1-32: 0}}}}
events:
  benched: {{story: He is benched, qb: -1}}
  qb_injured: {{points: 0, points_if_top5: 0}}
injury: {{31-46: {{story: {HALF}}}, 51-66: {{story: {SEASON}}}}}
highlights:
""" + "".join(
    f"  {round}: {{11-16: qb_injured, 21-26: rb_injured, 31-36: wr_injured, 41-66: benched}}\n"
    for round in (*range(7, 16), *range(17, 26), *range(31, 36), 41, 49)
)


def seasons(setup, count):
    return [with_detail(replay(setup, Dice(seed=seed), book)) for seed in range(count)]


def faults(records):
    return [fault for record in records for fault in impossibilities(record)]


@pytest.fixture(scope="module")
def records(setup):
    return seasons(setup, 60)


def test_b8_a_teams_average_game_is_a_pro_teams(records):
    boxes = [box for record in records for game in record.games for box in game.box_scores]
    for stat, aim in AIMS.items():
        assert sum(total(box, *stat) for box in boxes) / len(boxes) == pytest.approx(aim, rel=NEAR)
    assert sum(map(has_a_huge_day, boxes)) < HUGE_DAYS * len(boxes)
    assert faults(records) == []


@pytest.mark.parametrize(
    ("league", "rules", "house_rules"),
    [
        ("1966-afl", ["sudden-death"], []),
        ("cfl", ["quick-playoffs"], []),
        ("1985", ["black-monday"], ["as-published"]),
        ("2011", ["seven-seeds", "sudden-death"], ["short-season"]),
    ],
)
def test_b8_b9_hold_in_any_league(league, rules, house_rules):
    assert faults(seasons(load_setup(league=league, rules=rules, house_rules=house_rules), 4)) == []


def test_b9_holds_when_stars_keep_going_down(house):
    records = seasons(house(CARNAGE), 12)
    assert faults(records) == []
    boxes = [(r, game.round, box) for r in records for game in r.games for box in game.box_scores]
    assert {"QB", "QB2", "QB3", "RB3", "WR4"} <= {n.player for *_, box in boxes for n in box.lines}
    assert {"QB", "RB1", "WR1"} <= {name for *_, box in boxes for name in box.injured}
    assert all(set(box.injured) <= men_out(r, box.team, when)[0] for r, when, box in boxes)


def with_linemen(setup):
    line = {"Tom": "T", "Guy": "G", "Cy": "C", "Gus": "G", "Ted": "T"}
    players = {name: Player(position=position) for name, position in line.items()}
    teams = tuple(replace(team, players=players) for team in setup.league.teams)
    return replace(setup, league=replace(setup.league, teams=teams))


def test_p9_a_man_who_is_hurt_in_a_game_stays_out_for_it_and_for_its_further_games(house):
    rules = "auto_player: {injury_rating: 6}\nsideline: {injured: {31: WR2, 32: QB, 33: RB}}"
    records = seasons(with_linemen(house(rules)), 6)
    assert faults(records) == []
    games = [game for record in records for game in record.games]
    notes = [update.note for game in games for update in game.updates if update.note]
    assert {"Tom", "Ted", "MLB"} <= {
        n.injury.player for n in notes if n.injury and n.injury.further_games
    }
    assert any("loses Cy to a long-term injury" in note.text for note in notes)
    assert {"Tom", "Ted"} <= {name for g in games for box in g.box_scores for name in box.injured}


def test_p9_a_lineman_who_has_gone_off_gives_up_no_sack(house):
    rules = "auto_player: {injury_rating: 6, sack_chance: 99}\nsideline: {injured: {11-66: C}}"
    (record,) = seasons(with_linemen(house(rules + "\nspotlight: {updates_per_quarter: 6}")), 1)
    sacks = Counter()
    for line in (line for game in record.games for box in game.box_scores for line in box.lines):
        sacks[line.player] += line.sacks_allowed
    assert sacks["Cy"] * 5 < sacks["Guy"]


def starters(setup, stories, *when):
    """Return the depth of KC's quarterback in each of some rounds."""
    rounds = []
    for round, what in stories.items():
        story = Highlight(11, 1, "KC", 11, "event", "", 0)
        if isinstance(what, int):
            story.new_qb_depth = what
        else:
            story.injury = Injury("QB", 11, "", 0, what)
        rounds.append(Round(round, "highlight", (), (), story))
    return [absences(setup.charts, rounds, "KC", round).next_man("QB") for round in when]


def test_b9_half_of_the_remaining_rounds_is_rounded_up(setup):
    assert starters(setup, {10: "half"}, 9, 11, 30, 31, "final") == [0, 1, 1, 0, 0]
    assert starters(setup, {9: "half"}, 30, 31) == [1, 0]
    assert starters(setup, {49: "half"}, 50, "wild_card") == [1, 0]


def test_b9_an_injury_falls_on_whoever_is_starting(setup):
    assert starters(setup, {10: None}, 11) == [0]
    assert starters(setup, {10: "season", 20: "half"}, 15, 30, 40, "final") == [1, 2, 1, 1]
    assert starters(setup, {10: 1, 20: "season"}, 15, "final") == [1, 2]


def test_b9_the_last_change_gives_the_job_back(setup):
    assert starters(setup, {10: 1, 20: 2, 30: 0}, 5, 15, 25, 35) == [0, 1, 2, 0]


def test_the_sweep_finds_a_line_that_cannot_happen(records):
    game = next(game for game in records[0].games if game.box_scores)
    box = game.box_scores[0]
    back = next(line for line in box.lines if line.player == "RB1")
    wrong = replace(back, player="QB9"), replace(back, rushing=replace(back.rushing, yards=1))
    game = replace(game, box_scores=(replace(box, lines=(*wrong, *box.lines)),))
    found = " ".join(impossibilities(replace(records[0], games=(game,))))
    assert "starts QB9" in found and "other touches" in found
