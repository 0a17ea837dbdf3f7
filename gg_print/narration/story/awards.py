"""Hands out the season's awards."""

from collections.abc import Iterator

from gg_print.narration.story.game_facts import ONE_SCORE, GameFacts
from gg_print.narration.story.model import Award
from gg_print.narration.story.phrasebook import Passage, Writer
from gg_print.narration.story.players import Star, stars
from gg_print.narration.story.team_facts import TeamFacts

_MOST = 6
_FOR_A_TITLE, _FOR_A_PLAYOFF = 1.25, 2  # by which a star, or an upset, is multiplied
_LATE_FINISH = 3  # is worth so many changes of lead
_FIELD_GOAL = 3  # a comeback from each of these is worth half of one


def awards(teams: dict[str, TeamFacts], games: list[GameFacts]) -> tuple[Award, ...]:
    writer, found = Writer(), []
    for key, team, facts in list(_winners(teams, games))[:_MOST]:
        title, winner, text = (
            Passage(writer, team).say(f"players.{key}", part, facts)
            for part in ("title", "winner", "text")
        )
        found.append(Award(title, team, winner, text))
    return tuple(found)


def _winners(
    teams: dict[str, TeamFacts], games: list[GameFacts]
) -> Iterator[tuple[str, str, object]]:
    """Yield each award's entry in the phrasebook, its team and its facts."""
    yield from (("mvp", code, team.mvp) for code, team in teams.items() if team.mvp)
    playoffs = [game for game in games if game.playoff]
    if playoffs and not any(game.typed for game in playoffs):
        everyone = stars(games[0].cast, (box for game in playoffs for box in game.game.box_scores))
        if star := max(everyone, key=lambda star: _standing(star, teams), default=None):
            club = star.man.team
            facts = {"star": star.man, "feats": star.feats, "games": star.games, "team": club}
            yield "playoffs", club.code, facts
    coached = [t for t in teams.values() if t.closed and t.seed and not t.fired_during]
    best = max(coached, key=lambda team: team.climb, default=None)
    if best and all(team.ranked for team in coached) and best.climb > 1:
        yield "coach", best.code, best
    if game := max((game for game in games if game.game.updates), key=_drama, default=None):
        yield "best_game", game.winner.code, game
    game = max(games, key=lambda game: _surprise(game, teams), default=None)
    if game and _surprise(game, teams) * 4 >= len(teams):
        yield "upset", game.winner.code, game
    for code, team in teams.items():
        setters = [event for event in team.events if event.facts["setter"]]
        yield from (("record", code, event) for event in setters if event is not team.mvp)


def _standing(star: Star, teams: dict[str, TeamFacts]) -> float:
    return star.worth * (_FOR_A_TITLE if teams[star.man.team.code].champion else 1)


def _surprise(game: GameFacts, teams: dict[str, TeamFacts]) -> float:
    """Go by the gap on the ladder, if the winner is still the lower. A playoff game counts more."""
    since = teams[game.winner.code].rank - teams[game.loser.code].rank
    return game.rank_gap * (since > 0) * (_FOR_A_PLAYOFF if game.playoff else 1)


def _drama(game: GameFacts) -> float:
    """Prefer changes of lead, a comeback by either side, a late, close finish, and the playoffs."""
    assert game.margin
    late = game.overtimes or not game.led_before_the_last
    swings = game.lead_changes + game.deficit / _FIELD_GOAL / 2
    swings += game.playoff + _LATE_FINISH * (game.scare and bool(late or game.last_chance))
    return swings + (_LATE_FINISH if late else 0) - 2 * ((game.margin - 1) // ONE_SCORE)
