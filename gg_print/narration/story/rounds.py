"""Tells each round's news without the dice, for a post."""

from collections import defaultdict

from gg_print.narration.story.game_facts import GameFacts
from gg_print.narration.story.phrasebook import Passage, Writer
from gg_print.narration.story.team_facts import TeamFacts, consequences
from gg_print.record.season import AFTER_SEASON


def news(teams: dict[str, TeamFacts], games: list[GameFacts]) -> dict[int | str, list[str]]:
    """Return, by round, what happened outside the games that have a recap."""
    writer, found = Writer(), defaultdict[int | str, list[str]](list)
    events = [event for team in teams.values() for event in team.events]
    for event in sorted(events, key=lambda event: event.facts["round"]):
        passage = Passage(writer, str(event.order), event.facts["team"])
        parts = ("news", *consequences(event), "ladder")
        drafts = [passage.draft("teams.event", part, event.facts) for part in parts]
        found[event.facts["round"]].append(passage.write(*drafts))
    for game in (game for game in games if not game.score):
        found[game.game.round].append(Passage(writer, "").say("games.quick", "news", game))
    for team in (team for team in teams.values() if team.fired_after):
        found[AFTER_SEASON].append(Passage(writer, "").say("teams.any", "firing_news", team))
    return dict(found)
