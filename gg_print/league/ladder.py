"""Reads the ladder, or the won-lost standings, that a season starts from (Y7 to Y10)."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

from gg_print.errors import InputError, Problem
from gg_print.files.numbers import numbers_in
from gg_print.league.file import games_of
from gg_print.league.ranking.cells import read_cell
from gg_print.league.ranking.closing_ladder import closing_ladder
from gg_print.league.ranking.figures import RANKING, is_date, start_over
from gg_print.league.ranking.file import listing_in, stop_at_mistakes
from gg_print.league.ranking.lookup import match_teams
from gg_print.league.ranking.measures import column_of, won_lost_of
from gg_print.league.ranking.mentions import Mention, Mistake, Notice, OnMarks, Pick, RankingMistake
from gg_print.league.team_names import TeamNames
from gg_print.league.teams import League, Start
from gg_print.text.characters import loose

EVEN_POINTS = 4  # of a team that has won as many as it has lost (Y10)
Record = tuple[int, int, int]  # wins, losses and ties
_FIRED = re.compile(r"(?i)(?<!not )\b(fired|sacked)\b")
_ON_NOTICE = re.compile(r"(?i)(?<!not )\bon notice\b")
_BRACKETS = re.compile(r"(?i)[()\[\],;:=|]|^\s*[-–—]\s|\b(points?|pts?)\b")
_NO_POINTS = (
    "It gives no points. Head a column Points (or Close, after the last round), "
    "or give won-lost standings under W and L."
)


class Figures(NamedTuple):
    """Holds what the charts say, which a ladder is read by."""

    rounds: int
    qb_points: int  # that a mark is worth
    hc_points: int
    most_points: int  # either way


class Given(NamedTuple):
    start: Start  # with only the QB and HC points that the file has columns for
    marks: set[str]  # those columns: "qb", "hc"
    opening: dict[str, int]  # its Start column, if it has one, from the most points down
    notices: list[str]


def load_ladder(
    path: Path, league: League, figures: Figures, after_round: int | None, pick: Pick
) -> Given:
    if ladder := closing_ladder(path, league):
        closed = figures.rounds if after_round is None else after_round
        return Given(Start(closed, tuple(ladder.items())), set(), {}, [])
    names = TeamNames(league.teams)
    listing, on_file = listing_in(path, league, names, pick)
    teams, on_names = match_teams(listing._replace(noun="ladder"), names)
    notices = [n for n in [*on_file, *on_names] if not isinstance(n, OnMarks | RankingMistake)]
    stop_at_mistakes(notices, str(path))
    sheet = _Sheet(teams, names, str(path), figures.most_points)
    points, records, closed = sheet.points(games_of(league))
    from_standings = not points
    if from_standings:
        points = {t: EVEN_POINTS + ceil((won - lost) / 2) for t, (won, lost, _) in records.items()}
        order = sorted(points, key=lambda team: (-points[team], -_share(records[team])))
    else:
        order = sheet.by_rank(points)
    held = {"qb": sheet.held("qb", figures.qb_points), "hc": sheet.held("hc", figures.hc_points)}
    fired, on_notice = sheet.coaches(held["hc"] or {})
    opening = sheet.whole_numbers(column_of(sheet.rows, "start"), "opening points")
    sheet.stop_at_mistakes()
    if after_round is None and from_standings:
        played = Fraction(sum(map(sum, records.values())), len(records) * games_of(league))
        after_round = floor(figures.rounds * played + Fraction(1, 2))
    elif after_round is None and closed:
        after_round = figures.rounds
    elif after_round is None:
        remedy = f"Give --after-round, from 0 to {figures.rounds}, or head closing points Close."
        raise InputError(Problem(f"It does not say which round it is after. {remedy}", str(path)))
    start = Start(
        after_round,
        tuple((team, points[team]) for team in order),
        held["qb"] or {},
        held["hc"] or {},
        tuple(team for team in order if team in fired),
        tuple(team for team in order if team in on_notice),
        records,
        from_standings,
    )
    return Given(
        start,
        {mark for mark in held if held[mark] is not None},
        {t: opening[t] for t in sorted(order, key=lambda team: -opening[team])} if opening else {},
        [str(Problem(message, str(path), line)) for line, message in notices],
    )


def _share(record: Record) -> Fraction:
    wins, _, ties = record
    return Fraction(2 * wins + ties, 2 * sum(record)) if any(record) else Fraction(1, 2)


class _Sheet:
    """Reads the columns beside the teams, and gathers the mistakes in them."""

    def __init__(self, teams: dict[str, Mention], names: TeamNames, file: str, most: int) -> None:
        self.teams, self.rows, self.names, self.file = teams, [*teams.values()], names, file
        self.most_points = most
        self.mistakes: list[Notice] = []

    def stop_at_mistakes(self) -> None:
        stop_at_mistakes(self.mistakes, self.file)

    def wrong(self, team: str, message: str) -> None:
        name = self.names.teams[team].name
        self.mistakes.append(Mistake(self.teams[team].line, f"{name}: {message}"))

    def points(self, games: int) -> tuple[dict[str, int], dict[str, Record], bool]:
        """Return any points, any won-lost records, and whether the points are closing ones."""
        close, quality = (column_of(self.rows, kind) for kind in ("close", "quality"))
        own = next((column for column in (close, quality) if column and any(column)), None)
        records = self.records(games) if any(won_lost_of(self.rows)) or not own else {}
        column = own or (None if records else column_of(self.rows, "points") or self.unheaded())
        points = self.whole_numbers(column, "points")
        if not (points or records or self.mistakes):
            empty = "Its column of points is empty. Fill it in."
            self.mistakes.append(Mistake(None, empty if close or quality or column else _NO_POINTS))
        self.stop_at_mistakes()
        return points, records, own is not None and own is close

    def unheaded(self) -> list[str] | None:
        """Return the one figure that follows each team, as in "Bills 13", unless it is a rank."""
        texts = [_BRACKETS.sub(" ", row.record).strip() for row in self.rows]
        if self.file.lower().endswith((".yaml", ".yml", ".json")) and not any(texts):
            texts = [row.figures.get("rank", "") for row in self.rows]  # "BUF: 13"
        numbers = numbers_in(text.replace(" ", "/") for text in texts)
        are_ranks = set(numbers) == set(range(1, len(numbers) + 1))
        return None if are_ranks or 2 * numbers.count(None) > len(numbers) else texts

    def records(self, games: int) -> dict[str, Record]:
        found = dict(zip(self.teams, won_lost_of(self.rows), strict=True))
        if not any(found.values()) and not any(is_date(row.record) for row in self.rows):
            return {}
        for team, record in found.items():
            if not record and is_date(text := self.teams[team].record.strip()):
                cause = f'a spreadsheet has turned its record into the date "{text[:20]}".'
                self.wrong(team, f"{cause} Format the column as text, or use columns W and L.")
            elif not record:
                self.wrong(team, "its wins and losses are not whole numbers. Give them, as in 9-2.")
            elif sum(record) > games:
                cause = f"it has played {sum(record)} games, and a season has {games}."
                self.wrong(team, f"{cause} Correct its record, or check --league.")
        return {team: record for team, record in found.items() if record}

    def whole_numbers(self, texts: Sequence[str] | None, noun: str) -> dict[str, int]:
        """Return nothing for a column that is missing or empty."""
        if not texts or not any(texts):
            return {}
        found = {}
        for team, text, number in zip(self.teams, texts, numbers_in(texts), strict=True):
            if number is not None and number.is_integer() and abs(number) <= self.most_points:
                found[team] = int(number)
            elif text:
                remedy = f"Write a whole number, {self.most_points} at most."
                self.wrong(team, f'"{text[:20]}" cannot be its {noun}. {remedy}')
            else:
                self.wrong(team, f"its {noun} are left out. Write them, even if they are 0.")
        return found

    def by_rank(self, points: dict[str, int]) -> list[str]:
        """Order the teams by points, then by rank, then by rows (Y8)."""
        numbers = {team: row.number for team, row in self.teams.items()}
        for heading, cells in self.cells("rank").items():
            if loose(heading) == "rank":  # it may be filled in only where teams are level
                numbers = {team: read_cell(text, self.names) for team, text in cells.items()}
        ranks = {team: cell.rank for team, cell in numbers.items() if cell.rank is not None}
        are_points = all(cell.text == str(points[team]) for team, cell in numbers.items())
        if are_points or start_over([*ranks.values()], len(points)):
            return sorted(points, key=lambda team: -points[team])
        for team, cell in numbers.items():
            if cell.text and team not in ranks:
                self.wrong(team, f'"{cell.text[:20]}" is not a rank. Write a number, or nothing.')
        order = sorted(points, key=lambda team: (-points[team], ranks.get(team, len(points))))
        for above, team in pairwise(team for team in order if team in ranks):
            if points[above] > points[team] and ranks[above] >= ranks[team]:
                other = f"{self.names.teams[above].name} (line {self.teams[above].line})"
                self.wrong(
                    team,
                    f"rank {ranks[team]:g} with {points[team]} contradicts {other}, rank "
                    f"{ranks[above]:g} with {points[above]}. Correct the points or the rank.",
                )
        return order

    def cells(self, role: str) -> dict[str, dict[str, str]]:
        """Return each team's cell, under each heading that has this role."""
        headings = {h: None for row in self.rows for h in row.figures if RANKING.role(h) == role}
        return {h: {t: row.figures.get(h, "") for t, row in self.teams.items()} for h in headings}

    def held(self, mark: str, worth: int) -> dict[str, int] | None:
        """Return the QB or HC points, if a column has them. An x is worth what a mark is."""
        for heading, cells in self.cells(mark).items():
            numbers = dict(zip(cells, numbers_in(cells.values()), strict=True))
            marked = {t: read_cell(text, self.names).marked.get(mark) for t, text in cells.items()}
            words = [t for t in cells if numbers[t] is None and marked[t] is None]
            words = [team for team in words if not _says_anything(cells[team])]
            is_empty = not any(numbers.values()) and not any(marked.values())
            if 2 * len(words) > len(cells) or (is_empty and loose(heading).endswith("coach")):
                continue  # names, or the tracker's notes
            held = {team: worth for team in cells if marked[team]}
            for team, number in numbers.items():
                if team in words or (number and number not in range(self.most_points + 1)):
                    remedy = "Write how many it holds, or leave it empty."
                    self.wrong(team, f'"{cells[team][:20]}" is not {mark.upper()} points. {remedy}')
                elif number:
                    held[team] = int(number)
            return held
        return None

    def coaches(self, hc_points: dict[str, int]) -> tuple[set[str], set[str]]:
        """Return the teams that have fired a coach, and those that have one on notice."""
        cells = [each for column in self.cells("hc").values() for each in column.items()]
        fired = {team for team, text in cells if _FIRED.search(text)}
        for team in fired & hc_points.keys():
            self.wrong(team, "its coach is fired, and a new one holds no HC points. Remove one.")
        return fired, {team for team, text in cells if _ON_NOTICE.search(text)}


def _says_anything(of_a_coach: str) -> bool:
    return bool(_FIRED.search(of_a_coach) or _ON_NOTICE.search(of_a_coach))
