"""Checks the figures on the player aid, and in the notes beside the other reference charts."""

import re
from itertools import product

from gg_print.verify.cells import Judge
from gg_print.verify.checks.figures import sentences
from gg_print.verify.checks.highlight_notes import (
    HC_NOTE,
    NOTICE,
    QB_NOTE,
    injury_note,
    read_injury_note,
)
from gg_print.verify.checks.judges import either
from gg_print.verify.checks.pairings import shifts
from gg_print.verify.checks.rulebook.tables import opening_by_rank
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage
from gg_print.verify.probes.games import favored_by
from gg_print.verify.probes.season import WINNERS_LOSERS, seeds
from gg_print.verify.statements import Statement, statements
from gg_print.verify.tables import tables
from gg_print.verify.values import Values, chart_check
from gg_print.verify.words import FIGURE, SPAN, agreed, numbers_in

AID = "Player aid"
_ROUNDS = r"(No rounds|Rounds? \d+(?:(?:, | and )\d+)*)"
_QUARTERS = r"(Never allowed|(?:\d\w\w,? (?:or )?)+quarter)\."
_TIMES = r"(once|twice|\d+ times)"
_QUICK_GAMES = {
    "times met": rf"already met {_TIMES}",
    "winner": rf"winner takes ({FIGURE}), then the loser {FIGURE}\. Move",
    "loser": rf"then the loser ({FIGURE})\. Move",
}

_ON_THE_AID = {
    "rounds": r"(\d+) rounds?, then the playoffs",
    "shaky quarterbacks": r"(\d+) teams? \d+ QB point",
    "opening QB points": r"teams? (\d+) QB point",
    "hot seats": r"(\d+) teams? \d+ HC point",
    "opening HC points": r"teams? (\d+) HC point",
    "top ranks": rf"Ranked ({SPAN}), take",
    "top title": r"take the Top (\d+) figure",
    "Winners & Losers rounds": rf"Winners & Losers round {_ROUNDS}",
    "games": r": (\d+) games? each",
    **_QUICK_GAMES,
    "Spotlight rounds": rf"Spotlight round {_ROUNDS}",
    "Spotlight winner": rf"winner takes ({FIGURE}), then the loser {FIGURE}\.(?! Move)",
    "Spotlight loser": rf"then the loser ({FIGURE})\.(?! Move)",
    "playoff field": r"(\d+ (?:wild card|seed)s?)\b",
    "first playoff games": r": (\d+ at \d+(?:(?:, | and )\d+ at \d+)*|the two top seeds)",
}
_ON_THE_SPREAD = {
    "updates a quarter": r"(\d+) updates? each a quarter",
    "updates in overtime": r"overtime, (\d+) updates? each",
    "favored by ranks": r"(\d+) ranks? higher or more",
    "touchdown": r"TD (\d+), kicked try",
    "extra point": r"kicked try (\d+)",
    "field goal": r"FG (\d+), safety",
    "safety": r", safety (\d+)",
    "go for it quarters": rf"Go for it {_QUARTERS}",
    "go for it shift": rf"on Chart 1, shifted ({FIGURE})",
    "two-point quarters": rf"Two-point try {_QUARTERS}",
    "two-point rolls": rf"({SPAN}) scores \d+",
    "two-point score": rf"{SPAN} scores (\d+)",
    "book margins": r"leaves your margin at (.+?)\.",
    "book points": r"behind by more than (\d+) for each",
    "onside quarters": rf"Onside kick {_QUARTERS}",
    "onside rolls": rf"({SPAN}) wins an extra update",
    "onside shift": rf"next roll is shifted ({FIGURE})",
}
_IF_PRINTED_ON_THE_AID = {"Black Monday": r"a drop of (\d+) point"}
_BY_WINNERS_LOSERS = {"games": r"Play (\d+) game", **_QUICK_GAMES}


def _playoff_favorite(oracle: Oracle) -> Judge:
    """Accept "nobody" if no two seeds are so far apart."""
    gaps = favored_by(oracle, playoffs=True)
    return either(agreed(gaps), *(["nobody"] if seeds(oracle) <= min(gaps) else []))


_FAVORITE = Statement("favored by seeds", r"playoffs, (\d+(?= seed)|nobody)", _playoff_favorite)


def _read_opening(page: PrintedPage) -> Values:
    """Read the table whose titles are ranks, over one row of points."""
    for table in tables(page):
        titles = table.titles
        if any(titles) and all(re.fullmatch(SPAN, title) for title in titles if title):
            for row, (column, title) in product(table.rows, enumerate(titles)):
                for name in [f"rank {rank}" for rank in numbers_in(title)] or ["no rank"]:
                    yield name, "Points", row[column]


CHECKS = (
    chart_check("Player aid opening points", opening_by_rank, _read_opening, AID),
    statements(
        AID,
        [*sentences(_ON_THE_AID), *QB_NOTE, *HC_NOTE, *NOTICE],
        AID,
        sentences(_IF_PRINTED_ON_THE_AID),
    ),
    chart_check("Player aid injury note", injury_note, read_injury_note, AID),
    shifts("Player aid shifts", AID),
    statements("Spotlight notes", [*sentences(_ON_THE_SPREAD), _FAVORITE], "Spotlight .*"),
    statements(
        "Winners & Losers notes",
        sentences(_BY_WINNERS_LOSERS),
        WINNERS_LOSERS,
        sentences({"Winners & Losers rounds": rf"^Winners & Losers {_ROUNDS}"}),
    ),
    statements("Matchup notes", [], ".*[Mm]atchups", sentences({"times met": f"met {_TIMES}"})),
)
