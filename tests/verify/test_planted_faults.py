"""Each fault is planted in a finished PDF, and must be found at its own place and no other."""

import pytest
from pypdf.annotations import Rectangle

from gg_print.verify.frames import framed_grids
from gg_print.verify.tables import tables, tables_under
from tests.verify.planting import places


def row_of(page, label, heading=None):
    found = [t for _, _, t in tables_under([page], heading)] if heading else tables(page)
    return next(
        row for t in sorted(found, key=lambda t: -len(t.rows)) for row in t.rows if row[0] == label
    )


def line(page, text, last=False):
    return [t for t in page.texts if text in t.text][-last]


# The part, a line on the page, the table's heading, its row and column, the new figure, the place.
CHANGED_FIGURES = [
    ("highlights", "Round 1", None, "11", "Points", "+2", ("Round 1", "11", "Points")),
    ("highlights", "Round 1", None, "11", "Points", "−3", ("Round 1", "11", "Points")),
    ("highlights", "Round 1", None, "11", "QB", "−1", ("Round 1", "11", "QB")),
    ("highlights", "Round 1", None, "56", "Top 5", "−2", ("Round 1", "56", "Top")),
    (
        "highlights",
        "Records: ranks 1–8",
        "Records: ranks 1–8",
        "7",
        "If out",
        "use 4",
        ("Records 1–8", "7", "If out"),
    ),
    (
        "highlights",
        "Records: ranks 1–8",
        "Records: ranks 9–16",
        "8",
        "Points",
        "−1",
        ("Records 9–16", "8", "Points"),
    ),
    ("charts", "Winner", None, "33", "Winner", "Home", ("Winners & Losers", "33", "Winner")),
    ("charts", "Winner", None, "41", "Home", "20", ("Winners & Losers", "41", "Home")),
    (
        "charts",
        "Spotlight matchups",
        "Spotlight matchups",
        "12",
        "Round 30",
        "3 at 1",
        ("Spotlight matchups", "12", "Round 30"),
    ),
    ("charts", "Spotlight Chart 1", None, "52", "Result", "TD", ("Chart 1", "52", "Result")),
    (
        "charts",
        "Rare Plays",
        "Rare Plays",
        "Round 45",
        "3rd",
        "FG",
        ("Rare Plays", "Round 45", "3rd"),
    ),
    (
        "charts",
        "Miracle",
        "Home tied.*",
        "55",
        1,
        "TD",
        ("Chart 2, a close game", "55", "Result"),
    ),
    (
        "charts",
        "Miracle",
        "Visitor behind by 4.*",
        "56",
        1,
        "FG",
        ("Miracle, far behind", "56", "Result"),
    ),
    (
        "rulebook",
        "Safety",
        "Scoring",
        "Field goal",
        "Points",
        "4",
        ("Scoring", "Field goal", "Points"),
    ),
]


@pytest.mark.parametrize(
    ("part", "on", "heading", "row", "column", "new", "place"), CHANGED_FIGURES
)
def test_a_changed_figure(spoil, part, on, heading, row, column, new, place):
    pdf = spoil(part)
    page = pdf.with_line(on)
    pdf.retype(page, row_of(page, row, heading).lines(column)[0], new)
    result = pdf.result()
    assert places(result) == {(page.number, *place)}
    assert result.findings[0].printed == new != result.findings[0].engine
    assert result.checked == result.expected


def test_a_finding_says_where_what_is_printed_and_what_the_engine_does(spoil):
    pdf = spoil("highlights")
    page = pdf.titled("Round 1")
    pdf.retype(page, row_of(page, "11").lines("Points")[0], "−3")
    (finding,) = pdf.result().findings
    assert str(finding) == (
        f'{pdf.path}, page 3: Round 1, roll 11, Points: the page has "−3", but the engine has "+3".'
    )


