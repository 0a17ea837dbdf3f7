"""Fits charts that are written for 32 teams to a league of any other shape (L1-L6)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from gg_print.charts.fields import TEAMS
from gg_print.charts.league_shape import LeagueShape
from gg_print.charts.rolls import ROLLS
from gg_print.charts.season import FittedMatchup, Matchup, Slot
from gg_print.charts.source import Charts
from gg_print.files.yaml_tree import Node
from gg_print.text.spans import OPEN_END, parse_span, span_key

_RANK_BANDS = (
    ("setup", "opening_points"),
    ("quarterbacks", "change_points"),
    ("records", "columns"),
    ("winners_losers", "shifts"),
    ("auto_player", "rank_bonus"),
)


def fitted(root: Node, charts: Charts, shape: LeagueShape) -> Node:
    """Return the tree of these charts as it reads for a league, for house rules to be laid over."""
    for round, column in charts.matchups.rounds.items():
        rows = {roll: _matchup(matchup, shape) for roll, matchup in column.items()}
        root = _with(root, ("matchups", "rounds", str(round)), rows)
    return root if shape.teams == TEAMS else _ranks(root, charts, shape.teams)


def _ranks(root: Node, charts: Charts, teams: int) -> Node:
    def scale(ranks: int) -> int:
        return -(-ranks * teams // TEAMS)

    def dealt(deepest: int) -> dict[int, int]:  # L3
        return {roll: place % scale(deepest) + 1 for place, roll in enumerate(ROLLS)}

    changes: dict[tuple[str, ...], Any] = {  # L2
        ("top_ranks",): scale(charts.top_ranks),
        ("setup", "shaky_qbs"): scale(charts.setup.shaky_qbs),
        ("setup", "hot_seats"): scale(charts.setup.hot_seats),
        ("spotlight", "favored_by_ranks"): min(scale(charts.spotlight.favored_by_ranks), 99),
    }
    for name, event in charts.events.items():
        if opponent := event.opponent:
            changes["events", name, "opponent"] = f"{opponent.way} {scale(opponent.ranks)}"
    columns = charts.identifier.as_written().items()
    changes["identifier",] = {rounds: dealt(max(column.values())) for rounds, column in columns}
    changes["winners_losers", "chart"] = {
        roll: {**charts.winners_losers.chart[roll].model_dump(), "visitor": rank, "home": rank}
        for roll, rank in dealt(TEAMS).items()
    }
    for path in _RANK_BANDS:  # L1
        bands = {}
        for key, row in _entries(root.at(*path)):
            ranks = parse_span(key) or range(1)
            start = scale(ranks[0] - 1) + 1 if ranks[0] else 0
            last = OPEN_END if ranks[-1] == OPEN_END else min(scale(ranks[-1]), teams)
            if start <= min(last, teams):
                bands[span_key(range(start, last + 1))] = row
        changes[path] = bands
    for path_to, value in changes.items():
        root = _with(root, path_to, value)
    return root


def _matchup(matchup: Matchup, shape: LeagueShape) -> FittedMatchup:
    visitor, home = (_slot(slot, shape) for slot in matchup)
    if home == visitor:  # L6
        last = home.place == shape.size_of(*home[1:])
        home = home._replace(place=home.place + (-1 if last else 1))
    names = {group: name for name, group in shape.names}
    sides = (f"{names.get(slot[1:], '')} {slot.place}".lstrip() for slot in (visitor, home))
    text = FittedMatchup(" at ".join(sides))
    text.slots = Matchup(visitor, home)
    return text


def _slot(slot: Slot, shape: LeagueShape) -> Slot:
    if slot.conference is None:
        return Slot((slot.place - 1) % shape.teams + 1)  # L4
    conference = slot.conference % len(shape.sizes)  # L5
    division = None if slot.division is None else slot.division % len(shape.sizes[conference])
    return Slot(min(slot.place, shape.size_of(conference, division)), conference, division)


def _entries(node: Node) -> Iterable[tuple[str, Node]]:
    return [(key, child) for key, child in node.entries.items() if child.value is not None]


def _with(node: Node, path: Sequence[str], value: Any) -> Node:
    """Return a copy of a tree with one value replaced, which keeps the old one's file and line."""
    if isinstance(value, Node) and not path:
        return value
    if path:
        child = _with(node.child(path[0]) or node, path[1:], value)
        return replace(node, value=dict(_entries(node)) | {path[0]: child})
    if isinstance(value, dict):
        return replace(node, value={str(key): _with(node, (), row) for key, row in value.items()})
    return replace(node, value=value if isinstance(value, str) else str(value))
