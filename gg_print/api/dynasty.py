"""Plays, gathers, saves and prints a dynasty."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from gg_print.analysis.history import History
from gg_print.api.arguments import (
    SetupOptions,
    checked_path,
    edition_from,
    note,
    one_of,
    seed_from,
    several,
    whole_number,
)
from gg_print.api.output import KEPT, Draft, Output, write_one, write_together
from gg_print.api.season import Season, made_with, record_draft, season_files, would_lose
from gg_print.errors import InputError, Problem
from gg_print.files.reading import MAX_RECORD_BYTES, FilePath
from gg_print.names import DEFAULT_COACH, DEFAULT_LEAGUE, FORMATS, MOST_YEARS, NAMES
from gg_print.narration.record_book import dynasty_summary
from gg_print.play.dynasty import in_a_row, play_years, replay_year, setup_of
from gg_print.play.dynasty_people import history_of, with_departures
from gg_print.play.losses import lost_of_a_dynasty
from gg_print.play.saved import open_record
from gg_print.play.saved_dynasty import open_dynasty
from gg_print.record.dynasty import DynastyRecord
from gg_print.record.file import SavedFile, record_to_dict
from gg_print.text.words import counted, listed


class Dynasty:
    """Holds seasons in a row, as `play_dynasty` and `load_dynasty` return them."""

    def __init__(self, record: DynastyRecord) -> None:
        self._record = record
        self._histories: dict[str, History] = {}

    @property
    def champions(self) -> list[str]:
        """Return each year's winning team's code."""
        return [year.champion for year in self._record.seasons]

    def season(self, year: int) -> Season:
        """Replay one year in full. The first is 1."""
        years = self._record.seasons
        if whole_number(year, "The year", 1) > len(years):
            raise InputError(
                f"This dynasty has {counted(len(years), 'season')}. Give a lower year."
            )
        played = self._with_departures.seasons[year - 1]
        if (saved := self._record.setups[played.setup]).charts is None:
            raise InputError(
                f"Season {year} was saved without its charts, so it cannot be replayed. "
                "Give its own record to `gg-print report`."
            )
        return Season(replay_year(played, setup_of(saved, played.ranking)))

    def to_dict(self) -> dict[str, Any]:
        """Return what `gg-print dynasty` saves."""
        return record_to_dict(self._record)

    def save(self, path: FilePath, *, force: bool = False) -> Path:
        """Write the JSON. A file that holds more, or other seasons, is kept unless `force`."""
        return write_one(path := checked_path(path), self._draft(path, force), force)

    def _draft(self, path: Path, force: bool) -> Draft:
        codes = {code for setup in self._record.setups for code in setup.league.by_code}
        books = [path.stem, *(f"{path.stem}-{code}" for code in codes)]
        draft = record_draft(self._record, [path.parent / f"{book}.pdf" for book in books])
        if len(draft.data) > MAX_RECORD_BYTES:
            limit = f"It would be over the limit of {MAX_RECORD_BYTES // 10**6} MB."
            remedy = "Gather fewer seasons: each different set-up holds its own logos."
            raise InputError(Problem(f"{limit} {remedy}", str(path)))
        if not force and (objection := self._objection_to_replacing(path)):
            return draft._replace(may_replace=lambda _: False, objection=objection)
        return draft

    def _objection_to_replacing(self, path: Path) -> str | None:
        with suppress(InputError):
            lost = listed(lost_of_a_dynasty(SavedFile(path).dynasty(), self._record))
            return would_lose(lost) if lost else None
        return KEPT

    def print_report(
        self,
        path: FilePath,
        *,
        paper: str = "letter",
        low_ink: bool = False,
        force: bool = False,
        names: str = NAMES[0],
    ) -> Path:
        """Write the record book."""
        return write_one(checked_path(path), self._record_book(paper, low_ink, names), force)

    def _record_book(self, paper: str, low_ink: bool, names: str) -> Draft:
        from gg_print.layout.record_book import record_book_pdf  # ReportLab is slow to load

        return Draft(record_book_pdf(self._history(names), edition_from(paper, low_ink)))

    def _history(self, names: str) -> History:
        if (names := one_of(names, NAMES, "names")) not in self._histories:
            self._histories[names] = history_of(self._record, names)
        return self._histories[names]

    @cached_property
    def _with_departures(self) -> DynastyRecord:
        return with_departures(self._record)


def play_dynasty(
    *,
    seasons: int,
    seed: int | None = None,
    coach: str | None = None,
    league: FilePath = DEFAULT_LEAGUE,
    ranking: FilePath | None = None,
    rank_by: str | None = None,
    ranking_season: int | None = None,
    ranking_week: int | None = None,
    roster: FilePath | None = None,
    rules: Iterable[str] = (),
    house_rules: Iterable[FilePath] = (),
    charts: FilePath | None = None,
    progress: Callable[[int], object] = int,
) -> Dynasty:
    """Play seasons in a row, with an off-season between each two. `progress` is told of each."""
    _check_length(whole_number(seasons, "seasons", 1))
    seed = seed_from(seed)
    options = SetupOptions(
        league, ranking, rank_by, ranking_season, ranking_week, roster, rules, house_rules, charts
    )
    played = play_years(options.load(), seasons, seed, coach or DEFAULT_COACH, progress)
    # What every year is played with. The seed and the ranking are only the first year's.
    files = SetupOptions(league, roster=roster, house_rules=options.house_rules, charts=charts)
    made = made_with(files, None)
    if made.league == DEFAULT_LEAGUE:
        made = replace(made, league=None)
    years = tuple(replace(year, made_with=made) for year in played.seasons)
    return Dynasty(replace(played, seasons=years))


def load_dynasty(paths: Iterable[FilePath] | FilePath) -> Dynasty:
    """Open a saved dynasty, or gather saved seasons and dynasties in the order given."""
    files = [checked_path(path) for path in several(paths)]
    if not files:
        raise InputError("Give at least one saved season.")
    # Replaying takes long, so they are counted first.
    seasons = len(files)
    _check_length(seasons)
    opened = {}
    for file in map(SavedFile, files):
        if isinstance(years := file.content.get("seasons"), list):
            opened[file.path] = file
            _check_length(seasons := seasons + len(years) - 1)
    return _gathered(opened.get(path) or SavedFile(path) for path in files)


def _gathered(files: Iterable[SavedFile]) -> Dynasty:
    dynasties = [open_dynasty(file) for file in files]
    whole = in_a_row(dynasties) if dynasties[1:] else dynasties[0]
    first: dict[object, int] = {}
    for number, year in enumerate(whole.seasons, 1):
        if (twin := first.setdefault((year.ranking, year.start, year.log), number)) != number:
            note(f"Season {number} is the same as season {twin}. Was a file named twice?")
            break
    return Dynasty(whole)


def _check_length(seasons: int) -> None:
    if seasons > MOST_YEARS:
        raise InputError(f"A dynasty has {MOST_YEARS:,} seasons at most. Give fewer.")


def write_dynasty(dynasty: Dynasty, name: str, output: Output, names: str) -> list[Path]:
    saved = output.out / f"{name}.json"
    files = {saved: dynasty._draft(saved, output.force)}
    if not output.no_pdf:
        files[output.out / f"{name}.pdf"] = dynasty._record_book(
            output.paper, output.low_ink, names
        )
    return write_together(files, output.force)


def summed_up(dynasty: Dynasty, names: str) -> str:
    return dynasty_summary(dynasty._history(names))


def last_season(path: Path) -> tuple[Season, str]:
    """Open a season or a dynasty's last, with a name for its files."""
    return _season_in(SavedFile(path), None)


