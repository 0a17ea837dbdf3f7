"""Checks the Records charts, with their fallbacks and the MVP roll."""

import re
from collections.abc import Iterator, Sequence
from typing import get_args

from gg_print.charts.fields import Position
from gg_print.charts.rolls import ROLLS, SUMS, dice_sum
from gg_print.charts.season import RecordColumn, RecordRow
from gg_print.charts.tables import Bands, SumChart
from gg_print.verify.cells import Check, Fact, Facts, Place, PrintedCell
from gg_print.verify.oracle import Oracle, changed
from gg_print.verify.page import PrintedPage
from gg_print.verify.probes.highlights import draw, only_event
from gg_print.verify.tables import (
    CONTINUED,
    PrintedRow,
    headings,
    joined,
    tables_beneath,
    tables_under,
)
from gg_print.verify.values import Values, cells_in, facts_in, labelled_rows, numbered_rows
from gg_print.verify.words import NUMBERS, SPAN, agreed, numbers_in, signed, spans

OTHERWISE = "Records: any other rank"


def _chart(ranks: Sequence[int]) -> str:
    return f"Records {spans(rank for rank in ranks if rank in NUMBERS)}"


def expected(oracle: Oracle) -> Facts:
    starred = only_event(oracle, record_check=True)
    facts: dict[Place, Fact] = {}
    for band, column in oracle.charts.records.columns.spans():
        ranks = [rank for rank in oracle.ranks if rank in band]
        for total in SUMS if ranks else ():
            rolls = [roll for roll in ROLLS if dice_sum(roll) == total]
            rows = [_row(starred, rank, roll) for rank in (ranks[0], ranks[-1]) for roll in rolls]
            for title in rows[0]:
                facts[Place(_chart(band), str(total), title)] = agreed(row[title] for row in rows)
        if ranks:
            facts[Place(_chart(band), "MVP")] = _mvp_rolls(oracle, column, ranks[0])
    return facts | facts_in(OTHERWISE, _otherwise(oracle))


def _row(starred: Oracle, rank: int, roll: int) -> dict[str, str]:
    drawn = draw(starred, rank, roll)
    if not (record := drawn.highlight.record):
        return dict.fromkeys(("Story", "Points", "Player", "If out"), "no record check")
    others = [position for position in get_args(Position) if position != record.player]
    unhurt = draw(starred, rank, roll, missed=others).highlight.record
    hurt = draw(
        starred, rank, roll, missed=[record.player] if record.player else []
    ).highlight.record
    fallback = f"use {hurt.rows[1]}" if hurt and hurt.rows[1:] else ""
    if hurt and fallback:  # the row that it names must be the one that is played
        landed = next(other for other in ROLLS if dice_sum(other) == hurt.rows[-1])
        plain = draw(starred, rank, landed).highlight.record
        if not plain or (plain.story, plain.change) != (hurt.story, hurt.change):
            fallback = hurt.story
    return {
        "Story": record.story,
        "Points": signed(drawn.gained),
        "Player": (record.player or "") if unhurt == record else "any position",
        "If out": fallback,
    }


def _with_columns(oracle: Oracle, columns: dict[str, RecordColumn]) -> Oracle:
    records = changed(oracle.charts.records, columns=Bands(columns))
    return only_event(oracle.staged(records=records), record_check=True)


def _mvp_rolls(oracle: Oracle, column: RecordColumn, rank: int) -> str:
    rows = SumChart({"2-12": RecordRow.model_construct(story="", points=0, player="QB")})
    staged = _with_columns(oracle, {"1+": changed(column, rows=rows)})
    return spans((roll for roll in ROLLS if draw(staged, rank, 11, roll).board.mvp), ROLLS)


def _otherwise(oracle: Oracle) -> Values:
    starred = only_event(oracle, record_check=True)
    beyond = [rank for rank in oracle.ranks if oracle.charts.records.columns.get(rank) is None]
    drawn = [draw(starred, rank) for rank in beyond] or [draw(_with_columns(oracle, {}), 1)]
    label = agreed("A roll" if each.follow_ups else "No roll" for each in drawn)
    yield (
        label,
        "Story",
        agreed(each.highlight.record and each.highlight.record.story for each in drawn),
    )
    yield label, "Points", agreed(signed(each.gained) for each in drawn)


def read(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    for page, heading, match in headings(pages, f"Records: ranks? ({SPAN})"):
        chart = _chart(numbers_in(match[1]))
        for table in tables_beneath(page, heading)[:1]:
            yield from cells_in(page, chart, numbered_rows(table, numbers=numbers_in))
            note = table.box._replace(top=heading.box.bottom, bottom=table.box.top)
            mvp = re.search(r"on (\S+) he is the MVP", joined(page.within(note)))
            if not heading.text.endswith(CONTINUED):
                yield PrintedCell(page, Place(chart, "MVP"), mvp[1] if mvp else "none")
    for page, _, table in tables_under(pages, OTHERWISE):
        yield from cells_in(page, OTHERWISE, labelled_rows(table, _story_and_points))


def _story_and_points(row: PrintedRow) -> dict[str, str]:
    """Read the table's only row, in which a stray line makes a column of its own."""
    return {title or "no column": row[n] for n, title in enumerate(row.titles) if n}


CHECK = Check("Records", expected, read)
