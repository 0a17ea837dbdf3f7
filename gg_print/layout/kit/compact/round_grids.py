"""Lays out each highlight round as a 6×6 grid of story numbers, after its Identifier."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby

from gg_print.charts.source import Charts
from gg_print.layout.drawing import marks
from gg_print.layout.drawing.flow import Block, beside, fit_one_page, spaced
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import HEAVY, MM, XS, Box, M, S, batches, fewest_batches
from gg_print.layout.drawing.headings import small_banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.roll_grid import roll_grid
from gg_print.narration.charts import ROUND_KINDS
from gg_print.text.spans import span

_HOW = "Roll for a rank, then for a story’s number. Green down, white across."
_ACROSS = 3
_LEAST_DEPTH, _MORE_DEPTH = 34.5 * MM, 9 * MM


def grid_pages(charts: Charts, numbers: Mapping[str, int], galley: Galley) -> list[Page]:
    """Share the rounds evenly among as few pages as hold them and their Identifiers."""
    rounds = charts.calendar.rounds_of("highlight")

    def strips(some: Sequence[int]) -> list[Block]:
        grids = batches(_grids(charts, numbers, some), _ACROSS)
        return spaced((beside(strip, _ACROSS, M * 1.25) for strip in grids), S * 1.25, S)

    shares = fewest_batches(
        rounds, lambda some: fit_one_page(strips(some), galley.edition, small_banner)
    )
    return [
        page
        for some in shares
        for page in galley.pages(f"Grids for {_rounds(some)}", _HOW, strips(some), small_banner)
    ]


def _rounds(rounds: Sequence[int]) -> str:
    return f"{'rounds' if rounds[1:] else 'round'} {span(range(rounds[0], rounds[-1] + 1))}"


def _grids(charts: Charts, numbers: Mapping[str, int], rounds: Sequence[int]) -> list[Block]:
    block = partial(Block, _LEAST_DEPTH, stretch=_MORE_DEPTH)
    grids = []
    for _, alike in groupby(rounds, lambda round: [*charts.identifier[round].values()]):
        served = list(alike)
        grids.append(block(partial(_identifier, charts, served)))
        grids += [block(partial(_round, charts, numbers, round)) for round in served]
    return grids


def _identifier(charts: Charts, rounds: Sequence[int], page: Page, box: Box) -> None:
    """Frame it, so that it is not taken for a round."""
    page.rect(box, stroke="accent", weight=HEAVY, radius=XS)
    title, grid = box.inset(XS * 1.5, XS * 0.8).cut_top(12)
    page.cell(title, f"Identifier, {_rounds(rounds)}", page.type.heading.at(11))
    ranks = charts.identifier[rounds[0]]
    roll_grid(page, grid._replace(height=grid.height - XS * 0.7), ranks, page.type.small_figure)


def _round(charts: Charts, numbers: Mapping[str, int], round: int, page: Page, box: Box) -> None:
    title, grid = box.cut_top(14)
    baseline, chart = title.bottom - 3.5, charts.highlights[round]
    page.text(title.x, baseline, f"Round {round}", page.type.display.at(13))
    page.text(title.right, baseline, _next(charts, round), page.type.note, "right")
    page.anchor(f"Round {round}")
    stories = {roll: numbers[row.event] for roll, row in chart.items()}
    stars = {roll: marks.star for roll, row in chart.items() if row.record_check}
    roll_grid(page, grid, stories, page.type.row, stars)


def _next(charts: Charts, round: int) -> str:
    if round == charts.calendar.rounds:
        return "Next: the playoffs"
    kind = charts.calendar.kind(round + 1)
    return "" if kind == "highlight" else f"Next: {ROUND_KINDS[kind]}"
