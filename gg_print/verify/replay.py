"""Replays the record that lies beside a report."""

from collections.abc import Iterator
from pathlib import Path

from gg_print.analysis.exact.coaches import coach_named
from gg_print.analysis.exact.win_chances import with_win_chances
from gg_print.engine.coaches import me
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.expansions.commentary.season_detail import with_detail
from gg_print.play.first_records import upgraded
from gg_print.play.saved import season_faults
from gg_print.record.file import SavedFile
from gg_print.record.log import rolls_of
from gg_print.record.season import SeasonRecord
from gg_print.setup import Setup
from gg_print.setup.load import known_rules
from gg_print.text.words import counted
from gg_print.verify.findings import Finding
from gg_print.verify.oracle import Oracle

_LAST_DIGIT = 2e-6  # of a saved chance, which another machine may round the other way


def record_beside(report: Path) -> Path:
    """An off-season's page is named for its season: offseason-7.pdf follows season-7.json."""
    own, name = report.with_suffix(".json"), report.stem.removeprefix("offseason-")
    if name == report.stem or own.exists():
        return own
    usual, renamed = report.parent / f"season-{name}.json", report.parent / f"{name}.json"
    return renamed if renamed.exists() and not usual.exists() else usual


def read_record(path: Path) -> SeasonRecord:
    """Let a record whose dice were edited through, since its replay shows where the pages part."""
    return SavedFile(path).season(lambda r: season_faults(r) if _as_logged(r) or not r.log else ())


def _as_logged(record: SeasonRecord) -> bool:
    return rolls_of(record.log) == record.dice


def replayed(record: SeasonRecord, oracle: Oracle) -> tuple[Oracle, str | None]:
    """Trust none of the record's results. Also return the rolls taken, if they differ."""
    setup = Setup(oracle.charts, record.league, record.ranking, known_rules(record.rules))
    # Should a finished season's dice run out, playing on shows where the two seasons part.
    seed, coach = (None, me) if record.waiting else (0, coach_named(record.coach))
    season = replay(setup, Dice(record.log if _as_logged(record) else record.dice, seed), coach)
    fits = len(season.dice) == len(record.dice)
    again = Oracle(setup, season, oracle)
    again.saved = _as_printed(record)
    return again, None if fits else str(len(season.dice))


def _as_printed(record: SeasonRecord) -> SeasonRecord:
    if not record.charts:
        return upgraded(record)
    return with_win_chances(record) if record.waiting and _as_logged(record) else record


def chance_findings(file: str, record: SeasonRecord) -> Iterator[Finding]:
    """Solve each game again, and yield any whose saved win chances are not the exact ones."""
    if not (record.charts and _as_logged(record)):
        return
    for saved, solved in zip(record.games, with_win_chances(record).games, strict=True):
        both = (
            [game.home_chance, *(u.home_chance for u in game.updates)] for game in (saved, solved)
        )
        for kept, true in zip(*both, strict=True):
            if kept is not None and true is not None and abs(kept - true) > _LAST_DIGIT:
                game = f"{record.league.round_name(saved.round)}, {saved.visitor} at {saved.home}"
                place = "Its record", game, "win chance"
                yield Finding("differs", file, None, *place, str(kept), str(true))
                break


def box_score_notes(record: SeasonRecord) -> Iterator[str]:
    """Another release may roll them differently, so a difference is not a finding."""
    if record.charts and _as_logged(record) and any(game.box_scores for game in record.games):
        pairs = zip(record.games, with_detail(record).games, strict=True)
        if differ := sum(saved.box_scores != rolled.box_scores for saved, rolled in pairs):
            yield (
                f"In {counted(differ, 'game')}, its record’s box scores are not those that its "
                "dice give now. It was edited, or saved by another release."
            )