def test_a_changed_span_is_wrong_for_each_of_its_rolls(spoil):
    pdf = spoil("highlights")
    page = pdf.titled("Round 9")
    pdf.retype(page, row_of(page, "21–26", "Impact injury").lines(2)[0], "−1")
    rolls = map(str, range(21, 27))
    assert places(pdf.result()) == {
        (page.number, "Round 9 injury note", r, "Points") for r in rolls
    }


def test_a_changed_shift(spoil):
    pdf = spoil("charts")
    page = pdf.titled("Winners & Losers")
    pdf.retype(page, row_of(page, "21+", "Shifts").lines("Visitor higher")[0], "−6")
    gaps = range(21, 32)
    assert places(pdf.result()) == {
        (page.number, "Shifts", f"{n} apart", "Visitor higher") for n in gaps
    }


@pytest.mark.parametrize(
    ("part", "title", "chart"),
    [
        ("highlights", "Round 2", "Round 2 Identifier"),
        ("charts", "Identifier and matchups", "Identifier 1–40"),
    ],
)
def test_a_changed_identifier(spoil, part, title, chart):
    pdf = spoil(part)
    page = pdf.titled(title)
    pdf.retype(page, next(t for t in page.texts if t.text == "19"), "20")
    assert places(pdf.result()) == {(page.number, chart, "41", "Rank")}


@pytest.mark.parametrize(
    ("title", "old", "new", "place"),
    [
        ("Spotlight Chart 1", "roll shifts +6", "roll shifts +4", ("Chart 1", "11", "Result")),
        ("Spotlight Chart 1", "Round 48", "Round 45", ("Chart 1", "51", "Exception holds")),
        ("Spotlight Chart 1", "Favored team", "Underdog", ("Chart 1", "35", "Exception holds")),
        ("Spotlight Chart 1", "; the try fails", "", ("Chart 1", "61", "Exception")),
        ("Spotlight game", "11–22", "11–23", ("Spotlight game", "", "Wording")),
        ("Player aid", "Top 5", "Top 6", ("Player aid", "", "Wording")),
    ],
)
def test_a_changed_condition_or_note(spoil, title, old, new, place):
    pdf = spoil("charts")
    page = pdf.titled(title)
    text = line(page, old)
    pdf.retype(page, text, text.text.replace(old, new))
    assert places(pdf.result()) == {(page.number, *place)}


def test_a_wrong_kind_of_round_on_the_tracker(spoil):
    pdf = spoil("tracker")
    pdf.retype(pdf.pages[0], line(pdf.pages[0], "Spotlight game"), "Highlight")
    assert places(pdf.result()) == {(1, "Season calendar", "round 30", "Kind")}


def test_a_wrong_exception_under_a_line_score(spoil):
    pdf = spoil("tracker")
    page = pdf.with_line("Safety")
    pdf.retype(page, line(page, "Safety"), "TD")
    assert places(pdf.result()) == {(page.number, "Round 48 exceptions", "51", "")}


def test_lost_italics(spoil):
    pdf = spoil("highlights")
    page = pdf.titled("Round 1")
    pdf.retype(page, row_of(page, "56").lines("Story")[0], face=(False, False))
    assert places(pdf.result()) == {(page.number, "Round 1", "56", "italics")}


@pytest.mark.parametrize(("wide", "column"), [(True, "gray"), (False, "diamond")])
def test_lost_shading_or_its_mark(spoil, wide, column):
    pdf = spoil("charts")
    page = pdf.titled("Spotlight Chart 1")
    row = row_of(page, "23")
    own = (s for s in row.shapes if s.fill and row.box.holds(s.box.x, s.box.y))
    pdf.unpaint(page, next(shape for shape in own if (shape.box.width > 100) == wide))
    assert places(pdf.result()) == {(page.number, "Chart 1", "23", column)}


def test_a_star_under_a_white_patch(spoil):
    pdf = spoil("highlights")
    page, row = next(
        (p, r) for p in pdf.pages for t in tables(p) for r in t.rows if "star" in r.marks
    )
    pdf.patch(page, next(s.box for s in row.shapes if len(set(s.outline.loops[0])) == 10))
    assert places(pdf.result()) == {(page.number, page.title, row[0], "star")}


