"""boxscore.pdf: the method and a blank worksheet. Also the worksheet filled in for one game."""

from gg_print.charts.setup import Setup
from gg_print.expansions.box_score import Working
from gg_print.layout.boxscore import method, worksheet
from gg_print.layout.document import Part, bind, to_pdf
from gg_print.layout.panels import sheet
from gg_print.layout.theme import Edition

TITLE = "Box scores"
CREDIT = "The quick method for Masters of the Gridiron"


def build(setup: Setup, edition: Edition) -> Part:
    pages = sheet(edition, TITLE, CREDIT, method.panels(setup.charts.box_scores))
    pages += sheet(edition, "Box score worksheet", "One for each offense", worksheet.blank())
    return bind(TITLE, pages, setup.charts.fingerprint)


def box_score_pdf(working: Working, subtitle: str, fingerprint: str, edition: Edition) -> bytes:
    pages = sheet(edition, "Box score", subtitle, worksheet.filled(working))
    return to_pdf(working.box.team, [bind("Game box score", pages, fingerprint)])
