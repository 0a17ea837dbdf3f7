import json
import shlex
import zipfile
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

import gg_print
from gg_print.cli import main
from tests.paths import EXAMPLES

OUT = Path("output")
RANKING = OUT / "ranking-after-1.csv"


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def saved(path):
    return json.loads(Path(path).read_text())


def succeeded(result):
    assert result.exit_code == 0, result.output
    return result


def refused_with(result, words):
    assert result.exit_code == 2
    assert words in " ".join(result.stderr.split())


@pytest.fixture
def season(run):
    succeeded(run("season", "--seed", 1, "--no-pdf"))
    return OUT / "season-1.json"


@pytest.mark.parametrize("league", ["modern", "cfl", EXAMPLES / "odd-league.yaml"])
def test_the_next_season_takes_the_ranking_as_it_is(run, league):
    succeeded(run("season", "--seed", 1, "--no-pdf", "--league", league))
    played = json.loads(succeeded(run("offseason", OUT / "season-1.json", "--json")).stdout)
    assert played["rolls"][0]["story"] in text_of(OUT / "offseason-1.pdf")
    following = gg_print.play_season(seed=2, league=league, ranking=RANKING)
    assert following.to_dict()["ranking"] == played["ranking"]


def test_a_season_record_is_a_ranking_of_its_closing_ladder(run, season):
    result = succeeded(run("season", "--seed", 2, "--no-pdf", "--json", "--ranking", season))
    closing = [team for team, _ in saved(season)["rounds"][-1]["ladder"]]
    assert json.loads(result.stdout)["ranking"]["order"] == closing
    assert "gg-print offseason" in result.stderr
    refused_with(run("season", "--ranking", season, "--league", "cfl"), "Give its own --league")


def test_an_unfinished_season_is_refused_with_the_reason(run, write):
    succeeded(run("season", "--dice", write("few.dice", "11 12 13"), "--so-far", "--no-pdf"))
    few = OUT / "season-few.json"
    refused_with(run("offseason", few), "season-few.json: This season stops in round")
    refused_with(run("dynasty", few), "season-few.json: This season stops in round")
    refused_with(run("season", "--ranking", few), "no closing ladder")


def test_off_season_dice_that_run_out_or_hold_a_call_are_refused(run, season, write):
    few = write("few.dice", "11 12")
    third_last = saved(season)["rounds"][-1]["ladder"][-3][0]
    refused_with(run("offseason", season, "--dice", few), f"Next is {third_last}.")
    refused_with(run("offseason", season, "--dice", write("a.dice", "11\ngo")), "a.dice, line 2")
    result = succeeded(run("offseason", season, "--dice", few, "--seed", 1, "--json", "--no-pdf"))
    assert json.loads(result.stdout)["dice"][:2] == [11, 12]


def test_another_off_season_does_not_replace_the_first_unasked(run, season):
    for _ in range(2):
        succeeded(run("offseason", season, "--seed", 1, "--no-pdf"))
    first = RANKING.read_bytes()
    refused_with(run("offseason", season, "--seed", 2), "--force")
    assert RANKING.read_bytes() == first and not (OUT / "offseason-1.pdf").exists()
    succeeded(run("offseason", season, "--seed", 2, "--force", "--no-pdf"))
    assert RANKING.read_bytes() != first


def test_a_house_rule_reaches_the_off_season_everywhere(run, write):
    rules = write("mine.yaml", "offseason:\n  11-66: {story: A <b>flood</b>, points: -9, qb: null}")
    given = ["--house-rules", rules]
    assert "Points −9" in run("roll", "offseason", "--dice", 11, *given).stdout
    succeeded(run("season", "--seed", 1, "--no-pdf", *given))
    played = gg_print.play_offseason(OUT / "season-1.json", seed=1).to_dict()
    assert {roll["change"] for roll in played["rolls"]} == {-9}
    succeeded(run("kit", "--only", "offseason", *given))
    assert "A <b>flood</b>" in text_of(OUT / "offseason.pdf")
    assert run("verify", OUT / "offseason.pdf", *given).exit_code == 0
    assert run("verify", OUT / "offseason.pdf").exit_code == 1
    succeeded(run("dynasty", "--seasons", 2, "--seed", 1, "--no-pdf", *given))
    assert list(saved(OUT / "dynasty-1.json")["setups"][0]["charts"]) == ["offseason"]
    assert len(gg_print.load_dynasty(OUT / "dynasty-1.json").champions) == 2