@pytest.mark.parametrize("with_their_rolls", [False, True])
def test_swapped_rows(spoil, with_their_rolls):
    pdf = spoil("charts")
    page = pdf.titled("Winners & Losers")
    upper, lower = row_of(page, "33"), row_of(page, "34")
    for row, other, nudge in ((upper, lower, 0.05), (lower, upper, 0)):
        for cell in row.cells[not with_their_rolls :]:
            pdf.move(page, cell[0], nudge, other.box.y - row.box.y)
    result = pdf.result()
    if with_their_rolls:
        assert [(f.kind, f.roll) for f in result.findings] == [("misplaced", "33")]
    else:
        columns = ("Visitor", "Home", "Winner", "Story")
        assert places(result) == {
            (page.number, page.title, r, c) for r in ("33", "34") for c in columns
        }


def test_a_missing_row(spoil):
    pdf = spoil("charts")
    page = pdf.titled("Winners & Losers")
    for cell in row_of(page, "42").cells:
        pdf.erase(page, cell[0])
    result = pdf.result()
    assert places(result, "missing") == places(result) == {(page.number, page.title, "42", "")}
    assert result.expected - result.checked == 4


@pytest.mark.parametrize(
    ("label", "kind", "roll"), [("41", "repeated", "41"), ("47", "unexpected", 'row "47"')]
)
def test_a_repeated_or_unreadable_row(spoil, label, kind, roll):
    pdf = spoil("charts")
    page = pdf.titled("Winners & Losers")
    pdf.retype(page, row_of(page, "42").lines(0)[0], label)
    result = pdf.result()
    assert places(result, kind) == {(page.number, page.title, roll, "")}
    assert places(result, "missing") == {(page.number, page.title, "42", "")}


def test_a_dropped_page(spoil):
    pdf = spoil("highlights")
    pdf.writer.remove_page(pdf.titled("Round 7").number - 1)
    result = pdf.result()
    assert {f.kind for f in result.findings} == {"missing"}
    assert {(f.chart, f.roll) for f in result.findings} == {
        ("Highlights", "its page 8 of 44"),
        *((f"Round 7{chart}", "") for chart in ("", " Identifier", " injury note")),
    }
    assert ("Highlight rows", 39 * 36 * 8, 40 * 36 * 8) in [
        (t.chart, t.checked, t.expected) for t in result.charts
    ]


def test_a_dropped_sheet_side_of_the_folded_booklet(spoil):
    pdf = spoil("highlights-booklet")
    pdf.writer.remove_page(3)
    lost = {page.title for page in pdf.pages if page.number == 4}
    assert len(lost) == 2
    assert lost <= {f.chart for f in pdf.result().findings if f.kind == "missing"}


def test_a_repeated_page(spoil):
    pdf = spoil("charts")
    pdf.writer.append(pdf.original, pages=[1])
    result = pdf.result()
    assert places(result) == places(result, "repeated")
    assert {(f.page, f.chart) for f in result.findings} == {
        (len(pdf.pages) + 1, "Charts"),
        (len(pdf.pages) + 1, "Chart 1"),
    }


@pytest.mark.parametrize("part", ["Squares", "Contents"])
def test_a_part_dropped_from_the_kit(spoil, part):
    pdf = spoil("kit")
    for page in reversed([page for page in pdf.pages if page.footer.part == part]):
        pdf.writer.remove_page(page.number - 1)
    assert [(f.kind, f.chart) for f in pdf.result().findings] == [("missing", part)]


def test_a_page_that_is_not_ours(spoil):
    pdf = spoil("tracker")
    pdf.erase(pdf.pages[1], line(pdf.pages[1], "Page 2"))
    result = pdf.result()
    assert (2, "League by division", "", "") in places(result, "unexpected")
    assert (None, "League by division", "", "") in places(result, "missing")


