"""Draws one game's line score, blank or filled in, with a column for each pair of updates."""

from functools import partial
from typing import NamedTuple

from gg_print.charts.fields import QUARTERS
from gg_print.layout.drawing.flow import Block
from gg_print.layout.drawing.geometry import HEAVY, MM, RULE, XS, Box
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import text_width
from gg_print.layout.kit.tracker.sheet import LINE, TITLES, Tracker, column_titles, rule_grid, write
from gg_print.names import round_name
from gg_print.narration.line_score import column_entry, period_label, settled_updates, total
from gg_print.record.games import HOME, Game, GameSoFar
from gg_print.record.season import Schedule
from gg_print.text.words import ordinal

BLANK_OVERTIMES = 2
SIDES = ("Visitor", "Home")
_TITLES = 12.0
_TOTAL = 11 * MM
_NARROWEST = 7 * MM
_RANK, _FIRST_UPDATE = 1, 3  # their places among a row's entries


class Period(NamedTuple):
    number: int
    columns: range


class LineScore(NamedTuple):
    tracker: Tracker
    round: int | str
    place: int  # among its round's games, from 0
    title: str
    seeds: tuple[int, int] | None = None  # if they are known before the playoffs begin

    @property
    def game(self) -> Game | GameSoFar | None:
        return self.tracker.game(self.round, self.place)

    @property
    def _field(self) -> str:
        """Name its form fields, which go by no name of the league's."""
        alone = isinstance(self.round, int) or self.round == "final"
        return round_name(self.round) if alone else f"{round_name(self.round)} {self.place + 1}"

    def _room_for(self, title: str) -> float:
        return text_width(title, self.tracker.edition.type.label) + XS * 1.6 + 0.01

    @property
    def _before(self) -> list[float]:
        """Return the widths of the title, the team, its rank or seed, and whether it is favored."""
        tracker, mm = self.tracker, self.tracker.edition.scaled(MM)
        titles = (tracker.game_title(r, n) for r, games in tracker.playoffs.items() for n in games)
        least, most = tracker.edition.measures.game_title_mm
        widths = [width for width in map(self._room_for, titles) if width <= most * mm]
        team = tracker.code_width(tracker.league.by_code, 13 * MM)
        return [max([least * mm, *widths]), team, 9 * mm, 8 * mm]

    @property
    def _overhead(self) -> float:
        """Return the height of a band across the top, for a title too long for its corner."""
        long = self._room_for(self.title) > self._before[0]
        return self.tracker.edition.scaled(TITLES) if long else 0

    def blocks(self, gap: float, stretch: float = 0) -> list[Block]:
        """Return one strip or, if the periods do not fit across the page, overtime apart."""
        scaled = self.tracker.edition.scaled
        room = self.tracker.galley.width - sum(self._before) - scaled(_TOTAL)
        most = int(room / scaled(_NARROWEST))
        played = self.game.updates[-1].period if self.game and self.game.updates else 0
        every = periods(self.tracker.schedule, max(played, QUARTERS + BLANK_OVERTIMES))
        strips: list[list[Period]] = []
        for period in every:
            apart = period.number == QUARTERS + 1 and every[-1].columns.stop > most
            if not strips or apart or period.columns.stop - strips[-1][0].columns.start > most:
                strips.append([])
            strips[-1].append(period)
        width = room / max(strip[-1].columns.stop - strip[0].columns.start for strip in strips)
        short = self.tracker.edition.measures.keeps_overtime and len(strips) == 2
        return [
            Block(
                scaled(_TITLES + 2 * LINE) + (self._overhead if strip is strips[0] else 0),
                partial(self._strip, strip, width),
                gap if strip is strips[0] else XS,
                stretch,
                keep=strip[-1].number < QUARTERS or (short and strip is not strips[-1]),
            )
            for strip in strips
        ]

    def _strip(self, shown: list[Period], width: float, page: Page, box: Box) -> None:
        """Only the first strip names the teams. The one with the 4th quarter has the total."""
        first = shown[0].number
        place = "Rank" if isinstance(self.round, int) else "Seed"
        teams = ["Team", place, "Fav."] if first == 1 else []
        before = self._before[: 1 + len(teams)]
        spans = [width * len(period.columns) for period in shown]
        names = [_period_title(page, p.number, span) for p, span in zip(shown, spans, strict=True)]
        after = {"Total": page.scaled(_TOTAL)} if first <= QUARTERS <= shown[-1].number else {}
        widths = [*before, *spans, *after.values()]
        box, white = box._replace(width=sum(widths)), page.type.label.but(color="on_accent")
        later = "Overtime" if first > QUARTERS else "Continued"
        title = self.title if first == 1 else later
        if first == 1 and self._overhead:
            band, box = box.cut_top(self._overhead)
            page.band(band)
            page.cell(band.inset(XS * 0.8, 0), title, white)
            title = ""
        titles, grid = box.cut_top(page.scaled(_TITLES))
        label, *heads = titles.columns(widths)
        column_titles(page, titles, heads, [*teams, *names, *after])
        page.band(label)
        page.cell(label.inset(XS * 0.8, 0), title, white)
        columns = [column for period in shown for column in period.columns]
        cells = [*before, *[width] * len(columns), *after.values()]
        rule_grid(page, grid, grid.rows(2), grid.columns(cells))
        for edge in grid.columns(widths)[len(before) :]:
            page.line((edge.x, grid.y), (edge.x, grid.bottom), "rule", RULE)
        for side, row in enumerate(grid.rows(2)):
            self._row(page, row.columns(cells), side, columns)

    def _row(self, page: Page, cells: list[Box], side: int, columns: list[int]) -> None:
        label, *places = cells
        page.cell(label.inset(page.scaled(XS * 0.8), 0), SIDES[side], page.type.aside)
        names = ["team", "rank", "favored", *(f"update {n + 1}" for n in columns), "total"]
        entries = _entries(self.game, side, columns) if self.game else [""] * len(names)
        start = _FIRST_UPDATE if columns[0] else 0
        last_update = QUARTERS * self.tracker.schedule.updates_per_quarter - 1  # on Chart 2
        # Only one strip has a place for the total.
        for number, place in enumerate(places, start):
            if number == _RANK and self.seeds and not entries[number]:
                page.cell(place, str(self.seeds[side]), page.type.label, "center")
            else:
                which = f"{SIDES[side]} {names[number]}".lower()
                field = f"{self._field.lower()} {which}"
                write(page, place, field, entries[number], tooltip=f"{self.title}: {which}")
            if side == HOME and number - _FIRST_UPDATE + columns[0] == last_update:
                page.rect(place, None, "accent", HEAVY)


def periods(schedule: Schedule, count: int) -> list[Period]:
    found, start = [], 0
    for number in range(1, count + 1):
        size = schedule.updates_per_quarter if number <= QUARTERS else schedule.updates_per_overtime
        found.append(Period(number, range(start, start + size)))
        start += size
    return found


def _period_title(page: Page, number: int, width: float) -> str:
    title = f"{ordinal(number)} quarter"
    fits = number <= QUARTERS and text_width(title, page.type.label) < width - XS
    return title if fits else period_label(number)


def _entries(game: Game | GameSoFar, side: int, columns: list[int]) -> list[str]:
    team = (game.visitor, game.home)[side]
    return [
        team,
        str((game.seeds or game.ranks)[side]),
        "Yes" if game.favored == team else "",
        *(column_entry(settled_updates(game), team, column) for column in columns),
        total(game, team),
    ]
