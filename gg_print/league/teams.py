"""Defines a league, an opening ranking and a later start, as the rest of the program sees them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, NamedTuple, cast

from pydantic import Field

from gg_print.charts.players import Player, depth_chart
from gg_print.league.naming import after_the_place, ways_to_name
from gg_print.names import PlayoffRound, round_name
from gg_print.text.words import sentence_case

COACH = "HC"  # his position on a roster
SOLE_GROUP = "League"  # the conference or division of a spreadsheet that names none
NEW = "new"  # among a team's other names, it says that it had none (D8)
MAX_CODE = 5
MOST_SEEDS = 16  # in the whole league
_STAGES = {
    "wild_card": "the wild card round",
    "divisional": "the divisional round",
    "conference": "a conference final",
    "semifinal": "the semifinal round",
    "final": "the final",
}


class Career(NamedTuple):
    who: str | int  # his name, or his number among the team's made-up men at his position
    since: int  # how many seasons the league had played when he came
    typed: bool = False  # into a ranking, so he stays though no roster lists him


@dataclass(frozen=True)
class Careers:
    """Holds a team's men as an off-season leaves them."""

    key: str  # made-up names follow from it: the team's first code
    seasons: int = 0  # that the league has played
    lines: Mapping[str, tuple[Career, ...]] = field(default_factory=dict)  # by position
    made_up: Mapping[str, int] = field(default_factory=dict)  # so far, at each position


@dataclass(frozen=True)
class Team:
    code: str
    name: str
    conference: str
    division: str
    colors: tuple[str, str]  # as #RRGGBB
    nickname: str | None = None
    # Other names by which a ranking file may call it. More of them make it no other team.
    also: tuple[str, ...] = field(default=(), compare=False)
    players: Mapping[str, Player] = field(default_factory=dict, hash=False)
    logo: str | None = None  # a print-ready PNG or JPEG in base64, so that a record can hold it
    # The names at each position, the starter first. At COACH, any after the first succeed him.
    # An empty one keeps the place of a man whom nobody has named.
    roster: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    gone: tuple[str, ...] = ()  # the named men who left in earlier seasons
    careers: Careers | None = field(default=None, hash=False)
    # Its league works these out, and they are not saved: what follows "the", and "Kansas City".
    called: Annotated[str, Field(exclude=True)] = field(default="", compare=False)
    place: Annotated[str | None, Field(exclude=True)] = field(default=None, compare=False)
    # "Pilots", for the Port Sterling Pilots when they have no nickname and no namesake.
    last_word: Annotated[str | None, Field(exclude=True)] = field(default=None, compare=False)

    def men(self, position: str) -> tuple[str, ...]:
        return self.roster.get(position, tuple(depth_chart(self.players, position)))

    def man(self, position: str, depth: int = 0) -> str | None:
        """Return the name at a place on the depth chart, if it is known."""
        return next(iter(self.men(position)[depth:]), None) or None

    @property
    def other_names(self) -> list[str]:
        return [name for name in self.also if name != NEW]

    @property
    def short_name(self) -> str:
        return self.called if self.nickname and self.called else self.name

    @property
    def division_name(self) -> str:
        """Leave out a conference that the division's own name has said, or that has no name."""
        if self.conference in (self.division, SOLE_GROUP):
            return self.division
        return f"{self.conference} {self.division}"

    @property
    def in_a_sentence(self) -> str:
        """Return "the Chiefs", but "Texas A&M"."""
        return f"the {self.called}" if self.called else self.name

    @property
    def opening_a_sentence(self) -> str:
        return sentence_case(self.in_a_sentence) if self.called else self.name

    @property
    def plural(self) -> bool:
        """Say whether it takes a plural verb: "the Heat are", but "Texas A&M is"."""
        return bool(self.called)


