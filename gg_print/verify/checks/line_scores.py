"""Checks the line scores: their boxes, the exceptions under them and a report's entries."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from gg_print.names import PlayoffRound
from gg_print.record.games import Game, GameSoFar
from gg_print.verify.cells import Check, Fact, Facts, Judge, Place, PrintedCell
from gg_print.verify.checks.plays import condition_fact, play_facts
from gg_print.verify.checks.tracker import named
from gg_print.verify.frames import above, framed_grids, titles_height
from gg_print.verify.oracle import Oracle, asked_once
from gg_print.verify.page import Bounds, PrintedPage, titled_pages
from gg_print.verify.probes.season import SPOTLIGHT, playoff_games, round_name, rounds_of
from gg_print.verify.probes.spotlight import Sightings, chart_1, clock, game_rounds
from gg_print.verify.tables import PrintedTable, joined, tables
from gg_print.verify.values import Values, across, cells_in, facts_in, titled
from gg_print.verify.words import rolls_in

SHEETS = "(Spotlight|Playoff) line scores|Line scores"
_SIDES = ("Visitor", "Home")
_BLANK_OVERTIMES = 2
_UNDECIDED = ("go_for_it", "go_roll")  # a punt may yet become a score


def _titles(oracle: Oracle, rounds: Sequence[int | PlayoffRound]) -> list[str]:
    """Name each game by its round, and number those that share a name."""
    names, titles = [round_name(oracle, round) for round in rounds], []
    for n, (round, name) in enumerate(zip(rounds, names, strict=True)):
        alike = [m for m, other in enumerate(names) if other == name and isinstance(rounds[m], str)]
        if isinstance(round, int):
            titles.append(name)
        elif name[-1].isdigit():
            titles.append(f"{name}, game {alike.index(n) + 1}")
        else:
            titles.append(f"{name} {alike.index(n) + 1}" if alike[1:] else name)
    return titles


@asked_once
def _boxes(oracle: Oracle) -> dict[str, int | PlayoffRound]:
    start = oracle.season.after_round if oracle.season else 0
    spotlights = [round for round in rounds_of(oracle, SPOTLIGHT) if round > start]
    rounds = [*spotlights, *(game.round for game in playoff_games(oracle))]
    return dict(zip(_titles(oracle, rounds), rounds, strict=True))


def _games(oracle: Oracle) -> dict[str, Game | GameSoFar]:
    """Return the games that have a line score, by its title."""
    begun = oracle.season.games_so_far if oracle.season else ()
    games = [game for game in begun if game.round in game_rounds(oracle)]
    return dict(zip(_boxes(oracle), games, strict=False))


def _columns(oracle: Oracle, game: Game | GameSoFar | None) -> list[str]:
    time = clock(oracle)
    overtimes = max(game.updates[-1].period - 4 if game and game.updates else 0, _BLANK_OVERTIMES)
    periods = [(f"Q{n}", time.quarter) for n in (1, 2, 3, 4)]
    periods += [(f"OT{n}", time.overtime) for n in range(1, overtimes + 1)]
    return [f"{name} update {n + 1}" for name, updates in periods for n in range(updates // 2)]


def _box(oracle: Oracle, game: Game | GameSoFar | None) -> Values:
    for side, label in enumerate(_SIDES):
        for number, column in enumerate(_columns(oracle, game)):
            yield label, column, _entry(game, side, number) if game else ""
        if game:
            team = (game.visitor, game.home)[side]
            yield label, "Team", team
            yield label, "Seed" if game.seeds else "Rank", (game.seeds or game.ranks)[side]
            yield label, "Fav.", "Yes" if game.favored == team else ""
            yield label, "Total", final_score(game, team)


def _box_facts(oracle: Oracle, titles: Iterable[str]) -> Facts:
    games = _games(oracle)
    boxes = (facts_in(f"{title} line score", _box(oracle, games.get(title))) for title in titles)
    return {place: fact for box in boxes for place, fact in box.items()}


def final_score(game: Game | GameSoFar, team: str) -> str:
    if isinstance(game, GameSoFar):
        return ""
    if game.score is None:
        return "W" if team == game.winner else "L"
    return str(game.score[team == game.home])


def _entry(game: Game | GameSoFar, side: int, column: int) -> str:
    """Return the running score's rise over a column, whoever had the ball."""
    before = [0, *(update.score[side] for update in game.updates if update.column < column)][-1]
    during = [update for update in game.updates if update.column == column]
    team = (game.visitor, game.home)[side]
    if any(score.team == team for update in during for score in update.scores):
        return str(during[-1].score[side] - before)
    own = [update for update in during if update.team == team]
    if own and (state := own[-1].state) and state.agenda[:1] and state.agenda[0].kind in _UNDECIDED:
        own.pop()
    if not own:
        return ""
    return "–" if any(update.readings for update in own) else "×"


