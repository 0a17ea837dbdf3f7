"""Opens a season to go on with it, and refuses any set-up option that contradicts it."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from gg_print.api.arguments import SetupOptions
from gg_print.charts.load import load_charts
from gg_print.errors import InputError, Problem
from gg_print.files.reading import FilePath
from gg_print.league.file import load_league
from gg_print.league.people import People, with_names
from gg_print.league.ranking.file import load_ranking
from gg_print.league.ranking.mentions import NO_PICK, Pick
from gg_print.league.roster import load_roster
from gg_print.play.saved import open_record, same_charts
from gg_print.record.file import SavedFile
from gg_print.record.season import SeasonRecord
from gg_print.setup import shape_of
from gg_print.setup.load import assembled, known_rules, with_start
from gg_print.text.words import listed


def resumed(file: Path, given: SetupOptions) -> SeasonRecord:
    if not (record := open_record(SavedFile(file))).replayable:
        message = "This season is over, and was saved without its charts, so it cannot go on."
        raise InputError(Problem(f"{message} `gg-print report` prints it.", str(file)))
    if wrong := list(_contradictions(record, given)):
        raise contradicted(file, wrong)
    return record


def contradicted(file: Path, options: list[str]) -> InputError:
    them = "them" if len(options) > 1 else "it"
    message = f"This season was not started with that {listed(options)}."
    remedy = f"Leave {them} out: the season holds its set-up."
    return InputError(Problem(f"{message} {remedy}", str(file)))


def _contradictions(record: SeasonRecord, given: SetupOptions) -> Iterator[str]:
    made, teams = record.made_with, record.league
    if given.league and _fresh([given.league], [made.league]):
        named = load_league(given.league, given.charts)[0].unnamed
        # A house rule may have overruled its seeds.
        if teams.unnamed not in (named, replace(named, playoff_teams=None)):
            yield "--league"
    yield from _of_the_ranking(record, given)
    if given.after_round not in (None, record.after_round):
        yield "--after-round"
    elif given.ladder and _fresh([given.ladder], [made.ladder]):
        pick = NO_PICK if made.ranking else Pick(None, made.ranking_season, made.ranking_week)
        again = with_start(record.setup, given.ladder, record.after_round, pick, bool(made.ranking))
        if (again.start, again.ranking) != (record.start, record.ranking):
            yield "--ladder"
    if given.roster and _fresh([given.roster], [made.roster]):
        renamed, _ = with_names(teams, People(), load_roster(Path(given.roster), teams)[0])
        if renamed != teams:
            yield "--roster"
    if given.rules and known_rules(given.rules) != record.rules:
        yield "--rule"
    if _fresh([given.charts, *given.house_rules], [made.charts, *made.house_rules]):
        charts = load_charts(given.charts, given.house_rules, shape_of(teams))
        if not same_charts(assembled(replace(record.setup, charts=charts)).charts, record.charts):
            yield "--house-rules" if given.house_rules else "--charts"


def _of_the_ranking(record: SeasonRecord, given: SetupOptions) -> list[str]:
    made = record.made_with
    picked = Pick(made.rank_by, made.ranking_season, made.ranking_week)
    repicked = [
        f"--{option}"
        for option, value in given.pick.options.items()
        if str(value).casefold() != str(picked.options.get(option)).casefold()
    ]
    if not (given.ranking and _fresh([given.ranking], [made.ranking])):
        return repicked
    both = Pick._make(
        old if new is None else new for new, old in zip(given.pick, picked, strict=True)
    )
    ranking, _, _ = load_ranking(Path(given.ranking), record.league, record.ranking, both)
    return [] if ranking == record.ranking else repicked or ["--ranking"]


def _fresh(given: Sequence[FilePath | None], saved: Sequence[str | None]) -> bool:
    """Say whether any file is given, other than the season's own if they have gone."""
    paths = [Path(path) for path in given if path]
    its_own = [path.name for path in paths] == [name for name in saved if name]
    return bool(paths) and (not its_own or all(map(os.path.lexists, paths)))
