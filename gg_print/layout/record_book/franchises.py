"""Lays out the franchise table, with a small plot of each team's finish by year."""

from functools import partial
from statistics import fmean

from gg_print.analysis.history import Franchise, History, TeamYear
from gg_print.layout.drawing.badge import badge_mark
from gg_print.layout.drawing.flow import stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, Box, L, Point, S, batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row
from gg_print.narration.record_book import FRANCHISE_TITLES, franchise_figures

_MOST_BARS = 100
_PLOT_WIDTH, _ALL_PLOTS = 70, 160  # mm; the plots share their height
_WIDEST_BAR = 10  # mm


def franchise_pages(history: History, galley: Galley) -> list[Page]:
    span = -(-history.length // _MOST_BARS)
    height = max(_ALL_PLOTS / len(history.franchises), 4.5) * MM
    columns = [
        Column("", 7 * MM, "center"),
        Column("Team", style=galley.type.figure),
        *(Column(title, 13.5 * MM, "center") for title in FRANCHISE_TITLES),
        Column("Finish by year", (_PLOT_WIDTH + 4) * MM, "center", ruled=True),
    ]
    rows = [
        Row(
            [
                (badge_mark(each.team),),
                each.team.name,
                *franchise_figures(each),
                (partial(_finishes, each, history.length, span, height),),
            ],
            opens_group=place % 4 == 0,
        )
        for place, each in enumerate(history.franchises)
    ]
    bar = "A bar is a year" if span == 1 else f"A bar is the average of {span} years"
    made = "the playoffs" if span == 1 else "the playoffs in half of them or more"
    key = (
        "Streak and Drought are the most years in a row in the playoffs, and out of them. "
        f"{bar}, and is taller for a higher finish on the closing ladder. It is dark for {made}, "
        "and has a dot over it for a title."
    )
    table = galley.table(columns, rows, L, least_row=height * 1.24)._replace(gap=S)
    return galley.pages("The franchises", "", [stacked(galley.text(key, galley.type.note), table)])


def _finishes(
    franchise: Franchise,
    length: int,
    span: int,
    height: float,
    page: Page,
    center: Point,
    size: float,
) -> None:
    width = _PLOT_WIDTH * MM
    bars = list(batches(range(1, length + 1), span))
    step, dot = min(width / len(bars), _WIDEST_BAR * MM), min(height / 12, 2.5)
    left, floor = center[0] - step * len(bars) / 2, center[1] + height / 2
    played = {year.number: year for year in franchise.years}
    for place, numbers in enumerate(bars):
        if years := [played[number] for number in numbers if number in played]:
            tall = (height - 3 * dot) * fmean(map(_height_share, years))
            bar = Box(left + step * (place + 0.1), floor - tall, step * 0.8, tall)
            dark = 2 * sum(year.playoffs for year in years) >= len(years)
            page.rect(
                bar, "ink" if dark and page.edition.low_ink else "accent" if dark else "hairline"
            )
            if any(year.title for year in years):
                page.circle((bar.center[0], floor - height + dot), dot, "ink")


def _height_share(year: TeamYear) -> float:
    return (year.of + 1 - year.finish) / year.of
