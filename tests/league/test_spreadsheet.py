import csv
from contextlib import suppress
from dataclasses import replace
from random import Random

import openpyxl
import pytest

from gg_print.errors import InputError
from gg_print.layout.drawing.badge import LEAST_CONTRAST, contrast
from gg_print.league.file import load_league
from gg_print.setup.load import load_setup
from gg_print.setup.starter import starter_files
from tests.paths import EXAMPLES

FILE = EXAMPLES / "harbor.csv"
HARBOR = FILE.read_text(encoding="utf-8")
TOWNS = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Hazel"]


@pytest.fixture
def sheet(write):
    return lambda text, name="harbor.csv": load_setup(write(name, text))


def towns(heading, *cells):
    """A table of the eight towns, whose first rows have these further cells."""
    rest = [*cells, *[""] * 8]
    return "\n".join(
        [heading, *(f"{town},{more}" for town, more in zip(TOWNS, rest, strict=False))]
    )


def test_each_row_is_a_team():
    setup = load_setup(FILE)
    league, ranking = setup.league, setup.ranking
    assert (league.name, league.sizes, setup.notices) == ("harbor", ((2, 2), (2, 2)), ())
    assert ranking.order == ("PE", "NO", "GUL", "TEX", "SAR", "MIL", "RM", "SAH")
    assert (ranking.shaky_qb, ranking.hot_seat) == (("RM", "SAH"), ("SAR", "MIL"))
    pilots = league.by_code["PE"]
    assert (pilots.name, pilots.division_name) == ("Port Émile Pilots", "Coast North")
    assert (pilots.in_a_sentence, pilots.colors) == ("the Pilots", ("#C83803", "#FFFFFF"))
    assert league.by_code["GUL"].colors == ("#000080", "#FFD700")


@pytest.mark.parametrize("separator", ",;\t|")
def test_titles_footers_and_separators_change_nothing(sheet, separator):
    heading, *rows = csv.reader(HARBOR.splitlines())
    heading = [
        "Conf.",
        "DIV",
        "Team name",
        "Mascot",
        "team_abbr",
        "Colours",
        "Rk",
        "QB",
        "Hot seat",
    ]
    lines = [["Teams"], [], heading, *rows[:4], [""] * 9, heading, *rows[4:], ["Source: me"]]
    setup = sheet("\r\n".join(separator.join(f'"{cell}"' for cell in line) for line in lines))
    assert (setup.league, setup.ranking) == load_league(FILE)


def test_a_dash_is_an_empty_cell(sheet):
    setup = sheet(HARBOR.replace("Texas A&M,,,", "Texas A&M,-,N/A,TBD"))
    assert setup.league == load_league(FILE)[0]


@pytest.mark.parametrize("seed", range(3))
def test_a_jumbled_table_is_read_whole_or_refused(write, seed):
    random, read = Random(seed), 0
    for _ in range(100):
        rows = list(csv.reader(HARBOR.splitlines()))
        junk = ["", "", "", "-", "#", "0", "\u200b", "East", "Total", "(", *random.choice(rows)]
        for _ in range(random.randint(1, 3)):
            random.choice(rows)[random.randrange(9)] = random.choice(junk)
        with suppress(InputError):
            league, ranking = load_league(write("mine.tsv", "\n".join(map("\t".join, rows))))
            assert sorted(ranking.order) == sorted(league.by_code)
            assert len(league.teams) == 8
            read += 1
    assert read > 5


