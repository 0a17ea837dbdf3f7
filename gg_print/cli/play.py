"""`gg-print play` keeps the books while a person plays a season at the table."""

import io
import sys
from collections.abc import Iterable
from typing import Any

import click

from gg_print.api.arguments import SetupOptions
from gg_print.api.companion import sit_down
from gg_print.api.output import Output
from gg_print.cli import options
from gg_print.errors import InputError
from gg_print.names import COACHES

LONGEST_LINE = 100_000


@click.command("play")
@click.argument("name")
@options.resumable_setup
@click.option(
    "--coach",
    type=click.Choice(COACHES, case_sensitive=False),
    help="Who makes the calls when you type auto (book).",
)
@click.option("--seed", type=options.SEEDS, metavar="N", help="Fixes the dice of roll and auto.")
@options.edition
@options.force
@options.out
def command(name: str, seed: int | None, coach: str | None, **given: Any) -> None:
    """Play the season called NAME with your own dice and calls, or go on with it.

    It says what to roll, tells what happened, and saves after every entry. Type help there for
    more. The set-up options are needed only the first time.
    """
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    output = Output.taken_from(given)
    with sit_down(name, seed, coach, SetupOptions(**given), output) as companion:
        _show(companion.greeting())
        while not companion.done:
            click.secho(companion.question(), bold=True)
            if not (line := _read_line()):
                break
            _show(companion.answer(line))
        click.echo(f"Saved in {click.format_filename(companion.path)}")


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(click.format_filename(line))


def _read_line() -> str:
    if sys.stdin.isatty():
        click.echo("> ", nl=False)
    if len(line := sys.stdin.readline(LONGEST_LINE)) == LONGEST_LINE:
        raise InputError(f"A line is over the limit of {LONGEST_LINE:,} characters. Split it.")
    return line.replace("\ufeff", " ")  # Windows starts a piped file with one
