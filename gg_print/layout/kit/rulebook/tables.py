"""Sets the rulebook's tables of figures. `gg-print verify` finds them by their headings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from gg_print.charts.stories import filled
from gg_print.layout.drawing.flow import Block, space, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import XS, M
from gg_print.layout.drawing.table import Column, Row
from gg_print.layout.kit.rulebook.manuscript import Insert
from gg_print.narration.charts import ROUND_KINDS, seeds_rule
from gg_print.narration.playoffs import safe_round, wild_card_counts
from gg_print.setup import Setup
from gg_print.text.spans import span
from gg_print.text.words import figure, signed


@dataclass(frozen=True)
class FigureTable:
    title: str
    columns: Mapping[str, float | None]  # widths in millimeters
    rows: Callable[[Setup], Iterable[Sequence[str]]]
    text_columns: int = 1  # at the left; the rest are figures

    def __call__(self, setup: Setup, galley: Galley) -> list[Block]:
        columns = [
            Column(title, wide and galley.mm(wide), "center", galley.type.figure)
            if number >= self.text_columns
            else Column(title, wide and galley.mm(wide))
            for number, (title, wide) in enumerate(self.columns.items())
        ]
        rows = [Row(cells) for cells in self.rows(setup)]
        table = galley.titled(self.title, "", galley.table(columns, rows, padding=XS * 0.8))
        long = table.height > galley.measures.deepest_group
        first, *rest = table.pieces() if long and table.pieces else [table]
        *upper, last = first._replace(gap=M * 0.8), *rest
        return [*upper, stacked(last, space(XS * 1.5))]


def _numbers(numbers: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(set(numbers)))) or "none"


def _calendar(setup: Setup) -> list[tuple[str, str]]:
    calendar = setup.charts.calendar
    return [
        (ROUND_KINDS["winners_losers"], _numbers(calendar.winners_losers)),
        (ROUND_KINDS["spotlight"], _numbers(calendar.spotlight)),
        (ROUND_KINDS["highlight"], f"the other {len(calendar.rounds_of('highlight'))}"),
        ("Playoffs", f"after round {calendar.rounds}"),
    ]


def _game_points(setup: Setup) -> list[tuple[str, ...]]:
    quick, full = setup.charts.winners_losers, setup.charts.spotlight
    return [
        (ROUND_KINDS["winners_losers"], signed(quick.winner_points), signed(quick.loser_points)),
        (ROUND_KINDS["spotlight"], signed(full.winner_points), signed(full.loser_points)),
    ]


def _scoring(setup: Setup) -> list[tuple[str, str]]:
    scoring = setup.charts.spotlight.scoring
    return [
        ("Touchdown", figure(scoring.touchdown)),
        ("Extra point", figure(scoring.extra_point)),
        ("Two-point try", figure(scoring.two_point)),
        ("Field goal", figure(scoring.field_goal)),
        ("Safety", figure(scoring.safety)),
    ]


def _choices(setup: Setup, galley: Galley) -> list[Block]:
    rules = setup.charts.spotlight
    go, two, onside = rules.go_for_it, rules.two_point, rules.onside
    rows = [
        ("Go for it", _numbers(go.quarters), galley.edition.terms["not_gray"], signed(go.shift)),
        ("Two-point try", _numbers(two.quarters), span(two.good_on), ""),
        ("Onside kick", _numbers(onside.quarters), span(onside.recovered_on), signed(onside.shift)),
    ]
    columns = {"Choice": None, "Quarters": 20, "Works on": 20, "Shift": 16}
    return FigureTable("A coach’s choices", columns, lambda _: rows)(setup, galley)


def _others(setup: Setup) -> list[tuple[str, str]]:
    charts, book = setup.charts, setup.charts.spotlight.book
    margins = ", ".join(map(signed, sorted(set(book.two_point_margins))))
    wider = replace(setup, rules=("seven-seeds",))
    figures = {
        "Teams with a shaky starter": charts.setup.shaky_qbs,
        "QB points for a shaky starter": charts.setup.qb_points,
        "QB points for the next man": charts.quarterbacks.new_qb_points,
        "Quarterbacks who take over": ", then ".join(charts.quarterbacks.succession),
        "Teams on the hot seat": charts.setup.hot_seats,
        "HC points on the hot seat": charts.setup.hc_points,
        "Points when HC points run out": signed(charts.coaches.firing_points),
        "A coach on notice is safe in": setup.league.round_name(safe_round(setup)),
        "Ranks that take the Top figure": span(range(1, charts.top_ranks + 1)),
        "Most meetings of two teams": charts.calendar.most_meetings,
        "Games in Winners & Losers": charts.winners_losers.games,
        "Updates each in a quarter": charts.spotlight.updates_per_quarter,
        "Updates each in overtime": charts.spotlight.updates_per_overtime,
        "Ranks higher to be favored": charts.spotlight.favored_by_ranks,
        "Seeds better to be favored": charts.spotlight.favored_by_seeds,
        "Book: margins to try for two": margins or "none",
        "Book: deficit per update left": book.points_per_update,
        "Wild cards in a conference": wild_card_counts(replace(setup, rules=())),
        f"Wild cards with {seeds_rule(wider.seeds)}": wild_card_counts(wider),
        "Drop for Black Monday": charts.optional_rules.black_monday.drop,
    }
    return [(label, str(value)) for label, value in figures.items()]


TABLES: dict[str, Insert] = {
    "opening-points": FigureTable(
        "Opening points",
        {"Rank": 25, "Points": None},
        lambda s: [(span(ranks), figure(n)) for ranks, n in s.charts.setup.opening_points.spans()],
    ),
    "calendar": FigureTable("Season calendar", {"Kind of round": 32, "Rounds": None}, _calendar),
    "injury": FigureTable(
        "Injury roll",
        {"Roll": 14, "Outcome": None, "Points": 14},
        lambda s: [
            (span(rolls), filled(row.story), signed(row.points))
            for rolls, row in s.charts.injury.spans()
        ],
        text_columns=2,
    ),
    "qb-change": FigureTable(
        "Cost of a quarterback change",
        {"Rank": 25, "Points": None},
        lambda s: [
            (span(ranks), signed(n)) for ranks, n in s.charts.quarterbacks.change_points.spans()
        ],
    ),
    "shifts": FigureTable(
        "Shifts for the result roll",
        {"Ranks apart": 25, "Home is higher": None, "Visitor is higher": None},
        lambda s: [
            (span(gap), signed(n), signed(-n)) for gap, n in s.charts.winners_losers.shifts.spans()
        ],
    ),
    "game-points": FigureTable(
        "Ladder points for a game", {"Game": None, "Winner": 22, "Loser": 22}, _game_points
    ),
    "scoring": FigureTable("Scoring", {"Score": 32, "Points": None}, _scoring),
    "choices": _choices,
    "other-figures": FigureTable("Other figures", {"Figure": 46, "Value": None}, _others),
}
