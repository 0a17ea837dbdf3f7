"""Plays, saves, opens and prints a season."""

import gc
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import count, takewhile
from pathlib import Path
from typing import Any

from gg_print.analysis.exact.win_chances import with_win_chances
from gg_print.analysis.simulation.title_race import Outlook, title_race
from gg_print.api.arguments import (
    SetupOptions,
    checked_path,
    edition_from,
    note_spare,
    one_of,
    seed_from,
    whole_number,
    written_log,
)
from gg_print.api.output import (
    ELSEWHERE,
    RECORD,
    Draft,
    is_untouched,
    write_one,
    write_output,
    write_together,
)
from gg_print.errors import InputError, Problem
from gg_print.files.reading import FilePath
from gg_print.league.team_names import TeamNames
from gg_print.names import DEFAULT_LEAGUE, FORMATS, NAMES
from gg_print.narration.post import LEAST_LIMIT, post
from gg_print.narration.story import tell
from gg_print.narration.story.model import Story
from gg_print.play.losses import can_be_made_again, lost_of_a_season
from gg_print.play.saved import goes_on_from, open_record
from gg_print.play.season import default_coach, detailed, play, ran_out
from gg_print.record.dynasty import DynastyRecord
from gg_print.record.file import SavedFile, record_to_dict, record_to_json
from gg_print.record.season import MadeWith, SeasonRecord
from gg_print.text.spans import OPEN_END, parse_span
from gg_print.text.words import counted, for_a_file_name, listed


class Season:
    """Holds a season, as `play_season` and `load_season` return it."""

    def __init__(self, played: SeasonRecord, file: Path | None = None) -> None:
        self._played, self._file = played, file

    @property
    def champion(self) -> str | None:
        """Return the winning team's code, or None in an unfinished season."""
        return self._played.champion

    @property
    def seed(self) -> int | None:
        return self._played.made_with.seed

    def to_dict(self) -> dict[str, Any]:
        """Return the season record, as `gg-print season` saves it."""
        # It is 20,000 new objects and no garbage, and hunting for any would be a sixth of the time.
        collecting = gc.isenabled()
        gc.disable()
        try:
            return record_to_dict(self._record)
        finally:
            if collecting:
                gc.enable()

    def story(self, *, team: str | None = None, names: str = NAMES[0]) -> dict[str, Any]:
        """Return the words that the report and the posts print, or a `team`'s, as plain data."""
        return story_of(self, names, team).to_dict()

    def save(self, path: FilePath, *, force: bool = False) -> Path:
        """Write the record. A file that holds more, or another season, is kept unless `force`."""
        path = checked_path(path)
        return write_one(path, season_files(self, path, force)[path], force)

    def print_report(
        self,
        path: FilePath,
        *,
        paper: str = "letter",
        low_ink: bool = False,
        brief: bool = False,
        force: bool = False,
        format: str = "pdf",
        rounds: str | int | None = None,
        chances: bool = False,
        full: bool = False,
        names: str = NAMES[0],
        limit: int | None = None,
        team: str | None = None,
    ) -> Path:
        """Write the report. That of a different saved season is kept, unless `force`.

        For the format "png", `path` is a folder. Markdown and BBCode may tell only some `rounds`.
        `chances` adds a page to a PDF, with the title chances after each round, and `full`
        adds every game's box score and plays. With a `limit`, a post is written in numbered
        parts beside `path`, and the first is returned. With a `team`, it is that team's yearbook.
        """
        options = paper, low_ink, brief, force, format, rounds, chances, full, names, limit, team
        return self._print(path, *options)[0]

    def _print(
        self,
        path: FilePath,
        paper: str,
        low_ink: bool,
        brief: bool,
        force: bool,
        format: str,
        rounds: str | int | None,
        chances: bool,
        full: bool,
        names: str,
        limit: int | None,
        team: str | None,
    ) -> list[Path]:
        path, format = checked_path(path), one_of(format, FORMATS, "format")
        names = one_of(names, NAMES, "names")
        for option, given in (("--rounds", rounds), ("--limit", limit)):
            if given is not None and format in ("pdf", "png"):
                raise InputError(f"{option} goes with --format markdown or bbcode.")
        if limit is not None:
            limit = whole_number(limit, "The limit", LEAST_LIMIT)
        if brief and format != "pdf":
            raise InputError("--brief goes with --format pdf.")
        if full and format != "pdf":
            raise InputError("--full goes with --format pdf.")
        if chances and (brief or format != "pdf"):
            raise InputError("--chances goes with --format pdf, and not with --brief.")
        if team is not None and format == "png":
            raise InputError("--team goes with --format pdf, markdown or bbcode.")
        name = path.name if format == "png" else path.stem
        for each in () if force else {name, name.removesuffix(team_suffix(self, team))}:
            _saved_earlier(path.parent / f"{each}.json", self._record)
        if format == "pdf":
            draft = report_draft(self, paper, low_ink, brief, chances, full, names, team)
            return [write_one(path, draft, force)]
        if format != "png":
            story = story_of(self, names, team)
            parts = post(story, format, _some_rounds(rounds, self._record), limit)
            return _write_post(path, parts, bool(limit or parts[1:]), force)
        from gg_print.layout.report import report_pictures  # ReportLab is slow to load

        record = with_win_chances(self._record) if self._record.waiting else self._record
        pictures = report_pictures(record, edition_from(paper, low_ink), names)
        write_output({path / name: Draft(png) for name, png in pictures.items()}, force)
        return [path]

    @cached_property
    def _record(self) -> SeasonRecord:
        return self._played if self._file else detailed(self._played)


