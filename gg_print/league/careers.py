"""Follows a team's men from one season to the next: who goes, who retires, who is new (D9, D10)."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote_plus, unquote_plus
from zlib import crc32

from gg_print.league.teams import COACH, Career, Careers, Team
from gg_print.text.characters import loose

# How many men a story may need at each position, before anyone is hurt or fired.
DEPTHS = {
    COACH: 1, "QB": 3, "RB": 2, "WR": 3, "TE": 1, "OL": 1, "DL": 1, "LB": 2, "DB": 3, "K": 1,
    "RET": 1,
}  # fmt: skip
IN_BOX_SCORES = ("QB", "RB", "WR", "TE", "OL")
# A career has one of these lengths, in seasons.
_LENGTHS = {
    COACH: (4, 5, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 13, 14, 15, 16, 17, 19, 21, 24, 28),
    "QB": (4, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 12, 13, 14, 15, 17, 20),
}
_OTHER_LENGTHS = (3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 13)
_LONGEST_COACHING = 30
_NAME = r"[\w.~%+-]+"
_CELL = re.compile(rf"season:([0-9]{{1,6}}) ({_NAME}) ({_NAME}) ({_NAME})(.*)")
_LINE = re.compile(rf"([A-Z]+)/([0-9]{{1,6}})((?:/(?:#[0-9]{{1,6}}|{_NAME}):[0-9]{{1,6}}!?)+)")


class News(NamedTuple):
    """Holds what the game did to a team's men in a year."""

    fired_during: int = 0  # coaches
    fired_after: bool = False
    qb: str | None = None  # "leaves" or "arrives"
    hot_seat: bool = False  # next season


def careers_of(team: Team) -> Careers:
    return team.careers or Careers(team.code)


def usual_depth(team: Team, position: str) -> int:
    """Count the men needed. None is made up beside a user's own defenders."""
    return 1 if position not in IN_BOX_SCORES and team.men(position) else DEPTHS[position]


def line_at(team: Team, position: str, depth: int) -> tuple[Career, ...]:
    """Return the men at a position, with made-up ones behind them to this depth."""
    careers = careers_of(team)
    line = careers.lines.get(position)
    line = line or tuple(Career(name, careers.seasons) for name in team.men(position))
    if depth <= len(line):
        return line
    first = careers.made_up.get(position, 0)
    return *line, *(Career(n, careers.seasons) for n in range(first, first + depth - len(line)))


@lru_cache(4096)
def _end(key: str, position: str, man: Career) -> int:
    """Return the season after which he retires."""
    lengths = _LENGTHS.get(position, _OTHER_LENGTHS)
    if isinstance(man.who, str):
        return man.since + lengths[crc32(loose(man.who).encode()) % len(lengths)]
    lot, place = divmod(crc32(f"{man.who} {position} {key}".encode()), len(lengths))
    # A league does not open with a whole class of rookies.
    return man.since + lengths[place] if man.since else 1 + lot % lengths[place]


def after_a_summer(
    team: Team, news: News, named_stay: bool = False
) -> tuple[Team, list[tuple[str, Career]]]:
    """Return next year's team, and who retired at which position.

    With `named_stay`, no named man retires or gives way to one who arrives.
    """
    before = careers_of(team)
    now, lines, made_up = before.seasons + 1, {}, dict(before.made_up)
    gone, retired = list(team.gone), []

    def retires(position: str, man: Career) -> bool:
        if _end(before.key, position, man) > now or (named_stay and isinstance(man.who, str)):
            return False
        # A coach on the hot seat stays to face it.
        return not (position == COACH and news.hot_seat and now - man.since < _LONGEST_COACHING)

    def newcomer(position: str, since: int) -> Career:
        made_up[position] = made_up.get(position, 0) + 1
        return Career(made_up[position] - 1, since)

    for position in DEPTHS:
        depth, sent_away, active = usual_depth(team, position), 0, None
        line = list(line_at(team, position, 0))
        if position == COACH:
            active = news.fired_during + 1  # those behind him are only waiting for the job
            sent_away = news.fired_during + news.fired_after
        elif position == "QB" and news.qb == "leaves":
            sent_away = 1
        while len(line) < (active or depth):
            line.append(newcomer(position, before.seasons))
        ending = [man for man in line[sent_away:active] if retires(position, man)]
        if sent_away or ending:
            retired += [(position, man) for man in ending]
            gone += [man.who for man in line[:sent_away] + ending if isinstance(man.who, str)]
        if active:
            line[active:] = [man._replace(since=now) for man in line[active:]]
        line = [man for man in line[sent_away:] if man not in ending]
        if position == "QB" and news.qb == "arrives" and not (named_stay and team.men("QB")):
            line.insert(0, newcomer(position, now))
        while len(line) < depth:
            line.append(newcomer(position, now))
        lines[position] = tuple(line)
    careers = Careers(before.key, now, lines, made_up)
    roster = {
        position: names_in(line)
        for position, line in lines.items()
        if (team.roster or team.players) and team.men(position) != names_in(line)
    }
    after = replace(team, roster={**team.roster, **roster}, gone=tuple(gone), careers=careers)
    return after, retired


