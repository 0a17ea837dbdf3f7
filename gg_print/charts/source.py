"""Models the whole chart source."""

import hashlib
import json
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pydantic import Field, PrivateAttr
from pydantic_core import from_json

from gg_print.charts.box_scores import AutoPlayer, BoxScores
from gg_print.charts.fields import Count, Rank
from gg_print.charts.offseason import OffseasonRow, built_in_offseason
from gg_print.charts.season import (
    Calendar,
    Coaches,
    Event,
    HighlightRow,
    InjuryRow,
    Matchups,
    Opening,
    OptionalRules,
    Playoffs,
    Quarterbacks,
    Records,
    WinnersLosers,
)
from gg_print.charts.sideline import Sideline
from gg_print.charts.spotlight import (
    LATER_PLAYOFFS,
    Chart1Row,
    Chart2,
    MiracleChart,
    Play,
    SpotlightRules,
)
from gg_print.charts.tables import Bands, QuarterChart, RollChart
from gg_print.files.fields import Format, Model


class Change(NamedTuple):
    """Holds one value that a house rule changed. None means that it was, or now is, absent."""

    source: str
    path: tuple[str, ...]
    old: str | None
    new: str | None
    file: str = ""
    line: int = 0
    values: tuple[Any, Any] = (None, None)  # the old and the new, as text, lists and mappings


class Charts(Model):
    format: Format
    calendar: Calendar
    setup: Opening
    top_ranks: Rank
    injury: RollChart[InjuryRow]
    quarterbacks: Quarterbacks
    coaches: Coaches
    playoffs: Playoffs
    optional_rules: OptionalRules
    identifier: Bands[RollChart[Rank]]
    events: Mapping[str, Event]
    highlights: Mapping[Count, RollChart[HighlightRow]]
    records: Records
    winners_losers: WinnersLosers
    matchups: Matchups
    spotlight: SpotlightRules
    chart_1: RollChart[Chart1Row]
    rare_plays: Mapping[str, QuarterChart[Play]]
    chart_2: Chart2
    miracle: MiracleChart
    sideline: Sideline
    box_scores: BoxScores
    auto_player: AutoPlayer
    offseason: RollChart[OffseasonRow] = Field(default_factory=built_in_offseason)

    _changes: tuple[Change, ...] = PrivateAttr(default=())

    _sets_wild_cards: bool = PrivateAttr(default=False)

    _doubts: tuple[str, ...] = PrivateAttr(default=())

    _upgraded: bool = PrivateAttr(default=False)

    @property
    def upgraded(self) -> bool:
        """Say whether they come from a record that was saved before all facts had their keys."""
        return self._upgraded

    @property
    def doubts(self) -> tuple[str, ...]:
        """Return the notices about stories in the files that these charts were read from."""
        return self._doubts

    @property
    def sets_wild_cards(self) -> bool:
        """Say whether a house rule gives the wild cards, and so overrules a league's own seeds."""
        return self._sets_wild_cards

    @property
    def ranks(self) -> range:
        return range(1, len(self.setup.opening_points) + 1)

    @property
    def changes(self) -> tuple[Change, ...]:
        """Return how house rules made these charts differ from their source."""
        return self._changes

    @cached_property
    def _json(self) -> str:
        # Defaults stay out, so that a key added in a later release leaves old pages current.
        return self.model_dump_json(exclude_defaults=True)

    @property
    def content(self) -> dict[str, Any]:
        """Return the charts as plain values of the caller's own, as a season record keeps them."""
        content: dict[str, Any] = from_json(self._json)
        return content

    @cached_property
    def _digest(self) -> str:
        return _digest_of(self._json)

    @property
    def fingerprint(self) -> str:
        """Change with any figure or story, but not with comments, key order or file names."""
        return self._digest[:8]

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Charts) and self._digest == other._digest)

    def __hash__(self) -> int:
        return hash(self._digest)

    def rare_plays_for(self, round: int | str) -> QuarterChart[Play]:
        return self.rare_plays.get(str(round)) or self.rare_plays[LATER_PLAYOFFS]


@lru_cache(maxsize=4)  # a saved record's charts are mostly those that are loaded already
def _digest_of(written: str) -> str:
    return hashlib.sha256(json.dumps(from_json(written), sort_keys=True).encode()).hexdigest()
