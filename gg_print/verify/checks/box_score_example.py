"""Checks the box score sheet's worked example, against the expansion's own working."""

from gg_print.expansions.box_scores.example import worked_example
from gg_print.expansions.box_scores.method import Working
from gg_print.expansions.sideline.wording import rating_text
from gg_print.record.stat_lines import StatLine
from gg_print.verify.cells import Check
from gg_print.verify.oracle import Oracle
from gg_print.verify.tables import PrintedTable
from gg_print.verify.values import Values, across, labelled_rows, table_check
from gg_print.verify.words import figure, signed

TITLE = "Worked example"
_ATTEMPT = ("Card", "Rating used", "Play", "Result", "Key player", "TD, INT, sack, fumble")


def _attempts(oracle: Oracle) -> Values:
    credits = worked_example(oracle.charts.box_scores).credits
    for number, (attempt, key, extras) in enumerate(credits, 1):
        used, play = attempt.rating.replace("_", " ").title(), attempt.play
        play_name = f"{play[:4].title()} {play[5:].upper()}"
        cells = attempt.card, used, play_name, attempt.result, key or "nobody", ", ".join(extras)
        yield from across(f"attempt {number}", dict(zip(_ATTEMPT, cells, strict=True)))


def _in_order(table: PrintedTable) -> Values:
    for number, row in enumerate(table.rows, 1):
        yield from across(f"attempt {number}", {title: row[title] for title in row.titles})


def _passing(working: Working, line: StatLine) -> dict[str, object]:
    total, first, second = line.passing, *(step[line.player] for step in working.steps[:2])
    assert total
    caught = second.passing.count - first.passing.count
    return {
        "Step 1 comp/att": f"{first.passing.count}/{first.passing.count + first.incompletions}",
        "Step 1 yards": figure(first.passing.yards),
        "Step 2 comp/att": f"{caught}/{caught + second.incompletions - first.incompletions}",
        "Step 2 yards": signed(second.passing.yards - first.passing.yards),
        "Total comp/att": f"{total.completions}/{total.attempts}",
        "Total yards": figure(total.yards),
        "TD": total.touchdowns,
        "INT": total.interceptions,
        "Times sacked": total.sacks,
        "Passer rating": rating_text(total.rating),
    }


def _touches(working: Working, line: StatLine, kind: str) -> dict[str, object]:
    first, second, _, total = (getattr(step[line.player], kind) for step in working.steps)
    noun, added = "rushes" if kind == "rushing" else "catches", ("", "")
    if (second.count, second.yards) != (first.count, first.yards):
        added = signed(second.count - first.count), signed(second.yards - first.yards)
    cells = {
        f"Step 1 {noun}": first.count,
        "Step 1 yards": figure(first.yards),
        f"Step 2 {noun}": added[0],
        "Step 2 yards": added[1],
        f"Step 3 {noun}": "",
        "Step 3 yards": "",
        f"Total {noun}": total.count,
        "Total yards": figure(total.yards),
        "TD": total.touchdowns,
    }
    return cells | {"Fum.": line.fumbles} if kind == "rushing" else cells


def _stat_lines(kind: str) -> Check:
    def expected(oracle: Oracle) -> Values:
        working = worked_example(oracle.charts.box_scores)
        for line in working.box.lines:
            if getattr(line, kind) or (kind == "rushing" and line.fumbles):
                rating = getattr(working.offense.players[line.player], kind)
                yield line.player, "Card rating", "" if rating is None else rating
                passing = kind == "passing"
                cells = _passing(working, line) if passing else _touches(working, line, kind)
                yield from across(line.player, cells)

    return table_check(f"Example’s {kind}", expected, labelled_rows, kind.title(), TITLE)


CHECKS = (
    table_check("Example’s attempts", _attempts, _in_order, "Attempts, in order", TITLE),
    *map(_stat_lines, ("passing", "rushing", "receiving")),
)
