"""Names all that a template can ask for, and sets the lists among them."""

from functools import partial

from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.typography import BOLD, ITALIC
from gg_print.layout.kit.rulebook import diagrams, examples, prose
from gg_print.layout.kit.rulebook.manuscript import Insert
from gg_print.layout.kit.rulebook.parts import part_notes
from gg_print.layout.kit.rulebook.prose import Phrase
from gg_print.layout.kit.rulebook.tables import TABLES
from gg_print.narration.changes import change_in_words
from gg_print.narration.offseason import offseason_steps
from gg_print.narration.playoffs import rounds_in_full
from gg_print.narration.rulebook.season_examples import (
    offseason_example,
    winners_losers_example,
)
from gg_print.setup import Setup
from gg_print.text.characters import printable


def _parts(setup: Setup, galley: Galley) -> list[Block]:
    style, edition = galley.type.prose, galley.edition
    paragraphs = []
    for name, note in part_notes(edition.measures.wording).items():
        printing = (
            note.printing if name in edition.measures.parts else edition.terms["part_lacking"]
        )
        paragraphs.append(
            [
                Phrase(f"{note.title}.", style.but(face=BOLD, color="accent"), note.title),
                Phrase(f" {note.holds} ", style),
                Phrase(printing, style.but(face=ITALIC)),
            ]
        )
    return [block for runs in paragraphs for block in prose.paragraph(runs, galley)]


def _playoff_rounds(setup: Setup, galley: Galley) -> list[Block]:
    style, rounds = galley.type.prose, rounds_in_full(setup)
    items = [
        ([Phrase(f"{title}.", style.but(face=BOLD)), Phrase(f" {games}", style)], str(number))
        for number, (title, games) in enumerate(rounds, 1)
    ]
    return prose.listing(items, galley) if items[1:] else prose.paragraph(items[0][0], galley)


def _offseason_steps(setup: Setup, galley: Galley) -> list[Block]:
    steps = enumerate(offseason_steps(setup.charts), 1)
    return prose.listing([([Phrase(step, galley.type.prose)], str(n)) for n, step in steps], galley)


def _changes(setup: Setup, galley: Galley) -> list[Block]:
    blocks: list[Block] = []
    changes, style = setup.charts.changes, galley.type.prose
    for number, change in enumerate(changes):
        if not number or change.source != changes[number - 1].source:
            blocks += prose.subhead(f"From {printable(change.source)}", galley)
        label, how = map(printable, change_in_words(change, setup))
        phrases = Phrase(f"{label}:", style.but(face=BOLD)), Phrase(f" {how}", style)
        blocks += prose.list_item(phrases, galley, "")
    return blocks


INSERTS: dict[str, Insert] = {
    **TABLES,
    "dice-diagram": diagrams.dice_diagram,
    "shift-diagram": diagrams.shift_diagram,
    "square-diagram": diagrams.square_diagram,
    "ladder-diagram": diagrams.ladder_diagram,
    "first-round-example": examples.first_round,
    "highlight-examples": examples.highlights,
    "winners-losers-example": partial(examples.one, winners_losers_example),
    "spotlight-example": examples.spotlight,
    "playoff-rounds": _playoff_rounds,
    "offseason-steps": _offseason_steps,
    "offseason-example": partial(examples.one, offseason_example),
    "parts": _parts,
    "changes": _changes,
}
