import re
from collections import Counter
from io import BytesIO
from itertools import combinations

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from gg_print.engine.schedule import rounds_played
from gg_print.layout.drawing.document import Part, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import MM, Box
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.tracker import build
from gg_print.names import PLAYOFF_ROUNDS
from gg_print.play.dice_file import Checkpoint, tokens
from gg_print.record.log import WORDS
from gg_print.setup.load import load_setup
from gg_print.verify.frames import framed_grids
from gg_print.verify.reading.pdf_file import read_pdf
from tests.layout.kit.tracker.viewer import typed
from tests.leagues import league_text
from tests.paths import EXAMPLES
from tools.geometry import faults, has_color, ink, page_texts

ODD_LEAGUE = EXAMPLES / "odd-league.yaml"
FILLABLE = Edition(fillable=True)
MULTILINE = 1 << 12


def printed(setup, **edition):
    return to_pdf("Tracker", [build(setup, Edition(**edition))])


def fields(setup, **edition):
    pages = build(setup, Edition(fillable=True, **edition)).pages
    return [name for page in pages for _, name, *_ in page.fields]


def read_back(setup, edition, banner, folder):
    (folder / "tracker.pdf").write_bytes(to_pdf("Tracker", [build(setup, edition)]))
    return [page for page in read_pdf(folder / "tracker.pdf") if banner in page.banners]


def matching(names, pattern):
    return sum(bool(re.fullmatch(pattern, name)) for name in names)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_seven_sheets_that_keep_to_the_print_standard(setup, paper):
    pdf = printed(setup, paper=paper, filled=True)
    assert faults(pdf, contrast=True) == []
    assert len(page_texts(pdf)) == 7


def test_low_ink_has_no_color_and_saves_ink(setup):
    low = printed(setup, low_ink=True)
    assert not has_color(low)
    assert ink(low) <= 0.6 * ink(printed(setup))


def test_room_for_every_round_game_and_team(setup):
    names = fields(setup)
    assert len(names) == len(set(names))
    assert matching(names, r"round \d+ team") == 40
    assert matching(names, r"round \d+ game \d winner") == 20
    assert matching(names, r".* home total") == 16
    assert matching(names, r"final home update \d+") == 12 + 2 * 2
    for column in ("start", "close", "missed time", "qb in charge", "coach", "mvp"):
        assert matching(names, rf"team \d+ {column}") == 32


@pytest.mark.parametrize(("wild_cards", "games", "byes"), [(1, 14, 6), (3, 18, 2), (4, 20, 0)])
def test_the_playoffs_follow_the_number_of_seeds(house, wild_cards, games, byes):
    setup = house(f"playoffs: {{wild_cards: {wild_cards}}}")
    assert matching(fields(setup), r".* home total") == games
    pdf = printed(setup)
    assert next(t for t in page_texts(pdf) if "Playoff bracket" in t).count("Bye") == byes
    assert faults(pdf) == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_every_place_to_write_is_7_mm_square_and_its_own(paper):
    setup = load_setup(rules=["seven-seeds"])
    for page in build(setup, Edition(paper, fillable=True)).pages:
        boxes = [box.inset(0.01) for box, *_ in page.fields]
        assert min(min(box.width, box.height) for box in boxes) > 7 * MM - 0.03
        assert not any(
            a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
            for a, b in combinations(boxes, 2)
        )


def test_the_log_sheet_typed_up_is_a_dice_file_with_every_checkpoint(setup):
    text = " ".join(page_texts(printed(setup))[5:])
    labels = [token.round for token in tokens(text) if isinstance(token, Checkpoint)]
    assert labels == rounds_played(setup)
    assert all(f": {word}" in text for word in WORDS)
    names = fields(setup)
    lines = [
        matching(names, rf"log {name} line \d+") for name in ("round 1", "round 30", "wild card")
    ]
    assert lines == [1, 2, 7]


def test_opening_ranks_and_points_are_printed_only_when_filled(setup):
    filled = page_texts(printed(setup, filled=True))[1]
    assert "Kansas City Chiefs #1 8" in filled and "New York Jets #30 1" in filled
    assert "#" not in page_texts(printed(setup))[1]
    assert matching(fields(setup, filled=True), r"team \d+ start") == 0


def test_a_spotlight_box_lists_its_own_exceptions(setup):
    text = page_texts(printed(setup))[2]
    round_48 = text[text.index("Round 48") : text.index("Round 50")]
    assert round_48.endswith("exceptions 13 Fumble; return TD for the opponent 51 Safety ")


def test_a_playoff_box_lists_an_exception_that_house_rules_give_it(house):
    setup = house("chart_1: {51: {exception: {when: {rounds: [final]}}}}")
    text = " ".join(page_texts(printed(setup)))
    assert "exceptions for a round do not apply" not in text
    assert text.rindex("51 Safety") > text.index("Conference final 2")


