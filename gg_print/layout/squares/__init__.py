"""A league into squares to cut out, and the ladder mat that they stand on."""

from gg_print.charts.setup import Setup
from gg_print.layout.document import Part, bind
from gg_print.layout.squares.mat import mat_pages
from gg_print.layout.squares.sheet import sheet
from gg_print.layout.theme import Edition


def build(setup: Setup, edition: Edition) -> Part:
    sheets = [sheet(setup, edition, conference) for conference in setup.league.conferences]
    return bind("Squares", [*sheets, *mat_pages(setup.charts, edition)], setup.charts.fingerprint)