def _strips(pages: Sequence[PrintedPage]) -> Iterator[tuple[PrintedPage, str, PrintedTable]]:
    """Yield each line score's grid with its title. A long game runs on into further grids."""
    title = ""
    for page in pages:
        for grid in sorted(framed_grids(page), key=lambda grid: grid.box.top):
            if "Fav." in grid.titles:  # a long title has a band of its own
                title = grid.titles[0] or joined(above(page, grid.box, 2))
            elif grid.titles[0] not in ("Continued", "Overtime"):
                continue
            yield page, title, grid


def _period(title: str) -> str | None:
    if match := re.fullmatch(r"(\d)\w\w quarter|Q(\d)", title):
        return f"Q{match[1] or match[2]}"
    return f"OT{title[2:] or 1}" if re.fullmatch(r"OT\d*", title) else None


def _box_cells(pages: Sequence[PrintedPage], filled: bool) -> Iterator[PrintedCell]:
    for page, title, grid in _strips(pages):
        for row in grid.rows:
            counts: Counter[str] = Counter()
            for number, column in enumerate(grid.titles[1:], 1):
                if period := _period(column):
                    counts[period] += 1
                    column = f"{period} update {counts[period]}"
                place = Place(f"{title} line score", row[0], column)
                # A blank sheet prints the first round's seeds. The rest is the player's to write.
                seed = column == "Seed" and any(not line.italic for line in row.lines(number))
                if period or filled or seed:
                    yield PrintedCell(page, place, row[number] if filled or seed else "")


def _in_round(sightings: Sightings, round: int | PlayoffRound) -> Sightings:
    narrowed = {seen: [s for s in where if s.round == round] for seen, where in sightings.items()}
    return {seen: where for seen, where in narrowed.items() if where}


def _reminder(oracle: Oracle, sightings: Sightings) -> Judge:
    result, _ = play_facts(oracle, [seen for seen in sightings if seen.exception])
    holds = condition_fact(oracle, sightings)
    round = next(iter(sightings.values()))[0].round

    def judge(printed: str) -> str | None:
        also, _, outcome = printed.rpartition(": ")
        when = f"round {round_name(oracle, round).removeprefix('Round ')}"
        return holds(f"{when} and {also}" if also else when) or result(outcome)

    return judge


def _reminder_facts(oracle: Oracle, owed: bool) -> Facts:
    """Owe an exception under a game if it holds in that round but not in every one."""
    facts, spare = {}, _unrolled(oracle)
    for roll, sightings in chart_1(oracle.same_charts).items():
        rounds = {s.round for seen, where in sightings.items() if seen.exception for s in where}
        for title, round in _boxes(oracle).items():
            is_due = len(rounds) < len(game_rounds(oracle)) and title not in spare
            if round in rounds and owed == is_due:
                place = Place(f"{title} exceptions", str(roll))
                facts[place] = _reminder(oracle, _in_round(sightings, round))
    return facts


