"""The baseline for the kit's speed: 40 pages of 36 three-cell rows on a bare ReportLab canvas."""

import sys

import fontpkg_fira_sans_condensed
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

FACE = "FiraSansCondensed-Regular"

pdfmetrics.registerFont(
    TTFont(FACE, str(fontpkg_fira_sans_condensed.ROOT / "files" / f"{FACE}.ttf"))
)
canvas = Canvas(sys.argv[1], pagesize=(612, 792))
for page in range(1, 41):
    canvas.setFont(FACE, 9.5)
    for row in range(36):
        y = 720 - 18 * row
        canvas.drawString(40, y, f"{row // 6 + 1}{row % 6 + 1}")
        canvas.drawString(70, y, f"Nobody can cover the No. {row} receiver in round {page}")
        canvas.drawString(520, y, f"{row % 7 - 3:+d}")
    canvas.showPage()
canvas.save()
