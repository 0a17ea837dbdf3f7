"""Declares the kinds of option that the charts take, and reads a place, a clock and a round."""

import re
from collections.abc import Iterable
from typing import Any

import click

from gg_print.api.lookup import FIELD, QUARTER_SECONDS
from gg_print.charts.fields import QUARTERS, parse_round
from gg_print.cli import options


def number(name: str, numbers: range, help: str, **more: Any) -> options.Option:
    """Declare an option that takes one of these whole numbers."""
    kind = click.IntRange(numbers[0], numbers[-1])
    return click.option(name, type=kind, metavar="N", help=help, show_default=True, **more)


def choice(name: str, keys: Iterable[str], help: str, **more: Any) -> options.Option:
    """Declare an option that takes one of these chart keys, typed with hyphens."""
    return click.option(name, type=_Key(keys), help=help, **more)


class _Key(click.Choice[str]):
    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return re.sub("[_ ]", "-", str(choice).lower())


def _spot(ctx: click.Context, option: Any, text: str | None) -> int | None:
    if text is None:
        return None
    match = re.fullmatch(r"(own|opp)?[\s-]*([0-9]{1,2})", text.strip().lower())
    if not match or not 0 < int(match[2]) <= FIELD // 2 or not (match[1] or match[2] == "50"):
        raise click.BadParameter('Say whose half it is in: "own 35", "opp 2", or 50.')
    return FIELD - int(match[2]) if match[1] == "opp" else int(match[2])


def _seconds(ctx: click.Context, option: Any, text: str | None) -> int | None:
    if text is None:
        return None
    match = re.fullmatch(r"([0-9]{0,2}):([0-5][0-9])", text.strip())
    if not match or (seconds := int(match[1] or 0) * 60 + int(match[2])) > QUARTER_SECONDS:
        raise click.BadParameter("Write minutes and seconds, from 0:00 to 15:00, as in 3:10.")
    return seconds


def _quarter(ctx: click.Context, option: Any, text: str | None) -> int | None:
    if text is None:
        return None
    return int(text) if text.isdecimal() else QUARTERS + 1


def _parsed_round(ctx: click.Context, option: Any, text: str | None) -> int | str | None:
    try:
        return None if text is None else parse_round(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


spot = click.option(
    "--spot",
    callback=_spot,
    metavar="PLACE",
    help='The line of scrimmage: "own 35", "opp 2" or 50.',
)
clock = click.option(
    "--clock", callback=_seconds, metavar="M:SS", help="Time left (in the 4th, unless --quarter)."
)
quarter = click.option(
    "--quarter",
    type=click.Choice(["1", "2", "3", "4", "ot"], case_sensitive=False),
    callback=_quarter,
    help="The quarter, or overtime.",
)
game_round = click.option(
    "--round",
    callback=_parsed_round,
    metavar="ROUND",
    help="A number, or wild-card, divisional, conference or final.",
)
lead_options = options.together(
    number("--ahead", range(200), "Points by which the team leads."),
    number("--behind", range(200), "Points by which it trails."),
)
