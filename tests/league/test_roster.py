from itertools import product

import pytest
from openpyxl import Workbook

from gg_print.league.positions import jobs_in
from gg_print.league.roster import load_roster
from gg_print.setup.load import load_setup
from tests.paths import EXAMPLES

ROSTER = EXAMPLES / "files" / "roster.csv"
CHIEFS = {"KC": {"QB": ("Al One", "Bo Two"), "HC": ("Cy Boss",)}}


@pytest.mark.parametrize(
    "text",
    [
        "Team,Player,Pos\nKC,Al One,QB\nChiefs,Bo Two,qb\nKansas City,Cy Boss,Head Coach",
        "Our teams\n\nNo.;Position;Name;Club\n7;Quarterback;Al One;KC\n8;QB;Bo Two;\n;HC;Cy Boss;",
        "Team,Name,Role\nKC,Bo Two,Backup QB\nKC,Al One,QB\nKC,Cy Boss,coach\nKC,TBD,WR",
        "team,first_name,last_name,position,depth\nKC,Bo,Two,QB,2\nKC,Al,One,QB,1\nKC,Cy,Boss,HC,",
        'Team,Player,Pos\nKC,"One, Al",QB1\nKC,"Two, Bo",QB2\nKC,Cy Boss,HC\nKC,Di Foot,Punter',
        "Team\tQB2\tQuarterback\tCoach\tStadium\nKC\tBo Two\tAl One\tCy Boss\tThe Bowl",
        "Al One,QB,KC\nBo Two,QB,KC\nCy Boss,HC,KC",
        "Our men\nAl One;QB;KC\nBo Two;QB;KC\nCy Boss;HC;KC",
        "Team,Name,Pos,OVR\nKC,Bo Two,QB,64\nKC,Al One,QB,88\nKC,Cy Boss,HC,#N/A\nFA,Di Free,QB,99",
        "Team,Name,Pos,Depth,OVR\nKC,Bo Two,QB,2,99\nKC,Al One,QB,1,50\nKC,Cy Boss,HC,NA,",
        "Team,Pos,No.,Player 1,No,Player 2\nKC,QB,9,Al One,4,Bo Two\nKC,HC,,Cy Boss\nKC,IR,1,Di Ow",
        "Team,Position,2nd string,1st string\nKC,QB,Bo Two,Al One\n,HC,-,Cy Boss",
        "Team,Name,Pos,Status\nKC,Di Old,QB,Retired\nKC,Ed New,QB,Practice Squad\n"
        "KC,Al One,QB,Active\nKC,Bo Two,QB,INA\nKC,Cy Boss,HC,",
        "Season,Team,Name,Pos\n2024,KC,Di Old,QB\n2025,KC,Al One,QB\n,KC,Bo Two,QB\n,KC,Cy Boss,HC",
        "Week,Team,Name,Pos\n9,KC,Bo Two,QB\n9,KC,Al One,QB\n"
        "10,KC,Al One,QB\n10,KC,Bo Two,QB\n10,KC,Cy Boss,HC",
        "Week,Team,Name,Pos\n9,KC,Al One,QB\n18,KC,Bo Two,QB\n1,KC,Cy Boss,HC",
    ],
)
def test_a_roster_is_read_however_it_is_laid_out(setup, write, text):
    assert load_roster(write("roster.csv", text), setup.league)[0] == CHIEFS


def test_a_workbook_may_have_a_sheet_for_each_team(setup, tmp_path):
    book = Workbook()
    for team, name in {"Chiefs": "Al One", "BUF": "Bo Two"}.items():
        sheet = book.create_sheet(team)
        sheet.append(["Player", "Pos"])
        sheet.append([name, "QB"])
    book.save(tmp_path / "roster.xlsx")
    names, _ = load_roster(tmp_path / "roster.xlsx", setup.league)
    assert names == {"KC": {"QB": ("Al One",)}, "BUF": {"QB": ("Bo Two",)}}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *[("H.B.", "RB"), ("Wide-out", "WR"), ("LT", "OL"), ("Edge", "DL"), ("SS", "DB")],
        *[
            ("WR120", "WR"),
            ("S", "DB"),
            ("WR/KR", "WR RET"),
            ("K-P", "K "),
            ("Line coach", ""),
            ("LS", ""),
        ],
        *[("Running backs", "RB"), ("3rd string QB", "QB"), ("Interim head coach", "HC")],
    ],
)
def test_a_position_is_spelled_as_people_spell_it(text, meant):
    assert [place.position for place in jobs_in(text)] == meant.split(" ")


