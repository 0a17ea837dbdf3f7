"""Checks the tracker's calendar and its league by division, blank or filled in."""

from collections.abc import Iterator, Sequence
from functools import partial

from gg_print.league.teams import Team
from gg_print.record.season import AFTER_SEASON, Highlight, SeasonRecord
from gg_print.verify.cells import Check, Fact, Facts, Judge, Place, PrintedCell, objection
from gg_print.verify.checks.judges import either, in_turn
from gg_print.verify.frames import above, framed_grids
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import Bounds, PrintedPage, PrintedText, titled_pages
from gg_print.verify.probes.season import WINNERS_LOSERS, calendar
from gg_print.verify.tables import NEAR, joined
from gg_print.verify.values import Values, across, cells_in, chart_check, facts_in, numbered_rows
from gg_print.verify.words import figure, numbers_in, signed

CALENDAR, DIVISIONS = "Season calendar", "League by division"
_GAMES = "Winners & Losers games"
_SIDES = ("Visitor", "Home", "Winner")


def _calendar_facts(oracle: Oracle) -> Facts:
    facts: dict[Place, Fact] = {}
    for round, (kind, games) in calendar(oracle).items():
        if oracle.season and round <= oracle.season.after_round:
            continue
        row = {"Kind": kind} | (_entries(oracle.season, round, kind) if oracle.season else {})
        facts |= facts_in(CALENDAR, across(f"round {round}", row))
        if kind == WINNERS_LOSERS:
            facts[Place(_GAMES, f"round {round}", "games")] = str(games)
            lines = _game_lines(oracle.season, round, games) if oracle.season else []
            for number, teams in enumerate(lines, 1):
                for side, team in zip(_SIDES, teams, strict=True):
                    facts[Place(_GAMES, f"round {round}, game {number}", side)] = team
    return facts


def _needed_rounds(oracle: Oracle) -> Facts:
    """A report may leave out the calendar of a season that began late."""
    return {} if oracle.season and oracle.season.after_round else _calendar_facts(oracle)


def _game_lines(season: SeasonRecord, round: int, count: int) -> list[tuple[str, str, str]]:
    lines = [(g.visitor, g.home, g.winner or "") for g in season.games_so_far if g.round == round]
    lines.append((_just_drawn(season, round, "home"), "", ""))
    return [*lines, *[("", "", "")] * count][:count]


def _just_drawn(season: SeasonRecord, round: int, next_roll: str) -> str:
    now = season.waiting
    return str(now.team) if now and now.round == round and now.roll_for == next_roll else ""


def _entries(season: SeasonRecord, round: int, kind: str) -> dict[str, Fact]:
    story = next((r.highlight for r in season.rounds_so_far if r.round == round), None)
    if not story:
        games = [g for g in season.games_so_far if g.round == round and kind != WINNERS_LOSERS]
        teams = in_turn(*(team for game in games for team in (game.visitor, game.home)))
        return {"Team": _just_drawn(season, round, "highlight"), "Points": "", "Notes": teams}
    entries: dict[str, Fact] = {"Team": story.team, "Points": "", "Notes": in_turn(*_notes(story))}
    if round <= season.rounds_done:
        before, after = dict(season.ladder_after(round - 1)), dict(season.ladder_after(round))
        entries["Points"] = signed(after[story.team] - before[story.team])
    return entries


def _notes(story: Highlight) -> Iterator[str]:
    if story.injury:
        yield story.injury.position
    if story.qb and not story.new_qb:
        yield signed(story.qb.change)
    if story.hc and story.coach != "fired":
        yield signed(story.hc.change)


