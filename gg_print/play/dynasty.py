"""Plays seasons in a row, gathers saved ones, and replays any year of a dynasty."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from pydantic import ValidationError

from gg_print.analysis.exact.coaches import coach_named
from gg_print.charts.load import charts_from_record
from gg_print.charts.older import upgraded_sections
from gg_print.engine.absences import mvp_name
from gg_print.engine.coaches import me
from gg_print.engine.dice import Dice
from gg_print.engine.offseason import next_league, play_offseason
from gg_print.engine.season import replay
from gg_print.files.fields import FORMAT
from gg_print.files.validation import Fault
from gg_print.league.teams import COACH, League, Ranking
from gg_print.names import PlayoffRound
from gg_print.play.saved import chart_faults
from gg_print.record.dynasty import DynastyRecord, PlayoffResult, SavedSetup, Year
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.setup import Setup
from gg_print.setup.load import built_in


def play_years(
    setup: Setup, seasons: int, seed: int, coach: str, progress: Callable[[int], object]
) -> DynastyRecord:
    """The first year is that seed's own season, and a longer dynasty begins with a shorter one."""
    saved, years, seeds, dice = _saved(setup), [], Random(f"dynasty {seed}"), Dice((), seed)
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
        setup = replace(setup, ranking=offseason.ranking, league=next_league(season, offseason))
        dice = Dice((), int(seeds.random() * 2**53))
        progress(1)
    years[-1] = replace(years[-1], offseason=())  # that one is still the player's to roll
    return DynastyRecord(FORMAT, tuple(years), (saved,), seed)


def _gone(first: League, now: League, position: str) -> dict[str, int]:
    pairs = (pair for pair in zip(first.teams, now.teams, strict=True) if pair[1].gone)
    counts = {old.code: len(old.men(position)) - len(new.men(position)) for old, new in pairs}
    return {code: count for code, count in counts.items() if count}


def of_one_season(season: SeasonRecord) -> DynastyRecord:
    saved = _saved(season.setup)
    if not season.replayable:
        saved = replace(saved, fingerprint=season.fingerprint, charts=None)
    return DynastyRecord(FORMAT, (_year(season),), (saved,))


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
    return SavedSetup(setup.league, setup.rules, setup.charts.fingerprint, own, bool(own))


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
    )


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


def replay_year(year: Year, setup: Setup) -> SeasonRecord:
    league = setup.league.after(year.coaches_gone, year.quarterbacks_gone)
    setup = replace(setup, ranking=year.ranking, league=league, start=year.start)
    season = replay(setup, Dice(year.log), me)
    return replace(season, coach=year.coach, made_with=year.made_with)


def replay_faults(dynasty: DynastyRecord, only: int | None = None) -> Iterator[Fault]:
    """Yield where results do not follow from their logs: in every year, or in one (from 0)."""
    setups: dict[int, Setup] = {}
    for place, year in enumerate(dynasty.seasons):
        saved = dynasty.setups[year.setup]
        if saved.charts is None or only not in (None, place, place - len(dynasty.seasons)):
            continue
        if year.setup not in setups:
            with suppress(ValidationError):
                setups[year.setup] = setup_of(saved, year.ranking)
            if year.setup not in setups or chart_faults(setups[year.setup]):
                yield ("setups", year.setup), "These charts are damaged."
                return
        season = replay_year(year, setups[year.setup])
        alone = replace(year, setup=0, offseason=(), coaches_gone={}, quarterbacks_gone={})
        if season.waiting or _year(season) != alone:
            yield ("seasons", place), "This year does not follow from its set-up and log."
