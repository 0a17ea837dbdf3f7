"""Names a team's coach, or says what he is where no name is known.

A round means as that round begins, so the man whom its story fires is still the one.
Without a round, it is whoever held the job last. "The" is in lower case.
"""

from gg_print.engine.absences import coach_name, fired_before
from gg_print.record.season import SeasonRecord
from gg_print.text.words import sentence_case


def coach(record: SeasonRecord, team: str, round: int | str | None = None) -> str:
    """A coach who is fired after the season is still the one who held the job last."""
    unnamed = "the new coach" if fired_before(record, team, round) else "the coach"
    return coach_name(record, team, round) or unnamed


def opening(words: str) -> str:
    """Start a sentence with them. A name such as "deShawn" keeps its own spelling."""
    return sentence_case(words) if words.startswith("the ") else words
