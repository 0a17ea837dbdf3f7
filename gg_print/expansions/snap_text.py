"""The facts of a deciding snap into its note's sentences."""

from gg_print.charts.sideline_charts import Sideline
from gg_print.charts.wording import counted
from gg_print.engine.stat_lines import OTHERS, SnapNote
from gg_print.expansions.fitted_snap import FAKES
from gg_print.expansions.snap_notes import TURNOVERS, Moment
from gg_print.expansions.wording import (
    CALLS,
    down_and_distance,
    past_the_line,
    penalty_cost,
    time_out,
    words,
)

_KICKS = {
    "punt": "The punt",
    "missed_field_goal": "The missed kick",
    "blocked_punt": "The blocked punt",
    "blocked_field_goal": "The blocked kick",
    "downs": "The ball",
    "no_score": "The ball",
}
_STRATEGIES = {"key_right": "right key", "key_wrong": "wrong key", "run": "expecting a run"}


def snap_text(note: SnapNote, moment: Moment, chart: Sideline) -> str:
    sentences = (
        _calls(note, moment),
        _flag(note, moment, chart),
        _outcome(note, moment),
        _kick_return(note, moment),
        _injury(note),
    )
    return " ".join(f"{sentence.removesuffix('.')}." for sentence in sentences if sentence)


def _calls(note: SnapNote, moment: Moment) -> str:
    if note.down is None or note.to_go is None:
        return ""
    situation = down_and_distance(note.down, note.to_go, note.to_goal)
    if situation.endswith("goal"):
        situation += f" at the {note.to_goal}"
    if moment.borrowed:
        situation += f" for {note.offense}"
    if moment.snap.play in FAKES or not note.call or not note.strategy:
        return f"{situation}: a {words(moment.snap.play or '')}"
    call = CALLS[note.call]
    if note.play == "run" and not moment.scores and moment.result != "downs":
        call = f"{note.player} {call.replace('sweep', 'sweeps').replace('inside', 'runs inside')}"
    strategy = _STRATEGIES.get(note.strategy, note.strategy)
    against = note.defense if strategy == "none" else f"{note.defense} ({strategy})"
    return f"{situation}: {call} against {against}"


def _flag(note: SnapNote, moment: Moment, chart: Sideline) -> str:
    if not note.penalty:
        return ""
    penalty = next(p for p in chart.penalties.values() if p.name == note.penalty.name)
    name = penalty.name.partition(":")[0] if " play" in penalty.name else penalty.name
    side = moment.snap.penalty or ""
    whose = "" if name.lower().startswith(side[:-1]) else f" on the {side}"  # "Offensive holding"
    return f"{name}{whose}, {penalty_cost(penalty)}"


def _outcome(note: SnapNote, moment: Moment) -> str:
    if note.sack_yards is not None:
        return f"Sacked for a loss of {note.sack_yards}"
    if moment.snap.return_of == "fumbled_back":
        return "The ball changes hands twice on its way to the end zone"
    if moment.result in TURNOVERS:
        return _turnover(note, moment)
    if moment.result == "safety":
        return "Dropped in the end zone"
    if not moment.scores:
        return ""
    if note.score_yards is None:
        return f"{note.player} caps the drive"
    yards = counted(note.score_yards, "yard")
    if note.play == "pass":
        return f"{note.passer} to {note.player} for {yards}"
    return f"It goes for {yards}" if note.player == OTHERS else f"{note.player} runs {yards}"


def _turnover(note: SnapNote, moment: Moment) -> str:
    if moment.snap.return_of:
        lost = f"The {moment.snap.return_of} is fumbled"
    elif note.interception_yards is None:
        lost = "Fumbled"
    else:
        lost = f"Intercepted {past_the_line(note.interception_yards)}"
    if note.return_touchdown:
        return f"{lost} and {_run_back(note)}"
    if not note.return_yards:
        return f"{lost}, with no return"
    if note.return_yards < 0:
        return f"{lost}; the return loses {counted(-note.return_yards, 'yard')}"
    return f"{lost} and returned {counted(note.return_yards, 'yard')}"


def _kick_return(note: SnapNote, moment: Moment) -> str:
    if not note.return_touchdown or moment.result in TURNOVERS:
        return ""
    own = moment.snap.return_of
    kick = moment.result if own in (None, "fumbled_back") else own
    return f"{_KICKS.get(kick or '', 'The kickoff')} is {_run_back(note)}"


def _run_back(note: SnapNote) -> str:
    length = f" {counted(note.return_yards, 'yard')}" if note.return_yards else ""
    return f"run back{length} for a touchdown"


def _injury(note: SnapNote) -> str:
    if not (hurt := note.injury):
        return ""
    return f"Hurt: {hurt.team} {hurt.player}, out for {time_out(hurt.out_for, hurt.further_games)}"
