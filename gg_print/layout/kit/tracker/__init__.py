"""Lays out the sheets that a season is written on: blank in the kit, and filled in a report."""

from dataclasses import replace

from gg_print.layout.drawing.document import Part, bind
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.tracker.bracket import bracket_pages
from gg_print.layout.kit.tracker.calendar import calendar_pages
from gg_print.layout.kit.tracker.divisions import division_pages
from gg_print.layout.kit.tracker.games import game_pages
from gg_print.layout.kit.tracker.log_sheet import log_pages
from gg_print.layout.kit.tracker.sheet import Tracker
from gg_print.narration.reminders import tracker_schedule
from gg_print.setup import Setup


def build(setup: Setup, edition: Edition) -> Part:
    edition = replace(edition, landscape=edition.measures.tracker_landscape)
    opening = setup.opening_points if edition.filled else {}
    tracker = Tracker(tracker_schedule(setup), setup.league, edition, opening, setup.rules)
    pages = [*tracker_pages(tracker), *bracket_pages(tracker), *log_pages(tracker)]
    return bind("Tracker", pages, setup.charts.fingerprint)


def tracker_pages(tracker: Tracker) -> list[Page]:
    """Return the sheets that every report has, after its bracket."""
    return [*calendar_pages(tracker), *division_pages(tracker), *game_pages(tracker)]
