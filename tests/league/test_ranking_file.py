import csv
import io
import json
import random
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

from gg_print.league.file import load_league
from gg_print.league.ranking.file import load_ranking
from gg_print.league.team_names import TeamNames
from gg_print.league.teams import Ranking
from gg_print.setup.load import load_setup
from tests.paths import EXAMPLES

LEAGUE, OWN = load_league("modern")
# Unlike the league's own in order and in marks, so that falling back on those would show.
ORDER = OWN.order[::-1]
EXPECTED = Ranking(ORDER, ORDER[::4], ORDER[1:9])
UNMARKED = replace(OWN, order=ORDER)
TEAMS = [LEAGUE.by_code[code] for code in ORDER]
HEADER = ["rank", "team", "qb", "hc"]


def rows(name=lambda team: team.code, yes="x", no=""):
    marks = (EXPECTED.shaky_qb, EXPECTED.hot_seat)
    return [
        [rank, name(team), *(yes if team.code in marked else no for marked in marks)]
        for rank, team in enumerate(TEAMS, 1)
    ]


def table(lines, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(lines)
    return text.getvalue()


def pasted(form, countdown=False):
    lines = [form.format(n=n, team=team) for n, team in enumerate(TEAMS, 1)]
    return "\n".join(lines[::-1] if countdown else lines) + "\n"


def workbook(*sheets):
    book = openpyxl.Workbook()
    for number, lines in enumerate(sheets):
        sheet = book.create_sheet(f"Week {number}") if number else book.active
        for line in lines:
            sheet.append(line)
    book.save(data := io.BytesIO())
    return data.getvalue()


CLEAN = table([HEADER, *rows()])
BY_CODE = sorted(rows(), key=lambda row: row[1])


@pytest.fixture
def read(write):
    def read(content, name="ranking.csv"):
        ranking, _, notices = load_ranking(write(name, content), LEAGUE, OWN)
        return ranking, notices

    return read


SAME_AS_CLEAN = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with tabs and no mark": CLEAN.replace(",", "\t").encode("utf-16-be"),
    "no-break spaces": CLEAN.replace("rank,", "My\xa0rank,"),
    "capitals": CLEAN.upper(),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "semicolons": "sep=;\n" + CLEAN.replace(",", ";"),
    "tabs, with commas in the cells": table(
        [["team", "notes", "rank", "qb", "hc"]]
        + [[r[1], "beat the Bills, Jets", f"{r[0]},0", *r[2:]] for r in BY_CODE],
        "\t",
    ),
    "a header with another separator": CLEAN.replace(",", ";", 3),
    "a few rows with another separator": CLEAN.replace(",", "\t").replace("\t", ",", 12),
    "spaces": CLEAN.replace(",", " ,\xa0 "),
    "title and footer": f"My ranks, week 3\nChampion:,Chiefs\n\n{CLEAN}\nSource,the radio\n",
    "empty rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "any order": table([HEADER, *BY_CODE]),
    "no rank column": table(row[1:] for row in [HEADER, *rows()]),
    "short rows": "\n".join(line.rstrip(",") for line in CLEAN.split("\n")),
    "columns reversed": table(row[::-1] for row in [HEADER, *BY_CODE]),
    "other headings": table([["Rk.", "Team Name", "Shaky QB?", "Hot seat (x)"], *BY_CODE]),
    "No. is not New Orleans": table([["No.", "Club", "QB", "Coach"], *BY_CODE]),
    "no is not New Orleans": table([["#", "TEAM", "qb", "hc"], *rows(yes="yes", no="no")]),
    "ones and zeros": table([HEADER, *rows(yes=1, no=0)]),
    "true and false": table([HEADER, *rows(yes="TRUE", no="False")]),
    "nicknames": table([HEADER, *rows(lambda team: team.nickname.upper())]),
    "full names": table([HEADER, *rows(lambda team: team.name.lower())]),
    "extra columns": table(
        [["last week", "next opponent", *HEADER, "quarterback", "notes"]]
        + [[33 - r[0], OWN.order[r[0] - 1], *r, f"Passer {r[0]}", "a, b\nc"] for r in BY_CODE]
    ),
    "ranks as decimals": table([HEADER, *([f"{r[0]},0", *r[1:]] for r in BY_CODE)], ";"),
    "ranks with exponents": table([HEADER, *([f"{r[0]:.2E}", *r[1:]] for r in BY_CODE)]),
    "ranks among the names": table([HEADER[1:], *([f"{r[0]}. {r[1]}", *r[2:]] for r in BY_CODE)]),
    "Markdown": table([["", *r, ""] for r in [HEADER, ["---"] * 4, *rows()]], "|"),
    "workbook": workbook([["My ranks"], [], HEADER, *sorted(rows(yes=True), key=str)]),
    "only spaces": "\n".join(
        " ".join(map(str, row)) for row in [HEADER, *rows(lambda team: team.name, no="-")[::-1]]
    ),
    "only spaces, and NO": table([HEADER, *rows(yes=True, no=False)], " "),
    "people beside marks": table(
        [["Quarterback", "Coach", *HEADER], *(["Joe Smith", "Al Jones", *r] for r in BY_CODE)]
    ),
    "a few people beside marks": table(
        [[*HEADER, "Coach"], *([*r, "Jones" if r[3] else ""] for r in BY_CODE)]
    ),
    "second sheet": workbook([["Notes"]], [HEADER, *rows()]),
}


