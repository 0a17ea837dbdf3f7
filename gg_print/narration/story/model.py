"""Models a season's story: the words that the PDF, the posts and the terminal all print."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from gg_print.analysis.won_lost import won_and_lost
from gg_print.record.games import Update
from gg_print.record.season import SeasonRecord


@dataclass(frozen=True, slots=True)
class Play:
    update: Update
    outcomes: tuple[tuple[str, str], ...]  # each a team's code, and "TD +7" or "Punt"
    caption: str  # the chart row's own story; empty if the game has had it already
    text: str  # who did what, and how it ended
    key: bool  # a score, a turnover or a missed kick


@dataclass(frozen=True, slots=True)
class Performer:
    team: str
    stat: str  # Passing, Rushing or Receiving
    player: str
    line: str  # such as "22 of 30, 230 yards, 2 TD"


@dataclass(frozen=True)
class GameStory:
    game: int  # its place in the record's games
    angles: tuple[str, ...]  # the most newsworthy first
    headline: str
    recap: tuple[str, ...]  # paragraphs: one, but for the final
    # The next two come from the box score, which a game has once its season is over.
    standout: str  # a sentence or two to follow the recap
    performers: tuple[Performer, ...]  # the visitor's, then the home team's
    # Words some of its updates, or all for None.
    tell_plays: Callable[[Iterable[Update] | None], tuple[Play, ...]] = field(
        compare=False, repr=False
    )

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        """Return every possession. Few are printed by default, so they are worded on demand."""
        return self.tell_plays(None)


@dataclass(frozen=True, slots=True)
class Article:
    """Holds one of the other stories of the year."""

    angle: str
    team: str
    headline: str
    text: str


@dataclass(frozen=True, slots=True)
class TeamStory:
    angles: tuple[str, ...]
    text: str


@dataclass(frozen=True, slots=True)
class Award:
    title: str
    team: str
    winner: str
    text: str


@dataclass(frozen=True, slots=True)
class Profile:
    job: str
    name: str
    text: str  # what the year held for him, if anything


@dataclass(frozen=True)
class Story:
    """Holds the front page's words. Each of the other sections is written when it is wanted."""

    record: SeasonRecord  # with any made-up names in its rosters, notes and box scores
    headline: str
    lead: tuple[str, ...]  # paragraphs. They leave the final's score to a scoreboard beside them
    people: dict[str, dict[str, tuple[str, ...]]]  # by team and position
    small_print: str  # says that names are made up, if any are
    tell_articles: Callable[[], tuple[Article, ...]]
    tell_games: Callable[[], tuple[GameStory, ...]]
    tell_teams: Callable[[], dict[str, TeamStory]]
    tell_awards: Callable[[], tuple[Award, ...]]
    tell_news: Callable[[], dict[int | str, list[str]]]
    # From one team's side, its games, awards and news are that team's, and `teams` its neighbors.
    team: str | None = None
    tell_men: Callable[[], tuple[Profile, ...]] = tuple

    @cached_property
    def articles(self) -> tuple[Article, ...]:
        return self.tell_articles()

    @cached_property
    def games(self) -> tuple[GameStory, ...]:
        """Return those with a score."""
        return self.tell_games()

    @cached_property
    def teams(self) -> dict[str, TeamStory]:
        """Return them down the ladder."""
        return self.tell_teams()

    @cached_property
    def awards(self) -> tuple[Award, ...]:
        return self.tell_awards()

    @cached_property
    def news(self) -> dict[int | str, list[str]]:
        """Return each round's lines, but for the recaps."""
        return self.tell_news()

    @cached_property
    def men(self) -> tuple[Profile, ...]:
        return self.tell_men()

    def to_dict(self) -> dict[str, Any]:
        """Return it as `Season.story` does."""
        return {
            "headline": self.headline,
            "lead": list(self.lead),
            "articles": [asdict(article) for article in self.articles],
            "standings": [
                {"team": team, **record._asdict()}
                for team, record in won_and_lost(self.record).items()
            ],
            "games": [
                {
                    "game": game.game,
                    "angles": list(game.angles),
                    "headline": game.headline,
                    "recap": "\n\n".join(game.recap),
                    "standout": game.standout,
                }
                for game in self.games
            ],
            "teams": {team: entry.text for team, entry in self.teams.items()},
            "awards": [asdict(award) for award in self.awards],
            "people": {
                team: {position: list(men) for position, men in positions.items()}
                for team, positions in self.people.items()
            },
            "small_print": self.small_print,
            "team": self.team,
            "men": [asdict(man) for man in self.men],
        }
