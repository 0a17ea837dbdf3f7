"""Takes options, calls the API and shows its answer. Each command is a module."""

import gc
import os
from importlib import import_module
from typing import Any

import click

from gg_print.cli.terminal import prepare_streams, showing_notes
from gg_print.errors import InputError, did_you_mean

# Listed here so that `--help` loads none of them.
COMMANDS = {
    "all": "Print the kit, play a season, and verify both.",
    "kit": "Print the paper game.",
    "season": "Play a season, and print its report.",
    "play": "Play a season with your own dice, and have the books kept.",
    "offseason": "Turn a finished season into next season's ranking.",
    "dynasty": "Play or gather many seasons, and print their record book.",
    "report": "Print a saved season or dynasty again.",
    "verify": "Check printed pages against the engine.",
    "odds": "Work out every team's playoff and title chances.",
    "balance": "Show exact figures for every chart.",
    "roll": "Look up or roll on one chart.",
    "boxscore": "Work out player statistics for one game.",
    "init": "Write starter ranking, league and house-rules files.",
}
BAD_INPUT = 2
INTERRUPTED = 130
MOST_PROBLEMS = 100


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        topic = [word for word in args if word != "help"]
        return super().parse_args(ctx, [*topic, "--help"] if args[:1] == ["help"] else args)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            hint = did_you_mean(args[0], [*COMMANDS, "help"])
            ctx.fail(f'There is no command "{args[0]}". {hint}')
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with showing_notes():
                return super().invoke(ctx)
        except InputError as error:
            for problem in error.problems[:MOST_PROBLEMS]:
                click.echo(f"Error: {problem}", err=True)
            if (more := len(error.problems) - MOST_PROBLEMS) > 0:
                click.echo(f"... and {more:,} more.", err=True)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="gg-print", prog_name="gg-print")
def main() -> None:
    """Print, play and proofread Gridiron Gauntlet, a dice game of a pro football season.

    New here? Run `gg-print all`, then open output/kit.pdf.
    """


def run() -> None:
    """Run `main` as a process of its own."""
    # A command lives for moments and keeps nearly all that it makes. Hunting for garbage, and
    # for pydantic plugins, would be a fifth of a short one's time.
    gc.set_threshold(2_000_000)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    prepare_streams()
    try:
        main(prog_name="gg-print")
    finally:
        gc.freeze()