@pytest.mark.parametrize("form", SAME_AS_CLEAN)
def test_every_form_of_a_table_gives_the_same_ranking_and_no_notice(read, form):
    assert read(SAME_AS_CLEAN[form]) == (EXPECTED, [])


@pytest.mark.parametrize("countdown", [False, True])
@pytest.mark.parametrize(
    "form",
    [
        "{n}. {team.nickname} (12-3)",
        "#{n} {team.name}",
        "No. {n}: The {team.name}, 12-3",
        "{n}) {team.code} {team.nickname} 12-3-1",
        "{n} - {team.name} – better than the Bills",
        "**{n}. {team.name}** (last week: 4)",
        "{n} (7). {team.name}",
        "{n}\t{team.name}\t12-3",
        "{n},{team.code}",
        "{n}. {team.nickname}, {team.code}",
        "{n}. {team.name} are rolling",
        "{n}. The {team.nickname} need a QB, and beat the Bills",
        "No. {n}\n{team.name}",
        "Rank: {n}\n{team.name}",
        "{team.name} (#{n})",
        "{team.name} (12-3) - {n}",
        "{team.name} ({n}), 12-3",
        "{team.nickname} {n}",
        "{team.name}\n12-3\n{n}",
        "Rank\n{n}\n{team.name}\n12-3",
        "{n}. {team.name} (12-3)\nChiefs, Bills and Jets fans, look away.\n12 wins is a lot.\n",
    ],
)
def test_a_pasted_list_goes_by_its_numbers(read, form, countdown):
    ranking, notices = read(f"2025 Power Rankings\n\n{pasted(form, countdown)}", "ranks.txt")
    assert ranking == UNMARKED
    assert "the league's own are used" in notices[-1]


@pytest.mark.parametrize(
    "content",
    [
        pasted("{team.nickname}"),
        pasted("- {team.name}"),
        "team\n" + pasted("{team.code}"),
        ", ".join(ORDER),
        pasted("{n}. {team.nickname}", True).replace("\n", " "),
        pasted("#{n} {team.name} (12-3)", True).replace("\n", " ", 20),
        table(
            [["Rank", "Team", "QB", "Coach"], *([*r[:2], "Joe Smith", "A. Li"] for r in BY_CODE)]
        ),
        table([HEADER, *rows(yes="no", no="0")]),
        workbook([[line] for line in pasted("{n}. {team.name} (1-0)", True).split("\n")]),
    ],
    ids=range(9),
)
def test_a_file_without_marks_takes_the_leagues(read, content):
    assert read(content)[0] == UNMARKED


def shuffled(form):
    """The teams out of order, where `place` counts the lines and `n` is the rank."""
    lines = (
        form.format(place=place, n=row[0], team=LEAGUE.by_code[row[1]])
        for place, row in enumerate(MIXED, 1)
    )
    return "\n".join(lines)