def test_the_longest_games_wrap_onto_more_strips(house):
    setup = house(
        "spotlight: {updates_per_quarter: 6, updates_per_overtime: 6}\nwinners_losers: {games: 16}"
    )
    names = fields(setup)
    assert len(names) == len(set(names))
    assert matching(names, r"final home update \d+") == 36
    assert faults(printed(setup, paper="a4")) == []


def test_fields_are_empty_transparent_and_in_an_embedded_font(setup):
    pdf = printed(setup, fillable=True)
    form = PdfReader(BytesIO(pdf)).root_object["/AcroForm"]
    widgets = [field.get_object() for field in form["/Fields"]]
    assert [widget["/T"] for widget in widgets] == fields(setup)
    assert not any({"/V", "/MK", "/AP"} & set(widget) for widget in widgets)
    ((name, font),) = form["/DR"]["/Font"].items()
    # A viewer copies one font into what it saves, so a second name would be left dangling.
    assert {tuple(re.findall(r"(\S+) \S+ Tf", one["/DA"])) for one in [form, *widgets]} == {(name,)}
    (face,) = font.get_object()["/DescendantFonts"]
    assert "/FontFile2" in face["/FontDescriptor"]
    assert b"Helvetica" not in pdf
    assert "/AcroForm" not in PdfReader(BytesIO(printed(setup))).root_object


def test_a_viewer_shows_what_is_typed_in_the_middle_of_its_box(setup):
    box, *_ = build(setup, Edition(fillable=True)).pages[0].fields[0]
    blank = printed(setup, fillable=True)
    difference = ImageChops.difference(picture(blank), picture(typed(blank, 0, ["KC"])))
    left, top, right, bottom = difference.getbbox()
    assert 8 < right - left < 16
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(box.center, abs=2)


def picture(pdf, scale=1):
    with pdfium.PdfDocument(pdf) as document:
        document.init_forms()
        pdfium.raw.FPDF_SetFormFieldHighlightAlpha(document.formenv, 0)
        return document[0].render(scale).to_pil().convert("RGB")


@pytest.mark.parametrize("text", ["ŠŁő", "Жук", "−3Ω"])
def test_what_is_typed_looks_as_it_does_in_print(setup, text):
    page = Page(Edition(fillable=True), "a form")
    page.field(Box(50, 50, 40, 20), "field", f"{text} :-)")
    page.cell(Box(150, 50, 40, 20), text, page.type.entry, "center")
    pdf = typed(to_pdf("Form", [Part("Form", (page,))]), 0, [text])
    field = PdfReader(BytesIO(pdf)).get_fields()["field"]
    assert (field["/V"], field["/TU"]) == (text, f"{text} :-)")
    drawn = ImageChops.invert(picture(pdf, 4).convert("L"))
    halves = [drawn.crop((left, 0, left + 400, 400)) for left in (100, 500)]
    entry, model = (half.crop(half.getbbox()) for half in halves)
    assert entry.size == pytest.approx(model.size, abs=2)
    assert ImageStat.Stat(ImageChops.difference(entry.resize(model.size), model)).mean[0] < 20


@pytest.mark.parametrize(("league", "paper"), [("modern", "letter"), (ODD_LEAGUE, "a4")])
def test_no_field_lies_on_printed_words(league, paper, tmp_path):
    part = build(load_setup(league=league), Edition(paper, fillable=True))
    (tmp_path / "tracker.pdf").write_bytes(to_pdf("Tracker", [part]))
    for page, read in zip(part.pages, read_pdf(tmp_path / "tracker.pdf"), strict=True):
        assert page.fields and read.texts
        assert not [
            (name, text.text)
            for box, name, *_ in page.fields
            for text in read.texts
            if box.x < text.box.right and text.box.left < box.right
            if box.y < text.box.bottom and text.box.top < box.bottom
        ]


def test_every_field_has_a_tooltip_in_the_leagues_own_words(setup):
    found = PdfReader(BytesIO(printed(setup, fillable=True))).get_fields()
    tooltips = {name: field["/TU"] for name, field in found.items()}
    assert all(tooltips.values())
    assert tooltips["round 3 points"] == "Round 3 points"
    assert tooltips["team 1 coach"] == f"{setup.league.teams[0].name}: Coach"
    assert tooltips["wild card 2 home total"] == "Wild card 2: home total"
    assert tooltips["bracket 2 seed 6 score"] == "Wild card, NFC, seed 6: score"
    assert tooltips["bracket 2 divisional 2 upper team"] == "Divisional 4, NFC, upper line: team"


