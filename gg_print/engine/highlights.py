"""Plays a highlight round: who is featured, and what happens to them."""

from typing import Literal

from gg_print.charts.fields import Position
from gg_print.charts.season import OPPONENT, Event, HighlightRow, Opponent
from gg_print.engine.board import Board
from gg_print.engine.ladder import Ladder
from gg_print.engine.records_chart import check_record
from gg_print.record.season import Firing, FiringReason, Highlight, Injury, MarkChange, QbChange


def play_highlight(board: Board, round: int) -> Highlight:
    identifier_roll = board.roll("identifier")
    rank = board.charts.identifier[round][identifier_roll]
    roll = board.roll("highlight", board.ladder.at(rank))
    row = board.charts.highlights[round][roll]
    return apply_row(board, round, rank, row, (identifier_roll, roll))


def apply_row(
    board: Board, round: int, rank: int, row: HighlightRow, rolls: tuple[int, int] = (0, 0)
) -> Highlight:
    """Apply a row to the team at a rank, in the order of ruling R2."""
    charts, team = board.charts, board.ladder.at(rank)
    event = charts.events[row.event]
    change = event_points(event, rank <= charts.top_ranks)
    board.highlight = highlight = Highlight(
        rolls[0], rank, team, rolls[1], row.event, event.story, change
    )
    if event.opponent:
        highlight.opponent = _opponent(board.ladder, rank, event.opponent)
        opponent = board.setup.league.by_code[highlight.opponent]
        highlight.story = board.named(event.story_against(OPPONENT), team, opponent.in_a_sentence)
    else:
        highlight.story = board.named(event.story, team)
    board.move(team, change, "event")
    if event.impact_injury:
        highlight.injury = _injury(board, team, event.impact_injury)
    if event.qb:
        highlight.qb = _mark(board.qb_points, team, event.qb)
    if highlight.qb and highlight.qb.spent:
        highlight.new_qb = _change_quarterback(board, team, round)
        changes = board.changes_of_qb(team)
        highlight.new_qb_depth = 0 if changes in charts.quarterbacks.starter_returns else changes
    if event.hc or event.coach:
        highlight.hc = _mark(board.hc_points, team, event.hc) if event.hc else None
        highlight.coach = _coach(board, team, round, event, highlight.hc)
    if row.record_check:
        highlight.record = check_record(board, team, rank)
    return highlight


def event_points(event: Event, near_the_top: bool) -> int:
    if near_the_top and event.points_if_top5 is not None:
        return event.points_if_top5
    return event.points


def _opponent(ladder: Ladder, rank: int, opponent: Opponent) -> str:
    way, ranks = opponent
    other = {"above": rank - ranks, "below": rank + ranks, "rank": ranks}[way]
    other = min(max(other, 1), len(ladder.order))
    return ladder.neighbour(ladder.at(rank)) if other == rank else ladder.at(other)


def _injury(board: Board, team: str, position: Position) -> Injury:
    board.missed_time.add((team, position))  # R8
    roll = board.roll("injury", team)
    outcome = board.charts.injury[roll]
    board.move(team, outcome.points, "injury")
    out_for = None if outcome.out_for == "none" else outcome.out_for
    return Injury(position, roll, board.named(outcome.story, team), outcome.points, out_for)


def _mark(held: dict[str, int], team: str, change: int) -> MarkChange | None:
    if team not in held:
        return None
    held[team] += change
    return MarkChange(change, held[team])


def _change_quarterback(board: Board, team: str, round: int) -> str:
    rules = board.charts.quarterbacks
    earlier = board.changes_of_qb(team)
    board.qb_changes.append(QbChange(team, round))
    board.missed_time.add((team, "QB"))  # R8
    if earlier + 1 < len(rules.succession):
        board.qb_points[team] = rules.new_qb_points
    else:
        del board.qb_points[team]
    board.move(team, rules.change_points[board.ladder.rank(team)], "qb_change")  # R6
    board.quarterbacks[team] = rules.succession[earlier]
    return board.quarterbacks[team]


def _coach(
    board: Board, team: str, round: int, event: Event, hc: MarkChange | None
) -> Literal["fired", "on_notice"] | None:
    if hc and hc.spent:
        # The row is about the man who has just gone, so its own coach effect has nobody to touch.
        _fire(board, team, round, "hot_seat")
        board.move(team, board.charts.coaches.firing_points, "firing")
        return "fired"
    if event.coach == "fired":
        _fire(board, team, round, "event")
    elif event.coach == "on_notice":
        board.on_notice.add(team)
    return event.coach


def _fire(board: Board, team: str, round: int, reason: FiringReason) -> None:
    """Let the coach go. The new one starts clean (R4)."""
    board.firings.append(Firing(team, round, reason))
    board.hc_points.pop(team, None)
    board.on_notice.discard(team)