@dataclass(frozen=True)
class League:
    name: str
    teams: tuple[Team, ...]  # conference by conference, then division by division
    playoff_teams: int | None = None  # seeds in a conference
    round_names: Mapping[PlayoffRound, str] = field(default_factory=dict, hash=False)
    # In a won-lost record. It decides no result, and older files lack it: ask `games_of`.
    games: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        ways = ways_to_name(tuple((team.name, team.nickname) for team in self.teams))
        endings = Counter(team.name.rpartition(" ")[2] for team in self.teams)
        teams = []
        for team, (called, place) in zip(self.teams, ways, strict=True):
            last = after_the_place(called)
            word = last if last.isalpha() and endings[last] == 1 and not team.nickname else None
            is_named = (team.called, team.place, team.last_word) == (called, place, word)
            teams.append(
                team if is_named else replace(team, called=called, place=place, last_word=word)
            )
        object.__setattr__(self, "teams", tuple(teams))

    @cached_property
    def by_code(self) -> dict[str, Team]:
        return {team.code: team for team in self.teams}

    @property
    def unnamed(self) -> "League":
        """Return it without the names, which decide nothing."""
        teams = (replace(team, roster={}, gone=(), careers=None) for team in self.teams)
        return replace(self, teams=tuple(teams))

    @property
    def names_anybody(self) -> bool:
        return any(team.roster or team.players for team in self.teams)

    @cached_property
    def conferences(self) -> dict[str, dict[str, tuple[Team, ...]]]:
        """Group the teams by conference and then by division, all in the league's order."""
        found: dict[str, dict[str, tuple[Team, ...]]] = {}
        for team in self.teams:
            divisions = found.setdefault(team.conference, {})
            divisions[team.division] = (*divisions.get(team.division, ()), team)
        return found

    @property
    def sizes(self) -> tuple[tuple[int, ...], ...]:
        """Return the size of each conference's divisions."""
        return tuple(tuple(map(len, each.values())) for each in self.conferences.values())

    @property
    def most_seeds(self) -> int:
        """Return how many seeds a conference can have (L7)."""
        return min(MOST_SEEDS // len(self.sizes), *map(sum, self.sizes))

    def kind_of_round(self, round: int | str) -> str:
        """Return the key of its usual names. A lone conference has no final but the league's."""
        return "semifinal" if round == "conference" and len(self.conferences) == 1 else str(round)

    def round_name(self, round: int | str) -> str:
        """Return the title of a round, or the league's own name for it."""
        own = self.round_names.get(cast(PlayoffRound, round))
        return own or round_name(self.kind_of_round(round))

    def stage(self, round: int | str) -> str:
        """Name a round as a sentence does, after "in"."""
        if own := self.round_names.get(cast(PlayoffRound, round)):
            return own if own.lower().startswith("the ") else f"the {own}"
        return _STAGES.get(self.kind_of_round(round)) or f"round {round}"

    def group(self, conference: int, division: int | None) -> tuple[str, tuple[Team, ...]]:
        """Return the name and the teams of a conference or a division, by its position."""
        name, divisions = list(self.conferences.items())[conference]
        if division is None:
            return name, tuple(team for teams in divisions.values() for team in teams)
        teams = list(divisions.values())[division]
        return teams[0].division_name, teams


@dataclass(frozen=True)
class Ranking:
    order: tuple[str, ...]  # team codes, best first
    shaky_qb: tuple[str, ...]
    hot_seat: tuple[str, ...]


@dataclass(frozen=True)
class Start:
    """Says how things stand in a season that begins from a ladder (Y7)."""

    after_round: int
    ladder: tuple[tuple[str, int], ...]
    # Each of these has only the teams that it concerns.
    qb_points: dict[str, int] = field(default_factory=dict, hash=False)
    hc_points: dict[str, int] = field(default_factory=dict, hash=False)
    fired: tuple[str, ...] = ()
    on_notice: tuple[str, ...] = ()
    won_lost: dict[str, tuple[int, int, int]] = field(default_factory=dict, hash=False)  # and tied
    from_standings: bool = False  # the points were worked out from `won_lost` (Y10)
    ranked: bool = False  # the opening ranking was given, and is not merely the league's own
    level: tuple[str, ...] = ()  # they opened on the same points as others, in no known order

    def knows_opening_rank(self, team: str) -> bool:
        return self.ranked and team not in self.level
