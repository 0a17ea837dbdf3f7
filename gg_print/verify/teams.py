"""Takes from a kit's imprint the teams, ranking and starters that verify was not given."""

from dataclasses import replace

from gg_print.league.teams import League, Ranking, Team
from gg_print.record.faults import is_whole, league_faults
from gg_print.record.imprint import imprint_from, imprint_of
from gg_print.verify.oracle import Oracle, asked_once


@asked_once
def with_printed_teams(oracle: Oracle, imprinted: str, any_teams: bool) -> Oracle:
    """They are the player's to choose. The league's shape is not, since the charts fit that."""
    setup, imprint = oracle.setup, imprint_from(imprinted)
    if not (imprint and imprint.league and imprint.ranking):
        return oracle
    if imprint.league.sizes != setup.league.sizes or _is_damaged(imprint.league, imprint.ranking):
        return oracle
    league, ranking = setup.league, setup.ranking
    if any_teams and imprint.league != imprint_of(setup, True, True).league:
        league = replace(imprint.league, playoff_teams=league.playoff_teams)
    teams = tuple(_named(team, setup.league, imprint.league) for team in league.teams)
    league, ranking = replace(league, teams=teams), imprint.ranking if any_teams else ranking
    start = imprint.start if imprint.start and is_whole(imprint.start, league) else None
    printed = replace(setup, league=league, ranking=ranking, start=setup.start or start)
    return oracle if printed == setup else Oracle(printed)


def _is_damaged(league: League, ranking: Ranking) -> bool:
    strangers = {*ranking.shaky_qb, *ranking.hot_seat} - league.by_code.keys()
    ranked = sorted(ranking.order) == sorted(league.by_code)
    return bool(strangers) or not ranked or any(league_faults(league))


def _named(team: Team, given: League, printed: League) -> Team:
    starters = printed.by_code.get(team.code, team).roster
    return replace(team, roster={**starters, **given.by_code.get(team.code, team).roster})
