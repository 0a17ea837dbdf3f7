"""`gg-print init` writes starter files, and never over one that is there."""

import json
from pathlib import Path

import click

from gg_print.api.starter import write_starter
from gg_print.cli import options
from gg_print.cli.terminal import say_written
from gg_print.names import DEFAULT_LEAGUE
from gg_print.text.words import for_a_shell


@click.command("init")
@click.argument("folder", type=options.ANY_PATH, metavar="DIR")
@click.option(
    "--league", metavar="NAME", default=DEFAULT_LEAGUE, help=f"Start from {options.LEAGUES}."
)
@click.option("--charts", is_flag=True, help="Also copy the whole chart source, to DIR/charts.")
@options.as_json
def command(folder: Path, league: str, charts: bool, as_json: bool) -> None:
    """Write a starter ranking, ladder, league and house rules into DIR. No file is replaced."""
    files, kept = write_starter(folder, charts, league)
    if as_json:
        click.echo(json.dumps({"files": [*map(str, files)], "kept": [*map(str, kept)]}))
        return
    say_written(files)
    for path in kept:
        click.echo(f"Kept {click.format_filename(path)}, which was there already")
    ladder = for_a_shell(click.format_filename((folder / "ladder.csv").as_posix()))
    own = "" if league == DEFAULT_LEAGUE else f" --league {for_a_shell(league)}"
    click.echo(f"For a paper season, fill in only {ladder}, then type its playoff scores at:")
    click.echo(f"  gg-print play playoffs{own} --ladder {ladder}")
    click.echo(f"Or edit the others, then try: gg-print all {_options(folder, charts)}")


def _options(folder: Path, charts: bool) -> str:
    names = {"ranking": "ranking.csv", "league": "league.yaml", "house-rules": "house-rules.yaml"}
    names |= {"charts": "charts"} if charts else {}
    paths = {
        option: click.format_filename((folder / name).as_posix()) for option, name in names.items()
    }
    return " ".join(f"--{option} {for_a_shell(path)}" for option, path in paths.items())
