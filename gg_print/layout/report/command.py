"""Sets the command that makes this report again."""

from collections.abc import Sequence

from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import M, S
from gg_print.layout.drawing.typography import Style, block_height, text_width, wrap
from gg_print.narration.command import can_be_printed, season_options
from gg_print.record.season import SeasonRecord

TITLE = "Make this report again"


def command(record: SeasonRecord, edition: Edition, options: Sequence[str] = ()) -> list[str]:
    """Return the command's name, and then each option with its value."""
    made = record.made_with
    printing = [] if edition.paper == Edition().paper else [f"--paper {edition.paper}"]
    printing += ["--low-ink", *options] if edition.low_ink else options
    given = season_options(record)
    given += ["--so-far"] if record.waiting else []
    # A file name that the font cannot print must not stop a report, or be printed wrong.
    dice_are_named = made.dice or (made.seed is not None and not made.own_entries)
    if record.waiting and made.seed is not None:  # the seed would play on to the end
        dice_are_named = False
    if dice_are_named and can_be_printed(record):
        return ["gg-print season", *given, *printing]
    return ["gg-print report RECORD.json", *printing]


def command_block(record: SeasonRecord, options: Sequence[str], galley: Galley) -> Block:
    parts, style = command(record, galley.edition, options), galley.type.figure
    lines = _lines(parts, galley.width, style)
    return stacked(
        galley.heading(TITLE, gap=M),
        Block(block_height(len(lines), style), lambda page, box: page.lines(box, lines, style), S),
        galley.text(_advice(parts, len(lines) > 1), galley.type.aside),
    )


def _lines(parts: list[str], width: float, style: Style) -> list[str]:
    """Break the command between options wherever that is possible."""
    lines = [parts[0]]
    for part in parts[1:]:
        if text_width(joined := f"{lines[-1]} {part}", style) <= width:
            lines[-1] = joined
        else:
            lines += wrap(part, style, width)
    return lines


def _advice(parts: list[str], wrapped: bool) -> str:
    one_line = "Type it as one line. " if wrapped else ""
    if "report" in parts[0]:
        return f"{one_line}For RECORD.json, put the saved season: the .json file beside this PDF."
    files = ("--dice", "--league", "--ranking", "--ladder", "--roster", "--house-rules", "--charts")
    names_files = any(part.startswith(files) for part in parts)
    beside = "Run it in the folder where it was first run. " if names_files else ""
    return (
        f"{one_line}{beside}If the charts have changed since, give the season’s saved record to "
        "gg-print report instead."
    )
