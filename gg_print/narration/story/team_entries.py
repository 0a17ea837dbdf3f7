"""Writes each team's season: the verdict, what happened, and how it ended."""

from collections.abc import Iterator

from gg_print.narration.story.model import TeamStory
from gg_print.narration.story.phrasebook import Draft, Passage, Topic, Writer
from gg_print.narration.story.team_facts import TeamFacts

ANY = "teams.any"
_EVENTS = 3
_SOON = 8  # rounds


def entries(teams: dict[str, TeamFacts]) -> dict[str, TeamStory]:
    writer = Writer()
    return {code: _entry(team, writer) for code, team in teams.items()}


def _entry(team: TeamFacts, writer: Writer) -> TeamStory:
    passage = Passage(writer, f"{team.code} {team.ranks}", team.team)
    drafts = [passage.first_draft([f"teams.{angle}" for angle in team.angles], "lead", team)]
    drafts += regular_season(passage, team)
    if not (team.events or team.games or team.playoff_games):
        drafts.append(passage.draft(ANY, "quiet", team))
    drafts += [passage.draft(ANY, part, team) for part in ("playoffs", "fired_after")]
    return TeamStory(team.angles, passage.write(*drafts))


def regular_season(passage: Passage, team: TeamFacts) -> list[Draft | None]:
    """Tell its biggest events in order and, if there is room, a game among them."""
    events, game = team.biggest_events(_EVENTS), team.best_game
    if len(events) == _EVENTS or not game:
        return list(diary_drafts(passage, events))
    earlier = [event for event in events if event.facts["round"] < game.game.round]
    return [
        *diary_drafts(passage, earlier),
        passage.draft(ANY, "game", game),
        *diary_drafts(passage, events[len(earlier) :]),
    ]


def consequences(event: Topic) -> list[str]:
    """List the parts of the phrasebook's entry that tell what came of an event."""
    return [
        part for part in ("hurt", "benched", "job_at_stake", "record_check") if event.facts[part]
    ]


def diary_drafts(passage: Passage, events: list[Topic]) -> Iterator[Draft | None]:
    """Tell some of a team's events in order, each with what came of it."""
    for before, event in zip([None, *events], events, strict=False):
        facts = event.facts
        if before:
            soon = facts["round"] - before.facts["round"] <= _SOON
            turn = facts["good"] == before.facts["bad"] and facts["bad"] == before.facts["good"]
            facts = facts | {"soon": soon, "turn": turn and (facts["good"] or facts["bad"])}
        for part in ("words", *consequences(event)):
            yield passage.draft("teams.event", part, facts)