@pytest.mark.parametrize(("new", "differs"), [("+1", True), ("+3", False)])
def test_a_white_patch_with_a_figure_over_it(spoil, new, differs):
    pdf = spoil("highlights")
    page = pdf.titled("Round 1")
    pdf.patch(page, row_of(page, "11").lines("Points")[0].box, new)
    hidden, *others = pdf.result().findings
    assert (hidden.page, hidden.roll, hidden.printed, hidden.reason) == (
        3,
        "11",
        "+3",
        f'painted over, with "{new}"',
    )
    assert [(f.roll, f.column, f.printed, f.engine) for f in others] == [
        ("11", "Points", new, "+3")
    ] * differs


def test_a_figure_added_askew_to_an_empty_cell(spoil):
    pdf = spoil("highlights")
    page = pdf.titled("Round 1")
    x, y = row_of(page, "11").lines("QB")[0].box.left, row_of(page, "12").box.y

    def write(canvas, up):
        canvas.translate(x, up(y + 3))
        canvas.rotate(5)
        canvas.drawString(0, 0, "+1")

    pdf.stamp(page, write)
    assert places(pdf.result()) == {(page.number, "Round 1", "12", "QB")}


def test_a_box_drawn_in_a_pdf_editor(spoil):
    pdf = spoil("charts")
    page = pdf.titled("Winners & Losers")
    left, top, right, bottom = row_of(page, "25").lines("Winner")[0].box
    box = Rectangle((left, 792 - bottom, right, 792 - top), interior_color="ffffff")
    pdf.writer.add_annotation(page.number - 1, box)
    assert places(pdf.result()) == {(page.number, page.title, "25", c) for c in ("", "Winner")}


def test_a_changed_score_in_a_report(spoil):
    pdf = spoil("brief")
    page = pdf.titled("Spotlight line scores")
    home = next(grid for grid in framed_grids(page) if grid.titles[0] == "Round 30").rows[1]
    pdf.retype(page, home.lines("Total")[0], "1")
    assert places(pdf.result()) == {(page.number, "Round 30 line score", "Home", "Total")}


def test_a_changed_team_on_a_reports_tracker(spoil):
    pdf = spoil("brief")
    page = pdf.titled("Season calendar")
    grids = list(framed_grids(page))
    pdf.retype(page, grids[0].rows[2].lines("Team")[0], "AAA")
    pdf.retype(page, grids[2].rows[1].lines("Winner")[0], "AAA")
    assert places(pdf.result()) == {
        (1, "Season calendar", "round 3", "Team"),
        (1, "Winners & Losers games", "round 6, game 2", "Winner"),
    }


def test_a_changed_ladder_in_a_report(spoil):
    pdf = spoil("season-7")
    page = pdf.titled("Final standings")
    title = line(page, "Points")
    top = min(
        (t for t in page.texts if abs(t.box.x - title.box.x) < 1 and t.box.y > title.box.y),
        key=lambda t: t.box.y,
    )
    pdf.retype(page, top, "99")
    assert places(pdf.result()) == {(page.number, "Final ladder", "line 1", "Points")}


def test_a_wrong_bracket(spoil):
    pdf = spoil("brief")
    page = pdf.titled("Playoff bracket")
    bye, game = list(framed_grids(page))[:2]
    pdf.retype(page, game.rows[0].lines(2)[0], "1")
    trail = next(
        s
        for s in page.shapes
        if len(s.outline.loops[0]) > 10 and abs(s.box.left - bye.box.right) < 1
    )
    pdf.unpaint(page, trail)
    assert places(pdf.result()) == {
        (page.number, page.title, f"Wild card, upper conference, seed {game.rows[0][0]}", "Score"),
        (
            page.number,
            page.title,
            f"Wild card, upper conference, seed {bye.rows[0][0]}",
            "line leads to",
        ),
    }
