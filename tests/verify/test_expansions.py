from random import Random

import pytest

from gg_print.expansions.box_scores import tally, variety
from gg_print.expansions.sideline import injuries, penalties, play_calling, yardage
from gg_print.layout.drawing.document import to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.files import build_part
from gg_print.verify.oracle import Oracle
from gg_print.verify.reading.pdf_file import read_pdf
from gg_print.verify.tables import tables
from tools.checking import check_pages
from tools.geometry import faults, page_texts
from tools.mutations.expansions import mutations
from tools.mutations.trial import builds, missed, plain_source

PARTS = ("sideline", "boxscore")
RESHAPED = """
sideline:
  points_per_score: 7
  fourth_quarter: {4: [1, 2, 3, 4, -5]}
  bands:
    40+: {defense: Quarter, plays: {1: [LP, LP, LP, LP, LP, LP]}}
    5: {back: FB}
  short_defense: {downs: [], within: 0}
  key_right_on: []
  halfway_on: [1, 2, 6]
  penalties:
    taunting: {name: Taunting & <b>showboating</b> after the whistle, yards: 99, from: LOS$}
  penalty_columns: {run_offense: {12: taunting, 33-35: taunting}}
  sack: {dice: minus_one_die, add: 3}
  returns: {12: [TD, 1, 2, 3, 4, 5, 6, 7, 8, -9]}
  injured: {31: P}
  stand_ins: {LIB: [], NT: [FS, SS, NB]}
box_scores:
  every_game: {passing: {count_less: 5, yards_less: 2}, rushing: {count_less: 0, divide_by: 1}}
  key_players: {receiving: {lineman: card}, passing: {quarterback: null}}
  shares: {pass_fg: {failure: {touches: 1, yards: -2, interception: true}}}
  cards: {fg_rushes: 1, yards_per_rush: 1}
  deck: {td: [-5, 1, 2, 3, 4, 20], fg: []}
  dice: {2: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
  punts_left_out: 1
"""


def printed(setup, name, folder, paper="letter"):
    part, path = build_part(name, setup, Edition(paper)), folder / f"{name}.pdf"
    path.write_bytes(to_pdf(part.title, [part]))
    return path, read_pdf(path)


@pytest.fixture(scope="module")
def sheets(setup, tmp_path_factory):
    return [printed(setup, name, tmp_path_factory.mktemp(name)) for name in PARTS]


def findings(sheets, setup):
    return [f for sheet in sheets for f in check_pages(*sheet, Oracle(setup)).findings]


def test_our_sheets_agree_and_take_four_pages_and_three(sheets, setup):
    assert findings(sheets, setup) == []
    assert [len(pages) for _, pages in sheets] == [4, 3]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_sheets_reshaped_by_house_rules_print_well_and_agree(house, tmp_path, paper):
    setup = house(RESHAPED)
    sheets = [printed(setup, name, tmp_path, paper) for name in PARTS]
    assert findings(sheets, setup) == []
    assert [faults(path.read_bytes()) for path, _ in sheets] == [[], []]


def test_a_changed_cell_of_every_chart_is_caught_at_its_place(setup, tmp_path):
    source, oracle = plain_source(), Oracle(setup)
    everything = list(mutations(source))
    Random(1).shuffle(everything)
    sample = {(m.path[:2], m.alone): m for m in everything}.values()
    assert {m.path[1] for m in sample} == {*source["sideline"], *source["box_scores"]}
    assert [
        miss for build in builds(sample) for miss in missed(source, build, oracle, tmp_path)
    ] == []


@pytest.mark.parametrize(
    ("module", "name", "fault", "chart"),
    [
        (
            play_calling,
            "scores_apart",
            lambda chart, lead: min(abs(lead) // 8 + 1, 5),
            "Score adjustment",
        ),
        (yardage, "dice_sum", lambda roll: roll % 10, "Sacks and interceptions"),
        (injuries, "NOBODY", "no one", "Injury: who"),
        (penalties, "_FROM_THE_END", ("EOP", "EOPX", "EOP$"), "Penalty chart"),
        (tally, "BACKS", ("RB",), "Every game"),
        (variety, "SUMS", tuple(range(12, 1, -1)), "Variety by dice"),
    ],
)
def test_a_fault_in_the_mechanics_is_caught(sheets, setup, monkeypatch, module, name, fault, chart):
    monkeypatch.setattr(module, name, fault)
    assert chart in {finding.chart for finding in findings(sheets, setup)}


def test_the_sheets_say_what_their_numbers_are(sheets):
    sideline, boxscore = (
        [table for page in pages for table in tables(page)] for _, pages in sheets
    )
    bare = [t.titles[0] for t in sideline + boxscore if any(map(str.isdigit, t.titles))]
    assert bare == ["Scores apart"]
    rows = [[row[n] for n in range(3)] for table in sideline for row in table.rows]
    assert ["Quick pass", "behind the line", "one die"] in rows
    assert ["short yardage", "Short", "key"] in rows and ["below 0", "Run", "key"] in rows
    assert "more than was thrown" in sheets[1][1][1].prose


def test_a_dropped_page_is_caught(sheets, setup):
    path, pages = sheets[0]
    assert "Gains" in {f.chart for f in findings([(path, pages[:1] + pages[2:])], setup)}


def test_the_worked_example_prints_the_methods_own_lines(sheets):
    example = page_texts(sheets[1][0].read_bytes())[1]
    assert "Wilson 79 7/11 79 12/20 +160 19/31 239 2 1 1 93.3" in example
    assert "Tate 73 3 23 +5 +70 8 93 1" in example


def test_a_worked_example_from_other_charts_is_caught(sheets, house):
    setup = house("box_scores: {shares: {pass_td: {success: {touches: 6}}}}")
    found = {(f.roll, f.column) for f in findings(sheets[1:], setup) if "Example" in f.chart}
    columns = ("Step 2 catches", "Total catches")
    assert found == {(player, column) for player in ("Tate", "Kearse") for column in columns}


def test_the_next_snap_is_marked_as_ours(sheets):
    penalties_page = page_texts(sheets[0][0].read_bytes())[-1]
    assert "The next snap These rules are our own additions" in penalties_page
