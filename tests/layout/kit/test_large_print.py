"""The large-print edition."""

import json
import re
from io import BytesIO
from itertools import chain

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from gg_print import bundled
from gg_print.cli import main
from gg_print.errors import InputError
from gg_print.layout.drawing.document import Part, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.kit.charts.chart_1 import chart_1_pages
from gg_print.layout.kit.files import kit_files
from gg_print.layout.kit.rulebook.cover import cover
from gg_print.names import LARGE_PRINT_PARTS, PAPERS
from gg_print.setup.load import load_setup
from gg_print.verify.oracle import Oracle
from gg_print.verify.reading.pdf_file import read_pdf
from gg_print.verify.tables import tables
from tests.layout.kit.test_any_league import random_calendar
from tests.leagues import league_text
from tests.paths import ROOT
from tests.verify.planting import Copy, places, write_all
from tools.checking import verify
from tools.geometry import faults, page_texts, pages, words

LARGE = Edition().in_large_print()
HEAVY_RULES = ROOT / "tests" / "verify" / "heavy-house-rules.yaml"
LEAGUES = sorted(path.stem for path in (bundled.CHARTS / "leagues").glob("*.yaml"))
FOOTER_TOP = 54  # points from the foot of the page


@pytest.fixture(scope="module")
def modern(setup, tmp_path_factory):
    return write_all(tmp_path_factory.mktemp("large"), kit_files(setup, LARGE))


@pytest.fixture(scope="module")
def spoilable(modern, setup, tmp_path_factory):
    oracle, known = Oracle(setup), {}

    def copy(part):
        path = modern / f"{part}.pdf"
        return Copy(path, read_pdf(path, known), oracle, known, tmp_path_factory.mktemp("copy"))

    return copy


def assert_is_large_print(path, setup):
    pdf = path.read_bytes()
    assert faults(pdf) == []
    for page in pages(pdf):
        drawn = words(page)
        body = [word for word in drawn if word.top > FOOTER_TOP]
        assert min(word.size for word in body) >= 17.99
        assert {round(word.size) for word in drawn if word.top <= FOOTER_TOP} == {16}
        assert [word.text for word in drawn if "Italic" in word.face] == []
    verdict = verify([path], setup)
    assert list(map(str, verdict.findings)) == []
    assert verdict.checked == verdict.expected > 0


def test_the_kit_is_the_five_parts_in_18_point_type(modern, setup):
    assert {path.stem for path in modern.glob("[!.]*")} == {*LARGE_PRINT_PARTS, "kit"}
    assert_is_large_print(modern / "kit.pdf", setup)


@pytest.mark.parametrize(
    ("sizes", "seeds"), [([[20]], 16), ([[4], [4]], 2), ([[3, 11], [5, 4, 3]], 7)]
)
def test_odd_leagues_on_a4_in_low_ink(sizes, seeds, write, house, tmp_path):
    text = league_text(sizes, playoff_teams=seeds).replace("Lakes", "Saskatchewan Borderlands")
    text = text.replace("Club T01", "Southwestern Massachusetts Amalgamated Thunderbirds")
    setup = house(random_calendar(seeds), league=write("league.yaml", text))
    edition = Edition("a4", low_ink=True, fillable=True, filled=True).in_large_print()
    assert_is_large_print(write_all(tmp_path, kit_files(setup, edition)) / "kit.pdf", setup)


def test_heavy_house_rules(tmp_path):
    setup = load_setup(rules=["seven-seeds", "sudden-death"], house_rules=[HEAVY_RULES])
    files = kit_files(setup, Edition("a4").in_large_print())
    assert_is_large_print(write_all(tmp_path, files) / "kit.pdf", setup)


def test_no_rule_speaks_of_italics_or_gray(modern):
    text = " ".join(page_texts((modern / "kit.pdf").read_bytes()))
    assert re.findall(r"(?i)\w+ \w+ (?:italics?|gray|shaded|shading)\b", text) == []


def test_no_row_is_shaded(modern):
    found = [table for page in read_pdf(modern / "charts.pdf") for table in tables(page)]
    rows = [row for table in found for row in table.rows]
    assert any("diamond" in row.marks for row in rows)
    assert not any(row.shaded for row in rows)


def test_a_chart_that_runs_on_gives_each_later_pages_rolls_in_its_banner(modern):
    firsts = [text[:40] for text in page_texts((modern / "charts.pdf").read_bytes())]
    said = [found for text in firsts for found in re.findall(r"(\w+) Rolls (\d+–\d+)", text)]
    assert said[:5] == [
        *(("1", rolls) for rolls in ("11–36", "41–66")),
        *(("Losers", rolls) for rolls in ("11–26", "31–46", "51–66")),
    ]


