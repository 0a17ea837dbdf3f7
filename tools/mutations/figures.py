"""A change to each of the game's single figures, and the place where each must be found."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import Any

from gg_print.text.spans import parse_span
from gg_print.verify.cells import Place
from tools.mutations.game import Source, more
from tools.mutations.trial import Keys, Mutation

OTHER, STAKES, CHOICES = "Other figures", "Ladder points for a game", "A coach’s choices"
CALENDAR = "Season calendar"
FIGURES = {
    "calendar.most_meetings": (OTHER, "Most meetings of two teams"),
    "setup.shaky_qbs": (OTHER, "Teams with a shaky starter"),
    "setup.qb_points": (OTHER, "QB points for a shaky starter"),
    "setup.hot_seats": (OTHER, "Teams on the hot seat"),
    "setup.hc_points": (OTHER, "HC points on the hot seat"),
    "top_ranks": (OTHER, "Ranks that take the Top figure"),
    "quarterbacks.succession": (OTHER, "Quarterbacks who take over"),
    "quarterbacks.new_qb_points": (OTHER, "QB points for the next man"),
    "coaches.firing_points": (OTHER, "Points when HC points run out"),
    "coaches.safe_in": (OTHER, "A coach on notice is safe in"),
    "playoffs.wild_cards": (OTHER, "Wild cards in a conference"),
    "optional_rules.black_monday.drop": (OTHER, "Drop for Black Monday"),
    "optional_rules.seven_seeds.wild_cards": (OTHER, "Wild cards with seven seeds"),
    "winners_losers.games": (OTHER, "Games in Winners & Losers"),
    "winners_losers.winner_points": (STAKES, "Winners & Losers", "Winner"),
    "winners_losers.loser_points": (STAKES, "Winners & Losers", "Loser"),
    "spotlight.winner_points": (STAKES, "Spotlight game", "Winner"),
    "spotlight.loser_points": (STAKES, "Spotlight game", "Loser"),
    "spotlight.favored_by_ranks": (OTHER, "Ranks higher to be favored"),
    "spotlight.favored_by_seeds": (OTHER, "Seeds better to be favored"),
    "spotlight.updates_per_quarter": (OTHER, "Updates each in a quarter"),
    "spotlight.updates_per_overtime": (OTHER, "Updates each in overtime"),
    "spotlight.scoring.touchdown": ("Scoring", "Touchdown"),
    "spotlight.scoring.extra_point": ("Scoring", "Extra point"),
    "spotlight.scoring.two_point": ("Scoring", "Two-point try"),
    "spotlight.scoring.field_goal": ("Scoring", "Field goal"),
    "spotlight.scoring.safety": ("Scoring", "Safety"),
    "spotlight.go_for_it.quarters": (CHOICES, "Go for it", "Quarters"),
    "spotlight.go_for_it.shift": (CHOICES, "Go for it", "Shift"),
    "spotlight.two_point.quarters": (CHOICES, "Two-point try", "Quarters"),
    "spotlight.two_point.good_on": (CHOICES, "Two-point try", "Works on"),
    "spotlight.onside.quarters": (CHOICES, "Onside kick", "Quarters"),
    "spotlight.onside.recovered_on": (CHOICES, "Onside kick", "Works on"),
    "spotlight.onside.shift": (CHOICES, "Onside kick", "Shift"),
    "spotlight.book.two_point_margins": (OTHER, "Book: margins to try for two"),
    "spotlight.book.points_per_update": (OTHER, "Book: deficit per update left"),
}


def mutations(source: Source) -> Iterator[Mutation]:
    for dotted, place in FIGURES.items():
        path = tuple(dotted.split("."))
        value = reduce(getitem, path, source)
        cells = (
            [((*path, n), v) for n, v in enumerate(value)]
            if isinstance(value, list)
            else [(path, value)]
        )
        for cell, old in cells:
            yield Mutation(cell, _changed(path[-1], old), "rulebook", Place(*place), True)
    yield from _calendar(source)


def _changed(key: str, value: str) -> str:
    if key == "quarters":
        return "1"
    if key == "safe_in":
        return "divisional" if value != "divisional" else "final"
    if key == "succession":
        return "rookie"
    return f"12-{value[3:]}" if key.endswith("_on") else more(value)


def _calendar(source: Source) -> Iterator[Mutation]:
    """A round that changes its kind needs the charts of its new kind."""
    calendar, spare = source["calendar"], next(iter(source["highlights"]))

    def as_highlight(round: str) -> tuple[tuple[Keys, Any], ...]:
        columns = source["identifier"]
        chart = (("highlights", round), source["highlights"][spare])
        if any(int(round) in parse_span(key) for key in columns):
            return (chart,)
        return chart, (("identifier", round), next(iter(columns.values())))

    longer = more(calendar["rounds"])
    place = Place(CALENDAR, "Playoffs")
    yield Mutation(("calendar", "rounds"), longer, "rulebook", place, True, as_highlight(longer))
    for kind, row in (("winners_losers", "Winners & Losers"), ("spotlight", "Spotlight game")):
        for number, round in enumerate(calendar[kind]):
            also = as_highlight(round)
            if kind == "spotlight":
                also += ((("matchups", "rounds", spare), source["matchups"]["rounds"][round]),)
                also += ((("rare_plays", spare), source["rare_plays"][round]),)
            yield Mutation(
                ("calendar", kind, number), spare, "rulebook", Place(CALENDAR, row), True, also
            )
