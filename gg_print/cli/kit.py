"""`gg-print kit` prints the paper game."""

import json
from typing import Any

import click

from gg_print.api.kit import kit_fingerprint, print_kit
from gg_print.cli import options
from gg_print.cli.terminal import say_written
from gg_print.names import DUPLEX, PRINTABLE

printing = options.together(
    options.paper,
    options.low_ink,
    click.option(
        "--large-print",
        is_flag=True,
        help="The rulebook, highlights, charts, tracker and squares in 18-point type.",
    ),
    click.option(
        "--booklet", is_flag=True, help="Also the highlights at half size, to fold and staple."
    ),
    click.option(
        "--duplex",
        type=click.Choice(DUPLEX, case_sensitive=False),
        help="The booklet for a printer that flips on this edge (short-edge unless given), "
        "or none: all the fronts, then all the backs.",
    ),
    click.option("--fillable", is_flag=True, help="Give the tracker form fields, for a tablet."),
    click.option(
        "--filled",
        is_flag=True,
        help="Print the league’s own opening points and marks. --ranking or --ladder prints yours.",
    ),
)


@click.command("kit")
@click.option(
    "--only",
    type=click.Choice(PRINTABLE, case_sensitive=False),
    multiple=True,
    help="Just this part. Repeat it for several. compact is the rules and charts on few sheets.",
)
@options.setup
@printing
@click.option(
    "--png", is_flag=True, help="Also the squares and the mat as pictures, for a virtual tabletop."
)
@options.force
@options.out
@options.as_json
def command(as_json: bool, **given: Any) -> None:
    """Print the paper game: each part as a PDF, and all of them as kit.pdf."""
    files = print_kit(**given)
    if as_json:
        fingerprint = kit_fingerprint(**given)
        click.echo(json.dumps({"fingerprint": fingerprint, "files": [*map(str, files)]}))
    else:
        say_written(files)
