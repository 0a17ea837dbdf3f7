"""Plays, gathers, saves and prints a dynasty."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from gg_print.analysis.history import History, Stretch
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
from gg_print.api.season import (
    Season,
    made_with,
    record_draft,
    season_files,
    team_suffix,
    would_lose,
)
from gg_print.errors import InputError, Problem
from gg_print.files.reading import MAX_RECORD_BYTES, FilePath
from gg_print.league.franchises import forerunners, in_doubt, went_and_came
from gg_print.league.team_names import TeamNames
from gg_print.league.teams import League
from gg_print.names import DEFAULT_COACH, DEFAULT_LEAGUE, FORMATS, MOST_YEARS, NAMES
from gg_print.narration.record_book import dynasty_summary
from gg_print.play.dynasty import in_a_row, leagues, play_years, replay_year, setup_of
from gg_print.play.dynasty_people import history_of
from gg_print.play.losses import lost_of_a_dynasty
from gg_print.play.saved import open_record
from gg_print.play.saved_dynasty import open_dynasty
from gg_print.record.dynasty import DynastyRecord
from gg_print.record.file import SavedFile, record_to_dict
from gg_print.text.words import counted, for_a_file_name, listed


class Dynasty:
    """Holds seasons in a row, as `play_dynasty` and `load_dynasty` return them."""

    def __init__(self, record: DynastyRecord) -> None:
        self._record = record
        self._histories: dict[str, History] = {}
        self._walk, self._walked = leagues(record), 0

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
        played = years[year - 1]
        if (saved := self._record.setups[played.setup]).charts is None:
            raise InputError(
                f"Season {year} was saved without its charts, so it cannot be replayed. "
                "Give its own record to `gg-print report`."
            )
        return Season(replay_year(played, setup_of(saved, played.ranking), self._league(year)))

    def to_dict(self) -> dict[str, Any]:
        """Return what `gg-print dynasty` saves."""
        return record_to_dict(self._record)

    def save(self, path: FilePath, *, force: bool = False) -> Path:
        """Write the JSON. A file that holds more, or other seasons, is kept unless `force`."""
        return write_one(path := checked_path(path), self._draft(path, force), force)

    def _draft(self, path: Path, force: bool) -> Draft:
        codes = {code for setup in self._record.setups for code in setup.league.by_code}
        books = [path.stem, *(f"{path.stem}-{for_a_file_name(code)}" for code in codes)]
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
        team: str | None = None,
    ) -> Path:
        """Write the record book, or the history of one `team`."""
        book = self._record_book(paper, low_ink, names, team)
        return write_one(checked_path(path), book, force)

    def _record_book(self, paper: str, low_ink: bool, names: str, team: str | None) -> Draft:
        from gg_print.layout.record_book import record_book_pdf  # ReportLab is slow to load

        history, edition = self._history(names), edition_from(paper, low_ink)
        return Draft(record_book_pdf(history, edition, _franchise(history, team)))

    def _history(self, names: str) -> History:
        if (names := one_of(names, NAMES, "names")) not in self._histories:
            self._histories[names] = history_of(self._record, names)
        return self._histories[names]

    def _league(self, year: int) -> League:
        """Follow the men on from the year last asked for, so that a loop takes time in step."""
        if year <= self._walked:
            self._walk, self._walked = leagues(self._record), 0
        league = next(islice(self._walk, year - self._walked - 1, None))
        self._walked = year
        return league


def _franchise(history: History, team: str | None) -> Stretch | None:
    """Go by the latest league that has such a team, so that an old name will do too."""
    if team is None:
        return None
    latest = {year.setup: place for place, year in enumerate(history.dynasty.seasons)}
    places = sorted(latest.values(), reverse=True)
    names = {place: TeamNames(y.team for y in history.years[place].values()) for place in places}
    place = next((place for place in places if names[place].meanings(str(team))), places[0])
    return history.by_code[place][names[place].one(team)]


def _book_name(dynasty: Dynasty, name: str, names: str, team: str | None) -> str:
    franchise = _franchise(dynasty._history(names), team)
    return f"{name}-{for_a_file_name(franchise.team.code)}.pdf" if franchise else f"{name}.pdf"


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
    for number, (before, year) in enumerate(pairwise(whole.seasons), 2):
        if before.setup != year.setup and (doubt := _doubt(*map(whole.league, (before, year)))):
            note(f"Season {number} counts a new franchise. {doubt}")
    return Dynasty(whole)


def _doubt(before: League, now: League) -> str | None:
    return in_doubt(*went_and_came(before.teams, now.teams, forerunners(before.teams, now.teams)))


def _check_length(seasons: int) -> None:
    if seasons > MOST_YEARS:
        raise InputError(f"A dynasty has {MOST_YEARS:,} seasons at most. Give fewer.")


def write_dynasty(
    dynasty: Dynasty, name: str, output: Output, names: str, team: str | None
) -> list[Path]:
    saved = output.out / f"{name}.json"
    files = {saved: dynasty._draft(saved, output.force)}
    if not output.no_pdf:
        book = output.out / _book_name(dynasty, name, names, team)
        files[book] = dynasty._record_book(output.paper, output.low_ink, names, team)
    return write_together(files, output.force)


def summed_up(dynasty: Dynasty, names: str, team: str | None) -> str:
    history = dynasty._history(names)
    return dynasty_summary(history, _franchise(history, team))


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
        dynasty = _gathered([file])
        book = _book_name(dynasty, path.stem, given["names"], given["team"])
        return [dynasty.print_report(out / book, **given)]
    season, name = _season_in(file, year)
    some = re.sub(r"[^\w+-]", "", f"-rounds-{rounds}".replace("–", "-")) if rounds else ""
    report = out / f"{name}{team_suffix(season, given['team'])}{some}{FORMATS[format]}"
    written = season._print(report, format=format, rounds=rounds, **given)
    if year and format == "pdf":  # `verify` checks it against this
        saved, force = out / f"{name}.json", given["force"]
        draft = season_files(season, saved, force, team=given["team"])[saved]
        outdates = [other for other in draft.outdates if other not in written]
        written.append(write_one(saved, draft._replace(outdates=outdates), force))
    return written
