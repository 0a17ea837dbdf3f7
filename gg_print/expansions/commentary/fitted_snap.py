"""Cuts a row's `snap` down to what suits its result.

A house rule may change a result and leave the old snap behind: a sack on a touchdown, say.
"""

from functools import lru_cache
from typing import Any

from gg_print.charts.snaps import Snap
from gg_print.charts.spotlight import Result

RUNS = ("run", "inside_run", "sweep", "scramble")
FAKES = ("fake_punt", "fake_field_goal")
CHIP_SHOT = 20  # a kick follows a snap from no farther out than this, where a row names the place

_STOPPED = {"play", "to_go", "sack", "dropped", "penalty", "foul", "wiped_out"}
_SUITS: dict[Result, set[str]] = {
    "touchdown": set(Snap.model_fields) - {"sack", "dropped", "wiped_out"},
    "field_goal": _STOPPED | {"to_goal"},
    "missed_field_goal": _STOPPED | {"to_goal"},
    "punt": _STOPPED,
    "downs": {"play", "by", "to_go", "to_goal", "sack", "dropped"},
    "interception": {"play", "down", "to_go", "to_goal"},
    "fumble": {"play", "down", "to_go", "to_goal", "return_of"},
    "safety": set(),
    "no_score": {"play", "down", "to_go", "to_goal"},
}


def fitted_snap(result: Result, snap: Snap | None) -> Snap:
    return _fitted(result, snap.facts if snap else frozenset())


@lru_cache(maxsize=1000)
def _fitted(result: Result, given: frozenset[tuple[str, Any]]) -> Snap:
    suits = _SUITS[result] | {"return_yards", "kick"}
    facts = {key: value for key, value in given if key in suits}
    for key in _misfits(result, facts):
        facts.pop(key, None)
    if _must_throw(result, facts) or "passer" in facts:
        facts.setdefault("play", "pass")
    elif result in ("fumble", "safety"):
        facts.setdefault("play", "run")  # a fumble is a failed rush (B6)
    elif facts.get("by") == "QB":
        facts.setdefault("play", "run")
    return Snap.model_construct(**facts)


def _must_throw(result: Result, facts: dict[str, Any]) -> bool:
    return result == "interception" or "sack" in facts or facts.get("return_of") == "fumbled_back"


def _misfits(result: Result, facts: dict[str, Any]) -> list[str]:
    called = facts.get("play")
    throws = called is not None and called not in RUNS + FAKES
    must_throw = _must_throw(result, facts)
    kicks = result in ("field_goal", "missed_field_goal")
    wrong = {
        "play": (called in (*FAKES, "scramble") and result != "touchdown")
        or (must_throw and not throws)
        or (result == "fumble" and throws),
        "passer": called in RUNS + FAKES,
        "by": facts.get("by") == "QB" and throws and "passer" not in facts,
        "dropped": "sack" in facts or "penalty" in facts,
        "to_goal": kicks and "to_goal" in facts and facts["to_goal"][-1] > CHIP_SHOT,
        "penalty": facts.get("penalty") == ("offense" if result == "touchdown" else "defense"),
        "return_of": result == "fumble" and facts.get("return_of") not in ("punt", "kickoff"),
    }
    return [key for key, misfit in wrong.items() if misfit]