def _season_in(file: SavedFile, year: int | None) -> tuple[Season, str]:
    path = file.path
    if not file.holds_a_dynasty:
        if year is not None:
            raise InputError(Problem("This is one season, so leave --year out.", str(path)))
        return Season(open_record(file), path), path.stem
    dynasty = Dynasty(open_dynasty(file, only=-1 if year is None else year - 1))
    year = year or len(dynasty.champions)
    return dynasty.season(year), f"{path.stem}-year-{year}"


def print_saved(
    path: Path, year: int | None, out: Path, format: str, rounds: str | None, **given: Any
) -> list[Path]:
    """Print a season's report, a dynasty's record book, or one of its years with its record."""
    file = SavedFile(path)
    if year is None and file.holds_a_dynasty:
        if format != "pdf" or rounds or any(map(given.pop, ("brief", "full", "chances", "limit"))):
            raise InputError(Problem("A record book is one whole PDF. Or give --year.", str(path)))
        return [_gathered([file]).print_report(out / f"{path.stem}.pdf", **given)]
    season, name = _season_in(file, year)
    some = re.sub(r"[^\w+-]", "", f"-rounds-{rounds}".replace("–", "-")) if rounds else ""
    report = out / f"{name}{some}{FORMATS[format]}"
    written = season._print(report, format=format, rounds=rounds, **given)
    if year and format == "pdf":  # `verify` checks it against this
        saved, force = out / f"{name}.json", given["force"]
        draft = season_files(season, saved, force)[saved]
        outdates = [other for other in draft.outdates if other not in written]
        written.append(write_one(saved, draft._replace(outdates=outdates), force))
    return written
