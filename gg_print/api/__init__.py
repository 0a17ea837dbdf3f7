"""The Python interface: the engine, the expansions and the exact odds, put together."""

from gg_print.api.odds import game_odds
from gg_print.api.season import Season, play_season

__all__ = ["Season", "game_odds", "play_season"]
