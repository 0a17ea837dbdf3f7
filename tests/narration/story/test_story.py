"""A story is true to its record, whatever its phrases say."""

import re
from collections import Counter
from functools import cache
from itertools import accumulate, pairwise
from random import Random
from zipfile import ZipFile

import pytest

from gg_print import load_season, play_season
from gg_print.analysis.won_lost import won_and_lost
from gg_print.narration.line_score import points_by_period
from gg_print.narration.story import tell
from gg_print.narration.story.cast import Cast
from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.phrasebook import Draft, Passage, Writer, chapter, look_up
from tests.paths import EXAMPLES
from tests.seasons import EVENTFUL, RETURNS, SIX_OVERTIMES, season, under

NINE = EXAMPLES / "leagues" / "nine.yaml"
SETUPS = [
    {},
    {"league": NINE},
    {"rules": ("sudden-death", "seven-seeds", "black-monday")},
    {"league": "cfl", "rules": ("quick-playoffs",)},
    {"league": "1975", "house_rules": ("short-season",), "coach": "never"},
]
SEASONS = [(seed, seed % len(SETUPS)) for seed in range(15)] + [(RETURNS, 0), (SIX_OVERTIMES, 0)]


@cache
def story(seed, setup=0):
    return tell(season(seed, **SETUPS[setup]), "none" if seed % 4 == 3 else "made-up")


def all_games():
    for told in (story(*each) for each in SEASONS):
        yield from ((told, game, told.record.games[game.game]) for game in told.games)


def all_texts(told):
    yield from (told.headline, *told.lead, *(entry.text for entry in told.teams.values()))
    yield from (text for each in told.articles for text in (each.headline, each.text))
    yield from (text for each in told.awards for text in (each.title, each.winner, each.text))
    yield from (line for lines in told.news.values() for line in lines)
    for game in told.games:
        yield from (game.headline, *game.recap, *(play.text for play in game.plays))


def fixed_angles(game):
    """Work them out from the scores alone."""
    side = game.winner == game.home
    scores = [score for update in game.updates for score in update.scores]
    leads = [0, *accumulate(s.points if s.team == game.winner else -s.points for s in scores)]
    overtime, before = game.updates[-1].period > 4, game.updates[-2].score
    return {
        "comeback": min(leads) <= -10,
        "rout": leads[-1] >= 21,
        "returns": any(box.return_touchdowns >= 2 for box in game.box_scores),
        "seesaw": sum(a * b < 0 for a, b in pairwise(filter(None, leads))) >= 4,
        "rally_falls_short": any(n >= 17 and min(leads[i:]) <= 8 for i, n in enumerate(leads)),
        "overtime": overtime,
        "last_gasp": not overtime and before[side] <= before[not side],
        "shootout": min(game.score) >= 30,
        "defensive_duel": sum(game.score) <= 23,
        "shutout": not min(game.score),
    }


def test_every_game_has_an_angle_and_the_fixed_ones_follow_from_its_scores():
    for _, told, game in all_games():
        holds = fixed_angles(game)
        assert told.angles and {angle: angle in told.angles for angle in holds} == holds


def test_what_a_recap_may_count_agrees_with_the_box_score():
    for told, _, game in all_games():
        facts = GameFacts(Cast(told.record), game, ())
        for box in game.box_scores:
            side = facts.won if box.team == game.winner else facts.lost
            passing = box.lines[0].passing
            assert side.qb.name in (None, box.lines[0].player)
            assert side.returns == box.return_touchdowns
            assert side.touchdown_passes in (None, passing.touchdowns)
            assert side.interceptions in (None, passing.interceptions)
            fumbles = sum(line.fumbles for line in box.lines)
            assert side.giveaways in (None, passing.interceptions + fumbles)
            runs = sum(line.rushing.touchdowns for line in box.lines if line.rushing)
            assert side.touchdown_runs in (None, runs)


