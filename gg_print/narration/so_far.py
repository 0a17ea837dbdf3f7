"""Tells how an unfinished season stands, for the front of its report."""

from gg_print.record.season import SeasonRecord
from gg_print.text.words import counted


def knocked_out(record: SeasonRecord) -> set[str]:
    return {game.loser for game in record.games if game.seeds}


def front_runner(record: SeasonRecord) -> tuple[str, str]:
    """Return the highest team that can still win the title, and a caption for it."""
    if not record.seeds:
        team, points = record.ladder[0]
        return team, f"Top of the ladder, with {counted(points, 'point')}"
    alive = {team for teams in record.seeds.values() for team in teams} - knocked_out(record)
    return next(team for team, _ in record.ladder if team in alive), "Highest team still playing"
