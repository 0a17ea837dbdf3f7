"""Lists a change to every cell of the chart source, each of which `verify` must catch."""

from collections.abc import Iterator
from typing import Any

from gg_print.verify.cells import Place
from tools.mutations import expansions, figures, game
from tools.mutations.trial import Keys, Mutation

# What no page prints, because it plays no part in the paper game.
UNPRINTED = (
    ("format",),
    ("auto_player",),
    ("quarterbacks", "starter_returns"),
    ("matchups", "conferences"),  # names for positions: a page has the league's own
    ("matchups", "divisions"),
    ("spotlight", "go_for_it", "stopped"),  # a story for reports
)
UNPRINTED_KEYS = {"snap", "out_for", "after_the_play", "short_name"}  # in any row


def every_mutation(source: dict[str, Any]) -> list[Mutation]:
    families = game, figures, expansions
    first = [mutation for family in families for mutation in family.mutations(source)]
    return [*first, *(again for mutation in first for again in _elsewhere(mutation))]


def _elsewhere(mutation: Mutation) -> Iterator[Mutation]:
    """Yield the same change for each other part that prints its cell."""
    if mutation.path[0] == "identifier":
        if mutation.value is not None:  # the compact edition does not show how columns are split
            chart = f"Round {game.first(str(mutation.path[1]))} Identifier"
            yield mutation._replace(part="compact", place=Place(chart, mutation.place.row))
    elif mutation.part in ("highlights", "charts"):
        yield mutation._replace(part="compact")
    if mutation.path[:2] == ("setup", "opening_points"):
        rank = mutation.place.row
        yield mutation._replace(part="squares", place=Place("Ladder mat", rank, "Start"))
        yield mutation._replace(part="offseason", place=Place("Off-season worksheet", rank))


def cells(value: Any, path: Keys = ()) -> Iterator[Keys]:
    """Yield the path of every value that the paper game depends on."""
    if path in UNPRINTED or UNPRINTED_KEYS.intersection(path):
        return
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from cells(value[key], (*path, key))
    else:
        yield path


def untouched(source: dict[str, Any], mutations: list[Mutation]) -> list[Keys]:
    """Return the cells that no mutation changes."""
    changed = {path for mutation in mutations for path in _changed_cells(source, mutation)}
    return [path for path in cells(source) if path not in changed]


def _changed_cells(source: dict[str, Any], mutation: Mutation) -> Iterator[Keys]:
    """Deleting a row or moving its bounds does not count as trying each cell in it."""
    path, old = mutation.path, source
    for key in path:
        old = old.get(key) if isinstance(old, dict) else old[key]
    if not isinstance(old, dict | list):
        yield path
    elif isinstance(old, dict) and isinstance(new := mutation.value, dict):
        yield from (
            (*path, k) for k in old.keys() & new if str(old[k]).lower() != str(new[k]).lower()
        )
    elif isinstance(old, list) and isinstance(new := mutation.value, list):
        yield from ((*path, n) for n in range(len(old)) if old[n : n + 1] != new[n : n + 1])
