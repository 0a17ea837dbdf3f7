from gg_print.charts.season import Event, Slot
from gg_print.charts.spotlight import Condition, Play
from gg_print.narration import charts as wording
from gg_print.text import words
from gg_print.text.spans import parse_span, span


def test_figures_have_a_true_minus_and_ranges_an_en_dash():
    assert [words.signed(number) for number in (2, 0, -1)] == ["+2", "0", "−1"]
    assert [span(parse_span(text)) for text in ("7", "1-8", "21+")] == ["7", "1–8", "21+"]


def test_numbers_agree_with_their_words():
    assert [words.ordinal(n) for n in (1, 2, 11, 13, 23)] == [
        "1st",
        "2nd",
        "11th",
        "13th",
        "23rd",
    ]
    assert [words.counted(n, "point") for n in (-1, 0, 2)] == ["−1 point", "0 points", "2 points"]
    assert [words.listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


def test_an_opponent_is_described_on_a_chart_and_named_in_a_season():
    event = Event(story="They stun {opponent}", opponent="above 1")
    assert wording.event_story(event) == "They stun the team 1 rank higher"
    assert event.story_against("the Jets") == "They stun the Jets"
    assert wording.event_story(Event(story="A win", opponent="rank 3")).endswith("No. 3 team)")


def test_a_slot_goes_by_the_leagues_own_names(setup):
    assert wording.slot_text(Slot(2, 1, 3), setup.league) == "NFC West 2"


def test_effects_and_conditions_come_from_the_fields(setup):
    play = Play(result="touchdown", story="In", try_fails=True, next_shift=-2)
    assert wording.play_effects(play) == "the try fails; opponent’s next roll shifts −2"
    when = Condition(rounds=[30, "wild card"], team="underdog")
    assert wording.condition_text(when, setup.league) == "rounds 30, wild card and underdog"