def play_season(
    *,
    seed: int | None = None,
    dice: Iterable[int | str] | FilePath | None = None,
    coach: str | None = None,
    so_far: bool = False,
    league: FilePath = DEFAULT_LEAGUE,
    ranking: FilePath | None = None,
    rank_by: str | None = None,
    ranking_season: int | None = None,
    ranking_week: int | None = None,
    ladder: FilePath | None = None,
    after_round: int | None = None,
    roster: FilePath | None = None,
    rules: Iterable[str] = (),
    house_rules: Iterable[FilePath] = (),
    charts: FilePath | None = None,
) -> Season:
    """Play a season from `dice`, then from `seed`. With neither, a seed is picked.

    With `so_far`, dice that end early give an unfinished season, and are no error.
    With `ladder`, it begins from that file's points or won-lost standings, after `after_round`.
    """
    options = SetupOptions(
        league, ranking, rank_by, ranking_season, ranking_week, roster, rules, house_rules, charts,
        ladder, after_round,
    )  # fmt: skip
    setup = options.load()
    if seed is not None or dice is None:
        seed = seed_from(seed)
    log = written_log(dice, setup.league)
    record, spare = play(setup, log, coach or default_coach(log), made_with(options, seed, dice))
    if record.waiting and not so_far:
        raise ran_out(record, log)
    note_spare(spare, log)
    return Season(record)


def load_season(path: FilePath) -> Season:
    """Open a saved season. It needs none of the files that it was played with."""
    return Season(open_record(SavedFile(file := checked_path(path))), file)


def _some_rounds(given: str | int | None, record: SeasonRecord) -> range | None:
    if given is None:
        return None
    last = len(record.schedule.kinds)
    rounds = parse_span(f"{last + 1}+" if str(given).lower() == "playoffs" else str(given))
    if not rounds:
        raise InputError(f'--rounds takes 7, 1-10, 41+ (to the final) or playoffs, not "{given}".')
    playoffs = rounds[-1] == OPEN_END and any(game.seeds for game in record.games)
    if not (playoffs or any(round.round in rounds for round in record.rounds)):
        played = f"has {counted(record.rounds_done, 'round')} so far"
        if rounds[0] <= record.after_round:
            played = f"begins after round {record.after_round}"
        raise InputError(f'"{given}" has not been played: this season {played}.')
    return rounds


def _write_post(path: Path, parts: list[str], numbered: bool, force: bool) -> list[Path]:
    """Write its parts, and note any that a longer post has left behind them."""
    paths = [_part(path, n) for n in range(1, len(parts) + 1)] if numbered else [path]
    left_over = _parts_from(path, len(parts) + 1) if numbered else []
    files = {
        each: Draft(text.encode(), outdates=left_over)
        for each, text in zip(paths, parts, strict=True)
    }
    return write_together(files, force)


def _part(post: Path, number: int) -> Path:
    return post.with_name(f"{post.stem}-{number}{post.suffix}")


def _parts_from(post: Path, first: int) -> list[Path]:
    return list(takewhile(os.path.lexists, (_part(post, number) for number in count(first))))


def story_of(season: Season, names: str, team: str | None = None) -> Story:
    return tell(season._record, one_of(names, NAMES, "names"), _code_of(season, team))


def _code_of(season: Season, team: str | None) -> str | None:
    return None if team is None else TeamNames(season._played.league.teams).one(team)


def team_suffix(season: Season, team: str | None) -> str:
    """Return what follows the season's name in the names of a team's files."""
    code = _code_of(season, team)
    return f"-{for_a_file_name(code)}" if code else ""


def record_of(season: Season) -> SeasonRecord:
    return season._record


def season_files(
    season: Season, path: Path, force: bool, report: Draft | None = None, team: str | None = None
) -> dict[Path, Draft]:
    """Return the record's file and any report beside it, to be written together or not at all."""
    record = season._record
    saved = None if force else _saved_earlier(path, record)
    if saved and (lost := listed(lost_of_a_season(saved, record))):
        raise InputError(Problem(would_lose(lost), str(path)))
    if saved and not record.made_with.team:
        record = replace(record, made_with=replace(record.made_with, team=saved.made_with.team))
    pdf = path.parent / f"{path.stem}{team_suffix(season, team)}.pdf"
    alike = saved and all(
        (saved.log == record.log, saved.league == record.league, saved.charts == record.charts)
    )
    behind = [pdf] if alike else [*printed_from(path, record), offseason_page(path)]
    draft = record_draft(record, behind)
    if season._file:  # it may have been edited before it was opened
        draft = draft._replace(kind=None)
    return {path: draft, pdf: report} if report else {path: draft}


