"""Writes balance figures as tables and as JSON. Two sides are before and after."""

import json
from textwrap import fill
from typing import Any

from gg_print.analysis.exact.balance import FAVORITES, Balance, Figures, RowKey, gap_runs, keys_of
from gg_print.analysis.simulation.comparison import Comparison
from gg_print.narration.analysis import BALANCE_NOTES, coach_and_rules, gap_in_words
from gg_print.narration.comparison import (
    FIGURES,
    LUCK,
    TITLES,
    comparison_fields,
    comparison_rows,
    sample_in_words,
    verdict,
)
from gg_print.setup import Setup
from gg_print.text.columns import aligned
from gg_print.text.words import counted, sentence_case, signed_decimal

_KEYS = {"rounds": "round", "ranks": "rank", "gaps": "gap", "spotlight": "round"}
# Each figure's column title and format.
_COLUMNS = {
    "expected_points": ("Expected", "+z.3f"),
    "spread": ("Spread", ".3f"),
    "record_points": ("Records", "+z.3f"),
    "highlights": ("Highlights", ".3f"),
    "winners_losers_games": ("Winners & Losers", ".3f"),
    "home_chance": ("Home wins", ".2%"),
    **{name: (sentence_case(name.replace("_", " ")), ".4%") for name in FAVORITES},
}


def balance_json(
    sides: list[Balance], comparison: Comparison | None, setup: Setup, coach: str
) -> str:
    def listed(side: Balance) -> dict[str, Any]:
        return {
            name: [{_KEYS[name]: key, **row} for key, row in table.items()]
            for name, table in side._asdict().items()
        }

    about = {"coach": coach, "rules": setup.rules, "fingerprint": setup.charts.fingerprint}
    before = listed(sides[0]) if len(sides) > 1 else None
    played = comparison_fields(comparison) if comparison else None
    return json.dumps(
        {**about, **listed(sides[-1]), "before": before, "comparison": played}, indent=1
    )


def balance_tables(
    sides: list[Balance], comparison: Comparison | None, setup: Setup, coach: str
) -> str:
    rounds, ranks, gaps, games = (list(tables) for tables in zip(*sides, strict=True))
    runs: dict[RowKey, str] = {first: gap_in_words(first, last) for first, last in gap_runs(gaps)}
    spotlight = f"Spotlight games: the home team’s chance, {coach_and_rules(setup, coach)}"
    parts = [
        ("Highlight rounds", "Round", {key: str(key) for key in keys_of(rounds)}, rounds),
        ("Who is featured", "Rank", {key: str(key) for key in keys_of(ranks)}, ranks),
        ("Winners & Losers: the home team’s chance", "Home ranks", runs, gaps),
        (spotlight, "Game", {key: setup.league.round_name(key) for key in keys_of(games)}, games),
    ]
    blocks = [_block(*part) for part in parts]
    if len(sides) > 1:
        changed = sum(_differs(tables, key) for *_, labels, tables in parts for key in labels)
        rows = f"{counted(changed, 'row')}, marked *" if changed else "none of these figures"
        blocks.append(f"The house rules change {rows}.\n")
    if comparison:
        blocks.append(_seasons(comparison))
    return "\n".join(filter(None, blocks))


def _seasons(comparison: Comparison) -> str:
    title = f"Whole seasons: {sample_in_words(comparison)}"
    notes = [f"{FIGURES[name].title}: {FIGURES[name].note}" for name in comparison.figures]
    table = aligned([TITLES, *comparison_rows(comparison)])
    closing = [fill(text, 90) for text in (LUCK, verdict(comparison))]
    return "\n".join([title, "-" * len(title), *notes, "", table, "", *closing, ""])


def _differs(tables: list[Figures], key: RowKey) -> bool:
    return tables[0].get(key) != tables[-1].get(key)


def _block(title: str, key_title: str, labels: dict[RowKey, str], tables: list[Figures]) -> str:
    if not labels:
        return ""
    names = list(next(row for table in tables for row in table.values()))
    blanks = [""] * (len(tables) - 1)
    rows = [[key_title, *(cell for name in names for cell in (_COLUMNS[name][0], *blanks)), ""]]
    if blanks:
        rows.append(["", *["before", "after"] * len(names), ""])
    for key, label in labels.items():
        cells = [
            format(table[key][name], _COLUMNS[name][1]) if key in table else "-"
            for name in names
            for table in tables
        ]
        rows.append([label, *cells, "*" if _differs(tables, key) else ""])
    notes = [f"{_COLUMNS[n][0]}: {BALANCE_NOTES[n]}" for n in names if n in BALANCE_NOTES]
    return "\n".join([title, "-" * len(title), *notes, "", aligned(rows), ""])


def record_points_text(tables: list[Figures]) -> str:
    """Few rounds have record checks, so they get a sentence and no plot."""
    added = [sum(row["record_points"] for row in table.values()) for table in tables]
    before, after = (signed_decimal(points, 2) for points in (added[0], added[-1]))
    change = "" if before == after else f" (before the house rules, {before})"
    return f"Record checks come on top: {after} a season{change}, if nobody has missed time."
