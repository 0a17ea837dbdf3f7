"""Finds the team that a person means by a name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from gg_print.league.teams import Team
from gg_print.text.characters import loose
from gg_print.text.words import listed

LONGEST = 200
_MOST_WORDS = 8  # in a name that prose follows
# What an article puts after a team's name: a record, a remark, a second column.
_REMARK = re.compile(r"\s*[(\[,;:|—=]|\s[-–]\s|\s+[0-9]+[-–][0-9]|\s\s|\t|\s[-+▲▼↑↓]|\.\s")
# Standings flag the teams that have clinched or are out, as in "x-Bills".
_PREFIX = re.compile(r"(?:the |[xyze*]{1,2} ?[-–]+ ?)", re.IGNORECASE)


def _exact(text: str) -> str:
    return " ".join(text.casefold().split())


def heading_key(heading: str) -> str:
    """Spell a column's heading as `loose` does, without any remark in parentheses."""
    return loose(heading[:60].partition("(")[0])


def first_match(key: str, patterns: Mapping[str, str]) -> str | None:
    """Return the name of the first pattern that the whole key fits."""
    return next((name for name, pattern in patterns.items() if re.fullmatch(pattern, key)), None)


class TeamNames:
    def __init__(self, teams: Iterable[Team]) -> None:
        self.teams = {team.code: team for team in teams}
        self._spelling: dict[str, str] = {}
        self._exact: dict[str, list[str]] = {}
        self._loose: dict[str, list[str]] = {}
        # Weakest first, so that a code or a full name is never lost to another team's city.
        for kind in (_other_cities, _city, _other_names, lambda t: [t.name], lambda t: [t.code]):
            names = [(name, code) for code, team in self.teams.items() for name in kind(team)]
            self._exact |= _grouped((_exact(name), code) for name, code in names)
            self._loose |= _grouped((loose(name), code) for name, code in names)
            self._spelling |= {loose(name): name for name, _ in names}

    def meanings(self, text: str) -> list[str]:
        """Return the codes of every team that this could mean."""
        return self.with_remark(text)[0]

    def with_remark(self, text: str) -> tuple[list[str], str]:
        """Return the meanings, and what follows the name."""
        for name in _readings(text):
            if codes := self._named(name):
                return codes, text.strip()[:LONGEST].partition(name)[2]
        return [], ""

    def openings(self, text: str) -> Iterator[tuple[str, str]]:
        """Yield each run of first words that names a team, longest first, and the words left."""
        words = text[:LONGEST].split()
        for end in range(min(len(words), _MOST_WORDS), 0, -1):
            name = " ".join(words[:end])
            if self._named(name) or (name[:4].lower() == "the " and self._named(name[4:])):
                yield name, " ".join(words[end:])

    def is_proper(self, name: str) -> bool:
        """Tell whether it is a full name or a nickname. A city may start a misspelled name."""
        team = self.teams[self.meanings(name)[0]]
        return loose(name).endswith((loose(team.name), loose(team.nickname or team.name)))

    def _named(self, text: str) -> list[str] | None:
        return self._exact.get(_exact(text)) or self._loose.get(loose(text))

    def nearest(self, text: str, among: Iterable[str], cutoff: float = 0.6) -> str | None:
        """Return the name most like this, of those that mean one of these teams and no other."""
        wanted = [[code] for code in among]
        keys = [key for key, codes in self._loose.items() if codes in wanted]
        for close in (cutoff + 0.2, cutoff):
            for reading in _readings(text):
                if found := get_close_matches(loose(reading), keys, 1, min(close, 1)):
                    return self._spelling[found[0]]
        return None

    def listed(self, codes: Iterable[str], joint: str = "and") -> str:
        return listed((f"{self.teams[code].name} ({code})" for code in codes), joint)


def without_remark(text: str) -> str:
    return _REMARK.split(text[:LONGEST], maxsplit=1)[0] or text[:LONGEST]


def _readings(text: str) -> Iterator[str]:
    """Yield the whole text, then ever less of it: a name may itself hold a bracket or a comma."""
    text = text.strip()[:LONGEST]
    ends = [remark.start() for remark in _REMARK.finditer(text)][:4]
    for end in [len(text), *reversed(ends)]:
        yield text[:end]
        if prefix := _PREFIX.match(text):
            yield text[prefix.end() : end]


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for key, code in pairs:
        if key and code not in groups.setdefault(key, []):
            groups[key].append(code)
    return groups


def _other_names(team: Team) -> list[str]:
    nicknamed = [team.nickname, f"{team.code} {team.nickname}"] if team.nickname else []
    return [*nicknamed, *team.also]


def _city(team: Team) -> list[str]:
    return _cities_in([team.name], team)


def _other_cities(team: Team) -> list[str]:
    return _cities_in(team.also, team)


def _cities_in(names: Iterable[str], team: Team) -> list[str]:
    ending = f" {team.nickname}"
    return [name.removesuffix(ending) for name in names if name.endswith(ending)]
