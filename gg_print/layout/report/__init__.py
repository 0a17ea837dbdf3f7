"""Lays out a season's report from its record."""

from collections.abc import Sequence
from functools import partial

from gg_print.analysis.exact.calls import own_calls
from gg_print.analysis.simulation.title_race import Outlook
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, height_of, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.pictures import to_pngs
from gg_print.layout.kit.tracker import log_sheet, tracker_pages
from gg_print.layout.kit.tracker.bracket import bracket_page
from gg_print.layout.kit.tracker.sheet import Tracker
from gg_print.layout.report.calls import call_sections
from gg_print.layout.report.command import command_block
from gg_print.layout.report.diary import diary_section
from gg_print.layout.report.front_page import front_pages
from gg_print.layout.report.games import game_sections
from gg_print.layout.report.leaders import leader_sections
from gg_print.layout.report.pieces import PADDING, Section
from gg_print.layout.report.race import race_page
from gg_print.layout.report.so_far import so_far_pages
from gg_print.layout.report.standings import standings_pages
from gg_print.layout.report.team_seasons import team_sections
from gg_print.layout.report.title_chances import title_chances_page
from gg_print.record.season import SeasonRecord

TITLE = "Season report"
_DPI = 150


def report_pdf(
    record: SeasonRecord, edition: Edition, brief: bool = False, chances: Sequence[Outlook] = ()
) -> bytes:
    pages = report_pages(record, edition, brief, chances)
    return to_pdf(TITLE, [bind(TITLE, pages, record.fingerprint)])


def report_pictures(record: SeasonRecord, edition: Edition) -> dict[str, bytes]:
    """Return the front page, the bracket and any race, by their files' names."""
    pages = {
        "front-page.png": report_pages(record, edition)[0],
        "bracket.png": bracket_page(Tracker.of(record, edition)),
        **({"race.png": race_page(record, edition)} if record.rounds else {}),
    }
    return dict(zip(pages, to_pngs(list(pages.values()), _DPI), strict=True))


def report_pages(
    record: SeasonRecord, edition: Edition, brief: bool = False, chances: Sequence[Outlook] = ()
) -> list[Page]:
    tracker = Tracker.of(record, edition)
    edition = tracker.edition
    if brief:
        ladder = standings_pages(record, edition) if record.waiting else []
        log = tracker.pages(log_sheet.season_log(tracker)) if record.waiting else []
        return [*tracker_pages(tracker), bracket_page(tracker), *ladder, *log]
    galley = Galley.across(edition, PADDING)
    sections = [
        *team_sections(record, galley),
        *game_sections(record, tracker, galley),
        *leader_sections(record, galley),
    ]
    after_diary: list[Block] = []
    for calls in call_sections(record, own_calls(record), galley):
        if height_of(calls.blocks) < edition.size[1] / 2:  # too few for a page of their own
            after_diary = calls.run_in(galley)
        else:
            sections.insert(0, calls)
    if sections and height_of(sections[-1].blocks) < edition.size[1] / 4:  # a few quick games
        after_diary += sections.pop().run_in(galley)
    (sections[-1].blocks if sections else after_diary).append(command_block(record, galley))
    diary = diary_section(record, tracker, galley)
    diary.blocks.extend(after_diary)
    log, diary_pages = _log_and_diary(tracker, diary, galley)
    pages = [
        bracket_page(tracker),
        *tracker_pages(tracker),
        *log,
        *standings_pages(record, edition),
        *([race_page(record, edition)] if record.rounds else []),
        *([title_chances_page(record, chances, edition)] if chances else []),
        *diary_pages,
        *(page for section in sections for page in section.pages(edition)),
    ]
    front = so_far_pages if record.waiting else front_pages
    return [*front(record, edition, pages), *pages]


def _log_and_diary(
    tracker: Tracker, diary: Section, galley: Galley
) -> tuple[list[Page], list[Page]]:
    """Return the pages before the standings, and those after the race.

    In a season so far, a log or a diary that is short follows the other's end, after the race.
    """
    told, short = diary.blocks, tracker.edition.size[1] / 2
    log: list[Block] = (
        log_sheet.season_log(tracker).blocks if tracker.record and tracker.record.waiting else []
    )
    sheets = partial(tracker.galley.pages, log_sheet.TITLE, log_sheet.SUBTITLE)
    if log and height_of(log) < short:
        told, log = [*told, stacked(*Section(log_sheet.TITLE, "", log, []).run_in(galley))], []
    if log and height_of(told) < short:
        return [], sheets([*log, *diary.run_in(galley)])
    return sheets(log) if log else [], tracker.galley.pages(diary.title, diary.subtitle, told)
