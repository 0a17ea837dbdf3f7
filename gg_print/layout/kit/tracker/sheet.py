"""Holds what a tracker is drawn from, and draws the ruled cells that its sheets are made of."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gg_print.engine.bracket import games_by_round
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, Head
from gg_print.layout.drawing.form_fields import is_sized_to_fit
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import RULE, Box
from gg_print.layout.drawing.headings import banner
from gg_print.layout.drawing.page import Align, Page
from gg_print.layout.drawing.typography import text_width
from gg_print.league.teams import League, Start
from gg_print.names import PlayoffRound
from gg_print.record.games import Game, GameSoFar
from gg_print.record.season import Schedule, SeasonRecord

# Heights in the standard edition.
LINE = 20.0  # 7 mm for a hand to write in, and just enough for two lines of type
TITLES = 13.0


class Sheet(NamedTuple):
    title: str
    how: str
    blocks: list[Block]
    head: Head = banner


@dataclass(frozen=True)
class Tracker:
    """With a record, the sheets are filled in as far as it goes. Without one, they are blank."""

    schedule: Schedule
    league: League
    edition: Edition
    opening: Mapping[str, int]  # points, in ladder order. Empty if the player is to write them
    rules: tuple[str, ...]
    record: SeasonRecord | None = None
    start: Start | None = None

    @classmethod
    def of(cls, record: SeasonRecord, edition: Edition) -> "Tracker":
        edition = replace(edition, fillable=False)
        opening, rules = dict(record.opening), record.rules
        return cls(record.schedule, record.league, edition, opening, rules, record, record.start)

    def opening_rank(self, team: str) -> int | None:
        if self.start and not self.start.knows_opening_rank(team):
            return None
        return list(self.opening).index(team) + 1

    @cached_property
    def galley(self) -> Galley:
        return Galley.across(self.edition)

    @cached_property
    def playoffs(self) -> dict[PlayoffRound, range]:
        """Number each round's games. Rounds that have the same name are numbered as one."""
        games = games_by_round(len(self.league.conferences), self.schedule.seeds)
        last, numbers = Counter[str](), {}
        for round, count in games.items():
            name = self.league.round_name(round)
            numbers[round] = range(last[name] + 1, last[name] + count + 1)
            last[name] += count
        return numbers

    def game_title(self, round: PlayoffRound, number: int) -> str:
        """Name a playoff game, with its number unless it is the only one of that name."""
        name = self.league.round_name(round)
        if name[-1].isdigit():
            return f"{name}, game {number}"
        return f"{name} {number}" if self.is_numbered(round) else name

    def is_numbered(self, round: PlayoffRound) -> bool:
        name = self.league.round_name(round)
        alike = [games for r, games in self.playoffs.items() if self.league.round_name(r) == name]
        return sum(map(len, alike)) > 1 or name[-1].isdigit()

    def pages(self, sheet: Sheet) -> list[Page]:
        return self.galley.pages(*sheet)

    def code_width(self, codes: Iterable[str], least: float) -> float:
        """Measure a centered column of entries in which none of these codes wraps."""
        style = self.edition.type.small_entry
        return max(self.edition.scaled(least), *(text_width(code, style) + 2.5 for code in codes))

    @property
    def rounds(self) -> range:
        """Leave out those that came before a record's start."""
        first = self.record.after_round + 1 if self.record else 1
        return range(first, len(self.schedule.kinds) + 1)

    def rounds_of(self, kind: str) -> list[int]:
        return [number for number in self.rounds if self.schedule.kinds[number - 1] == kind]

    def game(self, round: int | str, index: int = 0) -> Game | GameSoFar | None:
        """A round's games are counted in order of play."""
        games = self.games(round)
        return games[index] if index < len(games) else None

    def games(self, round: int | str) -> list[Game | GameSoFar]:
        begun = self.record.games_so_far if self.record else ()
        return [game for game in begun if game.round == round]

    def drawn(self, round: int, roll_for: str) -> str:
        """Return the team that has just been drawn, if the season waits for this roll."""
        now = self.record.waiting if self.record else None
        return now.team or "" if now and (now.round, now.roll_for) == (round, roll_for) else ""


def write(
    page: Page, box: Box, field: str, text: str = "", align: Align = "center", tooltip: str = ""
) -> None:
    """Write an entry if there is one, or else add a form field. Its name is its usual tooltip."""
    inside = box.inset(1 if align == "center" else 3, 0)
    if not text:
        if is_sized_to_fit(box, page.edition):  # to the field's depth too
            box = box.middle(box.width, min(box.height, LINE))
        page.field(box, field, tooltip or field.capitalize(), align)
    elif align == "center" and text_width(text, page.type.entry) <= inside.width:
        page.cell(inside, text, page.type.entry, align)
    else:
        page.cell(inside, text, page.type.small_entry, align)


def column_titles(page: Page, strip: Box, cells: Sequence[Box], titles: Iterable[str]) -> None:
    page.panel(strip)
    for cell, title in zip(cells, titles, strict=True):
        page.cell(cell, title, page.type.label, "center")


def rule_grid(page: Page, box: Box, rows: Sequence[Box], columns: Sequence[Box]) -> None:
    """Draw a frame, and a hairline before each row and each column but the first."""
    for row in rows[1:]:
        page.rule(box, row.y)
    for column in columns[1:]:
        page.line((column.x, box.y), (column.x, box.bottom))
    page.rect(box, stroke="rule", weight=RULE)
