"""`game_odds`: a Spotlight game's exact chances."""


def game_odds() -> None:
    raise NotImplementedError
