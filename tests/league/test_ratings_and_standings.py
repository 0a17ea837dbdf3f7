"""Rankings in the shapes that statistics sites give them. Every figure here is made up."""

import io
import json
import random
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

import gg_print
from gg_print.files.numbers import numbers_in
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.report.command import command
from gg_print.league.file import load_league
from gg_print.league.ranking.file import load_ranking
from gg_print.league.ranking.mentions import Pick
from gg_print.league.team_names import TeamNames
from gg_print.league.teams import League, Ranking
from tests.paths import EXAMPLES

FILES = EXAMPLES / "rankings"
LEAGUE, _ = load_league("modern")
ORDER = tuple(json.loads((FILES / "order.json").read_text()))
BY_RANK = [LEAGUE.by_code[code] for code in ORDER]
BY_DIVISION = LEAGUE.teams
BY_NAME = sorted(LEAGUE.teams, key=lambda team: team.name)
BY_NICKNAME = sorted(LEAGUE.teams, key=lambda team: team.nickname)
BY_CONFERENCE = sorted(BY_RANK, key=lambda team: team.conference)
MIXED = random.Random(1).sample(BY_RANK, len(BY_RANK))


def figures(team):
    n = ORDER.index(team.code) + 1
    won, tied = divmod(33 - n, 2)

    def place(teams):
        return sum(ORDER.index(other.code) + 1 < n for other in teams) + 1

    seed = place(t for t in BY_RANK if t.conference == team.conference)
    return {
        "team": team,
        "n": n,
        "worst": 33 - n,
        "tens": 10 * n,
        "elo": 1700 - 13.7 * n,
        "srs": 9.1 - 0.6 * n,
        "rating": 28 - n / 2,
        "w": won,
        "l": 16 - won - tied,
        "t": tied,
        "pct": (33 - n) / 32,
        "seed": seed if seed <= 7 else "",
        "in_conference": seed,
        "in_division": place(t for t in BY_RANK if t.division_name == team.division_name),
        "noise": MIXED.index(team) * 7 + 200,
        "rival": BY_RANK[-n],
    }


def page(header, form, teams=BY_NAME, every=99):
    """The header comes again after `every` so many teams."""
    lines = []
    for row, team in enumerate(teams):
        if header and row % every == 0:
            lines.append(header.format(team=team))
        lines.append(form.format(row=row + 1, **figures(team)))
    return "\n".join(lines) + "\n"


@pytest.fixture
def read(write):
    def load(content, name="r.csv", league=LEAGUE, **pick):
        path = content if isinstance(content, Path) else write(name, content)
        ranking, _, notices = load_ranking(path, league, Ranking((), (), ()), Pick(**pick))
        return ranking.order, "\n".join(notices)

    return load


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("ratings-in-name-order", 'by "Elo", highest first'),
        ("standings-by-division", "won-lost records"),
        ("own-order-beside-records", "--rank-by"),
        ("ranking-column-of-ratings", 'by "ranking", highest first'),
        ("standings-with-seeds", '"seed" does not rank'),
        ("several-seasons", "The latest, 2025,"),
        ("other-codes", '"LA" was taken for Los Angeles Rams'),
        ("old-names", ""),
        ("all-star-rows", 'line 11: "AFC" is no team'),
    ],
)
def test_each_example_gives_its_order_and_says_how(read, name, said):
    order, notices = read(FILES / f"{name}.csv")
    assert order == ORDER
    assert said in notices if said else not notices


def test_a_directory_is_refused_unless_its_rows_are_asked_for(read, refused):
    assert "--rank-by rows" in refused(read, path := FILES / "team-directory.csv")[0].message
    assert read(path, rank_by="rows") == (tuple(team.code for team in BY_NAME), "")


@pytest.mark.parametrize(
    ("teams", "said"),
    [(BY_NICKNAME, "alphabetical"), (BY_NAME[::-1], "alphabetical"), (BY_DIVISION, "division")],
)
@pytest.mark.parametrize("form", ["{team.name}", "{team.code},{elo:.1f}"])
def test_a_list_in_no_order_of_merit_is_refused(read, refused, teams, said, form):
    (problem,) = refused(read, page("", form, teams))
    assert f"{said} order, which is no ranking" in problem.message


