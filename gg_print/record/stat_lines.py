"""Models the part of a season record that the expansions fill in."""

from dataclasses import dataclass
from typing import Literal

OTHERS = "Others"  # the line for whatever no listed player got (B7)


@dataclass(slots=True)
class Flag:
    team: str  # that is charged
    name: str
    yards: int  # as the chart gives them; 0 where the spot is the whole penalty


@dataclass(slots=True)
class Hurt:
    team: str
    player: str  # a name from the box score, or else a place such as LT or "key defender"
    out_for: Literal["series", "half", "game"]
    further_games: int = 0


@dataclass(slots=True)
class SnapNote:
    """Tells of an update's deciding snap. None stands for what it did not have."""

    text: str  # all that follows, in a sentence or a few
    offense: str | None = None  # the team that snapped; None on a kick return
    down: int | None = None
    to_go: int | None = None
    to_goal: int | None = None  # only where the place matters
    play: Literal["pass", "run"] | None = None
    call: str | None = None  # the offense's, as the grids print it: SL, IR, QP, LP...
    defense: str | None = None  # the alignment
    strategy: str | None = None
    player: str | None = None  # who ran or caught
    passer: str | None = None
    score_yards: int | None = None  # the length of the offense's touchdown
    sack_yards: int | None = None  # lost
    penalty: Flag | None = None
    interception_yards: int | None = None  # past the line; below 0 is behind it
    return_yards: int | None = None
    return_touchdown: bool = False
    injury: Hurt | None = None
    kick_yards: int | None = None  # the length of a field goal try


@dataclass(slots=True)
class Passing:
    completions: int
    attempts: int
    yards: int
    touchdowns: int
    interceptions: int
    sacks: int  # times sacked
    rating: float | None  # None without an attempt


@dataclass(slots=True)
class Rushing:
    rushes: int
    yards: int
    touchdowns: int


@dataclass(slots=True)
class Receiving:
    catches: int
    yards: int
    touchdowns: int


@dataclass(slots=True)
class StatLine:
    player: str
    position: str | None  # None for Others, a punter or a holder
    passing: Passing | None = None
    rushing: Rushing | None = None
    receiving: Receiving | None = None
    fumbles: int = 0  # lost
    sacks_allowed: int = 0


@dataclass(slots=True)
class BoxScore:
    team: str
    lines: tuple[StatLine, ...] = ()  # in the roster's order, and then Others
    return_touchdowns: int = 0  # by the defense or the kicking game, so on no line
    injured: tuple[str, ...] = ()  # who missed the game with an impact injury (B9)
