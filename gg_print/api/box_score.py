"""Works out the box score of one offense, from a file of its players and attempts."""

from collections.abc import Collection, Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from gg_print.api.arguments import edition_from, seed_from
from gg_print.api.output import Draft, Output, write_output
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
    output: Output,
) -> WorkedBoxScore:
    """Work out the stat lines and, with `pdf`, write the filled-in worksheet."""
    loaded = load_charts(charts, house_rules)
    offense = load_offense(file, loaded.box_scores)
    kinds = [kind for kind in VARIETIES if kind in variety or "both" in variety]
    seed = seed_from(seed) if kinds else None
    working = work_out(loaded.box_scores, offense, SideDice(seed=seed), kinds)
    how = f"Variety by {listed(kinds)}, seed {seed}" if kinds else ""
    files = []
    if pdf:
        from gg_print.layout.kit.boxscore import box_score_pdf  # ReportLab is slow to load

        edition, path = (
            edition_from(output.paper, output.low_ink),
            output.out / f"boxscore-{file.stem}.pdf",
        )
        worksheet = box_score_pdf(working, how, loaded.fingerprint, edition)
        files = write_output({path: Draft(worksheet)}, output.force)
    box = asdict(working.box)
    facts = {"team": box["team"], "lines": box["lines"], "variety": kinds, "seed": seed}
    return WorkedBoxScore(box_score_text(working.box, how), facts, files)
