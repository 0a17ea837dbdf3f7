"""Plays the off-season, which turns a finished season into the next one's ranking (D1-D6)."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from gg_print.charts.offseason import QbNews
from gg_print.charts.source import Charts
from gg_print.charts.stories import filled
from gg_print.engine.dice import Dice
from gg_print.engine.ladder import Ladder
from gg_print.league.careers import News, after_a_summer
from gg_print.league.teams import COACH, League, Ranking
from gg_print.record.dynasty import OffseasonRecord, OffseasonRoll
from gg_print.record.season import AFTER_SEASON, Firing, SeasonRecord


def rolling_order(season: SeasonRecord) -> list[str]:
    return [team for team, _ in reversed(season.ladder)]  # D2


def roll_for(season: SeasonRecord, charts: Charts, team: str, roll: int) -> OffseasonRoll:
    closed = [code for code, _ in season.ladder].index(team) + 1
    dealt, row = charts.setup.opening_points[closed], charts.offseason[roll]  # D1
    club = season.league.by_code[team]
    coach = club.man(COACH, sum(firing.team == team for firing in season.firings))
    story = filled(row.story, club.in_a_sentence, club.man("QB"), coach)
    return OffseasonRoll(team, closed, dealt, roll, story, row.points, row.qb, dealt + row.points)


def news_of(
    firings: Iterable[Firing], quarterbacks: Mapping[str, QbNews | None], ranking: Ranking
) -> dict[str, News]:
    """Gather what a season and its off-season did to each team's men. `ranking` is the new one."""
    fired = Counter((firing.team, firing.round == AFTER_SEASON) for firing in firings)
    return {
        team: News(fired[team, False], fired[team, True] > 0, qb, team in ranking.hot_seat)
        for team, qb in quarterbacks.items()
    }


def summer_news(season: SeasonRecord, offseason: OffseasonRecord) -> dict[str, News]:
    quarterbacks = {roll.team: roll.qb for roll in offseason.rolls}
    return news_of(season.firings, quarterbacks, offseason.ranking)


def next_league(league: League, news: Mapping[str, News], named_stay: bool = False) -> League:
    """Return the league with next year's men (D9, D10)."""
    teams = (after_a_summer(t, news.get(t.code, News()), named_stay)[0] for t in league.teams)
    return replace(league, teams=tuple(teams))


def play_offseason(season: SeasonRecord, charts: Charts, dice: Dice) -> OffseasonRecord:
    rolls = [roll_for(season, charts, team, dice.roll()) for team in rolling_order(season)]
    ladder = Ladder({roll.team: roll.dealt for roll in reversed(rolls)})
    for roll in rolls:
        ladder.move(roll.team, roll.change)
    order = tuple(ladder.order)  # D3

    def marked(in_line: Iterable[str], count: int) -> tuple[str, ...]:  # D6
        return tuple(sorted(list(in_line)[:count], key=order.index))

    shaky_qb = marked(_in_line_for_qb_marks(season, rolls, order), charts.setup.shaky_qbs)
    hot_seat = marked(_in_line_for_hc_marks(season), charts.setup.hot_seats)
    thrown = tuple(roll.roll for roll in rolls)
    ranking = Ranking(order, shaky_qb, hot_seat)
    return OffseasonRecord(thrown, ranking, tuple(rolls), charts.fingerprint)


def _in_line_for_qb_marks(  # D4
    season: SeasonRecord, rolls: Sequence[OffseasonRoll], order: Sequence[str]
) -> list[str]:
    news = {roll.team: roll.qb for roll in rolls}
    changed = {change.team for change in season.qb_changes}
    upward = [team for team in reversed(order) if news[team] != "arrives"]
    return sorted(upward, key=lambda team: not (team in changed or news[team] == "leaves"))


def falls(season: SeasonRecord) -> dict[str, int]:
    """Return how many ranks each team fell from the opening ladder to the closing one."""
    opened = season.ranking.order
    return {team: place - opened.index(team) for place, (team, _) in enumerate(season.ladder)}


def _in_line_for_hc_marks(season: SeasonRecord) -> list[str]:  # D5
    safe = {season.champion, season.ladder[0][0], *(firing.team for firing in season.firings)}
    fell = falls(season)
    return sorted((t for t in rolling_order(season) if t not in safe), key=lambda t: -fell[t])
