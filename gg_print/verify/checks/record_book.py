"""Checks a record book against the dynasty that is saved beside it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from statistics import fmean

from gg_print.analysis.history import History, TeamYear
from gg_print.text.words import some, times
from gg_print.verify.cells import Check, Judge, PrintedCell
from gg_print.verify.checks.record_book_prose import named
from gg_print.verify.oracle import Oracle, asked_once
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.passages import ANYTHING, WORDING, either, say, saying
from gg_print.verify.reading.legibility import luminance
from gg_print.verify.statements import Statement, statements
from gg_print.verify.tables import tables
from gg_print.verify.values import Values, across, cells_in, chart_check, facts_in, labelled_rows
from gg_print.verify.words import figure

TITLE = "Record book"
_FRONT, _FRANCHISES, _HALL = "The record book", "The franchises", "Hall of Champions"
_FIGURES = ("Titles", "Finals", "Playoffs", "Streak", "Drought")
_BARS, _MOST_BARS = "Finish by year", 100


@asked_once
def _history(oracle: Oracle) -> History:
    assert oracle.dynasty
    return History(oracle.dynasty)


def _hall(oracle: Oracle) -> Values:
    history = _history(oracle)
    for number, year in enumerate(history.dynasty.seasons, 1):
        teams, final = history.dynasty.league(year).by_code, year.final
        overtime = f" {final.overtimes if final.overtimes > 1 else ''}OT" if final.overtimes else ""
        name = f" {year.mvp_name}" if year.mvp_name else ""
        mvp = year.mvp and f"{year.mvp.position}{name}, {teams[year.mvp.team].short_name}"
        line = {
            "Champion": teams[year.champion].name,
            "Runner-up": teams[final.loser].name,
            "Score": f"{final.score[0]}–{final.score[1]}{overtime}" if final.score else "",
            "MVP": mvp or "",
        }
        yield from across(f"season {number}", line)


def _hall_lines(page: PrintedPage) -> Values:
    for table in tables(page):
        yield from ((f"season {row}", title, says) for row, title, says in labelled_rows(table))


def _franchises(oracle: Oracle) -> Values:
    for each in _history(oracle).franchises:
        counts = len(each.titles), each.finals, each.playoff_years
        figures = *counts, each.longest(True), each.longest(False)
        yield from across(_unspaced(each.team.name), dict(zip(_FIGURES, figures, strict=True)))


def _unspaced(name: str) -> str:
    return name.replace(" ", "")  # a long name may be broken anywhere


def _franchise_lines(page: PrintedPage) -> Values:
    for row in (row for table in tables(page) for row in table.rows):
        yield from across(_unspaced(row["Team"]), {title: row[title] for title in _FIGURES})


def _bars(oracle: Oracle) -> Values:
    """A bar's height is told in hundredths of the tallest."""
    history = _history(oracle)
    span = -(-history.length // _MOST_BARS)
    bars = {
        (_unspaced(each.team.name), f"bar {number}"): list(years)
        for each in history.franchises
        for number, (_, years) in enumerate(
            groupby(each.years, lambda y: (y.number - 1) // span), 1
        )
    }
    heights = {bar: fmean((y.of + 1 - y.finish) / y.of for y in bars[bar]) for bar in bars}
    tallest = max(heights.values())
    for bar, years in bars.items():
        dark, dot = 2 * sum(y.playoffs for y in years) >= len(years), any(y.title for y in years)
        yield *bar, _bar_judge(heights[bar] / tallest, _bar_look(dark, dot))


def _bar_look(dark: bool, dot: bool) -> str:
    return f"{'dark' if dark else 'pale'}{', with a dot' if dot else ''}"


def _bar_judge(height: float, look: str) -> Judge:
    def judge(printed: str) -> str | None:
        drawn, _, shown = printed.partition(" high, ")
        return (
            None
            if abs(int(drawn) - 100 * height) < 1 and shown == look
            else f"{100 * height:.0f} high, {look}"
        )

    return judge


def _read_bars(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    """Read all of the table's pages at once, since the tallest bar may be on any of them."""
    found = [(page, *bar) for page in titled_pages(pages, _FRANCHISES) for bar in _drawn_bars(page)]
    tallest = max((height for _, _, height, _ in found), default=0) or 1
    for page, bar, height, look in found:
        yield from cells_in(page, _BARS, [(*bar, f"{100 * height / tallest:.0f} high, {look}")])


def _drawn_bars(page: PrintedPage) -> Iterator[tuple[tuple[str, str], float, str]]:
    for row in (row for table in tables(page) for row in table.rows):
        edge = max((text.box.right for text in row.lines(_FIGURES[-1])), default=row.box.right)
        drawn = [
            s
            for s in page.shapes
            if s.fill and s.box.left > edge and row.box.holds(s.box.x, s.box.y)
        ]
        dots = [s.box.x for s in drawn if len(s.outline.loops[0]) > 5]
        bars = sorted((s for s in drawn if len(s.outline.loops[0]) <= 5), key=lambda s: s.box.x)
        for number, bar in enumerate(bars, 1):
            dark = bool(bar.fill and bar.fill.color and luminance(bar.fill.color) < 0.5)
            look = _bar_look(dark, any(bar.box.left < x < bar.box.right for x in dots))
            yield (_unspaced(row["Team"]), f"bar {number}"), bar.box.height, look


def _holding(*numbers: int) -> Judge:
    """Accept a sentence that has these figures, in this order. A name may have one too."""
    return saying(*(say(ANYTHING, figure(number)) for number in numbers), ANYTHING)


def _records(oracle: Oracle) -> Values:
    history = _history(oracle)
    best, tenures = history.best_season(), history.longest_tenures()
    yield from _record("Best season", best.team.name, best.number, _holding(best.points))
    for name, upward in {"Greatest turnaround": True, "Greatest collapse": False}.items():
        if swing := history.greatest_swing(upward):
            how = _holding(swing.before.finish, swing.after.finish)
            yield from _record(name, swing.after.team.name, swing.after.number, how)
    if upset := history.biggest_upset():
        how = _holding(upset.winner.finish, upset.loser.finish, *upset.game.score or ())
        yield from _record("Biggest upset", upset.winner.team.name, upset.winner.number, how)
    if final := history.best_final():
        how = _holding(*final.game.score or ())
        yield from _record("Best final", final.winner.team.name, final.winner.number, how)
    if tenures and history.length > 1:
        years = tenures[0]
        when = "–".join(map(str, dict.fromkeys([years[0].number, years[-1].number])))
        yield from _record("Longest-serving coach", years[-1].team.name, when, _served(tenures))


def _served(tenures: list[list[TeamYear]]) -> Judge:
    years, *others = tenures
    name = next((year.coach for year in years if year.coach), None)
    counts = {"title": sum(y.title for y in years), "playoff trip": sum(y.playoffs for y in years)}
    won = [some(count, noun) for noun, count in counts.items() if count]
    served = say(name or "", "served", some(len(years), "full season"))
    shared = say("shared with", some(len(others), "other")) if others else ""
    return saying(served, *(say(WORDING, each) for each in won), WORDING, shared)


def _record(name: str, team: str, season: object, how: Judge) -> Values:
    return across(name, {"Team": team, "Season": season, "How": how})


def _mvps(oracle: Oracle) -> Values:
    history = _history(oracle)
    won: defaultdict[str, dict[tuple[str | None, str], list[TeamYear]]] = defaultdict(dict)
    for year, teams in zip(history.dynasty.seasons, history.years, strict=True):
        if year.mvp:
            winner = teams[year.mvp.team]
            who = year.mvp_name, winner.team.short_name
            won[year.mvp.position].setdefault(who, []).append(winner)
    for position, winners in won.items():
        told = []
        for (name, _), years in winners.items():
            when = either(say(*(year.number for year in years)), times(len(years)))
            told.append(say(say(name, "of") if name else "", named(years[0].team), when))
        awards = sum(map(len, winners.values()))
        yield from across(position, {"Awards": awards, "Teams and seasons": saying(*told)})


def _table_with(title: str, page: PrintedPage) -> Values:
    return [cell for t in tables(page) if title in t.titles for cell in labelled_rows(t)]


_LENGTH = Statement("seasons", r"· (\d+) seasons?", lambda oracle: _history(oracle).length)
CHECKS = (
    statements(TITLE, [_LENGTH], _FRONT),
    chart_check("Records", _records, partial(_table_with, "How"), _FRONT),
    chart_check("Most valuable players", _mvps, partial(_table_with, "Awards"), _FRONT),
    chart_check(_FRANCHISES, _franchises, _franchise_lines, _FRANCHISES),
    Check(_BARS, lambda oracle: facts_in(_BARS, _bars(oracle)), _read_bars),
    chart_check(_HALL, _hall, _hall_lines, _HALL),
)
