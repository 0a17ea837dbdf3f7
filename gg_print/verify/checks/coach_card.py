"""Checks each dot on the coach's card against the exact solver."""

import re
from collections.abc import Iterator, Sequence

from gg_print.analysis.exact.advice import advice
from gg_print.analysis.exact.solver import WORTH_TAKING
from gg_print.engine.spotlight import Spotlight
from gg_print.errors import InputError
from gg_print.record.games import HOME
from gg_print.record.log import ChoiceKind
from gg_print.verify.cells import Check, Facts, Place, PrintedCell
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, PrintedShape, PrintedText, titled_pages
from gg_print.verify.probes.season import playoff_rounds
from gg_print.verify.words import signed

TITLE = "Coach’s card"
_LEADS = range(-20, 17)
_CLEAR_GAIN = 0.01
_HEADINGS: dict[str, ChoiceKind] = {
    "When to go for it": "go_for_it",
    "When to try for two": "two_point",
    "When to kick onside": "onside",
}
_SOLID, _HOLLOW, _NONE = "a solid dot", "a hollow dot", "no dot"


def _place(heading: str, quarter: object, update: object, team: str, lead: int) -> Place:
    return Place(heading, f"quarter {quarter}, update {update}, {team}", f"margin {signed(lead)}")


def _dots(oracle: Oracle) -> Facts:
    game, facts = Spotlight.of(oracle.setup, playoff_rounds(oracle)[0]), {}
    try:
        grids = {heading: advice(game, kind, _LEADS) for heading, kind in _HEADINGS.items()}
    except InputError:  # a game may never end, so there is no advice
        return {}
    for heading, rows in grids.items():
        for update, gains in rows:
            team = "Home" if update % 2 == HOME else "Visitor"
            row = game.period(update), update % game.per_quarter // 2 + 1, team
            for lead, gain in gains.items():
                dot = _HOLLOW if gain > WORTH_TAKING else _NONE
                if gain >= _CLEAR_GAIN:
                    dot = _SOLID
                facts[_place(heading, *row, lead)] = dot
    return facts


def _read_dots(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    for page in titled_pages(pages, TITLE):
        circles = [shape for shape in page.shapes if _is_dot(shape)]
        heading, quarter, columns = "", "", dict[int, float]()
        for text in page.texts:
            if text.text in _HEADINGS:
                heading = text.text
            elif text.text == "Update":
                columns = _columns(page, text)
            elif re.fullmatch(r"\d(st|nd|rd|th)", text.text):
                quarter = text.text[0]
            elif row := re.fullmatch(r"(\d+) +(Home|Visitor)", text.text):
                level = [dot for dot in circles if abs(dot.box.y - text.box.y) < text.size / 2]
                for lead, x in columns.items():
                    dots = [dot for dot in level if dot.box.left < x < dot.box.right]
                    drawn = " and ".join(_HOLLOW if dot.stroke else _SOLID for dot in dots)
                    place = _place(heading, quarter, row[1], row[2], lead)
                    yield PrintedCell(page, place, drawn or _NONE)


def _is_dot(shape: PrintedShape) -> bool:
    return abs(shape.box.width - shape.box.height) < 0.5 and len(shape.outline.loops[0]) > 5


def _columns(page: PrintedPage, title: PrintedText) -> dict[int, float]:
    """Return the middle of each margin's column. A crowded card labels only every other one, and
    large print has the margins behind and those ahead in separate grids."""
    level = [text for text, _ in page.find(r"\d+") if abs(text.box.bottom - title.box.bottom) < 1]
    if len(level) < 2:
        return {}
    least = min(level, key=lambda text: int(text.text)).box.x
    labels = {int(text.text) * (-1 if text.box.x < least else 1): text.box.x for text in level}
    first, last = min(labels), max(labels)
    width = (labels[last] - labels[first]) / max(last - first, 1)
    end = _LEADS[-1] if last == _LEADS[-2] else last
    columns = {lead: labels[first] + (lead - first) * width for lead in range(first, end + 1)}
    even = all(abs(columns[lead] - x) < 1 for lead, x in labels.items())
    return columns if even and len(labels) == len(level) else {}


CHECK = Check(TITLE, _dots, _read_dots)
