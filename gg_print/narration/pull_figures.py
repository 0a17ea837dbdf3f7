"""Picks the figures that a report prints large, and words their captions."""

from itertools import pairwise
from typing import NamedTuple

from gg_print.analysis.won_lost import won_and_lost
from gg_print.league.teams import Team
from gg_print.narration.sentences import chances
from gg_print.narration.story.model import GameStory, Play
from gg_print.narration.story.race import Standing
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.text.words import ordinal, some

_LEAST_TURN = 0.05  # in the chance to win


class PullFigure(NamedTuple):
    figure: str
    caption: str


class Turn(NamedTuple):
    play: Play
    chances: str  # the winner's, before and after


def champions_figures(record: SeasonRecord) -> list[PullFigure]:
    """Sum up the champion's playoffs, where they were played in full."""
    won = [game for game in record.games if game.seeds and game.winner == record.champion]
    scores, figures = [game.score for game in won if game.score], []
    lowest = [min(found) for game in won if (found := _winners_chances(game))]
    if lowest and not any(game.typed for game in won):
        caption = "Their lowest chance to win, at any point in a playoff game"
        figures.append(PullFigure(_whole_percent(min(lowest)), caption))
    if len(scores) > 1:  # the final's own score is on the page already
        points = f"{sum(map(max, scores))}–{sum(map(min, scores))}"
        games = some(len(scores), "playoff game")
        figures.append(PullFigure(points, f"Points scored and allowed over {games}"))
    return figures


def teams_figures(record: SeasonRecord, team: Team) -> list[PullFigure]:
    now, won_lost = Standing(record, team.code, record.ladder), won_and_lost(record).get(team.code)
    figures = [PullFigure("{}–{}".format(*won_lost), "Won and lost")] if won_lost else []
    if now.division:
        return [*figures, PullFigure(ordinal(now.place), f"In the {now.division}")]
    return [*figures, PullFigure(ordinal(now.rank), "On the ladder")]


def turning_points(game: Game, story: GameStory, most: int) -> list[Turn]:
    """Return the plays that did most for the winner's chance, in order, if it is recorded."""
    swings = zip(game.updates, pairwise(_winners_chances(game)), strict=False)
    played = [(update, before, after) for update, (before, after) in swings if update.readings]
    biggest = sorted(played, key=lambda each: each[1] - each[2])[:most]
    biggest[1:] = [each for each in biggest[1:] if each[2] - each[1] >= _LEAST_TURN]
    said = {id(u): f"{_whole_percent(a)} → {_whole_percent(b)}" for u, a, b in biggest}
    plays = story.tell_plays(update for update, _, _ in biggest) if biggest else ()
    return [Turn(play, said[id(play.update)]) for play in plays]


def _winners_chances(game: Game) -> list[float]:
    return [chance if game.winner == game.home else 1 - chance for chance in chances(game)]


def _whole_percent(chance: float) -> str:
    """Never round it to a certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
