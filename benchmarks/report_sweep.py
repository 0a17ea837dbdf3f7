"""Builds the report of many seasons, and checks every one.

    python -m benchmarks.report_sweep --seasons 300

The seasons take turns through the optional rules, coaches, leagues, papers and inks. Each report
must build, keep to the print standard, leave no page near empty, and pass `gg-print verify`. One
of the modern league must have 26 pages at most. One season in eleven is printed in full.
"""

import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

import click

from gg_print import play_season
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.report import MOST_PAGES, report_pdf
from gg_print.record.file import record_to_json
from gg_print.setup.load import load_setup
from tools.checking import verify
from tools.geometry import faults, page_texts, thin_pages

ODD_LEAGUE = Path(__file__).parents[1] / "tests" / "examples" / "odd-league.yaml"
# The lengths share no factor, so that every combination comes up.
RULES = [
    (),
    ("seven-seeds", "black-monday"),
    ("quick-playoffs", "black-monday"),
    ("sudden-death",),
    ("seven-seeds", "quick-playoffs"),
    ("black-monday",),
    (),
]
LEAGUES = ["modern", ODD_LEAGUE, "cfl"]
COACHES = ["book", "best", "book", "never", "book"]
EDITIONS = [Edition(paper, low_ink) for paper in ("letter", "a4") for low_ink in (False, True)]


def check(seed, seen, times, lengths):
    rules, league, coach, edition = (
        options[seed % len(options)] for options in (RULES, LEAGUES, COACHES, EDITIONS)
    )
    record = play_season(seed=seed, rules=rules, league=league, coach=coach)._record
    full, start = seed % 11 == 10, time.process_time()
    pdf = report_pdf(record, edition, full=full)
    times.append(time.process_time() - start)
    count, limited = len(page_texts(pdf)), league == "modern" and not full
    lengths[count] += limited
    seen["several overtimes"] += any(g.updates and g.updates[-1].period > 5 for g in record.games)
    seen["an MVP"] += bool(record.mvp)
    seen["long names"] += league == ODD_LEAGUE
    seen.update(rules)
    return [
        *faults(pdf),
        *(f"page {number} is near empty" for number in thin_pages(pdf)),
        *([f"it has {count} pages"] if limited and count > MOST_PAGES else []),
        *findings(record, pdf, load_setup(league, None, rules)),
    ]


def findings(record, pdf, setup):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "season.pdf"
        path.write_bytes(pdf)
        path.with_suffix(".json").write_text(record_to_json(record), encoding="utf-8")
        verdict = verify([path], setup)
    return [] if verdict.ok else [f"verify: {verdict.to_dict()['findings'][:3]}"]


@click.command(help=__doc__)
@click.option("--seasons", default=300, show_default=True)
@click.option("--first", default=0, show_default=True, help="The first seed.")
def main(seasons, first):
    seen, times, lengths, failed = Counter(), [], Counter(), 0
    for seed in range(first, first + seasons):
        problems = check(seed, seen, times, lengths)
        failed += bool(problems)
        for problem in problems:
            click.echo(f"Seed {seed}: {problem}")
    click.echo(f"{seasons - failed} of {seasons} reports are sound.")
    click.echo("Seasons with " + ", ".join(f"{kind}: {count}" for kind, count in seen.items()))
    click.echo(f"Modern reports, by their pages: {dict(sorted((+lengths).items()))}")
    click.echo(f"CPU time to build one: median {median(times):.2f} s, longest {max(times):.2f} s")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
