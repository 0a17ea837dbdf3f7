"""Follows a dynasty's coaches and quarterbacks from year to year, named or not."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from gg_print.analysis.history import History
from gg_print.engine.absences import mvp_name
from gg_print.league.teams import COACH
from gg_print.narration.story.people import MadeUp, with_made_up_names
from gg_print.play.dynasty import replay_year, setup_of
from gg_print.record.dynasty import DynastyRecord, SavedSetup, Year


def with_departures(dynasty: DynastyRecord) -> DynastyRecord:
    """Count all who had left before each year. The file counts only those whom the user named."""
    years, charts = [dynasty.seasons[0]], {}
    for before, year in pairwise(dynasty.seasons):
        saved = dynasty.setups[before.setup]
        if not before.offseason or saved.charts is None:  # this year brings a league of its own
            years.append(year)
            continue
        if before.setup not in charts:
            charts[before.setup] = setup_of(saved, before.ranking).charts.offseason
        rolls = zip(reversed(before.ladder), before.offseason, strict=False)
        coaches, quarterbacks = map(Counter, (years[-1].coaches_gone, years[-1].quarterbacks_gone))
        coaches.update(firing.team for firing in before.firings)
        quarterbacks.update(
            t for (t, _), roll in rolls if charts[before.setup][roll].qb == "leaves"
        )
        years.append(replace(year, coaches_gone=coaches, quarterbacks_gone=quarterbacks))
    return replace(dynasty, seasons=tuple(years))


def history_of(dynasty: DynastyRecord, names: str) -> History:
    """Return the history to tell from: with made-up coaches and MVPs, unless `names` is "none"."""
    if names == "none":
        return History(dynasty)
    dynasty = with_departures(dynasty)
    years = [_with_mvp(year, dynasty.setups[year.setup]) for year in dynasty.seasons]
    fired = Counter[str]()
    for year in years:
        fired |= Counter(year.coaches_gone)
    setups = [_with_coaches(saved, fired) for saved in dynasty.setups]
    named = replace(dynasty, seasons=tuple(years), setups=tuple(setups))
    return History(named, has_made_up_names=named != dynasty)


def _with_mvp(year: Year, saved: SavedSetup) -> Year:
    if not year.mvp or year.mvp_name:
        return year
    if saved.charts:  # only house rules let a reserve set a record (R8)
        season = replay_year(year, setup_of(saved, year.ranking))
        return replace(year, mvp_name=mvp_name(with_made_up_names(season)))
    team = saved.league.by_code[year.mvp.team]
    team = team.after(0, year.quarterbacks_gone.get(team.code, 0))
    return replace(year, mvp_name=MadeUp(team).man(year.mvp.position, 0))


def _with_coaches(saved: SavedSetup, fired: Counter[str]) -> SavedSetup:
    teams = []
    for team in saved.league.teams:
        made_up = MadeUp(team)
        coaches = tuple(made_up.man(COACH, depth) for depth in range(fired[team.code] + 1))
        teams.append(replace(team, roster={**team.roster, COACH: coaches}))
    return replace(saved, league=replace(saved.league, teams=tuple(teams)))