@pytest.mark.parametrize(
    ("header", "form", "column"),
    [
        ("Team,Elo", "{team.name},{elo:.0f}", "Elo"),
        ("Rk,Team,W,L,T", "{row},{team.name},{w},{l},{t}", "record"),
        ("", "{team.name} ({w}-{l}-{t})", "record"),
    ],
)
def test_rows_that_have_nothing_to_do_with_their_figures_are_refused(
    read, refused, header, form, column
):
    (problem,) = refused(read, text := page(header, form, MIXED))
    assert f'--rank-by "{column}", or give --rank-by rows' in problem.message
    assert read(text, rank_by=column)[0] == ORDER


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("Rank,Team,Elo", "{n},{team.name},{elo}"),
        ("", "{n}. {team.name}"),
        ("", "{team.name} ({n})"),
    ],
)
def test_rank_by_rows_goes_from_the_top_down_whatever_the_figures_say(read, header, form):
    assert read(page(header, form, MIXED), rank_by="Rows") == (tuple(t.code for t in MIXED), "")


@pytest.mark.parametrize(
    "date",
    ["6-Nov", "Nov-06", "06. Okt", "11/6/2025", "06.11.2025", "2025-11-06 00:00:00", "45967"],
)
def test_records_that_became_dates_are_refused_unless_they_are_not_needed(read, refused, date):
    text = page("Team,Record", "{team.name},{w}-{l}-{t}").replace("9-6-1", date)
    for pick in ({}, {"rank_by": "record"}):
        assert f'the date "{date}"' in refused(read, text, **pick)[0].message
    for heading, figure in {"Rank": "{n}", "Pct": "{pct}", "Elo": "{elo}"}.items():
        assert read(page(f"Team,Record,{heading}", f"{{team.name}},{date},{figure}"))[0] == ORDER


@pytest.mark.parametrize(
    "name",
    [
        "({seed}) {name}",
        "x - {name}",
        "y-({seed}) {name}",
        "{name} xz",
        "z --{code}{name}",
        "{name} ({seed})",
    ],
)
@pytest.mark.parametrize("header", ["Team,Record", ""])
def test_seeds_and_clinch_marks_do_not_hide_the_records(read, name, header):
    text = page(header, "{team.name},{w}-{l}-{t}", BY_DIVISION)
    for team in BY_RANK:
        if seed := figures(team)["seed"]:
            text = text.replace(team.name, name.format(seed=seed, name=team.name, code=team.code))
    assert read(text)[0] == ORDER


def test_a_numbered_directory_is_warned_of(read):
    assert "alphabetical order. Is it a ranking?" in read(page("", "{row}. {team.name}"))[1]