def test_a_workbook_gives_back_the_zeros_that_it_took_from_a_color(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    teams = book.create_sheet()
    teams.append([None, "Name", "Primary colour", "Secondary colour", "Playoff teams"])
    teams.append([None, "Alder", 2244, 0, 4.0])
    teams.append([None, "Birch", 80, 125740])
    for town in TOWNS[2:]:
        teams.append([None, town])
    book.save(path := tmp_path / "towns.xlsx")
    setup = load_setup(path)
    colors = [team.colors for team in setup.league.teams[:2]]
    assert colors == [("#002244", "#000000"), ("#000080", "#125740")]
    assert setup.seeds == 4


def test_names_alone_are_one_division_in_the_order_of_the_rows(sheet):
    setup = sheet(towns("Team"))
    assert setup.league.sizes == ((8,),)
    assert setup.ranking.order == ("ALD", "BIR", "CED", "DAM", "ELM", "FIR", "GOR", "HAZ")
    assert "no conference or division" in setup.notices[0]
    assert "order of the league file" in setup.notices[1]


def test_rows_in_any_order_are_gathered_whatever_the_letter_case(sheet):
    setup = sheet(towns("Team,Conference", *["East", "West", "east.", "WEST"] * 2))
    assert [team.division_name for team in setup.league.teams] == ["East"] * 4 + ["West"] * 4
    assert setup.ranking.order[:3] == ("ALD", "BIR", "CED")
    assert "order of its rows" in setup.notices[0]


def test_divisions_too_many_for_one_conference_may_name_their_own(sheet):
    league, _ = load_league("1985")
    rows = (f"{team.name},{team.division_name}" for team in league.teams)
    setup = sheet("\n".join(["Team,Division", *rows]))
    assert (setup.league.sizes, setup.league.group(1, 1)[0]) == (league.sizes, "NFC Central")
    assert "first word is read as its conference" in setup.notices[0]


def test_a_group_named_only_at_its_top_runs_down(sheet):
    merged = towns("Team,Conference,Division", "A,A East", "", ",A West", "", "B,")
    assert [team.division_name for team in sheet(merged).league.teams] == [
        *["A East"] * 2,
        *["A West"] * 2,
        *["B"] * 4,
    ]
    headed = towns("Team,Division").replace("Alder", ",Up\nAlder").replace("Fir", ",Down\nFir")
    assert sheet(headed).league.sizes == ((5, 3),)


@pytest.mark.parametrize(
    ("heading", "cell", "name", "nickname"),
    [
        ("City,Nickname", "Owls", "Alder Owls", "Owls"),
        ("City,Team", "Owls", "Alder Owls", "Owls"),
        ("City,Team", "Alder Owls", "Alder Owls", "Owls"),
        ("School,Mascot", "Owls", "Alder", "Owls"),
    ],
)
def test_a_name_may_come_in_parts(sheet, heading, cell, name, nickname):
    team = sheet(towns(heading, cell)).league.teams[0]
    assert (team.name, team.nickname) == (name, nickname)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (HARBOR.replace(",7,x", ",3,x"), 7, "Rank 3 is also on line 2"),
        (HARBOR.replace(",7,x", ",,x"), 7, "This team has no rank"),
        (HARBOR.replace(",7,x", ",7,maybe"), 7, '"maybe"'),
        (HARBOR.replace("MIL", "gul"), 9, 'The code "gul" is also on line 2'),
        (HARBOR.replace("MIL", "MILLER"), 9, "code: A code has at most 5"),
        (HARBOR.replace("Texas A&M", "Ironwood Elk"), 8, "is also on line 6"),
        (HARBOR.replace("Texas A&M", ""), 8, "This row has no name"),
        (HARBOR.replace("Texas A&M", "#REF!"), 8, "A formula failed here"),
        (HARBOR.replace("teal", "teall"), 9, 'Did you mean "teal"?'),
        (HARBOR.replace("teal", "123"), 9, "could be #123 or #000123"),
        (HARBOR.replace("teal", "3.11E+02"), 9, "is a number, not a color"),
        (HARBOR.replace("teal", "0,128,128"), 9, "has no heading"),
        (towns("Team,Colors,,", "0,128,128"), 2, "has no heading"),
        (HARBOR.replace("Division", "Divison"), 1, 'meant for "division"'),
        (HARBOR.replace("Nickname", "Abbr"), 1, '"Abbr" and "Code" both give the code'),
        (towns("Team,Games", "12", "14"), 3, "Line 2 has another number of games"),
        (towns("Team,Games", "100"), 2, "games that each team plays"),
        (HARBOR.replace("Inland,South,Mill", "Inland,,Mill"), 9, "has no division"),
        (HARBOR.replace("Inland,South,Mill", "Inlnd,South,Mill"), 9, "Inlnd: A league has one or"),
        (towns("Team,Division", "A", "B", "", "A", "B", "A", "B", "A"), 4, "has no division"),
        (towns("Team,Division", *"AAAABBBC"), 9, "C: A division has 2 teams or more"),
        (towns("Team").replace("Elm", "West Division\nElm"), 6, "looks like no team"),
        (towns("Team").replace("Elm,", ""), 2, "8 to 36 teams, and this one has 7"),
        (towns("Team,Playoff teams", "9"), 2, "the limit is 8"),
        (towns("Team,Playoff teams", "4", "4", "6"), 4, "Line 2 has another number"),
        ("\n".join(TOWNS), None, "No column is headed Name or Team"),
        ("Team,Division", None, "There is no team"),
        (starter_files()["ranking.csv"], None, "ranking of the built-in league modern"),
        (starter_files()["ranking.csv"] + "33,All Stars", None, "built-in league modern"),
        (starter_files("cfl")["ranking.csv"], None, "ranking of the built-in league cfl"),
    ],
    ids=lambda value: value[-24:] if isinstance(value, str) else None,
)
def test_a_mistake_gets_one_message_with_its_line(write, refused, text, line, words):
    [problem] = refused(load_league, path := write("mine.csv", text))
    assert (problem.file, problem.line) == (str(path), line)
    assert words in problem.message


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HARBOR.replace("Nickname", "Stadium"), 'line 1: A league has no use for "Stadium"'),
        (HARBOR.replace(",8,x", ",1500,x"), "line 4: Rank 1500 is not one of 1 to 8"),
        (towns("Team,Code", *"ABCDEFG"), 'line 9: "Hazel" is alone in its row'),
    ],
    ids=range(3),
)
def test_what_may_be_a_slip_gets_a_note(sheet, text, words):
    assert any(words in notice for notice in sheet(text).notices)


