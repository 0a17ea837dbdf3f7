"""Has a team at a chosen rank draw a chosen row of a highlight round."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from gg_print.charts.fields import Position
from gg_print.charts.rolls import ROLLS
from gg_print.charts.season import Event, HighlightRow
from gg_print.charts.tables import Bands, RollChart
from gg_print.engine.board import Board
from gg_print.engine.highlights import play_highlight
from gg_print.record.season import Highlight
from gg_print.verify.oracle import Oracle, asked_once, changed
from gg_print.verify.words import NUMBERS

PLENTY = 1000  # QB and HC points, so that no row uses them up


class Drawn(NamedTuple):
    """Tells what became of the featured team."""

    highlight: Highlight
    board: Board
    gained: int  # on the ladder, in all
    follow_ups: int  # rolls after the row's own

    @property
    def points(self) -> int:
        """Return the gain, less whatever came of the follow-ups."""
        return self.gained - sum(m.change for m in self.board.moves if m.cause != "event")

    @property
    def qb(self) -> int:
        return self.board.qb_points.get(self.highlight.team, PLENTY) - PLENTY

    @property
    def hc(self) -> int:
        # A firing wipes the points away, so they are read as they stood before it.
        left = self.highlight.hc.left if self.highlight.hc else PLENTY
        return self.board.hc_points.get(self.highlight.team, left) - PLENTY

    @property
    def hurt(self) -> list[Position]:
        """Return the positions for which an injury roll was made."""
        rolled = self.follow_ups and self.highlight.injury
        return [position for _, position in self.board.missed_time if rolled]


@asked_once
def any_rank(oracle: Oracle) -> Oracle:
    """Stage an Identifier on which the nth roll features the nth team, in every round."""
    column = RollChart({str(roll): min(n, oracle.ranks[-1]) for n, roll in enumerate(ROLLS, 1)})
    return oracle.staged(identifier=Bands({"1+": column}))


def only_event(oracle: Oracle, record_check: bool = False, **effects: Any) -> Oracle:
    """Stage one event on every row of every round."""
    chart = RollChart({"11-66": HighlightRow.model_construct(event="", record_check=record_check)})
    event = Event.model_construct(story="", **effects)
    return oracle.staged(events={"": event}, highlights=dict.fromkeys(NUMBERS, chart))


def draw(
    oracle: Oracle,
    rank: int,
    *follow_ups: int,
    round: int = 1,
    roll: int = 11,
    marks: int = PLENTY,
    missed: Iterable[Position] = (),
) -> Drawn:
    board = any_rank(oracle).board([ROLLS[rank - 1], roll, *follow_ups])
    team = oracle.teams[rank - 1]
    board.qb_points, board.hc_points = {team: marks}, {team: marks}
    board.missed_time = {(team, position) for position in missed}
    before = board.ladder.points[team]
    highlight = play_highlight(board, round)
    return Drawn(highlight, board, board.ladder.points[team] - before, len(board.dice.used) - 2)


@asked_once
def featured_ranks(oracle: Oracle, round: int) -> dict[int, int]:
    """Return, by roll, the rank of the team that gains the point."""
    staged, found = only_event(oracle, points=1), {}
    for roll in ROLLS:
        board = staged.board([roll])
        play_highlight(board, round)
        found[roll] = oracle.teams.index(board.moves[0].team) + 1
    return found


@asked_once
def top_ranks(oracle: Oracle) -> list[int]:
    staged = only_event(oracle, points=0, points_if_top5=1)
    return [rank for rank in oracle.ranks if draw(staged, rank).gained]


@asked_once
def injuries(oracle: Oracle) -> dict[int, tuple[str, int]]:
    """Return, by roll, the story and the points."""
    staged = only_event(oracle, impact_injury="QB")
    drawn = {roll: draw(staged, 1, roll) for roll in ROLLS}
    return {
        r: (d.highlight.injury.story if d.highlight.injury else "", d.gained)
        for r, d in drawn.items()
    }


@asked_once
def qb_change_points(oracle: Oracle) -> dict[int, int]:
    staged = only_event(oracle, qb=-1)
    return {rank: draw(staged, rank, marks=1).gained for rank in oracle.ranks}


@asked_once
def succession(oracle: Oracle) -> list[str]:
    """List who takes over, as one team loses its QB points again and again."""
    board = any_rank(only_event(oracle, qb=-PLENTY)).board([])
    team = oracle.teams[0]
    board.qb_points = {team: 1}
    men: list[str] = []
    while team in board.qb_points and len(men) < len(NUMBERS):
        board.dice = oracle.board([ROLLS[board.ladder.rank(team) - 1]]).dice
        men.append(play_highlight(board, 1).new_qb or "")
    return men


@asked_once
def new_qb_points(oracle: Oracle) -> int:
    rules = changed(oracle.charts.quarterbacks, succession=("next", "last"))
    drawn = draw(only_event(oracle.staged(quarterbacks=rules), qb=-1), 1, marks=1)
    return drawn.board.qb_points.get(drawn.highlight.team, 0)


@asked_once
def firing_points(oracle: Oracle) -> int:
    return draw(only_event(oracle, hc=-1), 1, marks=1).gained
