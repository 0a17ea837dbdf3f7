"""Lays out and binds the parts of the paper game."""

from collections.abc import Iterable
from importlib import import_module

from gg_print.errors import InputError
from gg_print.layout.drawing.document import Part, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.measures import Measures
from gg_print.layout.drawing.pen import rare_letters
from gg_print.layout.kit import highlights
from gg_print.layout.kit.booklet import impose
from gg_print.names import PRINTABLE
from gg_print.record.imprint import imprint_of
from gg_print.setup import Setup
from gg_print.text.words import listed

# As each part's printing advice has it. For the rest, the printer's own setting will do.
_DUPLEX = {
    **dict.fromkeys(("rulebook", "highlights", "charts", "compact", "sideline"), "long-edge"),
    **dict.fromkeys(("squares", "offseason"), "none"),
}
_NAME_TEAMS = ("rulebook", "tracker", "squares", "compact")


def build_part(name: str, setup: Setup, edition: Edition) -> Part:
    """Call the `build` of the part's module, which is loaded only if the part is wanted."""
    part: Part = import_module(f"gg_print.layout.kit.{name}").build(setup, edition)
    return part


def kit_files(
    setup: Setup, edition: Edition, only: Iterable[str] = (), duplex: str | None = None
) -> dict[str, bytes]:
    """Return each file's bytes by its name. With no `only`, print every part, and kit.pdf too.

    With `duplex`, add the folded booklet for that kind of printer.
    """
    wanted = set(only)
    names = [name for name in PRINTABLE if name in wanted] or edition.measures.parts
    _refuse_lacking(names, duplex, edition.measures)
    parts = {name: build_part(name, setup, edition) for name in names}
    shared = [] if wanted else [page for part in parts.values() for page in part.pages]
    letters = rare_letters(stroke for page in shared for stroke in page.strokes)
    with_teams, plain = (imprint_of(setup, teams, edition.filled) for teams in (True, False))
    files = {
        f"{name}.pdf": to_pdf(
            part.title,
            [part],
            _DUPLEX.get(name),
            letters,
            with_teams if name in _NAME_TEAMS else plain,
        )
        for name, part in parts.items()
    }
    if not wanted:
        whole = import_module("gg_print.layout.kit.whole_kit").whole_kit(parts, setup, edition)
        files["kit.pdf"] = to_pdf("The complete kit", whole, None, letters, with_teams)
    if duplex:
        folded = impose(highlights.build(setup, edition, duplex), duplex)
        files["highlights-booklet.pdf"] = to_pdf("Highlights, to fold", [folded], duplex, "", plain)
    return files


def _refuse_lacking(names: Iterable[str], duplex: str | None, measures: Measures) -> None:
    lacking = [name for name in names if name not in measures.parts + measures.on_request]
    lacking += ["the folded booklet"] if duplex and "booklet" not in measures.on_request else []
    if lacking:
        raise InputError(
            f"There is no large print of {listed(lacking, 'or')}, only of "
            f"{listed(measures.parts)}. Print the rest without --large-print."
        )
