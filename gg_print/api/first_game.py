"""Finds, by the bookmarks of kit.pdf, the few pages that it takes to begin a season."""

from io import BytesIO
from typing import Any, NamedTuple

from pypdf import PdfReader

from gg_print.layout.kit.charts.player_aid import TITLE as PLAYER_AID
from gg_print.layout.kit.tracker import calendar, divisions
from gg_print.setup import Setup

_MOST_ROUNDS = 6


class FirstGame(NamedTuple):
    rounds: list[int]
    pages: dict[str, list[int]]  # by what they hold


def first_game(kit: bytes, setup: Setup) -> FirstGame:
    """Take the rounds up to the first Spotlight game or record check, which need many more."""
    charts, rounds = setup.charts, list[int]()
    quick, highlights = charts.calendar.winners_losers, charts.calendar.rounds_of("highlight")
    for round in setup.rounds_to_play[:_MOST_ROUNDS]:
        rows = charts.highlights[round].values() if round in highlights else ()
        if not (rows or round in quick) or any(row.record_check for row in rows):
            break
        rounds.append(round)
    wanted = {
        "the quick start": ["Quick start"],
        "the highlight rounds": [f"Round {n}" for n in rounds if n in highlights],
        "the player aid": [PLAYER_AID],
        "Winners & Losers": ["Winners & Losers"] if set(rounds) & set(quick) else [],
        "the tracker’s calendar and league": [calendar.TITLE, divisions.TITLE],
        "the squares to cut out, and their mat": ["Squares"],
    }
    reader = PdfReader(BytesIO(kit))
    found = _bookmarked(reader, reader.outline, len(reader.pages) + 1)
    start = found["Quick start"]
    if not reader.pages[start.stop - 1].extract_text().startswith("Contents"):
        found["Quick start"] = range(start.start, start.stop + 1)  # it ends above that chapter
    pages = {what: [n for title in titles for n in found[title]] for what, titles in wanted.items()}
    return FirstGame(rounds, {what: numbers for what, numbers in pages.items() if numbers})


def _bookmarked(reader: PdfReader, outline: list[Any], end: int) -> dict[str, range]:
    """Give each bookmark the pages up to the next of its level. A list holds a lower level."""
    found: dict[str, range] = {}
    for entry in reversed(outline):
        if isinstance(entry, list):
            found |= _bookmarked(reader, entry, end)
            continue
        first = (reader.get_destination_page_number(entry) or 0) + 1
        found[entry.title], end = range(first, max(end, first + 1)), first
    return found