def test_a_recap_gives_the_score_once_and_no_score_that_the_game_never_had():
    for season_story, told, game in all_games():
        records = [sorted(each) for each in won_and_lost(season_story.record).values()]
        final, said = sorted(game.score), re.findall(r"(\d+)–(\d+)", " ".join(told.recap))
        points, standings = Counter(), []
        for score in (score for update in game.updates for score in update.scores):
            points[score.team] += score.points
            standings.append(sorted((points[game.visitor], points[game.home])))
        periods = list(points_by_period(game).values())
        stretches = [sorted(map(sum, zip(*periods[start:], strict=True))) for start in (2, 3)]
        scores = [sorted(map(int, pair)) for pair in said]
        assert scores.count(final) == 1 or final in records, told.recap
        assert all(score in standings + stretches + records for score in scores), told.recap


def test_a_recap_is_two_to_five_sentences_and_the_final_some_paragraphs():
    for _, told, game in all_games():
        if game.round == "final":
            assert len(told.recap) > 1
        else:
            [recap] = told.recap
            assert 2 <= len(re.findall(r"(?<!No)(?<!St)\.(?: |$)", recap)) <= 5, recap


def test_no_phrase_is_used_without_its_angle_and_its_facts(monkeypatch):
    used, draft = [], Passage.draft

    def spy(passage, entry, part, facts):
        if chosen := draft(passage, entry, part, facts):
            used.append((entry, chosen.text, facts))
        return chosen

    monkeypatch.setattr(Passage, "draft", spy)
    for seed, setup in SEASONS[:10]:
        tell(season(seed, **SETUPS[setup])).to_dict()
    assert len(used) > 1_000
    for entry, text, facts in used:
        name, _, angle = entry.partition(".")
        assert all(look_up(facts, blank) for blank in re.findall(r"\{([\w.]+)", text))
        if name == "games" and "when" in chapter(name)[angle]:
            assert fixed_angles(facts.game).get(angle, angle in facts.angles)


def test_every_text_is_whole_and_has_no_code_or_place_on_the_depth_chart():
    for told in (story(*each) for each in SEASONS):
        teams = told.record.league.teams
        codes = "|".join(team.code for team in teams if team.code not in team.name)
        slip = re.compile(rf"[{{}}<>\[\]|]|  |\.\.|None|\b(QB|RB|WR|TE|{codes or 'QB'})\d?\b")
        for text in all_texts(told):
            assert text and not slip.search(text) and not text[0].islower(), text


def test_the_front_page_leaves_the_finals_score_to_its_scoreboard():
    for told in (story(*each) for each in SEASONS):
        *earlier, final = told.record.games
        if final.score and sorted(final.score) not in (sorted(g.score or ()) for g in earlier):
            page = " ".join([*told.lead, *(article.text for article in told.articles)])
            assert f" {max(final.score)}–{min(final.score)}" not in page


def test_every_possession_is_told_with_its_outcome():
    for _, told, game in all_games():
        assert [play.update for play in told.plays] == [u for u in game.updates if u.readings]
        stories = {update.readings[-1].story for update in game.updates if update.readings}
        assert sorted(play.caption for play in told.plays if play.caption) == sorted(stories)
        assert all(play.outcomes and (play.key or not play.update.scores) for play in told.plays)


def test_every_kick_has_a_possible_length():
    updates = [update for _, _, game in all_games() for update in game.updates if update.readings]
    for note in (update.note for update in updates if "field_goal" in update.readings[-1].result):
        assert 18 <= note.kick_yards <= 70
        assert note.kick_yards > (note.to_goal or 0) - note.to_go + 17


def test_they_is_never_said_of_a_team_that_was_only_the_last_one_named():
    loser, winner = season(1).league.teams[:2]
    passage, facts = Passage(Writer(), ""), {"loser": loser, "winner": winner}
    first = Draft("{loser} lost to {winner}.", facts, None)
    assert "They" in passage.write(first, Draft("{loser:they} left.", facts, None))
    assert "They" not in passage.write(first, Draft("{winner:they} left.", facts, None))