def record_draft(record: SeasonRecord | DynastyRecord, outdates: Iterable[Path]) -> Draft:
    return Draft(record_to_json(record).encode(), is_unedited, kind=RECORD, outdates=outdates)


def is_unedited(path: Path) -> bool:
    """A record is often moved without its folder, and then has no digest."""
    return is_untouched(path, RECORD) or can_be_made_again(path)


def would_lose(lost: str) -> str:
    return f"It holds {lost} that the new file lacks, so it was kept. {ELSEWHERE}"


def printed_from(path: Path, record: SeasonRecord) -> list[Path]:
    """List where a saved season's reports, posts and pictures may be."""
    stems = [path.stem, *(f"{path.stem}-{for_a_file_name(code)}" for code in record.league.by_code)]
    suffixes = [suffix for suffix in FORMATS.values() if suffix]
    files = [path.parent / f"{stem}{suffix}" for stem in stems for suffix in suffixes]
    parts = [part for file in files if file.suffix != ".pdf" for part in _parts_from(file, 1)]
    return [*files, *parts, path.parent / path.stem / "front-page.png"]


def offseason_page(path: Path) -> Path:
    return path.parent / f"offseason-{path.stem.removeprefix('season-')}.pdf"


def _saved_earlier(path: Path, record: SeasonRecord) -> SeasonRecord | None:
    """Open what is saved of this season. Any other stops the job, whose report would not fit it."""
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on an overlong name
        return None
    with suppress(InputError):
        if goes_on_from(saved := open_record(SavedFile(path)), record):
            return saved
    message = f"A different season is saved under this name. {ELSEWHERE}"
    raise InputError(Problem(message, str(path)))


def report_draft(
    season: Season,
    paper: str,
    low_ink: bool,
    brief: bool,
    chances: bool = False,
    full: bool = False,
    names: str = NAMES[0],
    team: str | None = None,
) -> Draft:
    from gg_print.layout.report import report_pdf  # ReportLab is slow to load

    if brief and full:
        raise InputError("Give --brief or --full, not both.")
    record = season._record
    record = with_win_chances(record) if record.waiting and not brief else record
    edition = edition_from(paper, low_ink)
    if code := _code_of(season, team):
        if brief or chances:
            raise InputError("--brief and --chances are of the whole league. Leave out --team.")
        from gg_print.layout.report.yearbook import yearbook_pdf

        return Draft(yearbook_pdf(record, edition, code, full, names))
    return Draft(report_pdf(record, edition, brief, _race(record) if chances else (), full, names))


def _race(record: SeasonRecord) -> list[Outlook]:
    if not record.replayable:
        raise InputError(
            "This season was saved without its charts, and they were not the built-in ones. "
            "Leave out --chances."
        )
    return title_race(record)


def made_with(options: SetupOptions, seed: int | None, dice: object = None) -> MadeWith:
    files: dict[str, Iterable[object]] = {
        "dice": [dice],
        "league": [options.league],
        "ranking": [options.ranking],
        "ladder": [options.ladder],
        "roster": [options.roster],
        "house-rules": options.house_rules,
        "charts": [options.charts],
    }
    folders = {option: tuple(map(_folder, paths)) for option, paths in files.items()}
    return MadeWith(
        seed,
        _name(dice),
        _name(options.league or DEFAULT_LEAGUE),
        _name(options.ranking),
        tuple(filter(None, map(_name, options.house_rules))),
        _name(options.charts),
        roster=_name(options.roster),
        ladder=_name(options.ladder),
        after_round=options.after_round,
        folders={option: ways for option, ways in folders.items() if any(ways)},
        **options.pick._asdict(),
    )


def _name(path: object) -> str | None:
    if not isinstance(path, str | os.PathLike):
        return None
    return _as_text(Path(path).absolute().name)


def _folder(path: object) -> str:
    """Records are passed round, so leave out a way that leads above the user's home folder."""
    if not isinstance(path, str | os.PathLike):
        return ""
    folder, here = Path(path).parent.resolve(), Path.cwd()
    shared = next((up for up in (here, *here.parents) if folder.is_relative_to(up)), None)
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 - Path.home raises if there is none
    if shared is None or shared in home.parents:
        return ""
    way = Path(os.path.relpath(folder))
    return _as_text(way.as_posix()) if way.parts else ""


def _as_text(name: str) -> str:
    """A file's name may hold bytes that are not text, and JSON cannot."""
    return os.fsencode(name).decode(errors="replace")
