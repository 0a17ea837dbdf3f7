"""Sets the worksheet for one offense: blank for a pencil, or filled in with a game's working."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise, zip_longest
from typing import NamedTuple

from gg_print.expansions.box_scores.method import Credit, Working
from gg_print.expansions.box_scores.tally import Tally
from gg_print.expansions.sideline.wording import play_text, rating_text, words
from gg_print.layout.drawing.flow import Block, backed
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, RULE, XS, Box
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.drawing.typography import NARROW_BOLD
from gg_print.record.stat_lines import StatLine
from gg_print.text.words import figure, signed

LINE = 7 * MM
Cells = Sequence[str]


class _Chart(NamedTuple):
    title: str
    blank_rows: int
    who: str = "Player"
    steps: int = 3
    counted: str = ""  # beside the yards
    more: tuple[str, ...] = ()  # totals
    width: float = 13.2 * MM  # of a figure
    note: str = ""


_ATTEMPTS = _Chart("Attempts, in order", 12)
_PASSING = _Chart(
    "Passing",
    1,
    "Quarterback",
    2,
    "comp/att",
    ("TD", "INT", "Times sacked", "Passer rating"),
    14 * MM,
)
_RUSHING = _Chart("Rushing", 3, counted="rushes", more=("TD", "Fum."))
_OVER = (
    "The method lets the catches and their yards add up to more than was thrown, or to less. "
    "That is no error."
)
_RECEIVING = _Chart("Receiving", 6, counted="catches", more=("TD",), note=_OVER)


def blank(galley: Galley) -> list[Block]:
    """Write the team on the first heading's rule, which saves a row."""
    charts = _ATTEMPTS, _PASSING, _RUSHING, _RECEIVING
    first, *rest = (_table(galley, chart, [()] * chart.blank_rows) for chart in charts)
    return [backed(first, lambda page, box: _team_label(page, box.columns(2)[1])), *rest]


def filled(working: Working, galley: Galley) -> list[Block]:
    lines = working.box.lines
    tables: dict[_Chart, list[Cells]] = {
        _ATTEMPTS: [_attempt(credit) for credit in working.credits],
        _PASSING: [_passing(working, line) for line in lines if line.passing],
        _RUSHING: [
            [*_touches(working, line, "rushing"), str(line.fumbles)]
            for line in lines
            if line.rushing or line.fumbles
        ],
        _RECEIVING: [_touches(working, line, "receiving") for line in lines if line.receiving],
    }
    team = galley.measured(partial(_team, working.box.team))
    return [team, *(_table(galley, chart, rows) for chart, rows in tables.items() if rows)]


def _team_label(page: Page, box: Box) -> None:
    page.lines(box.below(box.y + 1.5), ["Team"], page.type.label.at(10.5))


def _team(name: str, page: Page, box: Box) -> float:
    _team_label(page, box)
    line, style = box.cut_left(11 * MM)[1], page.type.entry.at(12)
    y = max(page.paragraph(line.inset(XS, 0), name, style), box.y + style.size) + XS * 0.7
    page.rule(line, y, "rule", RULE)
    return y


def _table(galley: Galley, chart: _Chart, cells: Sequence[Cells]) -> Block:
    """Set a table whose rows are tall enough to write in."""
    columns = _columns(galley, chart)
    rows = [Row([text for text, _ in zip_longest(row, columns, fillvalue="")]) for row in cells]
    table = galley.table(columns, rows, 1.5 * MM, XS * 0.3, least_row=LINE)
    return galley.titled(chart.title, chart.note, table)


def _columns(galley: Galley, chart: _Chart) -> list[Column]:
    entry, total = galley.type.entry.at(10), galley.type.entry.but(face=NARROW_BOLD)
    if chart is _ATTEMPTS:
        return [
            Column("Card", None, "left", entry),
            Column("Rating used", 27 * MM, "left", entry, True),
            Column("Play", 18 * MM, "left", entry, True),
            Column("Result", 18 * MM, "left", entry, True),
            Column("Key player", None, "left", entry, True),
            Column("TD, INT, sack, fumble", 33 * MM, "left", entry, True),
        ]
    by_step = [
        f"Step {n + 1} {what}" for n in range(chart.steps) for what in (chart.counted, "yards")
    ]
    styles = dict.fromkeys(["Card rating", *by_step], entry)
    styles |= dict.fromkeys([f"Total {chart.counted}", "Total yards", *chart.more], total)
    figures = [Column(name, chart.width, "center", style, True) for name, style in styles.items()]
    return [Column(chart.who, None, "left", entry), *figures]


def _attempt(credit: Credit) -> Cells:
    attempt = credit.attempt
    used, play = words(attempt.rating).title(), play_text(attempt.play)
    key, extras = credit.key or "nobody", ", ".join(credit.extras)
    return attempt.card, used, play, attempt.result, key, extras


def _passing(working: Working, line: StatLine) -> Cells:
    def thrown(tally: Tally) -> tuple[int, int, int]:
        return tally.passing.count, tally.passing.count + tally.incompletions, tally.passing.yards

    total = line.passing
    assert total
    first, second = (thrown(step[line.player]) for step in working.steps[:2])
    added = [after - before for before, after in zip(first, second, strict=True)]
    return [
        line.player,
        _card_rating(working, line, "passing"),
        *(f"{first[0]}/{first[1]}", figure(first[2])),
        *(f"{added[0]}/{added[1]}", signed(added[2])),
        *(f"{total.completions}/{total.attempts}", figure(total.yards)),
        *map(str, (total.touchdowns, total.interceptions, total.sacks)),
        rating_text(total.rating),
    ]


def _touches(working: Working, line: StatLine, kind: str) -> Cells:
    *steps, total = [getattr(step[line.player], kind) for step in working.steps]
    cells = [line.player, _card_rating(working, line, kind)]
    cells += [figure(steps[0].count), figure(steps[0].yards)]
    for before, after in pairwise(steps):
        changes = after.count - before.count, after.yards - before.yards
        cells += map(signed, changes) if any(changes) else ("", "")
    return [*cells, str(total.count), figure(total.yards), str(total.touchdowns)]


def _card_rating(working: Working, line: StatLine, kind: str) -> str:
    rating = getattr(working.offense.players[line.player], kind)
    return "" if rating is None else str(rating)
