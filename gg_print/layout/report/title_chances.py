"""Plots the title chances after each round: the contenders together, and then every team."""

from collections.abc import Sequence
from math import ceil

from gg_print.analysis.simulation.season_odds import chance_of
from gg_print.analysis.simulation.title_race import SEASONS, Outlook
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, RULE, XS, Box, M, Point, S
from gg_print.layout.drawing.headings import heading
from gg_print.layout.drawing.page import Page
from gg_print.layout.report.chapters import Chapter, room_under_a_head
from gg_print.layout.report.pieces import team_color
from gg_print.layout.report.race import LINE_STYLES, styled_line
from gg_print.record.season import SeasonRecord
from gg_print.text.words import percent

TITLE = "Title chances"
_CONTENDERS = 5
_PLAYOFF_STEP = 3  # a playoff round is as wide as so many others


def title_chances_chapter(record: SeasonRecord, race: Sequence[Outlook], galley: Galley) -> Chapter:
    def draw(page: Page, box: Box) -> None:
        upper, lower = box.rows([box.height * 0.44, None], M)
        _contenders(page, upper, record, race)
        _every_team(page, lower, [each for each in race if isinstance(each.after, int)])

    whole_page = Block(room_under_a_head(galley.edition) - 0.1, draw)
    return Chapter(TITLE, "After each round, as the season stood at the time", [whole_page])


def _by_peak(race: Sequence[Outlook]) -> list[str]:
    return sorted(race[0].title, key=lambda team: -max(each.title[team] for each in race))


def _tenths(race: Sequence[Outlook]) -> int:
    """Return how many tenths a scale needs, to take in every chance."""
    return ceil(10 * max(max(each.title.values()) for each in race))


def _contenders(page: Page, box: Box, record: SeasonRecord, race: Sequence[Outlook]) -> None:
    margin = 100 * chance_of(SEASONS // 2, SEASONS).error
    note = f"From {SEASONS:,} seasons played on after each round, and good to ±{margin:.1f}%."
    playoffs = {round: f"P{n}" for n, round in enumerate(record.playoff_rounds, 1)}
    if race[-1].after in playoffs:
        note += " P1 is the first round of the playoffs."
    box = heading(page, box, "The teams that came closest", note)
    small, teams = page.type.footnote, _by_peak(race)[:_CONTENDERS]
    key, room, _ = box.rows([14, None, 8], S)
    _, plot, _ = room.columns([9 * MM, None, 4 * MM])
    steps = [0]
    for each in race[1:]:
        steps.append(steps[-1] + (1 if isinstance(each.after, int) else _PLAYOFF_STEP))
    tenths = _tenths(race)

    def at(step: int, chance: float) -> Point:
        x = plot.x + plot.width * step / max(steps[-1], 1)
        return x, plot.bottom - plot.height * chance * 10 / tenths

    for tenth in range(tenths + 1):
        page.rule(plot, y := at(0, tenth / 10)[1])
        page.text(plot.x - XS, y + 2.6, f"{10 * tenth}%", small, "right")
    every = next(every for least, every in ((60, 10), (15, 5), (0, 1)) if steps[-1] >= least)
    free = plot.x - 30
    for step, (after, _) in zip(steps, race, strict=True):
        if isinstance(after, str) or after % every == 0:
            x = at(step, 0)[0]
            page.line((x, plot.y), (x, plot.bottom + 2))
            if x - free > 19:
                label = playoffs[after] if isinstance(after, str) else str(after or "Start")
                page.text(free := x, plot.bottom + 10.5, label, small, "center")
    entries = zip(teams, LINE_STYLES, key.inset(9 * MM, 0).columns(_CONTENDERS), strict=False)
    for team, look, place in reversed(list(entries)):
        points = [at(step, each.title[team]) for step, each in zip(steps, race, strict=True)]
        look = look._replace(color=team_color(page, record.league.by_code[team]))
        styled_line(page, points, look)
        sample, name = place.cut_left(10 * MM, S)
        styled_line(page, [(sample.x, sample.center[1]), (sample.right, sample.center[1])], look)
        page.cell(name, team, page.type.small_figure)


def _every_team(page: Page, box: Box, race: Sequence[Outlook]) -> None:
    tenths, teams = _tenths(race), _by_peak(race)
    note = f"On one scale, up to {10 * tenths}%. The figure is the team’s best chance."
    box = heading(page, box, "Every team, before the playoffs", note)
    across = 4 if len(teams) <= 16 else 6
    rows = box.rows(ceil(len(teams) / across), S)
    places = (place for row in rows for place in row.columns(across, M))
    for team, place in zip(teams, places, strict=False):
        chances = [each.title[team] for each in race]
        label, plot = place.cut_top(page.type.small_figure.leading + 1)
        page.cell(label, team, page.type.small_figure)
        page.cell(label, f"{percent(max(chances))}%", page.type.footnote, "right")
        chances = chances if len(chances) > 1 else [*chances, *chances]
        points = [
            (
                plot.x + plot.width * n / (len(chances) - 1),
                plot.bottom - plot.height * p * 10 / tenths,
            )
            for n, p in enumerate(chances)
        ]
        page.rect(plot, stroke="hairline", weight=RULE / 2)
        if not page.edition.low_ink:
            page.path([(plot.x, plot.bottom), *points, (plot.right, plot.bottom)], fill="tint")
        page.path(points, stroke="accent", weight=RULE * 1.3, closed=False)
