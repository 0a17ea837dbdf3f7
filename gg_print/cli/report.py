"""`gg-print report` prints a saved season again."""

import json
from pathlib import Path
from typing import Any

import click

from gg_print.api.dynasty import print_saved
from gg_print.cli import options
from gg_print.cli.terminal import say_written
from gg_print.names import FORMATS


@click.command("report")
@click.argument("record", type=options.ANY_PATH, metavar="RECORD.json")
@click.option("--year", type=click.IntRange(1), metavar="N", help="One season of a dynasty.")
@click.option(
    "--format",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    default="pdf",
    help="A PDF (default), text to paste in a forum, or a folder of pictures.",
)
@click.option("--rounds", metavar="RANGE", help="For a forum: 7, 1-10, 41+ or playoffs.")
@click.option("--limit", type=int, metavar="N", help="For a forum: parts of N characters at most.")
@click.option("--chances", is_flag=True, help="Add the title chances after each round.")
@options.brief
@options.full
@options.team
@options.names
@options.force
@options.edition
@options.out
@options.as_json
def command(record: Path, as_json: bool, **given: Any) -> None:
    """Print a saved season again, from its record alone.

    With --team it prints that team's yearbook or post.
    Of a dynasty it prints the record book or, with --year, that season's report and record.
    """
    paths = print_saved(record, **given)
    if as_json:
        click.echo(json.dumps({"files": [str(path) for path in paths]}))
    else:
        say_written(paths)
