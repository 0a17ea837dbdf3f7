"""Works out a dynasty's history: its franchises, careers and rivalries, and its best and worst."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any, NamedTuple, TypeVar

from gg_print.analysis.won_lost import WonLost, from_ladder
from gg_print.league.file import games_of
from gg_print.league.franchises import forerunners
from gg_print.league.teams import COACH, League, Team
from gg_print.record.dynasty import DynastyRecord, PlayoffResult, Year

MOST_ERAS, SHORTEST_ERA = 5, 5
MOST_HOLDERS = 3  # a record that more share is no record
Item = TypeVar("Item")


class Person(NamedTuple):
    who: str | int  # as in a `Career`
    name: str | None  # None for a made-up man, if those are not wanted
    position: str


class YearsMen(NamedTuple):
    """Holds each team's coach and quarterback as a year ended, and its MVP."""

    coaches: dict[str, Person]
    quarterbacks: dict[str, Person]
    mvp: Person | None


class TeamYear(NamedTuple):
    number: int  # of the year, from 1
    team: Team  # as it was known then
    finish: int
    of: int  # teams in the league
    points: int
    wins: int
    losses: int
    last_game: PlayoffResult | None  # if it made the playoffs
    firings: int
    coach: Person
    quarterback: Person
    mvp: Person | None

    @property
    def playoffs(self) -> bool:
        return self.last_game is not None

    @property
    def final(self) -> bool:
        return self.last_game is not None and self.last_game.round == "final"

    @property
    def title(self) -> bool:
        return self.last_game is not None and self.last_game.winner == self.team.code


@dataclass(eq=False)
class Stretch:
    """Holds some of a franchise's years: all of them, an era, a streak or one man's."""

    years: list[TeamYear] = field(default_factory=list)
    man: Person | None = None

    @property
    def team(self) -> Team:
        """Return it as it was last known."""
        return self.years[-1].team

    @property
    def seasons(self) -> int:
        return len(self.years)

    @cached_property
    def titles(self) -> int:
        return sum(year.title for year in self.years)

    @cached_property
    def honors(self) -> tuple[int, int, int]:
        """Count its titles, its finals and its years in the playoffs."""
        return self.titles, sum(y.final for y in self.years), sum(y.playoffs for y in self.years)

    @property
    def won_lost(self) -> WonLost:
        return WonLost(sum(y.wins for y in self.years), sum(y.losses for y in self.years))

    @property
    def mvps(self) -> int:
        return sum(year.mvp == self.man for year in self.years if year.mvp)

    def runs(self, holds: Callable[[TeamYear], bool]) -> Iterator["Stretch"]:
        """Yield each run of two years or more in a row of which something is true."""
        years = enumerate(filter(holds, self.years))
        for _, run in groupby(years, lambda pair: pair[1].number - pair[0]):
            if len(in_a_row := [year for _, year in run]) > 1:
                yield Stretch(in_a_row)

    def streaks(self) -> Iterator["Stretch"]:
        return self.runs(lambda year: year.playoffs)

    def droughts(self) -> Iterator["Stretch"]:
        return self.runs(lambda year: not year.playoffs)

    def waits(self) -> Iterator["Stretch"]:
        return self.runs(lambda year: not year.title)

    def reigns(self) -> Iterator["Stretch"]:
        return self.runs(lambda year: year.title)

    def careers(self, job: str) -> list["Stretch"]:
        """A season counts for the coach and the quarterback who finished it."""
        served = defaultdict(list)
        for year in self.years:
            served[year.coach if job == COACH else year.quarterback].append(year)
        return [Stretch(years, man) for man, years in served.items()]


class Meeting(NamedTuple):
    game: PlayoffResult
    winner: TeamYear
    loser: TeamYear
    league: League


class Rivalry(NamedTuple):
    """Holds the playoff games of two franchises."""

    sides: tuple[Stretch, Stretch]
    wins: tuple[int, int]
    meetings: list[Meeting]

    @property
    def finals(self) -> int:
        return sum(meeting.game.round == "final" for meeting in self.meetings)

    @property
    def heat(self) -> tuple[int, int, int]:
        """Go by games, then by finals, and then by how even the series is."""
        return len(self.meetings), self.finals, min(self.wins)


def best(items: Iterable[Item], measure: Callable[[Item], Any], most: int) -> list[Item]:
    """Return so many of the best, without any that are level with the first one left out."""
    ranked = sorted(items, key=measure, reverse=True)
    if not ranked[most:]:
        return ranked
    return [item for item in ranked[:most] if measure(item) != measure(ranked[most])]


def holders(items: Iterable[Item], measure: Callable[[Item], Any]) -> list[Item]:
    """Return those that hold a record, or none if many share it."""
    top: Any = None
    found: list[Item] = []
    for item in items:
        if (size := measure(item)) == top:
            found.append(item)
        elif top is None or size > top:
            top, found = size, [item]
    return found if len(found) <= MOST_HOLDERS else []


def greatness(career: Stretch) -> tuple[int, ...]:
    return career.titles, career.mvps, *career.honors, career.won_lost.wins


