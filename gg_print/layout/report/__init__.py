"""Lays out a season's report from its record."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from gg_print.analysis.exact.calls import own_calls
from gg_print.analysis.simulation.title_race import Outlook
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.pictures import to_pngs
from gg_print.layout.kit.tracker import tracker_pages, tracker_sheets
from gg_print.layout.kit.tracker.bracket import bracket_page, small_bracket
from gg_print.layout.kit.tracker.games import PLAYOFFS
from gg_print.layout.kit.tracker.log_sheet import season_log
from gg_print.layout.kit.tracker.sheet import Sheet, Tracker
from gg_print.layout.report.calls import call_chapters
from gg_print.layout.report.chapters import Chapter, chapter_pages, page_head
from gg_print.layout.report.command import command_block
from gg_print.layout.report.diary import diary_chapter
from gg_print.layout.report.front_page import FrontPage
from gg_print.layout.report.games import game_chapters
from gg_print.layout.report.leaders import honors_chapters
from gg_print.layout.report.race import race_chapter
from gg_print.layout.report.standings import standings_chapter
from gg_print.layout.report.teams import team_chapters
from gg_print.layout.report.title_chances import title_chances_chapter
from gg_print.names import NAMES
from gg_print.narration.story import tell
from gg_print.record.season import SeasonRecord

TITLE = "Season report"
MOST_PAGES = 26  # unless it is in full, or has the title chances
_FEW_CALLS = 16  # are listed, if there is no room for all
_FEW_TEAMS = 10  # whose divisions fit under a small bracket
_FEW_ROUNDS = 12  # after a late start, they are too few for a calendar, and the diary has them
_NOTES_MM = (20, 29, 29)  # wider than the kit's, for whole names of quarterbacks and coaches
_DPI = 150
_PADDING = 1.6  # points, above and below a table's rows


def report_pdf(
    record: SeasonRecord,
    edition: Edition,
    brief: bool = False,
    chances: Sequence[Outlook] = (),
    full: bool = False,
    names: str = NAMES[0],
) -> bytes:
    if brief:
        pages = _brief(record, edition)
    else:
        pages = report_pages(record, edition, chances, full, names)
    return to_pdf(TITLE, [bind(TITLE, pages, record.fingerprint)])


def report_pictures(record: SeasonRecord, edition: Edition, names: str) -> dict[str, bytes]:
    """Return the front page, the bracket and any race, by their files' names."""
    pages = {
        "front-page.png": report_pages(record, edition, names=names)[0],
        "bracket.png": bracket_page(Tracker.of(record, edition), page_head),
    }
    if record.rounds:
        race = race_chapter(record, Galley.across(edition))
        pages["race.png"] = chapter_pages([race], edition)[0]
    return dict(zip(pages, to_pngs(list(pages.values()), _DPI), strict=True))


def _brief(record: SeasonRecord, edition: Edition) -> list[Page]:
    tracker = Tracker.of(record, edition)
    pages = [*tracker_pages(tracker), bracket_page(tracker)]
    if record.waiting:
        standings = standings_chapter(record, Galley.across(edition, _PADDING))
        pages += [*chapter_pages([standings], edition), *tracker.pages(season_log(tracker))]
    return pages


def report_pages(
    record: SeasonRecord,
    edition: Edition,
    chances: Sequence[Outlook] = (),
    full: bool = False,
    names: str = NAMES[0],
) -> list[Page]:
    story = tell(record, names=names)
    record, tracker = story.record, Tracker.of(story.record, edition)
    galley = Galley.across(tracker.edition, _PADDING)
    front, diary = FrontPage(story, galley), diary_chapter(record, tracker, galley)
    options = ["--full"] if full and any(game.updates for game in record.games) else []
    options += [f"--names {names}"] if names != NAMES[0] else []
    *rounds, last = diary.blocks
    command = command_block(record, options, galley)
    books = [
        standings_chapter(record, galley),
        *([race_chapter(record, galley)] if record.rounds else []),
        *([title_chances_chapter(record, chances, galley)] if chances else []),
        *front.overleaf,
        diary._replace(blocks=[*rounds, last._replace(keep=True), command]),
    ]
    stories = [
        *team_chapters(story, galley),
        *game_chapters(story, galley, full),
        *honors_chapters(story, galley),
    ]
    if record.waiting:  # the forms are still to be written on, and stay as the kit has them
        stories.append(Chapter(*season_log(tracker)[:3]))
        forms = [bracket_page(tracker), *tracker_pages(tracker)]
    else:
        forms = _filled_in(tracker, quick=not any(g.updates for g in record.games if g.seeds))
    room, calls = inf if full else MOST_PAGES + bool(chances) - 1 - len(forms), own_calls(record)
    for most in sorted({len(calls), min(len(calls), _FEW_CALLS), 0}, reverse=True):
        chapters = [*books, *call_chapters(record, calls, galley, most), *stories]
        pages = chapter_pages(chapters, galley.edition, room)
        if len(pages) <= room:
            break
    pages = [*pages, *forms] if record.waiting else [*forms, *pages]
    return [front.drawn(pages), *pages]


def _filled_in(tracker: Tracker, quick: bool) -> list[Page]:
    """A blank sheet spreads out to fill its page, but one that is filled in may share it."""
    measures = replace(tracker.edition.measures, team_notes_mm=_NOTES_MM)
    tracker = replace(tracker, edition=replace(tracker.edition, measures=measures))
    sheets = tracker_sheets(tracker)
    calendar = [sheets.pop(0)] if tracker.rounds else []
    if tracker.rounds.start > 1 and len(tracker.rounds) < _FEW_ROUNDS:
        calendar = []
    league, *scores = sheets
    scores = [sheet for sheet in scores if not (quick and sheet.title == PLAYOFFS)]  # it is empty
    if len(tracker.playoffs) <= 2 and len(tracker.league.teams) <= _FEW_TEAMS:
        pages, parts = [], [[small_bracket(tracker), league], calendar, scores]
    else:
        pages, parts = [bracket_page(tracker, page_head)], [calendar, [league, *scores]]
    for sheets in filter(None, parts):
        pages += chapter_pages(map(_snug, sheets), tracker.edition)
    return pages


def _snug(sheet: Sheet) -> Chapter:
    blocks = [
        block._replace(
            stretch=min(block.stretch, block.height / 3), gap=min(block.gap, S), give=block.gap
        )
        for block in sheet.blocks
    ]
    return Chapter(sheet.title, sheet.how, blocks)
