"""Tells what a person would lose if a saved season or dynasty were replaced."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

from gg_print.charts.load import load_charts
from gg_print.charts.players import depth_chart
from gg_print.engine.coaches import me
from gg_print.engine.dice import Dice
from gg_print.engine.season import replay
from gg_print.expansions.commentary.snap_text import injury_text
from gg_print.league.teams import League
from gg_print.play.saved import open_record
from gg_print.play.saved_dynasty import open_dynasty
from gg_print.play.season import detailed
from gg_print.record.dynasty import DynastyRecord
from gg_print.record.file import SavedFile, record_to_dict
from gg_print.record.season import SeasonRecord

# The charts are what the rest is made from, and a chance's last digits vary between machines.
_MAY_DIFFER = {"charts", "fingerprint", "home_chance", "chances"}


def lost_of_a_season(saved: SeasonRecord, new: SeasonRecord) -> Iterator[str]:
    """Compare two records of one season."""
    rolls = saved.made_with.offseason or ()
    if (new.made_with.offseason or ())[: len(rolls)] != rolls:
        yield "off-season rolls"
    if _names([saved.league]) - _names([new.league]):
        yield "names"
    if _own_words(saved.charts.content, but=new.charts.content):
        yield "stories"


def lost_of_a_dynasty(saved: DynastyRecord, new: DynastyRecord) -> Iterator[str]:
    if _years(saved) - _years(new):
        yield "seasons"
        return
    if _offseasons(saved) - _offseasons(new):
        yield "off-season rolls"
    if _names(s.league for s in saved.setups) - _names(s.league for s in new.setups):
        yield "names"
    if _own_words([s.charts for s in saved.setups], but=[s.charts for s in new.setups]):
        yield "stories"


def _years(dynasty: DynastyRecord) -> set[object]:
    return {(year.ranking, year.start, year.log, year.ladder) for year in dynasty.seasons}


def _offseasons(dynasty: DynastyRecord) -> set[object]:
    return {(year.log, year.offseason) for year in dynasty.seasons if year.offseason}


def _names(leagues: Iterable[League]) -> set[tuple[str, str]]:
    return {
        (team.code, name)
        for league in leagues
        for team in league.teams
        for name in _words(
            [league.name, team.name, team.logo, [*team.players], team.roster, team.gone]
        )
    }


def _own_words(charts: Any, but: Any) -> set[str]:
    """Return the texts that neither some other charts nor the built-in ones have."""
    return {*_words(charts)} - {*_words([but, load_charts().content])}


def _words(tree: Any) -> Iterator[str]:
    if isinstance(tree, str):
        yield tree
    elif isinstance(tree, dict | list | tuple):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from _words(branch)


def can_be_made_again(path: Path) -> bool:
    """Say whether a file holds only what we would write from its own set-up and log."""
    if (file := SavedFile(path)).holds_a_dynasty:
        return _is_within(file.content, record_to_dict(open_dynasty(file)))
    if not file.holds_charts:  # nothing shows whether the words of a first record are ours
        return False
    record = open_record(file)
    again = replay(record.setup, Dice(record.log), me)
    again = detailed(replace(again, coach=record.coach, made_with=record.made_with))
    saved, ours = file.content, record_to_dict(again)
    if record.charts.upgraded:
        _leave_out_injuries(saved, record)
        _leave_out_injuries(ours, again)
    return _is_within(saved, ours)


def _leave_out_injuries(content: dict[str, Any], record: SeasonRecord) -> None:
    """An earlier release kept a hurt man in play: he could be hurt again, or give up a sack."""
    linemen = {name for team in record.league.teams for name in depth_chart(team.players, "OL")}
    for game, written in zip(record.games, content["games"], strict=True):
        for update, fields in zip(game.updates, written.get("updates", ()), strict=True):
            if update.note and (hurt := update.note.injury):
                text = update.note.text
                for named, over in product((False, True), repeat=2):
                    sentence = injury_text(hurt, record.charts.auto_player, named, over)
                    text = text.removesuffix(f" {sentence}.")
                fields["note"] |= {"injury": None, "text": text}
        for box in written.get("box_scores") or ():
            box["lines"] = [line for line in box["lines"] if line["player"] not in linemen]


def _is_within(saved: Any, ours: Any) -> bool:
    """A later release may write more than an earlier one did."""
    if saved == ours:
        return True
    if isinstance(saved, dict) and isinstance(ours, dict):
        keys = saved.keys() - _MAY_DIFFER
        return keys <= ours.keys() and all(_is_within(saved[key], ours[key]) for key in keys)
    if isinstance(saved, list) and isinstance(ours, list):
        return len(saved) <= len(ours) and all(map(_is_within, saved, ours))
    return False
