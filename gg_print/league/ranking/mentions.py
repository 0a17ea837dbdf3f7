"""Defines what the stages of the ranking reader hand on."""

from collections.abc import Mapping
from typing import NamedTuple

from gg_print.league.ranking.cells import Cell
from gg_print.league.ranking.figures import kind_of


class Mention(NamedTuple):
    """Holds what stands where a team is expected."""

    line: int
    name: Cell
    number: Cell = Cell()
    marks: tuple[str, ...] = ()  # keys of MARKS
    rest: str = ""  # the later cells of a row that no header explains
    figures: Mapping[str, str] = {}  # its row's cells, by their headings
    people: Mapping[str, tuple[str, ...]] = {}  # the names in its row, by position or GONE

    @property
    def record(self) -> str:
        """Return the text in which its won-lost record would stand."""
        headed = (text for heading, text in self.figures.items() if kind_of(heading) == "record")
        return next(headed, f"{self.name.remark} {self.rest}")


class Listing(NamedTuple):
    """Holds what a file says, before its names are taken for teams."""

    mentions: list[Mention]
    mark_lists: Mapping[str, list[Mention]] = {}  # by the keys of MARKS
    free_form: bool = True  # there may be titles and prose among the mentions
    noun: str = "ranking"  # what a message calls it


class Pick(NamedTuple):
    """Holds the options that say which part of a ranking file to go by."""

    rank_by: str | None = None
    ranking_season: int | None = None
    ranking_week: int | None = None

    @property
    def by_rows(self) -> bool:
        return str(self.rank_by).strip().lower() == "rows"

    @property
    def options(self) -> dict[str, object]:
        """Return those that are given, by their names on the command line."""
        given = self._asdict().items()
        return {name.replace("_", "-"): value for name, value in given if value is not None}


NO_PICK = Pick()


class Notice(NamedTuple):
    line: int | None
    message: str


class Mistake(Notice):
    """Stops the ranking from being used."""


class OnMarks(Notice):
    """Concerns a ranking's QB and HC marks. A ladder has points in their place."""


class RankingMistake(Mistake):
    """Is no mistake in a ladder, which may have points for marks, and few ranks or none."""


def not_a_mark(line: int, cell: Cell, mark: str) -> Mistake:
    remedy = "Write x for a mark, or leave it empty."
    return RankingMistake(line, f'"{cell.text[:20]}" is not a {mark.upper()} mark. {remedy}')
