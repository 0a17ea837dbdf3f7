"""The rulebook's tables of figures."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from gg_print.verify.cells import Cell, Check, Fact, Facts, Place
from gg_print.verify.checks.figures import FIGURES
from gg_print.verify.checks.injury import injury_cells, injury_facts
from gg_print.verify.checks.pairings import shifts
from gg_print.verify.engine import Engine
from gg_print.verify.page import Page
from gg_print.verify.probes.highlights import qb_change_points
from gg_print.verify.probes.season import HIGHLIGHT, calendar, opening_points, rounds_of, safe_in
from gg_print.verify.rows import labelled_rows, numbered_rows
from gg_print.verify.tables import tables_under
from gg_print.verify.words import figure, numbers_in, signed

Source = str | Callable[[Engine], Fact]  # a name in FIGURES, or else the fact itself
_INJURY = "Injury roll"


def rank_facts(chart: str, points: Mapping[int, int], write: Callable[[int], str]) -> Facts:
    return {Place(chart, f"rank {rank}", "Points"): write(n) for rank, n in points.items()}


def _by_rank(
    heading: str, points: Callable[[Engine], Mapping[int, int]], write: Callable[[int], str]
) -> Check:
    def read(pages: Sequence[Page]) -> Iterator[Cell]:
        for page, _, table in tables_under(pages, heading):
            yield from numbered_rows(page, heading, table, numbers=numbers_in, name="rank {}")

    return Check(heading, lambda engine: rank_facts(heading, points(engine), write), read)


def _by_label(heading: str, titles: Sequence[str], rows: Mapping[str, Sequence[Source]]) -> Check:
    def expected(engine: Engine) -> Facts:
        return {
            Place(heading, label, title): (FIGURES[fact] if isinstance(fact, str) else fact)(engine)
            for label, sources in rows.items()
            for title, fact in zip(titles, sources, strict=True)
        }

    def read(pages: Sequence[Page]) -> Iterator[Cell]:
        for page, _, table in tables_under(pages, heading):
            yield from labelled_rows(page, heading, table)

    return Check(heading, expected, read)


def _injury_cells(pages: Sequence[Page]) -> Iterator[Cell]:
    return (cell for page in pages for cell in injury_cells(page, _INJURY, _INJURY))


CHECKS = (
    _by_rank("Opening points", opening_points, figure),
    _by_label(
        "Season calendar",
        ["Rounds"],
        {
            "Winners & Losers": ["Winners & Losers rounds"],
            "Spotlight game": ["Spotlight rounds"],
            "Highlight": [lambda engine: f"the other {len(rounds_of(engine, HIGHLIGHT))}"],
            "Playoffs": [lambda engine: f"after round {len(calendar(engine))}"],
        },
    ),
    Check(_INJURY, lambda engine: injury_facts(engine, _INJURY), _injury_cells),
    _by_rank("Cost of a quarterback change", qb_change_points, signed),
    shifts("Shifts for the result roll", ".*", "Shifts for the result roll"),
    _by_label(
        "Ladder points for a game",
        ["Winner", "Loser"],
        {
            "Winners & Losers": ["winner", "loser"],
            "Spotlight game": ["Spotlight winner", "Spotlight loser"],
        },
    ),
    _by_label(
        "Scoring",
        ["Points"],
        {
            "Touchdown": ["touchdown"],
            "Extra point": ["extra point"],
            "Two-point try": ["two-point score"],
            "Field goal": ["field goal"],
            "Safety": ["safety"],
        },
    ),
    _by_label(
        "A coach’s choices",
        ["Quarters", "Works on", "Shift"],
        {
            # Chart 1's own check shows that the gray rows are those that stop a team.
            "Go for it": ["go for it quarters", lambda engine: "not gray", "go for it shift"],
            "Two-point try": ["two-point quarters", "two-point rolls", lambda engine: ""],
            "Onside kick": ["onside quarters", "onside rolls", "onside shift"],
        },
    ),
    _by_label(
        "Other figures",
        ["Value"],
        {
            "QB points for a shaky starter": ["opening QB points"],
            "QB points for the next man": ["new QB points"],
            "HC points on the hot seat": ["opening HC points"],
            "Points when HC points run out": ["firing points"],
            "Ranks that take the Top figure": ["top ranks"],
            "Most meetings of two teams": ["most meetings"],
            "Games in Winners & Losers": ["games"],
            "Updates each in a quarter": ["updates a quarter"],
            "Updates each in overtime": ["updates in overtime"],
            "Ranks higher to be favored": ["favored by ranks"],
            "Seeds better to be favored": ["favored by seeds"],
            "Wild cards in a conference": ["usual wild cards"],
            "Wild cards with seven seeds": ["seven seeds"],
            "Drop for Black Monday": ["Black Monday"],
            "Teams with a shaky starter": ["shaky quarterbacks"],
            "Teams on the hot seat": ["hot seats"],
            "Quarterbacks who take over": ["succession"],
            "A coach on notice is safe in": [lambda engine: safe_in(engine).capitalize()],
            "Book: margins to try for two": ["book margins"],
            "Book: deficit per update left": ["book points"],
        },
    ),
)
