"""Sets the page for every snap: the index, the five grids, the defense, and the rating changes."""

from functools import partial

from gg_print.charts.rolls import ROLLS, green
from gg_print.charts.sideline import Band, RatingRow, Sideline
from gg_print.expansions.sideline.play_calling import band_for
from gg_print.expansions.sideline.wording import CALLS, faces_text, minutes_text, words
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, batches
from gg_print.layout.drawing.roll_grid import roll_grid
from gg_print.layout.drawing.table import Column, Row
from gg_print.text.spans import span
from gg_print.text.words import counted, figure, listed, ordinal, sentence_case, signed

ACROSS = 3


def panels(chart: Sideline, galley: Galley) -> list[Block]:
    bands = {"below 0": chart.below_zero} | {span(s): band for s, band in chart.bands.spans()}
    cards = [partial(_grid, *band) for band in bands.items()] + [partial(_key_to_the_calls)]
    steps, adjustment = partial(_steps, chart), partial(_score_adjustment, chart)
    return [
        galley.beside([None, 82 * MM], steps, adjustment),
        *(galley.beside(ACROSS, *row) for row in batches(cards, ACROSS)),
        _defense(chart, bands, galley),
        _rating_changes(chart, galley),
    ]


def _steps(chart: Sideline, galley: Galley) -> Block:
    texts = [
        "Work out the index: down × yards to go, plus the offense’s tendency if it has one, plus "
        "or minus the score adjustment.",
        "Roll on that index’s grid: green down, white across.",
        "Roll one die, the green one, for the defense’s strategy.",
        "A key is right if the keyed back gets the ball. If nobody says who does, roll one die: "
        f"it is right on {faces_text(chart.key_right_on)}.",
        "Change the ratings, and go to your game’s team cards.",
    ]
    return galley.titled("Every snap", "", galley.steps(texts, XS * 0.8))


def _score_adjustment(chart: Sideline, galley: Galley) -> Block:
    scores = len(chart.third_quarter)
    titles = [*map(str, range(1, scores)), f"{scores}+"]
    columns = [Column("Scores apart", 32 * MM), *galley.figure_columns(titles)]
    times = [("3rd quarter", chart.third_quarter)]
    times += [(minutes_text(m), row) for m, row in reversed(chart.fourth_quarter.spans())]
    note = (
        "Add if behind, subtract if ahead. "
        f"A score is {counted(chart.points_per_score, 'point')}; round up. "
        "None in the first half; overtime is the last row."
    )
    rows = [Row([time, *map(figure, figures)]) for time, figures in times]
    return galley.chart("Score adjustment", note, columns, rows, 0.5 * MM)


def _grid(name: str, band: Band, galley: Galley) -> Block:
    cells = {roll: band.plays[green(roll)][roll % 10 - 1] for roll in ROLLS}
    grid = Block(31 * MM, partial(roll_grid, cells=cells), stretch=8 * MM)
    return galley.titled(f"Index {name}", "", grid)


def _key_to_the_calls(galley: Galley) -> Block:
    meanings = {
        "SL, SR": "Sweep left, sweep right",
        "IL, IR": "Inside left, inside right",
        **{call: sentence_case(name) for call, name in CALLS.items() if call.endswith("P")},
        "(QP)": "Pros: QP. Colleges: SP",
    }
    columns = [Column("", 13 * MM, "left", galley.type.figure), Column("")]
    return galley.chart("The calls", "", columns, [*map(Row, meanings.items())], 1.14 * MM)


def _defense(chart: Sideline, bands: dict[str, Band], galley: Galley) -> Block:
    short = chart.short_defense
    downs = listed(map(ordinal, sorted(set(short.downs))), "or") or "(no)"
    note = (
        f"Short yardage is every {downs} down with up to {short.to_go} to go, and every snap "
        f"within {counted(short.within, 'yard')} of the goal line, whatever the index. If a "
        "blocker is the runner, the next man at his position blocks. Receivers are numbered from "
        "left to right."
    )
    columns = [
        Column("Index", 23 * MM, "left", galley.type.key),
        Column("Defense", 20 * MM, "left", galley.type.figure),
        *(Column(f"Die {face}", None, "center") for face in range(1, 7)),
        Column("Back", 15 * MM, "center", ruled=True),
        *(Column(title, 17 * MM, "center") for title in ("Left end", "Right end")),
    ]
    rows = [Row(["short yardage", *_plays(chart.below_zero), *["by index"] * 3])]
    for name, band in bands.items():
        # An index below 0 has blockers of its own, but the defense of index 0.
        defense = _plays(band_for(chart, 0) if band is chart.below_zero else band)
        men = band.back, band.left_end, band.right_end
        rows.append(Row([name, *defense, *men], opens_group=len(rows) == 1))
    return galley.chart("Defense, strategy and blockers", note, columns, rows, 1 * MM)


def _plays(band: Band) -> tuple[str, ...]:
    return band.defense, *band.strategies


def _rating_changes(chart: Sideline, galley: Galley) -> Block:
    titles = [sentence_case(words(rating)) for rating in RatingRow.model_fields]
    columns = [galley.key_column("Play", 24, "left"), *galley.figure_columns(titles)]
    rows = [
        Row([sentence_case(words(kind)), *(signed(change) for _, change in changes)])
        for kind, changes in chart.rating_changes
    ]
    note = (
        "Add it to the key defender’s rating, and subtract it from the key offensive player’s. "
        "Pass rush changes the rusher’s alone."
    )
    return galley.chart("Rating changes", note, columns, rows, 1 * MM)
