"""A game's box score, with the two teams side by side."""

from gg_print.charts.wording import figure
from gg_print.engine.record import Game, SeasonRecord
from gg_print.engine.stat_lines import BoxScore, Passing, StatLine
from gg_print.layout.blocks import Block, stacked
from gg_print.layout.geometry import MM, L, S
from gg_print.layout.report.pieces import (
    ASIDE,
    STORY,
    heading_block,
    side_by_side,
    table_block,
    text_block,
)
from gg_print.layout.table import Column, Row


def box_score_block(record: SeasonRecord, game: Game, width: float) -> Block:
    half = (width - L) / 2
    teams = [_team(record, box, half) for box in game.box_scores]
    return side_by_side(teams, [None] * len(teams), S * 1.5)


def figures(*titles: tuple[str, float]) -> list[Column]:
    """Columns of figures, each with its width in millimeters."""
    return [Column(title, width * MM, "center", STORY) for title, width in titles]


def rating_text(rating: float | None) -> str:
    return "–" if rating is None else f"{rating:.1f}"


def _team(record: SeasonRecord, box: BoxScore, width: float) -> Block:
    blocks = [heading_block(f"Box score: {record.league.by_code[box.team].short_name}", width)]
    if passers := [_passing(line.player, line.passing) for line in box.lines if line.passing]:
        titles = figures(("C/A", 11), ("Yds", 8), ("TD", 7), ("Int", 7), ("Sk", 7), ("Rating", 11))
        blocks.append(table_block([Column("Passing", style=STORY), *titles], passers, width))
    if carriers := [_touches(line) for line in box.lines if line.rushing or line.receiving]:
        titles = figures(("Rush", 11), ("Yds", 8), ("TD", 7), ("Rec", 9), ("Yds", 8), ("TD", 8))
        columns = [Column("Runs and catches", style=STORY), *titles]
        blocks.append(table_block(columns, carriers, width))
    if extras := _extras(box):
        blocks.append(text_block(extras, ASIDE, width))
    return stacked(*blocks)


def _passing(player: str, passing: Passing) -> Row:
    counts = [passing.yards, passing.touchdowns, passing.interceptions, passing.sacks]
    completed = f"{passing.completions}/{passing.attempts}"
    return Row([player, completed, *map(figure, counts), rating_text(passing.rating)])


def _touches(line: StatLine) -> Row:
    run, caught = line.rushing, line.receiving
    rushing = map(figure, (run.rushes, run.yards, run.touchdowns)) if run else [""] * 3
    receiving = (
        map(figure, (caught.catches, caught.yards, caught.touchdowns)) if caught else [""] * 3
    )
    return Row([line.player, *rushing, *receiving])


def _extras(box: BoxScore) -> str:
    counts = {
        "Fumbles lost": {line.player: line.fumbles for line in box.lines},
        "Sacks allowed": {line.player: line.sacks_allowed for line in box.lines},
    }
    parts = [
        f"{title}: {', '.join(f'{player} ({n})' for player, n in players.items() if n)}."
        for title, players in counts.items()
        if any(players.values())
    ]
    if box.return_touchdowns:
        parts.append(f"Return touchdowns: {box.return_touchdowns}.")
    return " ".join(parts)
