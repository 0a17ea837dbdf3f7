"""Words the entries of a game's line score."""

from collections.abc import Sequence
from itertools import pairwise

from gg_print.charts.fields import QUARTERS
from gg_print.narration.charts import RESULTS
from gg_print.record.games import HOME, VISITOR, Choice, Game, GameSoFar, Score, Update
from gg_print.text.words import ordinal, percent

NO_SCORE, LOST = "–", "×"


def period_label(number: int) -> str:
    """Return Q1 to Q4, then OT, OT2, OT3..."""
    if number <= QUARTERS:
        return f"Q{number}"
    return "OT" if number == QUARTERS + 1 else f"OT{number - QUARTERS}"


def period_in_words(number: int) -> str:
    return f"the {ordinal(number)} quarter" if number <= QUARTERS else "overtime"


def total(game: Game | GameSoFar, team: str) -> str:
    """Return a team's final score or, in a game settled by one roll, W or L."""
    if isinstance(game, GameSoFar):
        return ""
    if game.score:
        return str(game.score[VISITOR if team == game.visitor else HOME])
    return "W" if team == game.winner else "L"


def points_by_period(game: Game) -> dict[str, tuple[int, int]]:
    """Return the visitor's and the home team's in each quarter, and in all overtime together."""
    after = {str(u.period) if u.period <= QUARTERS else "OT": u.score for u in game.updates}
    steps = pairwise([(0, 0), *after.values()])
    return {name: (b[0] - a[0], b[1] - a[1]) for name, (a, b) in zip(after, steps, strict=True)}


def settled_updates(game: Game | GameSoFar) -> tuple[Update, ...]:
    """Leave out a punt that may yet become a score."""
    state = game.state if isinstance(game, GameSoFar) else None
    undecided = state and state.agenda[0].kind in ("go_for_it", "go_roll")
    return game.updates[:-1] if undecided else game.updates


def column_entry(played: Sequence[Update], team: str, column: int) -> str:
    """Points go in the column being played, whichever team has the ball."""
    updates = [update for update in played if update.column == column]
    if scores := [s.points for update in updates for s in update.scores if s.team == team]:
        return str(sum(scores))
    own = [update for update in updates if update.team == team]
    if not own:
        return ""
    return NO_SCORE if any(update.readings for update in own) else LOST


_SCORES = {**RESULTS, "return_td": "Ret. TD"}


def is_a_return(update: Update, score: Score) -> bool:
    """A row whose result is a touchdown may tell of a return, as some Rare Plays do."""
    if score.kind != "touchdown" or not (note := update.note):
        return score.kind == "return_td"
    # If the opponent runs the kickoff back, the note's return is that one.
    answered = any(other.kind == "return_td" for other in update.scores)
    on_defense = note.offense not in (None, score.team)
    fumbled_back = note.play == "pass" and not note.player
    return on_defense or fumbled_back or (note.return_touchdown and not answered)


def score_label(update: Update, score: Score) -> str:
    return _SCORES["return_td" if is_a_return(update, score) else score.kind]


_GAMBLES = {
    "touchdown": "touchdown",
    "field_goal": "converts, then a field goal",
    "safety": "safety",
    "punt": "punts after all",
    "missed_field_goal": "converts, then a missed kick",
    "interception": "intercepted",
    "fumble": "fumble lost",
    "downs": "turnover on downs",
    "no_score": "no score",
}
_ENDINGS = {"two_point": ("no good", "good"), "onside": ("lost", "recovered")}


def choice_ending(update: Update, choice: Choice) -> str:
    """Say what came of a choice. A team that goes for it may miss the gray rows and still fail."""
    if choice.kind != "go_for_it":
        return _ENDINGS[choice.kind][choice.worked]
    ending = _GAMBLES[update.readings[-1].result] if choice.worked else "stopped"
    run_back = any(score.kind == "return_td" for score in update.scores)
    return f"{ending}, then a return TD" if run_back else ending


def likelier(game: Game | GameSoFar, home: float | None) -> str:
    """Return the likelier winner, and its chance."""
    if home is None:
        return ""
    team, chance = (game.home, home) if home >= 0.5 else (game.visitor, round(1 - home, 6))
    return f"{team} {percent(chance)}%"
