"""Lays out the log sheet: ruled lines on which to note each round's rolls and calls."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from gg_print.charts.fields import QUARTERS
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.geometry import MM, RULE, XS, Box, S, batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.drawing.typography import wrap
from gg_print.layout.kit.tracker.sheet import LINE, Sheet, Tracker, write
from gg_print.narration.waiting import entries_this_round
from gg_print.record.log import ANSWERS

TITLE, SUBTITLE = "Season log", "Your rolls and calls, as a dice file holds them"
_HOW = (
    "Write every roll in the order thrown, green die first and before any shift, even one that is "
    "rolled again. Put a call’s word after the roll that opened the choice, and before any roll "
    "that it causes: 24 go 61 two 15. Then type the sheet up, labels and all, for "
    "gg-print season --dice. With no log, type the league sheet’s Team, Close and Rank into a "
    "spreadsheet, and give your playoff scores to gg-print play NAME --ladder FILE."
)
_CHOICES = {"go_for_it": "Go for it?", "two_point": "Try for two?", "onside": "Kick onside?"}
_LABEL, _ENTRY = 20 * MM, 8 * MM  # the widths of a checkpoint, and of a roll written by hand
# The rolls to leave room for. Games have some to spare, for calls and for rolling again.
_HIGHLIGHT, _QUICK_GAME, _UPDATE = 5, 4, 1.5


class Space(NamedTuple):
    """Holds the room for a round."""

    round: int | str
    entries: float


def season_log(tracker: Tracker) -> Sheet:
    """In a season so far, start with the round that is under way."""
    galley, record = tracker.galley, tracker.record
    label, entry = tracker.edition.scaled(_LABEL), tracker.edition.scaled(_ENTRY)
    spaces, written = list(_spaces(tracker)), list[str]()
    if record and (now := record.waiting):
        spaces = spaces[[space.round for space in spaces].index(now.round) :]
        so_far = " ".join(map(str, entries_this_round(record, now)))
        written = wrap(so_far, galley.type.small_entry, galley.width - label - S * 1.5)
    blocks = [galley.text(_HOW), _key(tracker)]
    across = int(galley.width / (label + _HIGHLIGHT * entry))
    for short, run in groupby(spaces, lambda space: space.entries <= _HIGHLIGHT):
        for some in batches(list(run), across if short else 1):
            count = max(ceil(some[0].entries * entry / (galley.width - label)), len(written))
            for line in range(count):
                text = written.pop(0) if written else ""
                draw = partial(_line, [space.round for space in some], across, line, text)
                height, last = tracker.edition.scaled(LINE), line == count - 1
                blocks.append(Block(height, draw, stretch=S * 3, keep=line == 0 and not last))
    blocks[2] = blocks[2]._replace(gap=S * 1.5)
    return Sheet(TITLE, SUBTITLE, blocks)


def _spaces(tracker: Tracker) -> Iterator[Space]:
    schedule = tracker.schedule
    game = 2 * QUARTERS * schedule.updates_per_quarter * _UPDATE
    entries = {
        "highlight": _HIGHLIGHT,
        "winners_losers": schedule.games_per_round * _QUICK_GAME,
        "spotlight": game,
    }
    for number, kind in enumerate(schedule.kinds, 1):
        yield Space(number, entries[kind])
    playoff_game = 1 if "quick-playoffs" in tracker.rules else game
    for round, games in tracker.playoffs.items():
        yield Space(round, playoff_game * len(games))


def _key(tracker: Tracker) -> Block:
    galley = tracker.galley
    columns = [Column(title, None, "center") for title in _CHOICES.values()]
    words = [f"Yes: {yes}     No: {no}" for no, yes in ANSWERS.values()]
    return galley.table(columns, [Row(words)], padding=XS)._replace(gap=S)


def _line(
    rounds: Sequence[int | str], across: int, line: int, text: str, page: Page, box: Box
) -> None:
    """Draw a line of these rounds, side by side. The last takes any room that is left."""
    cells = box.columns([*[box.width / across] * (len(rounds) - 1), None])
    for round, cell in zip(rounds, cells, strict=True):
        label, room = cell.cut_left(page.scaled(_LABEL))
        name = f"round {round}" if isinstance(round, int) else round.replace("_", " ")
        page.panel(label)
        if not line:
            page.cell(label.inset(XS, 0), f"{name}:", page.type.label)
        entry, tooltip = text if cell is cells[0] else "", f"Log: {name}, line {line + 1}"
        write(page, room, f"log {name} line {line + 1}", entry, "left", tooltip)
    if not line:
        page.rule(box, box.y, "rule", RULE)
    page.rule(box, box.bottom)
