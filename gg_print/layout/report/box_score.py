"""Sets a game's box score, with the two teams side by side."""

from gg_print.expansions.sideline.wording import rating_text
from gg_print.layout.drawing.flow import Block, beside, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, L, S
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.report.pieces import name_for, team_color
from gg_print.narration.box_score import box_score_notes
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.record.stat_lines import BoxScore, Passing, StatLine
from gg_print.text.words import figure

_WIDTHS = [width * MM for width in (10, 8, 7, 7, 9, 10)]  # of both tables, so that they line up
_PASSING = ["Passing", "C/A", "Yds", "TD", "Int", "Sacks", "Rating"]
_TOUCHES = ["Running, catching", "Runs", "Yds", "TD", "Rec", "Yds", "TD"]


def box_score_block(record: SeasonRecord, game: Game, galley: Galley) -> Block:
    """Start each part level with the other team's."""
    half, _ = galley.columns(2, L)
    rows = max(len(_carriers(box)) for box in game.box_scores)
    teams = [_team(record, box, rows, half) for box in game.box_scores]
    return stacked(*(beside(parts, 2, L) for parts in zip(*teams, strict=True)))


def _team(record: SeasonRecord, box: BoxScore, depth: int, galley: Galley) -> list[Block]:
    team, note = record.league.by_code[box.team], galley.type.note
    style = galley.type.display.at(13, team_color(galley, team))

    def table(titles: list[str], rows: list[Row]) -> Block:
        pairs = zip(titles[1:], _WIDTHS, strict=True)
        figures = [Column(*pair, "center", note, ruled=pair[0] == "Rec") for pair in pairs]
        return galley.table([Column(titles[0], style=note), *figures], rows, S, 1.3)

    passers = [_passing(line.player, line.passing) for line in box.lines if line.passing]
    carriers = _carriers(box)
    carriers += [Row([""] * len(_TOUCHES))] * (depth - len(carriers))
    return [
        galley.text(name_for(team, style, galley.width), style),
        table(_PASSING, passers)._replace(gap=XS),
        table(_TOUCHES, carriers)._replace(gap=XS),
        galley.text(box_score_notes(box), galley.type.footnote, XS),
    ]


def _passing(player: str, passing: Passing) -> Row:
    counts = [passing.yards, passing.touchdowns, passing.interceptions, passing.sacks]
    completed = f"{passing.completions}/{passing.attempts}"
    return Row([player, completed, *map(figure, counts), rating_text(passing.rating)])


def _carriers(box: BoxScore) -> list[Row]:
    return [_touches(line) for line in box.lines if line.rushing or line.receiving]


def _touches(line: StatLine) -> Row:
    run, caught = line.rushing, line.receiving
    rushing = [run.rushes, run.yards, run.touchdowns] if run else [None] * 3
    receiving = [caught.catches, caught.yards, caught.touchdowns] if caught else [None] * 3
    return Row([line.player, *("" if n is None else figure(n) for n in (*rushing, *receiving))])
