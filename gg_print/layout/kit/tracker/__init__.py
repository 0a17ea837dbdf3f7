"""Lays out the sheets that a season is written on: blank in the kit, and filled in a report."""

from dataclasses import replace

from gg_print.layout.drawing.document import Part, bind
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.tracker.bracket import bracket_pages
from gg_print.layout.kit.tracker.calendar import calendar_sheet
from gg_print.layout.kit.tracker.divisions import division_sheet
from gg_print.layout.kit.tracker.games import game_sheets
from gg_print.layout.kit.tracker.log_sheet import season_log
from gg_print.layout.kit.tracker.sheet import Sheet, Tracker
from gg_print.narration.reminders import tracker_schedule
from gg_print.setup import Setup


def build(setup: Setup, edition: Edition) -> Part:
    edition = replace(edition, landscape=edition.measures.tracker_landscape)
    opening = setup.opening_points if edition.filled else {}
    tracker = Tracker(
        tracker_schedule(setup), setup.league, edition, opening, setup.rules, start=setup.start
    )
    pages = [*tracker_pages(tracker), *bracket_pages(tracker), *tracker.pages(season_log(tracker))]
    return bind("Tracker", pages, setup.charts.fingerprint)


def tracker_sheets(tracker: Tracker) -> list[Sheet]:
    """Return those that every report has, beside its bracket."""
    calendar = [calendar_sheet(tracker)] if tracker.rounds else []
    return [*calendar, division_sheet(tracker), *game_sheets(tracker)]


def tracker_pages(tracker: Tracker) -> list[Page]:
    return [page for sheet in tracker_sheets(tracker) for page in tracker.pages(sheet)]
