"""Words what the exact odds thought of the player's calls."""

from collections.abc import Sequence
from math import fsum

from gg_print.analysis.exact.calls import WeighedCall
from gg_print.narration.line_score import period_in_words, period_label
from gg_print.record.season import SeasonRecord
from gg_print.text.words import percent, signed_decimal

NOTABLE = 0.01  # a call that is worth less than this either way is routine
COLUMNS = ("Qtr", "Team", "Score", "Call", "Chance", "Other", "Gain")
KEY = (
    "Chance is the team’s exact chance in 100 of winning after the call, before any roll that it "
    "caused, if both teams make the best calls from then on. Other is its chance the other way, "
    "and Gain is the difference. Calls that gained or cost a point or more are in bold."
)
# Declined, and then taken.
_NAMES = {
    "go_for_it": ("Punt", "Go for it"),
    "two_point": ("Extra point", "Try for two"),
    "onside": ("Kick deep", "Onside kick"),
}
_DEEDS = {
    "go_for_it": ("punted", "went for it"),
    "two_point": ("kicked the extra point", "tried for two"),
    "onside": ("kicked deep", "kicked onside"),
}


def call_cells(weighed: WeighedCall) -> list[str]:
    call = weighed.call
    return [
        period_label(weighed.period),
        call.team,
        _lead(weighed),
        _NAMES[call.kind][call.taken],
        percent(weighed.chance),
        percent(weighed.other),
        signed_decimal(weighed.gain * 100, 1),
    ]


def _lead(weighed: WeighedCall) -> str:
    state = weighed.call.state
    lead = state.lead(state.agenda[0].side)
    return f"{'up' if lead > 0 else 'down'} {abs(lead)}" if lead else "tied"


def verdicts(record: SeasonRecord, calls: Sequence[WeighedCall]) -> list[tuple[str, str]]:
    """Name the calls that gained and cost the most, if they mattered, and sum all up."""
    best, worst = max(calls, key=lambda c: c.gain), min(calls, key=lambda c: c.gain)
    texts = {
        "Best call": _told(record, best) if best.gain >= NOTABLE else "",
        "Costliest call": _told(record, worst) if worst.gain <= -NOTABLE else "",
        "In all": _tally(calls),
    }
    return [(label, text) for label, text in texts.items() if text]


def _told(record: SeasonRecord, weighed: WeighedCall) -> str:
    game, period, call, chance, other = weighed
    when = period_in_words(period)
    stage = record.league.stage(game.round)
    teams = record.league.by_code
    rival = game.home if call.team == game.visitor else game.visitor
    return (
        f"In {stage}, {_lead(weighed)} against {teams[rival].in_a_sentence} in "
        f"{when}, {teams[call.team].in_a_sentence} {_DEEDS[call.kind][call.taken]}. That left "
        f"the chance to win at {percent(chance)}%, against {percent(other)}% the other way."
    )


def _tally(calls: Sequence[WeighedCall]) -> str:
    if len(calls) == 1:
        return "It was the player’s only call." if calls[0].gain else "One call made no difference."
    costs = [-call.gain for call in calls if call.gain < 0]
    if not costs:
        return f"The odds agreed with every call, {len(calls)} in all."
    return (
        f"The odds agreed with {len(calls) - len(costs)} of the {len(calls)} calls. The other "
        f"{len(costs) if len(costs) > 1 else 'one'} gave up {_points(fsum(costs))} of "
        "win chance."
    )


def _points(chance: float) -> str:
    return f"{chance * 100:.1f} points" if chance >= 0.0005 else "under 0.1 points"
