"""Sets the worked examples: the dice down the side, and what they did beside them."""

from collections.abc import Callable
from functools import partial

from gg_print.layout.drawing import marks
from gg_print.layout.drawing.flow import Block, backed, space, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import HAIR, MM, RULE, XS, Box, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.rulebook import prose
from gg_print.layout.kit.rulebook.prose import LEADING, Phrase
from gg_print.narration.line_score import column_entry
from gg_print.narration.rulebook.game_example import (
    OPENING,
    ExampleQuarter,
    best_quarter,
    game_example,
)
from gg_print.narration.rulebook.season_examples import (
    Example,
    ExampleStep,
    first_round_example,
    highlight_examples,
)
from gg_print.setup import Setup

_TALLEST_WHOLE = 230 * MM  # a longer example may run on into the next column


def one(example: Callable[[Setup], Example], setup: Setup, galley: Galley) -> list[Block]:
    return _blocks(example(setup), galley)


def first_round(setup: Setup, galley: Galley) -> list[Block]:
    return _blocks(first_round_example(setup, galley.edition.terms), galley)


def highlights(setup: Setup, galley: Galley) -> list[Block]:
    examples = highlight_examples(setup, galley.edition.terms)
    return [block for example in examples for block in _blocks(example, galley)]


def spotlight(setup: Setup, galley: Galley) -> list[Block]:
    quarter = best_quarter(setup)
    example = game_example(quarter, galley.edition.terms)
    if quarter is None:
        return _blocks(example, galley)
    line_score = backed(Block(galley.mm(24), partial(_line_score, quarter)), _ground)
    return _blocks(example, galley, line_score)


def _blocks(example: Example, galley: Galley, *ending: Block) -> list[Block]:
    text = f"Example: {example.title}"

    def title(page: Page, box: Box) -> None:
        _ground(page, box)
        page.cell(box.inset(S, 0), text, page.type.display)

    steps = [
        _step(step, galley, galley.mm(19) if step.roll or number else S)
        for number, step in enumerate(example.steps)
    ]
    depth = max(galley.mm(8), galley.narrower(2 * S).text(text, galley.type.display).height + S)
    blocks = [Block(depth, title, M, keep=True), *steps, *ending]
    whole = sum(block.height for block in blocks) < _TALLEST_WHOLE
    return [*prose.kept(blocks[:-1]), blocks[-1]] if whole else blocks


def _step(step: ExampleStep, galley: Galley, indent: float) -> Block:
    def beneath(page: Page, box: Box) -> None:
        _ground(page, box)
        if step.roll:
            y, die = box.y + XS + page.scaled(LEADING) / 2, galley.mm(4.6)
            for place, face in enumerate(divmod(step.roll, 10)):
                marks.die(page, (box.x + S + die * (0.5 + place * 1.1), y), die, face, not place)
            page.text(box.x + S + die * 2.3, y + page.scaled(3.3), str(step.roll), page.type.key)

    phrase = Phrase(step.text, galley.type.narrow_prose)
    lines = prose.paragraph([phrase], galley.narrower(S), 0, indent)
    return backed(stacked(space(XS), *lines, space(XS)), beneath)


def _ground(page: Page, box: Box) -> None:
    page.panel(box)
    if page.edition.tinted:
        page.rule(box, box.y, "paper", RULE)


def _line_score(quarter: ExampleQuarter, page: Page, box: Box) -> None:
    """Draw the quarter as it is written on the tracker."""
    columns = sorted({update.column for update in quarter.updates})
    update = page.measures.example_update
    widths = [None, page.scaled(11 * MM), *[update] * len(columns), page.scaled(10 * MM)]
    heights = [None, page.scaled(7 * MM), page.scaled(7 * MM)]
    titles, *rows = (strip.columns(widths) for strip in box.inset(S).rows(heights))
    page.cell(titles[1], "So far", page.type.label, "center")
    middle, baseline = (titles[2].x + titles[-1].x) / 2, titles[2].center[1] + page.scaled(3.1)
    page.text(middle, baseline, "4th", page.type.label, "center")
    page.cell(titles[-1], "Final", page.type.label, "center")
    for team, total, (name, *cells) in zip(quarter.teams, OPENING, rows, strict=True):
        page.cell(name.inset(XS, 0), team, page.type.figure, "right")
        entries = [column_entry(quarter.updates, team, column) for column in columns]
        scores = (score for update in quarter.updates for score in update.scores)
        final = total + sum(score.points for score in scores if score.team == team)
        for cell, entry in zip(cells, [str(total), *entries, str(final)], strict=True):
            page.rect(cell, "paper", "rule", HAIR)
            page.cell(cell, entry, page.type.entry, "center")