@pytest.mark.parametrize("edition", [FILLABLE, FILLABLE.in_large_print()])
@pytest.mark.parametrize("league", ["modern", "cfl", "1966-afl", ([[4], [4]], 1), ([[20]], 16)])
def test_no_two_fields_share_a_tooltip(league, edition, write):
    if not isinstance(league, str):
        names = dict.fromkeys(PLAYOFF_ROUNDS, "Playoff")
        text = league_text(league[0], playoff_teams=league[1], round_names=names)
        league = write("league.yaml", text)
    pages = build(load_setup(league), edition).pages
    tooltips = Counter(tooltip for page in pages for _, _, tooltip, _ in page.fields)
    assert [tooltip for tooltip, count in tooltips.items() if count > 1] == []


def test_fields_for_words_are_one_line_deep_and_the_log_starts_at_the_left(setup):
    found = PdfReader(BytesIO(printed(setup, fillable=True))).root_object["/AcroForm"]["/Fields"]
    widgets = {field["/T"]: field for field in found if field["/T"] != "bracket champion"}
    sized_to_fit = [field for field in widgets.values() if " 0 Tf" in field["/DA"]]
    assert {round(field["/Rect"][3] - field["/Rect"][1]) for field in sized_to_fit} == {20}
    assert all(field["/Ff"] & MULTILINE for field in sized_to_fit)
    left = {name.split()[-1] for name, field in widgets.items() if field["/Q"] == 0}
    assert left - {*"123456789"} == {"notes", "teams", "time", "charge", "coach"}
    assert widgets["log round 1 line 1"]["/Q"] == 0


def test_a_short_note_is_of_the_usual_size_and_a_long_one_shows_whole(setup):
    assert fields(setup)[2] == "round 1 notes"
    blank = printed(setup, fillable=True)

    def inked(*entries):
        return ImageChops.difference(picture(blank, 4), picture(typed(blank, 0, entries), 4))

    usual, short = inked("KC").getbbox(), inked("", "", "KC").getbbox()
    assert short[3] - short[1] == pytest.approx(usual[3] - usual[1], rel=0.2)
    long = "WR1 hurt, new QB Smith-Jones, HC fired, MVP "
    assert inked("", "", f"{long}1") != inked("", "", f"{long}2")
    assert inked("", "", f"1 {long}") != inked("", "", f"2 {long}")


def test_playoff_games_are_numbered_alike_in_line_scores_and_bracket(setup):
    scores, bracket = page_texts(printed(setup))[3:5]
    assert "AFC first" in scores and "exceptions for a round do not apply" in scores
    assert re.findall(r"Visitor (\d) Home (\d)", scores) == [("6", "3"), ("5", "4")] * 2
    assert re.findall(r"Game (\d)", bracket) == [*"12121", *"34342"]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_large_print_has_the_total_on_the_main_row_and_overtime_apart(setup, paper, tmp_path):
    edition = Edition(paper, fillable=True).in_large_print()
    page = read_back(setup, edition, "Spotlight line scores", tmp_path)[0]
    main, overtime = framed_grids(page)
    assert main.titles[:4] == ["Round 30", "Team", "Rank", "Fav."]
    assert main.titles[-2:] == ["4th quarter", "Total"]
    assert overtime.titles == ["Overtime", "OT", "OT", "OT2", "OT2"]
    found = [field for page in build(setup, edition).pages for field in page.fields]
    usual = {name for name in fields(setup) if not name.startswith("log ")}
    assert {name for _, name, *_ in found if not name.startswith("log ")} == usual
    boxes = [box for box, name, *_ in found if " update " in name]
    assert min(min(box.width, box.height) for box in boxes) > 12 * MM


@pytest.mark.parametrize(
    ("rules", "seeds"), [([], ["1", "36", "2", "45"]), (["seven-seeds"], ["1", "27", "36", "45"])]
)
def test_a_large_print_bracket_is_in_order_with_room_for_lines_and_labels(rules, seeds, tmp_path):
    edition = Edition().in_large_print()
    page = read_back(load_setup(rules=rules), edition, "Playoff bracket", tmp_path)[0]
    grids = list(framed_grids(page))
    first, second = grids[:4], grids[4]
    assert ["".join(row[0] for row in grid.rows) for grid in first] == seeds
    assert second.box.left - first[0].box.right > 15 * MM
    games = [grid for grid in first if len(grid.rows) > 1]
    for number, grid in enumerate(games, 1):
        (label,) = grid.rows[0].lines(1)
        assert label.text == f"Game {number}"
        assert label.box.top - grid.box.top > 1.5 * MM


def test_the_line_to_the_champion_drops_straight_from_a_blank_final(tmp_path):
    (page,) = read_back(load_setup("1966-afl"), Edition(), "Playoff bracket", tmp_path)
    (final,) = framed_grids(page)
    lines = [shape.box for shape in page.shapes if shape.stroke and not shape.fill]
    assert max(line.right for line in lines) < final.box.right + 0.1
    assert any(line.top == pytest.approx(final.box.bottom, abs=0.1) for line in lines)
