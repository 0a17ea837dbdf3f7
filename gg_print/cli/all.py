"""`gg-print all` prints the kit, plays a season, and verifies both."""

from pathlib import Path
from typing import Any

import click

from gg_print.api.arguments import SetupOptions
from gg_print.api.first_game import FirstGame, first_game
from gg_print.api.kit import kit_pdfs
from gg_print.api.output import write_output
from gg_print.api.season import record_of, report_draft, season_files, story_of
from gg_print.api.verify import verify_just_written
from gg_print.cli import options
from gg_print.cli.kit import printing
from gg_print.cli.season import played, playing
from gg_print.cli.terminal import say_written
from gg_print.cli.verify import tell
from gg_print.narration.summary import summary
from gg_print.text.spans import slices, span, span_key

_EDITION = ("paper", "low_ink", "large_print", "booklet", "duplex", "fillable", "filled")


@click.command("all")
@playing
@printing
@options.brief
@options.names
@options.out
@options.as_json
def command(
    seed: int | None,
    dice: Path | None,
    coach: str | None,
    force: bool,
    brief: bool,
    names: str,
    out: Path,
    as_json: bool,
    **given: Any,
) -> None:
    """Print the kit, play a season and print its report, then verify all that was printed."""
    edition = {name: given.pop(name) for name in _EDITION}
    edition["filled"] |= any(given[file] is not None for file in ("ranking", "roster", "ladder"))
    season, path = played(out, seed, dice, coach=coach, **given)
    report = report_draft(season, edition["paper"], edition["low_ink"], brief, names=names)
    saved = season_files(season, path, force, report)
    drafts = kit_pdfs(record_of(season).setup, out, (), **edition) | saved
    files = write_output(drafts, force)
    if not as_json:
        click.echo(summary(story_of(season, names)))
        say_written(files)
        click.echo()
    printed = {file: drafts[file].data for file in files if file != path}
    verdict = verify_just_written(printed, SetupOptions(**given))
    about = {"files": [*map(str, files)], "seed": season.seed, "champion": season.champion}
    tell(verdict, {**about, "verify": verdict.to_dict()} if as_json else None)
    if not as_json:
        kit, story = out / "kit.pdf", path.with_suffix(".pdf")
        click.echo(f"\nThe season above is told in {click.format_filename(story)}.")
        click.echo(f"To play your own, open {click.format_filename(kit)}.")
        if kit in files:  # or else the player's own copy was kept
            _say_first_pages(first_game(drafts[kit].data, record_of(season).setup))


def _say_first_pages(game: FirstGame) -> None:
    if not game.rounds:
        return
    every = sorted({number for numbers in game.pages.values() for number in numbers})
    rounds = f"round{'s' if game.rounds[1:] else ''} {span(tuple(game.rounds))}"
    click.echo(f"For {rounds}, print just these {len(every)} pages of it, on one side:")
    for what, numbers in game.pages.items():
        click.echo(f"  {_listed(numbers):<10}{what}")
    click.echo("Later rounds follow those in order. The kit's contents list the other charts.")
    click.echo(f"In the print dialog: {_listed(every)}")


def _listed(pages: list[int]) -> str:
    return ",".join(span_key(range(*run)) for run in slices(pages))
