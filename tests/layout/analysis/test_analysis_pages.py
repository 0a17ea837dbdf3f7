from functools import cache

import pytest

import gg_print
from gg_print.analysis.exact.advice import advice
from gg_print.analysis.exact.balance import Balance, balance
from gg_print.analysis.exact.coaches import best
from gg_print.analysis.exact.solver import WORTH_TAKING
from gg_print.analysis.simulation.many_seasons import Run
from gg_print.analysis.simulation.player import SeasonPlayer
from gg_print.analysis.simulation.season_odds import estimated
from gg_print.engine.dice import Dice
from gg_print.engine.spotlight import Spotlight
from gg_print.layout.analysis.balance import balance_pdf
from gg_print.layout.analysis.odds import odds_pdf
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.kit.charts.coach_card import CHOICES, LEADS, coach_card
from gg_print.setup.load import load_setup
from gg_print.text.words import percent
from tests.paths import EXAMPLES
from tools.geometry import faults, has_color, ink, page_texts

ODD_LEAGUE = EXAMPLES / "odd-league.yaml"


@cache
def odds_of(league="modern", seasons=40, script=()):
    run = Run(load_setup(league), seasons, 2**64, script=script)
    return estimated(run, SeasonPlayer(run).play(range(seasons)))


def card_pdf(setup, edition):
    return to_pdf("Charts", [bind("Charts", coach_card(setup, edition), "0")])


@cache
def sides():
    return [balance(load_setup(house_rules=rules)) for rules in ([], ["as-published"])]


PAGES = {
    "odds": lambda edition: odds_pdf(odds_of(), edition),
    "balance": lambda edition: balance_pdf(sides()[:1], load_setup(), "book", edition),
    "before and after": lambda edition: balance_pdf(sides(), load_setup(), "book", edition),
    "card": lambda edition: card_pdf(load_setup(), edition),
}


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("name", PAGES)
def test_every_edition_is_well_made(name, paper):
    standard, low_ink = (PAGES[name](Edition(paper, low)) for low in (False, True))
    assert faults(standard, contrast=True) + faults(low_ink, contrast=True) == []
    assert ink(low_ink) <= 0.6 * ink(standard)
    assert not has_color(low_ink)


def test_the_odds_are_one_page_with_every_name_and_figure():
    odds = odds_of(ODD_LEAGUE, seasons=3)
    pdf = odds_pdf(odds, Edition("a4"))
    (text,) = page_texts(pdf)
    assert faults(pdf) == []
    for team, _, chances, _ in odds.teams:
        assert team.name in text
        assert percent(chances["playoffs"].value) in text


def test_odds_that_are_all_certain():
    script = gg_print.play_season(seed=3)._played.dice
    pdf = odds_pdf(odds_of(seasons=2, script=script), Edition())
    assert faults(pdf) == []
    assert page_texts(pdf)[0].count("±") == 1  # in the key alone


def test_plots_of_the_most_rounds_and_of_none(setup):
    usual = sides()[0]
    crowded = usual._replace(
        rounds=dict.fromkeys(range(1, 100), usual.rounds[1]),
        gaps={gap: {"home_chance": (gap + 31) / 62} for gap in usual.gaps},
        spotlight=dict.fromkeys([*range(1, 100), "final"], usual.spotlight[30]),
    )
    empty = Balance({}, {1: dict.fromkeys(usual.ranks[1], 0.0)}, usual.gaps, {})
    for shown in ([usual, crowded], [empty], [usual, empty]):
        assert faults(balance_pdf(shown, setup, "book", Edition("a4"))) == []


def test_the_card_says_what_best_does_in_played_games(setup):
    game, dice, checked = Spotlight(setup.charts, "wild_card", None), Dice(seed=1), set()
    card = {kind: dict(advice(game, kind, LEADS)) for kind in CHOICES}
    for _ in range(400):
        state = game.start()
        while not state.over:
            kind, side = state.agenda[0]
            if state.choosing and side == state.update % 2 and state.lead(side) in LEADS:
                printed = card[kind][state.update][state.lead(side)] > WORTH_TAKING
                assert printed == best(game, state), state
                checked.add((kind, printed))
            state, _ = game.step(state, best(game, state) if state.choosing else dice.roll())
    assert len(checked) == 2 * len(CHOICES)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("spotlight: {onside: {quarters: []}}", "Exact for a wild card game"),
        (
            "spotlight: {onside: {quarters: []}, two_point: {quarters: []}, "
            "go_for_it: {quarters: []}}",
            "a coach has no choices",
        ),
        (
            "chart_1: {11-66: {result: field_goal, gray: false, then: null, exception: null}}",
            "may never end",
        ),
    ],
)
def test_the_card_follows_house_rules(house, rules, words):
    pdf = card_pdf(house(rules), Edition())
    assert faults(pdf) == []
    assert words in page_texts(pdf)[0]
    assert "kick onside" not in page_texts(pdf)[0]


def test_a_card_too_long_for_a_page_runs_on_and_keeps_its_earliest_updates(house):
    pdf = card_pdf(house("spotlight: {updates_per_quarter: 5}"), Edition())
    assert faults(pdf) == []
    first, second = page_texts(pdf)
    assert "3rd 1 Visitor" in first + second
    assert "kick onside" in second
