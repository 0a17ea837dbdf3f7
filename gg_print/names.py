"""Names the options' values and the rounds. It imports little, so `--help` stays quick."""

from typing import Literal, get_args

MAKER = "gg-print"
VERSION = "1.1.0"  # raise it whenever a release prints other pages: `verify` names it as the cause
DEFAULT_LEAGUE = "modern"
ALSO_CALLED = {"nfl": "modern", "afl": "1966-afl"}  # other names for built-in files
LEAST_TEAMS, MOST_TEAMS = 8, 36
MOST_YEARS = 5_000  # in a dynasty
ODDS_SEASONS = 100_000
DEFAULT_COACH = "book"
RULES = ("quick-playoffs", "black-monday", "sudden-death", "seven-seeds")
COACHES = ("book", "never", "best", "me")
FORMATS = {"pdf": ".pdf", "markdown": ".md", "bbcode": ".txt", "png": ""}  # with their suffixes
NAMES = ("made-up", "none")  # for the people whom the player has not named
PAPERS = ("letter", "a4")
PARTS = (
    "rulebook", "highlights", "charts", "tracker", "squares", "sideline", "boxscore", "offseason",
    "hall",
)  # fmt: skip
PRINTABLE = (*PARTS, "compact")  # the compact edition stands in for several parts
LARGE_PRINT_PARTS = ("rulebook", "highlights", "charts", "tracker", "squares")
DUPLEX = ("short-edge", "long-edge", "none")

PLAYOFF_NAMES = {
    "wild_card": "Wild card",
    "divisional": "Divisional",
    "conference": "Conference final",
    "semifinal": "Semifinal",  # the same round, in a league of one conference
    "final": "Final",
    "later_playoffs": "Later playoffs",
}


def round_name(round: int | str) -> str:
    return PLAYOFF_NAMES.get(str(round)) or f"Round {round}"


PlayoffRound = Literal["wild_card", "divisional", "conference", "final"]
PLAYOFF_ROUNDS: tuple[PlayoffRound, ...] = get_args(PlayoffRound)


def playoff_rounds(conferences: int, seeds: int) -> tuple[PlayoffRound, ...]:
    """Count the rounds back from the final, since a short playoff lacks the early ones (L10)."""
    return PLAYOFF_ROUNDS[-((seeds - 1).bit_length() + conferences - 1) :]
