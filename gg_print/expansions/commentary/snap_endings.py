"""Tells how a deciding snap ended, and any kick, punt or return that followed it."""

import re
from collections.abc import Iterator

from gg_print.charts.box_scores import Twist
from gg_print.charts.sideline import Penalty
from gg_print.expansions.commentary.fitted_snap import FAKES
from gg_print.expansions.commentary.snap_notes import TURNOVERS, Moment
from gg_print.expansions.sideline.wording import past_the_line, penalty_cost
from gg_print.record.stat_lines import SnapNote
from gg_print.text.words import counted

_SEQUELS = {
    "punt": "{offense} punts",
    "field_goal": "{kick} is good",
    "missed_field_goal": "{kick} is no good",
    "downs": "{defense} takes over on downs",
    "no_score": "{defense} gets the ball back",
}
# Kicks that the team that rolled runs back.
_KICKS = {
    "kickoff": "{} kicks off",
    "punt": "{} punts",
    "blocked_punt": "{}’s punt is blocked",
    "blocked_field_goal": "{}’s field goal try is blocked",
    "missed_field_goal": "{}’s field goal try falls short",
}


def ending(note: SnapNote, moment: Moment, twist: Twist | None) -> Iterator[str]:
    defense = moment.defense.team
    if note.penalty and moment.penalty:
        yield _flag(note.penalty.team, moment.penalty, moment.snap.wiped_out)
    if moment.result in TURNOVERS:
        yield _turnover(note, moment)
    elif moment.result == "safety":
        yield "He is dropped in the end zone for a safety"
    elif moment.result == "touchdown":
        yield _touchdown(note, moment, twist)
        if moment.run_back:
            yards = note.return_yards if moment.scores else None
            yield f"Then {defense} {_runs_back('the kickoff', yards)}"
    else:
        yield _drive_ends(note, moment)
        if moment.run_back:
            ball = "the kickoff" if moment.result == "field_goal" else "it"
            yield f"{defense} {_runs_back(ball, note.return_yards)}"
    if moment.answered:
        length = f" from {note.kick_yards} yards" if note.kick_yards else ""
        yield f"{defense} gets into range and kicks a field goal{length}"


def _flag(team: str, penalty: Penalty, wiped_out: bool) -> str:
    flag = f"A flag on {team} calls it back" if wiped_out else f"Flag on {team}"
    return f"{flag}: {penalty.in_a_sentence}, {penalty_cost(penalty)}"


def _touchdown(note: SnapNote, moment: Moment, twist: Twist | None) -> str:
    team, other, kick = moment.offense.team, moment.defense.team, moment.snap.return_of
    if kick == "fumbled_back":
        return f"{other} intercepts but fumbles the return, and {team} carries it in"
    if kick:
        return f"{_KICKS[kick].format(other)}, and {team} {_runs_back('it', note.return_yards)}"
    yards = counted(note.score_yards or 0, "yard")
    if twist:
        facts = {"passer": note.passer or "", "player": note.player or "", "yards": yards}
        return re.sub(r"\{(passer|player|yards)\}", lambda found: facts[found[1]], twist.finish)
    if note.penalty:
        score = f"{note.passer} hits {note.player}" if note.passer else f"{note.player} runs it in"
        return f"Later, {score} from {yards} out"
    if note.play == "pass":
        return f"{note.passer} to {note.player} for {yards}"
    if moment.snap.play == "scramble":
        return f"{note.player} takes off and scores from {yards} out"
    if moment.snap.play in FAKES:
        runner = "punter" if moment.snap.play == "fake_punt" else "holder"
        return f"The {runner} runs {yards} for the score"
    return "He scores" if note.to_go == note.to_goal else f"He scores from {yards} out"


def _drive_ends(note: SnapNote, moment: Moment) -> str:
    kick = f"the {note.kick_yards}-yard kick" if note.kick_yards else "the kick"
    if moment.beats_the_clock:
        gain = f"{note.player}’s catch" if note.play == "pass" else "The run"
        return f"{gain} sets up {kick}, which is good"
    if moment.result == "no_score" and moment.ends:
        stop = "Tackled" if note.play == "run" else _stop(note, moment)
        return f"{stop}, and time runs out"
    teams = {"offense": moment.offense.team, "defense": moment.defense.team, "kick": kick}
    return f"{_stop(note, moment)}; {_SEQUELS[moment.result].format_map(teams)}"


def _stop(note: SnapNote, moment: Moment) -> str:
    if note.penalty:
        return "The drive stalls"
    if note.sack_yards is not None:
        return f"{note.passer} is sacked for a loss of {note.sack_yards}"
    if moment.snap.dropped:
        return "Dropped" if note.play == "pass" else f"{note.player} drops the snap"
    if note.play == "run":
        return "Stopped short"
    return f"{note.player} is tackled short" if note.player else "Incomplete"


def _turnover(note: SnapNote, moment: Moment) -> str:
    defense, yards = moment.defense.team, note.return_yards
    if note.interception_yards is not None:
        taken = f"{defense} intercepts {past_the_line(note.interception_yards)}"
    elif kick := moment.snap.return_of:
        taken = f"{moment.offense.team} fumbles the {kick}; {defense} recovers"
    else:
        taken = f"He fumbles; {defense} recovers"
    if note.return_touchdown:
        return f"{taken} and {_runs_back('it', yards)}"
    if not yards:
        return f"{taken}, with no return"
    if yards < 0:
        return f"{taken} and loses {counted(-yards, 'yard')} on the return"
    return f"{taken} and returns it {counted(yards, 'yard')}"


def _runs_back(ball: str, yards: int | None) -> str:
    length = f" {counted(yards, 'yard')}" if yards else ""
    return f"runs {ball} back{length} for a touchdown"
