"""`gg-print odds` plays many seasons, and shows each team's chances."""

import os
from typing import Any

import click

from gg_print.api.odds import season_odds, write_odds
from gg_print.api.output import Output
from gg_print.cli import options
from gg_print.cli.terminal import progress_bar, say_written
from gg_print.names import ODDS_SEASONS
from gg_print.narration.odds import odds_json, odds_table

MOST_SEASONS = 100_000_000


@click.command("odds")
@click.option(
    "--seasons",
    type=click.IntRange(1, MOST_SEASONS),
    default=ODDS_SEASONS,
    metavar="N",
    help=f"How many to play ({ODDS_SEASONS}).",
)
@options.seed
@click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="How many processes (one for each core)."
)
@click.option(
    "--dice", type=options.ANY_PATH, metavar="FILE", help="Rolls that every season starts with."
)
@click.option(
    "--from",
    "from_",
    type=options.ANY_PATH,
    metavar="RECORD.json",
    help="A saved season to go on from, under its set-up.",
)
@options.coach
@options.resumable_setup
@options.ladder
@options.no_pdf
@options.edition
@options.force
@options.out
@options.as_json
def command(jobs: int | None, as_json: bool, **given: Any) -> None:
    """Play many seasons, and give every team's playoff and title chances.

    A seed gives the same figures whatever --jobs is.
    """
    output = Output.taken_from(given)
    with progress_bar(given["seasons"]) as progress:
        odds = season_odds(jobs=jobs or usable_cores(), progress=progress, **given)
    # Shown first, so that a folder that cannot be written does not cost a long run's figures.
    click.echo(odds_json(odds) if as_json else odds_table(odds))
    files = write_odds(odds, output)
    if not as_json:
        say_written(files)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1