MIXED = random.Random(1).sample(rows(), len(ORDER))
TOP_DOWN = tuple(row[1] for row in MIXED)


@pytest.mark.parametrize(
    ("form", "order", "said"),
    [
        ("{team.name}\nRank: {n}\n", ORDER, None),
        ("{team.name}\nNo. {n}", ORDER, None),
        ("{team.name} (last week: {place}) (rank: {n})", ORDER, None),
        ("{team.name} - {n}", ORDER, "after each team was taken for its rank"),
        ("{team.name} ({n})", ORDER, "after each team was taken for its rank"),
        ("{team.name}, 12-3 (#{n})", ORDER, "after each team was taken for its rank"),
        ("{team.name},{n}", ORDER, "column 2 was taken"),
        ("{n},{place},{team.name}", ORDER, "column 1 was taken"),
        ("{place}. {team.name} ({n})", TOP_DOWN, "The first was taken"),
        ("{place}\t{team.name}\t{n}", TOP_DOWN, "The first was taken"),
        ("{place}. {team.name} (last week: {n})", TOP_DOWN, None),
        ("{team.name} (last week: {n})", TOP_DOWN, "from the top down"),
        ("{team.name} - {n}.5", TOP_DOWN, "from the top down"),
    ],
)
def test_numbers_after_the_names_are_never_guessed_at_in_silence(read, form, order, said):
    ranking, (*notices, _no_marks) = read(shuffled(form), "ranks.txt")
    assert ranking.order == order
    assert [said in notice for notice in notices] == ([True] if said else [])


@pytest.mark.parametrize(
    ("qb", "hc"),
    [(" (QB)", " (HC)"), (" [shaky QB]", " [hot seat]"), (" QB", " HC"), (", qb", ", hc")],
)
@pytest.mark.parametrize("form", ["{0}. {1}", "{0}. {1} (12-3)", "{0},{1} (12-3)"])
def test_marks_after_the_names_are_read(read, form, qb, hc):
    lines = [form.format(*r) + qb * len(r[2]) + hc * len(r[3]) for r in BY_CODE]
    assert read("\n".join(lines), "ranks.txt") == (EXPECTED, [])


@pytest.mark.parametrize("remark", ["(QB: Smith)", "(needs: WR, QB, CB)", "- a new HC"])
def test_prose_about_a_quarterback_or_a_coach_is_no_mark(read, remark):
    assert read(pasted("{n}. {team.name} " + remark))[0] == UNMARKED


def test_a_misspelled_key_among_teams_is_one_mistake(read, refused):
    text = pasted("{team.nickname}: {n}").replace("Jets", "Jest")
    misspelled, _lacking = refused(read, text, "ranking.yaml")
    assert misspelled.line == 3
    assert '"Jets"?' in misspelled.message


def test_a_table_without_a_header_says_how_its_marks_were_read(read):
    ranking, (notice,) = read(table(BY_CODE))
    assert ranking == EXPECTED
    assert "QB, HC" in notice


def test_an_unknown_heading_over_the_ranks_is_used_and_named(read):
    ranking, (notice,) = read(table([["Platz", *HEADER[1:]], *BY_CODE]))
    assert ranking == EXPECTED
    assert '"Platz"' in notice


def test_marks_under_an_unknown_heading_are_not_dropped_in_silence(read):
    assert '"wobbly" was skipped' in read(CLEAN.replace("qb", "wobbly"))[1][0]


def test_several_teams_to_a_line_are_read_across_and_it_says_so(read):
    ranking, notices = read(table(ORDER[start : start + 8] for start in range(0, 32, 8)))
    assert ranking == UNMARKED
    assert "left to right" in notices[0]


def test_a_file_in_an_older_encoding_shows_its_accents(read):
    ranking, (notice,) = read(f"Renée’s ranking\n{CLEAN}".encode("cp1252"))
    assert ranking == EXPECTED
    assert 'read as Windows-1252: "Renée’s"' in notice


def test_a_rank_out_of_range_is_pointed_out(read):
    ranking, (notice,) = read(CLEAN.replace("\n7,", "\n77,"))
    assert ranking.order[-1] == ORDER[6]
    assert "line 8: Rank 77" in notice


