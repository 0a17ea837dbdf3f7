"""Checks that the charts agree with one another, and that a game can end."""

from collections.abc import Iterator, Mapping, Sized
from typing import Any

from gg_print.charts.fields import TEAMS
from gg_print.charts.league_shape import LeagueShape
from gg_print.charts.source import Charts
from gg_print.charts.spotlight import LATER_PLAYOFFS, Play, PlayRow
from gg_print.charts.tables import Bands
from gg_print.errors import did_you_mean
from gg_print.files.validation import Fault, Keys
from gg_print.names import PLAYOFF_ROUNDS
from gg_print.text.spans import OPEN_END, span_key


def cross_faults(charts: Charts, shape: LeagueShape) -> list[Fault]:
    checks = (_calendar, _charts_for_every_round, _opening_points, _plays, _rare_plays)
    return [*(fault for check in checks for fault in check(charts)), *_ranks(charts, shape)]


def _calendar(charts: Charts) -> Iterator[Fault]:
    calendar = charts.calendar
    for kind in ("winners_losers", "spotlight"):
        for number in getattr(calendar, kind):
            if number > calendar.rounds:
                yield ("calendar", kind), f"Round {number} is after the season's last. Remove it."
    for number in set(calendar.winners_losers) & set(calendar.spotlight):
        yield ("calendar", "spotlight"), f"Round {number} is also under winners_losers. Keep one."


def _charts_for_every_round(charts: Charts) -> Iterator[Fault]:
    """A round may borrow another's (L11), so there must be one to borrow."""
    calendar = charts.calendar
    lenders: dict[str, dict[str, Sized]] = {
        "highlight": {"highlights": charts.highlights, "identifier": charts.identifier.spans()},
        "spotlight": {
            "matchups": charts.matchups.rounds,
            "rare_plays": [game for game in charts.rare_plays if game.isdecimal()],
        },
    }
    for number in range(1, calendar.rounds + 1):
        for section, rounds in lenders.get(calendar.kind(number), {}).items():
            if not rounds:
                yield ("calendar",), f"No round has a chart under `{section}`. Add one."
    own: dict[str, Mapping[int, object]] = {
        "highlight": charts.highlights,
        "spotlight": charts.matchups.rounds,
    }
    for number, lender in calendar.borrows.items():
        kind = calendar.kind(number)
        if number > calendar.rounds or lender not in own.get(kind, ()):
            message = f"Round {number} cannot be played on the charts of round {lender}."
            remedy = "Name two highlight rounds, or two Spotlight rounds, the first in this season."
            yield ("calendar", "borrows", str(number)), f"{message} {remedy}"


def _opening_points(charts: Charts) -> Iterator[Fault]:
    points = list(charts.setup.opening_points.values())
    if points != sorted(points, reverse=True):
        message = "A lower rank starts with more points than a higher one. Put them in order."
        yield ("setup", "opening_points"), message


def _ranks(charts: Charts, shape: LeagueShape) -> Iterator[Fault]:
    teams, shifts = shape.teams, charts.winners_losers.shifts
    banded: dict[Keys, Bands[Any]] = {
        ("records", "columns"): charts.records.columns,
        ("winners_losers", "shifts"): shifts,
    }
    for path, bands in banded.items():
        for ranks, _ in bands.spans() if teams != TEAMS else ():
            if (ranks[0] if ranks[-1] == OPEN_END else ranks[-1]) > teams:
                yield (*path, span_key(ranks)), f"This league has {teams} teams. Stop at {teams}."
    for round, column in charts.matchups.rounds.items():
        if not all(0 < s.place <= shape.size_of(*s[1:]) for pair in column.values() for s in pair):
            yield ("matchups", "rounds", str(round)), "This names a place that the league lacks."
    if gaps := [gap for gap in range(1, teams) if shifts.get(gap) is None]:
        message = f"No row covers teams {gaps[0]} ranks apart. Add one, with 0 for no shift."
        yield ("winners_losers", "shifts"), message


def _rare_plays(charts: Charts) -> Iterator[Fault]:
    names = [*PLAYOFF_ROUNDS, LATER_PLAYOFFS]
    for game in charts.rare_plays:
        if not game.isdecimal() and game not in names:
            yield ("rare_plays", game), f"This is not a round. {did_you_mean(game, names)}"
    if LATER_PLAYOFFS not in charts.rare_plays:
        yield ("rare_plays",), f"The playoffs need a row. Add `{LATER_PLAYOFFS}`."


def _plays(charts: Charts) -> Iterator[Fault]:
    can_score = False
    for path, play in _every_play(charts):
        if play.result == "rare_play" and path[0] != "chart_1":
            yield (*path, "result"), "Only Chart 1 can lead to a Rare Play. Choose another result."
        if play.then == "miracle" and path[0] != "chart_2":
            yield (*path, "then"), "Only Chart 2 can lead to the Miracle chart. Remove `then`."
        if play.snap and (foul := play.snap.foul) and foul not in charts.sideline.penalties:
            hint = did_you_mean(foul, charts.sideline.penalties)
            yield (*path, "snap", "foul"), f'The sideline charts have no "{foul[:60]}". {hint}'
        if play.snap and (twist := play.snap.twist) and twist not in charts.auto_player.twists:
            hint = did_you_mean(twist, charts.auto_player.twists)
            yield (*path, "snap", "twist"), f'There is no "{twist[:60]}" under `twists`. {hint}'
        if path[0] == "chart_1":
            scores = {play.result, play.then} & {"touchdown", "field_goal", "safety", "return_td"}
            can_score |= bool(scores) or play.result == "rare_play"
    if not any(dict(charts.spotlight.scoring).values()):
        yield ("spotlight", "scoring"), "Nobody can score, so no game would end. Give some points."
    if not can_score:
        yield ("chart_1",), "Nobody can score, so overtime would never end. Add a scoring row."


def _every_play(charts: Charts) -> Iterator[tuple[Keys, Play]]:
    tables: dict[Keys, Mapping[int, Play]] = {
        ("chart_1",): charts.chart_1,
        **{("chart_2", name): getattr(charts.chart_2, name) for name in ("close", "far", "ahead")},
        **{("miracle", name): getattr(charts.miracle, name) for name in ("close", "far")},
        **{("rare_plays", game): row for game, row in charts.rare_plays.items()},
    }
    for path, table in tables.items():
        for roll, play in table.items():
            yield (*path, str(roll)), play
            if isinstance(play, PlayRow) and play.exception:
                yield (*path, str(roll), "exception"), play.exception
