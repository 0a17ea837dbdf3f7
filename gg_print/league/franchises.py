"""Follows a franchise from one year's league to the next, though it moves or is renamed (D8)."""

from collections.abc import Callable, Sequence
from itertools import product

from gg_print.league.careers import careers_of
from gg_print.league.made_up import spare_code
from gg_print.league.teams import NEW, Careers, Team
from gg_print.text.characters import loose
from gg_print.text.words import listed


def _same_name(old: Team, new: Team) -> bool:
    return old.name == new.name or loose(old.name) == loose(new.name) != ""


def _formerly(old: Team, new: Team) -> bool:
    return any(loose(name) == loose(old.name) for name in new.other_names)


def _formerly_in_short(old: Team, new: Team) -> bool:
    """Go by a former code, place or nickname. An older ranking has only the code."""
    name = f" {old.name.casefold()} "
    return any(
        loose(other) == loose(old.code)
        or name.startswith(f" {other.casefold()} ")
        or name.endswith(f" {other.casefold()} ")
        or (old.name == old.code and spare_code(other, "", set()) == old.code)
        for other in new.other_names
    )


def _same_nickname(old: Team, new: Team) -> bool:
    if old.nickname:
        return old.nickname == new.nickname
    return bool(new.nickname) and old.name.endswith(f" {new.nickname}")


def _same_men(old: Team, new: Team) -> bool:
    return new.careers is not None and new.careers.key == careers_of(old).key


def founded(team: Team, seasons: int) -> Careers:
    """Give it men of its own, though it may have the code of a team that has gone."""
    return Careers(f"{team.code} {seasons}", seasons)


def _was_founded(team: Team) -> bool:
    return " " in careers_of(team).key  # no code has a space


def _unless_new(alike: Callable[[Team, Team], bool]) -> Callable[[Team, Team], bool]:
    return lambda old, new: NEW not in new.also and not _was_founded(new) and alike(old, new)


_LIKENESSES = (  # the surest first
    _unless_new(_same_name),
    _same_men,
    _formerly,
    _same_name,
    _unless_new(lambda old, new: old.name == old.code == new.code),
    _formerly_in_short,
    _unless_new(lambda old, new: new.name in old.also),
    _unless_new(_same_nickname),
    _unless_new(lambda old, new: old.code == new.code),
)


def forerunners(earlier: Sequence[Team], teams: Sequence[Team]) -> dict[str, int]:
    """Return, by each team's code, the place among `earlier` of the one that it was, if any."""
    found: dict[str, int] = {}
    for alike in _LIKENESSES:
        left = [team for team in teams if team.code not in found]
        for team, (place, old) in product(left, enumerate(earlier)):
            if team.code not in found and place not in found.values() and alike(old, team):
                found[team.code] = place
    return found


def went_and_came(
    earlier: Sequence[Team], teams: Sequence[Team], links: dict[str, int]
) -> tuple[list[Team], list[Team]]:
    went = [old for place, old in enumerate(earlier) if place not in links.values()]
    return went, [team for team in teams if team.code not in links]


def in_doubt(went: Sequence[Team], came: Sequence[Team]) -> str | None:
    """Offer both readings, where teams go and come in one year and nothing links them."""
    if not (went and (unsaid := [team for team in came if NEW not in team.also])):
        return None
    gone, new = (listed(team.name for team in teams) for teams in (went, unsaid))
    return (
        f"The league has lost {gone}, and gained {new}. If a team was renamed or moved, give it "
        f'its old name, such as "{went[0].name}", under Formerly in the league file (`also` in '
        f'YAML). If it is another franchise, write "{NEW}" there.'
    )