def test_of_several_sheets_the_one_that_was_read_is_named(read):
    ranking, (notice,) = read(workbook([HEADER, *rows()], [[code] for code in OWN.order]))
    assert ranking == EXPECTED
    assert '"Sheet" was read' in notice


MARK_LISTS = f"shaky_qb: [{', '.join(EXPECTED.shaky_qb)}]\nhc: [{', '.join(EXPECTED.hot_seat)}]\n"


@pytest.mark.parametrize(
    "text",
    [
        f"ranking: [{', '.join(ORDER)}]\n{MARK_LISTS}",
        "ranking:\n" + pasted("  {n}: {team.name}", True) + MARK_LISTS,
        "".join("- {{rank: {}, team: {}, qb: {}, hc: {}}}\n".format(*row) for row in BY_CODE),
        pasted("{team.code}: {n}", True) + MARK_LISTS,
        "ranking:\n" + pasted("  {team.name}: {n}", True) + MARK_LISTS,
        "ranking:\n" + pasted("- {team.code}: {n}", True) + MARK_LISTS,
        "".join("{1}: {{rank: {0}, qb: {2}, hc: {3}}}\n".format(*row) for row in BY_CODE),
        json.dumps([dict(zip(HEADER, row, strict=True)) for row in rows(yes=True, no=False)]),
    ],
    ids=range(8),
)
def test_every_form_of_yaml_gives_the_same_ranking(read, text):
    assert read(text, "ranking.yaml") == (EXPECTED, [])


def test_empty_lists_in_yaml_mean_no_marks(read):
    text = f"ranking: [{', '.join(ORDER)}]\nshaky_qb: []\nhot_seat: []"
    assert read(text, "ranking.yaml")[0] == Ranking(ORDER, (), ())


@pytest.mark.parametrize(
    ("league", "written", "codes"),
    [
        ("modern", "kansas city", ["KC"]),
        ("modern", "Oakland", ["LV"]),
        ("modern", "st louis", ["LAR"]),
        ("modern", "49ers", ["SF"]),
        ("modern", "N.Y. Jets", ["NYJ"]),
        ("modern", "New York", ["NYJ", "NYG"]),
        ("modern", "Los Angeles", ["LAC", "LAR"]),
        ("modern", "Washington Football Team", ["WAS"]),
        ("modern", "Houston Oilers", ["TEN"]),
        ("modern", "Houston", ["HOU"]),
        ("2011", "Oilers", ["TEN"]),
        ("2011", "Las Vegas", ["OAK"]),
        ("2011", "Los Angeles Rams", ["STL"]),
        ("2011", "Washington Commanders", ["WAS"]),
        (EXAMPLES / "odd-league.yaml", "Miami (Ohio) (9-3)", ["MOH"]),
        (EXAMPLES / "odd-league.yaml", "lodz", ["ŁÓD"]),
        (EXAMPLES / "odd-league.yaml", "Miami", []),
    ],
)
def test_what_a_name_means(league, written, codes):
    assert TeamNames(load_league(league)[0].teams).meanings(written) == codes


@pytest.mark.parametrize("form", ["{0}. {1} (3-1)", "{1}", "{0};{1}"])
def test_awkward_names_are_found(write, form):
    league, own = load_league(EXAMPLES / "odd-league.yaml")
    text = "\n".join(form.format(n, league.by_code[c].name) for n, c in enumerate(own.order, 1))
    assert load_ranking(write("r.txt", text), league, own)[0] == own


