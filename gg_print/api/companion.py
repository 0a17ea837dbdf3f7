"""Sits at the table: answers each line that the player types, and saves before it answers."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from gg_print.analysis.exact.coaches import coach_named
from gg_print.analysis.simulation.many_seasons import run_from
from gg_print.analysis.simulation.season_odds import estimated
from gg_print.api.arguments import SetupOptions, new_seed
from gg_print.api.offseason import new_ranking, next_season, play_offseason, write_offseason
from gg_print.api.output import KEPT, Output, write_one
from gg_print.api.resuming import contradicted, resumed
from gg_print.api.season import (
    Season,
    is_unedited,
    made_with,
    offseason_page,
    printed_from,
    record_draft,
    report_draft,
    story_of,
    team_suffix,
)
from gg_print.engine.dice import Dice
from gg_print.engine.offseason import roll_for, rolling_order
from gg_print.engine.season import replay
from gg_print.errors import InputError, Problem
from gg_print.files.reading import MAX_RECORD_BYTES, read_bytes
from gg_print.files.writing import only_writer
from gg_print.league.team_names import TeamNames
from gg_print.narration.odds import short_odds_table
from gg_print.narration.offseason import told_roll
from gg_print.narration.start import start_in_words
from gg_print.narration.story import small_print, with_names
from gg_print.narration.story.table import introduction
from gg_print.narration.summary import summary
from gg_print.narration.table_talk import (
    before_it,
    call_odds,
    ladder_lines,
    news,
    scoreboard,
    summed_up,
    told,
    up_next,
    wrapped,
)
from gg_print.narration.waiting import question
from gg_print.play import sitting
from gg_print.play.dice_file import Checkpoint, entry_from, no_entry, tokens
from gg_print.play.score_lines import NoScore
from gg_print.play.season import detailed
from gg_print.play.sitting import Slip
from gg_print.record.log import is_score
from gg_print.record.season import SeasonRecord

HELP = """\
46, 4 6 or 4-6   a roll, green die first. Type as many to a line as you like
go, punt         go for it, or not
two, kick        try for two, or not
onside, deep     kick onside, or not. A roll typed at any choice declines it
KC 24, BUF 17    a Spotlight or playoff game's score, in place of all its rolls
undo             take back the last roll, word or score
roll             let the computer roll once
auto             let the computer play to the end of the round
auto 12          to the end of round 12. Likewise auto playoffs (up to them) and auto all
next             to your --team's next roll, or else to the next Spotlight or playoff game.
                 Type it again there, and the computer plays that too
