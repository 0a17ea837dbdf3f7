"""Words the expansions' fields, for the sheets, the commands and the notes alike."""

from collections.abc import Iterable
from functools import lru_cache

from gg_print.charts.rolls import runs
from gg_print.charts.sideline import Penalty, Sideline, Throw
from gg_print.charts.tables import DieChart
from gg_print.text.spans import span
from gg_print.text.words import MINUS, counted, listed, ordinal

CALLS = {
    "SL": "sweep left",
    "SR": "sweep right",
    "IL": "inside left",
    "IR": "inside right",
    "QP": "quick pass",
    "SP": "short pass",
    "MP": "medium pass",
    "LP": "long pass",
}
PENALTY_COLUMNS = {
    "run_offense": ("Run", "offense"),
    "run_defense": ("Run", "defense"),
    "pass_offense": ("Pass", "offense"),
    "pass_defense": ("Pass", "defense"),
    "punt_fg_return": ("Punt", "return"),
    "punt_fg_kick": ("Punt", "kicking"),
    "kickoff_return": ("Kickoff", "return"),
    "kickoff_kick": ("Kickoff", "kicking"),
}
BASES = {
    "LOS": "the line of scrimmage",
    "LOS$": "the line of scrimmage, unless a timeout cancels it",
    "SCK": "the point of the sack",
    "SOF": "the spot of the foul",
    "EOR": "the end of the return",
    "EOP": "the end of the play",
    "EOPX": "the end of the play, with a first down",
    "EOP$": "the end of the play, with a first down and no turnover",
}
LENGTHS = {"S": "series", "H": "half", "G": "game", "G+": "game"}
_DICE = {
    "one_die": "one die",
    "minus_one_die": "minus one die",
    "sum": "sum of two dice",
    "product": "product of two dice",
}


def words(key: str) -> str:
    """Write a chart key as prose: quick_pass is "quick pass"."""
    return key.replace("key_", "key, ").replace("_", " ")


def throw_text(throw: Throw) -> str:
    if not throw.add:
        return _DICE[throw.dice]
    return f"{_DICE[throw.dice]} {'+' if throw.add > 0 else MINUS} {abs(throw.add)}"


def flight_text(throw: Throw) -> tuple[str, str]:
    """Say where a pass is intercepted, and by how many yards."""
    if throw.dice == "minus_one_die" and throw.add <= 0:
        return "behind the line", throw_text(Throw.model_construct(dice="one_die", add=-throw.add))
    return "past the line", throw_text(throw)


def penalty_cost(penalty: Penalty) -> str:
    """Word the cost, as in "5 yards and a first down"."""
    parts = [counted(penalty.yards, "yard") if penalty.yards else "the ball at the spot"]
    if penalty.also == "loss_of_down":
        parts.append("loss of down")
    elif penalty.gives_first_down:
        parts.append("a first down")
    return " and ".join(parts)


@lru_cache(maxsize=2048)
def down_and_distance(down: int, to_go: int, to_goal: int | None = None) -> str:
    return f"{ordinal(down)} and {'goal' if to_goal is not None and to_go >= to_goal else to_go}"


def past_the_line(yards: int) -> str:
    if not yards:
        return "at the line"
    return f"{counted(abs(yards), 'yard')} {'past' if yards > 0 else 'behind'} the line"


def time_out(length: str, further_games: int) -> str:
    """Word an absence whose `length` is series, half or game."""
    return f"the {length}" + (f" and {further_games} more" if further_games else "")


def faces_text(faces: Iterable[int]) -> str:
    """Word a die's faces, as in "1–3" or "2, 4 or 6"."""
    return listed(map(span, runs(set(faces), DieChart.faces)), "or") or "no face"


def band_name(chart: Sideline, index: int) -> str:
    return next((span(band) for band, _ in chart.bands.spans() if index in band), "below 0")


def minutes_text(minutes: tuple[int, ...]) -> str:
    """Label a row of the 4th quarter, as the clock shows it."""
    return f"4th, {minutes[-1]}:00–{f'{minutes[0] - 1}:01' if minutes[0] else '0:00'}"


def play_text(play: str) -> str:
    """Write pass_td as "Pass TD"."""
    kind, _, score = play.partition("_")
    return f"{kind.title()} {score.upper()}"


def rating_text(rating: float | None) -> str:
    return "–" if rating is None else f"{rating:.1f}"
