import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from gg_print.charts.season import HighlightRow
from gg_print.engine.board import Board
from gg_print.engine.dice import Dice
from gg_print.engine.highlights import apply_row
from gg_print.engine.spotlight import Spotlight
from gg_print.errors import InputError
from gg_print.layout.drawing.document import to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit import rulebook
from gg_print.layout.kit.rulebook.manuscript import FOLDER
from gg_print.layout.kit.rulebook.parts import part_notes
from gg_print.names import RULES
from gg_print.narration.rulebook.placeholders import Placeholders
from gg_print.record.games import HOME, VISITOR
from gg_print.setup.load import load_setup
from tests.paths import ROOT
from tools.geometry import faults, page_texts, pages, words
from tools.renew_generated import rulings_page

ODD_LEAGUE = ROOT / "tests" / "examples" / "odd-league.yaml"
CHANGED = """
calendar: {rounds: 44, winners_losers: [6, 16, 26, 36], spotlight: [30, 40], most_meetings: 3}
setup: {shaky_qbs: 1, qb_points: 2}
top_ranks: 7
quarterbacks: {succession: ["*kid* <i>{teams}"]}
coaches: {firing_points: -4, safe_in: final}
playoffs: {wild_cards: 4}
winners_losers: {games: 1, winner_points: 3}
spotlight:
  updates_per_quarter: 6
  go_for_it: {quarters: [3, 2]}
  onside: {quarters: []}
  book: {two_point_margins: [0, -1], points_per_update: 7}
events: {qb_injured: {story: "A&M <b> *bold* [x](y)", points_if_top5: null}}
"""


def printed(setup, **edition):
    return to_pdf("Rulebook", [rulebook.build(setup, Edition(**edition))])


@pytest.fixture(scope="module")
def book(setup):
    return printed(setup)


def text_of(pdf):
    return " ".join(page_texts(pdf))


def test_every_ruling_is_stated_once_and_in_order(book):
    counts = {"R": 22, "P": 9, "B": 9}
    expected = [f"{kind}{n}" for kind, count in counts.items() for n in range(1, count + 1)]
    bold = [w.text for page in pages(book) for w in words(page) if "SemiBold" in w.face]
    assert [m[1] for text in bold if (m := re.match(r"([RPB]\d+)\. ", text))] == expected


def test_the_rulings_in_the_docs_are_the_rulebooks():
    page = (ROOT / "docs" / "rulings.md").read_text(encoding="utf-8")
    assert page == rulings_page(), "Phrase `make schema`."


def test_only_the_docs_speak_of_the_copies_that_we_worked_from(book):
    sources = r"(?i)our copy|we had that|we did not have"
    assert re.findall(sources, text_of(book)) == []
    assert len(re.findall(sources, rulings_page())) == 4


def test_filled_squares_with_no_marks_leave_the_player_to_pick_them(book):
    text = text_of(book)
    assert "If all the QB corners are empty, pick 8 teams" in text and "skip ahead" not in text
    assert "or none has HC points, those are still yours to choose" in text


@pytest.mark.parametrize(
    ("way", "rank", "other"), [("above", 1, 2), ("above", 2, 1), ("below", 32, 31)]
)
def test_an_opponent_beyond_the_ladders_end_is_the_engines(book, house, way, rank, other):
    assert "take the team just below it; for the last team, the one just above" in text_of(book)
    setup = house(f"events: {{good_luck: {{story: 'Ahead of {{opponent}}', opponent: {way} 3}}}}")
    played = apply_row(Board(setup, Dice(())), 1, rank, HighlightRow(event="good_luck"))
    assert played.opponent == setup.ranking.order[other - 1]


def test_the_team_that_rolled_settles_its_try_before_a_return(book, setup):
    assert "the team that rolled settles its try first, before the return" in text_of(book)
    game = Spotlight.of(setup, 30)
    state, _ = game.step(game.start(13), 62)  # the home team scores, and the kickoff is run back
    assert (state.agenda[0], state.margin) == (("two_point", HOME), 6)
    assert game.step(state, False)[0].agenda[0] == ("two_point", VISITOR)


def test_a_lost_update_keeps_its_points_and_loses_its_shift(book, house):
    assert "Points already in its box still count" in text_of(book)
    assert "the shift is lost with it, and passes to nobody" in text_of(book)
    game = Spotlight.of(house("chart_1: {13: {next_shift: 6}}"), 30)
    assert game.step(game.start(), 13)[0] == game.start(update=2, margin=7, shift=0)


def test_the_makers_are_credited(book):
    for credit in ("Soren Narnia", "Inside Blitz", "Masters of the Gridiron"):
        assert credit in text_of(book)
    assert "unofficial and unconnected with any league or team" in page_texts(book)[0]


def test_the_templates_type_no_figure_that_house_rules_can_change():
    fixed = (
        r"\{[^}]*\}|(?m:^\d\. )|\b[RPB]\d+|Chart [12]|2011|100%|4th|[Rr]ank 1|round 1|`[^`]*`"
        r"|\b(11|66)\b|36 results|\b0\b|under 1"
    )
    for path in FOLDER.glob("[0-9]*.md"):
        assert re.findall(r".*\d.*", re.sub(fixed, "", path.read_text(encoding="utf-8"))) == []