ladder           the ladder, and the seeds if the season ended today
odds             at a choice, the exact chance each way; otherwise, the season's chances
offseason        after the final, roll for each team's summer and next season's ranking
quit             stop for now. Every entry is saved already"""
SEASONS_AT_THE_TABLE = 12_000
_COMMANDS = ("undo", "roll", "auto", "next", "ladder", "odds", "offseason", "help", "quit")
_TWO_DICE = re.compile(r"(?<![\w.-])([1-6])(?: *[-–,] *| +)([1-6])(?![\w.:-])")
_AUTO = re.compile(r"(?i)\bauto[ \t]+(?:round[ \t]*)?([0-9]+|playoffs?|all)(?![\w.:-])")
_NAME = re.compile(r'[^/\\:*?"<>|\x00-\x1f]{1,60}')


class Companion:
    def __init__(
        self, record: SeasonRecord, path: Path, output: Output, names: str, team: str | None
    ) -> None:
        self.record, self.path, self.done = record, path, False
        self._output, self._names = output, names
        self._seed = new_seed() if record.made_with.seed is None else record.made_with.seed
        self._teams = TeamNames(record.league.teams)
        self._on_disk = self._read_disk()
        if team is not None:
            nobody = team.lower() == "none" and not self._teams.meanings(team)
            self.record = sitting.with_team(record, None if nobody else self._teams.one(team))
        self._unsaved = self._on_disk is None or self.record.made_with != record.made_with
        # After an undo, its ranking may be replaced.
        whole = len(rolls := record.made_with.offseason or ()) == len(record.league.teams)
        self._offseason_written = play_offseason(Season(record), dice=rolls) if whole else None

    def greeting(self) -> list[str]:
        if self._unsaved:
            self._save(self.record)
        start = "Resuming" if self.record.log else "Starting"
        opening = f"{start} {self.path}. Every entry is saved. Type help for what you can type."
        named, team = with_names(self.record, self._names), self.record.made_with.team
        round = list(self.record.rolls_before)[-1]
        return [
            opening,
            *([f"It begins from {start_in_words(named.setup)}."] if named.start else []),
            *([small_print()] if named.league != self.record.league else []),
            *([wrapped(introduction(named, team))] if team else []),
            *told(named, round),
            *self._settle(),
            *scoreboard(self.record),
        ]

    def question(self) -> str:
        if waiting := self.record.waiting:
            teams = (waiting.game.visitor, waiting.game.home) if waiting.game else (waiting.team,)
            anothers = self.record.made_with.team not in (None, *teams)
            return question(self.record, waiting) + " Or type next." * anothers
        if (rolls := self.record.made_with.offseason) is None:
            return "The season is over. Type offseason to go on to next year, undo, or quit."
        for team in rolling_order(self.record)[len(rolls) :]:
            return f"Off-season roll for {self.record.league.by_code[team].in_a_sentence}."
        return "The off-season is over. Type quit, or undo to go back."

    def answer(self, line: str) -> Iterator[str]:
        """Take a line's entries in turn. A slip drops the rest, which it would put out of step."""
        try:
            words, before = self._words(line), self.record
        except NoScore as error:
            yield str(error)
            return
        for number, word in enumerate(words, 1):
            try:
                yield from self._take(word)
            except Slip as slip:
                yield str(slip) + (" The rest of that line was not used." if words[number:] else "")
                yield from self._settle()
                break
            if self.done:
                return
            if not any(entry_from(str(then)) for then in words[number : number + 1]):
                yield from self._settle()
        if self.record is not before:
            yield from scoreboard(self.record)

    def _words(self, line: str) -> list[str | Checkpoint]:
        """The 6-3 of a score is not two dice."""
        line = _AUTO.sub(r"auto=\1", line)
        words = list(tokens(line, self._teams, _COMMANDS))
        if any(isinstance(word, str) and is_score(word) for word in words):
            return words
        return list(tokens(_TWO_DICE.sub(r"\1\2", line), self._teams, _COMMANDS))

    def _take(self, word: str | Checkpoint) -> list[str]:
        record = self.record
        if isinstance(word, Checkpoint):
            sitting.check_checkpoint(record, word)
            return []
        if (rolls := record.made_with.offseason) is not None and (
            told := self._in_the_offseason(word, rolls)
        ):
            return told
        if entry := entry_from(word):
            return self._go_on(sitting.entered(record, entry))
        command, _, how_far = word.lower().partition("=")
        if command == "auto" and how_far:
            after = sitting.played_out(record, self._seed, sitting.round_meant(record, how_far))
            return self._go_on(after, skipping=True)
        match word.lower():
            case "roll":
                return self._go_on(sitting.rolled(record, self._seed), show_rolls=True)
            case "auto":
                return self._go_on(sitting.played_out(record, self._seed), show_rolls=True)
            case "next":
                return self._go_on(sitting.played_to_next(record, self._seed), skipping=True)
            case "undo":
                return self._undo()
            case "offseason" | "off-season":
                if record.waiting:
                    raise Slip("The off-season comes after the final.")
                self._save(sitting.with_offseason(record, record.made_with.offseason or ()))
                return ["Each team rolls once, from last on the closing ladder to first."]
            case "ladder":
                return ladder_lines(record)
            case "odds":
                return call_odds(record) or self._season_odds()
            case "help" | "?":
                return HELP.split("\n")
            case "quit" | "exit":
                self.done = True
                return []
        raise Slip(no_entry(word, _COMMANDS))

    def _in_the_offseason(self, word: str, rolls: tuple[int, ...]) -> list[str] | None:
        """Take a word that adds a roll or takes one back. Leave any other."""
        record, teams = self.record, rolling_order(self.record)[len(rolls) :]
        if word.lower() == "undo":
            self._save(sitting.with_offseason(record, rolls[:-1] if rolls else None))
            return [f"Took back {rolls[-1]}." if rolls else "Left the off-season."]
        ours, typed = sitting.offseason_rolls(record, self._seed), entry_from(word)
        own = next((n for n, team in enumerate(teams) if n and team == record.made_with.team), None)
        by_word = {"roll": ours[:1], "auto": ours, "auto=all": ours, "next": ours[:own]}
        new = [typed] if isinstance(typed, int) else by_word.get(word.lower())
        if not new or not teams:
            return None
        self._save(sitting.with_offseason(record, [*rolls, *new]))
        told = [
            told_roll(roll_for(record, record.setup.charts, team, roll), record.league)
            for team, roll in zip(teams, new, strict=False)
        ]
        return told if teams[len(new) :] else [*told, "", *self._next_year([*rolls, *new])]

    def _next_year(self, rolls: list[int]) -> list[str]:
        offseason = play_offseason(Season(self.record), dice=rolls)
        try:
            written = write_offseason(
                offseason, self.path.stem, self._output, self._names, self._offseason_written
            )
        except InputError as error:
            return [str(error), "The rolls are saved, and `gg-print offseason` goes by them."]
        self._offseason_written = offseason
        wrote = [f"Wrote {path}" for path in written]
        return [new_ranking(offseason, self._names), *wrote, next_season(offseason, written[0])]

    def _settle(self) -> list[str]:
        after = sitting.settled(self.record)
        return [] if after is self.record else self._go_on(after)

    def _go_on(
        self, after: SeasonRecord, show_rolls: bool = False, skipping: bool = False
    ) -> list[str]:
        """When `skipping`, tell only a followed team's part in full, and sum up the rest."""
        before = self.record
        if after.log[: len(before.log)] != before.log:  # a word may have answered a decided call
            before = sitting.reopened(before)
        self._save(after)
        team = after.made_with.team if skipping else None
        new_games = range(len(before.games), len(after.games))
        story = cache(lambda: story_of(Season(after), self._names))
        recaps = []
        if any(after.games[number].score for number in new_games):
            recaps = [game for game in story().games if game.game in new_games]
        was, now = (with_names(record, self._names) for record in (before, after))
        if not team:
            lines = news(was, now, recaps)
        else:
            lines = news(was, before_it(now), recaps, team)
            lines += summed_up(before, story(), team) + up_next(now)
        if show_rolls and (rolls := after.dice[len(before.dice) :]):
            lines.insert(0, f"The computer rolls {' '.join(map(str, rolls))}.")
        return [*lines, *self._report()] if after.champion else lines

    def _undo(self) -> list[str]:
        before = self.record
        self._save(after := sitting.undone(before))
        assert after.waiting
        stage = after.league.stage(after.waiting.round)
        return [f"Took back {sitting.last_entry(before)}, in {stage}."]

    def _report(self) -> list[str]:
        """Print the league's report, and the yearbook of a followed team."""
        season, output, team = Season(self.record), self._output, self.record.made_with.team
        lines = ["", summary(story_of(season, self._names, team))]
        try:
            for path, whose in self._reports(self.record).items():
                edition = output.paper, output.low_ink
                report = report_draft(season, *edition, brief=False, names=self._names, team=whose)
                lines.append(f"Wrote {write_one(path, report, output.force)}")
        except InputError as error:
            return [*lines, str(error), "The season is saved, and `gg-print report` prints it."]
        return lines

    def _reports(self, record: SeasonRecord) -> dict[Path, str | None]:
        return {
            self.path.with_name(f"{self.path.stem}{team_suffix(Season(record), team)}.pdf"): team
            for team in (None, record.made_with.team)
        }

    def _season_odds(self) -> list[str]:
        from gg_print.analysis.simulation.workers import count_seasons  # NumPy is slow to load

        run = run_from(self.record, SEASONS_AT_THE_TABLE, self._seed, self.record.coach)
        try:
            return [short_odds_table(estimated(run, count_seasons(run, jobs=1)))]
        except InputError as error:
            raise Slip(str(error)) from None

    def _save(self, record: SeasonRecord) -> None:
        if self._read_disk() != self._on_disk:
            message = "Something else has changed this file, so that entry was not saved."
            raise InputError(Problem(f"{message} Start `gg-print play` again.", str(self.path)))
        behind = {offseason_page(self.path)}
        if record.log != self.record.log:
            behind.update(printed_from(self.path, record))
        if record.champion:  # its report is printed next
            behind.difference_update(self._reports(record))
        draft = record_draft(detailed(record), behind)
        try:
            write_one(self.path, draft, force=True)
        except InputError as error:
            raise InputError(*error.problems, "All but that last entry is saved.") from None
        self.record, self._on_disk = record, draft.data

    def _read_disk(self) -> bytes | None:
        return read_bytes(self.path, MAX_RECORD_BYTES) if self.path.exists() else None


