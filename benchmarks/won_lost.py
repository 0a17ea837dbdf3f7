"""The spread of the won-lost records, over many seasons of a league.

python -m benchmarks.won_lost [--seasons 500] [--league modern]
"""

from collections import Counter
from itertools import pairwise
from statistics import pstdev

import click

from gg_print.analysis.won_lost import won_and_lost
from gg_print.engine.coaches import book
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.setup.load import load_setup


@click.command(help=__doc__)
@click.option("--seasons", default=500, show_default=True)
@click.option("--league", default="modern", show_default=True)
def main(seasons, league):
    setup = load_setup(league, rules=["quick-playoffs"])
    tables = [[*won_and_lost(replay(setup, Dice((), n), book)).values()] for n in range(seasons)]
    spreads = [pstdev(each.wins / sum(each) for each in table) for table in tables]
    click.echo(f"Standard deviation of the share won: {min(spreads):.3f} to {max(spreads):.3f}")
    for name, place in (("best", 0), ("worst", -1)):
        wins = Counter(table[place].wins for table in tables)
        click.echo(f"Seasons, by the {name} team's wins: {dict(sorted(wins.items()))}")
    unordered = sum(any(a.wins < b.wins for a, b in pairwise(table)) for table in tables)
    click.echo(f"Seasons in which a team has more wins than the one above it: {unordered}")


if __name__ == "__main__":
    main()