def test_the_prose_follows_house_rules(house, book):
    pairs = {
        "after 50 rounds": "after 44 rounds",
        "8 teams whose quarterback": "1 team whose quarterback",
        "give each 1 QB point.": "give each 2 QB points.",
        "a Top 5 figure": "a Top 7 figure",
        "The backup takes over": "Then the *kid* <i>{teams} takes the job for good",
        "the team takes −1": "the team takes −4",
        "reaches its conference final": "reaches the final",
        "meet only twice": "meet only 3 times",
        "Play 4 games": "Play 1 game ",
        "Move the winner +1": "Move the winner +3",
        "with 3 updates each": "with 6 updates each",
        "Go for it. In the 4th quarter": "Go for it. In the 2nd or 3rd quarter",
        "Kick onside. In the 4th quarter": "Kick onside. In no quarter",
        "behind by 2, 5 or 10, or ahead by 1 or 5": "behind by 1, or tied",
        "are 6 at 1, then 4 at 2.": "are 8 at 2, then 4 at 3.",
        "more than 8 points": "more than 7 points",
        "Seeds 1 and 2 rest. Play 6 at 3, then 5 at 4.": "Nobody rests. Play 8 at 1, then 7 at 2",
    }
    pdf = printed(house(CHANGED))
    usual, changed = text_of(book), text_of(pdf)
    for before, after in pairs.items():
        assert before in usual and before not in changed
        assert after in changed
    assert faults(pdf) == []


def test_house_rules_are_listed_only_when_there_are_some(house, book):
    assert "House rules in this kit" not in text_of(book)
    text = text_of(printed(house(CHANGED)))
    assert "Points when HC points run out: −4 (was −1)" in text
    assert "retold: “A&M <b> *bold* [x](y)”" in text
    assert "points for a top team: none (was −3)" in text


def test_a_long_list_of_changes_runs_on_and_a_files_name_never_stops_the_kit(setup, tmp_path):
    path = tmp_path / "規則.yaml"
    rows = (f"  {event}: {{story: {'W' * 200}}}" for event in list(setup.charts.events)[:30])
    path.write_text("events:\n" + "\n".join(rows), encoding="utf-8")
    pdf = printed(load_setup(house_rules=[path]))
    assert faults(pdf) == []
    assert "From ??" in text_of(pdf)
    assert text_of(pdf).count("(was “") == 30


@pytest.mark.parametrize(
    "text",
    [
        "calendar: {rounds: 1, winners_losers: [1], spotlight: []}",
        "chart_1: {11-66: {story: " + "Wow " * 50 + "}}\nrecords: {columns: {1-8: {mvp: null}}}",
        "setup: {opening_points: {1-32: -99}, qb_points: 99, hc_points: 99}\ntop_ranks: 32",
    ],
)
def test_far_fetched_house_rules_still_make_a_sound_book(house, text):
    assert faults(printed(house(text, league=ODD_LEAGUE, rules=RULES), paper="a4")) == []


def test_optional_rules_in_force_are_named(book):
    assert "with none of them in force" in text_of(book)
    text = text_of(printed(load_setup(rules=RULES)))
    assert "quick playoffs, Black Monday, sudden death and seven seeds in force" in text
    assert "Wild card round. Seed 1 rests. Play 7 at 2, then 6 at 3, then 5 at 4." in text


def test_the_contents_give_and_link_to_each_chapters_page(book):
    reader = PdfReader(BytesIO(book))
    chapters = {e.title: reader.get_destination_page_number(e) + 1 for e in reader.outline[1]}
    number = chapters.pop("Contents")
    page, text = reader.pages[number - 1], page_texts(book)[number - 1]
    targets = [link.get_object()["/Dest"][0].get_object() for link in page["/Annots"]]
    linked = [[dict(p) for p in reader.pages].index(dict(target)) + 1 for target in targets]
    assert len(chapters) > 10
    assert linked[: len(chapters)] == list(chapters.values())
    assert all(f"{title} {number}" in text for title, number in chapters.items())


def test_every_link_in_the_text_has_a_target(setup):
    part = rulebook.build(setup, Edition())
    anchors = {anchor for page in part.pages for anchor in page.anchors}
    others = {name for page in part.pages for _, name in page.links} - anchors
    assert others == {note.title for note in part_notes().values()} - {"Rulebook"}


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("options", [{}, {"league": ODD_LEAGUE, "house_rules": ["as-published"]}])
def test_pages_are_full_and_no_heading_is_stranded(paper, options):
    pdf = printed(load_setup(**options), paper=paper)
    assert faults(pdf) == []
    quick_start, contents = page_texts(pdf)[1:3]
    assert quick_start.startswith("Quick start") and contents.startswith("Contents")
    ruled_for_notes = "Your own rulings" in page_texts(pdf)[-1]
    for page in (every := list(map(words, pages(pdf))))[1:]:
        body = [word for word in page if word.bottom > 50 and word.text != "Your own rulings"]
        # Well over half full; or a third, if lines for the player's notes take the rest.
        empty = 0.65 if ruled_for_notes and page is every[-1] else 0.45
        assert min(word.bottom for word in body) < empty * Edition(paper).size[1]
        for column in ([w for w in body if w.left < 300], [w for w in body if w.left >= 300]):
            assert min(column, key=lambda word: word.bottom).size < 12


def test_a_misspelled_placeholder_is_named(setup):
    with pytest.raises(InputError, match=r"\{calendar.round\}"):
        Placeholders(setup).fill("after {calendar.round}")
