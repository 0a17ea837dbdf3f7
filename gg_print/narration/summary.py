"""Sums a season up in a few lines for the terminal."""

from itertools import groupby

from gg_print.engine.absences import mvp_name
from gg_print.narration.story.model import Story
from gg_print.narration.table_talk import ladder_lines, wrapped
from gg_print.record.games import Game


def summary(story: Story) -> str:
    record = story.record
    front = [story.headline, *(f"\n{wrapped(paragraph)}" for paragraph in story.lead), ""]
    front += [story.small_print, ""] if story.small_print else []
    if record.waiting:
        return "\n".join([*ladder_lines(record), "", *front])
    names = {team.code: team.name for team in record.league.teams}
    points = dict(record.ladder)
    width = max(len(names[team]) for teams in record.seeds.values() for team in teams)
    lines = []
    for conference, teams in record.seeds.items():
        lines.append(f"{conference} seeds")
        digits = len(str(len(teams)))
        for seed, team in enumerate(teams, 1):
            unit = "pt" if abs(points[team]) == 1 else "pts"
            lines.append(f"  {seed:>{digits}}  {names[team]:<{width}} {points[team]:>3} {unit}")
    for round, games in groupby((g for g in record.games if g.seeds), lambda game: game.round):
        lines += ["", record.league.round_name(round)]
        lines += [f"  {_result(game, names)}" for game in games]
    lines += ["", f"Champion: {names[record.games[-1].winner]}"]
    if record.mvp:
        who = " ".join(filter(None, [record.mvp.position, mvp_name(record)]))
        lines.append(f"MVP: {who}, {names[record.mvp.team]}")
    return "\n".join([*lines, "", *front])


def _result(game: Game, names: dict[str, str]) -> str:
    winner, loser = names[game.winner], names[game.loser]
    if game.score is None:
        return f"{winner} over {loser}"
    overtime = " (OT)" if game.overtimes else ""
    return f"{winner} {max(game.score)}, {loser} {min(game.score)}{overtime}"
