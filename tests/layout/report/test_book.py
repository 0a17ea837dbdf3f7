"""The report as a book: its length, its order, and the story's words in their places."""

import re
from functools import cache
from itertools import pairwise

import pytest

from gg_print import play_season, verify_pdfs
from gg_print.analysis.won_lost import won_and_lost
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.report import report_pages
from gg_print.layout.report.games import EVERY_PLAY
from gg_print.narration.pull_figures import champions_figures, turning_points
from gg_print.narration.story import tell
from tests.leagues import league_text
from tests.seasons import LETTER, SIX_OVERTIMES, report, season
from tools.geometry import faults, page_texts, thin_pages

SEED = SIX_OVERTIMES
LONGEST = {"rules": ("seven-seeds", "black-monday")}


@cache
def story():
    return tell(season(SEED))


@cache
def texts():
    return page_texts(report(SEED, LETTER))


def page_of(words):
    (number,) = [number for number, text in enumerate(texts(), 1) if words in text]
    return number


def contents(pages):
    return [mark.title for page in pages for mark in page.bookmarks if mark.level == 0]


@pytest.mark.parametrize(("seed", "options"), [(SEED, {}), (2, LONGEST), (3, LONGEST)])
def test_the_modern_league_takes_26_pages_at_most(seed, options):
    assert len(report_pages(season(seed, **options), LETTER)) <= 26


def test_the_front_page_has_the_story_and_the_finals_score_once():
    front, final = texts()[0], season(SEED).games[-1]
    articles = [words for each in story().articles for words in (each.headline, each.text)]
    assert articles and story().small_print
    for words in (story().headline, *story().lead, *articles, story().small_print):
        assert words in front
    winner = season(SEED).league.by_code[final.winner].short_name
    assert front.count(f"{winner} {max(final.score)} ") == 1


def test_the_chapters_come_in_order_with_every_team_and_award():
    teams = [page_of(each.text) for each in story().teams.values()]
    games = [page_of(each.recap[0]) for each in story().games]
    awards = [page_of(each.text) for each in story().awards]
    assert [*teams, *games, *awards] == sorted([*teams, *games, *awards])
    assert awards[-1] == len(texts())


def test_lesser_games_share_a_page_and_the_last_three_have_one_each_with_box_scores():
    numbers = [page_of(each.recap[0]) for each in story().games]
    assert [numbers.count(number) > 1 for number in numbers] == [True] * 13 + [False] * 3
    for number, told in list(zip(numbers, story().games, strict=True))[:-3]:
        assert told.performers
        assert all(f"{each.player} {each.line}" in texts()[number - 1] for each in told.performers)
    for number, game in zip(numbers[-3:], story().record.games[-3:], strict=True):
        for line in (line for box in game.box_scores for line in box.lines):
            if run := line.rushing:
                figures = f"{run.rushes} {run.yards} {run.touchdowns}".replace("-", "−")
                assert f"{line.player} {figures}" in texts()[number - 1]


def test_the_standings_give_every_teams_record():
    standings = texts()[page_of("W–L") - 1]
    for team, (wins, losses) in won_and_lost(season(SEED)).items():
        assert f"{season(SEED).league.by_code[team].name} {wins}–{losses} " in standings


def test_turning_points_are_the_winners_largest_gains_in_order_of_play():
    for told in story().games:
        game = story().record.games[told.game]
        home = [game.home_chance, *(update.home_chance for update in game.updates)]
        way = 1 if game.winner == game.home else -1
        gains = [way * (after - before) for before, after in pairwise(home)]
        places = [game.updates.index(play.update) for play, _ in turning_points(game, told, 3)]
        assert places == sorted(places)
        others = [
            gain for n, gain in enumerate(gains) if n not in places and game.updates[n].readings
        ]
        assert min(gains[place] for place in places) >= max(others)


def test_the_champions_figures_sum_up_its_playoff_games():
    record = season(7)  # Green Bay wins 33–19, 19–17 and 17–13
    assert [each.figure for each in champions_figures(record)] == ["26%", "69–49"]
    assert champions_figures(season(7, rules=("quick-playoffs",))) == []


def test_the_full_report_has_every_box_score_and_play(run, tmp_path):
    given = ["--league", "cfl", "--house-rules", "short-season"]
    assert run("season", "--seed", 3, *given, "--full").exit_code == 0
    pdf = (tmp_path / "output" / "season-3.pdf").read_bytes()
    told = tell(season(3, league="cfl", house_rules=("short-season",)))
    text = " ".join(page_texts(pdf))
    assert all(play.text in text for game in told.games for play in game.plays)
    assert text.count("C/A") == 2 * len(told.games)
    assert EVERY_PLAY in text and re.search("gg-print season .* --full", text)
    assert faults(pdf) == thin_pages(pdf) == []
    assert run("verify", "output").exit_code == 0
    for other in (["--brief"], ["--format", "png"]):
        assert "--full" in run("report", "output/season-3.json", "--full", *other).stderr


def test_a_report_without_made_up_names_has_none_and_verifies(run, tmp_path):
    played = play_season(seed=3, league="cfl", house_rules=["short-season"])
    played.save(tmp_path / "season.json")
    text = " ".join(page_texts(played.print_report("season.pdf", names="none").read_bytes()))
    named = tell(played._record)
    assert not any(men["QB"][0] in text for men in named.people.values())
    assert named.small_print not in text and "--names none" in text
    assert run("verify", "season.pdf").exit_code == 0


@pytest.mark.filterwarnings("ignore:The (teams start|ranking has)")
@pytest.mark.parametrize(("sizes", "seeds"), [([[4, 4]], 4), ([[4], [4]], 2), ([[8]], 2)])
def test_eight_teams_share_pages_that_32_fill(write, tmp_path, sizes, seeds):
    played = play_season(seed=1, league=write("a.yaml", league_text(sizes, playoff_teams=seeds)))
    record = played._record
    pages = report_pages(record, Edition("a4"))
    assert len(pages) <= 15
    assert contents(pages[1:2]) == ["Playoff bracket", "League by division"]
    assert ["Final standings", "The race"] in [contents([page])[:2] for page in pages]
    path = played.print_report(played.save(tmp_path / "s.json").with_suffix(".pdf"))
    assert thin_pages(path.read_bytes()) == faults(path.read_bytes()) == []
    assert verify_pdfs([path]).ok


def test_a_season_so_far_opens_with_its_standings_and_has_its_forms_last():
    record = play_season(dice=season(SEED).log[:300], coach="me", so_far=True)._record
    titles, forms = (
        contents(report_pages(record, LETTER)),
        contents(report_pages(season(SEED), LETTER))[:5],
    )
    assert titles[0] == "Standings so far"
    assert titles[-6:] == ["Season log", *forms]
