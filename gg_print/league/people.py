"""Reads a person's name from a cell, and settles which file's names a team goes by."""

import re
from collections.abc import Mapping
from dataclasses import replace

from gg_print.charts.players import depth_chart
from gg_print.files.fields import MAX_NAME
from gg_print.files.tables import FAILED_FORMULA
from gg_print.league.teams import COACH, League, Team
from gg_print.text.characters import loose, tidy, unprintable
from gg_print.text.words import counted

GONE = "gone"  # in a ranking, those who do not come back
Names = Mapping[str, Mapping[str, tuple[str, ...]]]  # by team, and then by position or GONE
_NOBODY = re.compile(r"(?i)[\W\d]*|n/?a|nan|tb[ad]|none|null|vacant|unknown|(the )?new coach")
_SURNAME_FIRST = re.compile(r"([^,]+), (?!(?i:[js]r|i+|iv|v)\.?$)([^,]+)")
_UNNAMED = re.compile(r"(?i)(?P<men>[0-9]{1,6}) unnamed (?:(?P<coach>coach(?:es)?)|quarterbacks?)")


def gone_cell(team: Team) -> str:
    """List those who have left, as a ranking's Gone column has them."""
    coaches, quarterbacks = (team.unnamed_gone.get(job) for job in (COACH, "QB"))
    entries = [name.replace(";", "") for name in team.gone]
    entries += [counted(coaches, "unnamed coach", "unnamed coaches")] if coaches else []
    entries += [counted(quarterbacks, "unnamed quarterback")] if quarterbacks else []
    return "; ".join(entries)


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


def with_names(league: League, ranked: Names, rostered: Names) -> tuple[League, list[str]]:
    """Return the league with a ranking's and a roster's names, and notices of any that lost."""
    notices: list[str] = []
    teams = tuple(
        _named(team, ranked.get(team.code, {}), rostered.get(team.code, {}), notices)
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
    gone, unnamed = {loose(name): name for name in team.gone}, dict(team.unnamed_gone)
    for entry in ranked.get(GONE, ()):
        if count := _UNNAMED.fullmatch(entry):
            unnamed[COACH if count["coach"] else "QB"] = int(count["men"])
        else:
            gone[loose(entry)] = entry
    roster = dict(team.roster)
    for position in dict.fromkeys([*rostered, *ranked, *roster, "QB"]):
        if position == GONE:
            continue
        rated = depth_chart(team.players, position)
        given = [rated, rostered.get(position, ()), ranked.get(position, ())]
        lists = [
            [name for name in names if position not in (COACH, "QB") or loose(name) not in gone]
            for names in (*given, team.roster.get(position, ()))
        ]
        first, *others = [names for names in lists[:-1] if names] or lists[-1:]
        lost = [names[0] for names in others if loose(names[0]) != loose(first[0])]
        if lost and position in (COACH, "QB"):
            job = "coach" if position == COACH else "quarterback"
            source = "league" if lists[0] else "roster"
            notices.append(
                f"The {source} makes {first[0]} the {job} of {team.code}, not {lost[0]}."
            )
        men: dict[str, str] = {}
        for name in [*first, *lists[1]]:
            men.setdefault(loose(name), name)
        if list(men.values()) == rated:
            roster.pop(position, None)
        else:
            roster[position] = tuple(men.values())
    return replace(team, roster=roster, gone=tuple(gone.values()), unnamed_gone=unnamed)