@pytest.mark.parametrize("seed", range(5))
def test_made_up_codes_and_colors_are_distinct_and_readable(sheet, seed):
    words = ["Al", "Ala", "Alba", "Łódź", "Ω", "A&M", "St.", "7", "The", "???"]
    pairs = Random(seed).sample([f"{one} {other}" for one in words for other in words], 36)
    teams = sheet("\n".join(["Name", *pairs])).league.teams
    assert [team.name for team in teams] == pairs
    assert len({team.code for team in teams}) == len({team.colors for team in teams}) == 36
    for team in teams:
        ground, trim = ([level / 255 for level in bytes.fromhex(c[1:])] for c in team.colors)
        assert contrast(ground, (1, 1, 1)) >= LEAST_CONTRAST
        assert contrast(ground, trim) > 2.5


def test_yaml_gets_the_same_codes_and_colors(sheet):
    teams = ", ".join(f"{{name: {town}}}" for town in TOWNS)
    league = sheet(f"conferences: {{League: {{League: [{teams}]}}}}", "mine.txt").league
    assert replace(league, name="harbor") == sheet(towns("Team")).league


def test_a_games_column_gives_the_length_of_a_season(sheet):
    assert sheet(towns("Team,Games", "", "12.0")).league.games == 12


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        ("Team,Full name,Tm", "Owls,{town} Owls,{code}"),
        ("location,name,displayName,abbreviation", "{town},Owls,{town} Owls,{code}"),
        ("School,Name,abv,logos", "{town},{town} Owls,{code},['https://example.org/a.png']"),
        (
            "team_abbr,team_name,team_id,team_nick,team_color,team_color2,team_color3,team_logo_espn",
            "{code},{town} Owls,3800,Owls,#97233F,#000000,#ffb612,https://example.org/a.png",
        ),
    ],
)
def test_a_sites_list_of_teams_gives_names_nicknames_and_codes(sheet, heading, row):
    rows = [row.format(town=town, code=f"X{town[0]}") for town in TOWNS]
    team = sheet("\n".join([heading, *rows])).league.teams[0]
    assert (team.code, team.name, team.nickname, team.logo) == ("XA", "Alder Owls", "Owls", None)