FIXED = (
    "{n:4}  {team.name:<22}= {rating:6.2f} {w:3} {l:3} {t:3}  20.31({row:4})"
    "  1 2 0 | 3 4 0 | {srs:5.2f} {worst:3}"
)
FIXED_HEADER = (
    "_____\nNFL 2025 through games of December 21 - Week #16\n"
    "HOME EDGE=[ 2.10]   RATING  W  L  T  SCHEDL(RANK) VS top 10 | VS top 16 | PREDICTOR"
)
SITES = {
    "tables by division": page(
        "{team.division_name},W,L,T,PCT,PF",
        "{team.name},{w},{l},{t},{pct:.3f},{noise}",
        BY_DIVISION,
        4,
    ),
    "no heading over the teams": page("\tW\tL\tT", "z --{team.name}\t{w}\t{l}\t{t}", BY_CONFERENCE),
    "stars, and a rating that agrees": page(
        "Tm,W,L,T,W-L%,SoS,SRS,OSRS",
        "{team.name}*,{w},{l},{t},{pct:.3f},{noise},{srs:.1f},{noise}",
        BY_DIVISION,
        16,
    ),
    "a place in the division": page(
        "Pos,Team,Record", "{in_division},{team.code},{w}-{l}-{t}", BY_DIVISION
    ),
    "a place in the conference": page(
        "Rank,Team,Pct", "{in_conference},{team.code},{pct}", BY_CONFERENCE
    ),
    "two kinds of rank": page("Rank,Team,#", "{in_division},{team.code},{n}"),
    "no seeds yet": page(
        "team,wins,losses,ties,div_rank,seed", "{team.code},{w},{l},{t},{in_division},NA"
    ),
    "worst first": page("Rk,Team,W,L,T", "{row},{team.name},{w},{l},{t}", BY_RANK[::-1]),
    "worst first, pasted": page("", "{team.name} ({w}-{l}-{t})", BY_RANK[::-1]),
    "lowest rating first": page("Team,Elo", "{team.name},{elo}", BY_RANK[::-1]),
    "every team seeded": page(
        "Team,W,L,T", "({in_conference}) {team.name},{w},{l},{t}", BY_CONFERENCE
    ),
    "names twice over": page("Team,Pct", "{team.name} xz* {team.nickname},{pct}"),
    "a row counter": page("Rk,Team,Elo", "{row},{team.name},{elo:.0f}"),
    "a frame's index": page(",team,elo_rating", "{row},{team.code},{elo}"),
    "percentages": page(
        "Team,Total DVOA,Off DVOA,Last Week", "{team.code},{srs:.1f}%,{noise}%,{row}"
    ),
    "a named rank": page("Team,ESPN Rank", "{team.nickname},{n}", BY_NICKNAME),
    "points": page("Team,Points", "{team.name},{worst}"),
    "decimal commas": page("Team;Power", "{team.name};{srs:.2f}").replace(".", ","),
    "thousands": page("Team,Elo", '{team.name},"{elo:,.0f}"'),
    "minus signs": page("Team,FPI", "{team.name},{srs:+.1f}").replace("-", "−"),
    "ratings as ranks, near 20": page("Team,Rank", "{team.name},{rating}", MIXED),
    "ratings as ranks, around 0": page("Team,Rank", "{team.name},{srs:.1f}", MIXED),
    "ratings as ranks, below 1": page("Team,Ranking", "{team.name},{pct}", BY_RANK[::-1]),
    "ranks in tens": page("Team,Rank", "{team.name},{tens}"),
    "averaged ranks": page("Team,Rank", "{team.name},{n}.4"),
    "a league average": page("Team,Elo", "{team.name},{elo:.0f}") + "League average,1500\n",
    "next opponents": page("Team,Next,Elo", "{team.name},{rival.name},{elo:.0f}"),
    "Markdown": page("| Team | Elo |\n|---|---|", "| {team.name} | {elo:.0f} |"),
    "pasted standings": page("{team.division_name}", "{team.name} ({w}-{l}-{t})", BY_DIVISION, 4),
    "pasted places": page(
        "{team.division_name}", "{in_division}. {team.name} {w}-{l}-{t}", BY_DIVISION, 4
    ),
    "aligned by name": page(
        "Team         Power Rating  Streak", "{team.name:<24}{elo:.1f}  W3", every=10
    ),
    "spaced standings": page("Team W L T", "{team.name} {w} {l} {t}", BY_DIVISION, 4),
    "fixed columns": page(FIXED_HEADER, FIXED, BY_RANK, 10),
    "fixed columns, and again by division": page(FIXED_HEADER, FIXED, BY_RANK, 10)
    + "Divisions\n 1  AFC EAST = 22.1\n 2  NFC WEST = 21.0\n"
    + page("{team.division_name}", FIXED, BY_DIVISION, 4),
    "fixed columns, with a header": page(
        "Rank  Team                   Rating   W  L",
        "{n:4}  {team.name:<22} {rating:6.2f} {w:3}{l:3}",
        BY_RANK,
        10,
    ),
    "fixed columns, unnumbered": page(
        "Team      Rating  Last 5 games", "{team.name:<24}{rating:6.2f}  W W L", BY_RANK, 10
    ),
}


@pytest.mark.parametrize("shape", SITES)
def test_each_shape_gives_the_order_of_merit(read, shape):
    assert read(SITES[shape])[0] == ORDER


@pytest.mark.parametrize(
    "text",
    [page("", "{team.code}: {elo:.1f}"), page("", '- {{"team": "{team.code}", "elo": {elo}}}')],
    ids=["by team", "entries"],
)
def test_yaml_may_hold_ratings(read, text):
    assert read(text, "r.yaml")[0] == ORDER


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [
        (["1,521", "987"], [1521, 987]),
        (["1,000", "0,875", "0"], [1, 0.875, 0]),
        (["1,521.9", "1,700", "99"], [1521.9, 1700, 99]),
        (["1.521,9", "1.700", "1 400,5"], [1521.9, 1700, 1400.5]),
        ([".824", "1", "(3.2)", "1.5E+03", "NA"], [0.824, 1, -3.2, 1500, None]),
    ],
)
def test_numbers_are_read_as_their_column_spells_them(texts, numbers):
    assert numbers_in(texts) == numbers


AT_ODDS = page("Team,Elo,W,L,T,Power,PA", "{team.name},{noise},{w},{l},{t},{srs:.1f},{tens}")


def test_columns_that_disagree_are_listed(read, refused):
    (problem,) = refused(read, AT_ODDS)
    assert '--rank-by "Elo", "Power" or "record"' in problem.message


@pytest.mark.parametrize("column", ["power", "record", "W", "wins", "L", "PA"])
def test_rank_by_names_the_column(read, column):
    assert read(AT_ODDS, rank_by=column)[0] == ORDER


