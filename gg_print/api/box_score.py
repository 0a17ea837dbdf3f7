"""Works out the box score of one offense, from a file of its players and attempts."""

from collections.abc import Collection, Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from gg_print.api.arguments import seed_from
from gg_print.api.output import pdf_draft, write_output
from gg_print.charts.load import load_charts
from gg_print.expansions.box_scores.method import work_out
from gg_print.expansions.box_scores.offense import load_offense
from gg_print.expansions.dice import SideDice
from gg_print.files.reading import FilePath
from gg_print.narration.box_score import box_score_text
from gg_print.text.words import listed

VARIETIES = ("cards", "dice")


class WorkedBoxScore(NamedTuple):
    text: str
    facts: dict[str, Any]
    files: list[Path]


def work_out_box_score(
    file: Path,
    *,
    variety: Collection[str],
    seed: int | None,
    house_rules: Iterable[FilePath],
    charts: FilePath | None,
    pdf: bool,
    paper: str,
    low_ink: bool,
    out: Path,
    force: bool,
) -> WorkedBoxScore:
    """Work out the stat lines and, with `pdf`, write the filled-in worksheet under `out`."""
    loaded = load_charts(charts, house_rules)
    offense = load_offense(file, loaded.box_scores)
    kinds = [kind for kind in VARIETIES if kind in variety or "both" in variety]
    seed = seed_from(seed) if kinds else None
    working = work_out(loaded.box_scores, offense, SideDice(seed=seed), kinds)
    how = f"Variety by {listed(kinds)}, seed {seed}" if kinds else ""
    files = []
    if pdf:
        # ReportLab is slow to load, and only the worksheet needs it.
        from gg_print.layout.drawing.edition import Edition
        from gg_print.layout.kit.boxscore import box_score_pdf

        worksheet = box_score_pdf(working, how, loaded.fingerprint, Edition(paper, low_ink))
        files = write_output({out / f"boxscore-{file.stem}.pdf": pdf_draft(worksheet)}, force)
    box = asdict(working.box)
    facts = {"team": box["team"], "lines": box["lines"], "variety": kinds, "seed": seed}
    return WorkedBoxScore(box_score_text(working.box, how), facts, files)
