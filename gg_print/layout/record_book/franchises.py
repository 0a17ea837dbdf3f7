"""Sets the table of the franchises, the table of one's years, and the plot of its finishes."""

from functools import partial
from statistics import fmean

from gg_print.analysis.history import History, Stretch
from gg_print.layout.drawing.badge import badge_mark
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, Box, M, Point, S, batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.report.chapters import Chapter
from gg_print.narration.record_book import franchise_figures, year_cells
from gg_print.narration.story.franchise import year_notes

_MOST_BARS = 100
_PLOT_WIDTH, _ALL_PLOTS = 52 * MM, 150 * MM  # the plots share their height
_WIDEST_BAR = 18 * MM


def franchises_chapter(history: History, galley: Galley) -> Chapter:
    height = min(max(_ALL_PLOTS / len(history.franchises), 4.2 * MM), 9 * MM)
    columns = [
        Column("", 7 * MM, "center"),
        Column("Team", style=galley.type.figure),
        Column("W–L", (24 if history.length > 500 else 19) * MM, "center"),
        Column("Pct", 9 * MM, "center"),
        Column("Titles", 10 * MM, "center", galley.type.key),
        Column("Finals", 10.5 * MM, "center"),
        *(Column(title, 13 * MM, "center") for title in ("Playoffs", "Drought")),
        Column("Finish by year", _PLOT_WIDTH + 3 * MM, "center", ruled=True),
    ]

    def plot(franchise: Stretch, page: Page, center: Point, size: float) -> None:
        box = Box(center[0] - _PLOT_WIDTH / 2, center[1] - height / 2, _PLOT_WIDTH, height)
        finishes(franchise, history.length, "accent", page, box)

    rows = [
        Row(
            [(badge_mark(each.team),), *franchise_figures(each, history), (partial(plot, each),)],
            opens_group=place % 4 == 0,
        )
        for place, each in enumerate(history.franchises)
    ]
    key = f"Drought is the most years in a row out of the playoffs. {plot_key(history.length)}"
    table = galley.table(columns, rows, M, least_row=height * 1.24)
    blocks = [table, galley.text(key, galley.type.aside, S)]
    return Chapter("The franchises", "Won-lost records follow from the ladder", blocks)


def years_chapter(franchise: Stretch, history: History, galley: Galley) -> Chapter:
    columns = [
        Column("Season", 12 * MM, "center", galley.type.key),
        Column("W–L", 12 * MM, "center", galley.type.figure),
        Column("Rank", 9 * MM, "center"),
        Column("Coach", 31 * MM),
        Column("Quarterback", 31 * MM),
        Column("How it went"),
    ]
    rows = [
        Row([*year_cells(year), note], "tint" if year.title else None, year.number % 5 == 1)
        for year, note in zip(franchise.years, year_notes(franchise, history), strict=True)
    ]
    how = "With its rank on the closing ladder, and the men who finished the year"
    return Chapter("Year by year", how, [galley.table(columns, rows, S)])


def _years_to_a_bar(length: int) -> int:
    return -(-length // _MOST_BARS)


def plot_key(length: int) -> str:
    span = _years_to_a_bar(length)
    bar = "A bar is a year" if span == 1 else f"A bar is the average of {span} years"
    made = "the playoffs" if span == 1 else "the playoffs in half of them or more"
    return (
        f"{bar}, and is taller for a higher finish on the closing ladder. It is dark for {made}, "
        "and has a dot over it for a title."
    )


def finishes(franchise: Stretch, length: int, color: str, page: Page, box: Box) -> None:
    bars = list(batches(range(1, length + 1), _years_to_a_bar(length)))
    step, dot = min(box.width / len(bars), _WIDEST_BAR), min(box.height / 12, 2.5)
    left, played = box.center[0] - step * len(bars) / 2, {y.number: y for y in franchise.years}
    color = "ink" if page.edition.low_ink else color
    for place, numbers in enumerate(bars):
        if years := [played[number] for number in numbers if number in played]:
            tall = (box.height - 3 * dot) * fmean((y.of + 1 - y.finish) / y.of for y in years)
            bar = Box(left + step * (place + 0.1), box.bottom - tall, step * 0.8, tall)
            dark = 2 * sum(year.playoffs for year in years) >= len(years)
            page.rect(bar, color if dark else "hairline")
            if any(year.title for year in years):
                page.circle((bar.center[0], box.y + dot), dot, "ink")
