"""`gg-print boxscore` shows the stat lines for one game."""

import json
from typing import Any

import click

from gg_print.api.box_score import VARIETIES, work_out_box_score
from gg_print.api.output import Output
from gg_print.cli import options
from gg_print.cli.terminal import say_written


@click.command("boxscore")
@click.argument("file", type=options.ANY_PATH)
@click.option(
    "--variety",
    type=click.Choice((*VARIETIES, "both"), case_sensitive=False),
    multiple=True,
    help="Vary the lines by playbook cards, by dice, or by both.",
)
@options.seed
@options.house_rules
@options.charts
@click.option("--pdf", is_flag=True, help="Also write the worksheet, filled in.")
@options.paper
@options.low_ink
@options.force
@options.out
@options.as_json
def command(as_json: bool, **given: Any) -> None:
    """Work out a stat line for each player of one offense, from a YAML file like this:

    \b
      team: Harbor City
      players:
        Reyes: {position: QB, passing: 79, rushing: 60}
        Okafor: {position: WR, receiving: 73}
      attempts:
        - {card: Okafor, rating: receiving, play: pass_td, result: success}

    \b
    rating: passing, rushing, receiving, red_zone, goal_line, pass_blocking, run_blocking
    play:   pass_td, pass_fg, rush_td, rush_fg
    result: success, failure, equal (a failure on equal ratings)
    """
    output = Output.taken_from(given)
    worked = work_out_box_score(output=output, **given)
    if as_json:
        click.echo(json.dumps({**worked.facts, "files": [*map(str, worked.files)]}))
    else:
        click.echo(worked.text)
        say_written(worked.files)
