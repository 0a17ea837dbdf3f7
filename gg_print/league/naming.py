"""Settles what a sentence calls each team, which depends on the other teams' names."""

import re
from collections import Counter
from functools import lru_cache

_ARTICLE = re.compile("(?i)^the ")
# These end the name of a school or a club, and take no "the": Ohio State, Leeds United.
_NO_NICKNAME = re.compile(
    r"(?i)(.* )?(state|st\.?|tech|a&[mt]|university|college|united|city|town|county|a?fc|sc)"
)
_PLURAL = re.compile(r"(?i).*([^\W_suia]s|sox|men|(cobr|pum|orc|zebr)as)")
_PLACE_IN_S = re.compile(
    r"(?i)st\.? \S+|(.* )?(falls|springs|rapids|hills|heights|plains|orleans|angeles|moines|"
    "athens|leeds|naples|brussels|rutgers|massachusetts)"
)
_PLACE = re.compile(
    r"(?i)(port|fort|mount|lake|cape|new|san|santa|los|el|north|south|east|west) \S+"
)


@lru_cache(8)  # a dynasty makes its league anew each year
def ways_to_name(teams: tuple[tuple[str, str | None], ...]) -> list[tuple[str, str | None]]:
    """From each name and nickname, return what follows "the", if anything, and the place."""
    nicknames = [_nickname(name, nickname) for name, nickname in teams]
    places = [_place(name, nick) for (name, _), nick in zip(teams, nicknames, strict=True)]
    uses = Counter(text.casefold() for text in [*nicknames, *places])
    plurals = [_is_plural(name) for name, nickname in teams if not nickname]
    ways = []
    for (name, given), nickname, place in zip(teams, nicknames, places, strict=True):
        called = nickname
        if nickname and uses[nickname.casefold()] > 1:
            called = f"{place} {nickname}" if place else _ARTICLE.sub("", name)
        elif not given and _takes_the(name, sum(plurals) / len(plurals)):
            called = _ARTICLE.sub("", name)
        ways.append((called, place if place and uses[place.casefold()] == 1 else None))
    return ways


def after_the_place(name: str) -> str:
    """Return its last word, if all the rest is surely a place: "Duluth Ore" may not be."""
    place, _, last = name.rpartition(" ")
    is_place = any(kind.fullmatch(place) for kind in (_NO_NICKNAME, _PLACE_IN_S, _PLACE))
    return last if is_place or " " not in place.removesuffix(" Bay") else ""


def _nickname(name: str, given: str | None) -> str:
    """Return nothing for one that is only the place again, or the end of a school's name."""
    if not given or _NO_NICKNAME.fullmatch(given):
        return ""
    is_place = name.casefold().startswith(given.casefold()) and not _is_plural(given)
    return "" if is_place else _ARTICLE.sub("", given)


def _place(name: str, nickname: str) -> str:
    if not nickname:
        return ""
    before, found, _ = f" {_ARTICLE.sub('', name)} ".rpartition(f" {nickname} ")
    return before.strip() if found else name


def _is_plural(name: str) -> bool:
    return bool(_PLURAL.fullmatch(name)) and not _PLACE_IN_S.fullmatch(name)


def _takes_the(name: str, plural_share: float) -> bool:
    """Go by the names beside it, which tell "Ironwood Elk" from "Green Bay"."""
    if _ARTICLE.match(name):
        return True
    if _is_plural(name):
        return plural_share > 0.25
    is_place = any(kind.fullmatch(name) for kind in (_NO_NICKNAME, _PLACE_IN_S, _PLACE))
    return plural_share > 0.5 and " " in name and name[-1].isalpha() and not is_place
