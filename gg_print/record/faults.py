"""Checks that each value of a saved record is of a kind that can be printed."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from functools import cache, partial
from typing import Any, cast

from gg_print.charts.rolls import ROLLS
from gg_print.files.fields import MAX_NAME
from gg_print.files.validation import Fault, Keys
from gg_print.league.limits import MOST_GAMES, MOST_POINTS, shape_fault
from gg_print.league.teams import MAX_CODE, League, Start
from gg_print.names import COACHES, MOST_TEAMS, MOST_YEARS, RULES
from gg_print.record.dynasty import DynastyRecord, SavedSetup, Year
from gg_print.record.season import SeasonRecord
from gg_print.text.characters import unprintable

MAX_TEXT = 2_000
MAX_FIGURE = 1_000_000
# By a field's name, wherever in the record it stands.
TEAM_KEYS = {"team", "visitor", "home", "winner", "opponent", "champion", "favored", "offense"}
_ALLOWED: dict[str, Any] = {
    **dict.fromkeys(("dice", "roll", "rolls", "row", "identifier_roll"), ROLLS),
    **dict.fromkeys(("mvp_roll", "pairing_rolls", "refused_rolls", "log", "offseason"), ROLLS),
    **dict.fromkeys(("rank", "ranks"), range(1, MOST_TEAMS + 1)),
    **dict.fromkeys(("updates_per_quarter", "updates_per_overtime"), range(1, 7)),
    "games_per_round": range(1, 17),
    **dict.fromkeys(("score", "coaches_gone", "quarterbacks_gone"), range(MAX_FIGURE)),
}
_NOT_PRINTED = {"logo", "also", "players", "made_with", "event", "detail"}
_PLAIN, _MANY = (str, int, float), (tuple, dict)


def league_faults(league: League) -> Iterator[Fault]:
    if len(league.by_code) < len(league.teams):
        yield ("league", "teams"), "Two teams have one code."
    if fault := shape_fault(league.conferences, league.playoff_teams, league.games):
        yield ("league",), fault[1]
    for place, team in enumerate(league.teams):
        path = ("league", "teams", place)
        names = (team.name, team.conference, team.division, team.short_name)
        if not 0 < len(team.code.strip()) <= MAX_CODE:
            yield (*path, "code"), f"A code has 1 to {MAX_CODE} characters."
        if not all(0 < len(name.strip()) <= MAX_NAME for name in names):
            yield path, f"A name has 1 to {MAX_NAME} characters."
        if not all(re.fullmatch("#[0-9A-Fa-f]{6}", color) for color in team.colors):
            yield (*path, "colors"), "A color is written #RRGGBB."
        men = [*team.gone, *(name for names in team.roster.values() for name in names if name)]
        lines = team.careers.lines.values() if team.careers else ()
        men += [man.who for line in lines for man in line if isinstance(man.who, str)]
        if not all(0 < len(name.strip()) <= MAX_NAME for name in men):
            yield (*path, "roster"), f"A name has 1 to {MAX_NAME} characters."
        if team.logo is not None and not _is_logo(team.logo):
            yield (*path, "logo"), "This picture is damaged."


def _is_logo(text: str) -> bool:
    from gg_print.league.logos import is_logo

    return is_logo(text)


def value_faults(record: SeasonRecord | Year, setup: SavedSetup | None = None) -> Iterator[Fault]:
    played_with = setup or cast(SeasonRecord, record)
    league = played_with.league
    fault = cache(partial(_value_fault, league=league))  # most values come again and again
    for path, name, value in named_values(record):
        if message := fault(name, value):
            yield path, message
    if (
        not set(thrown := record.made_with.offseason or ()) <= set(ROLLS)
        or thrown[len(league.teams) :]
    ):
        yield ("made_with", "offseason"), "This is not a roll for each team."
    if record.coach not in COACHES:
        yield ("coach",), f'There is no coach "{record.coach[:40]}".'
    order, marked = record.ranking.order, record.ranking.shaky_qb + record.ranking.hot_seat
    if sorted(order) != sorted(league.by_code) or not set(marked) <= set(order):
        yield ("ranking",), "This does not list each team of its league once."
    if record.start and not is_whole(record.start, league):
        yield ("start",), "This is not a ladder of its league's teams."
    for rule in played_with.rules:
        if rule not in RULES:
            yield ("rules",), f'There is no optional rule "{rule[:40]}".'


def is_whole(start: Start, league: League) -> bool:
    teams, points = [team for team, _ in start.ladder], [total for _, total in start.ladder]
    held = [*start.qb_points.values(), *start.hc_points.values()]
    return (
        sorted(teams) == sorted(league.by_code)
        and points == sorted(points, reverse=True)
        and {*start.qb_points, *start.hc_points, *start.fired, *start.on_notice} <= {*teams}
        and start.won_lost.keys() in (set(), {*teams})
        and all(0 <= n <= MOST_GAMES for each in start.won_lost.values() for n in each)
        and all(abs(total) <= MOST_POINTS for total in points + held)
        and all(total > 0 for total in held)
        and start.after_round >= 0
    )


def dynasty_faults(dynasty: DynastyRecord) -> Iterator[Fault]:
    if not 0 < len(dynasty.seasons) <= MOST_YEARS:
        yield ("seasons",), f"A dynasty has 1 to {MOST_YEARS:,} seasons."
        return
    for place, setup in enumerate(dynasty.setups):
        values = named_values(replace(setup, charts=None))
        texts = [(path, _value_fault(name, value, setup.league)) for path, name, value in values]
        for path, message in [*league_faults(setup.league), *texts]:
            if message:
                yield ("setups", place, *path), message
    for place, year in enumerate(dynasty.seasons):
        for path, message in _year_faults(year, dynasty):
            yield ("seasons", place, *path), message


def _year_faults(year: Year, dynasty: DynastyRecord) -> Iterator[Fault]:
    if year.setup not in range(len(dynasty.setups)):
        yield ("setup",), "The dynasty has no such set-up."
        return
    yield from value_faults(year, dynasty.setups[year.setup])
    teams = dynasty.league(year).by_code.keys()
    if sorted(team for team, _ in year.ladder) != sorted(teams):
        yield ("ladder",), "This does not list each team of its league once."
    finals = [game.winner for game in year.playoffs if game.round == "final"]
    if finals != [year.champion] or year.final.round != "final":
        yield ("playoffs",), "These do not end in a final that the champion won."
    if any({game.winner, game.loser} - teams for game in year.playoffs):
        yield ("playoffs",), "A team here is not in its league."


def named_values(root: Any) -> list[tuple[Keys, str, Any]]:
    """List each number and text, with its path and the name of the field that holds it."""
    found: list[tuple[Keys, str, Any]] = []

    def visit(value: Any, path: Keys, name: str) -> None:
        if isinstance(value, _PLAIN):
            found.append((path, name, value))
        elif isinstance(value, _MANY):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                visit(item, (*path, key), name)
        else:
            for key in _printed_fields(value.__class__):
                if (item := getattr(value, key)) is not None:
                    visit(item, (*path, key), key)

    visit(root, (), "")
    return found


@cache
def _printed_fields(kind: Any) -> list[str]:
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else []
    return [name for name in names if name not in _NOT_PRINTED]


def _value_fault(name: str, value: str | float, league: League) -> str | None:
    if isinstance(value, str):
        if name in TEAM_KEYS and value not in league.by_code:
            return f'"{value[:40]}" is not a team in its league.'
        return "This text is too long." if len(value) > MAX_TEXT else unprintable(value)
    if name == "home_chance":
        possible = 0 <= value <= 1
    else:
        possible = value in _ALLOWED[name] if name in _ALLOWED else abs(value) < MAX_FIGURE
    return None if possible else f"{str(value)[:20]} is not possible here."


def reminder_faults(record: SeasonRecord) -> Iterator[Fault]:
    reminders = record.schedule.reminders.values()
    if not all(each.rolls and each.text for given in reminders for each in given):
        yield ("schedule", "reminders"), "A reminder has rolls and some text."


SEASON_CHECKS = (lambda record: league_faults(record.league)), value_faults, reminder_faults