def names_in(line: Sequence[Career]) -> tuple[str, ...]:
    """Return it as a roster has it: a made-up man ahead of a named one is an empty name."""
    names = [man.who if isinstance(man.who, str) else "" for man in line]
    while names and not names[-1]:
        names.pop()
    return tuple(names)


def with_listed(
    line: Sequence[Career],
    listed: Sequence[str],
    starter: str | None,
    gone: Collection[str],
    since: int,
) -> tuple[Career, ...]:
    """Bring last year's men up to date with those whom a roster lists, and a ranking's starter.

    A new name takes a made-up man's place. `gone` is spelled as `loose` spells.
    """
    wanted = {loose(name): name for name in listed}

    def key(man: Career) -> str | None:
        return loose(man.who) if isinstance(man.who, str) else None

    def stays(man: Career) -> bool:
        return key(man) not in gone and (
            not (wanted and key(man)) or man.typed or key(man) in wanted
        )

    is_new = starter and loose(starter) not in (*map(key, line), *wanted)
    if starter and is_new and not (line and key(line[0]) in wanted):
        line = [Career(starter, since, typed=True), *line[1:]]
    line = list(filter(stays, line))
    known = {key(man): man for man in line}
    for place, name in enumerate(wanted):
        if name not in known:
            known[name] = Career(wanted[name], since)
            replaces = place < len(line) and not key(line[place])
            line[place : place + replaces] = [known[name]]
    in_order = (known[name]._replace(who=wanted[name]) for name in wanted)
    return tuple(next(in_order) if key(man) in wanted else man for man in line)


def careers_cell(team: Team) -> str:
    """Write all that the next year needs, with nothing at which a spreadsheet would cut it."""
    careers = careers_of(team)

    def entry(man: Career) -> str:
        who = quote_plus(man.who) if isinstance(man.who, str) else f"#{man.who}"
        return f"{who}:{man.since}{'!' * man.typed}"

    lines = (
        "/".join([position, str(careers.made_up.get(position, 0)), *map(entry, line)])
        for position, line in careers.lines.items()
    )
    names = map(quote_plus, (team.name, team.code, careers.key))
    return " ".join([f"season:{careers.seasons}", *names, *lines])


def team_in_cell(cell: str) -> Team | None:
    """Return the name, the code and the careers that it holds, or nothing if it is damaged."""
    if not (whole := _CELL.fullmatch(cell)):
        return None
    lines: dict[str, tuple[Career, ...]] = {}
    made_up: dict[str, int] = {}
    for part in whole[5].split():
        if not (line := _LINE.fullmatch(part)) or line[1] not in DEPTHS:
            return None
        made_up[line[1]] = int(line[2])
        lines[line[1]] = tuple(map(_career, line[3].split("/")[1:]))
    if lines.keys() != DEPTHS.keys():
        return None
    name, code, key = map(unquote_plus, whole.group(2, 3, 4))
    return Team(code, name, "", "", ("", ""), careers=Careers(key, int(whole[1]), lines, made_up))


def _career(entry: str) -> Career:
    who, _, since = entry.partition(":")
    man = int(who[1:]) if who.startswith("#") else unquote_plus(who)
    return Career(man, int(since.rstrip("!")), since.endswith("!"))
