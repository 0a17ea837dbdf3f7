"""Looks up or rolls on one chart."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from gg_print.api.arguments import seed_from
from gg_print.errors import InputError
from gg_print.expansions.dice import TypedDice
from gg_print.expansions.sideline.penalties import FIELD
from gg_print.expansions.sideline.play_calling import QUARTER_SECONDS
from gg_print.files.reading import FilePath
from gg_print.names import DEFAULT_LEAGUE
from gg_print.narration.lookups import (
    ChartFacts,
    Lookup,
    box_scores,
    calling,
    penalty,
    season,
    sideline,
    spotlight,
)
from gg_print.setup.load import load_setup
from gg_print.text.words import sentence_case

__all__ = ["FIELD", "QUARTER_SECONDS", "look_up"]

_CHARTS: dict[str, Callable[..., ChartFacts]] = {
    "identifier": season.identifier,
    "highlight": season.highlight,
    "impact-injury": season.impact_injury,
    "records": season.records,
    "winners-losers": season.winners_losers,
    "matchup": season.matchup,
    "offseason": season.offseason,
    "chart-1": spotlight.chart_1,
    "rare-play": spotlight.rare_play,
    "chart-2": spotlight.chart_2,
    "miracle": spotlight.miracle,
    "go-for-it": spotlight.go_for_it,
    "two-point": spotlight.two_point,
    "onside": spotlight.onside,
    "play": calling.play,
    "rating-change": calling.rating_change,
    "penalty": penalty.penalty,
    "gain": sideline.gain,
    "qb-gain": sideline.qb_gain,
    "sack": sideline.sack,
    "interception": sideline.interception,
    "return": sideline.run_back,
    "injury": sideline.injury,
    "stand-in": sideline.stand_in,
    "variety": box_scores.variety,
    "playbook": box_scores.playbook,
}


class Answer(NamedTuple):
    chart: str
    dice: TypedDice
    working: list[str]
    result: str
    facts: ChartFacts

    def to_dict(self) -> dict[str, Any]:
        thrown = {"dice": self.dice.thrown, "seed": self.dice.seed if self.dice.ours else None}
        told = {"working": self.working, "result": self.result}
        return {"chart": self.chart, **thrown, **told, **self.facts}


def look_up(
    chart: str,
    *,
    dice: Iterable[str] = (),
    seed: int | None = None,
    league: FilePath = DEFAULT_LEAGUE,
    house_rules: Iterable[FilePath] = (),
    charts: FilePath | None = None,
    **options: Any,
) -> Answer:
    """Resolve a chart with the dice as typed, and then from the seed."""
    setup = load_setup(league, house_rules=house_rules, charts=charts)
    for name in ("rank", "visitor", "home"):
        if (options.get(name) or 0) > (teams := len(setup.league.teams)):
            raise InputError(f"This league has {teams} teams. Give a lower --{name}.")
    lookup = Lookup(setup, TypedDice(dice, seed_from(seed)))
    facts = _CHARTS[chart](lookup, **options)
    return Answer(chart, lookup.dice, lookup.working, sentence_case(facts.pop("result")), facts)
