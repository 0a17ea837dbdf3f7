"""Lists one team's season in order: its news, its games and the turns of its race."""

from collections.abc import Iterator
from typing import NamedTuple

from gg_print.narration.sentences import rank_histories
from gg_print.narration.story.model import Story
from gg_print.record.games import Game
from gg_print.record.season import AFTER_SEASON
from gg_print.text.words import ordinal, sentence, signed


class TeamLine(NamedTuple):
    round: str
    results: list[str]  # such as "W 27–24", or "+2"
    news: list[str]
    rank: str  # afterwards


def team_diary(story: Story) -> Iterator[TeamLine]:
    record, team = story.record, story.team
    assert team
    ranks = dict(enumerate(rank_histories(record)[team], record.after_round))
    for round in (*(each.round for each in record.rounds_so_far), *record.playoff_rounds):
        told = [game for game in story.games if record.games[game.game].round == round]
        news = [*(sentence(game.headline) for game in told), *story.news.get(round, ())]
        games = [g for g in record.games if g.round == round and team in (g.visitor, g.home)]
        results, played = [_result(game, team) for game in games], record.round_numbered(round)
        if played and played.highlight and played.highlight.team == team:
            results = [signed(sum(move.change for move in played.moves))]
        if news and played:
            rank = ranks.get(played.round)
            yield TeamLine(str(round), results, news, ordinal(rank) if rank else "")
        elif news:
            yield TeamLine(record.league.round_name(round), results, news, "")
    if news := story.news.get(AFTER_SEASON, []):
        yield TeamLine("Afterward", [], news, "")


def _result(game: Game, team: str) -> str:
    """Put the team's own points first."""
    won = game.winner == team
    score = "–".join(map(str, sorted(game.score or (), reverse=won)))
    return f"{'W' if won else 'L'} {score}".strip()
