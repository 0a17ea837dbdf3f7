"""Recaps, team seasons, the lead story and forum posts are true to the record."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import pairwise
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from gg_print.narration.lead_story import lead_story
from gg_print.narration.post import post
from gg_print.narration.recap import game_headline, key_plays, recap
from gg_print.narration.sentences import headlines
from gg_print.narration.team_seasons import team_seasons
from gg_print.record.season import QbChange
from gg_print.text.words import percent
from tests.seasons import ODD, RETURNS, renamed, season

SEEDS = [RETURNS, 1, 2]


def full_games(seed):
    return [game for game in season(seed).games if game.updates]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_recap_gives_the_score_and_the_winners_greatest_gain(seed):
    record = season(seed)
    for game in full_games(seed):
        text, names = recap(record, game), record.league.by_code
        result = f"beat the {names[game.loser].nickname} {max(game.score)}–{min(game.score)}"
        assert result in text and game_headline(record, game)
        home = [game.home_chance, *(update.home_chance for update in game.updates)]
        winners = [chance if game.winner == game.home else 1 - chance for chance in home]
        before, _ = max(pairwise(winners), key=lambda pair: pair[1] - pair[0])
        assert re.search(rf"(from|at) {re.escape(percent(before))}%", text)
        assert not re.search(r"\b(QB|RB|WR|TE)[0-9]?\b", text)


@pytest.mark.parametrize("seed", SEEDS)
def test_key_plays_have_every_score_turnover_and_story_and_no_sentence_twice(seed):
    for game in full_games(seed):
        plays = key_plays(season(seed), game)
        lost = ("interception", "fumble", "missed_field_goal", "downs")
        due = [
            u for u in game.updates if u.scores or (u.readings and u.readings[-1].result in lost)
        ]
        assert [play.update for play in plays] == due
        assert {update.readings[-1].story for update in due} <= {play.story for play in plays}
        said = [each for play in plays for each in [play.story, *play.note.split(". ")] if each]
        assert len({each.rstrip(".") for each in said}) == len(said)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_kick_has_a_possible_length(seed):
    updates = [update for game in full_games(seed) for update in game.updates if update.readings]
    kicks = [update.note for update in updates if "field_goal" in update.readings[-1].result]
    assert len(kicks) > 20
    for note in kicks:
        assert 18 <= note.kick_yards <= 70 and f"{note.kick_yards}-yard kick" in note.text
        assert note.kick_yards > (note.to_goal or 0) - note.to_go + 17


@pytest.mark.parametrize("seed", SEEDS)
def test_each_team_has_its_ranks_games_stories_and_men(seed):
    record = season(seed)
    told = team_seasons(record)
    for closed, (team, path, _, men) in enumerate(told, 1):
        assert re.match(
            rf"Opened {record.ranking.order.index(team) + 1}\D.*closed {closed}\D", path
        )
        for game in (game for game in record.games if team in (game.winner, game.loser)):
            other = game.loser if team == game.winner else game.winner
            assert record.league.by_code[other].nickname in path
        assert men.count("was fired") == sum(firing.team == team for firing in record.firings)
        assert men.count("took over") == sum(change.team == team for change in record.qb_changes)
    assert sum(len(each.stories) for each in told) == sum(bool(r.highlight) for r in record.rounds)
    assert [each.team for each in told if "for the title" in each.path] == [record.champion]


def test_the_front_page_leads_with_the_rarest_story_and_denies_nothing():
    record = season(1)
    said = " ".join(text for _, text in headlines(replace(record, mvp=None, firings=())))
    assert not re.search(r"\b(no|nobody|none) ", said, re.I)
    assert "Playoff star" in dict(headlines(record))
    changed = replace(record, qb_changes=(QbChange(record.champion, 9),))
    assert lead_story(changed).headline == "A new quarterback, and a title"
    assert len({lead_story(season(seed)).headline for seed in range(8)}) > 3


def test_a_post_has_the_reports_sentences_and_some_rounds_give_nothing_away():
    record = season(1)
    whole, part = (post(record, "bbcode", rounds).decode() for rounds in (None, range(28, 31)))
    assert all(text in whole for _, text in headlines(record))
    assert all(recap(record, game) in whole for game in full_games(1))
    assert re.findall(r"\[b\]Round (\d+)", part) == ["28", "29", "30"]
    assert "final" not in part.lower().replace("finally", "") and "after round 30" in part


@pytest.mark.parametrize("name", ["*A* [x](y) <b>&amp;", "1. `B`_c_ #|", "[img]x[/img]"])
def test_a_name_stays_text_in_a_post(name):
    record = renamed(season(1), name=name, nickname=None)
    tokens = MarkdownIt().enable("table").parse(post(record, "markdown").decode())
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text", "strong_open", "strong_close"}
    assert "ordered_list_open" not in {token.type for token in tokens}
    assert any(name in child.content for child in inline)
    tags = set(re.findall(r"\[[^\]]*\]", post(record, "bbcode").decode()))
    assert tags == {"[b]", "[/b]", "[list]", "[/list]", "[*]"}


def test_report_writes_each_format_and_keeps_an_edited_post(run):
    run("season", "--seed", 1, "--no-pdf", "--league", ODD, "--rule", "quick-playoffs")
    report = ["report", "output/season-1.json", "--format"]
    assert run(*report, "png").exit_code == 0
    pictures = {
        path.name: Image.open(BytesIO(path.read_bytes())).size
        for path in Path("output/season-1").glob("[!.]*")
    }
    assert sorted(pictures) == ["bracket.png", "front-page.png", "race.png"]
    assert pictures["front-page.png"][0] == 1275
    assert run(*report, "bbcode", "--rounds", "playoffs").exit_code == 0
    assert "Round 50" not in Path("output/season-1-rounds-playoffs.txt").read_text("utf-8")
    assert run(*report, "markdown").exit_code == 0
    mine = Path("output/season-1.md")
    mine.write_bytes(mine.read_bytes().replace(b"Round 1", b"My round", 1))
    assert run(*report, "markdown").exit_code == 2 and b"My round" in mine.read_bytes()
    for bad in (
        ["markdown", "--rounds", "60-70"],
        ["markdown", "--rounds", "x"],
        ["pdf", "--rounds", "1"],
    ):
        assert run(*report, *bad).exit_code == 2


def test_a_return_counts_among_a_teams_touchdowns():
    plays = key_plays(season(7), full_games(7)[0])
    assert ("BAL", "Ret. TD +7") in plays[1].outcomes
    assert plays[2].story == "The second touchdown for the Ravens"
