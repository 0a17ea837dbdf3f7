"""`gg-print play` keeps the books while a person plays a season at the table."""

import io
import sys
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Iterator
from typing import Any

import click

from gg_print.api.arguments import SetupOptions
from gg_print.api.companion import sit_down
from gg_print.api.output import Output
from gg_print.cli import options
from gg_print.errors import InputError
from gg_print.files.reading import decode
from gg_print.names import COACHES

LONGEST_LINE = 100_000


@click.command("play")
@click.argument("name")
@options.resumable_setup
@options.ladder
@click.option(
    "--coach",
    type=click.Choice(COACHES, case_sensitive=False),
    help="Who makes the calls when you type auto (book).",
)
@click.option("--seed", type=options.SEEDS, metavar="N", help="Fixes the dice of roll and auto.")
@options.team
@options.names
@options.edition
@options.force
@options.out
def command(
    name: str, seed: int | None, coach: str | None, team: str | None, names: str, **given: Any
) -> None:
    """Play the season called NAME with your own dice and calls, or go on with it.

    It says what to roll, tells what happened, and saves after every entry. Type help there for
    more. The set-up options are needed only the first time. With --team, type next to play on to
    that team's next roll; --team none stops following it.
    """
    output = Output.taken_from(given)
    with sit_down(name, seed, coach, SetupOptions(**given), output, names, team) as companion:
        _show(companion.greeting())
        lines = _lines()
        while not companion.done:
            click.secho(companion.question(), bold=True)
            if not (line := next(lines, "")):
                break
            _show(companion.answer(line))
        click.echo(f"Saved in {click.format_filename(companion.path)}")


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        click.echo(click.format_filename(line))


def _lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.isatty():
        sys.stdin.reconfigure(errors="replace")
        yield from iter(_typed_line, "")
        return
    while data := sys.stdin.buffer.readline(LONGEST_LINE):
        if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # its lines cannot be parted as bytes
            data += sys.stdin.buffer.read(LONGEST_LINE - len(data))
        if len(data) == LONGEST_LINE:
            raise InputError(f"A line is over the limit of {LONGEST_LINE:,} characters. Split it.")
        yield from io.StringIO(decode(data, "standard input"))


def _typed_line() -> str:
    click.echo("> ", nl=False)
    return sys.stdin.readline()
