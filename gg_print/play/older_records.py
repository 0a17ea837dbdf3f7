"""Gives a record from an earlier release the fields that were added since, from its replay."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from gg_print.record.games import Game, Reading, Update
from gg_print.record.season import Highlight, Injury, SeasonRecord

_ADDED: dict[type, tuple[str, ...]] = {
    Highlight: ("new_qb_depth",),
    Injury: ("out_for",),
    Game: ("qb_changes",),
    Update: ("calls", "state"),
    Reading: ("snap",),
}


def filled_in(record: SeasonRecord, again: SeasonRecord) -> SeasonRecord:
    """Keep every other value as it was saved. Whether the two agree is checked afterward."""
    return replace(
        record,
        rounds=_filled_in(record.rounds, again.rounds),
        games=_filled_in(record.games, again.games),
        waiting=_filled_in(record.waiting, again.waiting),
    )


def _filled_in(old: Any, new: Any) -> Any:
    kind = type(old)
    if kind is not type(new):
        return old
    if kind is tuple and len(old) == len(new):
        return tuple(map(_filled_in, old, new))
    if not is_dataclass(kind):
        return old
    values = {f.name: _filled_in(getattr(old, f.name), getattr(new, f.name)) for f in fields(kind)}
    return kind(**values | {name: getattr(new, name) for name in _ADDED.get(kind, ())})
