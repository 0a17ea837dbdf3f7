"""The Records chart, after a starred highlight row."""

from gg_print.charts.rolls import dice_sum
from gg_print.engine.record import Mvp, RecordCheck
from gg_print.engine.standing import Standing


def check_record(standing: Standing, team: str, drawn_at: int) -> RecordCheck:
    """The column is picked by the rank at which the team was drawn (R7)."""
    records = standing.charts.records
    column = records.columns.get(drawn_at)
    if column is None:
        standing.move(team, records.otherwise.points, "record")
        return RecordCheck(None, (), records.otherwise.story, records.otherwise.points)
    roll = standing.dice.roll()
    rows = [dice_sum(roll)]
    row = column.rows[rows[0]]
    while row.fallback and (team, row.player) in standing.missed_time:
        rows.append(row.fallback)
        row = column.rows[row.fallback]
    standing.move(team, row.points, "record")
    mvp_roll, mvp = None, False
    if row.player and column.mvp:
        mvp_roll = standing.dice.roll()
        if mvp := mvp_roll in column.mvp:
            standing.mvp = Mvp(team, row.player)
    return RecordCheck(roll, tuple(rows), row.story, row.points, row.player, mvp_roll, mvp)
