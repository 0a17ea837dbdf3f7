"""Checks the rulebook's tables of figures."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from gg_print.verify.cells import Check, Fact
from gg_print.verify.checks.figures import FIGURES
from gg_print.verify.checks.highlight_notes import injury_note, read_injury_note
from gg_print.verify.checks.judges import either
from gg_print.verify.checks.pairings import shifts
from gg_print.verify.oracle import Oracle
from gg_print.verify.probes.highlights import qb_change_points
from gg_print.verify.probes.season import (
    HIGHLIGHT,
    calendar,
    opening_points,
    round_name,
    rounds_of,
    safe_in,
)
from gg_print.verify.values import Values, chart_check, numbered_rows, table_check
from gg_print.verify.words import figure, numbers_in, signed

# By the names under which the rulebook's text asks for them.
HEADINGS = {
    "opening-points": "Opening points",
    "calendar": "Season calendar",
    "injury": "Injury roll",
    "qb-change": "Cost of a quarterback change",
    "shifts": "Shifts for the result roll",
    "game-points": "Ladder points for a game",
    "scoring": "Scoring",
    "choices": "A coach’s choices",
    "other-figures": "Other figures",
}
Source = str | Callable[[Oracle], Fact]  # a name in FIGURES, or else the fact itself
_by_rank = partial(numbered_rows, numbers=numbers_in, name="rank {}")


def opening_by_rank(oracle: Oracle) -> Values:
    return [(f"rank {rank}", "Points", figure(n)) for rank, n in opening_points(oracle).items()]


def _qb_change_by_rank(oracle: Oracle) -> Values:
    return [(f"rank {rank}", "Points", signed(n)) for rank, n in qb_change_points(oracle).items()]


def _safe_round(oracle: Oracle) -> str:
    round = safe_in(oracle)
    return round_name(oracle, round) if round else "no round"


def _by_label(heading: str, titles: Sequence[str], rows: Mapping[str, Sequence[Source]]) -> Check:
    def owed(oracle: Oracle) -> Values:
        for label, sources in rows.items():
            for title, fact in zip(titles, sources, strict=True):
                yield label, title, (FIGURES[fact] if isinstance(fact, str) else fact)(oracle)

    return table_check(heading, owed)


CHECKS = (
    table_check("Opening points", opening_by_rank, _by_rank),
    _by_label(
        "Season calendar",
        ["Rounds"],
        {
            "Winners & Losers": ["Winners & Losers rounds"],
            "Spotlight game": ["Spotlight rounds"],
            "Highlight": [lambda oracle: f"the other {len(rounds_of(oracle, HIGHLIGHT))}"],
            "Playoffs": [lambda oracle: f"after round {len(calendar(oracle))}"],
        },
    ),
    chart_check("Injury roll", injury_note, partial(read_injury_note, heading="Injury roll")),
    table_check("Cost of a quarterback change", _qb_change_by_rank, _by_rank),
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
            "Go for it": [
                "go for it quarters",
                lambda oracle: either("not gray", "no diamond"),
                "go for it shift",
            ],
            "Two-point try": ["two-point quarters", "two-point rolls", lambda oracle: ""],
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
            "A coach on notice is safe in": [_safe_round],
            "Book: margins to try for two": ["book margins"],
            "Book: deficit per update left": ["book points"],
        },
    ),
)