def test_a_play_is_not_told_again_after_a_list_that_held_it():
    told = story(RETURNS)
    games = [GameFacts(Cast(told.record), game, ()) for game in told.record.games if game.score]
    listing = [game for game in games if game.won.return_list]
    assert listing
    for game in listing:
        passage = Passage(Writer(), "")
        assert passage.draft("games.returns", "detail", game)
        assert passage.told.issuperset(game.won.return_list.covers)


def test_a_first_record_is_told_in_full(tmp_path):
    with ZipFile(EXAMPLES / "format-1.zip") as stored:
        record = load_season(stored.extract("season-320.json", tmp_path))._record
    for names in ("made-up", "none"):
        assert all(all_texts(tell(record, names)))


@pytest.mark.parametrize("seed", range(4))
def test_any_row_of_a_house_rule_is_told(tmp_path, seed):
    pick = Random(seed).choice
    results = (
        "touchdown field_goal safety punt missed_field_goal interception fumble downs no_score"
    )
    snaps = ["{}", "{sack: true}", "{play: fake_punt}", "{return_of: punt}", "{passer: RB}"]
    snaps += ["{penalty: defense}", "{by: QB, to_goal: 1}", "{return_of: fumbled_back}"]
    rows = [
        f"{roll}: {{result: {pick(results.split())}, story: Row {roll}, snap: {pick(snaps)}"
        f"{pick(['', '', ', then: return_td', ', then: field_goal', ', then: loses_update'])}}}"
        for roll in (14, 15, 16, 21, 22, 23, 24, 25, 26, 31, 32, 33, 52, 53, 54, 55, 64, 66)
    ]
    record = under(tmp_path, f"chart_1: {{{', '.join(rows)}}}", seed)
    for names in ("made-up", "none"):
        told = tell(record, names)
        assert all(all_texts(told))
        for each in told.games:
            holds = fixed_angles(record.games[each.game])
            assert {angle: angle in each.angles for angle in holds} == holds


def test_no_headline_comes_twice_even_in_a_season_of_sixty_games(tmp_path):
    calendar = f"calendar: {{winners_losers: [], spotlight: {list(range(2, 51))}}}"
    record = under(tmp_path, calendar)
    names = "|".join(team.nickname for team in record.league.teams)
    forms = [re.sub(rf"{names}|\d+", "", game.headline) for game in tell(record, "none").games]
    assert len(forms) == len(set(forms)) == 60


@pytest.mark.parametrize("seed", [1, 2])
def test_a_finished_game_keeps_its_words_and_its_people_as_the_season_goes_on(seed):
    whole, log = story(seed), season(seed).log
    for entries in (0, *range(len(log) // 4, len(log) - 5, len(log) // 4), len(log) - 5):
        so_far = tell(play_season(dice=log[:entries], so_far=True, coach="book")._record)
        assert so_far.headline and so_far.lead and all(e.text for e in so_far.teams.values())
        for early, late in zip(so_far.games, whole.games, strict=False):
            assert (early.angles, early.headline, early.recap) == (
                late.angles,
                late.headline,
                late.recap,
            )
        for team, positions in so_far.people.items():
            assert all(whole.people[team][job][: len(men)] == men for job, men in positions.items())
    assert len(so_far.games) == len(whole.games) - 1


def test_a_reworded_story_is_told_in_the_users_words(tmp_path):
    first = season(1).rounds[0].highlight
    record = under(tmp_path, f'events: {{{first.event}: {{story: "Geese chase {{coach}} home"}}}}')
    told = tell(record)
    words = f"Geese chase {told.people[first.team]['HC'][0]} home"
    assert words in told.teams[first.team].text and words in told.news[1][0]
    assert words == told.record.rounds[0].highlight.story


def test_an_eventful_season_is_told_to_its_end(tmp_path):
    record = under(tmp_path, EVENTFUL)
    for names in ("made-up", "none"):
        assert all(all_texts(tell(record, names)))
