"""The reference charts."""

from gg_print.charts.setup import Setup
from gg_print.layout.charts.chart_1 import chart_1_pages
from gg_print.layout.charts.late_charts import late_charts_pages
from gg_print.layout.charts.matchups import identifier_and_matchups
from gg_print.layout.charts.player_aid import player_aid
from gg_print.layout.charts.winners_losers import winners_losers_page
from gg_print.layout.coach_card import coach_card
from gg_print.layout.document import Part, bind
from gg_print.layout.theme import Edition


def build(setup: Setup, edition: Edition) -> Part:
    charts = setup.charts
    pages = [
        player_aid(setup, edition),
        # Pages 2 and 3 face each other, and hold all that a Spotlight game needs.
        *chart_1_pages(setup, edition),
        *late_charts_pages(charts, edition),
        winners_losers_page(charts, edition),
        *identifier_and_matchups(setup, edition),
        coach_card(setup, edition),
    ]
    return bind("Charts", pages, charts.fingerprint)
