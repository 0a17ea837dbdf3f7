"""Checks what a caller passes in, and loads the files that it names."""

import logging
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, TypeVar, cast

from gg_print.errors import InputError, did_you_mean
from gg_print.files.reading import FilePath
from gg_print.league.ranking.mentions import NO_PICK, Pick
from gg_print.league.team_names import TeamNames
from gg_print.league.teams import League
from gg_print.names import DEFAULT_LEAGUE, PAPERS
from gg_print.play.dice_file import WrittenLog, entry_from, load_log, tokens
from gg_print.play.score_lines import EXAMPLE, NoScore
from gg_print.record.log import WORDS, Entry, rolls_of, steps_of
from gg_print.setup import Setup
from gg_print.setup.load import load_setup, with_start
from gg_print.text.words import counted, listed

if TYPE_CHECKING:
    from gg_print.layout.drawing.edition import Edition

T = TypeVar("T")

# Tells the player what is no mistake. A command shows these, and a program may ask to.
note = logging.getLogger("gg_print").info


def several(values: Iterable[T] | os.PathLike[str] | None) -> list[T]:
    """Count a lone name or path as a list of one, and not as its letters."""
    if values is None:
        return []
    if isinstance(values, str | os.PathLike) or not isinstance(values, Iterable):
        return [cast(T, values)]
    return list(values)


def checked_path(path: FilePath) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"Give a name or a file's path, as text, not {path!r}.")
    return Path(path)


def one_of(value: str, choices: Iterable[str], noun: str) -> str:
    if (name := str(value).lower()) not in choices:
        raise InputError(f'There is no {noun} "{value}". {did_you_mean(name, choices)}')
    return name


def whole_number(value: int, noun: str, least: int) -> int:
    if not isinstance(value, int) or value < least:
        raise InputError(f"{noun} must be a whole number, {least} or more, not {value!r}.")
    return value


def new_seed() -> int:
    return SystemRandom().randrange(100_000, 1_000_000)  # short enough to type


def seed_from(seed: int | None) -> int:
    return new_seed() if seed is None else whole_number(seed, "The seed", 0)


def written_log(dice: Iterable[int | str] | FilePath | None, league: League) -> WrittenLog:
    if dice is None:
        return WrittenLog()
    names = TeamNames(league.teams)
    if isinstance(dice, str | os.PathLike):
        if not steps_of((log := load_log(Path(dice), names)).entries):
            note(f"{dice} has no rolls in it.")
        return log
    entries = []
    for place, given in enumerate(several(dice), 1):
        try:
            word, *others = [*tokens(str(given), names)] or [""]
        except NoScore as error:
            raise InputError(f"Entry {place}: {error}") from None
        if others or not (entry := isinstance(word, str) and entry_from(word)):
            remedy = f"A roll has two digits, each 1-6, as in 46. A call is {listed(WORDS, 'or')}."
            raise InputError(f"Roll {place} is {given!r}. {remedy} A score reads {EXAMPLE}.")
        entries.append(entry)
    return WrittenLog(tuple(entries))


def note_spare(spare: tuple[Entry, ...], log: WrittenLog, what: str = "season") -> None:
    if spare:
        left = (
            counted(len(spare), "roll")
            if rolls_of(spare) == spare
            else counted(len(spare), "entry", "entries")
        )
        note(f"the {what} ended with {left} of {log.file or 'the dice'} unused.")


def edition_from(paper: str, low_ink: bool) -> "Edition":
    from gg_print.layout.drawing.edition import Edition  # ReportLab is slow to load

    return Edition(one_of(paper, PAPERS, "paper"), low_ink)


@dataclass
class SetupOptions:
    """Holds the options that name a set-up, as they were given."""

    league: FilePath | None = None
    ranking: FilePath | None = None
    rank_by: str | None = None
    ranking_season: int | None = None
    ranking_week: int | None = None
    roster: FilePath | None = None
    rules: Iterable[str] = ()
    house_rules: Iterable[FilePath] = ()
    charts: FilePath | None = None
    ladder: FilePath | None = None
    after_round: int | None = None

    def __post_init__(self) -> None:
        self.league = str(self.league) if isinstance(self.league, int) else self.league  # 2011
        self.rules, self.house_rules = several(self.rules), several(self.house_rules)
        files = (self.league, self.ranking, self.charts, self.roster, self.ladder)
        for path in (*self.house_rules, *(file for file in files if file is not None)):
            checked_path(path)
        if self.after_round is not None:
            whole_number(self.after_round, "after_round", 0)

    @property
    def pick(self) -> Pick:
        season, week = self.ranking_season, self.ranking_week
        return Pick(
            None if self.rank_by is None else str(self.rank_by),
            None if season is None else whole_number(season, "ranking_season", 0),
            None if week is None else whole_number(week, "ranking_week", 0),
        )

    def load(self) -> Setup:
        league = DEFAULT_LEAGUE if self.league is None else self.league
        if self.after_round is not None and self.ladder is None:
            raise InputError("--after-round needs a --ladder file.")
        # With no ranking, a season or a week is the ladder's.
        pick, of_ladder = self.pick, NO_PICK
        if self.ladder is not None and self.ranking is None:
            pick, of_ladder = Pick(pick.rank_by), pick._replace(rank_by=None)
        setup = load_setup(
            league, self.ranking, self.rules, self.house_rules, self.charts, pick, self.roster
        )
        if self.ladder is not None:
            is_ranked = self.ranking is not None
            setup = with_start(setup, self.ladder, self.after_round, of_ladder, is_ranked)
        for notice in setup.notices:
            note(notice)
        return setup
