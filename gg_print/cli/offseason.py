"""`gg-print offseason` turns a finished season into the next one's ranking."""

import json
from pathlib import Path
from typing import Any

import click

from gg_print.api.dynasty import last_season
from gg_print.api.offseason import new_ranking, next_season, play_offseason, write_offseason
from gg_print.api.output import Output
from gg_print.cli import options
from gg_print.cli.terminal import say_written


@click.command("offseason")
@click.argument("record", type=options.ANY_PATH, metavar="RECORD.json")
@options.seed
@click.option(
    "--dice",
    type=options.ANY_PATH,
    metavar="FILE",
    help="A roll for each team, from last on the closing ladder to first.",
)
@options.house_rules
@options.charts
@options.no_pdf
@options.names
@options.edition
@options.force
@options.out
@options.as_json
def command(record: Path, names: str, as_json: bool, **given: Any) -> None:
    """Play the off-season after a saved season, or after a dynasty's last.

    It writes next season's ranking, and a page that tells what happened to each team.
    """
    output = Output.taken_from(given)
    season, name = last_season(record)
    offseason = play_offseason(season, **given)
    written = write_offseason(offseason, name, output, names)
    if as_json:
        click.echo(json.dumps(offseason.to_dict()))
        return
    click.echo(new_ranking(offseason, names))
    say_written(written)
    click.echo(click.format_filename(next_season(offseason, written[0])))
