"""Makes up leagues of any shape, for tests and benchmarks."""

import json
from collections.abc import Sequence
from itertools import count
from random import Random

from gg_print.league.limits import MOST_DIVISIONS, SMALLEST_DIVISION
from gg_print.league.teams import MOST_SEEDS
from gg_print.names import LEAST_TEAMS, MOST_TEAMS

Sizes = Sequence[Sequence[int]]
_CONFERENCES = ("Coast", "Inland", "Island")
_DIVISIONS = ("Lakes", "Hills", "Plains", "Rivers", "Woods")
_COLORS = ("navy", "maroon", "teal", "purple", "darkgreen", "black", "chocolate")


def league_text(sizes: Sizes, **keys: object) -> str:
    """Write a league file with divisions of these sizes."""
    numbers = count(1)

    def team(n: int) -> dict[str, object]:
        colors = [_COLORS[n % len(_COLORS)], "gold"]
        return {"code": f"T{n:02}", "name": f"Club T{n:02}", "colors": colors}

    conferences = {
        name: {
            division: [team(next(numbers)) for _ in range(size)]
            for division, size in zip(_DIVISIONS, divisions, strict=False)
        }
        for name, divisions in zip(_CONFERENCES, sizes, strict=False)
    }
    return json.dumps({"name": "A made-up league", **keys, "conferences": conferences}, indent=1)


def random_league(seed: int) -> str:
    """Write a league of any shape and playoff size within the limits."""
    chance = Random(seed)
    counts = [chance.randint(1, MOST_DIVISIONS) for _ in range(chance.randint(1, 2))]
    sizes = [[SMALLEST_DIVISION] * divisions for divisions in counts]
    least = SMALLEST_DIVISION * sum(counts)
    for _ in range(chance.randint(max(least, LEAST_TEAMS), MOST_TEAMS) - least):
        divisions = chance.choice(sizes)
        divisions[chance.randrange(len(divisions))] += 1
    most = min(MOST_SEEDS // len(sizes), *map(sum, sizes))
    seeds = chance.choice([None, *range(3 - len(sizes), most + 1)])
    return league_text(sizes, **({"playoff_teams": seeds} if seeds else {}))
