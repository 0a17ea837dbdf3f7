"""Each angle's condition, on made-up games and seasons at its edges."""

import re
from dataclasses import replace

import pytest

from gg_print.analysis.won_lost import WonLost
from gg_print.charts.snaps import Snap
from gg_print.narration.story.cast import Cast
from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.phrasebook import angles_of, chapter
from gg_print.narration.story.team_facts import TeamFacts
from gg_print.record.games import Choice, Game, Reading, Score, Update
from gg_print.record.season import Firing
from tests.seasons import season

WINNER, LOSER = "KC", "DAL"  # at home, and visiting
RESULTS = {
    "P": ("touchdown", Snap(play="short_pass")),
    "R": ("touchdown", Snap(play="run")),
    "L": ("touchdown", Snap(play="long_pass", breakaway=True)),
    "K": ("touchdown", Snap(return_of="kickoff")),
    "F": ("field_goal", None),
    "S": ("safety", None),
    "m": ("missed_field_goal", None),
    "i": ("interception", None),
    "x": ("interception", None),  # and run back
    "g": ("downs", Snap(to_goal="1")),
    ".": ("punt", None),
    "-": ("punt", None),  # an update that is lost
}
POINTS = {"touchdown": 7, "field_goal": 3, "safety": 2}


def made_up(winner, loser, **facts):
    """Build a game from each team's possessions, three to a quarter, as letters of RESULTS.

    A figure after a letter is that score's points, "!" goes for it, and "2" fails a try for two.
    """
    drives = {
        team: re.findall(r"(\D)(\d+(?==))?=?([!2]?)", script.replace(" ", ""))
        for team, script in ((LOSER, loser), (WINNER, winner))
    }
    points, updates = dict.fromkeys(drives, 0), []
    for column in range(max(12, *map(len, drives.values()))):
        for team, other in ((LOSER, WINNER), (WINNER, LOSER)):
            letter, worth, call = (drives[team][column:] or [(".", "", "")])[0]
            result, snap = RESULTS[letter]
            scores = [Score(other, "return_td", 7)] if letter == "x" else []
            if result in POINTS:
                scores = [Score(team, result, int(worth or POINTS[result]) - (call == "2"))]
            for score in scores:
                points[score.team] += score.points
            choices = {"!": ("go_for_it", 66, True), "2": ("two_point", 66, False)}.get(call)
            chart = "chart_2" if (column, team) == (11, WINNER) else "chart_1"
            updates.append(
                Update(
                    column // 3 + 1 if column < 12 else column // 2 - 1,
                    column,
                    team,
                    (Reading(chart, 11, 11, result, "A play", snap=snap),) * (letter != "-"),
                    tuple(scores),
                    (Choice(team, *choices),) if choices else (),
                    tuple(points.values()),
                )
            )
    assert points[WINNER] > points[LOSER]
    game = Game("divisional", LOSER, WINNER, WINNER, updates[-1].score, (4, 3), seeds=(2, 1))
    return replace(game, updates=tuple(updates), **facts)


def angles(game, record=None, earlier=()):
    return GameFacts(Cast(record or season(1)), game, earlier).angles


