"""The values that options take. Imports nothing, so that `--help` stays quick."""

DEFAULT_LEAGUE = "modern"
DEFAULT_COACH = "book"
RULES = ("quick-playoffs", "black-monday", "sudden-death", "seven-seeds")
COACHES = ("book", "never", "best")
PAPERS = ("letter", "a4")
PARTS = ("rulebook", "highlights", "charts", "tracker", "squares", "sideline", "boxscore")
DUPLEX = ("short-edge", "long-edge", "none")
