"""Checks a report's ladder, and its standings by division."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gg_print.verify.cells import Check, Fact, Facts, Place, PrintedCell
from gg_print.verify.checks.tracker import code_and_name, named
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import Bounds, PrintedPage, PrintedText, titled_pages
from gg_print.verify.tables import NEAR, joined
from gg_print.verify.values import across, cells_in, facts_in
from gg_print.verify.words import figure, signed

STANDINGS, LADDER = "Final standings", "Final ladder"
TITLES = f"{STANDINGS}|Standings so far"
_FIGURES = {
    "Points": ("Rank", "Points", "QB", "HC"),
    "Change": ("Seed", "Start", "Close", "Now", "Change"),
}


def _facts(oracle: Oracle) -> Facts:
    season, league, facts = oracle.season, oracle.setup.league, dict[Place, Fact]()
    if season is None:
        return facts
    seeded = season.waiting.seeds if season.waiting else season.seeds
    opening, places = dict(season.opening), dict[str, int]()
    for rank, (code, points) in enumerate(season.ladder, 1):
        team = league.by_code[code]
        line = {"Rank": rank, "Team": code, "Name": named(team), "Points": figure(points)}
        if not season.seeds:
            marks = {"QB": season.teams[code].qb_points, "HC": season.teams[code].hc_points}
            line |= {title: "" if left is None else figure(left) for title, left in marks.items()}
        facts |= facts_in(LADDER, across(f"line {rank}", line))
        division, seeds = team.division_name, seeded[team.conference]
        places[division] = places.get(division, 0) + 1
        line = {
            "Team": named(team),
            "Seed": str(seeds.index(code) + 1) if code in seeds else "",
            "Start": figure(opening[code]),
            "Close" if season.seeds else "Now": figure(points),
            "Change": signed(points - opening[code]),
        }
        facts |= facts_in(_chart(division), across(f"line {places[division]}", line))
    return facts


def _chart(division: str) -> str:
    # Without its spaces, since a long name may be broken anywhere.
    return f"{STANDINGS} ({division.replace(' ', '')})"


def _strips(page: PrintedPage, title: str) -> list[Bounds]:
    marks = [text.box for text, _ in page.find(title)]
    return sorted({s.box for s in page.shapes if any(s.box.holds(m.x, m.y) for m in marks)})


def _lists(
    page: PrintedPage, last_title: str
) -> Iterator[tuple[str, str, dict[str, str], list[PrintedText]]]:
    """Yield each line under a strip of titles: the strip's name, its row, figures and text."""
    every = [strip for title in _FIGURES for strip in _strips(page, title)]
    for strip in _strips(page, last_title):
        below = (s for s in every if s.top > strip.bottom and abs(s.left - strip.left) < NEAR)
        end = min((other.top for other in below), default=9999)
        rules = {
            round(box.y, 1)
            for box in (shape.box for shape in page.shapes)
            if not box.height and abs(box.left - strip.left) < NEAR and strip.bottom < box.y < end
        }
        heads = page.within(strip)
        titles = [text for text in heads if text.text in _FIGURES[last_title]]
        words = joined(text for text in heads if text not in titles)
        for number, (top, bottom) in enumerate(pairwise([strip.bottom, *sorted(rules)]), 1):
            texts = page.within(strip._replace(top=top, bottom=bottom))
            under = {t.text: [x for x in texts if abs(x.box.x - t.box.x) < 5] for t in titles}
            rest = [text for text in texts if not any(text in cell for cell in under.values())]
            yield words, f"line {number}", {t: joined(cell) for t, cell in under.items()}, rest


def _cells(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    for page in titled_pages(pages, TITLES):
        for _, row, line, rest in _lists(page, "Points"):
            line["Team"], line["Name"] = code_and_name(rest)
            yield from cells_in(page, LADDER, across(row, line))
        for division, row, line, rest in _lists(page, "Change"):
            yield from cells_in(page, _chart(division), across(row, line | {"Team": joined(rest)}))


CHECK = Check(STANDINGS, _facts, _cells)
