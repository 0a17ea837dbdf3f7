"""Lays out the box score method, its example and a blank worksheet, or one game's worksheet."""

from gg_print.expansions.box_scores.example import worked_example
from gg_print.expansions.box_scores.method import Working
from gg_print.layout.drawing.document import Part, bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.kit.boxscore import method, worksheet
from gg_print.setup import Setup

TITLE = "Box scores"
CREDIT = "The quick method for Masters of the Gridiron"
_HOW_TO_READ = (
    "This is the method’s own example, worked by the tables in this part. Step 1 comes from each "
    "card’s rating. Step 2 adds up the attempts in which the player threw or was the key player. "
    "Step 3 is blank, since no variety is used. The method itself prints some other totals: "
    "rulings B2 and B3 in the rulebook say why."
)


def build(setup: Setup, edition: Edition) -> Part:
    galley, charts = Galley.across(edition), setup.charts.box_scores
    example = [galley.text(_HOW_TO_READ), *worksheet.filled(worked_example(charts), galley)]
    pages = [
        *galley.panel_pages(TITLE, CREDIT, method.panels(charts, galley)),
        *galley.panel_pages("Worked example", "The worksheet, filled in", example),
        *galley.panel_pages("Box score worksheet", "One for each offense", worksheet.blank(galley)),
    ]
    return bind(TITLE, pages, setup.charts.fingerprint)


def box_score_pdf(working: Working, subtitle: str, fingerprint: str, edition: Edition) -> bytes:
    galley = Galley.across(edition)
    pages = galley.panel_pages("Box score", subtitle, worksheet.filled(working, galley))
    return to_pdf(working.box.team, [bind("Game box score", pages, fingerprint)])
