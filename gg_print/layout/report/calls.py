"""Sets the player's calls: the best and the costliest, and then all of them, game by game."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from math import ceil

from gg_print.analysis.exact.calls import WeighedCall
from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, S, batches
from gg_print.layout.drawing.table import Column, Row, Text
from gg_print.layout.drawing.typography import text_width
from gg_print.layout.report.chapters import Chapter
from gg_print.layout.report.pieces import headline_table
from gg_print.narration.calls import COLUMNS, KEY, NOTABLE, call_cells, verdicts
from gg_print.record.season import SeasonRecord

TITLE = "The player’s calls"
_LEAST_CALL = 19 * MM


def call_chapters(
    record: SeasonRecord, calls: Sequence[WeighedCall], galley: Galley, most: int
) -> Iterator[Chapter]:
    """Yield nothing if the player made no calls. List the weightiest, at `most` so many."""
    if not calls:
        return
    blocks = [headline_table(verdicts(record, calls), galley)]
    blocks += [galley.text(KEY, galley.type.note, S)] if most else []
    weighty = sorted(range(len(calls)), key=lambda n: -abs(calls[n].gain))
    listed = [calls[n] for n in sorted(weighty[:most])]
    for _, some in groupby(listed, lambda call: (call.game.round, call.game.visitor)):
        blocks += _game(record, list(some), galley)
    which = "each" if most == len(calls) else "the weightiest. The full report has the rest"
    yield Chapter(TITLE, f"What the exact odds thought of {which}", blocks)


def _game(record: SeasonRecord, calls: list[WeighedCall], galley: Galley) -> list[Block]:
    """Run a game's calls down the left of the page and then, if there is room, the right."""
    teams, game = record.league.by_code, calls[0].game
    code = max(10 * MM, *(text_width(team, galley.type.small_figure) + XS for team in teams))
    widths = [8 * MM, code, 14 * MM, None, 12 * MM, 10.5 * MM, 11 * MM]
    across = int(galley.width / (sum(filter(None, widths)) + _LEAST_CALL))
    columns = [
        Column(title, width, "center" if width else "left", ruled=bool(half and not number))
        for half in range(across or 1)
        for number, (title, width) in enumerate(zip(COLUMNS, widths, strict=True))
    ]
    halves = batches([_cells(call, galley) for call in calls], ceil(len(calls) / (across or 1)))
    lines = [[cell for half in line if half for cell in half] for line in zip_longest(*halves)]
    rows = [Row([*line, *[""] * (len(columns) - len(line))]) for line in lines]
    first, *rest = galley.running_table(columns, [rows], grow=XS)
    who = " at ".join(teams[team].short_name for team in (game.visitor, game.home))
    when = record.league.round_name(game.round)
    title = galley.text(f"{when}: {who}", galley.type.heading.at(10.5), S * 1.5)
    return [stacked(title, first._replace(gap=XS)), *rest]


def _cells(call: WeighedCall, galley: Galley) -> list[Text]:
    style = galley.type.small_figure if abs(call.gain) >= NOTABLE else galley.type.aside
    return [Text(text, style) for text in call_cells(call)]
