import re
from dataclasses import replace
from random import Random

import pytest

from gg_print.charts.players import Player
from gg_print.charts.rolls import ROLLS
from gg_print.charts.spotlight import Chart1Row
from gg_print.charts.tables import RollChart
from gg_print.engine.absences import Absences
from gg_print.engine.coaches import book, never
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.engine.spotlight import Spotlight
from gg_print.engine.updates import play_updates
from gg_print.expansions.box_scores.rosters import roster, touch_weights
from gg_print.expansions.commentary.season_detail import game_with_detail, with_detail
from gg_print.expansions.dice import SideDice
from gg_print.narration.line_score import choice_ending
from gg_print.record.games import Game
from gg_print.record.stat_lines import OTHERS, Rushing
from tools.possible_football import AGREEMENTS, game_faults, total

ROUNDS = (30, 40, 45, 48, 50, "wild_card", "final")
TEAMS = ("KC", "NE")
STEADY = """
box_scores: {dice: {1+: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}}
auto_player: {sack_chance: 0, least_gain: {rush: 0}}
sideline: {injured: {11-66: nobody}}
"""


def game(setup, seed, rolls=(), round=50, coach=book, sudden_death=False):
    rules = Spotlight(setup.charts, round, (None, 0, 1)[seed % 3], sudden_death)
    updates = play_updates(rules, TEAMS, Dice(rolls, seed), coach)
    played = Game(round, *TEAMS, TEAMS[0], updates[-1].score, (1, 2), updates=updates)
    return game_with_detail(played, setup, SideDice(seed=seed))


def season(setup, dice):
    return with_detail(replay(setup, dice, book))


def with_players(setup, **players):
    listed = {name: Player(**player) for name, player in players.items()}
    teams = tuple(replace(team, players=listed) for team in setup.league.teams)
    return replace(setup, league=replace(setup.league, teams=teams))


@pytest.fixture(scope="module")
def games(setup):
    """Half of them lean on the Rare Play, so that every one comes up."""
    found = []
    for seed in range(280):
        lots = Random(seed)
        rolls = [lots.choice((63, lots.choice(ROLLS))) for _ in range(24 * (seed % 2))]
        found.append(game(setup, seed, rolls, ROUNDS[seed % 7], sudden_death=seed % 5 == 0))
    return found


def turnovers_within_returns(played, team):
    for update in played.updates:
        if (
            update.readings
            and update.readings[-1].result == "touchdown"
            and update.readings[-1].snap
        ):
            kind, own = update.readings[-1].snap.return_of, update.team == team
            if kind == "fumbled_back":
                yield "interception" if own else "fumble"
            elif not own:
                yield kind


def check_box_scores(played):
    assert [box.team for box in played.box_scores] == [played.visitor, played.home]
    for box in played.box_scores:
        results = [
            u.readings[-1].result for u in played.updates if u.team == box.team and u.readings
        ]
        scores = [s.kind for u in played.updates for s in u.scores if s.team == box.team]
        offense = total(box, "passing", "touchdowns") + total(box, "rushing", "touchdowns")
        assert offense + box.return_touchdowns == scores.count("touchdown") + scores.count(
            "return_td"
        )
        results += turnovers_within_returns(played, box.team)
        assert total(box, "passing", "interceptions") == results.count("interception")
        assert sum(line.fumbles for line in box.lines) == results.count("fumble")
        assert total(box, "passing", "completions") == total(box, "receiving", "catches")
        for stat in ("yards", "touchdowns"):
            assert total(box, "passing", stat) == total(box, "receiving", stat)
        for line in box.lines:
            if passes := line.passing:
                assert passes.attempts >= passes.completions + passes.interceptions
                assert passes.completions >= passes.touchdowns >= 0
            assert not line.rushing or line.rushing.rushes >= max(line.rushing.touchdowns, 1)
            assert not line.receiving or line.receiving.catches >= max(line.receiving.touchdowns, 1)