@contextmanager
def sit_down(
    name: str,
    seed: int | None,
    coach: str | None,
    options: SetupOptions,
    output: Output,
    names: str,
    team: str | None = None,
) -> Iterator[Companion]:
    """Resume the season of this name, or else start it. Nobody else can play it meanwhile."""
    if not _NAME.fullmatch(name):
        raise InputError('A season’s name has 1 to 60 characters, and none of / \\ : * ? " < > |.')
    path = _save_called(name, output.out)
    with only_writer(path):
        if os.path.exists(path):  # noqa: PTH110 - Path.exists raises on an overlong name
            record = resumed(path, options)
            if not output.force and not is_unedited(path):
                raise InputError(Problem(KEPT, str(path)))
            made = record.made_with
            if coach not in (None, record.coach):
                raise contradicted(path, ["--coach"])
            if seed is not None and made.seed not in (None, seed):
                raise contradicted(path, ["--seed"])
            made = made if seed is None else replace(made, seed=seed)
        else:
            record = replay(options.load(), Dice(), coach_named(coach or "me"))
            made = made_with(options, seed)
        yield Companion(replace(record, made_with=made), path, output, names, team)


def _save_called(name: str, folder: Path) -> Path:
    """Take "season-7" and "season-7.json" for 7, if that is the season that is there."""
    names = name, name.removesuffix(".json"), name.removesuffix(".json").removeprefix("season-")
    paths = [folder / f"season-{each}.json" for each in names]
    return next(filter(os.path.exists, paths), paths[0])
