"""Names the men of each year of a dynasty, for its history."""

from gg_print.analysis.history import History, Person, YearsMen
from gg_print.league.careers import line_at
from gg_print.league.teams import COACH, League
from gg_print.narration.story.people import MadeUp
from gg_print.play.dynasty import leagues
from gg_print.record.dynasty import DynastyRecord, Year
from gg_print.record.season import AFTER_SEASON


def history_of(dynasty: DynastyRecord, names: str) -> History:
    """Return the history to tell from: with made-up names, unless `names` is "none"."""
    years = zip(dynasty.seasons, leagues(dynasty), strict=True)
    return History(dynasty, (_men(year, league, names != "none") for year, league in years))


def _men(year: Year, league: League, made_up: bool) -> YearsMen:
    casts = {team.code: MadeUp(team) for team in league.teams}

    def man(code: str, position: str, depth: int) -> Person:
        career = line_at(casts[code].team, position, depth + 1)[depth]
        is_named = made_up or isinstance(career.who, str)
        return Person(
            career.who, casts[code].name(position, career) if is_named else None, position
        )

    fired = [firing.team for firing in year.firings if firing.round != AFTER_SEASON]
    backups, mvp_depth = year.detail[1:] if year.detail else ({}, 0)
    return YearsMen(
        {code: man(code, COACH, fired.count(code)) for code in casts},
        {code: man(code, "QB", backups.get(code, 0)) for code in casts},
        man(year.mvp.team, year.mvp.position, mvp_depth) if year.mvp else None,
    )
