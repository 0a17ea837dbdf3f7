"""Plays seasons in a row, gathers saved ones, and replays any year of a dynasty."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random

from pydantic import ValidationError

from gg_print.analysis.exact.coaches import coach_named
from gg_print.analysis.won_lost import won_and_lost
from gg_print.charts.load import charts_from_record
from gg_print.charts.older import upgraded_sections
from gg_print.charts.source import Charts
from gg_print.engine.absences import depth_in_play, mvp_depth, mvp_name
from gg_print.engine.coaches import me
from gg_print.engine.dice import Dice
from gg_print.engine.offseason import news_of, next_league, play_offseason, summer_news
from gg_print.engine.season import replay
from gg_print.files.fields import FORMAT
from gg_print.files.validation import Fault
from gg_print.league.teams import COACH, Careers, League, Ranking
from gg_print.names import PlayoffRound
from gg_print.play.saved import chart_faults
from gg_print.record.dynasty import Detail, DynastyRecord, PlayoffResult, SavedSetup, Year
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.setup import Setup
from gg_print.setup.load import built_in


def play_years(
    setup: Setup, seasons: int, seed: int, coach: str, progress: Callable[[int], object]
) -> DynastyRecord:
    """The first year is that seed's own season, and a longer dynasty begins with a shorter one."""
    saved, years, seeds, dice = _saved(setup), [], Random(f"dynasty {seed}"), Dice((), seed)
    saved = replace(saved, named_men_retire=setup.league.names_anybody)
    careers = _careers(setup.league)
    for _ in range(seasons):
        season = replay(setup, dice, coach_named(coach))
        offseason = play_offseason(season, setup.charts, dice)
        year = replace(
            _year(season),
            offseason=offseason.dice,
            coaches_gone=_gone(saved.league, setup.league, COACH),
            quarterbacks_gone=_gone(saved.league, setup.league, "QB"),
        )
        years.append(year)
        setup = replace(setup, ranking=offseason.ranking)
        if saved.named_men_retire:  # a made-up man is no part of the record
            setup = replace(setup, league=next_league(setup.league, summer_news(season, offseason)))
        dice = Dice((), int(seeds.random() * 2**53))
        progress(1)
    years[0] = replace(years[0], careers=careers)
    years[-1] = replace(years[-1], offseason=())  # that one is still the player's to roll
    return DynastyRecord(FORMAT, tuple(years), (saved,), seed)


def _careers(league: League) -> dict[str, Careers]:
    return {team.code: team.careers for team in league.teams if team.careers}


def _gone(first: League, now: League, position: str) -> dict[str, int]:
    pairs = (pair for pair in zip(first.teams, now.teams, strict=True) if pair[1].gone)
    counts = {old.code: len({*old.men(position)} & {*new.gone}) for old, new in pairs}
    return {code: count for code, count in counts.items() if count}


def of_one_season(season: SeasonRecord) -> DynastyRecord:
    saved = _saved(season.setup)
    year = replace(_year(season), careers=_careers(season.league))
    if not season.replayable:
        saved = replace(saved, fingerprint=season.fingerprint, charts=None)
        year = replace(year, detail=None)  # as it will be when it is opened again
    return DynastyRecord(FORMAT, (year,), (saved,))


def in_a_row(dynasties: Iterable[DynastyRecord]) -> DynastyRecord:
    """Put one after another, and keep each set-up once."""
    setups: list[SavedSetup] = []
    years: list[Year] = []
    for dynasty in dynasties:
        setups += [setup for setup in dynasty.setups if setup not in setups]
        places = [setups.index(setup) for setup in dynasty.setups]
        years += [replace(year, setup=places[year.setup]) for year in dynasty.seasons]
    return DynastyRecord(FORMAT, tuple(years), tuple(setups))


def _saved(setup: Setup) -> SavedSetup:
    usual = built_in(setup.league, setup.ranking, setup.rules).charts.content
    own = {name: chart for name, chart in setup.charts.content.items() if chart != usual.get(name)}
    teams = tuple(replace(team, careers=None) for team in setup.league.teams)
    return SavedSetup(
        replace(setup.league, teams=teams), setup.rules, setup.charts.fingerprint, own, bool(own)
    )