@pytest.mark.parametrize("rank", ["{row}", "", "1"])
def test_rank_by_overrules_the_rank_column(read, rank):
    text = page("Rank,Team,ESPN", rank + ",{team.name},{n}", MIXED)
    assert read(text, rank_by="espn")[0] == ORDER


def test_teams_that_are_level_keep_their_rows_and_it_says_so(read):
    order, notices = read(page("Team,Wins", "{team.code},{w}"))
    assert list(order) == [t.code for t in sorted(BY_NAME, key=lambda t: -figures(t)["w"])]
    assert "level keep the order of their rows" in notices


def periods(*stamps, header="Season,Week,Team,Elo"):
    """The stamp with a star is the one that holds ORDER."""
    forms = (
        stamp.strip("*") + (",{team.code},{elo:.0f}" if "*" in stamp else ",{team.code},{noise}")
        for stamp in stamps
    )
    return f"{header}\n" + "".join(page("", form) for form in forms)


@pytest.mark.parametrize(
    ("text", "pick"),
    [
        (periods("2024,17", "2025,10*", "2025,9", "2023,18"), {}),
        (periods("2025,Preseason", "2025,Week 1*"), {}),
        (periods("2024,1", "2025,17*") + "2025,19,KC,1900\n2025,19,BUF,1800\n", {}),
        (periods("2021,1", "2021,2*", "2025,3"), {"ranking_season": 2021}),
        (periods("2021,5*", "2021,6", "2025,5"), {"ranking_season": 2021, "ranking_week": 5}),
        (periods("2025,0*", "2025,1"), {"ranking_week": 0}),
        (periods("2025-11-02*", "2025-10-26", header="Date,Team,Elo"), {}),
        (periods("2.024,1", "2\xa0025,1*"), {}),
        (periods("2024-25*", "2023-24", header="Year,Team,Rating"), {}),
        (page("Season,Rank,Team", "2025,{n},{team.code}") + page("", "2024,{row},{team.code}"), {}),
        (page("Year,Team,Elo", "1{noise},{team.code},{elo}"), {}),
    ],
    ids=range(11),
)
def test_one_season_and_week_is_read(read, text, pick):
    assert read(text, **pick)[0] == ORDER


ELO = page("Team,Elo", "{team.name},{elo:.0f}")


@pytest.mark.parametrize(
    ("text", "pick", "words"),
    [
        (ELO, {"rank_by": "Ello"}, 'Did you mean "Elo"?'),
        (page("", "{n}. {team.name}"), {"rank_by": "Elo"}, "leave out --rank-by"),
        (ELO.replace(",1508", ",n/a"), {}, 'no number under "Elo"'),
        (ELO, {"ranking_week": 3}, 'No column is headed "week"'),
        (periods("2024,1", "2025,1"), {"ranking_season": 2021}, "only 2024 to 2025"),
        (periods("1/2/2025", "2/1/2025", header="Date,Team,Elo"), {}, "as 2025-12-31"),
        (page("Away,Home", "{team.name},{rival.name}", BY_RANK[:16]), {}, "list of games"),
        (
            page("week,team,opponent", "1,{team.code},{rival.code}")
            + page("", "2,{team.code},{rival.code}"),
            {},
            "list of games",
        ),
        (
            page("season,team1,team2,elo1_pre", "2025,{team.code},{rival.code},{elo}") * 3,
            {},
            "list of games",
        ),
        (page("Week 1", "{team.name} at {rival.name}, 1:00 PM", every=16), {}, "list of games"),
        (page("", "{team.name}, at {rival.name}") * 3, {}, "schedule"),
        (page("Player,Team,Pos", "Joe {noise},{team.code},QB") * 4, {}, "roster"),
        (
            page("Rank,Team", "{n},{team.nickname}ville United", BY_RANK).replace(
                "ville United", "", 3
            ),
            {},
            "only 3 of",
        ),
    ],
    ids=range(13),
)
def test_one_line_names_the_cause(read, refused, text, pick, words):
    (problem,) = refused(read, text, **pick)
    assert words in problem.message


def test_a_mistake_in_every_row_is_cut_short(read, refused):
    problems = refused(read, page("Rank,Team", "soon,{team.name}"))
    assert (len(problems), problems[-1].message) == (13, "There are 20 more mistakes from here on.")


