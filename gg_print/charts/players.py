"""Models a rated player, as league files and box score files list one."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from gg_print.files.fields import Model

BACKS = ("RB", "FB")  # B1
RECEIVERS = ("WR", "TE")
LINEMEN = ("T", "G", "C", "OL")
ALSO = {"HB": "RB", "OT": "T", "LT": "T", "RT": "T", "OG": "G", "LG": "G", "RG": "G"}


def _usual_spelling(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    letters = value.strip().upper()
    return ALSO.get(letters, letters)


MAX_PLAYERS = 60  # on a team
Rating = Annotated[int, Field(ge=0, le=999)]
PlayerPosition = Annotated[
    Literal["QB", "RB", "FB", "WR", "TE", "T", "G", "C", "OL"], BeforeValidator(_usual_spelling)
]


def group(position: str) -> str:
    """Count a fullback as a running back (B1), and all linemen as one."""
    if position in LINEMEN:
        return "OL"
    return "RB" if position in BACKS else position


class Player(Model):
    position: PlayerPosition
    passing: Rating | None = None
    rushing: Rating | None = None
    receiving: Rating | None = None


def depth_chart(players: Mapping[str, Player], position: str) -> list[str]:
    """List the men at a position. A fullback is among them only if there is no other back."""
    men = [name for name, player in players.items() if group(player.position) == position]
    return [name for name in men if players[name].position != "FB"] or men
