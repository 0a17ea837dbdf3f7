"""Says which charts each printed part must have. A part is known by the name in its footer."""

from collections.abc import Sequence

from gg_print.verify.cells import Check
from gg_print.verify.checks import (
    box_score_example,
    box_scores,
    coach_card,
    compact,
    highlights,
    offseason,
    pairings,
    player_aid,
    records,
    rulebook_examples,
    rulebook_tables,
    sideline,
    spotlight,
    squares,
    standings,
)
from gg_print.verify.checks.bracket import BRACKET, bracket
from gg_print.verify.checks.highlight_notes import IDENTIFIERS, INJURY_NOTES, round_finder
from gg_print.verify.checks.large_print import for_large_print
from gg_print.verify.checks.line_scores import ON_GAME_PAGES, SHEETS, line_scores
from gg_print.verify.checks.tracker import CALENDAR, DIVISIONS, tracker
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, titled_pages

CONTENTS, COMPACT = "Contents", "Compact edition"
REPORT, OFFSEASON_REPORT, RECORD_BOOK = "Season report", "Off-season report", "Record book"
YEARBOOK = "Team yearbook"
WITH_RECORDS = {REPORT, YEARBOOK, OFFSEASON_REPORT, RECORD_BOOK}
_GAME_CHARTS = (*pairings.CHECKS, *spotlight.CHECKS, *player_aid.CHECKS)


def _sheets(filled: bool) -> tuple[Check, ...]:
    return *tracker(filled), *line_scores(filled), bracket(filled)


# A part with no charts has only its wording compared.
PARTS: dict[str, tuple[Check, ...]] = {
    CONTENTS: (round_finder("The complete kit"),),
    "Rulebook": (*rulebook_tables.CHECKS, rulebook_examples.CHECK),
    "Highlights": (
        highlights.CHECK,
        IDENTIFIERS,
        INJURY_NOTES,
        round_finder("Find a round"),
        records.CHECK,
    ),
    "Charts": (pairings.IDENTIFIER, *_GAME_CHARTS, coach_card.CHECK),
    "Tracker": _sheets(filled=False),
    "Squares": squares.CHECKS,
    "Sideline": sideline.CHECKS,
    "Box scores": (*box_scores.CHECKS, *box_score_example.CHECKS),
    offseason.TITLE: offseason.CHECKS,
    "Hall of Champions": (),
    COMPACT: (*_GAME_CHARTS, records.CHECK, *compact.CHECKS),
    REPORT: _sheets(filled=True),
    YEARBOOK: (standings.CHECK,),
    OFFSEASON_REPORT: (),
    RECORD_BOOK: (),
}
# The others have grids, with titles in several types.
RULED = {part for part, checks in PARTS.items() if checks} - {"Tracker", "Squares", *WITH_RECORDS}


def checks_for(part: str, pages: Sequence[PrintedPage], oracle: Oracle) -> tuple[Check, ...]:
    checks = PARTS.get(part, ())
    if part == REPORT and not is_brief(pages):
        return *checks, standings.CHECK, ON_GAME_PAGES
    if part == REPORT and oracle.season and oracle.season.waiting:
        return *checks, standings.CHECK
    return tuple(map(for_large_print, checks)) if any(p.large_print for p in pages) else checks


def is_brief(report: Sequence[PrintedPage]) -> bool:
    sheets = CALENDAR, DIVISIONS, SHEETS, BRACKET, standings.TITLES, "Season log"
    return len(titled_pages(report, "|".join(sheets))) == len(report)
