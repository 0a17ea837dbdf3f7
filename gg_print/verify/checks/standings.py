"""Checks a report's ladder, and its standings by division."""

from collections.abc import Iterator, Sequence

from gg_print.analysis.won_lost import won_and_lost
from gg_print.verify.cells import Check, Fact, Facts, Place, PrintedCell
from gg_print.verify.checks.tracker import named
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.tables import tables
from gg_print.verify.values import across, cells_in, facts_in, titled
from gg_print.verify.words import figure, signed

STANDINGS, LADDER = "Final standings", "Final ladder"
TITLES = f"{STANDINGS}|Standings so far"


def _facts(oracle: Oracle) -> Facts:
    season, league, facts = oracle.season, oracle.setup.league, dict[Place, Fact]()
    if season is None:
        return facts
    seeded = season.waiting.seeds if season.waiting else season.seeds
    opening, places = dict(season.opening), dict[str, int]()
    records = won_and_lost(season)
    for rank, (code, points) in enumerate(season.ladder, 1):
        team = league.by_code[code]
        line = {"Rank": rank, "Team": named(team), "Points": figure(points)}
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
        line |= {"W–L": "{}–{}".format(*records[code])} if records else {}
        facts |= facts_in(_chart(division), across(f"line {places[division]}", line))
    return facts


def _chart(division: str) -> str:
    # Without its spaces, since a long name may be broken anywhere.
    return f"{STANDINGS} ({division.replace(' ', '')})"


def _cells(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    for page in titled_pages(pages, TITLES):
        for table in tables(page):
            first, *others = table.titles or [""]
            for number, row in enumerate(table.rows, 1):
                if first == "Rank":
                    chart, line = LADDER, {first: row[0], "Team": row[1]}
                    line |= {title: row[title] for title in others[1:]}
                elif "Start" in others:
                    chart, line = _chart(first), {"Team": row[0], **titled(row)}
                else:
                    break
                yield from cells_in(page, chart, across(f"line {number}", line))


CHECK = Check(STANDINGS, _facts, _cells)
