import pytest

from gg_print.errors import InputError


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("sideline: {bands: {10-19: null}}", "No row covers 10"),
        ("sideline: {fourth_quarter: {3-5: }}", "No row covers minute 3-5"),
        ("sideline: {returns: {11-13: [0, 1]}}", "at least 10 entries"),
        ("sideline: {returns: {66: [X, 1, 1, 1, 1, 1, 1, 1, 1, 1]}}", "Write TD or a number"),
        ("sideline: {penalty_columns: {run_offense: {11-15: }}}", "No row covers roll 11-15"),
        ("sideline: {penalty_columns: {run_offense: {11: ofsides}}}", 'Did you mean "offsides"'),
        ("sideline: {penalties: {offsides: {name: Illegal motion}}}", "also the name of"),
        ("sideline: {penalties: {offsides: {form: LOS}}}", 'Did you mean "from"'),
        ("sideline: {injury_lengths: {1-6: [2, 1, S, S, S, S]}}", "for ever"),
        ("sideline: {stand_ins: {LIB: [QB]}}", "not under `positions`"),
        ("box_scores: {dice: {5-9: }}", "No row covers 5"),
        ("box_scores: {deck: {td: [], fg: []}}", "The deck is empty"),
        ("box_scores: {shares: {pass_td: {success: {attempts: 2}}}}", "Raise `attempts`"),
        ("auto_player: {players: {QB: null}}", "Nobody plays QB"),
        ("chart_1: {66: {snap: {to_goal: 120}}}", "yards from 1 to 99"),
        ("chart_1: {15: {snap: {foul: ofsides}}}", 'Did you mean "offsides"'),
        ("rare_plays: {40: {4: {snap: {foul: clipping}}}}", 'have no "clipping"'),
    ],
)
def test_a_broken_chart_is_refused_with_its_remedy(house, rules, message):
    with pytest.raises(InputError) as error:
        house(rules)
    assert message in str(error.value)
    assert all(problem.file and problem.line for problem in error.value.problems)
