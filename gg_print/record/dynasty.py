"""Models an off-season, and a dynasty: seasons in a row, each cut down to its log and its results.

Users keep dynasties as files. A field may be added, with a default; none may be renamed or removed.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from gg_print.charts.offseason import QbNews
from gg_print.league.teams import Careers, League, Ranking, Start
from gg_print.names import PlayoffRound
from gg_print.record.log import Entry
from gg_print.record.season import Firing, MadeWith, Mvp


@dataclass(frozen=True, slots=True)
class OffseasonRoll:
    team: str
    closed: int  # its rank on the closing ladder
    dealt: int  # the opening points of that rank
    roll: int
    story: str
    change: int
    qb: QbNews | None
    points: int  # afterwards


@dataclass(frozen=True, slots=True)
class OffseasonRecord:
    dice: tuple[int, ...]
    ranking: Ranking  # with the marks in its order
    rolls: tuple[OffseasonRoll, ...]
    fingerprint: str  # of the charts
    seed: int | None = None


class PlayoffResult(NamedTuple):
    round: PlayoffRound
    winner: str
    loser: str
    score: tuple[int, int] | None  # the winner's points first; None in quick playoffs
    overtimes: int
    lead_changes: int


class Detail(NamedTuple):
    """Holds what the record book needs of a year, and a replay gives."""

    won_lost: tuple[tuple[int, int], ...]  # down the closing ladder
    backups: dict[str, int]  # the depth of each quarterback who ended the year, but for starters
    mvp_depth: int


@dataclass(frozen=True, slots=True)
class Year:
    setup: int  # its place among the dynasty's set-ups, from 0
    champion: str
    mvp: Mvp | None
    ranking: Ranking
    seeds: dict[str, tuple[str, ...]]
    ladder: tuple[tuple[str, int], ...]  # at the close
    playoffs: tuple[PlayoffResult, ...]
    firings: tuple[Firing, ...]
    coach: str
    log: tuple[Entry, ...]
    made_with: MadeWith = field(default_factory=MadeWith)
    offseason: tuple[int, ...] = ()  # the rolls that led to the next year, if they are known
    mvp_name: str | None = None
    # How many of the set-up's named men had left each team before this year. For users' programs.
    coaches_gone: dict[str, int] = field(default_factory=dict)
    quarterbacks_gone: dict[str, int] = field(default_factory=dict)
    start: Start | None = None
    # Those that its ranking brought. They are kept apart, so that years can share a set-up.
    careers: dict[str, Careers] = field(default_factory=dict)
    detail: Annotated[Detail | None, Field(exclude=True)] = field(default=None, compare=False)

    @property
    def final(self) -> PlayoffResult:
        return self.playoffs[-1]


@dataclass(frozen=True, slots=True)
class SavedSetup:
    league: League
    rules: tuple[str, ...]
    fingerprint: str
    # The sections that differ from the built-in charts. None if the season was saved without any.
    charts: dict[str, Any] | None
    states_its_facts: bool = False  # or else `charts.older` has to read them from its stories
    named_men_retire: bool = False  # in the years played from it. At first they never did


@dataclass(frozen=True)
class DynastyRecord:
    format: int
    seasons: tuple[Year, ...]
    setups: tuple[SavedSetup, ...]
    seed: int | None = None

    def league(self, year: Year) -> League:
        league = self.setups[year.setup].league
        if not year.careers:
            return league
        teams = (replace(team, careers=year.careers.get(team.code)) for team in league.teams)
        return replace(league, teams=tuple(teams))

    @property
    def league_name(self) -> str:
        """Return the user's latest name for it. Failing that, his first file's, or our own."""
        named = {self.league(year).name: year.made_with.league or "" for year in self.seasons}
        own = [name for name, file in named.items() if PurePath(file).suffix]
        given = [name for name in own if name != PurePath(named[name]).stem]
        return (given[-1:] or own or [self.league(self.seasons[-1]).name])[0]

    @cached_property
    def fingerprint(self) -> str:
        return self.setups[self.seasons[-1].setup].fingerprint
