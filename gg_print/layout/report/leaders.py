"""The playoffs' statistical leaders, summed from the box scores."""

from collections.abc import Iterator
from typing import NamedTuple

from gg_print.charts.wording import figure, true_minus
from gg_print.engine.record import SeasonRecord
from gg_print.engine.stat_lines import OTHERS
from gg_print.expansions.passer_rating import passer_rating
from gg_print.expansions.wording import rating_text
from gg_print.layout.blocks import Block, stacked
from gg_print.layout.geometry import MM, XS, M
from gg_print.layout.page import Bookmark
from gg_print.layout.report.box_score import figures
from gg_print.layout.report.pieces import STORY, STRONG, Section, heading_block, running_table
from gg_print.layout.table import Column, Row
from gg_print.layout.typography import LABEL

TITLE = "Playoff leaders"
PLACES = 8
_COLUMNS = {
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
    """By yards, with everyone who is level with the last place."""
    totals: dict[tuple[str, str], dict[str, int]] = {}
    for box in (box for game in record.games if game.seeds for box in game.box_scores):
        for line in box.lines:
            if line.player != OTHERS and (own := getattr(line, stat)):
                sums = totals.setdefault((box.team, line.player), dict.fromkeys(_COLUMNS[stat], 0))
                for name in sums:
                    sums[name] += getattr(own, name)
    yards = sorted((sums["yards"] for sums in totals.values()), reverse=True)
    placed = [Leader(yards.index(sums["yards"]) + 1, *who, sums) for who, sums in totals.items()]
    return sorted((leader for leader in placed if leader.place <= PLACES), key=lambda x: x.place)


def leader_sections(record: SeasonRecord, width: float) -> Iterator[Section]:
    """None, if the playoffs have no box scores."""
    if blocks := list(_tables(record, width)):
        yield Section(TITLE, "By yards, over every playoff game", blocks, [Bookmark(TITLE, 0)])


def _tables(record: SeasonRecord, width: float) -> Iterator[Block]:
    found = {stat: best for stat in _COLUMNS if (best := leaders(record, stat))}
    for stat, best in found.items():
        last = "Rating" if stat == "passing" else "Average"
        columns = [
            Column("", 7 * MM, "center", LABEL),
            Column("Player", 40 * MM, "left", STRONG),
            Column("Team", None, "left", STORY),
            *figures(*((title, 14) for title in [*_COLUMNS[stat].values(), last])),
        ]
        rows = [_row(record, leader) for leader in best]
        first, *rest = running_table(columns, [rows], width, grow=XS * 1.5)
        yield stacked(heading_block(stat.capitalize(), width, M), first)
        yield from rest


def _row(record: SeasonRecord, leader: Leader) -> Row:
    totals = list(leader.totals.values())
    if "attempts" in leader.totals:
        last = rating_text(passer_rating(*totals))
    else:
        touches, yards, _ = totals
        last = true_minus(f"{yards / touches:.1f}") if touches else "–"
    team = record.league.by_code[leader.team].name
    return Row([str(leader.place), leader.player, team, *map(figure, totals), last])
