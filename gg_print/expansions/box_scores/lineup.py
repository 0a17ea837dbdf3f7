"""Knows who is fit during a game, and picks who gets the ball."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Literal

from gg_print.charts.box_scores import AutoPlayer
from gg_print.charts.players import group
from gg_print.expansions.box_scores.rosters import Roster, free_name, touch_weights, units
from gg_print.expansions.dice import SideDice

Touches = Literal["carries", "catches"]
# The injury chart's places on the line, each with its position and its depth at that.
_LINE = {"LT": ("T", 0), "LG": ("G", 0), "C": ("C", 0), "RG": ("G", 1), "RT": ("T", 1)}


@lru_cache(maxsize=128)
def _hats_for(
    places: Hashable, carries: Hashable, catches: Hashable
) -> dict[tuple[str | None, ...], list[str]]:
    """Let lineups share their hats, if they have the same men and the same weights."""
    return {}


class Lineup:
    def __init__(
        self, team: str, players: Roster, figures: AutoPlayer, still_hurt: Iterable[str] = ()
    ) -> None:
        self.team, self.players, self.figures = team, players, figures
        self.quarterback = next(iter(players))
        self.out: dict[str, str] = {}  # the ball carriers who are hurt, and for how long
        self.sidelined = dict.fromkeys(still_hurt, "game")  # the others, by name or else by place
        self._units = units(players)
        places = tuple([(name, player.position) for name, player in players.items()])
        carries, catches = tuple(figures.carries.items()), tuple(figures.catches.items())
        self._hats = _hats_for(places, carries, catches)

    def new_half(self) -> None:
        self.out = {name: length for name, length in self.out.items() if length == "game"}
        self.sidelined = {who: length for who, length in self.sidelined.items() if length == "game"}

    def man_at(self, place: str) -> str | None:
        """Name the listed man at a place on the injury chart, such as LT or WR2."""
        if place in _LINE:
            position, depth = _LINE[place]
            men = [name for name, player in self.players.items() if player.position == position]
            if not men:  # linemen who are listed as no more than that stand from left to right
                men = [name for name, player in self.players.items() if player.position == "OL"]
                depth = list(_LINE).index(place)
        else:
            unit = place.rstrip("123456789")
            men, depth = self._units.get(unit, []), int(place.removeprefix(unit) or 1) - 1
        return men[depth] if depth < len(men) else None

    def has_cover_for(self, name: str) -> bool:
        """Say whether somebody else at his position is fit."""
        return len(self._fit(group(self.players[name].position))) > 1

    def carrier(self, position: str | None, dice: SideDice) -> str:
        return self._drawn("carries", position, None, dice)

    def specialist(self, fake: str) -> str:
        """Name the man who runs a fake kick."""
        return free_name("Punter" if fake == "fake_punt" else "Holder", self.players)

    def passer(self, position: str | None, dice: SideDice) -> str:
        return self.carrier(position, dice) if position else self.quarterback

    def receiver(self, position: str | None, passer: str, dice: SideDice) -> str:
        return self._drawn("catches", position, passer, dice)

    def _fit(self, position: str | None) -> list[str]:
        return [name for name in self._units.get(position, ()) if name not in self.out]

    def _drawn(
        self, touches: Touches, position: str | None, but: str | None, dice: SideDice
    ) -> str:
        """Draw a name from a hat, which is filled again only when a man is hurt or comes back."""
        key = touches, position, but, *self.out
        if (hat := self._hats.get(key)) is None:
            hat = self._hats[key] = self._hat(touches, position, but)
        return dice.pick(hat)

    def _hat(self, touches: Touches, position: str | None, but: str | None) -> list[str]:
        """Put each man in by his weight: those at the row's position, and at worst anybody."""
        weights = touch_weights(self.players, getattr(self.figures, touches), self.out)
        anybody = (name for unit in ("RB", "WR", "TE") for name in self._fit(unit))
        hat: list[str] = []
        for names in (self._fit(position), weights, anybody):
            for name in names:
                if name != but:
                    hat += [name] * weights.get(name, 1)
            if hat:
                break
        return hat
