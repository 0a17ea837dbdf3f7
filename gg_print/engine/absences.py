"""Follows a team's injuries and changes of men, to say who plays, coaches or is out (B9)."""

from collections.abc import Iterable
from itertools import count
from math import ceil, inf
from typing import NamedTuple

from gg_print.charts.source import Charts
from gg_print.league.teams import COACH
from gg_print.record.season import Round, SeasonRecord

Place = tuple[str, int]  # a position, and a depth at it from 0


class Absences(NamedTuple):
    injured: frozenset[Place] = frozenset()
    benched: frozenset[Place] = frozenset()

    def next_man(self, position: str, after: int = -1) -> int:
        """Return the depth of the first man who can play."""
        out = self.injured | self.benched
        return next(depth for depth in count(after + 1) if (position, depth) not in out)


def absences(charts: Charts, rounds: Iterable[Round], team: str, when: int | str) -> Absences:
    """Return who is out in a round. An injury falls on whoever is starting at the time."""
    last = charts.calendar.rounds
    today = when if isinstance(when, int) else last + 1
    out_until: dict[Place, float] = {}
    benched: frozenset[Place] = frozenset()
    changes = 0

    def out_in(round: int) -> Absences:
        return Absences(frozenset(man for man, end in out_until.items() if round <= end), benched)

    for round in rounds:
        if not (story := round.highlight) or story.team != team or round.round >= today:
            continue
        if (injury := story.injury) and injury.out_for:
            man = injury.position, out_in(round.round).next_man(injury.position)
            out_until[man] = inf if injury.out_for == "season" else ceil((round.round + last) / 2)
        if (holder := story.new_qb_depth) is not None:
            changes += 1
            benched = frozenset(("QB", depth) for depth in range(changes) if depth != holder)
    return out_in(today)


def depth_in_play(record: SeasonRecord, team: str, position: str, round: int | str | None) -> int:
    rounds = record.rounds_so_far
    when = round or record.after_round + len(rounds) + 1
    return absences(record.charts, rounds, team, when).next_man(position)


def player_name(
    record: SeasonRecord, team: str, position: str, round: int | str | None = None
) -> str | None:
    return record.league.by_code[team].man(position, depth_in_play(record, team, position, round))


def mvp_depth(record: SeasonRecord) -> int:
    """Place the man who won the award last, as of the round in which he set his record."""
    for round in reversed(record.rounds_so_far):
        if record.mvp and (story := round.highlight) and story.record and story.record.mvp:
            return depth_in_play(record, record.mvp.team, record.mvp.position, round.round)
    return 0


def mvp_name(record: SeasonRecord) -> str | None:
    if not (mvp := record.mvp):
        return None
    return record.league.by_code[mvp.team].man(mvp.position, mvp_depth(record))


def coach_name(record: SeasonRecord, team: str, round: int | str | None = None) -> str | None:
    return record.league.by_code[team].man(COACH, fired_before(record, team, round))


def fired_before(record: SeasonRecord, team: str, round: int | str | None) -> int:
    during = [f.round for f in record.firings if f.team == team and isinstance(f.round, int)]
    return sum(not isinstance(round, int) or when < round for when in during)