# The angle; the winner's and the loser's possessions where it holds; and where it just fails.
EDGES = [
    ("comeback", (".. PP", "PF"), (".. PP", "PS")),
    ("rout", ("PPP", ""), ("PPP6=", "")),
    ("returns", ("K", "x"), ("KP", "i")),
    ("returns", ("PPP", "KK"), ("PPP", "KP")),
    ("seesaw", ("F P P", ". P P"), ("P P", "F P")),
    ("seesaw", ("F P P", ". P P"), ("F F F", ". F F")),  # a tie is no change of lead
    ("rally_falls_short", ("PPF", "... PS"), ("PPF", "... P8=")),
    ("rally_falls_short", ("PPF ... PP", "... PPP"), ("PPS", "... PP")),
    ("overtime", ("... ... ... ... F", ""), ("... ... ... ..F", "")),
    ("last_gasp", ("... ... ... ..F", ""), ("... ... ... .F.", "")),
    ("last_gasp", ("... ... ... ..P", "F"), ("S.. ... ... ..P", "")),
    ("last_gasp", ("... ... ... ..F", ""), ("... ... ... ..F F", "F")),
    ("shootout", ("PPPPP", "PPPPS"), ("PPPPP", "PPPP8=")),
    ("defensive_duel", ("PP", "PS"), ("PP", "PF")),
    ("shutout", ("F", ""), ("F", "S")),
    ("missed_kick", ("F", "... ... ... ..m"), ("SS", "... ... ... ..m")),
    ("missed_kick", ("F", "... ... ... ..m"), ("F", "... ... ... m..")),
    ("stopped_short", ("P", "... ... ... ..g"), ("P", "... ... ... .g.")),
    ("marathon", ("... ... ... ... .. F", ""), ("... ... ... ... .F", "")),
    (
        "last_play_return",
        ("... ... ... ..-", "F.. ... ... ..x"),
        ("... ... ... ...", "F.. ... ... .x."),
    ),
    ("safeties", ("PS", "S"), ("PS", "F")),
    ("missed_two", ("P8=", "... ... ... P2"), ("PS", "... ... ... P2")),
    ("gamble_pays", ("... ... ... P!", "F"), ("P.. ... ... P!", "F")),
    ("late_winner", ("... ... ... P", "F"), ("... ... ..P", "F")),
    ("takeaways", ("Pi", "iii"), ("Pii", "iii")),
    ("takeaways", ("P", "iix"), ("P", "ii")),
    ("passers_day", ("PPL", ""), ("PPR", "")),
    ("kickers_day", ("FFFF", ""), ("FFFm", "")),
    ("held_on", ("P8=", ""), ("PS", "")),
    ("held_on", ("P", ""), ("... ... ... ..P", "")),
    ("held_on", ("P", "... ... ... .."), ("P.. ... ... P", "... ... ... ..P")),
    ("goal_line_stand", ("P", "g"), ("PP", "g")),
    ("second_half", ("... ... P", "F"), ("... ..P", "F")),
    ("fast_start", ("..P P", ""), ("... PP", "")),
    ("fast_start", ("PP", ""), ("PFF", "")),
    ("pulled_away", ("P8=.. ... ... P", ""), ("PS. ... ... P", "")),
    ("pulled_away", ("P.. ... ... P", ""), ("P.. ... ... FF", "")),
    ("ground_game", ("RRR", ""), ("RRP", "")),
    ("no_touchdown", ("P", "F"), ("PP", "K")),
    ("sloppy_win", ("Piii", "ii"), ("Piii", "iii")),
    ("big_plays", ("LLL", ""), ("LLP", "")),
    ("missed_kicks", ("FF", "mm"), ("P", "mm")),
    ("runback", ("K", ""), ("KK", "")),
    ("runback", ("P8=K", ""), ("PSK", "")),
    ("in_control", ("PS", ""), ("PS. ... ... .P", "... ... ... S")),
    ("never_trailed", ("FF", ".F"), ("P", "S")),
    ("from_behind", ("P", "S"), ("FF", ".F")),
]
CIRCUMSTANCES = {
    "giant_killer",
    "upset", "backup_quarterback", "rematch", "playoff_race", "hot_seat", "new_coach", "top_two",
}  # fmt: skip


@pytest.mark.parametrize(("angle", "holds", "fails"), EDGES)
def test_a_games_angle_holds_up_to_its_edge(angle, holds, fails):
    assert angle in angles(made_up(*holds))
    assert angle not in angles(made_up(*fails))


OF_TYPED_GAMES = {"close_score", "lower_seed", "final_score"}  # in test_ladder_stories.py


def test_every_angle_of_a_game_is_tested():
    known = {angle for angle, entry in chapter("games").items() if "when" in entry}
    assert known == {angle for angle, *_ in EDGES} | CIRCUMSTANCES | OF_TYPED_GAMES


def test_an_upset_is_a_win_over_the_favored_team():
    assert "upset" in angles(made_up("P", "", favored=LOSER))
    assert "upset" not in angles(made_up("P", "", favored=None))


def test_a_giant_killer_won_four_games_fewer():
    for wins, expected in ((9, True), (10, False)):
        cast = Cast(season(1))
        cast.records = {WINNER: WonLost(wins, 17 - wins), LOSER: WonLost(13, 4)}
        assert ("giant_killer" in GameFacts(cast, made_up("P", ""), ()).angles) == expected


def test_a_rematch_follows_a_game_between_the_same_teams():
    game = made_up("P", "")
    assert "rematch" in angles(game, earlier=[replace(game, round=6)])
    assert "rematch" not in angles(game, earlier=[replace(game, round=6, visitor="NE")])


def test_a_coach_is_new_after_his_round_and_on_the_hot_seat_until_then():
    record = season(1)
    game = made_up("P", "", round=30, seeds=None)
    for fired_in, expected in ((29, {"new_coach"}), (30, {"hot_seat"})):
        firings = tuple(Firing(team, fired_in, "hot_seat") for team in (WINNER, LOSER))
        ranking = replace(record.ranking, hot_seat=(LOSER,))
        found = angles(game, replace(record, firings=firings, ranking=ranking))
        assert {"new_coach", "hot_seat"} & set(found) == expected


