"""Words the exceptions that a tracker prints under each game's line score."""

from collections.abc import Iterator
from dataclasses import replace

from gg_print.engine.schedule import schedule
from gg_print.narration.charts import condition_text, play_outcome
from gg_print.record.season import Reminder, Schedule
from gg_print.setup import Setup


def tracker_schedule(setup: Setup) -> Schedule:
    """Return the season's shape, with the exceptions to remember in each game."""
    reminders = {str(round): tuple(_reminders(setup, round)) for round in setup.game_rounds}
    return replace(schedule(setup), reminders=reminders)


def _reminders(setup: Setup, round: int | str) -> Iterator[Reminder]:
    for rolls, row in setup.charts.chart_1.spans():
        if (play := row.exception) and round in play.when.rounds:
            text = play_outcome(play)
            also = condition_text(play.when, setup.league, with_rounds=False)
            yield Reminder("chart_1", rolls, f"{also}: {text}" if also else text)
