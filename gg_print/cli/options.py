"""Declares the options that several commands share."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from gg_print.names import COACHES, DEFAULT_LEAGUE, NAMES, PAPERS, RULES

Command = Callable[..., Any]
Option = Callable[[Command], Command]
# Our own readers say what is wrong with a path, so click is told to check nothing.
ANY_PATH = click.Path(readable=False, path_type=Path)


def together(*options: Option) -> Option:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


LEAGUES = "modern (default), 2011, 1999, 1985, 1975, 1966-afl or cfl"
_league = partial(
    click.option,
    "--league",
    metavar="NAME|FILE",
    help=f"{LEAGUES}; or a spreadsheet or YAML file.",
)
league = _league(default=DEFAULT_LEAGUE)
ranking = together(
    click.option(
        "--ranking",
        type=ANY_PATH,
        metavar="FILE",
        help="The opening order, and the QB and HC marks.",
    ),
    click.option("--rank-by", metavar="COLUMN", help="The ranking’s column that gives the order."),
    click.option(
        "--ranking-season",
        type=click.IntRange(0),
        metavar="YEAR",
        help="If it has several (the latest).",
    ),
    click.option(
        "--ranking-week",
        type=click.IntRange(0),
        metavar="N",
        help="If it has several (the latest).",
    ),
)
ladder = together(
    click.option(
        "--ladder",
        type=ANY_PATH,
        metavar="FILE",
        help="Begin from these points, or from won-lost standings.",
    ),
    click.option(
        "--after-round",
        type=click.IntRange(0),
        metavar="N",
        help="The round that the ladder is after. Standings and a column Close say it themselves.",
    ),
)
roster = click.option(
    "--roster", type=ANY_PATH, metavar="FILE", help="A spreadsheet of players and coaches."
)
rules = click.option(
    "--rule",
    "rules",
    type=click.Choice(RULES, case_sensitive=False),
    multiple=True,
    help="An optional rule. Repeat it for several.",
)
house_rules = click.option(
    "--house-rules",
    multiple=True,
    metavar="NAME|FILE",
    help="as-published, short-season, or a YAML file laid over the charts. Repeat it for several.",
)
charts = click.option(
    "--charts", type=ANY_PATH, metavar="DIR", help="A chart source in place of the built-in one."
)
coach = click.option(
    "--coach",
    type=click.Choice(COACHES, case_sensitive=False),
    help="Who makes the calls that your dice leave open: book, or me if they hold any call.",
)
SEEDS = click.IntRange(0, 2**64)
seed = click.option(
    "--seed",
    type=SEEDS,
    metavar="N",
    help="Fixes the dice. Without it, one is picked.",
)
dice = click.option(
    "--dice",
    type=ANY_PATH,
    metavar="FILE",
    help="Your own rolls, calls and scores. --seed plays on after them.",
)
out = click.option(
    "--out", type=ANY_PATH, default="output", metavar="DIR", help="Where to write (output)."
)
paper = click.option(
    "--paper", type=click.Choice(PAPERS, case_sensitive=False), default="letter", show_default=True
)
low_ink = click.option("--low-ink", is_flag=True, help="Outlines in place of fills, and no color.")
no_pdf = click.option("--no-pdf", is_flag=True, help="Skip the PDF.")
as_json = click.option("--json", "as_json", is_flag=True, help="Show the result as JSON alone.")

force = click.option(
    "--force", is_flag=True, help="Replace a file that holds your own work, or a different season."
)
brief = click.option("--brief", is_flag=True, help="A report of only the tracker and the bracket.")
names = click.option(
    "--names",
    type=click.Choice(NAMES, case_sensitive=False),
    default=NAMES[0],
    help="For the players and coaches whom you have not named (made-up).",
)
team = click.option("--team", metavar="TEAM", help="One team, by its code or any of its names.")
full = click.option("--full", is_flag=True, help="A report with every box score and every play.")
setup = together(league, ranking, ladder, roster, rules, house_rules, charts)
# A saved season has its own league, so here no option must not mean the default one.
resumable_setup = together(_league(), ranking, roster, rules, house_rules, charts)
edition = together(paper, low_ink)
