"""The diary, the leaders and the rules in force agree with the record."""

from dataclasses import replace

import pytest

from gg_print.narration.diary import late_entries, playoff_entry, round_entries
from gg_print.narration.leaders import leaders
from gg_print.narration.line_score import score_label
from gg_print.narration.rules_in_force import rules_in_force
from gg_print.narration.story import with_names
from gg_print.record.season import MadeWith
from gg_print.text.words import percent
from tests.seasons import EVENTFUL, MVP, ODD, RETURNS, ROLLED_AGAIN, SIX_OVERTIMES, season, under


def diary(record):
    return [
        *(entry for round in record.rounds for entry in round_entries(record, round)),
        *(playoff_entry(record, game) for game in record.games if game.seeds),
        *late_entries(record),
    ]


def check_its_figures(record):
    rolls, points, team = [], dict(record.opening), None
    for entry in diary(record):
        rolls += [*entry.rolls, *(roll for _, its in entry.periods for roll in its)]
        for side in entry.sides:
            team = side.team or team
            points[team] += side.change or 0
    assert rolls == list(record.dice) and points == dict(record.ladder)
    for round in (round for round in record.rounds if not round.highlight):
        order = list(dict(round.ladder))
        for side in round_entries(record, round)[-1].sides:
            assert side.move.rank == order.index(side.team) + 1


@pytest.mark.parametrize("seed", [SIX_OVERTIMES, MVP, ROLLED_AGAIN, RETURNS, 1, 2])
def test_the_diary_has_every_roll_and_adds_up_to_the_ladder(seed):
    check_its_figures(record := season(seed))
    for game in record.games:
        labels = [(s.team, score_label(u, s)) for u in game.updates for s in u.scores]
        for box in game.box_scores:
            assert labels.count((box.team, "Ret. TD")) == box.return_touchdowns


def test_it_does_so_with_quick_playoffs_and_odd_names():
    check_its_figures(season(2, league=ODD, rules=("quick-playoffs",)))


def test_the_diary_names_each_man_who_is_hurt_benched_or_fired(tmp_path):
    record = with_names(under(tmp_path, EVENTFUL, seed=3, rules=["black-monday"]), "made-up")
    check_its_figures(record)
    lines = {team: [] for team in record.league.by_code}
    for round in (round for round in record.rounds if round.highlight):
        lines[round.highlight.team] += [entry.text for entry in round_entries(record, round)]
    hurt = {r.highlight.team for r in record.rounds if r.highlight and r.highlight.injury}
    fired = {firing.team for firing in record.firings if isinstance(firing.round, int)}
    benched = {change.team for change in record.qb_changes}
    for teams, position, men in ((hurt, "RB", 1), (fired, "HC", 2), (benched, "QB", 2)):
        assert teams
        for team in teams:
            names = record.league.by_code[team].men(position)[:men]
            assert all(name in " ".join(lines[team]) for name in names)


def test_the_diary_names_each_winner_and_never_gives_two_teams_one_rank():
    record = season(RETURNS)
    entries = [entry for entry in diary(record) if len(entry.sides) == 2]
    for game, entry in zip(record.games, entries, strict=True):
        winner = record.league.by_code[game.winner].nickname
        assert winner in (entry.asides[0] if game.quick else entry.text)
        assert tuple(side.rank for side in entry.sides) == (game.seeds or game.ranks)
        ranks = [side.move.rank for side in entry.sides if side.move]
        assert len(set(ranks)) == len(ranks)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "Every coach went by the book. The standard rules were in force."),
        ({"coach": "me"}, "The player made no calls, so every coach went by the book."),
        ({"coach": "never"}, "No coach ever went for it"),
        ({"coach": "best"}, "the best chance to win"),
        ({"rules": ("black-monday", "sudden-death")}, "rules: Black Monday and sudden death."),
        ({"made_with": MadeWith(house_rules=("a.yaml",))}, "book. House rules: a.yaml."),
        ({"made_with": MadeWith(house_rules=("規則.yaml", "b"))}, "House rules: two files."),
        ({"made_with": MadeWith(charts="mine")}, "The charts were the player’s own."),
    ],
)
def test_the_rules_in_force_are_stated(changes, words):
    assert words in rules_in_force(replace(season(1), **changes))


def test_leaders_are_summed_over_the_playoffs_alone():
    record = season(1)
    best, *rest = leaders(record, "rushing")
    assert best.totals["yards"] == sum(
        line.rushing.yards
        for game in record.games
        for box in game.box_scores
        for line in box.lines
        if game.seeds and (box.team, line.player) == (best.team, best.player)
    )
    assert len(rest) >= 7 and all(other.totals["yards"] <= best.totals["yards"] for other in rest)
    assert "Others" not in [leader.player for leader in leaders(record, "receiving")]


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0"), (0.0007, "<0.1"), (0.5, "50.0"), (0.9993, ">99.9"), (1, "100")],
)
def test_an_open_game_is_never_called_certain(chance, text):
    assert percent(chance) == text
