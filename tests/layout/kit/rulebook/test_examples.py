import pytest

from gg_print.charts.rolls import ROLLS
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.kit.rulebook import examples
from gg_print.narration.rulebook.game_example import best_quarter, game_example
from gg_print.narration.rulebook.season_examples import highlight_examples, winners_losers_example


def rolls(example):
    return [step.roll for step in example.steps if step.roll]


TERMS = Edition().terms


def wording(example):
    return " ".join(step.text for step in example.steps)


def test_the_injury_agrees_with_the_charts_worked_by_hand(setup):
    injury, _ = highlight_examples(setup, TERMS)
    # Rank 1 has 8 points. Eleven others have more than 5, and nineteen more than 3.
    assert (injury.title, rolls(injury)) == ("an injury", [11, 56, 21])
    assert "They take −3, which puts them 12th with 5 points" in wording(injury)
    assert "They take −2, which puts them 20th with 3 points" in wording(injury)


def test_the_benching_is_charged_at_the_rank_after_the_rows_points(setup):
    _, benching = highlight_examples(setup, TERMS)
    assert benching.title == "a benching"
    assert "rank 7" in wording(benching)
    assert "−3, which puts them 16th with 4 points" in wording(benching)
    assert "The backup comes in" in wording(benching)
    assert "they take −1, which puts them 20th with 3 points" in wording(benching)


def test_one_row_with_everything_makes_one_example_that_tells_it_all(house):
    setup = house(
        "events: {qb_injured: {qb: -1, coach: on_notice}}\n"
        "highlights: {1: {11: {event: qb_injured, record_check: true}}}"
    )
    (example,) = highlight_examples(setup, TERMS)
    assert example.title == "an injury and a benching"
    assert "The coach is on notice." in wording(example) and "The row has a star." in wording(
        example
    )


def test_with_no_injury_on_the_charts_none_is_claimed(setup, house):
    hurt = [name for name, event in setup.charts.events.items() if event.impact_injury]
    rules = "events:\n" + "".join(f"  {name}: {{impact_injury: null}}\n" for name in hurt)
    for example in highlight_examples(house(rules), TERMS):
        assert "injury" not in example.title and "italics" not in wording(example)


def test_the_quick_game_turns_on_its_shift(setup):
    example = winners_losers_example(setup)
    assert rolls(example) == [31, 13, 26]
    assert "10 ranks higher, so the roll shifts +4, to 34" in wording(example)
    assert "+1, which puts them 1st with 9 points" in wording(example)
    assert "−1, which puts them 16th with 4 points" in wording(example)


def test_a_quick_game_with_one_team_on_the_chart_and_no_stakes_is_still_true(house):
    chart = ", ".join(f"{roll}: {{visitor: 32, home: 32}}" for roll in ROLLS)
    text = wording(
        winners_losers_example(house(f"winners_losers: {{loser_points: 0, chart: {{{chart}}}}}"))
    )
    assert "That is the same team, so the host is its neighbor at rank 31" in text
    assert "there is no shift" in text and "the losers take nothing" in text


def test_the_4th_quarter_is_close_and_shows_every_choice(setup):
    text = wording(game_example(quarter := best_quarter(setup), TERMS))
    visitor, home = quarter.updates[-1].score
    assert abs(visitor - home) <= 3
    for lesson in ("goes for it", "tries for two", "kicks onside", "on Chart 2"):
        assert lesson in text


@pytest.mark.parametrize(
    "rules",
    [
        "{}",
        "spotlight: {updates_per_quarter: 1}",
        "spotlight: {scoring: {touchdown: 11, extra_point: 0, field_goal: 4}}",
        "calendar: {rounds: 5, winners_losers: [], spotlight: []}",
    ],
)
def test_the_4th_quarter_ends_on_the_engines_score(house, rules):
    quarter = best_quarter(house(rules))
    example = game_example(quarter, TERMS)
    # The engine counts from 0–4, and the example from 13–17.
    low, high = sorted(points + 13 for points in quarter.updates[-1].score)
    assert wording(example).endswith(f"wins {high}–{low}.")
    assert rolls(example) == quarter.rolls


def test_a_4th_quarter_that_never_ends_is_left_out(house):
    setup = house(
        "chart_1: {11-66: {result: field_goal, then: null, next_shift: 0, exception: null}}\n"
        "spotlight: {scoring: {field_goal: 0}, onside: {recovered_on: 11-66}}"
    )
    assert "none is short enough" in wording(game_example(best_quarter(setup), TERMS))
    assert examples.spotlight(setup, Galley(Edition(), 250))
