"""Tells the rulebook's lists and diagrams. Its tables have checks of their own."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from gg_print import bundled
from gg_print.charts.rolls import ROLLS, shift
from gg_print.charts.source import Change
from gg_print.engine.ladder import Ladder
from gg_print.files.yaml_tree import read_yaml
from gg_print.verify.checks.rulebook.phrases import Cast, opening_games
from gg_print.verify.checks.rulebook.tables import HEADINGS
from gg_print.verify.oracle import Oracle
from gg_print.verify.probes import season
from gg_print.verify.whole_text import ANY, WORDS, only
from gg_print.verify.words import figure, signed

_ROLL, _PLACES = 46, 2  # in the diagrams
_NUMBERS = re.compile("[-+0-9][-+0-9, ]{0,200}")


def inserts(cast: Cast) -> dict[str, Callable[[], Iterable[str]]]:
    oracle, marks = cast.oracle, cast.oracle.charts.setup
    steps = 1, 2, 3, f"4 Give {marks.shaky_qbs} QB", f"5 Give {marks.hot_seats} HC", 6
    return {
        **{name: partial(list, [f"{heading} {ANY}"]) for name, heading in HEADINGS.items()},
        "dice-diagram": lambda: [only(_ROLL)],
        "shift-diagram": _shift_diagram,
        "square-diagram": partial(_square_diagram, cast),
        "ladder-diagram": partial(_ladder_diagram, cast),
        "playoff-rounds": partial(_playoff_rounds, oracle),
        "offseason-steps": lambda: map(only, steps),
        "parts": _parts,
        "changes": lambda: map(_change, oracle.charts.changes),
    }


def _shift_diagram() -> Iterator[str]:
    start = ROLLS.index(_ROLL)
    yield " ".join(map(str, [*ROLLS[start - 2 : start + _PLACES + 3], *range(1, _PLACES + 1)]))
    yield f"{_ROLL} shifted {signed(_PLACES)} is {shift(_ROLL, _PLACES)} {WORDS}"


def _square_diagram(cast: Cast) -> Iterator[str]:
    start, (qb, hc) = season.opening_points(cast.oracle)[1], season.opening_marks(cast.oracle)
    totals = f"{figure(start + 2)} {figure(start + 1)} QB HC Start {qb} {figure(start)} {hc}"
    # A square shortens a long name, and a logo has no code, but the division is always there.
    team = cast.oracle.setup.league.by_code[cast.oracle.teams[0]]
    yield f"{ANY} {cast.named(team.division)} {ANY} {totals} {ANY}"
    yield "QB points, opening total and HC points."


def _ladder_diagram(cast: Cast) -> Iterator[str]:
    points = dict(zip(cast.oracle.teams, (6, 6, 5, 4), strict=False))
    first, *_, last = points
    for team, change, where in ((last, 2, "behind"), (first, -1, "ahead")):
        ladder = Ladder(points)
        ladder.move(team, change)
        rungs = [*points.items(), *ladder.standings()]
        told = (f"{WORDS if cast.any_teams else code} {total}" for code, total in rungs)
        yield f"If {cast.named(team)} takes {signed(change)}, it lands {where} {only(*told)}"


def _playoff_rounds(oracle: Oracle) -> Iterator[str]:
    rounds = season.playoff_rounds(oracle)
    for number, round in enumerate(rounds, 1):
        games = opening_games(oracle) if number == 1 else ""
        yield only(number if rounds[1:] else "", season.round_name(oracle, round), games)


def _parts() -> Iterator[str]:
    for note in read_yaml(bundled.TEMPLATES / "parts.yaml").plain()["parts"].values():
        yield f"{note['title']}. {note['holds']}"
        yield only(*re.findall("[0-9]+", note["printing"]))


def _change(change: Change) -> str:
    """Ask for the rounds and rolls that it names, and for its values if they are figures."""
    if change.path[0] == "events" and change.path[2:] in ((), ("story",)):
        return f"{ANY} story {ANY}"
    keys = "".join(f"{ANY} {key} " for key in change.path if _NUMBERS.fullmatch(key))
    new, old = (n if n and _NUMBERS.fullmatch(n) else ANY for n in (change.new, change.old))
    return f"{keys}{ANY} {new} {f'(was {old})' if change.old else ''} {ANY}"
