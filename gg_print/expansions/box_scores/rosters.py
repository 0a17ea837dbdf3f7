"""Decides who plays for a team in the auto-player's games, and who gets the ball."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from gg_print.charts.box_scores import AutoPlayer
from gg_print.charts.players import BACKS, RECEIVERS, Player, PlayerPosition, depth_chart, group
from gg_print.charts.source import Charts
from gg_print.engine.absences import Absences
from gg_print.league.teams import Team
from gg_print.record.stat_lines import OTHERS
from gg_print.setup import Setup

Roster = dict[str, Player]
_RATINGS = ("passing", "rushing", "receiving")
_UNITS = ("QB", "RB", "WR", "TE", "OL")
_NOBODY = Absences()


def roster(setup: Setup, team: str, out: Absences = _NOBODY) -> Roster:
    """List who plays: one quarterback first, and the next man in place of any who is out (B9)."""
    charts, club = setup.charts, setup.league.by_code[team]
    order = *club.players, *charts.auto_player.players  # which equal teams need not share
    return _roster(charts, club, setup.ranking.order.index(team) + 1, out, order)


@lru_cache(maxsize=256)  # the same teams play season after season, mostly at full strength
def _roster(charts: Charts, club: Team, rank: int, out: Absences, order: tuple[str, ...]) -> Roster:
    listed = _listed(charts, club)
    stand_ins: dict[str, str] = {}
    for position in _UNITS:
        men, depth = depth_chart(listed, position), -1
        for name in men[:1] if position == "QB" else men:
            depth = out.next_man(position, depth)
            stand_ins[name] = _man_at(club, listed, position, depth)
    passers = depth_chart(listed, "QB")
    players: Roster = {}
    for place in (passers[0], *(name for name in listed if name not in passers)):
        name = stand_ins.get(place, place)
        players[name] = listed.get(name) or Player(position=listed[place].position)
    return _with_ratings(players, charts.auto_player, rank)


def injured_men(setup: Setup, team: str, out: Absences) -> tuple[str, ...]:
    """Name the injured, at those positions that the box score shows."""
    club = setup.league.by_code[team]
    listed = _listed(setup.charts, club) if out.injured else {}
    shown = [place for place in sorted(out.injured) if depth_chart(listed, place[0])]
    return tuple(_man_at(club, listed, *place) for place in shown)


def free_name(name: str, taken: Collection[str]) -> str:
    while name in taken or name == OTHERS:
        name += "*"
    return name


def _listed(charts: Charts, club: Team) -> Roster:
    """List the league's players, with ours, as yet unrated, wherever it has none."""
    players = {name: player for name, player in club.players.items() if name != OTHERS}
    for unit in (("QB",), BACKS, RECEIVERS):
        if not any(player.position in unit for player in players.values()):
            for name, player in charts.auto_player.players.items():
                if player.position in unit:
                    players[free_name(name, players)] = Player(position=player.position)
    return _renamed(players, club) if club.roster else players


def _renamed(players: Roster, club: Team) -> Roster:
    """Put the roster's names on the places. The ratings stay, so that no figure changes."""
    names = {place: place for place in players}
    for position in (position for position in _UNITS if position in club.roster):
        for depth, place in enumerate(depth_chart(players, position)):
            unnamed = f"{position}{depth + 1}" if place in club.players else place
            names[place] = club.man(position, depth) or unnamed
    renamed: Roster = {}
    for place, player in players.items():
        renamed[free_name(names[place], renamed)] = player
    return renamed


def _man_at(club: Team, players: Roster, position: str, depth: int) -> str:
    """Call a man who has no name by his place on the depth chart, as in QB2."""
    men = depth_chart(players, position)
    if depth < len(men):
        return men[depth]
    return free_name(club.man(position, depth) or f"{position}{depth + 1}", players)


def _rated(like: Player, position: PlayerPosition, bonus: int) -> Player:
    ratings = {
        name: max(r + bonus, 0) for name in _RATINGS if (r := getattr(like, name)) is not None
    }
    return like.model_copy(update={"position": position, **ratings})


def _with_ratings(listed: Roster, figures: AutoPlayer, rank: int) -> Roster:
    """Give a player without any ratings those of our man at his place on the depth chart."""
    ours, players = units(figures.players), dict(listed)
    for unit, men in units(listed).items():
        for depth, name in enumerate(men if unit in ours else ()):
            player = listed[name]
            if player.passing is player.rushing is player.receiving is None:
                like = figures.players[ours[unit][min(depth, len(ours[unit]) - 1)]]
                players[name] = _rated(like, player.position, figures.rank_bonus[rank])
    return players


def units(players: Mapping[str, Player]) -> dict[str | None, list[str]]:
    """List the men of each unit, in their order."""
    found: dict[str | None, list[str]] = {}
    for name, player in players.items():
        found.setdefault(group(player.position), []).append(name)
    return found


def touch_weights(
    players: Roster, chart: Mapping[Any, tuple[int, ...]], out: Collection[str] = ()
) -> dict[str, int]:
    """Return each fit player's share of the carries or the catches. A fullback comes last."""
    weights: dict[str, int] = {}
    depths: dict[str, int] = {}
    for name, player in sorted(players.items(), key=lambda item: item[1].position == "FB"):
        unit = group(player.position)
        if unit in chart and name not in out:
            depth = depths[unit] = depths.get(unit, -1) + 1
            weights[name] = chart[unit][min(depth, len(chart[unit]) - 1)]
    return weights
