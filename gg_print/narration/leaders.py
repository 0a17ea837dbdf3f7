"""Sums the playoffs' box scores, and ranks the leaders."""

from typing import NamedTuple

from gg_print.expansions.box_scores.passer_rating import passer_rating
from gg_print.expansions.sideline.wording import rating_text
from gg_print.record.season import SeasonRecord
from gg_print.record.stat_lines import OTHERS
from gg_print.text.words import figure, true_minus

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
