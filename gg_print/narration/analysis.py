"""Words the odds and the balance figures, for the terminal and the page alike."""

from gg_print.analysis.simulation.many_seasons import Run
from gg_print.engine.bracket import pairings
from gg_print.narration.charts import rule_names
from gg_print.narration.waiting import entries_in_words
from gg_print.setup import Setup
from gg_print.text.words import listed

_OUTCOME_TITLES = {
    "division": "Division",
    "playoffs": "Playoffs",
    "bye": "Bye",
    "final": "Final",
    "title": "Title",
    "coach_fired": "Fired",
}
ODDS_KEY = (
    "Chances are percentages, and ± is the sampling error: 95 times in 100 the truth lies within "
    "it. A 0 or a 100 means that no season, or every season, went that way. Fired: the team loses "
    "a coach, during the season or after it. Points: its mean total when the ladder freezes."
)
BALANCE_NOTES = {
    "expected_points": "What the featured team gains on average, by its rank and with injuries.",
    "spread": "The standard deviation of those points.",
    "record_points": "What record checks add on average, if nobody has missed time.",
    "highlights": "The highlight rounds that a season gives each rank, on average.",
    "winners_losers_games": "Each rank’s games in a season, before any pairing is rolled again.",
}


def outcome_titles(setup: Setup) -> dict[str, str]:
    """Leave out the bye, in a league whose playoffs have none."""
    playing = 2 * len(pairings(range(setup.seeds)))
    byes = 0 < playing < setup.seeds
    return {key: title for key, title in _OUTCOME_TITLES.items() if byes or key != "bye"}


def plus_or_minus(error: float, decimals: int) -> str:
    """Never round an error to nothing, and leave it out where all seasons agreed."""
    return f"±{max(error, 10**-decimals):.{decimals}f}" if error else ""


def coach_and_rules(setup: Setup, coach: str, house_rules: bool = False) -> str:
    rules = rule_names(setup.rules, setup.seeds)
    rules += ["house rules"] if house_rules or setup.charts.changes else []
    return f"coach “{coach}”" + (f", with {listed(rules)}" if rules else "")


def run_in_words(run: Run) -> str:
    seasons = f"{run.seasons:,} season{'' if run.seasons == 1 else 's'}"
    where = "the end of the season" if run.round is None else run.setup.league.stage(run.round)
    start = f" from {where}" if run.script or run.setup.start else ""
    start += f", after your {entries_in_words(run.script)}" if run.script else ""
    played = coach_and_rules(run.setup, run.coach, run.house_rules)
    return f"{seasons}{start}, random seed {run.seed}, {played}"


def gap_in_words(first: int, last: int) -> str:
    """Say where the home team stands, for a run of gaps."""

    def side(gap: int) -> str:
        return f"{abs(gap)} {'higher' if gap > 0 else 'lower'}"

    if first == last:
        return side(first)
    if first < 0 < last:
        return f"within {last}" if first == -last else f"{side(first)} to {side(last)}"
    return f"{min(abs(first), abs(last))}–{side(max(first, last, key=abs))}"
