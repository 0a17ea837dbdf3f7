"""Sets the penalty chart, and how a penalty is marked off."""

from functools import partial

from gg_print.charts.rolls import runs
from gg_print.charts.sideline import Sideline
from gg_print.expansions.sideline.wording import PENALTY_COLUMNS, faces_text, throw_text, words
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS
from gg_print.layout.drawing.table import Column, Row, Text
from gg_print.layout.drawing.typography import Style
from gg_print.text.spans import span


def panels(chart: Sideline, galley: Galley) -> list[Block]:
    return [_chart(chart, galley), galley.beside([None, 86 * MM], partial(_bases, chart), _steps)]


def _chart(chart: Sideline, galley: Galley) -> Block:
    note = (
        "Roll in the column for the kind of play and the side that fouled; a field goal counts as "
        "a punt. That side is charged, whatever the penalty’s name says. A penalty with no rolls "
        "is looked up by name."
    )
    style = galley.type.note
    columns = [
        Column("Penalty", None, "left", style),
        *(
            Column(title, 12.2 * MM, "center", style, n % 2 == 0)
            for n, title in enumerate(map(" ".join, PENALTY_COLUMNS.values()))
        ),
        Column("Yards", 9.5 * MM, "center", galley.type.figure, True),
        Column("From", 10 * MM, "center", galley.type.figure),
        Column("Also", 18 * MM, "center", style),
    ]
    rows = [
        Row(
            [
                penalty.name,
                *(_rolls(chart, column, key, style) for column in PENALTY_COLUMNS),
                str(penalty.yards),
                penalty.basis,
                words(penalty.also or ""),
            ]
        )
        for key, penalty in chart.penalties.items()
    ]
    return galley.chart("Penalty chart", note, columns, rows, 2 * MM)


def _rolls(chart: Sideline, column: str, key: str, style: Style) -> list[Text]:
    rolls = [roll for roll, name in getattr(chart.penalty_columns, column).items() if name == key]
    return [Text(span(run), style) for run in runs(rolls)]


def _bases(chart: Sideline, galley: Galley) -> Block:
    places = {
        "LOS": "The line of scrimmage.",
        "LOS$": "The same, but a timeout cancels the penalty.",
        "SCK": f"The point of the sack ({throw_text(chart.sack)}).",
        "SOF": "The spot of the foul: where the play ended, or halfway there if one die shows "
        f"{faces_text(chart.halfway_on)}. On a kick, halve the return.",
        "EOR": "The end of the return.",
        "EOP": "The end of the play.",
        "EOPX": "The end of the play, with a first down. If the ball changed hands, the turnover "
        "stands.",
        "EOP$": "The end of the play, with a first down. If the ball changed hands, the offense "
        "keeps it, marked from the line.",
    }
    columns = [galley.key_column("From", 12, "left"), Column("Where")]
    return galley.chart("Marked off from", "", columns, [*map(Row, places.items())], 1 * MM)


def _steps(galley: Galley) -> Block:
    texts = [
        "Move the ball toward the goal line of the side that fouled, but never more than half the "
        "distance. Drop a fraction.",
        "Play the down again, unless it is lost. But if the offense’s foul is marked from the "
        "end of the play, the play stands and uses its down.",
        "It is a first down if the chart says so, or if the ball is at or past the line to gain.",
        "After a kick, LOS and LOS$ leave the ball with the kicking team. Otherwise the return "
        "team keeps it, and is the offense for EOPX and EOP$.",
        "An offense’s SCK or SOF in its own end zone is a safety. A defense’s SOF in the other "
        "puts the ball on the 1. No team scores on a play during which it fouls: mark off from "
        "the 1.",
    ]
    return galley.titled(
        "The next snap",
        "These rules are our own additions to the original chart.",
        galley.steps(texts, XS * 0.8),
    )
