"""Finds the team that a person means by a name."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from gg_print.errors import InputError
from gg_print.league.teams import Team
from gg_print.text.characters import loose
from gg_print.text.words import listed

LONGEST = 200
_MOST_WORDS = 8  # in a name that prose follows
# What an article puts after a team's name: a record, a remark, a second column.
_REMARK = re.compile(
    r"\s*[(\[,;:|—=]|\s+[0-9]+[-–][0-9]|\t|\.\s|\s(?:–\s|[-\s+▲▼↑↓]|[xyze*]+(?!\S))"
)
# Standings flag the teams that have clinched or are out, and give seeds: "x-Bills", "(1) Chiefs".
_PREFIX = re.compile(r"(?:the |[xyze*]{1,3}(?: ?[-–]+ ?| )|[(\[][0-9xyze]{1,2}[)\]] ?)+", re.I)


def _exact(text: str) -> str:
    return " ".join(text.casefold().split())


class TeamNames:
    def __init__(self, teams: Iterable[Team]) -> None:
        self.teams = {team.code: team for team in teams}
        self._spelling: dict[str, str] = {}
        self._exact: dict[str, list[str]] = {}
        self._loose: dict[str, list[str]] = {}
        # Weakest first, so that a code or a full name is never lost to another team's city.
        for kind in zip(*map(_names_by_strength, self.teams.values()), strict=True):
            names = [(n, code) for code, own in zip(self.teams, kind, strict=True) for n in own]
            self._exact |= _grouped((_exact(name), code) for name, code in names)
            self._loose |= _grouped((loose(name), code) for name, code in names)
            self._spelling |= {loose(name): name for name, _ in names}

    def meanings(self, text: str) -> list[str]:
        """Return the codes of every team that this could mean."""
        return self.with_remark(text)[0]

    def one(self, text: object) -> str:
        """Return the code of the team that `--team` means."""
        if len(codes := self.meanings(str(text))) != 1:
            raise InputError(f"--team: {self.not_one_team(str(text))}")
        return codes[0]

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
            is_team = self._named(name) or (name[:4].lower() == "the " and self._named(name[4:]))
            if is_team and (end == 1 or loose(words[end - 1])):  # a dash after it is no part of it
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

    def settled(self, texts: Sequence[str]) -> dict[int, tuple[str, str]]:
        """Take a name that could be several teams for the one of them that no other row names.

        Return that team and a note, by the name's place in `texts`.
        """
        meanings = [self.meanings(text) for text in texts]
        named = {codes[0] for codes in meanings if len(codes) == 1}
        left = {n: set(codes) - named for n, codes in enumerate(meanings) if codes[1:]}
        settled = {}
        for place, codes in left.items():
            if len(codes) == 1 and list(left.values()).count(codes) == 1:
                taken = f'"{without_remark(texts[place])[:60]}" was taken for {self.listed(codes)}'
                settled[place] = min(codes), f"{taken}, which no other row names."
        return settled

    def not_one_team(self, text: str, missing: Iterable[str] = ()) -> str:
        """Say why a name cannot be used. Those that are `missing` are suggested first."""
        written = without_remark(text)[:60]
        if codes := self.meanings(text):
            return f'"{written}" could be {self.listed(codes, "or")}. Write the one you mean.'
        if not written:
            return "The team is left out here. Add its code or name."
        near = self.nearest(text, missing) or self.nearest(text, self.teams)
        remedy = f'Did you mean "{near}"?' if near else "Use its code or name, or check --league."
        return f'"{written}" is not a team in this league. {remedy}'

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


def _names_by_strength(team: Team) -> list[list[str]]:
    ending = f" {team.nickname}"
    cities = [name.removesuffix(ending) for name in team.other_names if name.endswith(ending)]
    city = [team.name.removesuffix(ending)] if team.name.endswith(ending) else []
    nicknamed = [team.nickname, team.code + ending, team.name + ending] if team.nickname else []
    others = [*nicknamed, f"{team.code} {team.name}", *team.other_names]
    # With no nickname given, any word of "Duluth Ore Boats" may be where the place ends.
    words = [] if team.nickname else team.called.split()
    halves = [" ".join(half) for n in range(1, len(words)) for half in (words[:n], words[n:])]
    printed = [team.called, team.place or "", *halves]
    return [printed, cities, city, others, [team.name], [team.code]]
