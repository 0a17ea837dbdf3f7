"""A post has the story's words, the standings and the line scores, within its limit."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from gg_print import play_season
from gg_print.narration.line_score import points_by_period
from gg_print.narration.post import post
from gg_print.narration.story import tell
from tests.seasons import ODD, renamed, season, under


@cache
def story():
    return tell(season(1))


def words(text):
    return re.sub(r"\s+", " ", text)


def test_a_post_has_the_story_the_standings_and_line_scores_and_no_dice():
    [text], told = post(story(), "bbcode", None, None), story().to_dict()
    texts = [told["headline"], *told["lead"], *told["teams"].values()]
    texts += [part for game in told["games"] for part in (game["headline"], game["recap"])]
    assert all(each in text for each in texts) and len(text) <= 40_000
    teams = season(1).league.by_code
    for line in told["standings"]:
        assert re.search(rf"{teams[line['team']].name} +\S+ +{line['wins']}–{line['losses']}", text)
    for game in (game for game in season(1).games if game.score):
        points = [each[1] for each in (*points_by_period(game).values(), game.score)]
        assert " ".join([teams[game.home].short_name, *map(str, points)]) in words(text)
    assert not re.search(r"\b(rolls?|rows?|shift(ed)?)\b (of |on )?[−+]?\d|roll again", text)


def test_some_rounds_give_nothing_away():
    [part] = post(story(), "bbcode", range(28, 31), None)
    so_far = play_season(dice=season(1).dice[: season(1).rolls_before["31"]], so_far=True)
    assert re.findall(r"\[b\]Round (\d+)\b[^–]", part) == ["28", "29", "30"]
    assert story().games[0].recap[0] in part and story().games[1].headline not in part
    [then] = post(tell(so_far._record), "bbcode", range(28, 31), None)
    assert part.replace(story().games[0].standout, "").split() == then.split()


@pytest.mark.parametrize("markup", ["markdown", "bbcode"])
@pytest.mark.parametrize("limit", [500, 2_000])
def test_parts_keep_to_their_limit_and_lose_no_word(markup, limit):
    parts, [whole] = post(story(), markup, None, limit), post(story(), markup, None, None)
    assert max(map(len, parts)) <= limit
    left = iter(re.findall(r"\w+", "".join(parts)))
    assert all(word in left for word in re.findall(r"\w+", whole))
    if (markup, limit) == ("bbcode", 2_000):  # which escapes nothing
        for game in story().games:
            assert any(game.headline in part and game.recap[-1][-30:] in part for part in parts)


def test_long_names_and_a_long_season_still_fit_a_forum(tmp_path):
    assert len(post(tell(season(1, league=ODD)), "markdown", None, None)) == 1
    calendar = f"calendar: {{winners_losers: [], spotlight: {list(range(2, 51))}}}"
    parts = post(tell(under(tmp_path, calendar)), "markdown", None, None)
    assert len(parts) > 1 and max(map(len, parts)) <= 40_000


@pytest.mark.parametrize(
    "name", ["*A* [x](y) <b>&amp;", "1. `B`_c_ #|", "[img]x[/img]", "{qb} Inc."]
)
def test_a_name_stays_text_in_a_post(name):
    told = tell(renamed(season(1), name=name, nickname=None))
    tokens = MarkdownIt().enable("table").parse("".join(post(told, "markdown", None, None)))
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text", "strong_open", "strong_close"}
    assert "ordered_list_open" not in {token.type for token in tokens}
    assert any(name in child.content for child in inline)
    assert not any(".." in child.content for child in inline)
    tags = set(re.findall(r"\[[^\]]*\]", "".join(post(told, "bbcode", None, None))))
    assert tags == {"[b]", "[/b]", "[list]", "[/list]", "[*]", "[code]", "[/code]"}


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
        ["pdf", "--limit", "2000"],
        ["bbcode", "--limit", "499"],
    ):
        assert run(*report, *bad).exit_code == 2


def test_a_limit_numbers_the_files_and_names_those_left_over(run):
    run("season", "--seed", 1, "--no-pdf")
    report = ["report", "output/season-1.json", "--format", "markdown", "--limit"]
    assert "season-1-3.md" in run(*report, 10_000).output
    assert not Path("output/season-1.md").exists()
    left_over = run(*report, 25_000).stderr
    assert "season-1-3.md" in left_over and "season-1-2.md" not in left_over
    first = play_season(seed=1).print_report("mine.md", format="markdown", limit=25_000)
    assert first == Path("mine-1.md")


def test_names_none_reaches_every_command(run):
    surnames = {men["QB"][0].split()[-1] for men in story().to_dict()["people"].values()}
    surnames |= {men["HC"][0].split()[-1] for men in story().to_dict()["people"].values()}
    for names, expected in (("made-up", True), ("none", False)):
        given = ["--names", names, "--out", names]
        outputs = [run("season", "--seed", 1, "--no-pdf", *given).output]
        run("report", f"{names}/season-1.json", "--format", "bbcode", *given)
        outputs.append(Path(names, "season-1.txt").read_text("utf-8"))
        outputs.append(run("play", "x", "--seed", 1, *given, input="auto\n" * 30).output)
        for output in outputs:
            assert surnames.isdisjoint(re.findall(r"\w+", output)) != expected
    assert Path("none/season-1.json").read_bytes() == Path("made-up/season-1.json").read_bytes()


def test_a_post_in_parts_has_code_blocks_for_tables_which_discord_lacks():
    parts = post(story(), "markdown", None, 2_000)
    assert not any("| --:" in part or part.count("```") % 2 for part in parts)
    blocks = [t.content for part in parts for t in MarkdownIt().parse(part) if t.type == "fence"]
    assert all(team.name in "".join(blocks) for team in season(1).league.teams)