class History:
    def __init__(self, dynasty: DynastyRecord, men: Iterable[YearsMen]) -> None:
        self.dynasty, self.length = dynasty, len(dynasty.seasons)
        self.years: list[dict[str, TeamYear]] = []  # by code
        self.by_code: list[dict[str, Stretch]] = []  # each year's franchises
        franchises: list[Stretch] = []
        matched, by_code, games = None, dict[str, Stretch](), 0
        for number, (year, its_men) in enumerate(zip(dynasty.seasons, men, strict=True), 1):
            if (league := dynasty.league(year)) is not matched:
                matched, by_code, games = league, _matched(league, franchises), games_of(league)
            self.years.append(_team_years(number, year, league, games, its_men))
            self.by_code.append(by_code)
            for code, played in self.years[-1].items():
                by_code[code].years.append(played)
        franchises.sort(key=lambda each: each.team.name)
        self.franchises = sorted(franchises, key=greatness, reverse=True)

    @cached_property
    def has_made_up_names(self) -> bool:
        every = (year for teams in self.years for year in teams.values())
        men = (man for year in every for man in (year.coach, year.quarterback, year.mvp))
        return any(man and man.name and man.name != man.who for man in men)

    def of_all(self, find: Callable[[Stretch], Iterable[Item]]) -> Iterator[Item]:
        return (item for franchise in self.franchises for item in find(franchise))

    @cached_property
    def careers(self) -> dict[str, list[Stretch]]:
        return {job: [c for f in self.franchises for c in f.careers(job)] for job in (COACH, "QB")}

    @cached_property
    def meetings(self) -> list[Meeting]:
        return [
            Meeting(game, teams[game.winner], teams[game.loser], self.dynasty.league(year))
            for year, teams in zip(self.dynasty.seasons, self.years, strict=True)
            for game in year.playoffs
        ]

    @cached_property
    def finals(self) -> list[Meeting]:
        return [meeting for meeting in self.meetings if meeting.game.round == "final"]

    def franchise_of(self, year: TeamYear) -> Stretch:
        return self.by_code[year.number - 1][year.team.code]

    def rivalries(self, franchises: list[Stretch]) -> Iterator[Rivalry]:
        """Yield each series of two playoff games or more: from their side, or else the leader's."""
        series = defaultdict(list)
        for meeting in self.meetings:
            sides = map(self.franchise_of, (meeting.winner, meeting.loser))
            series[frozenset(sides)].append(meeting)
        for pair, meetings in series.items():
            if meetings[1:] and not pair.isdisjoint(franchises):
                won = Counter(self.franchise_of(meeting.winner) for meeting in meetings)
                one, other = sorted(pair, key=lambda f: (f not in franchises, -won[f], f.team.name))
                yield Rivalry((one, other), (won[one], won[other]), meetings)

    def swings(self) -> Iterator[tuple[TeamYear, TeamYear]]:
        """Yield every two years that a franchise played one after the other."""
        pairs = self.of_all(lambda franchise: pairwise(franchise.years))
        return ((before, after) for before, after in pairs if after.number == before.number + 1)

    def eras(self) -> list[tuple[range, Stretch]]:
        """Cut the years into equal spans, each with those of the franchise that won most in it."""
        count = max(min(self.length // SHORTEST_ERA, MOST_ERAS), 1)
        edges = [1 + self.length * n // count for n in range(count + 1)]
        eras = []
        for numbers in (range(*edge) for edge in pairwise(edges)):
            parts = (Stretch([y for y in f.years if y.number in numbers]) for f in self.franchises)
            eras.append((numbers, max(parts, key=greatness)))
        return eras

    def return_share(self) -> float | None:
        """Return the share of playoff teams that were back the next year."""
        back = [after.playoffs for before, after in self.swings() if before.playoffs]
        return sum(back) / len(back) if back else None


def _team_years(
    number: int, year: Year, league: League, games: int, men: YearsMen
) -> dict[str, TeamYear]:
    last_games = {team: game for game in year.playoffs for team in (game.winner, game.loser)}
    fired = [firing.team for firing in year.firings]
    records: Iterable[tuple[int, int]]
    if year.detail:
        records = year.detail.won_lost
    else:  # it cannot be replayed, so its games are not known
        none = dict.fromkeys(league.by_code, WonLost(0, 0))
        records = from_ladder(year.ladder, none, games).values()
    return {
        code: TeamYear(
            number,
            league.by_code[code],
            finish,
            len(year.ladder),
            points,
            *record,
            last_games.get(code),
            fired.count(code),
            men.coaches[code],
            men.quarterbacks[code],
            men.mvp if year.mvp and year.mvp.team == code else None,
        )
        for finish, ((code, points), record) in enumerate(zip(year.ladder, records, strict=True), 1)
    }


def _matched(league: League, franchises: list[Stretch]) -> dict[str, Stretch]:
    """Find each team's franchise, or found one. The latest to have played come first."""
    known: Sequence[Stretch] = sorted(franchises, key=lambda each: -each.years[-1].number)
    links = forerunners([each.team for each in known], league.teams)
    found = {t.code: known[links[t.code]] if t.code in links else Stretch() for t in league.teams}
    franchises += [franchise for code, franchise in found.items() if code not in links]
    return found
