"""A ranking file into a `Ranking`."""

import csv
from pathlib import Path

from gg_print.charts.league import League, Ranking
from gg_print.charts.text_file import read_text


def load_ranking(path: Path, league: League, own: Ranking) -> tuple[Ranking, list[str]]:
    """The ranking, and notices for the player. `own` is the league's own ranking."""
    rows = list(csv.DictReader(read_text(path).splitlines()))
    marked = [tuple(row["team"] for row in rows if row[mark]) for mark in ("qb", "hc")]
    return Ranking(tuple(row["team"] for row in rows), *marked), []