def test_an_off_season_that_gives_no_marks_is_read_back_with_none(run, write):
    rules = write("mine.yaml", "setup: {shaky_qbs: 0, hot_seats: 0}")
    offseason = gg_print.play_offseason(gg_print.play_season(seed=1, house_rules=rules), seed=1)
    following = gg_print.play_season(seed=1, ranking=offseason.save("r.csv"), house_rules=rules)
    ranking = following.to_dict()["ranking"]
    assert ranking == offseason.to_dict()["ranking"] and ranking["shaky_qb"] == []


def test_the_first_chart_sources_and_records_get_the_built_in_off_season(run, tmp_path):
    zipfile.ZipFile(EXAMPLES / "format-1.zip").extractall(tmp_path / "old")
    source = next(tmp_path.glob("old/**/season.yaml")).parent
    assert not (source / "offseason.yaml").exists()
    old, new = (run("roll", "offseason", "--dice", 66, *c) for c in (["--charts", source], []))
    assert succeeded(old).stdout == new.stdout
    records = sorted(tmp_path.glob("old/**/season-*.json"))
    for record in records:
        succeeded(run("offseason", record, "--no-pdf", "--force"))
    succeeded(run("dynasty", *records))
    years = saved(OUT / "dynasty.json")["seasons"]
    assert [year["champion"] for year in years] == [saved(r)["champion"] for r in records]
    assert gg_print.verify_pdfs(OUT / "dynasty.pdf").ok


def test_play_offers_the_off_season_and_keeps_its_rolls(run):
    def sit(typed):
        return succeeded(CliRunner().invoke(main, ["play", "a", "--seed", "1"], typed)).stdout

    assert "comes after the final" in sit("offseason\n")
    gg_print.play_season(seed=1, coach="me").save(OUT / "season-a.json", force=True)
    assert "Type offseason" in sit("undo auto\n")
    assert "superstar quarterback" in sit("offseason\n66 11 undo\n")
    assert "Wrote" in sit("12 auto\n")
    assert "Wrote" in sit("undo 11\n")
    rolls = gg_print.play_offseason(OUT / "season-a.json").to_dict()
    assert (rolls["dice"][:2], rolls["dice"][-1]) == ([66, 12], 11)
    following = gg_print.play_season(seed=1, ranking=OUT / "ranking-after-a.csv")
    assert following.to_dict()["ranking"] == rolls["ranking"]


def test_each_year_follows_from_the_last_and_can_be_replayed():
    options = {"league": "1975", "rules": ["black-monday"], "house_rules": ["short-season"]}
    dynasty = gg_print.play_dynasty(seasons=3, seed=5, **options)
    years = dynasty.to_dict()["seasons"]
    assert years[0]["log"] == gg_print.play_season(seed=5, **options).to_dict()["log"]
    for number, (year, following) in enumerate(pairwise(years), 1):
        season = dynasty.season(number)
        assert season.champion == year["champion"]
        offseason = gg_print.play_offseason(season, dice=year["offseason"])
        assert offseason.to_dict()["ranking"] == following["ranking"]
    assert gg_print.play_dynasty(seasons=2, seed=5, **options).champions == dynasty.champions[:2]


def test_the_json_is_small_and_prints_any_year_in_full(run):
    succeeded(run("dynasty", "--seasons", 20, "--seed", 1))
    assert (OUT / "dynasty-1.json").stat().st_size < 20 * 5_000
    succeeded(run("report", OUT / "dynasty-1.json", "--year", 7, "--brief"))
    year = saved(OUT / "dynasty-1.json")["seasons"][6]
    assert saved(OUT / "dynasty-1-year-7.json")["log"] == year["log"]
    assert len(gg_print.verify_pdfs(OUT).files) == 2 and gg_print.verify_pdfs(OUT).ok
    refused_with(run("report", OUT / "dynasty-1.json", "--year", 21), "has 20 seasons")
    refused_with(run("odds", "--from", OUT / "dynasty-1.json"), "This is a dynasty")


