"""Sums the playoffs' box scores, and ranks the leaders."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from gg_print.expansions.box_scores.passer_rating import passer_rating
from gg_print.expansions.sideline.wording import rating_text
from gg_print.record.season import SeasonRecord
from gg_print.record.stat_lines import OTHERS, BoxScore, StatLine
from gg_print.text.words import figure, some, true_minus

PLACES = 8
STATS = {
    "passing": {
        "completions": "Comp",
        "attempts": "Att",
        "yards": "Yards",
        "touchdowns": "TD",
        "interceptions": "Int",
    },
    "rushing": {"rushes": "Rushes", "yards": "Yards", "touchdowns": "TD"},
    "receiving": {"catches": "Catches", "yards": "Yards", "touchdowns": "TD"},
}
_VERBS = {"passing": "threw for", "rushing": "ran for", "receiving": "caught passes for"}
_NOTABLE_YARDS = 50
_PLACES = {
    "QB": ("the quarterback", "quarterback"),
    "RB": ("the lead back", "back"),
    "WR": ("the top receiver", "receiver"),
    "TE": ("the tight end", "tight end"),
}


class Leader(NamedTuple):
    place: int  # shared by players who are level
    team: str
    player: str
    totals: dict[str, int]


def leaders(record: SeasonRecord, stat: str) -> list[Leader]:
    """Rank them by yards, and keep everyone who is level with the last place."""
    totals: dict[tuple[str, str], dict[str, int]] = {}
    for box in (box for game in record.games if game.seeds for box in game.box_scores):
        for line in box.lines:
            if line.player != OTHERS and (own := getattr(line, stat)):
                sums = totals.setdefault((box.team, line.player), dict.fromkeys(STATS[stat], 0))
                for name in sums:
                    sums[name] += getattr(own, name)
    yards = sorted((sums["yards"] for sums in totals.values()), reverse=True)
    placed = [Leader(yards.index(sums["yards"]) + 1, *who, sums) for who, sums in totals.items()]
    return sorted((leader for leader in placed if leader.place <= PLACES), key=lambda x: x.place)


def leader_cells(record: SeasonRecord, leader: Leader) -> list[str]:
    """End with a passer's rating, or anyone else's average."""
    totals = list(leader.totals.values())
    if "attempts" in leader.totals:
        last = rating_text(passer_rating(*totals))
    else:
        touches, yards, _ = totals
        last = true_minus(f"{yards / touches:.1f}") if touches else "–"
    team = record.league.by_code[leader.team].name
    return [str(leader.place), leader.player, team, *map(figure, totals), last]


class Standout(NamedTuple):
    team: str
    player: str
    lines: list[StatLine]  # one for each game


def standout(boxes: Iterable[BoxScore]) -> Standout | None:
    """Pick the best player in these box scores, by the usual fantasy points."""
    lines: defaultdict[tuple[str, str], list[StatLine]] = defaultdict(list)
    for box in boxes:
        for line in (line for line in box.lines if line.position):
            lines[box.team, line.player].append(line)
    best = max(lines, key=lambda who: sum(map(_worth, lines[who])), default=None)
    return Standout(*best, lines[best]) if best and feats(lines[best]) else None


def _worth(line: StatLine) -> float:
    carried = [each for each in (line.rushing, line.receiving) if each]
    worth = sum(each.yards / 10 + 6 * each.touchdowns for each in carried) - 2 * line.fumbles
    if passing := line.passing:
        worth += passing.yards / 25 + 4 * passing.touchdowns - 2 * passing.interceptions
    return worth


def feats(lines: list[StatLine]) -> str:
    """Say, for instance, "threw for 250 yards and two touchdowns". Leave out what is slight."""
    told = []
    for stat, verb in _VERBS.items():
        games = [own for line in lines if (own := getattr(line, stat))]
        yards, scores = sum(own.yards for own in games), sum(own.touchdowns for own in games)
        if yards >= _NOTABLE_YARDS or (scores and yards > 0):
            touchdowns = f" and {some(scores, 'touchdown')}" if scores else ""
            told.append(f"{verb} {yards:,} {'yard' if yards == 1 else 'yards'}{touchdowns}")
    return ", and ".join(told)


def in_words(player: str) -> str:
    """Spell out a place in the lineup, such as WR2. A name stays as it is."""
    if not (place := re.fullmatch(r"(QB|RB|WR|TE)([0-9]?)\*?", player)):
        return player
    depth = int(place[2] or 1)
    first, others = _PLACES[place[1]]
    return first if depth == 1 else f"the No. {depth} {others}"
