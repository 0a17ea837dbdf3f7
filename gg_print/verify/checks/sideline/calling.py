"""Checks the score adjustment, the play grids, the defense and the rating changes."""

import re
from collections.abc import Iterator, Sequence

from gg_print.charts.rolls import ROLLS
from gg_print.charts.sideline import RatingChanges, RatingRow
from gg_print.expansions.sideline import play_calling as calling
from gg_print.expansions.sideline.play_calling import Situation
from gg_print.text.spans import OPEN_END, span
from gg_print.verify.cells import Check, Facts, Place, PrintedCell
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage
from gg_print.verify.probes.expansions import FACES, loaded
from gg_print.verify.tables import PrintedTable, grids_under
from gg_print.verify.values import Values, cells_in, down, labelled_rows, table_check
from gg_print.verify.words import agreed, figure, signed

_YARDS = range(101)


def _points_per_score(oracle: Oracle) -> int:
    return max(n for n in _YARDS if calling.scores_apart(oracle.charts.sideline, n) == 1)


def _adjustments(oracle: Oracle) -> Values:
    chart, score = oracle.charts.sideline, _points_per_score(oracle)
    times = {"3rd quarter": [(3, 900), (3, 0)], "minute 0": [(4, 0), (5, 900)]}
    times |= {f"minute {m}": [(4, 60 * m), (4, 60 * m - 59)] for m in range(1, 16)}
    for row, clocks in times.items():
        for scores in range(1, 6):
            gaps = (score * (scores - 1) + 1, score * (scores if scores < 5 else 9))
            answers = (
                sign * calling.score_adjustment(chart, Situation(1, 10, -sign * gap, *clock))
                for clock in clocks
                for gap in gaps
                for sign in (1, -1)
            )
            yield row, scores if scores < 5 else "5+", agreed(map(figure, answers))


def _by_minute(table: PrintedTable) -> Values:
    """Read a row of the 4th quarter as each of its minutes."""
    for row, column, says in labelled_rows(table):
        if match := re.fullmatch(r"4th, (\d\d?):00–(?:(\d\d?):01|0:00)", str(row)):
            for minute in range(int(match[2] or -1) + 1, int(match[1]) + 1):
                yield f"minute {minute}", column, says
        else:
            yield row, column, says


def _bands(oracle: Oracle) -> dict[str, tuple[int, int]]:
    """Return each band's name, with its first index and its last."""
    bands = {span(band): (band[0], band[-1]) for band, _ in oracle.charts.sideline.bands.spans()}
    return {"below 0": (-OPEN_END, -1), **bands}


def _grids(oracle: Oracle) -> Facts:
    def call(index: int, roll: int) -> str:
        band = calling.band_for(oracle.charts.sideline, index)
        calls = calling.read_grid(band, roll), calling.read_grid(band, roll, college=True)
        return "(QP)" if calls == ("QP", "SP") else agreed(calls)

    return {
        Place(f"Index {name}", str(roll), "Call"): agreed(call(index, roll) for index in ends)
        for name, ends in _bands(oracle).items()
        for roll in ROLLS
    }


def _read_grids(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    for page, match, grid in grids_under(pages, r"Index (below 0|[\d–+]+)"):
        yield from cells_in(page, match[0], down("Call", grid))


def _defenses(oracle: Oracle) -> Values:
    chart = oracle.charts.sideline
    bands = _bands(oracle)
    for name, ends in {"short yardage": (), **bands}.items():
        snaps = [Situation(0, 0, tendency=n) for n in ends]
        snaps = snaps or [Situation(0, 0, tendency=n, to_goal=0) for n, _ in bands.values()]
        for die in FACES:
            calls = [calling.call_defense(chart, snap, loaded(die)) for snap in snaps]
            yield name, f"Die {die}", agreed(call.strategy.partition("_")[0] for call in calls)
        yield name, "Defense", agreed(call.alignment for call in calls)
        for place, title in enumerate(("Back", "Left end", "Right end")):
            men = (calling.blockers(calling.band_for(chart, index))[place] for index in ends)
            yield name, title, agreed(men) if ends else "by index"


def _rating_changes(oracle: Oracle) -> Values:
    for kind in RatingChanges.model_fields:
        for strategy in RatingRow.model_fields:
            change = calling.rating_change(oracle.charts.sideline, kind, strategy)
            row, column = kind.replace("_", " "), strategy.replace("_", ", ")
            yield row.capitalize(), column.capitalize(), signed(change)


CHECKS = (
    table_check("Score adjustment", _adjustments, _by_minute),
    Check("Play calls", _grids, _read_grids),
    table_check("Defense", _defenses, heading="Defense, strategy and blockers"),
    table_check("Rating changes", _rating_changes),
)
