"""The auto-player's coaches by name."""

from gg_print.engine.coaches import Coach, book, never
from gg_print.errors import InputError, did_you_mean

_COACHES: dict[str, Coach] = {"book": book, "never": never}


def coach_named(name: str) -> Coach:
    if name not in _COACHES:
        raise InputError(f'There is no coach "{name}". {did_you_mean(str(name), _COACHES)}')
    return _COACHES[name]
