"""Checks the charts of a Spotlight game: Chart 1, the Rare Plays, Chart 2 and the Miracle."""

from collections.abc import Iterator, Sequence
from typing import Literal

from gg_print.charts.rolls import ROLLS
from gg_print.names import PlayoffRound
from gg_print.record.games import VISITOR
from gg_print.verify.cells import Check, Fact, Facts, Place, PrintedCell
from gg_print.verify.checks.plays import play_facts, read_play, row_facts
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage
from gg_print.verify.probes import spotlight as probe
from gg_print.verify.probes.choices import gray_rolls
from gg_print.verify.probes.season import playoff_rounds, round_name
from gg_print.verify.tables import CONTINUED, PrintedRow, PrintedTable, joined, tables, tables_under
from gg_print.verify.values import (
    Values,
    across,
    cells_in,
    chart_check,
    facts_in,
    numbered_rows,
    table_check,
    titled,
)
from gg_print.verify.words import yes

QUARTERS = ("1st", "2nd", "3rd", "4th")
# A column's title has its bound in it, if it has one.
_COLUMNS = {
    "chart_2": {
        "close": ("Chart 2, a close game", r"Home tied, or behind by (?:1–)?(\d+)"),
        "far": ("Chart 2, far behind", r"Home behind by (\d+) or more"),
        "ahead": ("Chart 2, home ahead", r"Home ahead()"),
    },
    "miracle": {
        "close": ("Miracle, a close game", r"Visitor behind by (\d+) or less"),
        "far": ("Miracle, far behind", r"Visitor behind by (\d+) or more"),
    },
}


def _chart_1(oracle: Oracle) -> Values:
    for roll, sightings in probe.chart_1(oracle).items():
        gray = yes(roll in gray_rolls(oracle))
        yield from across(roll, row_facts(oracle, sightings) | {"gray": gray, "diamond": gray})


def _chart_1_row(row: PrintedRow) -> dict[str, str]:
    exception = next((title for title in row.titles if title.startswith("Exception")), "Exception")
    play = read_play(row["Result"], [*row.lines("Story"), *row.lines(exception)])
    if play["Exception"] and exception not in row.titles:  # large print tells its story apart
        del play["Exception’s story"]
    return play | {"gray": yes(row.shaded), "diamond": yes("diamond" in row.marks)}


def _read_chart_1(page: PrintedPage) -> Values:
    for table in tables(page):
        yield from numbered_rows(table, _chart_1_row if "Result" in table.titles else titled)


def _rare_play_rows(oracle: Oracle) -> dict[str, list[int | PlayoffRound]]:
    """Return, by a row's title, the rounds for which a player would read it."""
    playoffs, own = playoff_rounds(oracle), oracle.charts.rare_plays
    shared: list[int | PlayoffRound] = [round for round in playoffs if round not in own]
    rows = {round_name(oracle, round): [round] for round in probe.game_rounds(oracle)}
    if len(shared) < 2:
        return rows
    rows = {title: rounds for title, rounds in rows.items() if rounds[0] not in shared}
    return rows | {"Playoffs" if shared == playoffs else "Later playoffs": shared}


def _rare_plays(oracle: Oracle) -> Values:
    staged, time = probe.with_chart_1(oracle, "rare_play"), probe.clock(oracle)
    for title, rounds in _rare_play_rows(oracle).items():
        for number, quarter in enumerate(QUARTERS):
            updates = [*range(number * time.quarter, (number + 1) * time.quarter)]
            if quarter == QUARTERS[-1]:
                updates[-1:] = range(time.regulation, time.regulation + time.overtime + 1)
            among = [probe.Circumstance(round, None, n, n % 2) for round in rounds for n in updates]
            seen = probe.watch(staged, among, rolls=ROLLS[:1], follow_rare_play=True)[ROLLS[0]]
            result, story = play_facts(oracle, list(seen))
            yield from across(title, {quarter: result, f"{quarter} story": story})


def _by_game(table: PrintedTable) -> Values:
    for row in table.rows:
        cells = {quarter: row.lines(quarter) for quarter in QUARTERS if quarter in table.titles}
        if "Quarter" in table.titles:  # in large print, each quarter has a row
            cells = {row["Quarter"]: row.lines(-1)}
        for quarter, lines in cells.items():
            play = read_play(joined(lines[:1]), lines[1:])
            yield from across(row[0], {quarter: play["Result"], f"{quarter} story": play["Story"]})


def _last_update(name: str, chart: Literal["chart_2", "miracle"]) -> Check:
    def expected(oracle: Oracle) -> Facts:
        last, facts = [probe.clock(oracle).regulation - 1], {}
        for column, margins in probe.column_margins(oracle, chart).items():
            title = _COLUMNS[chart][column][0]
            facts[Place(title, "title")] = _bound(chart, column, margins)
            nearest = sorted(margins, key=abs)[:1]
            among = probe.circumstances(
                oracle, last, nearest, VISITOR if chart == "miracle" else None
            )
            watched = probe.watch(oracle, among, chart if chart == "miracle" else "update")
            for roll, sightings in watched.items():
                facts |= facts_in(title, across(roll, row_facts(oracle, sightings)))
        return facts

    def read(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
        for title, pattern in _COLUMNS[chart].values():
            for page, match, table in tables_under(pages, pattern):
                if not match[0].endswith(CONTINUED):
                    yield PrintedCell(page, Place(title, "title"), match[1])
                plays = numbered_rows(table, lambda row: read_play(row[1], row.lines(2)))
                yield from cells_in(page, title, plays)

    return Check(name, expected, read)


def _bound(chart: str, column: str, margins: list[int]) -> Fact:
    """Return the figure that a column's title needs, if any figure would describe these margins."""
    behind = sorted(-margin if chart == "chart_2" else margin for margin in margins)
    least, most = probe.LEADS[0], probe.LEADS[-1]
    if behind and behind == list(range(behind[0], behind[-1] + 1)):
        if column == "far" and behind[-1] == most:
            return str(behind[0])
        if column == "close" and behind[0] == (0 if chart == "chart_2" else least):
            return str(behind[-1])
        if column == "ahead" and (behind[0], behind[-1]) == (least, -1):
            return ""
    leads = f"{min(margins)} to {max(margins)}" if margins else "none"
    return f"this column for home leads of {leads}"


CHECKS = (
    chart_check("Chart 1", _chart_1, _read_chart_1, "Spotlight Chart 1"),
    table_check("Rare Plays", _rare_plays, _by_game),
    _last_update("Chart 2", "chart_2"),
    _last_update("Miracle", "miracle"),
)