def round_pages(pdf):
    """Each round's pages, as their numbers in the file and their text."""
    rounds = {}
    for number, text in enumerate(page_texts(pdf), 1):
        named = re.match(r"(?:Roll )?Round (\d+)", text)
        if named and "· Highlights" in text:
            rounds.setdefault(int(named[1]), {})[number] = text
    return rounds


def assert_two_facing_pages(pdf, setup):
    rounds = round_pages(pdf)
    assert list(rounds) == list(setup.charts.calendar.rounds_of("highlight"))
    for round, own in rounds.items():
        first = min(own)
        assert (first % 2, list(own)) == (0, [first, first + 1]), f"round {round}"
        assert "Identifier" in own[first]
        assert "Impact injury" in own[first + 1]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("league", LEAGUES)
def test_a_round_is_two_facing_pages(league, paper):
    setup = load_setup(league)
    for low_ink in (False, True):
        edition = Edition(paper, low_ink).in_large_print()
        assert_two_facing_pages(kit_files(setup, edition, ["highlights"])["highlights.pdf"], setup)


def test_rounds_face_in_the_whole_kit_too(modern, setup):
    assert_two_facing_pages((modern / "kit.pdf").read_bytes(), setup)


def test_the_highlights_open_like_a_wall_calendar(modern):
    """Landscape pages that are all one way up, flipped on the long edge, hang from the top."""
    reader = PdfReader(modern / "highlights.pdf")
    assert {(p.mediabox.width, p.mediabox.height, p.rotation) for p in reader.pages} == {
        (792, 612, 0)
    }
    assert reader.viewer_preferences["/Duplex"] == "/DuplexFlipLongEdge"
    assert len(reader.pages) == 88
    for name, page in (("highlights", 0), ("kit", 1)):
        assert "like a wall calendar" in page_texts((modern / f"{name}.pdf").read_bytes())[page]


@pytest.mark.parametrize(("stories", "injuries", "length"), [(3, 0, 4), (36, 0, 8), (0, 3, 4)])
def test_long_text_runs_on_and_the_next_round_still_faces(
    stories, injuries, length, house, setup, tmp_path
):
    long = ("Nobody can recall a stranger afternoon of football in this town, " * 3)[:-2]
    events = [row.event for row in setup.charts.highlights[1].values()][:stories]
    changes = {
        "events": {event: {"story": long} for event in events},
        "injury": {rolls: {"story": long} for rolls in ["11-16", "21-26", "31-66"][:injuries]},
    }
    own = house(json.dumps({key: rows for key, rows in changes.items() if rows}))
    path = write_all(tmp_path, kit_files(own, LARGE, ["highlights"])) / "highlights.pdf"
    rounds = round_pages(path.read_bytes())
    assert len(rounds[1]) in (length - 1, length)  # a page for notes evens it up
    assert {min(numbers) % 2 for numbers in rounds.values()} == {0}
    assert_is_large_print(path, own)


@pytest.mark.parametrize(
    ("number", "old", "new"),
    [
        (4, "7", "8"),  # in each half of the Identifier
        (4, "32", "23"),
        (4, "+2", "+3"),
        (4, "Highlight round", "Next: round 2"),
        (5, "−3", "−2"),
        (5, "Round 1, continued", "Round 2, continued"),
        (5, "0", "1"),
        (5, "replaces Points at ranks 1–5.", "replaces Points at ranks 1–4."),
        (5, "if any. At 0, a backup starts with 1. Points", "At 0, a backup starts with 2. Points"),
        (5, "by rank: −2 at 1–8; −1 at 9–16; 0 at 17–32.", "by rank: −2 at 1–9; 0 at 10–32."),
        (5, "only if the team has any. At 0, fired: −1.", "At 0, fired: −2."),
    ],
)
def test_verify_finds_a_fault_on_either_page_of_a_round(number, old, new, spoilable):
    pdf = spoilable("highlights")
    page = pdf.pages[number - 1]
    pdf.retype(page, next(text for text in page.texts if text.text == old), new)
    assert number in {place[0] for place in places(pdf.result())}


