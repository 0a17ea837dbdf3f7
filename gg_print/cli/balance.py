"""`gg-print balance` shows exact figures for the charts, before and after any house rules."""

from typing import Any

import click

from gg_print.api.balance import chart_balance, print_balance
from gg_print.api.output import Output
from gg_print.cli import options
from gg_print.cli.terminal import say_written
from gg_print.names import COACHES, DEFAULT_COACH
from gg_print.narration.balance import balance_json, balance_tables


@click.command("balance")
@click.option(
    "--coach",
    type=click.Choice(COACHES, case_sensitive=False),
    default=DEFAULT_COACH,
    show_default=True,
    help="Who makes the calls in a Spotlight game.",
)
@click.option(
    "--seasons",
    type=click.IntRange(1_000, 10_000_000),
    default=40_000,
    metavar="N",
    help="How many to play with the house rules, and how many without (40000).",
)
@click.option("--seed", type=options.SEEDS, default=1, metavar="N", help="Fixes their dice (1).")
@options.league
@options.rules
@options.house_rules
@options.charts
@options.no_pdf
@options.edition
@options.force
@options.out
@options.as_json
def command(coach: str, as_json: bool, **given: Any) -> None:
    """Show exact figures for the charts, and plot them.

    With --house-rules, before and after stand side by side, and many seasons are played each way.
    """
    output = Output.taken_from(given)
    sides, comparison, setup = chart_balance(coach, **given)
    files = [] if output.no_pdf else print_balance(sides, comparison, setup, coach, output)
    if as_json:
        click.echo(balance_json(sides, comparison, setup, coach))
    else:
        click.echo(balance_tables(sides, comparison, setup, coach))
        say_written(files)
