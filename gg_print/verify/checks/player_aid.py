"""The figures in the sentences of the reference charts: the player aid, and the notes by each chart."""

from collections.abc import Iterator, Sequence

from gg_print.verify.cells import Cell, Check
from gg_print.verify.checks.figures import sentences
from gg_print.verify.checks.highlight_notes import BY_RANK, HC_NOTE, NOTICE, QB_NOTE
from gg_print.verify.checks.injury import injury_cells, injury_facts
from gg_print.verify.checks.pairings import WINNERS_LOSERS, shifts
from gg_print.verify.page import Page, titled_pages
from gg_print.verify.statements import statements
from gg_print.verify.words import FIGURE, SPAN

AID = "Player aid"
_INJURY = "Player aid injury note"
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
    "opening points": rf"Opening points by rank: {BY_RANK}",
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
    "wild cards": r"(\d+) wild cards?",
    "wild card games": r"Wild card: (.+?)\.",
}
_ON_THE_SPREAD = {
    "updates a quarter": r"(\d+) updates? each a quarter",
    "updates in overtime": r"overtime, (\d+) updates? each",
    "favored by ranks": r"(\d+) ranks? higher or more",
    "favored by seeds": r"in the playoffs, (\d+) seed",
    "touchdown": r"TD (\d+), kicked try",
    "extra point": r"kicked try (\d+)",
    "field goal": r"FG (\d+), safety",
    "safety": r", safety (\d+)",
    "go for it quarters": rf"Go for it {_QUARTERS}",
    "go for it shift": rf"on Chart 1, shifted ({FIGURE})",
    "two-point quarters": rf"Two-point try {_QUARTERS}",
    "two-point rolls": rf"({SPAN}) scores \d+",
    "two-point score": rf"{SPAN} scores (\d+)",
    "onside quarters": rf"Onside kick {_QUARTERS}",
    "onside rolls": rf"({SPAN}) wins an extra update",
    "onside shift": rf"next roll is shifted ({FIGURE})",
}
_IF_PRINTED_ON_THE_AID = {"Black Monday": r"a drop of (\d+) point"}
_BY_WINNERS_LOSERS = {"games": r"Play (\d+) game", **_QUICK_GAMES}


def _injury_cells(pages: Sequence[Page]) -> Iterator[Cell]:
    for page in titled_pages(pages, AID):
        yield from injury_cells(page, _INJURY)


CHECKS = (
    statements(
        AID,
        [*sentences(_ON_THE_AID), *QB_NOTE, *HC_NOTE, *NOTICE],
        AID,
        sentences(_IF_PRINTED_ON_THE_AID),
    ),
    Check(_INJURY, lambda engine: injury_facts(engine, _INJURY), _injury_cells),
    shifts("Player aid shifts", AID),
    statements("Spotlight notes", sentences(_ON_THE_SPREAD), "Spotlight .*"),
    statements(
        "Winners & Losers notes",
        sentences(_BY_WINNERS_LOSERS),
        WINNERS_LOSERS,
        sentences({"Winners & Losers rounds": rf"^Winners & Losers {_ROUNDS}"}),
    ),
    statements("Matchup notes", [], "Identifier.*", sentences({"times met": f"met {_TIMES}"})),
)
