"""Gives the shape of a season, for blank trackers and saved records alike."""

from gg_print.names import PlayoffRound
from gg_print.record.season import Schedule
from gg_print.setup import Setup


def schedule(setup: Setup) -> Schedule:
    charts = setup.charts
    calendar = charts.calendar
    return Schedule(
        kinds=tuple(calendar.kind(number) for number in range(1, calendar.rounds + 1)),
        games_per_round=charts.winners_losers.games,
        updates_per_quarter=charts.spotlight.updates_per_quarter,
        updates_per_overtime=charts.spotlight.updates_per_overtime,
        seeds=setup.seeds,
        reminders={},
    )


def rounds_played(setup: Setup) -> list[int | PlayoffRound]:
    return [*setup.rounds_to_play, *setup.playoff_rounds]
