"""One team's yearbook and post: their files, their length, and the story's words in them."""

from functools import cache
from pathlib import Path

import pytest

import gg_print
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.report.yearbook import yearbook_pdf
from gg_print.narration.story import tell
from tests.paths import EXAMPLES
from tests.seasons import EVENTFUL, LETTER, ODD, season, under
from tools.geometry import faults, page_texts


@cache
def played():
    return gg_print.play_season(seed=7)


def words_of(story):
    yield from (story["headline"], *story["lead"], *story["teams"].values())
    yield from (each["text"] for part in ("articles", "men", "awards") for each in story[part])
    yield from (text for game in story["games"] for text in game["recap"].split("\n\n"))


@pytest.mark.parametrize("team", ["Packers", "Arizona"])
def test_the_pdf_and_the_post_print_the_words_of_the_story(tmp_path, team):
    pdf = played().print_report(tmp_path / "mine.pdf", team=team)
    post = played().print_report(tmp_path / "mine.md", team=team, format="markdown")
    pages = page_texts(pdf.read_bytes())
    assert 2 <= len(pages) <= 8
    for words in words_of(played().story(team=team)):
        assert words in " ".join(pages) and words in post.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "edition", "names"),
    [
        ({"league": ODD}, LETTER, "made-up"),
        ({"league": "cfl", "rules": ("quick-playoffs",)}, Edition("a4", low_ink=True), "none"),
        ({"ladder": EXAMPLES / "ladders" / "standings.csv"}, Edition("a4"), "made-up"),
    ],
)
def test_the_best_and_the_worst_of_any_season_have_a_sound_one(options, edition, names):
    record = season(3, **options)
    for team in (record.champion, record.ladder[-1][0]):
        pdf = yearbook_pdf(record, edition, team, names=names)
        assert 2 <= len(page_texts(pdf)) <= 8 and not faults(pdf)


def test_a_team_with_very_many_games_keeps_to_eight_pages_and_its_last_game(tmp_path):
    calendar = f"calendar: {{winners_losers: [], spotlight: {list(range(2, 51))}}}"
    record = under(tmp_path, calendar, league="cfl")
    pages = page_texts(yearbook_pdf(record, LETTER, record.champion))
    games = tell(record, team=record.champion).games
    assert len(games) > 15 and len(pages) <= 8 and games[-1].recap[0] in " ".join(pages)


def test_an_eventful_year_fits(tmp_path):
    record = under(tmp_path, EVENTFUL, league="cfl")
    assert not faults(yearbook_pdf(record, LETTER, record.ladder[0][0]))


def test_its_files_are_named_for_the_team_and_verify_finds_their_record(run):
    run("season", "--seed", 7, "--team", "lions", "--names", "none", "--paper", "a4")
    post = ("--team", "Detroit", "--format", "markdown", "--limit", 2000)
    assert run("report", "output/season-7.json", *post).exit_code == 0
    names = {path.name for path in Path("output").glob("season*")}
    assert {"season-7.json", "season-7-DET.pdf", "season-7-DET-2.md"} <= names
    assert "season-7.pdf" not in names and gg_print.verify_pdfs("output/season-7-DET.pdf").ok
    run("season", "--seed", 8, "--no-pdf")
    Path("output/season-8.json").replace("output/season-7.json")
    assert not gg_print.verify_pdfs("output/season-7-DET.pdf").ok


def test_a_season_so_far_has_one(tmp_path):
    so_far = gg_print.play_season(dice=season(7).log[:200], coach="book", so_far=True)
    so_far.save(tmp_path / "mine.json")
    assert gg_print.verify_pdfs(so_far.print_report(tmp_path / "mine-DET.pdf", team="DET")).ok


def test_that_of_a_different_saved_season_is_kept(tmp_path):
    gg_print.play_season(dice=[11], so_far=True).save(tmp_path / "mine.json")
    with pytest.raises(gg_print.InputError, match="different season"):
        played().print_report(tmp_path / "mine-DET.pdf", team="DET")


@pytest.mark.parametrize(
    ("options", "remedy"),
    [(["Lyons"], 'mean "Lions"'), (["New York"], "NYG"), (["DET", "--brief"], "Leave out --team")],
)
def test_a_wrong_team_or_option_writes_nothing(run, options, remedy):
    result = run("season", "--seed", 7, "--team", *options)
    assert result.exit_code == 2 and remedy in result.stderr and not list(Path().glob("output/s*"))
