"""Reads a person's name from a cell, and settles which file's names a team goes by."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gg_print.charts.players import depth_chart
from gg_print.files.fields import MAX_NAME
from gg_print.files.tables import FAILED_FORMULA
from gg_print.league.careers import names_in, with_listed
from gg_print.league.teams import COACH, Careers, League, Team
from gg_print.text.characters import loose, tidy, unprintable

GONE = "gone"  # in a ranking, those who do not come back
Names = Mapping[str, Mapping[str, tuple[str, ...]]]  # by team, and then by position or GONE
_NOBODY = re.compile(r"(?i)[\W\d]*|n/?a|nan|tb[ad]|none|null|vacant|unknown|(the )?new coach")
_SURNAME_FIRST = re.compile(r"([^,]+), (?!(?i:[js]r|i+|iv|v)\.?$)([^,]+)")


@dataclass(frozen=True)
class People:
    """Holds what a ranking says of each team's men, by its code."""

    names: Names = field(default_factory=dict)
    careers: Mapping[str, Careers] = field(default_factory=dict)


def person(cell: str) -> str:
    """Return the name as a sentence has it, or nothing. Raise ValueError if it cannot be one."""
    name = re.sub(r"^'(?=[-=+@])", "", tidy(cell))  # as our own spreadsheets keep it text
    if _NOBODY.fullmatch(name):
        return ""
    if FAILED_FORMULA.fullmatch(name):
        raise ValueError(f"A formula failed here, and left {name}. Type the name.")
    if len(name) > MAX_NAME:
        raise ValueError(f'"{name[:20]}…" is over {MAX_NAME} characters long. Shorten it.')
    if lacking := unprintable(name):
        raise ValueError(lacking)
    return f"{parts[2]} {parts[1]}" if (parts := _SURNAME_FIRST.fullmatch(name)) else name


def with_names(league: League, ranked: People, rostered: Names) -> tuple[League, list[str]]:
    """Return the league with a ranking's and a roster's names, and notices of any that lost."""
    notices: list[str] = []
    teams = tuple(
        _named(
            replace(team, careers=ranked.careers.get(team.code, team.careers)),
            ranked.names.get(team.code, {}),
            rostered.get(team.code, {}),
            notices,
        )
        for team in league.teams
    )
    if notices[3:]:
        notices[2:] = [f"The files differ over {len(notices) - 2} more starters and coaches."]
    return replace(league, teams=teams), notices


def _named(
    team: Team,
    ranked: Mapping[str, tuple[str, ...]],
    rostered: Mapping[str, tuple[str, ...]],
    notices: list[str],
) -> Team:
    """A rated player keeps his place. Then the roster counts, the ranking, and last the league."""
    gone = {loose(name): name for name in (*team.gone, *ranked.get(GONE, ()))}
    roster, careers = dict(team.roster), team.careers
    lines = dict(careers.lines) if careers else {}
    for position in dict.fromkeys([*rostered, *ranked, *roster, "QB", *lines]):
        if position == GONE:
            continue
        rated = depth_chart(team.players, position)
        given = [rated, *(each.get(position, ()) for each in (rostered, ranked, team.roster))]
        lists = [[name for name in names if loose(name) not in gone] for names in given]
        first, *others = [names for names in lists[:-1] if names] or lists[-1:]
        men = _once_each([*first, *lists[1]])
        if careers and position in lines:
            listed, starter = _once_each([*lists[0], *lists[1]]), next(iter(lists[2]), None)
            if not (listed or starter):
                starter = next(iter(lists[3]), None)
            lines[position] = with_listed(lines[position], listed, starter, gone, careers.seasons)
            men = names_in(lines[position])
        lost = [names[0] for names in others if men and loose(names[0]) != loose(men[0])]
        if lost and men[0] and position in (COACH, "QB"):
            job = "coach" if position == COACH else "quarterback"
            source = "league" if lists[0] else "roster"
            notices.append(f"The {source} makes {men[0]} the {job} of {team.code}, not {lost[0]}.")
        if list(men) == rated:
            roster.pop(position, None)
        else:
            roster[position] = men
    careers = careers and replace(careers, lines=lines)
    return replace(team, roster=roster, gone=tuple(gone.values()), careers=careers)


def _once_each(names: list[str]) -> tuple[str, ...]:
    men: dict[str, str] = {}
    for name in names:
        men.setdefault(loose(name), name)
    return tuple(men.values())