@pytest.mark.parametrize(
    ("part", "banner", "old", "new"),
    [
        ("highlights", "Round 1", "Top 5", "Top 1"),
        ("charts", "Spotlight Chart 1", "Except round 48: Safety", "Except round 45: Safety"),
        ("charts", "Spotlight Chart 1", "The returner finds a wall", "The returner slips"),
        ("charts", "Spotlight game", "2nd", "3rd"),
        ("charts", "Winners & Losers", "Rolls 51–66", "Rolls 41–66"),
        ("charts", "Identifier and matchups", "66", "65"),
        ("tracker", "Playoff line scores", "OT2", "OT"),
        ("tracker", "Playoff line scores", "Overtime", "Home"),
        ("tracker", "Playoff bracket", "5", "6"),
        ("tracker", "Playoff bracket", "Final", "Fin"),
    ],
)
def test_verify_finds_a_fault_on_a_tables_last_page(part, banner, old, new, spoilable):
    pdf = spoilable(part)
    own = [page for page in pdf.pages if banner in page.banners]
    page, line = [(page, text) for page in own for text in page.texts if text.text == old][-1]
    pdf.retype(page, line, new)
    assert page.number in {place[0] for place in places(pdf.result())}


@pytest.mark.parametrize(
    ("only", "duplex", "named"),
    [(["charts", "sideline"], None, "sideline"), ([], "none", "the folded booklet")],
)
def test_what_has_no_large_print_is_refused(only, duplex, named, setup):
    with pytest.raises(InputError, match=f"no large print of {named}, .* without --large-print"):
        kit_files(setup, LARGE, only, duplex)


def test_the_option_prints_a_part_under_its_usual_name(tmp_path):
    given = ["kit", "--large-print", "--only", "squares", "--out", str(tmp_path)]
    assert CliRunner().invoke(main, given).exit_code == 0
    assert_is_large_print(tmp_path / "squares.pdf", load_setup())


@pytest.fixture(scope="module", params=PAPERS)
def whole_kit(request, modern, setup):
    if request.param == "letter":
        return (modern / "kit.pdf").read_bytes()
    return kit_files(setup, Edition(request.param).in_large_print())["kit.pdf"]


def test_chart_1_is_two_facing_pages_with_each_exceptions_rule_in_its_row(whole_kit):
    texts = enumerate(page_texts(whole_kit), 1)
    chart = {n: text for n, text in texts if text.startswith("Spotlight Chart 1 Rolls")}
    left, right = chart
    assert (left % 2, right) == (0, left + 1)
    assert [text.count("Except ") for text in chart.values()] == [3, 8]


def test_chart_1_still_faces_after_a_shorter_player_aid(setup):
    galley = Galley.across(LARGE)
    titles = [[mark.title for mark in page.bookmarks] for page in chart_1_pages(setup, galley, 3)]
    assert titles[1:] == [["Chart 1: Rolls 11–36"], ["Chart 1: Rolls 41–66"]]


@pytest.mark.parametrize("edition", [Edition(), Edition("a4").in_large_print()])
@pytest.mark.parametrize("sizes", [[[4] * 4] * 2, [[5, 5, 4, 4]] * 2, [[8]]])
def test_every_badge_on_the_cover_has_its_code(sizes, edition, write):
    setup = load_setup(write("league.yaml", re.sub(r"\bT(?=\d\d)", "WM", league_text(sizes))))
    (text,) = page_texts(to_pdf("Cover", [Part("Cover", (cover(setup, edition),))]))
    assert [team.code for team in setup.league.teams if team.code not in text] == []


def test_a_form_field_is_never_typed_in_under_18_points(setup):
    pdf = kit_files(setup, Edition(fillable=True).in_large_print(), ["tracker"])["tracker.pdf"]
    fields = PdfReader(BytesIO(pdf)).root_object["/AcroForm"]["/Fields"]
    assert {field["/DA"].split()[1] for field in fields} == {"18.0"}  # 0 would be "to fit"


def test_no_page_is_near_half_empty(whole_kit):
    small_league = kit_files(load_setup("cfl"), LARGE, ["charts"])["charts.pdf"]
    for number, page in chain(enumerate(pages(whole_kit), 1), enumerate(pages(small_league), 1)):
        boxes = [item.get_bounds() for item in page.get_objects(max_depth=1)]
        lowest = min(bottom for _, bottom, _, top in boxes if top > FOOTER_TOP)
        assert lowest < page.get_height() * 0.38, f"page {number}"


def test_a_leagues_own_name_for_a_round_is_not_broken_in_the_rare_plays(tmp_path):
    setup, path = load_setup("1966-afl"), tmp_path / "charts.pdf"
    path.write_bytes(kit_files(setup, Edition().in_large_print(), ["charts"])[path.name])
    assert verify([path], setup).findings == []
