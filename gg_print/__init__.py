"""Print, play and proofread Gridiron Gauntlet.

The names in `__all__` are the whole public interface. The modules beneath may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gg_print.errors import InputError

if TYPE_CHECKING:
    from gg_print.api import Season, game_odds, play_season

__all__ = ["InputError", "Season", "game_odds", "play_season"]


def __getattr__(name: str) -> Any:
    # The engine loads on first use, so that `gg-print --help` need not wait for it.
    if name in __all__:
        return getattr(import_module("gg_print.api"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
