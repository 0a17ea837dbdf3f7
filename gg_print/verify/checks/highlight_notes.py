"""Checks all that stands beside a highlight chart, and on the booklet's guide and round finder."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from gg_print.verify.cells import Check, Judge
from gg_print.verify.checks.figures import FIGURES, sentences
from gg_print.verify.checks.highlights import drawn_rows, on_each_round
from gg_print.verify.checks.judges import either
from gg_print.verify.columns import lined_up
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import Bounds, PrintedPage, PrintedText
from gg_print.verify.probes.highlights import featured_ranks, injuries
from gg_print.verify.probes.season import HIGHLIGHT, SPOTLIGHT, WINNERS_LOSERS, calendar
from gg_print.verify.statements import Statement, figures_of, stated, statements
from gg_print.verify.tables import grids_under, joined, tables_under
from gg_print.verify.values import Values, across, chart_check, down, numbered_rows
from gg_print.verify.words import FIGURE, SPAN, signed

NOTES = "Notes on each page"
BY_RANK = rf"((?:{FIGURE} at {SPAN}[;,]? ?)+)"
TOP_NOTE = [
    Statement("top heading", r"Top (\d+) A team ranked", FIGURES["top title"]),
    *sentences({"top ranks": rf"A team ranked ({SPAN}) before"}),
]
TOP_IN_BRIEF = [
    Statement("top heading", r"Top (\d+) replaces", FIGURES["top title"]),
    *sentences({"top ranks": rf"replaces Points at ranks ({SPAN})"}),
]
QB_IN_BRIEF = sentences({"QB change": rf"by (?:its )?rank(?: then)?:? {BY_RANK}"})
QB_NOTE = QB_IN_BRIEF + sentences(
    {"new QB points": r"starts with (\d+)", "succession": r"takes over: (.+?)\. Each but"}
)
HC_NOTE = sentences({"firing points": rf"(?:the team takes|At 0, fired:) ({FIGURE})"})
NOTICE = sentences({"safe in": r"unless the team reaches (?:[Tt]he|a) (.+?)\."})
TOP_TITLE = sentences({"top title": r"Points Top (\d+) QB"})
_FINDER_LABELS = {"W & L": WINNERS_LOSERS, "Spotlight": SPOTLIGHT}


def identifier(oracle: Oracle, round: int) -> Values:
    return down("Rank", featured_ranks(oracle, round))


def _read_identifier(page: PrintedPage) -> Values:
    for _, _, grid in grids_under([page], "Identifier"):
        yield from down("Rank", grid)


IDENTIFIERS = on_each_round(
    "Identifier on each page", "Round {} Identifier", identifier, _read_identifier
)


def injury_note(oracle: Oracle) -> Values:
    for roll, (story, points) in injuries(oracle).items():
        yield from across(roll, {"Story": story, "Points": signed(points)})


def read_injury_note(page: PrintedPage, heading: str = "Impact injury") -> Values:
    for _, _, table in tables_under([page], heading):
        yield from numbered_rows(table, lambda row: {"Story": row[1], "Points": row[2]})


INJURY_NOTES = on_each_round(
    "Injury note on each page",
    "Round {} injury note",
    lambda o, _: injury_note(o),
    read_injury_note,
)


def notes(always: Sequence[Statement], top: Sequence[Statement], qb: Sequence[Statement]) -> Check:
    """Check the notes that a page's rows call for, and any other that it prints."""
    every = [*always, *top, *QB_NOTE, *HC_NOTE, *NOTICE]

    def owed(oracle: Oracle, round: int) -> Values:
        rows = drawn_rows(oracle, round).values()
        drawn = [each for both in rows for each in both]
        for note, called_for in (
            (always, True),
            (top, any(first.points != second.points for first, second in rows)),
            (qb, any(each.qb for each in drawn)),
            (HC_NOTE, any(each.hc for each in drawn)),
            (NOTICE, any(each.board.on_notice for each in drawn)),
        ):
            yield from figures_of(oracle, note if called_for else ())
        yield "next round", "", _what_comes_next(oracle, round)

    def printed(page: PrintedPage) -> Values:
        yield from stated(page, every)
        for text, _ in page.find("Next: .*|Highlight round"):
            yield "next round", "", _banner_note(page, text)

    return on_each_round(NOTES, "Round {} notes", owed, printed, lambda o, _: figures_of(o, every))


def _banner_note(page: PrintedPage, first: PrintedText) -> str:
    lines = page.within(Bounds(0, first.box.top, 9999, first.box.bottom + first.size * 1.3))
    return joined(t for t in lines if t.size == first.size and lined_up(t.box, first.box))


def _what_comes_next(oracle: Oracle, round: int) -> Judge:
    """Accept "see the tracker" in place of the last two or more."""
    later = [(n, played.kind) for n, played in calendar(oracle).items() if n > round]
    ahead = [f"round {n}, {kind}" for n, kind in takewhile(lambda r: r[1] != HIGHLIGHT, later)]
    if len(ahead) == len(later):
        ahead.append("the playoffs")
    lists = [ahead, *([*ahead[:n], "see the tracker"] for n in range(len(ahead) - 1))]
    return either(*(f"Next: {'; then '.join(its)}" if its else "Highlight round" for its in lists))


def _rounds(oracle: Oracle) -> Values:
    return [(f"round {number}", "", round.kind) for number, round in calendar(oracle).items()]


def round_boxes(page: PrintedPage) -> Iterator[tuple[str, str]]:
    """Read a box for each round: its number, over its kind or the page of its chart."""
    for label, _ in page.find(r"p\. \d+|W & L|Spotlight"):
        above = page.within(Bounds(label.box.x - 2, 0, label.box.x + 2, label.box.top))
        for number in sorted(above, key=lambda text: text.box.y)[-1:]:
            yield number.text, label.text


def _read_rounds(page: PrintedPage) -> Values:
    return [
        (f"round {n}", "", _FINDER_LABELS.get(label, HIGHLIGHT)) for n, label in round_boxes(page)
    ]


def round_finder(page_title: str) -> Check:
    return chart_check("Round finder", _rounds, _read_rounds, page_title)


def highlight_notes(folded: bool) -> tuple[Check, ...]:
    guide = [*TOP_NOTE, *QB_NOTE, *HC_NOTE, *NOTICE]
    return (
        IDENTIFIERS,
        INJURY_NOTES,
        notes(TOP_TITLE, TOP_IN_BRIEF, QB_IN_BRIEF)
        if folded
        else notes(TOP_TITLE, TOP_NOTE, QB_NOTE),
        statements("Playing a highlight round", guide, "Playing a highlight round"),
        round_finder("Find a round"),
    )
