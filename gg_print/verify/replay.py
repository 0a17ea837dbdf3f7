"""Replays the record that lies beside a report."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from gg_print.analysis.exact.coaches import coach_named
from gg_print.analysis.exact.win_chances import with_win_chances
from gg_print.engine.coaches import me
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.errors import InputError
from gg_print.expansions.commentary.season_detail import with_detail
from gg_print.files.reading import MAX_RECORD_BYTES, read_bytes
from gg_print.league.teams import MAX_CODE
from gg_print.play.saved import open_record
from gg_print.record.file import SavedFile
from gg_print.record.games import Game
from gg_print.record.log import rolls_of
from gg_print.record.season import SeasonRecord
from gg_print.record.stat_lines import SnapNote
from gg_print.setup.load import known_rules
from gg_print.text.words import counted
from gg_print.verify.findings import Finding
from gg_print.verify.oracle import Oracle

_LAST_DIGIT = 2e-6  # of a saved chance, which another machine may round the other way
Replay = tuple[Oracle, list[Finding], list[str]]  # and what is amiss in the record, and notes


def record_beside(report: Path) -> Path:
    """Offseason-7.pdf and one team's season-7-KC.pdf both follow season-7.json."""
    own, name = report.with_suffix(".json"), report.stem.removeprefix("offseason-")
    stems = [f"season-{name}", name] if name != report.stem else []
    usual = report.parent / f"{stems[0]}.json" if stems else own
    ends = range(len(report.stem) - 2, len(report.stem) - MAX_CODE - 2, -1)
    stems += [report.stem[:end] for end in ends if end > 0 and report.stem[end] == "-"]
    beside = (report.parent / f"{stem}.json" for stem in stems)
    return next(filter(Path.exists, (own, *beside)), usual)


def replay_beside(report: Path, oracle: Oracle, saved_charts: bool) -> Replay:
    saved = record_beside(report)
    content = read_bytes(saved, MAX_RECORD_BYTES)
    again, findings, notes = _replay(saved, content, oracle, saved_charts)
    return again, [replace(finding, file=str(report)) for finding in findings], notes


@lru_cache(maxsize=1)
def _replay(path: Path, content: bytes, oracle: Oracle, saved_charts: bool) -> Replay:
    """Keep the last, for the next file that shares its record while that has this content."""
    record = _read_record(path)
    if saved_charts and record.replayable and record.charts != oracle.charts:
        oracle = Oracle(record.setup)
    again, findings = _replayed(record, oracle), list(_chance_findings(record))
    assert again.season
    if len(record.dice) != len(again.season.dice):
        counts = (f"{len(season.dice)} rolls" for season in (record, again.season))
        findings.append(Finding("differs", "", None, "Its record", "dice", "", *counts))
    return again, findings, list(_detail_notes(record))


def _read_record(path: Path) -> SeasonRecord:
    """Let a record whose dice were edited through, since its replay shows where the pages part."""
    file = SavedFile(path)
    try:
        return open_record(file)
    except InputError:
        if not (record := file.season()).log or _as_logged(record):
            raise
        return record


def _as_logged(record: SeasonRecord) -> bool:
    return rolls_of(record.log) == record.dice


def _replayed(record: SeasonRecord, oracle: Oracle) -> Oracle:
    """Trust none of the record's results."""
    setup = replace(record.setup, charts=oracle.charts, rules=known_rules(record.rules))
    # Should a finished season's dice run out, playing on shows where the two seasons part.
    seed, coach = (None, me) if record.waiting else (0, coach_named(record.coach))
    season = replay(setup, Dice(record.log if _as_logged(record) else record.dice, seed), coach)
    again = Oracle(setup, season, oracle)
    again.saved = record
    return again


def _chance_findings(record: SeasonRecord) -> Iterator[Finding]:
    """Solve each game again, and yield any whose saved win chances are not the exact ones."""
    if not (record.replayable and _as_logged(record)):
        return
    for saved, solved in zip(record.games, with_win_chances(record).games, strict=True):
        both = (
            [game.home_chance, *(u.home_chance for u in game.updates)] for game in (saved, solved)
        )
        for kept, true in zip(*both, strict=True):
            if kept is not None and true is not None and abs(kept - true) > _LAST_DIGIT:
                game = f"{record.league.round_name(saved.round)}, {saved.visitor} at {saved.home}"
                place = "Its record", game, "win chance"
                yield Finding("differs", "", None, *place, str(kept), str(true))
                break


def _detail_notes(record: SeasonRecord) -> Iterator[str]:
    """Another release may roll them differently, so a difference is not a finding."""
    if record.replayable and _as_logged(record) and any(game.box_scores for game in record.games):
        pairs = list(zip(record.games, with_detail(record).games, strict=True))
        counts = {
            "box scores": sum(saved.box_scores != again.box_scores for saved, again in pairs),
            "sideline notes": sum(_notes(saved) != _notes(again) for saved, again in pairs),
        }
        for what, count in counts.items():
            if count:
                yield (
                    f"In {counted(count, 'game')}, its record’s {what} are not those that its "
                    "dice give now. It was edited, or saved by another release."
                )


def _notes(game: Game) -> list[SnapNote | None]:
    return [update.note for update in game.updates]