def test_a_gathered_dynasty_may_grow_but_loses_no_season(run, season):
    succeeded(run("season", "--seed", 2, "--no-pdf", "--league", "cfl", "--rule", "quick-playoffs"))
    other = OUT / "season-2.json"
    succeeded(run("dynasty", season, "--no-pdf"))
    succeeded(run("dynasty", OUT / "dynasty.json", other))
    champions = [saved(season)["champion"], saved(other)["champion"]]
    assert gg_print.load_dynasty(OUT / "dynasty.json").champions == champions
    assert gg_print.verify_pdfs(OUT / "dynasty.pdf").ok
    refused_with(run("dynasty", other), "holds seasons that the new file lacks")
    refused_with(run("dynasty", other, "--league", "cfl"), "hold their own set-up")
    assert "named twice" in run("dynasty", other, other, "--force", "--no-pdf").stderr


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("champion", "XX", "not a team"),
        ("setup", 3, "no such set-up"),
        ("playoffs", [], "end in a final"),
        ("log", [11], "does not follow"),
        ("mvp", {"team": "KC", "position": "K"}, "does not follow"),
        ("ladder", [], "each team"),
    ],
)
def test_an_edited_dynasty_is_refused_at_its_line(run, key, value, words):
    content = gg_print.play_dynasty(seasons=2, seed=1).to_dict()
    content["seasons"][1][key] = value
    Path("d.json").write_text(json.dumps(content, indent=1))
    refused_with(result := run("report", "d.json"), words)
    assert "d.json, line " in result.stderr


@pytest.mark.parametrize("seasons", [1, 2, 100])
def test_verify_finds_another_dynastys_record_book_wrong_in_every_table(run, seasons):
    succeeded(run("dynasty", "--seasons", seasons, "--seed", 1))
    assert gg_print.verify_pdfs(OUT).ok
    gg_print.play_dynasty(seasons=seasons, seed=2).save(OUT / "dynasty-1.json", force=True)
    (book,) = gg_print.verify_pdfs(OUT).files
    assert book.reprint[:1] == [1] and len(book.reprint) >= book.pages


@pytest.mark.parametrize(
    "command",
    [["report"], ["report", "--year", 1, "--format", "bbcode"], ["offseason"], ["dynasty"]],
)
def test_a_dynasty_is_parsed_once(run, monkeypatch, command):
    text = gg_print.play_dynasty(seasons=2, seed=1).save("d.json").read_text()
    parsed, loads = [], json.loads
    monkeypatch.setattr(json, "loads", lambda given: parsed.append(given) or loads(given))
    succeeded(run(*command, "d.json"))
    assert parsed.count(text) == 1


def test_too_many_seasons_are_refused_before_any_is_replayed(run):
    Path("d.json").write_text(json.dumps({"format": 1, "seasons": [{}] * 2_500}))
    refused_with(run("dynasty", "d.json", "d.json", "d.json"), "5,000 seasons at most")
    with pytest.raises(gg_print.InputError, match="5,000 seasons at most"):
        gg_print.load_dynasty(["nowhere.json"] * 5_001)


@pytest.mark.parametrize("first", [["season"], ["dynasty", "--seasons", 2]], ids=lambda c: c[0])
def test_the_options_for_next_season_work_as_they_are_shown(run, tmp_path, first):
    run("init", "my files", "--league", "cfl")
    Path("my files/league.yaml").rename("my files/Bob's league.yaml")
    files = ["--league", tmp_path / "my files/Bob's league.yaml", "--house-rules", "short-season"]
    files += ["--house-rules", "my files/house-rules.yaml", "--rule", "quick-playoffs"]
    succeeded(run(*first, "--seed", 1, *files, "--no-pdf"))
    record = OUT / f"{first[0]}-1.json"
    assert str(tmp_path) not in record.read_text()
    offseason = ["offseason", record, "--seed", 1, "--no-pdf"]
    given = run(*offseason).stdout.split("season or play: ")[1]
    assert """--league "my files/Bob's league.yaml" """ in given
    succeeded(run("season", "--seed", 2, "--no-pdf", *shlex.split(given)))
    assert "has not been this happy" in (OUT / "season-2.json").read_text()
    Path("my files/house-rules.yaml").unlink()
    assert "Not found from this folder: my files/house-rules.yaml." in run(*offseason).stdout


def test_a_record_does_not_name_the_users_home_folder(run, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(home := tmp_path / "alexis"))
    run("init", home, "--league", "cfl")
    season = gg_print.play_season(seed=1, league=home / "league.yaml", rules=["quick-playoffs"])
    assert "alexis" not in json.dumps(season.to_dict())