def check_notes(played):
    lines = {(box.team, line.player): line for box in played.box_scores for line in box.lines}
    for update in played.updates:
        note = update.note
        assert (note is None) == (not update.readings)
        if note is None:
            continue
        result, kinds = update.readings[-1].result, [score.kind for score in update.scores]
        assert re.fullmatch(r"[A-Z1-4][^_]*\.", note.text)
        assert not re.search(r"None|\.\.|  |-\d|\b1 yards", note.text), note.text
        assert not note.return_touchdown or "return_td" in kinds or result == "touchdown"
        assert note.return_touchdown or "return_td" not in kinds or result == "safety"
        if note.call:
            called_a_pass = note.play == "pass" or " is called " in note.text  # a scramble
            assert called_a_pass == note.call.endswith("P")
            assert note.defense and note.strategy
            assert 1 <= note.to_go <= (note.to_goal or 99)
        if result == "interception":
            assert note.play == "pass" and note.interception_yards is not None
        if result == "touchdown":
            assert note.sack_yards is None
            assert not note.penalty or note.penalty.team != update.team
        else:
            assert note.score_yards is None
        if result in ("punt", "downs"):
            assert note.down == (3 if result == "punt" else 4)
        if result in ("interception", "fumble") and note.to_goal:
            point = 100 - note.to_goal + (note.interception_yards or 0)
            assert (
                (note.return_yards == point) if note.return_touchdown else note.return_yards < point
            )
        if note.player:
            line = lines[note.offense, note.player]
            touches = line.receiving if note.play == "pass" else line.rushing
            assert touches
            assert not note.score_yards or (
                touches.touchdowns and touches.yards >= note.score_yards
            )


def test_b7_box_scores_agree_with_the_line_score_and_with_themselves(games):
    for played in games:
        check_box_scores(played)
    assert any(box.lines[-1].player == OTHERS for played in games for box in played.box_scores)


def test_b8_holds_for_every_rare_play(setup, games):
    games = [*games, game(setup, 0, [14, 66] + [14] * 21 + [11, 56], coach=never)]  # a Hail Mary
    assert [fault for played in games for fault in game_faults(played)] == []
    stories = " ".join({update.readings[-1].story for _, update, _ in notes(games)})
    assert [words for words in AGREEMENTS if not re.search(words, stories)] == []


def test_a_note_never_contradicts_its_update(games):
    for played in games:
        check_notes(played)


def test_a_note_never_contradicts_its_story(games):
    """The code reads no story, so this holds each row's `snap` to what its story says."""
    says = {
        r"\bpass(es)?\b|bomb|throws|catch|fade|slant|heave|Hail Mary|toss|flicker": (
            lambda note: note.play == "pass"
        ),
        r"long run off|on a long run|short run|plunge|dive|handoff|scrambles|hurdles|muscle": (
            lambda note: note.play == "run"
        ),
        r"long pass|bomb|Hail Mary|goes deep": lambda note: note.call == "LP",
        r"long run|A long pass|long seam|heave": lambda note: note.score_yards >= 20,
        r"short (pass|fade|slant|toss|flip)": lambda note: (
            note.call == "SP" and note.score_yards < 10
        ),
        r"99 yards": lambda note: 99 in (note.score_yards, note.return_yards),
        r"Sacked": lambda note: 2 <= note.sack_yards <= 12 and note.play == "pass",
        r"flag|interference": lambda note: note.penalty,
        r"goal.line stand|Stonewalled|the 1\b": lambda note: (
            note.defense == "Short" and " and goal " in note.text
        ),
        r"scrambles": lambda note: note.call.endswith("P") and "QB takes off" in note.text,
        r"dropped|drops a": lambda note: re.search("Dropped;|drops the snap", note.text),
        r"wipes out|erases": lambda note: "calls it back" in note.text,
        r"fade|slant": lambda note: note.player.startswith("WR"),
        r"coast to coast": lambda note: note.return_yards >= 100 and note.interception_yards,
    }
    met = set()
    for update in (u for played in games for u in played.updates if u.note):
        for pattern, holds in says.items():
            if re.search(pattern, update.readings[-1].story):
                assert holds(update.note), (update.readings[-1].story, update.note)
                met.add(pattern)
    assert met == set(says)


def test_a_man_who_is_out_for_the_game_gets_the_ball_no_more(games):
    hurt = 0
    for played in games:
        out = set()
        for note in (update.note for update in played.updates if update.note):
            assert not {(note.offense, note.player), (note.offense, note.passer)} & out
            if note.injury and note.injury.out_for == "game":
                out.add((note.injury.team, note.injury.player))
        hurt += any(name.startswith(("RB", "WR")) for _, name in out)
    assert hurt


