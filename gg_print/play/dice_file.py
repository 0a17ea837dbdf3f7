"""Reads a log as a person types it: rolls, choice words, scores and checkpoints."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gg_print.charts.fields import parse_round
from gg_print.charts.rolls import ROLLS
from gg_print.errors import Problem
from gg_print.files.reading import read_text
from gg_print.files.validation import MOST_FAULTS, refuse
from gg_print.league.team_names import TeamNames
from gg_print.names import PlayoffRound
from gg_print.play.score_lines import MOST_WORDS, NoScore, check_not_a_score, score_at
from gg_print.record.log import WORDS, Entry, is_score
from gg_print.text.characters import printable, tidy
from gg_print.text.words import listed

# A spreadsheet's #N/A or #REF! is a lost roll, not a comment.
_COMMENT = re.compile(r"#(?!N/A|NAME\?|[A-Z/0]+!).*")
_ROUND = r"round\s{0,9}([0-9]{1,3})|(wild[\s_-]?card|divisional|conference|semi-?finals?|final)"
_TOKEN = re.compile(rf'(?:{_ROUND})(?:\sround|\sfinals?)?\s{{0,9}}:|[^\s,;|"\[\]]+', re.IGNORECASE)
# Any words before a colon; or a playoff round's name alone on its line, or before a dash.
_HEADING = re.compile(
    r"(?i)[^\d:]{1,60}(?:(?<=bowl )[0-9]+)?:"
    r"|[^\d:]{0,30}\b(?:wild.?card|divisional|conference|(?:semi|quarter)?finals?|championships?"
    r"|playoffs|bowl(?: [0-9]+)?|cup)\b[^\d:]{0,30}?(?:\s*$|\s[-–—]\s)"
)
NO_TEAMS = TeamNames(())  # then no line is a score


class Checkpoint(NamedTuple):
    """Says that the next roll is the first of a round (Y5)."""

    round: int | PlayoffRound
    entries: int = 0  # before it
    line: int | None = None


class WrittenLog(NamedTuple):
    entries: tuple[Entry, ...] = ()
    lines: tuple[int, ...] = ()  # of each entry, if they come from a file
    checkpoints: tuple[Checkpoint, ...] = ()
    file: str | None = None

    def problem(self, entry: int, message: str) -> Problem:
        if self.file:
            return Problem(message, self.file, self.lines[entry])
        return Problem(f"Entry {entry + 1}: {message}")


def load_log(path: Path, names: TeamNames = NO_TEAMS) -> WrittenLog:
    entries: list[tuple[Entry, int]] = []
    checkpoints, problems = list[Checkpoint](), list[Problem]()
    for line, text in enumerate(read_text(path).split("\n"), 1):
        try:
            for token in tokens(text, names):
                if isinstance(token, Checkpoint):
                    # Each game of a playoff round may have the round's name before it.
                    again = checkpoints and checkpoints[-1].round == token.round
                    if not again or isinstance(token.round, int):
                        checkpoints.append(token._replace(entries=len(entries), line=line))
                elif entry := entry_from(token):
                    entries.append((entry, line))
                else:
                    slip = f"{no_entry(token)} Start a remark with #."
                    problems.append(Problem(slip, str(path), line))
                if len(problems) >= MOST_FAULTS:
                    break
        except NoScore as error:
            problems.append(Problem(str(error), str(path), line))
        if len(problems) >= MOST_FAULTS:
            break
    refuse(problems)
    lines = tuple(line for _, line in entries)
    return WrittenLog(tuple(entry for entry, _ in entries), lines, tuple(checkpoints), str(path))


def tokens(
    line: str, names: TeamNames = NO_TEAMS, commands: Iterable[str] = ()
) -> Iterator[str | Checkpoint]:
    """Yield its checkpoints and words. A score is one word, spelled as a log has it."""
    line = _without_heading(_COMMENT.sub("", line), names, {*WORDS, *commands})
    matches = list(_TOKEN.finditer(line))
    words, place = [match[0] for match in matches], 0
    is_plain = all(match.lastindex or entry_from(match[0]) for match in matches)
    while place < len(words):
        match, length, rest = matches[place], 1, words[place : place + MOST_WORDS]
        if round := tidy(match[1] or match[2] or "").lower().replace("wildcard", "wild card"):
            yield Checkpoint(parse_round("conference" if round.startswith("semi") else round))
        elif not is_plain and (score := score_at(rest, names)):
            entry, length = score
            yield entry
        else:
            if not entry_from(match[0]):
                check_not_a_score(rest, names)
            yield match[0]
        place += length


def _without_heading(line: str, names: TeamNames, meaningful: set[str]) -> str:
    """Drop one such as "NFC Championship:". It is no checkpoint, as it may head a later game."""
    if not (heading := _HEADING.match(line)):
        return line
    words = re.findall(r"[^\s,;:=]+", heading[0])
    has_a_team = any(any(names.openings(" ".join(words[n:]))) for n in range(len(words)))
    is_checkpoint = any(token.lastindex for token in islice(_TOKEN.finditer(heading[0]), 1))
    if is_checkpoint or has_a_team or any(word.lower() in meaningful for word in words):
        return line
    return line[heading.end() :]


def entry_from(word: str) -> Entry | None:
    """Return the entry that a token is, if any. A spreadsheet may have saved 46 as 46.0."""
    if is_score(word):
        return word
    with suppress(ValueError):
        if word[:1].isdecimal() and "_" not in word and (number := float(word)) in ROLLS:
            return int(number)
    return next((known for known in WORDS if known == word.lower()), None)


def no_entry(word: str, others: Iterable[str] = ()) -> str:
    """Say in one line why a word cannot be used."""
    shown = f'"{printable(word[:20])}" is not a roll'
    if word.lower() in ("round", "wild", "divisional", "conference", "semifinal", "final"):
        return f"{shown}. A checkpoint ends in a colon, as in round 12: or wild card:."
    if not word[:1].isalpha():
        return f"{shown}. Write two digits, each 1-6, as in 46."
    return f"{shown}, nor one of {listed([*WORDS, *others], 'or')}."
