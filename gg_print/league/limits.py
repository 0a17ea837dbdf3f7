"""Says why a league's shape cannot be played, if it cannot."""

from collections.abc import Mapping, Sized

from gg_print.files.validation import Fault
from gg_print.league.teams import MOST_SEEDS
from gg_print.names import LEAST_TEAMS, MOST_TEAMS

MOST_CONFERENCES = 2
MOST_DIVISIONS = 4  # in a conference
SMALLEST_DIVISION = 2
MOST_GAMES = 99  # for one team
# Either way, on a ladder that a season starts from. Any more is a slip of the keys.
MOST_POINTS, MOST_POINTS_BY_HOUSE_RULES = 99, 999


def shape_fault(
    conferences: Mapping[str, Mapping[str, Sized]], seeds: int | None, games: int | None = None
) -> Fault | None:
    """Return the first fault alone, since the others tend to follow from it."""
    sizes = [sum(map(len, divisions.values())) for divisions in conferences.values()]
    if not LEAST_TEAMS <= (teams := sum(sizes)) <= MOST_TEAMS:
        remedy = (
            f"Add {LEAST_TEAMS - teams}" if teams < LEAST_TEAMS else f"Remove {teams - MOST_TEAMS}"
        )
        message = f"A league has {LEAST_TEAMS} to {MOST_TEAMS} teams, and this one has {teams}."
        return ("conferences",), f"{message} {remedy}."
    if len(sizes) > MOST_CONFERENCES:
        smallest = list(conferences)[sizes.index(min(sizes))]
        message = f"A league has one or two conferences, and this one has {len(sizes)}."
        return ("conferences", smallest), f"{message} Merge this with another."
    for name, divisions in conferences.items():
        for division, members in divisions.items():
            if len(members) < SMALLEST_DIVISION:
                message = f"A division has {SMALLEST_DIVISION} teams or more, not {len(members)}."
                return ("conferences", name, division), f"{message} Merge it with another."
        if not 0 < len(divisions) <= MOST_DIVISIONS:
            message = f"A conference has 1 to {MOST_DIVISIONS} divisions, not {len(divisions)}."
            remedy = "Merge some" if divisions else "Remove it"
            if divisions and len(sizes) < MOST_CONFERENCES:
                remedy += ", or share them between two conferences"
            return ("conferences", name), f"{message} {remedy}."
    least, most = (1 if len(sizes) > 1 else 2), min(MOST_SEEDS // len(sizes), *sizes)
    if seeds is not None and not least <= seeds <= most:
        limit = (
            f"in this league the limit is {most}" if seeds > most else f"it needs {least} or more"
        )
        return ("playoff_teams",), f"This is the number of seeds in one conference, and {limit}."
    return None if games is None else _games_fault(teams, games)


def _games_fault(teams: int, games: int) -> Fault | None:
    if not 1 <= games <= MOST_GAMES:
        return ("games",), f"This is the number of games that each team plays: 1 to {MOST_GAMES}."
    if teams * games % 2:
        message = f"A game takes two teams, so {teams} teams cannot each play {games}."
        even = games + 1 if games < MOST_GAMES else games - 1
        return ("games",), f"{message} Give an even number of games, such as {even}."
    return None
