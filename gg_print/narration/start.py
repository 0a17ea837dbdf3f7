"""Says what a season begins from, if that is a ladder."""

from gg_print.setup import Setup
from gg_print.text.words import counted


def start_in_words(setup: Setup) -> str:
    """Name it as a sentence does, after "from"."""
    start, rounds = setup.start, setup.charts.calendar.rounds
    assert start
    when = f"after round {start.after_round} of {rounds}"
    if start.from_standings:
        played = sorted({sum(record) for record in start.won_lost.values()})
        games = (f"{played[0]} to " if played[1:] else "") + counted(played[-1], "game")
        return f"won-lost standings of {games}, taken for a ladder {when}"
    return "the closing ladder" if start.after_round == rounds else f"a ladder {when}"


def start_note(setup: Setup, subject: str = "The seasons") -> str:
    """Say what play starts from, and what it cannot know."""
    if not setup.start:
        return ""
    note = f"{subject} started from {start_in_words(setup)}."
    if setup.start.from_standings and setup.rounds_to_play:
        note += " The dice know nothing of the games left on the real schedule."
    return note
