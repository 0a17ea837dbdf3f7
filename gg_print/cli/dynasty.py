"""`gg-print dynasty` plays or gathers seasons in a row, and prints their record book."""

import json
from pathlib import Path
from typing import Any

import click

from gg_print.api.arguments import new_seed
from gg_print.api.dynasty import load_dynasty, play_dynasty, summed_up, write_dynasty
from gg_print.api.output import Output
from gg_print.cli import options
from gg_print.cli.terminal import progress_bar, say_written
from gg_print.names import MOST_YEARS


@click.command("dynasty")
@click.argument("records", nargs=-1, type=options.ANY_PATH, metavar="[RECORD.json]...")
@click.option(
    "--seasons", type=click.IntRange(1, MOST_YEARS), metavar="N", help="How many to play in a row."
)
@options.seed
@options.coach
@options.resumable_setup
@options.no_pdf
@options.team
@options.names
@options.edition
@options.force
@options.out
@options.as_json
def command(
    records: tuple[Path, ...], names: str, team: str | None, as_json: bool, **given: Any
) -> None:
    """Play --seasons in a row, or gather saved seasons and dynasties in the order given.

    It writes them as one small JSON file, and prints their record book. For one year's full
    report, give that file to `gg-print report --year N`. With --team it prints that
    franchise’s history.
    """
    output = Output.taken_from(given)
    if records:
        if any(value not in (None, ()) for value in given.values()):
            raise click.UsageError(
                "Saved seasons hold their own set-up. Give them alone, or else give --seasons."
            )
        dynasty, name = load_dynasty(records), "dynasty"
    elif given["seasons"]:
        seed = new_seed() if given["seed"] is None else given["seed"]
        given["seed"] = seed
        with progress_bar(given["seasons"]) as progress:
            dynasty, name = play_dynasty(progress=progress, **given), f"dynasty-{seed}"
    else:
        raise click.UsageError("Give --seasons N to play a dynasty, or name saved seasons.")
    written = write_dynasty(dynasty, name, output, names, team)
    if as_json:
        click.echo(json.dumps(dynasty.to_dict()))
    else:
        click.echo(summed_up(dynasty, names, team))
        say_written(written)
