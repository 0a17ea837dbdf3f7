"""Sideline charts and box scores: how a game went, never who won it."""
