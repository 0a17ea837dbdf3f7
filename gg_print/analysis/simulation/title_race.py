"""Estimates the title chances after each round of a season, as it stood at the time."""

from collections.abc import Iterator
from typing import NamedTuple

from gg_print.analysis.simulation.many_seasons import Run, run_from
from gg_print.engine.schedule import rounds_played
from gg_print.names import PlayoffRound
from gg_print.record.season import SeasonRecord

SEASONS = 4_000  # from each round
SEED = 1  # always the same, so that a report prints the same way twice


class Outlook(NamedTuple):
    after: int | PlayoffRound  # 0, or the round that a ladder was given after, at the start
    title: dict[str, float]  # by team


def title_race(record: SeasonRecord) -> list[Outlook]:
    from gg_print.analysis.simulation.player import SeasonPlayer  # NumPy is slow to load

    outlooks = []
    for after, run in _runs(record):
        counts = SeasonPlayer(run).play(range(run.seasons))
        titles = counts.outcomes["title"]
        outlooks.append(Outlook(after, {t: titles[t] / run.seasons for t in record.ranking.order}))
    return outlooks


def _runs(record: SeasonRecord) -> Iterator[tuple[int | PlayoffRound, Run]]:
    """Yield each finished round with a run that knows the log up to its end, and no more."""
    whole, rounds = run_from(record, SEASONS, SEED, record.coach), rounds_played(record.setup)
    finished: list[int | PlayoffRound] = [record.after_round, *rounds]
    for after, round in zip(finished, rounds, strict=False):
        if str(round) in record.rolls_before:
            earlier = rounds[: rounds.index(round)]
            typed = tuple(game for game in whole.typed if game[0] in earlier)
            yield after, whole._replace(script=record.log_before(round), round=round, typed=typed)
    if record.champion:
        yield rounds[-1], whole._replace(seasons=1)
