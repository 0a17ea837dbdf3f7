"""Words the notes around the Spotlight charts."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from gg_print import bundled
from gg_print.charts.spotlight import Book, SpotlightRules
from gg_print.files.fields import Model
from gg_print.files.validation import validate
from gg_print.files.yaml_tree import read_yaml
from gg_print.narration.highlight_notes import Brief
from gg_print.narration.terms import Terms
from gg_print.setup import Setup
from gg_print.text.spans import span
from gg_print.text.words import counted, listed, ordinal, signed, unbroken


class ChoiceNote(NamedTuple):
    title: str
    when: str
    how: str

    @property
    def text(self) -> str:
        return f"{self.when} {self.how}"


class _ChartNotes(Model):
    failed_tries: dict[str, dict[str, str]]


def choice_notes(rules: SpotlightRules, terms: Terms) -> list[ChoiceNote]:
    """Return a coach's choices, in the order in which they come."""
    go, onside = rules.go_for_it, rules.onside
    return [
        ChoiceNote(
            "Go for it",
            f"{_quarters(go.quarters)} Once per update, after a punt with no other effect.",
            "A punt from an exception or a Rare Play counts. "
            f"Roll again on Chart 1, shifted {signed(go.shift)} and by nothing else. "
            f"{terms['a_gray_row']} is a turnover on downs. Any other stands, with its exception.",
        ),
        two_point_note(rules),
        ChoiceNote(
            "Onside kick",
            f"{_quarters(onside.quarters)} After your own TD or FG on Chart 1 or a Rare Play, "
            "unless a return TD follows.",
            f"Roll: {span(onside.recovered_on)} wins an extra update at once, unshifted, in the "
            "same box, with every choice open again. "
            f"Otherwise the opponent’s next roll is shifted {signed(onside.shift)}.",
        ),
    ]


def two_point_note(rules: SpotlightRules) -> ChoiceNote:
    return ChoiceNote(
        "Two-point try",
        f"{_quarters(rules.two_point.quarters)} After any TD whose row allows a try.",
        f"The scorer may roll in place of the kick: {span(rules.two_point.good_on)} scores "
        f"{rules.scoring.two_point}, and any other roll nothing.",
    )


def _quarters(quarters: tuple[int, ...]) -> str:
    if not quarters:
        return "Never allowed."
    return f"{listed(map(ordinal, sorted(set(quarters))), 'or')} quarter."


def book_note(book: Book) -> str:
    margins = ", ".join(map(signed, sorted(set(book.two_point_margins)))) or "none"
    return (
        f"Try for two if the TD leaves your margin at {margins}. Go for it, and kick onside, when "
        f"behind by more than {book.points_per_update} for each update that you have left after "
        "this one."
    )


def overtime_note(setup: Setup) -> str:
    updates = counted(setup.charts.spotlight.updates_per_overtime, "update")
    start = f"If it ends tied, go back to Chart 1 for overtime, {updates} each, with no choices."
    if "sudden-death" in setup.rules:
        return f"{start} The first score ends it, with no try."
    return f"{start} Play them all, and repeat as needed."


def chart_1_notes(setup: Setup, terms: Terms) -> list[Brief]:
    rules, points = setup.charts.spotlight, setup.charts.spotlight.scoring
    seeds = rules.favored_by_seeds
    scores = (
        f"TD {points.touchdown}",
        f"kicked try {points.extra_point}",
        f"FG {points.field_goal}",
        f"safety {points.safety}",
    )
    notes = [
        (
            "Turns",
            f"Visitor first, then alternate: {counted(rules.updates_per_quarter, 'update')} each a "
            "quarter. Only home’s last of regulation is on Chart 2.",
        ),
        (
            "Favored",
            f"A team {counted(rules.favored_by_ranks, 'rank')} higher or more; in the playoffs, "
            f"{counted(seeds, 'seed') if setup.seeds > seeds else 'nobody'}. "
            "Its opponent is the underdog.",
        ),
        ("Points", f"{', '.join(map(unbroken, scores))} (to the team that rolled)."),
        (
            "Returns",
            "A return TD for the opponent uses up its next update. That and a shift lapse when a "
            "half or overtime ends.",
        ),
        ("4th down", f"{terms['gray_rows']} stop a team that goes for it."),
        ("Except", terms["chart_1_exceptions"]),
    ]
    return [(lead, rest) for lead, rest in notes if rest]


def chart_1_footnotes(setup: Setup) -> Iterator[str]:
    """Explain the exceptions whose rows have no room for it."""
    for rolls, row in setup.charts.chart_1.spans():
        if not (play := row.exception):
            continue
        if play.when.moment == "opening_kickoff":
            yield (
                f"On {span(rolls)}, the exception is the visitor’s alone because the visitor "
                "receives the kickoff that opens each half and each overtime."
            )
        ways = _chart_notes().failed_tries.get(play.story, {}) if play.try_fails else {}
        if tries := [f"{ways[str(n)]} in round {n}" for n in play.when.rounds if str(n) in ways]:
            yield f"On {span(rolls)}, the try is {listed(tries)}."


@cache
def _chart_notes() -> _ChartNotes:
    return validate(_ChartNotes, read_yaml(bundled.TEMPLATES / "chart_notes.yaml"))
