"""Writes season odds as a table for the terminal, as JSON and as CSV."""

import json
import textwrap

from gg_print.analysis.simulation.many_seasons import OUTCOMES
from gg_print.analysis.simulation.season_odds import SeasonOdds, TeamOdds
from gg_print.narration.analysis import ODDS_KEY, outcome_titles, plus_or_minus, run_in_words
from gg_print.narration.start import start_note
from gg_print.record.log import rolls_of
from gg_print.text.columns import aligned
from gg_print.text.spreadsheet import csv_bytes
from gg_print.text.words import figure, percent

DIGITS = 8
Value = str | int | float
_KEYS = (
    *("team", "name", "conference", "division", "opening_rank"),
    *(f"{outcome}_{part}" for outcome in OUTCOMES for part in ("chance", "error")),
    *("mean_points", "mean_points_error"),
)


def odds_table(odds: SeasonOdds) -> str:
    now = {team: [str(n), figure(points)] for n, (team, points) in enumerate(odds.run.ladder, 1)}
    now = now if odds.run.script or odds.run.setup.start else {}
    titles = outcome_titles(odds.run.setup)
    rows = [["Team", *(["Rank now", "Points now"] if now else []), *titles.values(), "Points"]]
    width = max(len(each.team.code) for each in odds.teams)
    for team, _, chances, points in odds.teams:
        shown = (chances[outcome] for outcome in titles)
        cells = [f"{percent(p)} {plus_or_minus(error * 100, 1):4}" for p, error in shown]
        mean = f"{points.value:z.2f} {plus_or_minus(points.error, 2):5}"
        rows.append(
            [f"{team.code:<{width}} {team.short_name}", *now.get(team.code, ()), *cells, mean]
        )
    about = [run_in_words(odds.run), *textwrap.wrap(start_note(odds.run.setup), 90)]
    return "\n".join([*about, "", aligned(rows), "", textwrap.fill(ODDS_KEY, 90), ""])


def short_odds_table(odds: SeasonOdds) -> str:
    """Write just the playoff and title chances, to fit a narrow window."""
    rows = [["Team", "Playoffs", "Title"]]
    for team, _, chances, _ in odds.teams:
        rows.append(
            [team.name, *(f"{percent(chances[key].value)}%" for key in ("playoffs", "title"))]
        )
    margin = 100 * max(each.chances["playoffs"].error for each in odds.teams)
    return f"{aligned(rows)}\n{odds.run.seasons:,} seasons from here; good to ±{margin:.1f} points."


def odds_json(odds: SeasonOdds) -> str:
    run = odds.run
    result = {
        "seasons": run.seasons,
        "seed": run.seed,
        "dice": rolls_of(run.script),
        "from": {"round": run.round, "ladder": run.ladder},
        "coach": run.coach,
        "rules": run.setup.rules,
        "fingerprint": run.setup.charts.fingerprint,
        "teams": [_fields(team) for team in odds.teams],
    }
    return json.dumps(result, indent=1)


def odds_csv(odds: SeasonOdds) -> bytes:
    return csv_bytes([_KEYS, *(_fields(team).values() for team in odds.teams)])


def _fields(odds: TeamOdds) -> dict[str, Value]:
    team, estimates = odds.team, [*(odds.chances[outcome] for outcome in OUTCOMES), odds.points]
    about: list[Value] = [team.code, team.name, team.conference, team.division, odds.opening_rank]
    figures = [round(number, DIGITS) for estimate in estimates for number in estimate]
    return dict(zip(_KEYS, [*about, *figures], strict=True))
