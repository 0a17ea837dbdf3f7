"""The facts of one team's race, and its season as told from its side."""

import re
from functools import cache

import pytest

from gg_print import play_season
from gg_print.engine.playoffs import seeds_on
from gg_print.narration.sentences import rank_histories
from gg_print.narration.story import tell
from gg_print.narration.story.cast import Cast
from gg_print.narration.story.race import Standing, Year
from gg_print.narration.team_diary import team_diary
from tests.paths import EXAMPLES
from tests.seasons import EVENTFUL, season, under

NINE = EXAMPLES / "leagues" / "nine.yaml"


@cache
def records():
    ladders = EXAMPLES / "ladders"
    return [
        season(7),
        season(1, league=NINE, rules=("quick-playoffs",)),
        season(2, league="cfl"),
        play_season(ladder=ladders / "paper.csv", dice=ladders / "paper.dice")._record,
        *(
            play_season(dice=season(1, league=NINE).log[:n], league=NINE, so_far=True)._record
            for n in (0, 90)
        ),
    ]


def is_in(record, order, team):
    return any(team in f for f in seeds_on(record.league, order, record.schedule.seeds).values())


def test_passing_the_team_on_the_line_and_no_lesser_move_crosses_it():
    for record in records():
        order = [team for team, _ in record.ladder]
        for team in order:
            now = Standing(record, team, record.ladder)
            assert bool(now.seed) == is_in(record, order, team)
            others = [each for each in order if each != team]
            place = others.index(now.line.code)
            above, below = ([*others[:n], team, *others[n:]] for n in (place, place + 1))
            assert is_in(record, above, team) and not is_in(record, below, team)
            assert now.line_gap == abs(now.points - dict(record.ladder)[now.line.code])


def test_a_years_turns_are_the_rounds_that_changed_its_playoff_place():
    record = season(7)
    for team, ranks in rank_histories(record).items():
        year = Year(Cast(record), team, ranks, [], None)
        held = [is_in(record, list(dict(record.ladder_after(n))), team) for n in range(51)]
        changes = [n for n in range(1, 51) if held[n] != held[n - 1]]
        assert (year.rounds_in, year.crossings) == (sum(held[1:]), len(changes))
        assert ([year.line_turn.order] if year.line_turn else []) == changes[-1:]


@pytest.mark.parametrize("number", range(6))
def test_every_team_has_a_whole_story_with_its_own_games(number):
    record = records()[number]
    for place, (team, _) in enumerate(record.ladder[:: 1 + len(record.ladder) // 10]):
        story = tell(record, "none" if place % 2 else "made-up", team)
        own = [n for n, game in enumerate(record.games) if team in (game.visitor, game.home)]
        assert [game.game for game in story.games] == [n for n in own if record.games[n].score]
        results = [result[0] for line in team_diary(story) for result in line.results]
        assert [each for each in results if each in "WL"] == [
            "W" if record.games[n].winner == team else "L" for n in own
        ]
        texts = [story.headline, *story.lead, *(man.name for man in story.men)]
        texts += [text for each in story.articles for text in (each.headline, each.text)]
        assert team in story.teams and story.lead
        for text in texts:
            assert text and not re.search(r"[{}<>\[\]|]|  |None", text) and not text[0].islower()


def test_the_people_are_the_men_who_served_and_only_an_untroubled_one_held_his_job(tmp_path):
    record = under(tmp_path, EVENTFUL, league="cfl")
    assert record.qb_changes and record.firings
    for team, _ in record.ladder:
        story = tell(record, team=team)
        fired = sum(f.team == team and isinstance(f.round, int) for f in record.firings)
        coaches = [man.name for man in story.men if man.job == "Coach"]
        assert coaches == list(story.people[team]["HC"][: fired + 1])
        benched = any(change.team == team for change in record.qb_changes)
        assert (sum(man.job == "Quarterback" for man in story.men) > 1) == benched
