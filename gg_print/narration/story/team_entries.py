"""Writes each team's season: the verdict, what happened, and how it ended."""

from collections.abc import Iterator

from gg_print.narration.story.model import TeamStory
from gg_print.narration.story.phrasebook import Draft, Passage, Topic, Writer
from gg_print.narration.story.team_facts import TeamFacts, consequences

ANY = "teams.any"
_EVENTS = 3
_SOON = 5  # rounds


def entries(teams: dict[str, TeamFacts]) -> dict[str, TeamStory]:
    writer = Writer()
    return {code: _entry(team, writer) for code, team in teams.items()}


def _entry(team: TeamFacts, writer: Writer) -> TeamStory:
    passage = Passage(writer, f"{team.code} {team.ranks}", team.team)
    drafts = [passage.first_draft([f"teams.{angle}" for angle in team.angles], "lead", team)]
    drafts += regular_season(passage, team)
    if not (team.events or team.games or team.playoff_games):
        drafts.append(passage.draft(ANY, "quiet", team))
    drafts += [
        passage.draft(ANY, part, team) for part in ("missed_out", "playoffs", "star", "fired_after")
    ]
    return TeamStory(team.angles, passage.write(*drafts))


def regular_season(passage: Passage, team: TeamFacts) -> list[Draft | None]:
    """Tell its biggest events in order and, if there is room, a game among them."""
    events, game = team.biggest_events(_EVENTS), team.best_game
    game_round = game.game.round if game and len(events) < _EVENTS else None
    told = list(_each_event(passage, events, game_round))
    if game_round:
        earlier = sum(event.facts["round"] < game_round for event in events)
        told.insert(earlier, [passage.draft(ANY, "game", game)])
    return [draft for drafts in told for draft in drafts]


def diary_drafts(passage: Passage, events: list[Topic]) -> list[Draft | None]:
    return [draft for drafts in _each_event(passage, events) for draft in drafts]


def _each_event(
    passage: Passage, events: list[Topic], game_round: int | str | None = None
) -> Iterator[list[Draft | None]]:
    """Tell some of a team's events in order, each with what came of it."""
    for before, event in zip([None, *events], events, strict=False):
        facts, opening = event.facts, "words"
        if before:
            last = before.facts
            soon = facts["when"].facts["fifth"] == last["when"].facts["fifth"]
            turn = (facts["good"] and last["bad"]) or (facts["bad"] and last["good"])
            facts = facts | {"soon": soon or facts["round"] - last["round"] <= _SOON, "turn": turn}
            if facts["hurt"] and facts["hurt"] == last["hurt"] and facts["about_him"]:
                opening = "again"
        since = before.facts["round"] if before else 0
        if (
            isinstance(game_round, int) and since < game_round < facts["round"]
        ):  # it follows the game
            facts = facts | {"soon": facts["round"] - game_round <= _SOON, "turn": False}
        yield [
            passage.draft("teams.event", part, facts) for part in (opening, *consequences(event))
        ]
