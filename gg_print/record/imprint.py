"""Defines the note that a kit's PDF carries of its set-up, by which `verify` names a remedy."""

import json
from dataclasses import asdict, dataclass, replace

from pydantic import TypeAdapter, ValidationError

from gg_print.league.teams import COACH, League, Ranking, Team
from gg_print.setup import Setup

# Stands for any logo: one white dot.
_LOGO = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg=="
)


@dataclass(frozen=True)
class Imprint:
    league_name: str
    sizes: tuple[tuple[int, ...], ...]  # of its divisions
    rules: tuple[str, ...]
    house_rules: bool
    # Only in a file that prints the teams, so that its pages can be laid out again.
    league: League | None = None
    ranking: Ranking | None = None

    def to_json(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":"))


def imprint_of(setup: Setup, teams: bool, starters: bool) -> Imprint:
    """`starters` are each team's quarterback and coach. No page names anyone else."""
    league = setup.league
    imprint = Imprint(league.name, league.sizes, setup.rules, bool(setup.charts.changes))
    if not teams:
        return imprint
    printed = tuple(_as_printed(team, starters) for team in league.teams)
    return replace(imprint, league=replace(league, teams=printed), ranking=setup.ranking)


def _as_printed(team: Team, starters: bool) -> Team:
    roster = {job: team.men(job)[:1] for job in ("QB", COACH) if starters and team.men(job)}
    return replace(team, also=(), players={}, logo=team.logo and _LOGO, roster=roster, gone=())


def imprint_from(text: str) -> Imprint | None:
    """Another program may have dropped or damaged it, and the pages are checked all the same."""
    try:
        return TypeAdapter(Imprint).validate_json(text)
    except ValidationError:
        return None
