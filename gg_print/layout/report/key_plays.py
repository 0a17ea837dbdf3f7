"""Sets a game's scores, turnovers and missed kicks, each with its note and the chance after it."""

from itertools import groupby

from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS
from gg_print.layout.drawing.table import Column, Row, TableCell, Text
from gg_print.layout.drawing.typography import Style, text_width
from gg_print.narration.line_score import likelier, period_label
from gg_print.narration.recap import KeyPlay, key_plays
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.text.words import sentence


def key_plays_block(
    record: SeasonRecord, game: Game, galley: Galley, run_in: bool, points: float = 9
) -> Block:
    """With `run_in`, a note follows its story on the same line. `points` is the size of type."""
    strong, plain = galley.type.small_figure.at(points), galley.type.note.at(points)
    mm = points / 9 * MM
    code = max(text_width(text, strong) for text in (game.visitor, game.home, "Team")) + XS
    columns = [
        Column("Qtr", 7.5 * mm, "center", galley.type.label.at(points)),
        Column("Team", code, "center", strong),
        Column("Result", 19 * mm, "left", strong),
        Column("The play", None, "left", plain),
        Column(game.visitor, code, "center", strong),
        Column(game.home, code, "center", strong),
        Column("Chance", code + 10 * mm, "center", plain),
    ]
    rows = [
        Row(_cells(game, play, strong, galley.type.aside.at(points), run_in), opens_group=not place)
        for _, plays in groupby(key_plays(record, game), key=lambda play: play.update.period)
        for place, play in enumerate(plays)
    ]
    table = galley.table(columns, rows, grow=7 * MM)
    return galley.titled("Scores, turnovers and missed kicks", "", table)


def _cells(game: Game, play: KeyPlay, strong: Style, aside: Style, run_in: bool) -> list[TableCell]:
    """An update can hold two outcomes, such as a fumble and its return for a touchdown."""
    update, outcomes, story, note = play
    told = Text(sentence(story) if run_in else story, strong)
    return [
        period_label(update.period),
        [team for team, _ in outcomes],
        [outcome for _, outcome in outcomes],
        [told, Text(note, aside, run_in)],
        *(str(points) if update.scores else "" for points in update.score),
        likelier(game, update.home_chance),
    ]
