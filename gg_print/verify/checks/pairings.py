"""Checks the charts that pick teams: the Identifier, Winners & Losers, and the matchups."""

import re
from collections.abc import Iterator, Sequence
from statistics import mode

from gg_print.charts.rolls import ROLLS
from gg_print.verify.cells import Check, Facts, Judge, Place, PrintedCell
from gg_print.verify.checks.highlights import opponent_rank
from gg_print.verify.checks.judges import anything
from gg_print.verify.oracle import Oracle, asked_once
from gg_print.verify.page import PrintedPage, titled_pages
from gg_print.verify.probes import games
from gg_print.verify.probes.highlights import featured_ranks
from gg_print.verify.probes.season import SPOTLIGHT, WINNERS_LOSERS, calendar, rounds_of
from gg_print.verify.tables import PrintedRow, PrintedTable, grids_under
from gg_print.verify.values import (
    Values,
    across,
    cells_in,
    chart_check,
    down,
    facts_in,
    numbered_rows,
    roll_tables,
    table_check,
)
from gg_print.verify.words import NUMBERS, SPAN, agreed, numbers_in, signed, spans


def _identifier_facts(oracle: Oracle) -> Facts:
    facts = {}
    for band, _ in oracle.charts.identifier.spans():
        rounds = [round for round in calendar(oracle) if round in band] or [band[0]]
        chart = f"Identifier {spans(n for n in NUMBERS if n in band)}"
        for roll in ROLLS:
            ranks = (featured_ranks(oracle, round)[roll] for round in rounds)
            facts[Place(chart, str(roll), "Rank")] = agreed(ranks)
    return facts


def _identifier_cells(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    for page, match, grid in grids_under(titled_pages(pages, "Identifier.*"), f"Rounds? ({SPAN})"):
        chart = f"Identifier {spans(n for n in numbers_in(match[1]) if n in NUMBERS)}"
        yield from cells_in(page, chart, down("Rank", grid))


def _winners_losers(oracle: Oracle) -> Values:
    visitors = {roll: games.paired_ranks(oracle, roll, ROLLS[0])[0] for roll in ROLLS}
    firsts = list({rank: roll for roll, rank in visitors.items()}.values())[:3]
    for roll, game in games.unshifted_results(oracle).items():
        yield roll, "Visitor", visitors[roll]
        yield (
            roll,
            "Home",
            _home_rank(oracle, [games.paired_ranks(oracle, one, roll) for one in firsts]),
        )
        yield roll, "Winner", "Home" if game.winner == game.home else "Visitor"
        yield roll, "Story", game.quick.story if game.quick else ""


def _home_rank(oracle: Oracle, pairs: list[tuple[int, int]]) -> Judge:
    def judge(printed: str) -> str | None:
        fits = printed.isdecimal() and all(
            opponent_rank(oracle, v, int(printed)) == h for v, h in pairs
        )
        return None if fits else str(mode(home for _, home in pairs))

    return judge


def shifts(chart: str, page_title: str, heading: str = "Shifts") -> Check:
    check = table_check(chart, _shifts, _by_gap, heading, page_title)
    return check._replace(allowed=lambda oracle: facts_in(chart, _impossible_gaps(oracle)))


def _impossible_gaps(oracle: Oracle) -> Values:
    """Let a row such as 0–9 or 21+ cover gaps that no two teams can have."""
    for gap in (gap for gap in NUMBERS if gap not in oracle.ranks[:-1]):
        yield from across(f"{gap} apart", {"Home higher": anything, "Visitor higher": anything})


def _shifts(oracle: Oracle) -> Values:
    for gap, (home_higher, visitor_higher) in games.shifts(oracle).items():
        yield f"{gap} apart", "Home higher", signed(home_higher)
        yield f"{gap} apart", "Visitor higher", signed(visitor_higher)


def _by_gap(table: PrintedTable) -> Values:
    def by_side(row: PrintedRow) -> dict[str, str]:
        return {title.replace(" is ", " "): row[title] for title in row.titles[1:]}

    return numbered_rows(table, by_side, numbers_in, "{} apart")


@asked_once
def _slots(oracle: Oracle) -> dict[str, tuple[str, ...]]:
    """List every way in which a page can name a team, and who that is on each of the ladders."""
    groups = {"": set(oracle.teams)}
    for conference, divisions in oracle.setup.league.conferences.items():
        groups[conference] = {team.code for teams in divisions.values() for team in teams}
        for name, division in divisions.items():
            alone = len(groups[conference]) == len(oracle.teams)
            groups[name if alone else division[0].division_name] = {t.code for t in division}
    slots = {}
    for name, members in groups.items():
        orders = ([team for team in order if team in members] for order in games.ladders(oracle))
        for place, teams in enumerate(zip(*orders, strict=True), 1):
            slots[f"{name} {place}".strip()] = teams
    return slots


@asked_once
def _unspaced_slots(oracle: Oracle) -> dict[str, tuple[str, ...]]:
    """Drop the spaces, since a long name may be broken anywhere."""
    return {name.replace(" ", ""): teams for name, teams in _slots(oracle).items()}


def _matchup(oracle: Oracle, round: int, roll: int) -> Judge:
    met, slots = games.matchups(oracle, round, roll), _unspaced_slots(oracle)

    def judge(printed: str) -> str | None:
        for at in re.finditer("(?= at )", printed):
            sides = printed[: at.start()], printed[at.start() + 4 :]
            visitors, homes = (slots.get(side.replace(" ", "")) for side in sides)
            if visitors and homes and met == _pairs(oracle, visitors, homes):
                return None
        return " at ".join(_slot_name(oracle, teams) for teams in zip(*met, strict=True))

    return judge


def _pairs(oracle: Oracle, visitors: Sequence[str], homes: Sequence[str]) -> list[tuple[str, str]]:
    return [
        (visitor, order[opponent_rank(oracle, order.index(visitor) + 1, order.index(home) + 1) - 1])
        for order, visitor, home in zip(games.ladders(oracle), visitors, homes, strict=True)
    ]


def _slot_name(oracle: Oracle, teams: Sequence[str]) -> str:
    slots = _slots(oracle)
    return max(slots, key=lambda name: sum(map(str.__eq__, slots[name], teams)))


def _matchups(oracle: Oracle) -> Values:
    for round in rounds_of(oracle, SPOTLIGHT):
        yield from down(f"Round {round}", {roll: _matchup(oracle, round, roll) for roll in ROLLS})


IDENTIFIER = Check("Identifier", _identifier_facts, _identifier_cells)
CHECKS = (
    chart_check(WINNERS_LOSERS, _winners_losers, roll_tables, WINNERS_LOSERS),
    shifts("Shifts", WINNERS_LOSERS),
    table_check("Spotlight matchups", _matchups, numbered_rows),
)