@pytest.mark.parametrize(
    ("row", "says"),
    [
        ("Cheifs,Al One,QB", 'Did you mean "Chiefs"?'),
        ("New York,Al One,QB", "could be"),
        ("KC,Al One,Quaterback", 'Did you mean "quarterback"?'),
        ("KC,Al One,BQ", 'Did you mean "QB"?'),
        ("KC,Al One,Saftey", 'Did you mean "safety"?'),
        ("KC,Al One,", "no position"),
        ("KC,One, Al,QB", "has no heading"),
        ("KC,#REF!,QB", "formula failed"),
        ("KC,山田,QB", "The font has no"),
    ],
)
def test_a_mistake_is_refused_with_its_line(setup, write, refused, row, says):
    path = write("roster.csv", f"Team,Player,Pos\nBUF,Bo Two,QB\n{row}")
    (problem,) = refused(load_roster, path, setup.league)
    assert problem.line == 3
    assert says in problem.message


@pytest.mark.parametrize(
    "cell",
    [
        *["#9 Al One", "9. Al One", "Al One9", "Al One (IR)", "Al One Q", "Al One*+\\OneAl00"],
        *["9 One, Al 19/1", "One, Al CF23", "One, Al U/Was", "One, Al 18/1 cc", "Al One*+"],
    ],
)
def test_digits_and_site_codes_are_no_part_of_a_name(setup, write, cell):
    path = write("roster.csv", f'Team,Player,Pos\nKC,"{cell}",QB')
    assert load_roster(path, setup.league)[0] == {"KC": {"QB": ("Al One",)}}


@pytest.mark.parametrize("name", ["Amon-Ra St. One", "Al One III", "A.J. O’One Jr.", "JJ ONE"])
def test_a_name_keeps_what_is_its_own(setup, write, name):
    path = write("roster.csv", f"Team,Player,Pos\nKC,{name},QB")
    assert load_roster(path, setup.league)[0] == {"KC": {"QB": (name,)}}


def test_digits_stay_where_nothing_else_tells_the_men_apart(setup, write):
    path = write("roster.csv", "Team,QB,RB\nKC,Passer 1/Passer 2,n/a")
    assert load_roster(path, setup.league)[0] == {"KC": {"QB": ("Passer 1", "Passer 2")}}


def test_a_whole_leagues_roster_is_read_and_what_is_skipped_is_counted(setup, write):
    names = [f"{one.title()}el Mac{other}" for one, other in product("abcdefghij", repeat=2)]
    positions = ["QB", "RB", "WR", "TE", "T", "DE", "ILB", "CB", "P", "GLB"]
    rows = [
        f"{team},{positions[n % 10]},{'DEV' if n >= 90 else 'ACT'},{name},{n},{'x' * 300}"
        for team in setup.league.by_code
        for n, name in enumerate(names)
    ]
    path = write("roster.csv", "\n".join(["team,position,status,full_name,overall,notes", *rows]))
    charts, (status, unused) = load_roster(path, setup.league)
    assert path.stat().st_size > 1_000_000
    assert [chart["QB"] for chart in charts.values()] == [tuple(names[80::-10])] * 32
    assert '320 names skipped, for their status: "DEV"' in status
    assert "576 names skipped, at positions" in unused


def test_a_roster_past_its_limit_is_refused(setup, write, refused):
    path = write("roster.csv", "Team,Player,Pos\n" + "KC,Al One,QB\n" * 60_000)
    assert "limit of 60,000 lines" in refused(load_roster, path, setup.league)[0].message


def ranking(setup, heading, chiefs):
    rows = [
        f"{n},{team},{chiefs if team == 'KC' else ''}"
        for n, team in enumerate(setup.ranking.order, 1)
    ]
    return "\n".join([f"Rank,Team,{heading}", *rows])


def test_a_ranking_names_quarterbacks_and_coaches_and_a_roster_overrules_it(setup, write):
    path = write("ranking.csv", ranking(setup, "Quarterback,Coach", "Al One,Cy Boss"))
    named = load_setup(ranking=path)
    assert named.league.by_code["KC"].roster == {"QB": ("Al One",), "HC": ("Cy Boss",)}
    assert named.ranking == setup.ranking
    both = load_setup(ranking=path, roster=ROSTER)
    assert both.league.by_code["KC"].man("HC") == "Foxtrot Whistle"
    assert "The roster makes Foxtrot Whistle the coach of KC, not Cy Boss." in both.notices


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("league.csv", "Team,HC,Coach\nA,x,Cy Boss\n" + "\n".join("BCDEFGH")),
        ("league.csv", "Team,Coach\nA,Cy Boss\n" + "\n".join(f"{n},-" for n in "BCDEFGH")),
        (
            "league.yaml",
            "conferences: {All: {One: [{name: A, coach: Cy Boss}, "
            + ", ".join(f"{{name: {n}}}" for n in "BCDEFGH")
            + "]}}",
        ),
    ],
)
def test_a_league_names_a_coach(write, name, text):
    teams = load_setup(write(name, text)).league.teams
    assert [team.man("HC") for team in teams] == ["Cy Boss", *[None] * 7]
