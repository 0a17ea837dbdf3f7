"""Words a deciding snap's note: the calls, how it ended, and who was hurt."""

from gg_print.charts.box_scores import AutoPlayer, Twist
from gg_print.expansions.commentary.fitted_snap import FAKES
from gg_print.expansions.commentary.snap_endings import ending
from gg_print.expansions.commentary.snap_notes import Moment
from gg_print.expansions.sideline.penalties import FIELD, FIRST_DOWN
from gg_print.expansions.sideline.wording import CALLS, down_and_distance, words
from gg_print.record.stat_lines import Hurt, SnapNote

# As a call, and as what the runner does.
_RUNS = {
    "SL": ("a sweep left", "sweeps left"),
    "SR": ("a sweep right", "sweeps right"),
    "IL": ("a run inside left", "runs inside left"),
    "IR": ("a run inside right", "runs inside right"),
}
_STRATEGIES = {
    "none": "",
    "key_right": " keying on {}",
    "key_wrong": " keying elsewhere",
    "run": " playing the run",
    "man": " in man",
    "zone": " in zone",
    "prevent": " playing soft",
    "blitz": " on a blitz",
}


def snap_text(note: SnapNote, moment: Moment, figures: AutoPlayer) -> str:
    twist = figures.twists.get(moment.snap.twist or "")
    if twist and (twist.play != note.play or note.penalty or not note.score_yards):
        twist = None
    sentences = [_calls(note, moment, figures, twist)] if note.down else []
    sentences += ending(note, moment, twist)
    if note.injury:
        sentences.append(_injury(note.injury, moment, figures))
    return ". ".join([sentence.removesuffix(".") for sentence in sentences]) + "."


def _situation(note: SnapNote, moment: Moment) -> str:
    assert note.down and note.to_go
    situation = down_and_distance(note.down, note.to_go, note.to_goal)
    backed_up = note.to_goal and note.to_goal > FIELD - FIRST_DOWN
    if backed_up or moment.borrowed or moment.run_back or moment.answered:
        situation += f" for {note.offense}"
    if note.to_go == note.to_goal:
        return f"{situation} at the {note.to_goal}"
    if backed_up and note.to_goal:
        return f"{situation} at its own {FIELD - note.to_goal}"
    return situation


def _calls(note: SnapNote, moment: Moment, figures: AutoPlayer, twist: Twist | None) -> str:
    situation = _situation(note, moment)
    if moment.snap.play in FAKES or not (note.call and note.defense and note.strategy):
        return f"{situation}: a {words(moment.snap.play or '')}"
    call, keyed = CALLS[note.call], note.player
    if twist:
        call = twist.call
    elif moment.snap.passer:
        call = "a halfback pass" if moment.snap.passer == "RB" else "a trick pass"
    elif moment.snap.play == "scramble":
        call = f"a {call} is called"
    elif note.play == "pass":
        call = f"a {call}"
    elif moment.snap.dropped or (moment.scores and note.penalty):
        call = _RUNS[note.call][0]  # he does not carry it on this snap
    else:
        call, keyed = f"{note.player} {_RUNS[note.call][1]}", "him"
    defense = figures.defenses.get(note.defense, f"the {note.defense} defense")
    return f"{situation}: {call} against {defense}{_STRATEGIES[note.strategy].format(keyed)}"


def _injury(hurt: Hurt, moment: Moment, figures: AutoPlayer) -> str:
    named = hurt.team == moment.offense.team and hurt.player in moment.offense.players
    # The series is over with this snap, and so may be the half or the game: he misses nothing.
    over = hurt.out_for in ("series", moment.ends) or moment.ends == "game"
    return injury_text(hurt, figures, named, over)


def injury_text(hurt: Hurt, figures: AutoPlayer, named: bool, over: bool) -> str:
    who = hurt.player if named else figures.places.get(hurt.player, f"its {hurt.player}")
    if hurt.further_games:
        return f"{hurt.team} loses {who} to a long-term injury"
    if over:
        return f"{hurt.team}’s {who} is shaken up" if named else f"{hurt.team} has {who} shaken up"
    return f"{hurt.team} loses {who} to injury for the {hurt.out_for}"