def test_all_mistakes_are_reported_with_their_lines(read, refused):
    lines = rows()
    lines[2][1], lines[9][1], lines[31][1] = "New York", "Atlanta Falcns", "Eagles"
    lines[5][2], lines[7][0], lines[4][1] = "maybe", 7, "NY"
    found = [(p.line, p.message) for p in refused(read, table([HEADER, *lines]))]
    expected = [
        (4, "could be New York Jets (NYJ) or New York Giants (NYG)"),
        (6, "could be New York Jets (NYJ) or New York Giants (NYG)"),
        (7, '"maybe" is not a QB mark'),
        (9, "Rank 7 is also on line 8"),
        (11, 'Did you mean "Atlanta Falcons"?'),
        (33, "(PHI) is listed twice: it is also on line 32"),
        (33, "(NYJ), Kansas City Chiefs (KC), New York Giants (NYG) and Atlanta Falcons (ATL)"),
    ]
    assert [line for line, _ in found] == [line for line, _ in expected]
    assert all(part in message for (_, message), (_, part) in zip(found, expected, strict=True))


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        (pasted("{team.nickname}").replace("Titans", "Titens"), 1, 'Did you mean "Titans"'),
        (pasted("{n}. {team.nickname} (3-1)").replace("Jets", "Jest"), 3, '"Jest" is not a team'),
        (pasted("{team.nickname}") + "New York", 33, "could be"),
        (CLEAN.replace(",KC,", ",London,"), 33, '"London" is not a team'),
        (CLEAN.replace("\n5,", "\n,"), 6, "has no rank"),
        (pasted("{n}. {team.name}").replace("\n5. ", "\n"), 5, "has no rank"),
        (table(row[:3] for row in rows()), 1, "The marks need headings"),
        (table([*r, r[2]] for r in [HEADER, *rows()]), 1, "Two columns hold QB marks"),
        (pasted("{n}. {team.name} are rolling").replace("Jets", "Jest"), 3, "is not a team"),
        (pasted("{n}. {team.name}").replace("Titans", "Titens"), 1, '"Tennessee Titans"?'),
        (pasted("{n}. {team.name} win").replace("York Jets", "York"), 3, "New York"),
        (pasted("{n}. {team.nickname} win").replace("Jets", "Titans"), 3, "listed twice"),
        (pasted("{n}. {team.nickname}").replace("\n", " ").replace("Jets", "Jest"), 1, '"Jets"?'),
        (pasted("{team.name} ({n})").replace("(5)", "(4)"), 5, "Rank 4 is also on line 4"),
        (pasted("{team.name} ({n})").replace("(5)", ""), 5, "has no rank"),
        (table([HEADER, *rows(no="")], " "), 2, "which column a mark is in"),
        (table([HEADER, *rows(yes="")]).replace(",,", ",xx,", 1), 2, '"xx" is not a QB mark'),
        (table([HEADER, *rows(yes="shaky", no="fine")]), 2, '"shaky" is not a QB mark'),
        (CLEAN.replace(",x,", ",Joe Smith,", 1), 2, "is not a QB mark"),
        (workbook([HEADER, *([f"={r[0]}+0", *r[1:]] for r in BY_CODE)]), 1, "are formulas"),
        ("", None, "No team of"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r\xff\x81", None, "not a text file"),
        (b"\xd0\xcf\x11\xe0 an .xls", None, "Save it as .xlsx"),
        (workbook([HEADER, *rows()])[:900], None, "damaged"),
        ("KC\n" * 2001, None, "limit of 2,000 lines"),
        (" " * 2_000_001, None, "limit of 2 MB"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_mistake_is_named(read, refused, content, line, words):
    problem = refused(read, content)[0]
    assert (Path(problem.file).name, problem.line) == ("ranking.csv", line)
    assert words in problem.message


def test_mistakes_in_yaml_have_their_lines(read, refused):
    text = f"ranking: [{', '.join(ORDER)}]\nshaky_qbs: []\nhot_seat:\n- Jets\n- Bils\n"
    first, second = refused(read, text, "ranking.yaml")
    assert (first.line, second.line) == (2, 5)
    assert '"shaky_qb"?' in first.message
    assert '"Bills"?' in second.message


def test_a_workbook_cannot_unpack_without_bound(read, refused):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 10_000_001)
    assert "limit of 10 MB" in refused(read, data.getvalue())[0].message


def test_an_unusual_number_of_marks_is_said_and_kept(write):
    lines = rows()
    lines[1][2] = "x"
    setup = load_setup(ranking=write("r.csv", table(row[:3] for row in [HEADER, *lines])))
    assert (len(setup.ranking.shaky_qb), setup.ranking.hot_seat) == (9, ())
    assert "9 QB marks, where the rules give 8" in setup.notices[0]
    assert "0 HC marks" in setup.notices[1]
