"""Says which charts each printed part must have. A part is known by the name in its footer."""

from collections.abc import Sequence

from gg_print.analysis.history import History
from gg_print.verify.cells import Check
from gg_print.verify.checks import (
    box_scores,
    coach_card,
    compact,
    highlights,
    log_sheet,
    offseason,
    optional_rules,
    pairings,
    player_aid,
    record_book,
    record_book_prose,
    records,
    report,
    rulebook,
    sideline,
    spotlight,
    squares,
    standings,
    worked_example,
)
from gg_print.verify.checks.bracket import BRACKET, bracket
from gg_print.verify.checks.highlight_notes import highlight_notes, round_finder
from gg_print.verify.checks.large_print import for_large_print
from gg_print.verify.checks.line_scores import ON_GAME_PAGES, SHEETS, line_scores
from gg_print.verify.checks.report import offseason as offseason_report
from gg_print.verify.checks.rulebook import tables as rulebook_tables
from gg_print.verify.checks.tracker import ANY_TEAMS, CALENDAR, DIVISIONS, tracker
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.passages import Passage, passages, say

CONTENTS, HIGHLIGHTS, TRACKER, REPORT = "Contents", "Highlights", "Tracker", "Season report"
RULEBOOK, COMPACT = "Rulebook", "Compact edition"
RECORD_BOOK = record_book.TITLE
OFFSEASON_REPORT = offseason_report.TITLE
BOX_SCORES = "Box scores"


def _highlights(folded: bool) -> tuple[Check, ...]:
    return highlights.CHECK, *highlight_notes(folded), records.CHECK


def _sheets(filled: bool) -> tuple[Check, ...]:
    return *tracker(filled), *line_scores(filled), bracket(filled)


PARTS: dict[str, tuple[Check, ...]] = {
    CONTENTS: (round_finder("The complete kit"),),
    RULEBOOK: (*rulebook_tables.CHECKS, optional_rules.ON_THE_COVER),
    HIGHLIGHTS: _highlights(folded=False),
    "Charts": (
        *pairings.CHECKS,
        *spotlight.CHECKS,
        *player_aid.CHECKS,
        *optional_rules.IN_THE_CHARTS,
    ),
    TRACKER: _sheets(filled=False),
    "Sideline": sideline.CHECKS,
    BOX_SCORES: box_scores.CHECKS,
    offseason.TITLE: offseason.CHECKS,
    REPORT: _sheets(filled=True),
    RECORD_BOOK: record_book.CHECKS,
}
# A kit from before the off-season has only these.
FIRST_PARTS = [part for part in PARTS if part not in (offseason.TITLE, REPORT, RECORD_BOOK)]
PARTS[OFFSEASON_REPORT] = ()
LARGE_PRINT_PARTS = [CONTENTS, RULEBOOK, HIGHLIGHTS, "Charts", TRACKER]
PARTS[COMPACT] = (*(c for c in PARTS["Charts"] if c is not pairings.IDENTIFIER), records.CHECK)
PARTS["Charts"] += (coach_card.CHECK,)
PARTS[squares.PART] = squares.CHECKS
_FOLDED = _highlights(folded=True)
_FULL_REPORT = (*PARTS[REPORT], standings.CHECK, ON_GAME_PAGES)


def checks_for(
    part: str, pages: Sequence[PrintedPage], any_teams: bool, unfinished: bool = False
) -> tuple[Check, ...]:
    # The first trackers were printed without a log sheet.
    logged = unfinished or (part == TRACKER and titled_pages(pages, log_sheet.TITLE))
    checks = *_checks(part, pages, any_teams, unfinished), *([log_sheet.CHECK] if logged else [])
    return tuple(map(for_large_print, checks)) if any(p.large_print for p in pages) else checks


def _checks(
    part: str, pages: Sequence[PrintedPage], any_teams: bool, unfinished: bool
) -> tuple[Check, ...]:
    if part == TRACKER and any_teams:
        return tuple(ANY_TEAMS if check.name == DIVISIONS else check for check in PARTS[part])
    if part == squares.PART and any_teams:
        return squares.ANY_TEAMS
    if part == COMPACT:
        return *PARTS[part], *compact.checks(pages)
    # The first kits had no worked example.
    if part == BOX_SCORES and titled_pages(pages, worked_example.TITLE):
        return *PARTS[part], *worked_example.CHECKS
    if part == HIGHLIGHTS and any(page.folded for page in pages):
        return _FOLDED
    if part == REPORT and not _is_brief(pages, unfinished):
        return _FULL_REPORT
    return (*PARTS[REPORT], standings.CHECK) if unfinished else PARTS.get(part, ())


def _is_brief(pages: Sequence[PrintedPage], unfinished: bool) -> bool:
    brief = [CALENDAR, DIVISIONS, SHEETS, BRACKET]
    brief += [standings.TITLES, log_sheet.TITLE] if unfinished else []
    return len(titled_pages(pages, "|".join(brief))) == len(pages)


def text_checks(
    part: str, pages: Sequence[PrintedPage], oracle: Oracle, any_teams: bool
) -> list[Check]:
    """Return the checks of running text, which are made afresh for each file."""
    if part == RULEBOOK and not rulebook.is_first_edition(pages):
        return [rulebook.rulebook_text(oracle, pages, any_teams)]
    if part in (COMPACT, CONTENTS):
        named = [] if any_teams else [Passage("name", say(oracle.setup.league.name))]
        league = passages("League", pages[:1], named)
        text = [rulebook.compact_text(oracle, pages, any_teams)] if part == COMPACT else []
        return [league, *text]
    if part == REPORT and oracle.saved and not _is_brief(pages, bool(oracle.saved.waiting)):
        return list(report.checks(oracle, pages))
    if part == RECORD_BOOK and oracle.dynasty:
        return [record_book_prose.check(History(oracle.dynasty), pages)]
    if part == OFFSEASON_REPORT:
        return [offseason_report.check(oracle, pages)]
    return []
