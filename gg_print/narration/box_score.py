"""Sets out one offense's box score as plain tables."""

from dataclasses import astuple

from gg_print.expansions.sideline.wording import rating_text
from gg_print.record.stat_lines import BoxScore, StatLine
from gg_print.text.columns import aligned

_TITLES = (
    ("Passing", "Comp", "Att", "Yards", "TD", "Int", "Sacked", "Rating"),
    ("Rushing", "Rushes", "Yards", "TD", "Fumbles"),
    ("Receiving", "Catches", "Yards", "TD"),
    ("Blocking", "Sacks allowed"),
)


def box_score_text(box: BoxScore, footnote: str) -> str:
    return "\n\n".join(filter(None, [box.team, *_tables(box), _spare_catches(box), footnote]))


def _tables(box: BoxScore) -> list[str]:
    tables = []
    for number, titles in enumerate(_TITLES):
        rows = [[line.player, *map(str, row)] for line in box.lines if (row := _rows(line)[number])]
        tables.append(aligned([titles, *rows]) if rows else "")
    return tables


def _spare_catches(box: BoxScore) -> str:
    catches = sum(line.receiving.catches for line in box.lines if line.receiving)
    completions = sum(line.passing.completions for line in box.lines if line.passing)
    return "The method lets catches outnumber completions." if catches > completions else ""


def _rows(line: StatLine) -> tuple[tuple[object, ...] | None, ...]:
    passes, rushes, catches = line.passing, line.rushing, line.receiving
    rushing = astuple(rushes) if rushes else (0, 0, 0)
    return (
        (*astuple(passes)[:-1], rating_text(passes.rating)) if passes else None,
        (*rushing, line.fumbles) if rushes or line.fumbles else None,
        astuple(catches) if catches else None,
        (line.sacks_allowed,) if line.sacks_allowed else None,
    )


def box_score_notes(box: BoxScore) -> str:
    counts = {
        "Fumbles lost": {line.player: line.fumbles for line in box.lines},
        "Sacks allowed": {line.player: line.sacks_allowed for line in box.lines},
    }
    parts = [
        f"{title}: {', '.join(f'{player} ({n})' for player, n in players.items() if n)}."
        for title, players in counts.items()
        if any(players.values())
    ]
    if box.return_touchdowns:
        parts.append(f"Return touchdowns: {box.return_touchdowns}.")
    if box.injured:
        parts.append(f"Out injured: {', '.join(box.injured)}.")
    return " ".join(parts)
