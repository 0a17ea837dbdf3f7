"""Finds what house rules do to a kit that no check of the charts alone can see."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from gg_print.charts.load import load_charts
from gg_print.errors import InputError, Problem
from gg_print.layout.drawing.typography import DoesNotFit
from gg_print.narration.changes import label_of
from gg_print.setup import Setup, shape_of


def endless_game(setup: Setup) -> str | None:
    """Say why a Spotlight game may never end, if it may not."""
    ours = load_charts()
    if (setup.charts.chart_1, setup.charts.spotlight) == (ours.chart_1, ours.spotlight):
        return None  # these two decide overtime
    # Most kits need neither the solver nor the engine.
    from gg_print.analysis.exact.coaches import solved
    from gg_print.engine.coaches import book
    from gg_print.engine.spotlight import Spotlight

    try:
        for round in setup.game_rounds:
            solved(Spotlight.of(setup, round), book).home_chance()
    except InputError as error:
        return str(error)
    return None


def overflow(error: DoesNotFit, setup: Setup, build: Callable[[Setup], object]) -> InputError:
    """Name the house rule without which the pages would fit, if there is one."""
    charts, ours = setup.charts, load_charts(shape=shape_of(setup.league))
    for section in dict.fromkeys(change.path[0] for change in charts.changes):
        usual = getattr(ours, section, None)
        usual = {**charts.events, **usual} if usual and section == "events" else usual
        # Taking one section back can leave the others naming what is no longer there.
        with suppress(InputError, LookupError):
            build(replace(setup, charts=charts.model_copy(update={section: usual})))
            changes = [change for change in charts.changes if change.path[0] == section]
            worst = max(changes, key=lambda change: len(change.new or ""))
            cause = f"With your change to {label_of(worst.path[:1], setup)}"
            message = f"{cause}, {error.where} is too full. Shorten its text, or use fewer rows."
            return InputError(Problem(message, worst.file, worst.line))
    return error
