"""Checks the rulebook's tables of figures."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from gg_print.charts.rolls import ROLLS
from gg_print.verify.cells import Check
from gg_print.verify.checks.highlight_notes import injury_note, read_injury_note
from gg_print.verify.checks.judges import anything, these_changes, these_numbers
from gg_print.verify.checks.pairings import shifts
from gg_print.verify.oracle import Oracle
from gg_print.verify.probes import choices, games, highlights, season
from gg_print.verify.probes.spotlight import clock
from gg_print.verify.values import Values, across, chart_check, numbered_rows, table_check
from gg_print.verify.words import agreed, figure, numbers_in, signed, spans

_Rows = Mapping[str, object]  # by its label, a row's one cell or a list of them
_by_rank = partial(numbered_rows, numbers=numbers_in, name="rank {}")


def opening_by_rank(oracle: Oracle) -> Values:
    points = season.opening_points(oracle)
    return [(f"rank {rank}", "Points", figure(n)) for rank, n in points.items()]


def _qb_change_by_rank(oracle: Oracle) -> Values:
    points = highlights.qb_change_points(oracle)
    return [(f"rank {rank}", "Points", signed(n)) for rank, n in points.items()]


def _by_label(heading: str, titles: Sequence[str], rows: Callable[[Oracle], _Rows]) -> Check:
    def expected(oracle: Oracle) -> Values:
        for label, facts in rows(oracle).items():
            cells = facts if isinstance(facts, list) else [facts]
            yield from across(label, dict(zip(titles, cells, strict=True)))

    return table_check(heading, expected)


def _calendar(oracle: Oracle) -> _Rows:
    return {
        "Winners & Losers": these_numbers(season.rounds_of(oracle, season.WINNERS_LOSERS)),
        "Spotlight game": these_numbers(season.rounds_of(oracle, season.SPOTLIGHT)),
        "Highlight": these_numbers([len(season.rounds_of(oracle, season.HIGHLIGHT))]),
        "Playoffs": these_numbers([len(season.calendar(oracle))]),
    }


def _stakes(oracle: Oracle) -> _Rows:
    return {
        "Winners & Losers": list(map(signed, games.quick_stakes(oracle))),
        "Spotlight game": list(map(signed, games.spotlight_stakes(oracle))),
    }


def _scoring(oracle: Oracle) -> _Rows:
    points = choices.scoring(oracle)
    return {
        "Touchdown": points.touchdown,
        "Extra point": points.extra_point,
        "Two-point try": choices.two_point_try(oracle)[1],
        "Field goal": points.field_goal,
        "Safety": points.safety,
    }


def _choices(oracle: Oracle) -> _Rows:
    go, two, onside = (
        these_numbers(choices.quarters_open(oracle, choice))
        for choice in ("go_for_it", "two_point", "onside")
    )
    recovered_on, shift = choices.onside_kick(oracle)
    return {
        # Chart 1's own check shows that the marked rows are those that stop a team.
        "Go for it": [go, anything, signed(choices.go_for_it_shift(oracle))],
        "Two-point try": [two, spans(choices.two_point_try(oracle)[0], ROLLS), ""],
        "Onside kick": [
            onside,
            spans(recovered_on, ROLLS),
            anything if shift is None else signed(shift),
        ],
    }


def _wild_cards(oracle: Oracle) -> str:
    counts = season.wild_cards(oracle)
    if len(set(counts.values())) == 1:
        return agreed(counts.values())
    return ", ".join(f"{conference} {count}" for conference, count in counts.items())


def _other_figures(oracle: Oracle) -> _Rows:
    (qb, hc), safe_in = season.opening_marks(oracle), season.safe_in(oracle)
    wider = oracle.with_rules("seven-seeds")
    rule = "seven seeds" if wider.setup.seeds == 7 else "an extra seed"
    return {
        "QB points for a shaky starter": qb,
        "QB points for the next man": highlights.new_qb_points(oracle),
        "HC points on the hot seat": hc,
        "Points when HC points run out": signed(highlights.firing_points(oracle)),
        "Ranks that take the Top figure": spans(highlights.top_ranks(oracle)),
        "Most meetings of two teams": season.most_meetings(oracle),
        "Games in Winners & Losers": games.games_in_a_round(oracle),
        "Updates each in a quarter": clock(oracle).quarter // 2,
        "Updates each in overtime": clock(oracle).overtime // 2,
        "Ranks higher to be favored": agreed(games.favored_by(oracle, False)),
        "Seeds better to be favored": agreed(games.favored_by(oracle, True)),
        "Wild cards in a conference": _wild_cards(oracle.with_rules()),
        f"Wild cards with {rule}": _wild_cards(wider),
        "Drop for Black Monday": season.black_monday_drop(oracle),
        # The player picks these teams, so the engine has no say in how many there are.
        "Teams with a shaky starter": oracle.charts.setup.shaky_qbs,
        "Teams on the hot seat": oracle.charts.setup.hot_seats,
        "Quarterbacks who take over": ", then ".join(highlights.succession(oracle)),
        "A coach on notice is safe in": season.round_name(oracle, safe_in) if safe_in else anything,
        "Book: margins to try for two": these_changes(choices.book_two_point_margins(oracle)),
        "Book: deficit per update left": choices.book_points_per_update(oracle),
    }


CHECKS = (
    table_check("Opening points", opening_by_rank, _by_rank),
    _by_label("Season calendar", ["Rounds"], _calendar),
    chart_check("Injury roll", injury_note, partial(read_injury_note, heading="Injury roll")),
    table_check("Cost of a quarterback change", _qb_change_by_rank, _by_rank),
    shifts("Shifts for the result roll", ".*", "Shifts for the result roll"),
    _by_label("Ladder points for a game", ["Winner", "Loser"], _stakes),
    _by_label("Scoring", ["Points"], _scoring),
    _by_label("A coach’s choices", ["Quarters", "Works on", "Shift"], _choices),
    _by_label("Other figures", ["Value"], _other_figures),
)