def _year(season: SeasonRecord) -> Year:
    assert season.champion
    return Year(
        setup=0,
        champion=season.champion,
        mvp=season.mvp,
        ranking=season.ranking,
        seeds=season.seeds,
        ladder=season.ladder,
        playoffs=tuple(_result(g.round, g) for g in season.games if isinstance(g.round, str)),
        firings=season.firings,
        coach=season.coach,
        log=season.log,
        made_with=replace(season.made_with, offseason=None),
        mvp_name=mvp_name(season),
        start=season.start,
        detail=_detail(season),
    )


def _detail(season: SeasonRecord) -> Detail:
    stories = (round.highlight for round in season.rounds if round.highlight)
    shaken = {story.team for story in stories if story.injury or story.new_qb}
    backups = {team: depth_in_play(season, team, "QB", None) for team in shaken}
    return Detail(tuple(won_and_lost(season).values()), backups, mvp_depth(season))


def _result(round: PlayoffRound, game: Game) -> PlayoffResult:
    score = game.score and (max(game.score), min(game.score))
    return PlayoffResult(round, game.winner, game.loser, score, game.overtimes, game.lead_changes)


def setup_of(saved: SavedSetup, ranking: Ranking) -> Setup:
    assert saved.charts is not None
    usual = built_in(saved.league, ranking, saved.rules)
    if not saved.charts:
        return usual
    others = usual.charts.content
    own = saved.charts if saved.states_its_facts else upgraded_sections(saved.charts, others)
    return replace(usual, charts=charts_from_record(others | own))


def leagues(dynasty: DynastyRecord, made_up: bool = True) -> Iterator[League]:
    """Yield each year's league with its men: those who are `made_up` too, or only the named."""
    yield (league := dynasty.league(dynasty.seasons[0]))
    charts: dict[int, Charts] = {}
    for before, year in pairwise(dynasty.seasons):
        saved = dynasty.setups[year.setup]
        follows = before.offseason and before.setup == year.setup and saved.charts is not None
        if follows and (made_up or saved.league.names_anybody):
            if year.setup not in charts:
                charts[year.setup] = setup_of(saved, year.ranking).charts
            rolls = zip(reversed(before.ladder), before.offseason, strict=False)
            quarterbacks = {
                team: charts[year.setup].offseason[roll].qb for (team, _), roll in rolls
            }
            news = news_of(before.firings, quarterbacks, year.ranking)
            league = next_league(league, news, named_stay=not saved.named_men_retire)
        else:
            league = dynasty.league(year)
        yield league


def replay_year(year: Year, setup: Setup, league: League) -> SeasonRecord:
    setup = replace(setup, ranking=year.ranking, league=league, start=year.start)
    season = replay(setup, Dice(year.log), me)
    return replace(season, coach=year.coach, made_with=year.made_with)


def replay_faults(
    dynasty: DynastyRecord, only: int | None, details: dict[int, Detail | None]
) -> Iterator[Fault]:
    """Yield where results do not follow from their logs: in every year, or in one (from 0).

    What each replay tells besides goes into `details`.
    """
    setups: dict[int, Setup] = {}
    years = zip(dynasty.seasons, leagues(dynasty, made_up=False), strict=True)
    for place, (year, league) in enumerate(years):
        saved = dynasty.setups[year.setup]
        wanted = only in (None, place, place - len(dynasty.seasons))
        if saved.charts is None or not (wanted or year.offseason):
            continue
        if year.setup not in setups:
            with suppress(ValidationError):
                setups[year.setup] = setup_of(saved, year.ranking)
            if year.setup not in setups or chart_faults(setups[year.setup]):
                yield ("setups", year.setup), "These charts are damaged."
                return
        if not wanted:
            continue
        season = replay_year(year, setups[year.setup], league)
        alone = replace(
            year, setup=0, offseason=(), coaches_gone={}, quarterbacks_gone={}, careers={}
        )
        if season.waiting or (again := _year(season)) != alone:
            yield ("seasons", place), "This year does not follow from its set-up and log."
        else:
            details[place] = again.detail