def test_a_backup_plays_from_the_round_after_the_change():
    record = season(1)
    first = record.rounds[0]
    story = replace(first.highlight, team=WINNER, injury=None, new_qb="backup", new_qb_depth=1)
    changed = replace(record, rounds=(replace(first, highlight=story), *record.rounds[1:]))
    assert "backup_quarterback" in angles(made_up("P", "", round=2, seeds=None), changed)
    assert "backup_quarterback" not in angles(made_up("P", "", round=1, seeds=None), changed)


def test_the_top_two_meet_before_the_playoffs():
    assert "top_two" in angles(made_up("P", "", round=30, seeds=None, ranks=(2, 1)))
    assert "top_two" not in angles(made_up("P", "", round=30, seeds=None, ranks=(3, 1)))
    assert "top_two" not in angles(made_up("P", "", ranks=(2, 1)))


def test_a_playoff_place_is_at_stake_if_the_game_wins_or_loses_one():
    record = season(1)
    others = tuple(place for place in record.opening if place[0] != WINNER)
    last, first = (*others, (WINNER, 0)), ((WINNER, 9), *others)
    game = made_up("P", "", round=1, seeds=None)
    for before, expected in ((last, True), (first, False)):
        rounds = (replace(record.rounds[0], ladder=first),)
        found = angles(game, replace(record, opening=before, rounds=rounds))
        assert ("playoff_race" in found) == expected


def team_facts(**facts):
    """Return a team of no note, with these facts changed."""
    record = season(1)
    team = TeamFacts(Cast(record), record.ladder[20][0], [21, 21], [], WonLost(7, 10))
    plain = {"mvp": None, "first_out": False, "fired_during": False, "backup": False, "seed": None}
    vars(team).update(plain | facts)
    return team


OPEN, WON = {"closed": False, "over": False}, {"champion": True}
RUN = WON | {"playoff_wins": 2}
# The chapter and the angle; the facts with which it holds; and a change with which it just fails.
TEAM_EDGES = [
    ("teams.favorite_flops", {"opened": 1}, {"seed": 6}),
    ("teams.surprise", {"climb_share": 30, "rank_share": 45}, {"climb_share": 29}),
    ("teams.surprise", {"climb_share": 30, "rank_share": 45}, {"rank_share": 46}),
    ("teams.top_seed_falls", {"seed": 1, "exit": True}, {"playoff_wins": 1}),
    ("teams.collapse", {"fall_share": 30}, {"fall_share": 29}),
    ("teams.collapse", {"fall_share": 30}, {"seed": 4}),
    ("teams.runner_up", {"final": True}, WON),
    ("teams.playoff_run", {"seed": 4, "better_seeds_beaten": 1, "exit": True}, {"seed": 3}),
    ("teams.back_from_the_bottom", {"seed": 4, "worst_share": 90}, {"worst_share": 89}),
    ("teams.upheaval", {"fired_during": True}, OPEN),
    ("teams.top_of_the_ladder", {"rank": 1}, {"rank": 2}),
    ("teams.backed_in", {"seed": 4, "over_even": 0}, {"over_even": 1}),
    ("teams.recovery", {"dip_share": 20, "worst_share": 55, "over_even": 0}, {"over_even": -1}),
    ("teams.fade", {"peak_share": 20, "climb": 0}, {"peak_share": 19}),
    ("teams.fade", {"peak_share": 20, "climb": 0}, {"climb": 1}),
    ("teams.cinderella", {"seed": 4, "playoff_wins": 2, "rank_share": 25}, {"playoff_wins": 1}),
    ("teams.winning_season", {"over_even": 1}, {"over_even": 0}),
    ("teams.rising", OPEN | {"climb_share": 15}, {"climb_share": 14}),
    ("teams.sliding", OPEN | {"fall_share": 15}, {"closed": True}),
    ("season.new_coach", WON | {"fired_during": True}, {"champion": False}),
    ("season.long_climb", WON | {"worst_share": 60}, {"worst_share": 59}),
    ("season.long_climb", WON | {"worst_share": 60, "top_share": 19}, {"top_share": 20}),
    ("season.road_warriors", WON | {"road_wins": 2}, {"road_wins": 1}),
    ("season.wire_to_wire", WON | {"top_share": 40}, {"top_share": 39}),
    ("season.steamroller", RUN | {"least_playoff_margin": 9}, {"least_playoff_margin": 8}),
    ("season.close_calls", RUN | {"most_playoff_margin": 7}, {"most_playoff_margin": 8}),
    ("season.long_shot", WON | {"seed": 4}, {"seed": 3}),
    ("season.runaway", OPEN | {"points_clear": 3}, {"points_clear": 2}),
]  # fmt: skip


@pytest.mark.parametrize(("entry", "holds", "change"), TEAM_EDGES)
def test_a_seasons_angle_holds_up_to_its_edge(entry, holds, change):
    name, angle = entry.split(".")
    assert angle in angles_of(name, team_facts(**holds))
    assert angle not in angles_of(name, team_facts(**holds | change))