@pytest.mark.parametrize("size", [8, 12, 20])
@pytest.mark.parametrize("teams", [BY_NAME, BY_DIVISION])
def test_a_smaller_league_is_read_alike(read, size, teams):
    league = League("Small", LEAGUE.teams[:size])
    order = tuple(code for code in ORDER if code in league.by_code)
    rows = [team for team in teams if team in league.teams]
    standings = page("Pos,Team,W,L,T", "{in_division},{team.name},{w},{l},{t}", rows)
    assert read(standings, league=league)[0] == order
    assert read(page("Rank,Team", "{n},{team.name}", teams), league=league)[0] == order


@pytest.mark.parametrize("league", ["modern", "2011"])
def test_the_sites_codes_and_former_names_are_known(league):
    teams = load_league(league)[0].teams
    known = {
        "Cardinals": ["ARZ", "crd", "Phoenix", "St. Louis Cardinals"],
        "Ravens": ["BLT", "rav", "Baltimore"],
        "Browns": ["CLV"],
        "Texans": ["HST", "htx"],
        "Colts": ["clt", "Baltimore Colts"],
        "Rams": ["SL", "ram", "St. Louis"],
        "Raiders": ["LVR", "rai", "Los Angeles Raiders"],
        "Chargers": ["SDG"],
    }
    for team in teams:
        for name in known.get(team.nickname, ()):
            assert TeamNames(teams).meanings(name) == [team.code]


def test_a_city_with_two_teams_is_the_one_that_is_left(read, refused):
    text = page("", "{team.name}", BY_RANK).replace("New York Jets", "New York")
    assert read(text)[0] == ORDER
    assert "could be" in refused(read, text.replace("New York Giants", "NY"))[0].message


def saved(book, replacements=()):
    book.save(plain := io.BytesIO())
    with zipfile.ZipFile(plain) as source, zipfile.ZipFile(data := io.BytesIO(), "w") as target:
        for name in source.namelist():
            content = source.read(name)
            for old, new in replacements:
                content = content.replace(old, new)
            target.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def book():
    book = openpyxl.Workbook()
    for row in [("Team", "Elo"), *((t.name, figures(t)["elo"]) for t in BY_NAME)]:
        book.active.append(row)
    return book


def test_a_carriage_return_in_a_cell_is_no_part_of_a_name(read, book):
    assert read(saved(book, [(b"</t>", b"_x000D_</t>")]))[0] == ORDER


def test_a_strict_workbook_is_named_as_one(read, refused, book):
    usual = b"schemas.openxmlformats.org/officeDocument/2006"
    strict = saved(book, [(usual, b"purl.oclc.org/ooxml/officeDocument")])
    assert "Strict Open XML" in refused(read, strict)[0].message


def test_a_hidden_sheet_is_named(read, refused, book):
    book.create_sheet("Notes").append(["My ratings"])
    book["Sheet"].sheet_state, book.active = "hidden", 1
    assert '"Sheet" is hidden' in refused(read, saved(book))[0].message


def test_a_long_sheet_is_not_cut_short_in_silence(read, refused, book):
    for _ in range(2000):
        book.active.append(["Chiefs", 1500])
    assert "limit of 2,000 rows" in refused(read, saved(book))[0].message


def test_a_season_says_how_its_ranking_was_read(write):
    path = write("r.csv", periods("2021,5*", "2021,6", "2025,5"))
    pick = {"rank_by": "Elo", "ranking_season": 2021, "ranking_week": 5}
    record = gg_print.play_season(seed=1, ranking=path, **pick)._record
    assert record.ranking.order == ORDER
    options = "r.csv --rank-by Elo --ranking-season 2021 --ranking-week 5"
    assert " ".join(command(record, Edition())).endswith(options)


@pytest.mark.parametrize("job", ["kit", "season", "all", "play a", "odds", "verify"])
def test_every_command_passes_the_options_on(run, write, job):
    result = run(*job.split(), "--ranking", write("r.csv", ELO), "--rank-by", "Ello")
    assert (result.exit_code, 'Did you mean "Elo"?' in result.output) == (2, True)
    assert "needs a --ranking file" in run(*job.split(), "--ranking-week", 3).output


def test_a_season_goes_on_with_the_column_that_it_began_with(run, write):
    ranking = ("--ranking", write("r.csv", AT_ODDS))
    for options in [(*ranking, "--rank-by", "Power"), ranking, ("--rank-by", "power"), ()]:
        assert run("play", "a", *options).exit_code == 0
    for options in [(*ranking, "--rank-by", "Elo"), ("--rank-by", "Elo")]:
        assert "not started with that --rank-by" in run("play", "a", *options).output


def test_more_names_for_its_teams_make_it_no_other_league():
    teams = tuple(replace(team, also=()) for team in LEAGUE.teams)
    assert replace(LEAGUE, teams=teams) == LEAGUE