def _calendar_cells(pages: Sequence[PrintedPage], filled: bool) -> Iterator[PrintedCell]:
    """Read the calendar, leaving out whatever a player has written on a blank sheet."""
    wanted = ["Kind", "Team", "Points", "Notes"] if filled else ["Kind"]
    for page in titled_pages(pages, CALENDAR):
        for grid in framed_grids(page):
            if "Kind" in grid.titles:
                rows = numbered_rows(
                    grid, lambda r: {t: r[t] for t in wanted}, numbers_in, "round {}"
                )
                yield from cells_in(page, CALENDAR, rows)
            elif "Winner" in grid.titles:
                round = joined(above(page, grid.box, 2)).lower()
                yield PrintedCell(page, Place(_GAMES, round, "games"), str(len(grid.rows)))
                for number, row in enumerate(grid.rows if filled else (), 1):
                    for side in _SIDES:
                        yield PrintedCell(
                            page, Place(_GAMES, f"{round}, game {number}", side), row[side]
                        )


def named(team: Team) -> Judge:
    """Accept any of a team's names, since a sheet prints as much as it has room for."""

    def judge(printed: str) -> str | None:
        names = (team.name, team.short_name, team.place or "", team.code, "")
        return team.name if all(objection(name, printed) is not None for name in names) else None

    return judge


def code_and_name(lines: Sequence[PrintedText]) -> tuple[str, str]:
    """Return the code, which is in bold, and the name. A badge further left has the code too."""
    bold = sorted((line for line in lines if line.bold), key=lambda line: line.box.left)
    return joined(bold[-1:]), joined(line for line in lines if not line.bold)


def _divisions(oracle: Oracle) -> Values:
    ladder, start = oracle.board([]).ladder, oracle.setup.start
    for team in oracle.setup.league.teams:
        opening = figure(ladder.points[team.code])
        if not start or (start.ranked and team.code not in start.level):
            opening = f"#{ladder.rank(team.code)} {opening}"
        yield team.code, "Division", team.division_name
        yield team.code, "Team", named(team)
        yield team.code, "Start", opening if oracle.season else either(opening, "")
        if oracle.season:
            yield from across(team.code, _closing(oracle.season, team.code))


def _closing(season: SeasonRecord, team: str) -> dict[str, Fact]:
    ladder = dict(season.ladder)
    fired = [firing.round for firing in season.firings if firing.team == team]
    return {
        "Close": figure(ladder[team]) if season.seeds else "",
        "Rank": str(list(ladder).index(team) + 1) if season.seeds else "",
        "Coach": in_turn(len(fired)) if fired[1:] else in_turn(*set(fired) - {AFTER_SEASON}),
        "MVP": season.mvp.position if season.mvp and season.mvp.team == team else "",
    }


def _read_divisions(page: PrintedPage, filled: bool) -> Values:
    page = page.chapter(DIVISIONS)
    grids = sorted(framed_grids(page), key=lambda grid: grid.box.top)
    titles = next((grid.titles for grid in grids if "Team" in grid.titles), ())
    if grids and not titles:  # a division's name stands between them and the first grid
        lift = min((t.box.bottom for t, _ in page.find("Start")), default=0)
        heads = [t for t in page.texts if abs(t.box.bottom - lift) < NEAR]
        titles = [text.text for text in sorted(heads, key=lambda text: text.box.left)]
    wanted = ("Start", "Close", "Rank", "Coach", "MVP") if filled else ("Start",)
    for grid in grids:
        division = joined(page.within(Bounds(0, grid.box.top, grid.box.left, grid.box.bottom)))
        division = division or _over(page, grid.box)
        for row in grid.rows:
            code, name = code_and_name(row.lines(0))
            cells = {title: row[n] for n, title in enumerate(titles) if title in wanted}
            cells |= {"Division": division, "Team": name}
            yield from across(code or "a row with no code", cells)


def _over(page: PrintedPage, grid: Bounds) -> str:
    """Read the name of a division that has a box on top of its grid, for want of room beside it."""
    boxes = (shape.box for shape in page.shapes if abs(shape.box.bottom - grid.top) < NEAR)
    return joined(page.within(max(boxes, key=lambda box: box.height, default=grid)))


def tracker(filled: bool) -> tuple[Check, ...]:
    cells = partial(_calendar_cells, filled=filled)
    rounds = Check(CALENDAR, _needed_rounds, cells, _calendar_facts)
    read = partial(_read_divisions, filled=filled)
    return rounds, chart_check(DIVISIONS, _divisions, read, DIVISIONS)
