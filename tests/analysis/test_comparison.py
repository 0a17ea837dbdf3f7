from statistics import fmean, pstdev, stdev

import pytest

from gg_print.analysis.simulation.comparison import Difference, compared
from gg_print.analysis.simulation.many_seasons import Run
from gg_print.analysis.simulation.season_odds import Estimate
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.text.words import signed_decimal

SHORT = "spotlight: {updates_per_quarter: 1}\n"


def test_each_figure_agrees_with_the_engines_seasons(house):
    setup = house(SHORT)
    records, order = [replay(setup, Dice(seed=n)) for n in range(300)], setup.ranking.order
    seen = {
        "best_team_wins": [r.champion == order[0] for r in records],
        "outsider_in_playoffs": [
            any(team in order[24:] for seeds in r.seeds.values() for team in seeds) for r in records
        ],
        "closing_spread": [pstdev(points for _, points in r.ladder) for r in records],
        "firings": [len(r.firings) for r in records],
        "qb_changes": [len(r.qb_changes) for r in records],
        "mvp": [bool(r.mvp) for r in records],
        "game_points": [sum(g.score) for r in records for g in r.games if g.score],
    }
    figures = compared(Run(setup, 8000, 1), Run(setup, 8000, 2)).figures
    assert list(figures) == list(seen)
    for name, values in seen.items():
        margin = 3 * stdev(map(float, values)) / len(values) ** 0.5 + figures[name].after.error
        assert figures[name].after.value == pytest.approx(fmean(values), abs=margin), name
        assert not figures[name].beyond_chance


def test_a_rule_moves_its_own_figure_and_not_the_others(house):
    rules = "spotlight: {updates_per_quarter: 1, scoring: {touchdown: 12}}\nsetup: {qb_points: 99}"
    figures = compared(Run(house(SHORT), 2000, 1), Run(house(rules), 2000, 1)).figures
    assert figures["qb_changes"].after == (0, 0) and figures["qb_changes"].beyond_chance
    assert figures["game_points"].change > figures["game_points"].margin
    assert not figures["firings"].beyond_chance


def test_a_margin_worked_by_hand():
    # Standard errors of 3 and 4 make 5, and seven figures need 2.69 of those.
    near, far = (Difference(Estimate(0, 3 * 1.96), Estimate(n, 4 * 1.96)) for n in (13, -14))
    assert near.margin == pytest.approx(13.45, abs=0.01)
    assert (near.beyond_chance, far.beyond_chance) == (False, True)


@pytest.mark.parametrize(
    ("change", "shown"), [(0.004, "0.00"), (-0.004, "0.00"), (0.25, "+0.25"), (-1.5, "−1.50")]
)
def test_a_change_too_small_to_show_has_no_sign(change, shown):
    assert signed_decimal(change, 2) == shown
