"""Words the exceptions that a tracker prints under each game's line score."""

from dataclasses import replace

from gg_print.engine.schedule import schedule
from gg_print.narration.charts import condition_text, play_outcome
from gg_print.record.season import Reminder, Schedule
from gg_print.setup import Setup


def tracker_schedule(setup: Setup) -> Schedule:
    """Return the season's shape, with the exceptions to remember in each game."""
    reminders: dict[str, tuple[Reminder, ...]] = {str(round): () for round in setup.game_rounds}
    for rolls, row in setup.charts.chart_1.spans():
        if play := row.exception:
            text = play_outcome(play)
            also = condition_text(play.when, setup.league, with_rounds=False)
            for round in reminders.keys() & map(str, play.when.rounds):
                reminders[round] += (
                    Reminder("chart_1", rolls, f"{also}: {text}" if also else text),
                )
    return replace(schedule(setup), reminders=reminders)
