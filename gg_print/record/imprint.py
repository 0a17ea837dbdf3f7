"""Defines the note that a kit's PDF carries of its set-up, by which `verify` names a remedy."""

import json
from dataclasses import asdict, dataclass, replace

from pydantic import TypeAdapter, ValidationError

from gg_print.league.teams import COACH, League, Ranking, Start, Team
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
    start: Start | None = None

    def to_json(self) -> str:
        kept = {key: value for key, value in asdict(self).items() if value or key != "start"}
        return json.dumps(kept, separators=(",", ":"))


def imprint_of(setup: Setup, teams: bool, starters: bool) -> Imprint:
    """`starters` are each team's quarterback and coach. No page names anyone else."""
    league = setup.league
    imprint = Imprint(league.name, league.sizes, setup.rules, bool(setup.charts.changes))
    if not teams:
        return imprint
    fired = setup.start.fired if setup.start else ()
    printed = tuple(_as_printed(team, starters, team.code in fired) for team in league.teams)
    league = replace(league, teams=printed)
    return replace(imprint, league=league, ranking=setup.ranking, start=setup.start)


def _as_printed(team: Team, starters: bool, new_coach: bool) -> Team:
    named = {"QB": team.men("QB")[:1], COACH: team.men(COACH)[: 1 + new_coach]}
    roster = {job: men for job, men in named.items() if starters and men}
    logo = team.logo and _LOGO
    return replace(team, also=(), players={}, logo=logo, roster=roster, gone=(), careers=None)


def imprint_from(text: str) -> Imprint | None:
    """Another program may have dropped or damaged it, and the pages are checked all the same."""
    try:
        return TypeAdapter(Imprint).validate_json(text)
    except ValidationError:
        return None
