"""Sets a game's box score, with the two teams side by side if they fit."""

from gg_print.expansions.sideline.wording import rating_text
from gg_print.layout.drawing.flow import Block, beside, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, Box, L, M
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.drawing.typography import first_to_fit
from gg_print.narration.box_score import box_score_notes
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.record.stat_lines import BoxScore, Passing, StatLine
from gg_print.text.words import figure

# In millimeters. Passing shares them with rushing and receiving, so that the figures line up.
_WIDTHS = [11, 8.5, 8, 8, 8.5, 11]
_GROWTH = M  # of a row, to fill the page


def box_score_blocks(record: SeasonRecord, game: Game, galley: Galley) -> list[Block]:
    """Start each part level with the other team's."""
    half, _ = galley.columns(2, L)
    teams = [_team(record, box, half) for box in game.box_scores]
    return [stacked(*(beside(parts, 2, L) for parts in zip(*teams, strict=True)))]


def _columns(galley: Galley, first: str, titles: list[str], widths: list[float]) -> list[Column]:
    pairs = zip(titles, (width * MM for width in widths), strict=True)
    return [
        Column(first, style=galley.type.note),
        *(Column(*pair, "center", galley.type.note) for pair in pairs),
    ]


def _team(record: SeasonRecord, box: BoxScore, galley: Galley) -> list[Block]:
    names = (record.league.by_code[box.team].short_name, box.team)
    line = Box(0, 0, galley.width, galley.type.heading.size)
    title = first_to_fit((f"Box score: {name}" for name in names), galley.type.heading, line)
    passers = [_passing(line.player, line.passing) for line in box.lines if line.passing]
    carriers = [_touches(line) for line in box.lines if line.rushing or line.receiving]
    passing = _columns(galley, "Passing", ["C/A", "Yds", "TD", "Int", "Sacks", "Rating"], _WIDTHS)
    touches = _columns(galley, "Player", ["Att", "Yds", "TD", "Rec", "Yds", "TD"], _WIDTHS)
    touches[4] = touches[4]._replace(ruled=True)
    kinds = _columns(galley, "", ["Rushing", "Receiving"], [sum(_WIDTHS[:3]), sum(_WIDTHS[3:])])
    notes = [galley.text(extras, galley.type.aside)] if (extras := box_score_notes(box)) else []
    return [
        galley.heading(title),
        galley.table(passing, passers, _GROWTH),
        galley.table(kinds, []),
        stacked(galley.table(touches, carriers, _GROWTH), *notes),
    ]


def _passing(player: str, passing: Passing) -> Row:
    counts = [passing.yards, passing.touchdowns, passing.interceptions, passing.sacks]
    completed = f"{passing.completions}/{passing.attempts}"
    return Row([player, completed, *map(figure, counts), rating_text(passing.rating)])


def _touches(line: StatLine) -> Row:
    run, caught = line.rushing, line.receiving
    rushing = [run.rushes, run.yards, run.touchdowns] if run else [None] * 3
    receiving = [caught.catches, caught.yards, caught.touchdowns] if caught else [None] * 3
    return Row([line.player, *("" if n is None else figure(n) for n in (*rushing, *receiving))])
