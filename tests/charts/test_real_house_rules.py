"""House rules as people really write them."""

import re

import pytest

import gg_print
from gg_print.charts.rolls import ROLLS
from gg_print.files.yaml_tree import parse_yaml
from gg_print.narration.changes import change_in_words
from gg_print.setup.load import load_setup
from tests.paths import EXAMPLES
from tools.geometry import faults, page_texts

FILES = EXAMPLES / "files"


def rulebook(tmp_path, rules):
    (path,) = gg_print.print_kit(tmp_path, only="rulebook", house_rules=rules)
    return " ".join(page_texts(path.read_bytes()))


@pytest.mark.parametrize(
    ("story", "lost"),
    [
        ("What a game! #12 takes over", "#12 takes over"),
        ("They win #blessed", "#blessed"),
        ("!!Wow what a game", "!!Wow"),
        ("&c and so on", "&c"),
    ],
)
def test_a_story_that_yaml_cuts_is_named(house, story, lost):
    (notice,) = house(f"events:\n  good_luck:\n    story: {story}").notices
    assert f'line 3: YAML leaves "{lost}" out,' in notice
    quoted = house(f'events:\n  good_luck:\n    story: "{story}" #mine')
    assert (quoted.notices, quoted.charts.events["good_luck"].story) == ((), story)


def test_a_plain_remark_is_no_lost_text(house):
    assert (
        house("events:\n  good_luck:\n    story: Luck # mine\n    points: 2 #3 before").notices
        == ()
    )


def test_a_name_in_braces_gets_a_warning_with_the_names_that_work(house):
    assert load_setup(house_rules=[FILES / "story-with-braces.yaml"]).notices == ()
    notices = house(
        'events: {good_luck: {story: "{kicker} saves {team}"}}\n'
        'winners_losers: {chart: {11: {story: "{qb} wins it"}}}'
    ).notices
    assert [notice.split(": ")[1].split()[0] for notice in notices] == ["{kicker}", "{qb}"]
    assert "{opponent}" in notices[0]


def test_several_merge_keys_are_taken_in_order():
    text = "a: &a {x: 1}\nb: &b {x: 2, y: 2, z: 2}\nc: {<<: [*a, *b], z: 3}"
    assert parse_yaml(text, "f").plain()["c"] == {"x": "1", "y": "2", "z": "3"}


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_six_injury_rows_fit_the_booklet(tmp_path, paper):
    rules = FILES / "injury-six-rows.yaml"
    _, booklet = gg_print.print_kit(
        tmp_path, only="highlights", booklet=True, paper=paper, house_rules=rules
    )
    assert faults(booklet.read_bytes()) == []
    assert gg_print.verify_pdfs(booklet, house_rules=rules).ok


def test_an_overflow_names_the_users_own_change(tmp_path, write):
    rows = "".join(f"  {roll}: {{story: Out for {roll} long weeks or more}}\n" for roll in ROLLS)
    rules = write("mine.yaml", f"top_ranks: 4\ninjury:\n{rows}")
    message = r"mine.yaml, line 3: With your change to the injury roll, the page for round 1 is"
    with pytest.raises(gg_print.InputError, match=message):
        gg_print.print_kit(tmp_path, only="highlights", house_rules=rules)


def test_the_books_advice_is_for_a_quarter_that_has_the_choice(tmp_path):
    text = rulebook(tmp_path, FILES / "choices-not-in-4th-quarter.yaml")
    assert "In the 2nd quarter, that means a deficit of at least 65 in your 1st box" in text
    assert "4th quarter, that means" not in text


def test_a_kit_whose_games_may_never_end_gets_a_warning(run):
    rules = FILES / "game-never-ends-kit-prints.yaml"
    result = run("kit", "--only", "tracker", "--house-rules", rules)
    assert result.exit_code == 0 and "may never end" in result.stderr


def test_the_rulebook_names_the_rules_and_their_author(tmp_path, write):
    text = rulebook(
        tmp_path, write("h.yaml", "name: Tuesday rules\nauthor: The club\ntop_ranks: 3")
    )
    assert "From Tuesday rules, by The club Ranks that take the Top figure: 3 (was 5)" in text


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (
            "events: {qb_injured: {points: -4}}",
            "“The quarterback goes down, and the stadium goes silent”, points: −4 (was −2)",
        ),
        (
            "spotlight: {two_point: {good_on: 11-33}}",
            "The two-point try, rolls that score: 11–33 (was 11–36)",
        ),
        (
            "chart_1: {14: {gray: false}}",
            "Chart 1, roll 14, stops a team that goes for it: no (was yes)",
        ),
        (
            "chart_1: {36: {exception: {when: {team: underdog}, result: field_goal, story: Odd}}}",
            "Chart 1, roll 36, exception: underdog: FG, “Odd” (new)",
        ),
        (
            "chart_1: {51: {exception: null}}",
            "Chart 1, roll 51, exception: none (was round 48: Safety, “Your defense strikes in "
            "the end zone”)",
        ),
        (
            "rare_plays: {30: {1: {result: punt}}}",
            "Rare Plays, round 30, quarter 1, result: punt (was touchdown)",
        ),
        ("setup: {opening_points: {1-4: 9}}", "Opening points at rank 1–4: 9 (was 8)"),
    ],
)
def test_a_change_is_told_in_players_words(house, rule, words):
    setup = house(rule)
    assert [": ".join(change_in_words(change, setup)) for change in setup.charts.changes] == [words]


def test_no_change_is_told_as_a_key():
    setup = load_setup(
        house_rules=[FILES.parents[1] / "verify" / "heavy-house-rules.yaml", "short-season"]
    )
    told = [": ".join(change_in_words(change, setup)) for change in setup.charts.changes]
    assert len(told) > 30 and [text for text in told if "_" in text] == []
    assert re.findall(r"\b(?:when|moment|result|event|check): [a-z]", " ".join(told)) == []
