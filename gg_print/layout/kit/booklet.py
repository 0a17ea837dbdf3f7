"""Imposes half-size pages two to a side, for folding and stapling."""

from functools import partial
from itertools import chain

from reportlab.pdfgen.canvas import Canvas

from gg_print.layout.drawing.document import Part
from gg_print.layout.drawing.page import Page


def impose(part: Part, duplex: str) -> Part:
    """The pages must number a multiple of four. Without duplex, all the fronts come first."""
    pages = part.pages
    fronts, backs = [], []
    for sheet in range(len(pages) // 4):
        near, far = 2 * sheet, len(pages) - 1 - 2 * sheet
        fronts.append(_side(pages[far], pages[near], f"Sheet {sheet + 1}, front", False))
        # A landscape sheet that flips on its long edge comes up upside down.
        turned = duplex == "long-edge"
        backs.append(_side(pages[near + 1], pages[far - 1], f"Sheet {sheet + 1}, back", turned))
    if duplex == "none":
        return Part(part.title, (*fronts, *backs))
    return Part(part.title, tuple(chain(*zip(fronts, backs, strict=True))))


def _side(left: Page, right: Page, name: str, turned: bool) -> Page:
    side = Page(left.edition, name, (left.width * 2, left.height))
    side.bookmark(name)

    def place(page: Page, x: float, canvas: Canvas) -> None:
        if turned:
            canvas.transform(-1, 0, 0, -1, side.width, side.height)
        canvas.translate(x, 0)
        page.draw(canvas)

    side.on_canvas(partial(place, left, 0))
    side.on_canvas(partial(place, right, left.width))
    return side
