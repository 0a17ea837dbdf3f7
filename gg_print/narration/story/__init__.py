"""Tells a season as a sportswriter would: from its facts to their angles, and then to phrases."""

from functools import partial

from gg_print.analysis.won_lost import won_and_lost
from gg_print.names import NAMES
from gg_print.narration.sentences import rank_histories
from gg_print.narration.story import awards, front_page, recaps, rounds, team_entries
from gg_print.narration.story.cast import Cast
from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.model import Story
from gg_print.narration.story.people import people_of, with_made_up_names
from gg_print.narration.story.phrasebook import Passage, Writer
from gg_print.narration.story.race import Year
from gg_print.narration.story.team_facts import TeamFacts
from gg_print.narration.story.yearbook import from_one_side
from gg_print.record.season import SeasonRecord


def with_names(record: SeasonRecord, names: str) -> SeasonRecord:
    """Return the record to tell from. `names` is one of NAMES."""
    return record if names == "none" else with_made_up_names(record)


def small_print() -> str:
    return Passage(Writer(), "").say("season.any", "small_print", None)


def tell(record: SeasonRecord, names: str = NAMES[0], team: str | None = None) -> Story:
    """Tell it from the side of the `team` with this code, if there is one."""
    named = with_names(record, names)
    cast = Cast(named)
    games = [GameFacts(cast, game, named.games[:n]) for n, game in enumerate(named.games)]
    ranks, records = rank_histories(named), won_and_lost(named)
    teams = {
        code: TeamFacts(cast, code, ranks[code], games, records.get(code))
        for code, _ in named.ladder
    }
    story = Story(
        named,
        *front_page.headline_and_lead(teams, games),
        {team.code: people_of(team) for team in named.league.teams},
        small_print() if named.league != record.league else "",
        partial(front_page.articles, teams),
        partial(recaps.game_stories, games),
        partial(team_entries.entries, teams),
        partial(awards.awards, teams, games),
        partial(rounds.news, teams, games),
    )
    if team is None:
        return story
    return from_one_side(
        story, Year(cast, team, ranks[team], games, records.get(team)), teams, games
    )
