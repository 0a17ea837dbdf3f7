"""Lays out the reference charts."""

from gg_print.layout.drawing.document import Part, bind
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.kit.charts.chart_1 import chart_1_pages
from gg_print.layout.kit.charts.coach_card import coach_card
from gg_print.layout.kit.charts.last_update import last_update_pages
from gg_print.layout.kit.charts.matchups import identifier_and_matchups
from gg_print.layout.kit.charts.player_aid import player_aid
from gg_print.layout.kit.charts.rare_plays import rare_plays_pages
from gg_print.layout.kit.charts.winners_losers import winners_losers_pages
from gg_print.setup import Setup


def build(setup: Setup, edition: Edition) -> Part:
    charts, galley = setup.charts, Galley.across(edition, padding=1.1)
    aid = player_aid(setup, galley)
    pages = [
        *aid,
        # At the standard size, these two face each other, and so do the next two.
        *chart_1_pages(setup, galley, len(aid) + 1),
        *rare_plays_pages(setup, galley),
        *last_update_pages(setup, galley),
        *coach_card(setup, edition),
        *winners_losers_pages(charts, galley),
        *identifier_and_matchups(setup, galley),
    ]
    return bind("Charts", pages, charts.fingerprint)
