"""Works out a dynasty's history: each franchise's record, and the best and worst of all time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise, product
from typing import NamedTuple

from gg_print.league.teams import COACH, League, Team
from gg_print.record.dynasty import DynastyRecord, PlayoffResult, Year
from gg_print.record.season import AFTER_SEASON
from gg_print.text.spans import slices

MOST_ERAS, SHORTEST_ERA = 5, 5


class TeamYear(NamedTuple):
    number: int  # of the year, from 1
    team: Team  # as it was known then
    finish: int
    of: int  # teams in the league
    points: int
    playoffs: bool
    final: bool
    title: bool
    fired_during: bool
    fired_after: bool
    coach: str | None  # who began the year


@dataclass(eq=False)
class Franchise:
    team: Team  # as it was last known
    years: list[TeamYear] = field(default_factory=list)

    @cached_property
    def titles(self) -> list[int]:
        return [year.number for year in self.years if year.title]

    @property
    def finals(self) -> int:
        return sum(year.final for year in self.years)

    @property
    def playoff_years(self) -> int:
        return sum(year.playoffs for year in self.years)

    def longest(self, in_the_playoffs: bool) -> int:
        """Return the most years in a row that it spent in the playoffs, or out of them."""
        runs = groupby(year.playoffs for year in self.years)
        return max((len(list(run)) for made, run in runs if made == in_the_playoffs), default=0)

    def tenures(self) -> Iterator[list[TeamYear]]:
        """Yield the whole seasons that each of its coaches served."""
        served: list[TeamYear] = []
        for year in self.years:
            if year.coach and any(earlier.coach not in (None, year.coach) for earlier in served):
                yield served  # he left without being fired
                served = []
            served += [] if year.fired_during else [year]
            if year.fired_during or year.fired_after:
                yield served
                served = []
        yield served


class Swing(NamedTuple):
    before: TeamYear
    after: TeamYear


class Meeting(NamedTuple):
    game: PlayoffResult
    winner: TeamYear
    loser: TeamYear
    league: League


class Era(NamedTuple):
    years: range
    leader: Franchise
    titles: int
    finals: int
    playoff_years: int


class History:
    """Of records that are level, the earliest stands."""

    def __init__(self, dynasty: DynastyRecord, has_made_up_names: bool = False) -> None:
        self.has_made_up_names = has_made_up_names
        self.dynasty, self.length = dynasty, len(dynasty.seasons)
        self.years: list[dict[str, TeamYear]] = []  # by code
        franchises: list[Franchise] = []
        matched, by_code = None, dict[str, Franchise]()
        for number, year in enumerate(dynasty.seasons, 1):
            league = dynasty.league(year)
            if league is not matched:
                matched, by_code = league, _matched(league, franchises)
            self.years.append(_team_years(number, year, league))
            for code, played in self.years[-1].items():
                by_code[code].years.append(played)
        self.franchises = sorted(
            franchises, key=lambda f: (-len(f.titles), -f.finals, -f.playoff_years, f.team.name)
        )

    def meetings(self) -> Iterator[Meeting]:
        for year, teams in zip(self.dynasty.seasons, self.years, strict=True):
            league = self.dynasty.league(year)
            yield from (Meeting(g, teams[g.winner], teams[g.loser], league) for g in year.playoffs)

    @cached_property
    def finals(self) -> list[Meeting]:
        return [meeting for meeting in self.meetings() if meeting.game.round == "final"]

    def best_season(self) -> TeamYear:
        """Go by closing points, and then by the title."""
        every = (team for teams in self.years for team in teams.values())
        return max(every, key=lambda year: (year.points, year.title))

    def swings(self) -> Iterator[Swing]:
        """Yield every two years that a franchise played one after the other."""
        pairs = (Swing(*pair) for each in self.franchises for pair in pairwise(each.years))
        return (pair for pair in pairs if pair.after.number == pair.before.number + 1)

    def greatest_swing(self, upward: bool) -> Swing | None:
        """Go by ranks from one closing ladder to the next, and then by points."""
        way = 1 if upward else -1

        def size(swing: Swing) -> tuple[int, int, int]:
            before, after = swing
            ranks, points = before.finish - after.finish, after.points - before.points
            return way * ranks, way * points, -after.number

        return max((swing for swing in self.swings() if size(swing)[0] > 0), key=size, default=None)

    def biggest_upset(self) -> Meeting | None:
        """Go by ranks on the closing ladder, among playoff games."""
        upsets = (each for each in self.meetings() if each.winner.finish > each.loser.finish)
        return max(upsets, key=lambda each: each.winner.finish - each.loser.finish, default=None)

    def best_final(self) -> Meeting | None:
        """Go by changes of lead, with an overtime counting as two; and then by closeness."""

        def drama(final: Meeting) -> tuple[int, int]:
            won, lost = final.game.score or (0, 0)
            return final.game.lead_changes + 2 * final.game.overtimes, lost - won

        return max((final for final in self.finals if final.game.score), key=drama, default=None)

    def longest_tenures(self) -> list[list[TeamYear]]:
        """Return all that are the longest, with the one that won most first."""
        served = [years for each in self.franchises for years in each.tenures() if years]
        longest = max(map(len, served), default=0)
        return sorted(
            (years for years in served if len(years) == longest),
            key=lambda years: (*(-count for count in _honors(years)), years[0].number),
        )

    def eras(self) -> list[Era]:
        """Cut the years into equal spans, and name the franchise that won most in each."""
        count = max(min(self.length // SHORTEST_ERA, MOST_ERAS), 1)
        edges = [1 + self.length * n // count for n in range(count + 1)]
        eras = []
        for years in (range(*edge) for edge in pairwise(edges)):
            honors = {
                f: _honors([y for y in f.years if y.number in years]) for f in self.franchises
            }
            leader = max(honors, key=honors.__getitem__)
            eras.append(Era(years, leader, *honors[leader]))
        return eras

    def title_runs(self) -> list[tuple[Franchise, range]]:
        """Return each run of two titles or more in a row, the longest first."""
        runs = [(f, range(*run)) for f in self.franchises for run in slices(f.titles)]
        return sorted((run for run in runs if len(run[1]) > 1), key=lambda r: (-len(r[1]), r[1][0]))

    def return_share(self) -> float | None:
        """Return the share of playoff teams that were back the next year."""
        back = [after.playoffs for before, after in self.swings() if before.playoffs]
        return sum(back) / len(back) if back else None


def _honors(years: list[TeamYear]) -> tuple[int, int, int]:
    return sum(y.title for y in years), sum(y.final for y in years), sum(y.playoffs for y in years)


def _team_years(number: int, year: Year, league: League) -> dict[str, TeamYear]:
    seeded = {team for teams in year.seeds.values() for team in teams}
    fired = {(firing.team, firing.round == AFTER_SEASON) for firing in year.firings}
    return {
        code: TeamYear(
            number,
            league.by_code[code],
            finish,
            len(year.ladder),
            points,
            playoffs=code in seeded,
            final=code in (year.final.winner, year.final.loser),
            title=code == year.champion,
            fired_during=(code, False) in fired,
            fired_after=(code, True) in fired,
            coach=league.by_code[code].man(COACH, year.coaches_gone.get(code, 0)),
        )
        for finish, (code, points) in enumerate(year.ladder, 1)
    }


_LIKENESSES: tuple[Callable[[Team, Team], bool], ...] = (
    lambda old, new: old.name == new.name,
    lambda old, new: old.name in new.also or new.name in old.also,
    lambda old, new: bool(old.nickname) and old.nickname == new.nickname,
    lambda old, new: old.code == new.code,
)


def _matched(league: League, franchises: list[Franchise]) -> dict[str, Franchise]:
    """Find each team's franchise, or found one. Names count before codes, since teams move."""
    found: dict[str, Franchise] = {}
    for alike, team, franchise in product(_LIKENESSES, league.teams, franchises):
        if alike(franchise.team, team) and franchise not in found.values():
            found.setdefault(team.code, franchise)
    for team in league.teams:
        if team.code not in found:
            franchises.append(found.setdefault(team.code, Franchise(team)))
        found[team.code].team = team
    return found
