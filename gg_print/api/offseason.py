"""Plays an off-season, and writes its ranking and its page."""

import os
from collections.abc import Iterable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from gg_print.api.arguments import (
    checked_path,
    edition_from,
    new_seed,
    note,
    note_spare,
    one_of,
    several,
    whole_number,
    written_log,
)
from gg_print.api.output import ELSEWHERE, Draft, Output, write_one, write_together
from gg_print.api.season import Season, load_season, offseason_page
from gg_print.charts.load import load_charts
from gg_print.charts.source import Charts
from gg_print.engine import offseason as engine
from gg_print.engine.dice import Dice
from gg_print.errors import InputError, Problem
from gg_print.files.reading import FilePath, read_bytes
from gg_print.league.ranking.last_year import FILE_NAME
from gg_print.names import NAMES
from gg_print.narration.command import as_typed, next_season_options
from gg_print.narration.offseason import offseason_summary, ranking_csv
from gg_print.narration.story.summer import tell_summer
from gg_print.play.saved import finished
from gg_print.record.dynasty import OffseasonRecord
from gg_print.record.season import SeasonRecord
from gg_print.setup import shape_of
from gg_print.setup.load import assembled
from gg_print.text.words import counted, for_a_shell, listed


class Offseason:
    """Holds an off-season, as `play_offseason` returns it."""

    def __init__(self, record: OffseasonRecord, season: SeasonRecord) -> None:
        self._record, self._season = record, season

    def to_dict(self) -> dict[str, Any]:
        """Return the rolls and the new ranking, as `gg-print offseason --json` shows them."""
        content: dict[str, Any] = to_jsonable_python(asdict(self._record))
        return content

    def save(self, path: FilePath, *, force: bool = False) -> Path:
        """Write the new ranking as a CSV file. A different one is kept, unless `force`."""
        return write_one(checked_path(path), self._ranking(), force)

    def print_report(
        self,
        path: FilePath,
        *,
        paper: str = "letter",
        low_ink: bool = False,
        force: bool = False,
        names: str = NAMES[0],
    ) -> Path:
        """Write the page that tells what happened to each team."""
        return write_one(checked_path(path), self._page(paper, low_ink, names), force)

    def _ranking(self, replacing: "Offseason | None" = None) -> Draft:
        """Draft a ranking that replaces no other, but for that of an off-season taken back."""
        news = engine.summer_news(self._season, self._record)
        return Draft(
            ranking_csv(self._record, engine.next_league(self._season.league, news)),
            lambda path: replacing is not None and read_bytes(path) == replacing._ranking().data,
            f"This holds another off-season’s ranking, or work of your own. {ELSEWHERE}",
            kind=None,
        )

    def _page(self, paper: str, low_ink: bool, names: str) -> Draft:
        from gg_print.layout.report.offseason import offseason_pdf  # ReportLab is slow to load

        edition, names = edition_from(paper, low_ink), one_of(names, NAMES, "names")
        return Draft(offseason_pdf(self._record, self._season, edition, names))


def play_offseason(
    season: Season | FilePath,
    *,
    seed: int | None = None,
    dice: Iterable[int | str] | FilePath | None = None,
    house_rules: Iterable[FilePath] = (),
    charts: FilePath | None = None,
) -> Offseason:
    """Roll for each team from `dice`, then from `seed`. With neither, a seed is picked.

    The season's own charts are used, unless `house_rules` or `charts` give others.
    """
    season = season if isinstance(season, Season) else load_season(season)
    record = finished(season._played, season._file, "an off-season")
    if dice is None and (at_the_table := record.made_with.offseason):
        note(f"It starts from the {counted(len(at_the_table), 'roll')} saved by `gg-print play`.")
        dice = at_the_table
    if seed is None and dice is None:
        note(f"Picked seed {(seed := new_seed())}. Give it to play this off-season again.")
    seed = None if seed is None else whole_number(seed, "The seed", 0)
    log, teams = written_log(dice, record.league), engine.rolling_order(record)
    for place, entry in enumerate(log.entries):
        if isinstance(entry, str):
            message = f'"{entry}" belongs to a game. The off-season takes only rolls.'
            raise InputError(log.problem(place, message))
    if seed is None and (given := len(log.entries)) < len(teams):
        message = (
            f"The dice ran out after {counted(given, 'roll')}, and each of {len(teams)} teams "
            f"needs one. Next is {teams[given]}. Add more, or give --seed to play on from there."
        )
        raise InputError(Problem(message, log.file))
    note_spare(log.entries[len(teams) :], log, "off-season")
    used = _charts(record, several(house_rules), charts)
    played = engine.play_offseason(record, used, Dice(log.entries, seed))
    return Offseason(replace(played, seed=seed), record)


def _charts(record: SeasonRecord, house_rules: list[FilePath], folder: FilePath | None) -> Charts:
    if house_rules or folder is not None:
        given = load_charts(folder, map(checked_path, house_rules), shape_of(record.league))
        for doubt in given.doubts:
            note(doubt)
        return assembled(replace(record.setup, charts=given)).charts
    if not record.replayable:
        note(
            "This season was saved without its charts, so the built-in ones are used. "
            "Give --house-rules or --charts for others."
        )
    return record.charts


def write_offseason(
    offseason: Offseason,
    season: str,
    output: Output,
    names: str,
    replacing: Offseason | None = None,
) -> list[Path]:
    """Write the ranking, and then the page. `season` is the name of its record's file."""
    page = offseason_page(output.out / f"{season}.json")
    ranking = output.out / f"{FILE_NAME}{season.removeprefix('season-')}.csv"
    files = {ranking: offseason._ranking(replacing)._replace(outdates=[page])}
    if not output.no_pdf:
        files[page] = offseason._page(output.paper, output.low_ink, names)
    return write_together(files, output.force)


def new_ranking(offseason: Offseason, names: str) -> str:
    record = offseason._record
    return offseason_summary(record, tell_summer(record, offseason._season, names))


def next_season(offseason: Offseason, ranking: Path) -> str:
    """Say which options start the next season under the same set-up."""
    carried = next_season_options(offseason._season)
    given = " ".join(as_typed([("ranking", ranking.as_posix()), *carried]))
    team = offseason._season.made_with.team
    following = f" --team {for_a_shell(team)}" if team else ""
    advice = (
        f"To play on, with a new name for NAME: gg-print play NAME {given}{following}\n"
        f"For next season, give this to kit, season or play: {given}"
    )
    files = [value for name, value in carried if Path(value).suffix or name == "charts"]
    if missing := listed(file for file in files if not os.path.exists(file)):  # noqa: PTH110
        return f"Not found from this folder: {missing}. Add the right folder below.\n{advice}"
    return advice