def _reminder_cells(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    strips = _strips(titled_pages(pages, SHEETS))
    for page, on_page in groupby(strips, key=lambda strip: strip[0]):
        found = list(on_page)
        foot = max(text.box.top for text in page.texts)
        ends = [
            g.box.top - titles_height(page) * (1 if g.titles[0] else 2) for _, _, g in found[1:]
        ] + [foot - 1]
        for (_, title, grid), end in zip(found, ends, strict=True):
            below = (t.box.top for t in page.large_lines if t.box.top > grid.box.bottom)
            end = min([end, *below])  # another sheet may begin there
            lines = page.within(Bounds(0, grid.box.bottom, 9999, end))
            heads = sorted((t for t in lines if t.bold and rolls_in(t.text)), key=lambda t: t.box.y)
            for head, stop in zip(heads, [*(h.box.top for h in heads[1:]), end], strict=False):
                text = joined(page.within(Bounds(head.box.right, head.box.top, 9999, stop)))
                for roll in rolls_in(head.text):
                    yield PrintedCell(page, Place(f"{title} exceptions", str(roll)), text)


def _all_boxes(oracle: Oracle) -> Facts:
    facts, begun = dict(_box_facts(oracle, _boxes(oracle))), _games(oracle)
    for (title, round), seeds in zip(_boxes(oracle).items(), _box_seeds(oracle), strict=True):
        for label, seed in zip(_SIDES, seeds, strict=True) if title not in begun else ():
            blank = {"Rank" if isinstance(round, int) else "Seed": seed}
            if oracle.season:
                blank |= {"Team": "", "Fav.": "", "Total": ""}
            if oracle.season or seed:
                facts |= facts_in(f"{title} line score", across(label, blank))
    return facts


def _unrolled(oracle: Oracle) -> list[str]:
    """A finished report may leave out quick and typed games, whose boxes have no entries."""
    over = oracle.season and not oracle.season.waiting
    return [title for title, game in _games(oracle).items() if over and not game.updates]


def _needed_boxes(oracle: Oracle) -> Facts:
    spare = _box_facts(oracle, _unrolled(oracle))
    return {place: fact for place, fact in _all_boxes(oracle).items() if place not in spare}


def _box_seeds(oracle: Oracle) -> Iterator[Sequence[str]]:
    """Yield the seeds that each blank box is printed with: only the first playoff round's."""
    yield from (("", "") for round in _boxes(oracle).values() if isinstance(round, int))
    games = playoff_games(oracle)
    for game in games:
        known = game.seeds if game.round == games[0].round else None
        yield [str(seed) for seed in known or ("", "")]


def line_scores(filled: bool) -> tuple[Check, ...]:
    return (
        Check(
            "Line scores",
            _needed_boxes,
            lambda pages: _box_cells(titled_pages(pages, SHEETS), filled),
            _all_boxes,
        ),
        Check(
            "Exceptions under each game",
            lambda oracle: _reminder_facts(oracle, True),
            _reminder_cells,
            lambda oracle: _reminder_facts(oracle, False),
        ),
    )


def _by_quarters(oracle: Oracle) -> Facts:
    """Count the games in order of play, and add up each period's scores."""
    facts: dict[Place, Fact] = {}
    games = [game for game in _games(oracle).values() if game.winner and game.updates]
    for number, game in enumerate(games, 1):
        for side, team in zip(_SIDES, (game.visitor, game.home), strict=True):
            points: Counter[str] = Counter()
            for update in game.updates:
                period = str(update.period) if update.period <= 4 else "OT"
                points[period] += sum(each.points for each in update.scores if each.team == team)
            name = named(oracle.setup.league.by_code[team])
            line = {"Team": name, **points, "Final": final_score(game, team)}
            facts |= facts_in(f"Line score of game {number}", across(side, line))
    return facts


def _quarter_cells(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    found = [(page, table) for page in pages if any(page.find("Final")) for table in tables(page)]
    scores = [(page, table) for page, table in found if {"4", "Final"} <= set(table.titles)]
    for number, (page, table) in enumerate(scores, 1):
        for side, row in zip(_SIDES, table.rows, strict=False):
            line = {**titled(row), "Team": row[0].removeprefix("at ")}
            yield from cells_in(page, f"Line score of game {number}", across(side, line))


ON_GAME_PAGES = Check("Line scores with each game", _by_quarters, _quarter_cells)
