"""A highlight round: who is featured, and what happens to them."""

from typing import Literal

from gg_print.charts.fields import Position
from gg_print.charts.season_charts import Event, HighlightRow, Opponent
from gg_print.charts.wording import event_story
from gg_print.engine.ladder import Ladder
from gg_print.engine.record import (
    Firing,
    FiringReason,
    Highlight,
    Injury,
    Mark,
    QbChange,
    RecordCheck,
)
from gg_print.engine.records_chart import check_record
from gg_print.engine.standing import Standing

_Fate = Literal["fired", "on_notice"] | None
# In the order of a Highlight's last fields.
_Effects = tuple[Injury | None, Mark | None, str | None, Mark | None, _Fate, RecordCheck | None]


def play_highlight(standing: Standing, round: int) -> Highlight:
    identifier_roll, rank, roll, row = _draw(standing, round)
    event, team = standing.charts.events[row.event], standing.ladder.at(rank)
    opponent = event.opponent and _opponent(standing.ladder, rank, event.opponent)
    named = opponent and standing.setup.league.by_code[opponent].in_a_sentence
    change, effects = _apply(standing, round, rank, row)
    story = event_story(event, named)
    return Highlight(
        identifier_roll, rank, team, roll, row.event, story, change, opponent, *effects
    )


def play_untold_highlight(standing: Standing, round: int) -> None:
    """The same round with no story told, for runs of many seasons."""
    _, rank, _, row = _draw(standing, round)
    _apply(standing, round, rank, row)


def _draw(standing: Standing, round: int) -> tuple[int, int, int, HighlightRow]:
    charts, dice = standing.charts, standing.dice
    identifier_roll, roll = dice.roll(), dice.roll()
    rank = charts.identifier[round][identifier_roll]
    return identifier_roll, rank, roll, charts.highlights[round][roll]


def _apply(standing: Standing, round: int, rank: int, row: HighlightRow) -> tuple[int, _Effects]:
    """The order of the effects is ruling R2."""
    charts, team = standing.charts, standing.ladder.at(rank)
    event = charts.events[row.event]
    change = event_points(event, rank <= charts.top_ranks)
    standing.move(team, change, "event")
    injury = _injury(standing, team, event.impact_injury) if event.impact_injury else None
    qb = _mark(standing.qb_points, team, event.qb) if event.qb else None
    new_qb = _change_quarterback(standing, team, round) if qb and qb.spent else None
    hc = _mark(standing.hc_points, team, event.hc) if event.hc else None
    coach = _coach(standing, team, round, event, hc) if hc or event.coach else None
    record = check_record(standing, team, rank) if row.record_check else None
    return change, (injury, qb, new_qb, hc, coach, record)


def event_points(event: Event, near_the_top: bool) -> int:
    if near_the_top and event.points_if_top5 is not None:
        return event.points_if_top5
    return event.points


def _opponent(ladder: Ladder, rank: int, opponent: Opponent) -> str:
    way, ranks = opponent
    other = {"above": rank - ranks, "below": rank + ranks, "rank": ranks}[way]
    other = min(max(other, 1), len(ladder.order))
    return ladder.neighbour(ladder.at(rank)) if other == rank else ladder.at(other)


def _injury(standing: Standing, team: str, position: Position) -> Injury:
    standing.missed_time.add((team, position))  # R8
    roll = standing.dice.roll()
    outcome = standing.charts.injury[roll]
    standing.move(team, outcome.points, "injury")
    return Injury(position, roll, outcome.story, outcome.points)


def _mark(held: dict[str, int], team: str, change: int) -> Mark | None:
    if team not in held:
        return None
    held[team] += change
    return Mark(change, held[team])


def _change_quarterback(standing: Standing, team: str, round: int) -> str:
    rules = standing.charts.quarterbacks
    earlier = sum(change.team == team for change in standing.qb_changes)
    standing.qb_changes.append(QbChange(team, round))
    standing.missed_time.add((team, "QB"))  # R8
    if earlier + 1 < len(rules.succession):
        standing.qb_points[team] = rules.new_qb_points
    else:
        del standing.qb_points[team]
    standing.move(team, rules.change_points[standing.ladder.rank(team)], "qb_change")  # R6
    return rules.succession[earlier]


def _coach(standing: Standing, team: str, round: int, event: Event, hc: Mark | None) -> _Fate:
    if hc and hc.spent:
        # The row is about the man who has just gone, so its own coach effect has nobody to touch.
        _fire(standing, team, round, "hot_seat")
        standing.move(team, standing.charts.coaches.firing_points, "firing")
        return "fired"
    if event.coach == "fired":
        _fire(standing, team, round, "event")
    elif event.coach == "on_notice":
        standing.on_notice.add(team)
    return event.coach


def _fire(standing: Standing, team: str, round: int, reason: FiringReason) -> None:
    """The new coach starts clean (R4)."""
    standing.firings.append(Firing(team, round, reason))
    standing.hc_points.pop(team, None)
    standing.on_notice.discard(team)
