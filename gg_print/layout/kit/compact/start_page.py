"""Lays out the compact edition's first page, from templates/compact.md and the rulebook's words."""

from collections.abc import Mapping

from gg_print import bundled
from gg_print.layout.drawing.edition import Edition, theme
from gg_print.layout.drawing.flow import beside, fill, level, page_depth, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, S, batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.rulebook.chapters import GUTTER
from gg_print.layout.kit.rulebook.manuscript import Typesetter
from gg_print.layout.kit.rulebook.prose import contents_lines
from gg_print.narration.rulebook.placeholders import Placeholders
from gg_print.setup import Setup
from gg_print.text.spans import span


def start_pages(setup: Setup, edition: Edition, lengths: Mapping[str, int]) -> list[Page]:
    """`lengths` has the pages that each section takes, in their order after these."""
    galley, spans = Galley.across(edition), dict.fromkeys(lengths, "")
    column = galley.columns(2, GUTTER)[0]
    contents = contents_lines(spans, 5.6 * MM, galley.type.prose, galley.type.display.at(11))
    inserts = {"contents": lambda *_: [stacked(*contents)._replace(gap=S)]}
    typesetter = Typesetter(setup, column, inserts, Placeholders(setup))
    (chapter,) = typesetter.chapters(bundled.TEMPLATES / "compact.md")
    # The other optional rules are given in full by the charts.
    games = "quick-playoffs" if "quick-playoffs" in setup.rules else "playoff-games"
    blocks = chapter.blocks + typesetter.quoted(games)
    blocks += typesetter.quoted("black-monday") if "black-monday" in setup.rules else []
    blocks += [column.text(theme().credit, galley.type.footnote, GUTTER / 2)]
    depth = page_depth(edition)
    count = len(fill(blocks, depth, len(blocks))[0])
    columns = [stacked(*one) for one in level(blocks, depth, count + count % 2)]
    pairs = [beside(pair, 2, GUTTER) for pair in batches(columns, 2)]
    last = len(pairs)
    for title, length in lengths.items():
        spans[title] = span(range(last + 1, last + length + 1))
        last += length
    subtitle = f"Compact edition · {setup.league.name}"
    return galley.pages(theme().title, subtitle, pairs, bookmark=chapter.title)