def test_a_return_that_sudden_death_cuts_off_is_not_told(setup):
    played = game(setup, 0, [14] * 23 + [26, 62], 30, never, sudden_death=True)
    assert played.updates[-1].readings[-1].then == "return_td"
    assert "kickoff" not in played.updates[-1].note.text
    assert played.box_scores[1].return_touchdowns == 0


@pytest.mark.parametrize("seed", range(12))
def test_a_snap_left_behind_by_a_house_rule_gives_a_sane_note(setup, seed):
    charts, lots = setup.charts, Random(seed)
    rows = [
        *charts.chart_1.values(),
        *(p for row in charts.rare_plays.values() for p in row.values()),
    ]
    snaps = [play.snap for row in rows for play in (row, getattr(row, "exception", None)) if play]
    results = ["touchdown", "field_goal", "safety", "punt", "missed_field_goal"]
    results += ["interception", "fumble", "downs", "no_score"]
    for number in range(12):
        mixed = {
            str(roll): Chart1Row.model_construct(
                result=lots.choice(results),
                story="Changed",
                then=lots.choice((None, None, None, "return_td", "field_goal")),
                snap=lots.choice(snaps),
            )
            for roll in ROLLS
        }
        changed = replace(setup, charts=charts.model_copy(update={"chart_1": RollChart(mixed)}))
        played = game(changed, number)
        check_notes(played)
        check_box_scores(played)


