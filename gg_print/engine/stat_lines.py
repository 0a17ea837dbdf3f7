"""The part of a season record that the expansions fill in."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class SnapNote:
    """An update's deciding snap, by the sideline charts."""

    text: str


@dataclass(frozen=True, slots=True)
class BoxScore:
    team: str
