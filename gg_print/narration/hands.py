"""Tells whose hand threw each roll: the player's, or the computer's."""

from collections.abc import Iterable
from itertools import pairwise

from gg_print.record.season import SeasonRecord

MARK = "»"
_WHO = ("the computer", "the player")


def _own_rolls(record: SeasonRecord) -> list[bool]:
    entries = enumerate(record.log)
    return [record.is_own(place) for place, entry in entries if isinstance(entry, int)]


def whose_dice(record: SeasonRecord) -> str:
    """Say nothing if the player threw none."""
    own = _own_rolls(record)
    if not any(own):
        return ""
    if all(own):
        return f"The player threw every roll, {len(own)} in all."
    changes = [number for number, (a, b) in enumerate(pairwise(own), 1) if a != b]
    if len(changes) > 1:
        return (
            f"The player threw {sum(own)} of the {len(own)} rolls and the computer the rest, "
            "taking turns as the diary shows."
        )
    rounds = [round for round, before in record.rolls_before.items() if before <= changes[0]]
    when = f" in {record.league.stage(rounds[-1])}" if rounds else ""
    first = f"first {changes[0]} rolls" if changes[0] > 1 else "first roll"
    opener = _WHO[own[0]].capitalize()
    return f"{opener} threw the {first}, and {_WHO[not own[0]]} took over{when}."


class Hands:
    """Writes a season's rolls in the order thrown, and marks where the dice change hands."""

    def __init__(self, record: SeasonRecord) -> None:
        self._own = _own_rolls(record)
        self._takers: list[bool] = []
        self.mixed = len(set(self._own)) > 1
        self.count = 0

    def written(self, rolls: Iterable[int]) -> list[str]:
        texts = []
        for roll in rolls:
            own = self._own
            taken = self.mixed and (not self.count or own[self.count] != own[self.count - 1])
            if taken:
                self._takers.append(own[self.count])
            texts.append(f"{MARK}{roll}" if taken else str(roll))
            self.count += 1
        return texts

    def note(self) -> str:
        """Explain the marks that have been written since the last note."""
        takers, self._takers = self._takers, []
        if not takers:
            return ""
        if len(takers) == 1:
            return f"From {MARK} on, {_WHO[takers[0]]} rolls"
        return f"The dice change hands at each {MARK}, first to {_WHO[takers[0]]}"
