"""Words what a player would have written on the tracker."""

from gg_print.record.season import AFTER_SEASON, Highlight, SeasonRecord
from gg_print.text.words import figure, sentence_case, signed


def closing_entries(record: SeasonRecord, team: str) -> list[str]:
    """Return a team's closing points and rank, missed time, quarterback, coach and MVP."""
    ladder, notes = dict(record.ladder), record.teams[team]
    frozen = [figure(ladder[team]), str(list(ladder).index(team) + 1)]
    return [
        *(frozen if record.seeds else ["", ""]),
        " ".join(notes.missed_time),
        sentence_case(notes.quarterback or ""),
        _coach(record, team, notes.on_notice),
        record.mvp.position if record.mvp and record.mvp.team == team else "",
    ]


def _coach(record: SeasonRecord, team: str, noticed: bool) -> str:
    firings = [firing for firing in record.firings if firing.team == team]
    rounds = [firing.round for firing in firings]
    if len(rounds) > 1:
        return f"{len(rounds)} fired"
    if rounds and firings[0].reason == "before_start":
        return f"Fired by rd. {rounds[0]}"
    if rounds:
        return "Fired at end" if rounds[0] == AFTER_SEASON else f"Fired, rd. {rounds[0]}"
    if not noticed:
        return ""
    return "On notice" if record.waiting else "On notice, spared"


def highlight_entry(highlight: Highlight) -> str:
    injury, qb, hc, record = highlight.injury, highlight.qb, highlight.hc, highlight.record
    notes = [
        injury and f"{injury.position} hurt",
        "new QB" if highlight.new_qb else qb and f"QB {signed(qb.change)}",
        hc and highlight.coach != "fired" and f"HC {signed(hc.change)}",
        highlight.coach and {"fired": "HC fired", "on_notice": "on notice"}[highlight.coach],
        record and ("MVP" if record.mvp else "record check"),
    ]
    return ", ".join(note for note in notes if isinstance(note, str))