def test_b6_a_teams_first_three_punts_are_left_out_but_not_their_sacks(house):
    setup = house(STEADY)
    visitor = [41, 41, 41, 24, 24] + [32] * 7
    rolls = [roll for pair in zip(visitor, [52] * 11 + [33], strict=True) for roll in pair]
    box = game(setup, 0, rolls, coach=never).box_scores[0]
    players, passes = roster(setup, box.team).values(), box.lines[0].passing
    # Each sack takes the place of an incomplete pass.
    assert (passes.attempts - passes.completions, passes.sacks) == (4 + 2 * 3 - 3, 3)
    opening = sum((player.rushing - 45) // 5 for player in players if player.rushing)
    assert total(box, "rushing", "rushes") == opening + 7 * 3


def test_b6_each_kind_of_update_is_its_attempt(house):
    setup = house(
        STEADY.replace("{dice", "{incompletions: 20, dice")
        + "chart_1: {14: {result: no_score, snap: {play: pass}}, 52: {snap: {play: run}}}"
    )

    def box(*visitor):
        rolls = [roll for first in (*visitor, *[14] * 12)[:12] for roll in (first, 14)]
        return game(setup, 0, rolls, coach=never).box_scores[0]

    def added(roll):
        before, after = box(65), box(65, roll)
        passes = [b.lines[0].passing for b in (before, after)]
        misses = [p.attempts - p.completions for p in passes]
        rushing = [
            total(after, "rushing", s) - total(before, "rushing", s) for s in ("rushes", "yards")
        ]
        return misses[1] - misses[0], *rushing

    assert added(66) == (0, 7, 1 + 6 * 6)
    assert added(52) == (0, 3, 3 * 6)
    assert added(11) == (3, 0, 0)
    assert added(12) == added(46) == (0, 3, 3)
    assert added(14) == (0, 0, 0)


def test_a_sack_counts_though_the_coach_then_goes_for_it(house):
    played = game(house(STEADY), 0, [14] * 18 + [41, 45] + [52, 66] * 9, coach=lambda *_: True)
    assert played.box_scores[0].lines[0].passing.sacks == 1


def test_a_halfback_pass_is_the_halfbacks(setup):
    played = game(setup, 0, [14] * 6 + [63] + [14] * 16 + [26], 40, never)
    note, lines = played.updates[6].note, {n.player: n for n in played.box_scores[0].lines}
    assert lines[note.passer].passing.yards == lines["QB"].receiving.yards == note.score_yards
    assert (lines["QB"].passing.touchdowns, lines["QB"].receiving.touchdowns) == (0, 1)


def test_detail_changes_no_result_and_a_replay_gives_the_same(setup):
    record = season(setup, Dice(seed=7))
    assert season(setup, Dice(record.dice)) == record
    bare = [
        replace(g, box_scores=(), updates=tuple(replace(u, note=None) for u in g.updates))
        for g in record.games
    ]
    assert replace(record, games=tuple(bare)) == replay(setup, Dice(seed=7), book)
    assert [len(g.box_scores) for g in record.games if g.updates] == [2] * 16


def test_derived_dice_are_the_same_on_every_python():
    dice = SideDice.derived([11, 46, 23])(3)
    assert [dice.roll(), dice.die(), dice.pick(range(1000))] == [33, 3, 906]


def test_default_players_are_rated_by_opening_rank(setup):
    best, worst = (roster(setup, setup.ranking.order[n]) for n in (0, -1))
    assert list(best) == ["QB", "RB1", "RB2", "WR1", "WR2", "WR3", "TE"]
    assert best["QB"].passing - worst["QB"].passing == 14


def test_the_leagues_players_play_and_we_fill_the_gaps(setup):
    mine = with_players(
        setup,
        Vance={"position": "WR", "receiving": 99},
        Ames={"position": "QB"},
        Boyd={"position": "QB", "passing": 50},
        Cole={"position": "T"},
    )
    assert list(roster(mine, "KC")) == ["Ames", "Vance", "Cole", "RB1", "RB2"]
    assert roster(mine, "KC")["Ames"] == roster(setup, "KC")["QB"]
    out = Absences(frozenset({("QB", 1), ("WR", 0), ("RB", 0), ("OL", 0)}), frozenset({("QB", 0)}))
    assert list(roster(mine, "KC", out)) == ["QB3", "WR2", "OL2", "RB2", "RB3"]
    assert roster(mine, "KC", out)["RB2"] == roster(setup, "KC")["RB1"]


@pytest.mark.parametrize("rating", [0, 45, 999])
def test_any_ratings_give_box_scores_that_agree(setup, rating):
    rated = dict.fromkeys(("passing", "rushing", "receiving"), rating)
    mine = with_players(setup, QB={"position": "FB", **rated}, TE={"position": "TE", **rated})
    for seed in range(14):
        played = game(mine, seed, [63, 63, 12, 61] * 6, ROUNDS[seed % 7])
        check_box_scores(played)
        check_notes(played)
        assert not list(game_faults(played))


def test_a_fullback_gets_the_fewest_carries_wherever_he_is_listed(setup):
    mine = with_players(setup, Full={"position": "FB"}, Tail={"position": "RB"})
    weights = touch_weights(roster(mine, "KC"), setup.charts.auto_player.carries)
    assert weights["Tail"] > weights["Full"]


def test_a_note_says_so_when_the_snap_was_the_other_teams(setup):
    note = game(setup, 0, [51], 48).updates[0].note
    assert note.offense == TEAMS[1]
    assert f" for {TEAMS[1]} at its own 1: " in note.text


def notes(games):
    return [(played, u, u.note) for played in games for u in played.updates if u.note]


@pytest.mark.parametrize(
    ("round", "quarter", "interceptions", "fumbles"),
    [(30, 4, [0, 1], [0, 0]), (45, 2, [1, 0], [0, 1]), (48, 2, [0, 0], [0, 1])],
)
def test_a_turnover_in_a_rare_play_is_charged(setup, round, quarter, interceptions, fumbles):
    rolls = [14] * 23 + [26]
    rolls[6 * (quarter - 1)] = 63
    played = game(setup, 0, rolls, round, never)
    assert [total(box, "passing", "interceptions") for box in played.box_scores] == interceptions
    assert [sum(line.fumbles for line in box.lines) for box in played.box_scores] == fumbles
    if round == 48:
        lost = [line.player for line in played.box_scores[1].lines if line.fumbles]
        assert lost == [played.updates[6].note.player]


def test_a_note_goes_on_to_the_kick_and_names_both_teams_when_the_other_scores(games):
    says = {"punt": "punts", "field_goal": "is good", "missed_field_goal": "is no good"}
    for _, update, note in notes(games):
        assert says.get(update.readings[-1].result, "") in note.text
        for score in update.scores:
            if note.offense not in (None, score.team):
                assert f" for {note.offense}" in note.text
                assert score.kind == "safety" or f"{score.team} " in note.text


def test_a_punt_that_leaves_time_for_a_kick_tells_of_both(setup):
    note = game(setup, 0, [14] * 11 + [42]).updates[11].note
    kick = f"KC gets into range and kicks a field goal from {note.kick_yards} yards."
    assert f"; NE punts. {kick}" in note.text and 35 <= note.kick_yards <= 52


def test_a_note_has_no_chart_jargon_and_is_short(games):
    jargon = r"against [A-Z]|\(|key (def|block)|the series|\b([LR][TG]|[LR]D[ET]|\w+LB|[LR]CB)\b"
    for _, _, note in notes(games):
        assert not re.search(jargon, note.text), note.text
        assert len(note.text) < 260


def test_a_renamed_defense_or_position_is_still_a_sentence(house):
    setup = house(
        "sideline: {below_zero: {defense: Bear}, injured: {11-66: rover}}\n"
        "auto_player: {injury_rating: 6}"
    )
    text = game(setup, 0, [66]).updates[0].note.text
    assert "against the Bear defense" in text and "loses its rover to injury" in text


def test_p3_a_key_is_right_only_when_a_back_gets_the_ball(games):
    right = [note.player for _, _, note in notes(games) if note.strategy == "key_right"]
    assert set(right) == {"RB1", "RB2"}


def test_a_catch_before_a_field_goal_is_short_of_the_chains(games):
    stopped = [note for _, _, note in notes(games) if "is tackled short" in note.text]
    shortest = {"QP": -1, "SP": 1, "MP": 10}
    assert stopped and all(note.to_go > shortest[note.call] for note in stopped)


def test_nobody_misses_the_rest_of_a_game_that_is_over(games):
    last = [played.updates[-1].note for played in games if played.updates[-1].note]
    hurt = [note for note in last if note.injury and not note.injury.further_games]
    assert hurt and all(note.text.endswith("shaken up.") for note in hurt)


def test_a_coach_who_goes_for_it_on_fourth_and_1_has_1_to_go(setup):
    played = game(setup, 0, [14] * 18 + [25, 14] + [52, 66] * 9, coach=lambda *_: True)
    assert played.updates[18].note.text.startswith("4th and 1: ")


def test_a_sack_leaves_more_to_go_on_fourth_down(house):
    setup = house("auto_player: {to_go: [1]}")
    played = game(setup, 0, [14] * 18 + [41, 14] + [52, 66] * 9, coach=lambda *_: True)
    assert played.updates[18].note.down == 4 and played.updates[18].note.to_go >= 1 + 2


@pytest.mark.parametrize(
    ("roll", "ending"),
    [
        (14, "stopped"),
        (11, "intercepted, then a return TD"),
        (43, "turnover on downs"),
        (34, "converts, then a missed kick"),
        (46, "converts, then a field goal"),
        (64, "touchdown"),
    ],
)
def test_going_for_it_is_told_by_how_the_drive_ended(setup, roll, ending):
    update = game(setup, 0, [14] * 18 + [14, roll], coach=lambda *_: True).updates[18]
    assert choice_ending(update, update.choices[0]) == ending


@pytest.mark.parametrize(
    ("round", "quarter", "man"), [(45, 1, "Punter"), ("final", 2, "Holder"), (50, 4, "WR")]
)
def test_b8_a_trick_play_is_one_touch(setup, round, quarter, man):
    rolls = [14] * 23 + [26]
    rolls[snap := 6 * (quarter - 1)] = 63
    played = game(setup, 0, rolls, round, never)
    note = played.updates[snap].note
    (line,) = (line for line in played.box_scores[0].lines if line.player == note.player)
    assert line.player.startswith(man) and line.rushing == Rushing(1, note.score_yards, 1)


def test_a_house_rule_tells_its_own_twist_and_its_text_stays_text(house):
    setup = house(
        "chart_1: {66: {story: The Statue of Liberty}}\n"
        "auto_player: {twists: {statue: {play: run, call: a statue, finish: '{player} {0} in'}}}"
    )
    note = game(setup, 0, [66]).updates[0].note
    assert ": a statue against " in note.text and f". {note.player} {{0}} in." in note.text


def test_the_same_players_in_another_order_are_another_depth_chart(setup):
    def starter(*names):
        chiefs = replace(
            setup.league.by_code["KC"], players={name: Player(position="QB") for name in names}
        )
        teams = tuple(chiefs if team.code == "KC" else team for team in setup.league.teams)
        return next(iter(roster(replace(setup, league=replace(setup.league, teams=teams)), "KC")))

    assert [starter("Ames", "Cole"), starter("Cole", "Ames")] == ["Ames", "Cole"]
