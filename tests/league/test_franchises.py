"""A league gains, loses and renames teams from one season to the next (D7, D8)."""

import json
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader

import gg_print
from tests.paths import EXAMPLES

TEAMS = ["Alder Owls", "Birch Bears", "Cedar Cats", "Dover Dogs", "Elm Elks", "Fir Foxes"]
TEAMS += ["Glen Gulls", "Holly Hawks", "Ivy Imps"]
RANKING = Path("output/ranking-after-1.csv")


def league(name, without=(), more=()):
    rows = [f"{team}," for team in TEAMS if team not in without] + list(more)
    Path(name).write_text("\n".join(["Team,Formerly", *rows]))
    return name


@pytest.fixture
def play(run):
    def season(seed, league, *options):
        quick = ["--rule", "quick-playoffs", "--no-pdf", "--force"]
        return run("season", "--seed", seed, "--league", league, *quick, *options)

    season(1, league("woods.csv"))
    run("offseason", "output/season-1.json", "--seed", 1, "--no-pdf")
    return season


def ranking_of(seed):
    return json.loads(Path(f"output/season-{seed}.json").read_text())["ranking"]


def people(seed):
    return gg_print.load_season(f"output/season-{seed}.json").story()["people"]


def text_of(path):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


def test_new_teams_start_at_the_bottom_and_those_that_have_gone_are_dropped(play):
    play(2, "woods.csv", "--ranking", RANKING)
    usual = ranking_of(2)
    changed = league("b.csv", ["Alder Owls"], ["Yew Yaks,new", "Aldergrove Ants,NEW"])
    result = play(3, changed, "--ranking", RANKING)
    kept = {key: [team for team in teams if team != "ALD"] for key, teams in usual.items()}
    assert ranking_of(3) == kept | {"order": [*kept["order"], "YEW", "ALD"]}
    assert all(name in result.stderr for name in ("Alder Owls", "Yew Yaks", "Aldergrove Ants"))
    assert people(3)["ALD"]["K"] != people(2)["ALD"]["K"]  # it has the code, and not the men


@pytest.mark.parametrize("formerly", ["Alder Owls", "alder", "Owls", "ALD", "Ash Ants; Alder Owls"])
def test_a_renamed_team_keeps_its_rank_and_its_men(play, formerly):
    play(2, "woods.csv", "--ranking", RANKING)
    play(3, league("b.csv", ["Alder Owls"], [f"Yew Yaks,{formerly}"]), "--ranking", RANKING)
    assert json.dumps(ranking_of(3)) == json.dumps(ranking_of(2)).replace("ALD", "YEW")
    assert [men[0] for men in people(3)["YEW"].values()] == [
        m[0] for m in people(2)["ALD"].values()
    ]
    assert play(4, "b.csv", "--ranking", "output/season-1.json").exit_code == 0


def test_a_swap_that_nothing_links_is_refused_with_both_remedies(play, run):
    result = play(2, league("b.csv", ["Alder Owls"], ["Yew Yaks,"]), "--ranking", RANKING)
    assert result.exit_code == 2
    assert all(word in result.stderr for word in ("Alder Owls", "Yew Yaks", "Formerly", '"new"'))
    play(2, "b.csv")
    gathered = run("dynasty", "output/season-1.json", "output/season-2.json", "--no-pdf")
    assert "Formerly" in gathered.stderr


def test_any_other_ranking_must_still_list_every_team(play, write):
    rows = RANKING.read_text("utf-8-sig").splitlines()
    plain = write("mine.csv", "\n".join(",".join(row.split(",")[:4]) for row in rows))
    assert (
        "lacks Yew Yaks" in play(2, league("b.csv", [], ["Yew Yaks,"]), "--ranking", plain).stderr
    )
    short = write("short.csv", "\n".join(rows[:3] + rows[4:]))
    assert "The ranking lacks" in play(2, "woods.csv", "--ranking", short).stderr
    damaged = write("damaged.csv", "\n".join([*rows[:-1], rows[-1][:-20]]))
    assert "line 10: This Careers cell" in play(2, "woods.csv", "--ranking", damaged).stderr


def test_a_new_team_may_be_typed_in_where_it_is_to_start(play, write):
    rows = RANKING.read_text("utf-8-sig").splitlines()
    edited = write("edited.csv", "\n".join([rows[0], "0,Yew Yaks", *rows[1:]]))
    play(2, league("b.csv", [], ["Yew Yaks,"]), "--ranking", edited)
    assert ranking_of(2)["order"][0] == "YEW"


def test_a_ranking_from_an_earlier_release_follows_a_league_that_changes(run):
    zipfile.ZipFile(EXAMPLES / "format-1-later.zip").extract("ranking-after-7.csv")
    season = gg_print.play_season(seed=1, league="1985", ranking="ranking-after-7.csv")
    order = season.to_dict()["ranking"]["order"]
    assert order[:4] == ["DEN", "SEA", "NE", "KC"] and len(order) == 28


def test_the_record_book_follows_a_move_though_another_team_takes_the_old_name(play, run):
    changed = league("woods-2.csv", ["Alder Owls"], ["Yew Yaks,Alder Owls", "Alder Owls,new"])
    play(2, changed, "--ranking", RANKING)
    assert ranking_of(2)["order"][-1] == "ALD"
    run("offseason", "output/season-2.json", "--seed", 1, "--no-pdf")
    play(3, changed, "--ranking", "output/ranking-after-2.csv")
    seasons = [f"output/season-{seed}.json" for seed in (1, 2, 3)]
    for team in ([], ["--team", "yew yaks"], ["--team", "ALD"]):
        assert run("dynasty", *seasons, *team, "--out", "book").exit_code == 0
    assert "woods · 3 seasons" in text_of("book/dynasty.pdf")
    assert "Alder Owls (seasons 2–3)" in text_of("book/dynasty.pdf")
    assert "Alder Owls" in text_of("book/dynasty-YEW.pdf")
    verdict = gg_print.verify_pdfs("book")
    assert verdict.ok and len(verdict.files) == 3
    assert "Did you mean" in run("dynasty", *seasons, "--team", "Yew Yacks").stderr
