"""`gg-print season` plays a season, saves its record and prints its report."""

import os
from pathlib import Path
from typing import Any

import click

from gg_print.api.arguments import new_seed
from gg_print.api.output import write_output
from gg_print.api.season import Season, play_season, report_draft, season_files, story_of
from gg_print.cli import options
from gg_print.cli.terminal import say_written
from gg_print.narration.summary import summary

playing = options.together(options.seed, options.dice, options.coach, options.force, options.setup)


def played(out: Path, seed: int | None, dice: Path | None, **given: Any) -> tuple[Season, Path]:
    """Play the season, and return it with the path that it is saved under."""
    if seed is None and dice is None:
        while os.path.lexists(out / f"season-{(seed := new_seed())}.json"):
            pass
        click.echo(f"Picked seed {seed}. Give --seed {seed} to play this season again.", err=True)
    path = out / f"season-{dice.stem if dice else seed}.json"
    return play_season(seed=seed, dice=dice, **given), path


@click.command("season")
@playing
@click.option("--so-far", is_flag=True, help="Let --dice end early, for the season to date.")
@options.no_pdf
@options.brief
@options.full
@options.team
@options.names
@options.edition
@options.out
@options.as_json
def command(
    force: bool,
    no_pdf: bool,
    brief: bool,
    full: bool,
    team: str | None,
    names: str,
    paper: str,
    low_ink: bool,
    as_json: bool,
    **given: Any,
) -> None:
    """Play a season, and write its record as JSON and its report as a PDF.

    With --team, the report is that team's yearbook.
    """
    season, path = played(**given)
    report = None
    if not no_pdf:
        report = report_draft(season, paper, low_ink, brief, full=full, names=names, team=team)
    written = write_output(files := season_files(season, path, force, report, team), force)
    if as_json:
        click.echo(files[path].data.decode(), nl=False)
    else:
        click.echo(summary(story_of(season, names, team)))
        say_written(written)
