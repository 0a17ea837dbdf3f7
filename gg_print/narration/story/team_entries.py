"""Writes each team's season: the verdict, what happened, and how it ended."""

from collections.abc import Iterator

from gg_print.narration.story.model import TeamStory
from gg_print.narration.story.phrasebook import Draft, Passage, Topic, Writer
from gg_print.narration.story.team_facts import TeamFacts

ANY = "teams.any"
_EVENTS = 3
_SOON = 8  # rounds


def entry(team: TeamFacts, writer: Writer) -> TeamStory:
    passage = Passage(writer, f"{team.code} {team.ranks}")
    drafts = [passage.first_draft([f"teams.{angle}" for angle in team.angles], "lead", team)]
    drafts += diary_drafts(passage, team.biggest_events(_EVENTS))
    if len(team.events) < _EVENTS and (game := team.best_game):
        drafts.append(passage.draft(ANY, "won" if game.winner == team.team else "lost", game))
    if not (team.events or team.games):
        drafts.append(passage.draft(ANY, "quiet", team))
    drafts += [passage.draft(ANY, part, team) for part in ("playoffs", "fired_after")]
    return TeamStory(team.angles, passage.write(*drafts))


def diary_drafts(passage: Passage, events: list[Topic]) -> Iterator[Draft | None]:
    """Tell some of a team's events in order, each with what came of it."""
    for before, event in zip([None, *events], events, strict=False):
        facts = event.facts
        if before:
            soon = facts["when"].facts["number"] - before.facts["when"].facts["number"] <= _SOON
            turn = facts["good"] == before.facts["bad"] and facts["bad"] == before.facts["good"]
            facts = facts | {"soon": soon, "turn": turn and (facts["good"] or facts["bad"])}
        for part in ("words", "injury", "benched", "coach", "record"):
            yield passage.draft("teams.event", part, facts)
