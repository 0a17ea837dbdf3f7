"""A highlight round: who is featured, and what happens to them."""

from typing import Literal

from gg_print.charts.season_charts import Event, Opponent
from gg_print.charts.wording import event_story
from gg_print.engine.ladder import Ladder
from gg_print.engine.record import Firing, FiringReason, Highlight, Injury, Mark, QbChange
from gg_print.engine.record_check import check_record
from gg_print.engine.standing import Standing


def play_highlight(standing: Standing, round: int) -> Highlight:
    charts, ladder = standing.charts, standing.ladder
    identifier_roll = standing.dice.roll()
    rank = charts.identifier[round][identifier_roll]
    team = ladder.at(rank)
    roll = standing.dice.roll()
    row = charts.highlights[round][roll]
    event = charts.events[row.event]
    opponent = event.opponent and _opponent(ladder, rank, event.opponent)
    named = opponent and standing.setup.league.by_code[opponent].in_a_sentence

    # The order of the effects is ruling R2.
    change = _points(event, rank <= charts.top_ranks)
    standing.move(team, change, "event")
    injury = _injury(standing, team, event)
    qb = _mark(standing.qb_points, team, event.qb)
    new_qb = _change_quarterback(standing, team, round) if qb and qb.left <= 0 else None
    hc = _mark(standing.hc_points, team, event.hc)
    coach = _coach(standing, team, round, event, hc)
    record = check_record(standing, team, rank) if row.record_check else None

    story = event_story(event, named)
    drawn = (identifier_roll, rank, team, roll, row.event, story, change)
    return Highlight(*drawn, opponent, injury, qb, new_qb, hc, coach, record)


def _points(event: Event, near_the_top: bool) -> int:
    if near_the_top and event.points_if_top5 is not None:
        return event.points_if_top5
    return event.points


def _opponent(ladder: Ladder, rank: int, opponent: Opponent) -> str:
    way, ranks = opponent
    other = {"above": rank - ranks, "below": rank + ranks, "rank": ranks}[way]
    other = min(max(other, 1), len(ladder.order))
    return ladder.neighbour(ladder.at(rank)) if other == rank else ladder.at(other)


def _injury(standing: Standing, team: str, event: Event) -> Injury | None:
    if not event.impact_injury:
        return None
    standing.missed_time.add((team, event.impact_injury))  # R8
    roll = standing.dice.roll()
    outcome = standing.charts.injury[roll]
    standing.move(team, outcome.points, "injury")
    return Injury(event.impact_injury, roll, outcome.story, outcome.points)


def _mark(held: dict[str, int], team: str, change: int) -> Mark | None:
    if not change or team not in held:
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


def _coach(
    standing: Standing, team: str, round: int, event: Event, hc: Mark | None
) -> Literal["fired", "on_notice"] | None:
    if hc and hc.left <= 0:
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
