"""The reference charts that pick teams: the Identifier, Winners & Losers, and the matchups."""

import re
from collections.abc import Iterator, Sequence
from statistics import mode

from gg_print.charts.rolls import ROLLS
from gg_print.verify.cells import Cell, Check, Fact, Facts, Judge, Place
from gg_print.verify.checks.highlights import opponent_rank
from gg_print.verify.engine import Engine, remembered
from gg_print.verify.page import Page, titled_pages
from gg_print.verify.probes import games
from gg_print.verify.probes.highlights import featured_ranks
from gg_print.verify.probes.season import SPOTLIGHT, calendar, rounds_of
from gg_print.verify.rows import numbered_rows
from gg_print.verify.tables import Row, Table, grids_under, tables, tables_under
from gg_print.verify.words import NUMBERS, SPAN, agreed, numbers_in, signed, spans

WINNERS_LOSERS = "Winners & Losers"


def _identifier_facts(engine: Engine) -> Facts:
    facts = {}
    for band, _ in engine.charts.identifier.spans():
        rounds = [round for round in calendar(engine) if round in band] or [band[0]]
        chart = f"Identifier {spans(n for n in NUMBERS if n in band)}"
        for roll in ROLLS:
            ranks = (featured_ranks(engine, round)[roll] for round in rounds)
            facts[Place(chart, str(roll), "Rank")] = agreed(ranks)
    return facts


def _identifier_cells(pages: Sequence[Page]) -> Iterator[Cell]:
    for page, match, grid in grids_under(titled_pages(pages, "Identifier.*"), f"Rounds? ({SPAN})"):
        chart = f"Identifier {spans(n for n in numbers_in(match[1]) if n in NUMBERS)}"
        yield from (Cell(page, Place(chart, str(roll), "Rank"), grid[roll]) for roll in grid)


def _winners_losers_facts(engine: Engine) -> Facts:
    visitors = {roll: games.paired_ranks(engine, roll, ROLLS[0])[0] for roll in ROLLS}
    firsts = list({rank: roll for roll, rank in visitors.items()}.values())[:3]
    facts: dict[Place, Fact] = {}
    for roll, game in games.unshifted_results(engine).items():
        row: dict[str, Fact] = {
            "Visitor": str(visitors[roll]),
            "Home": _home_rank([games.paired_ranks(engine, first, roll) for first in firsts]),
            "Winner": "Home" if game.winner == game.home else "Visitor",
            "Story": game.quick.story if game.quick else "",
        }
        facts |= {Place(WINNERS_LOSERS, str(roll), title): fact for title, fact in row.items()}
    return facts


def _home_rank(pairs: list[tuple[int, int]]) -> Judge:
    def judge(printed: str) -> str | None:
        fits = printed.isdecimal() and all(opponent_rank(v, int(printed)) == h for v, h in pairs)
        return None if fits else str(mode(home for _, home in pairs))

    return judge


def _winners_losers_cells(pages: Sequence[Page]) -> Iterator[Cell]:
    for page in titled_pages(pages, WINNERS_LOSERS):
        for table in tables(page):
            if "Roll" in table.titles:
                yield from numbered_rows(page, WINNERS_LOSERS, table)


def shifts(chart: str, page_title: str, heading: str = "Shifts") -> Check:
    sides = "Home higher", "Visitor higher"

    def expected(engine: Engine) -> Facts:
        return {
            Place(chart, f"{gap} apart", side): signed(places)
            for gap, both in games.shifts(engine).items()
            for side, places in zip(sides, both, strict=True)
        }

    def by_side(row: Row) -> dict[str, str]:
        return {title.replace(" is ", " "): row[title] for title in row.titles[1:]}

    def read(pages: Sequence[Page]) -> Iterator[Cell]:
        for page, _, table in tables_under(titled_pages(pages, page_title), heading):
            # No two teams are 0 ranks apart, or 32.
            possible = [row for row in table.rows if _gaps(row[0]) or not numbers_in(row[0])]
            table = Table(table.box, table.titles, possible)
            yield from numbered_rows(page, chart, table, by_side, _gaps, "{} apart")

    return Check(chart, expected, read)


def _gaps(text: str) -> list[int]:
    return [gap for gap in numbers_in(text) if gap in games.GAPS]


@remembered
def _slots(engine: Engine) -> dict[str, tuple[str, ...]]:
    """Every way in which a page can name a team, and who that is on each of the ladders."""
    groups = {"": set(engine.teams)}
    for conference, divisions in engine.setup.league.conferences.items():
        groups[conference] = {team.code for teams in divisions.values() for team in teams}
        groups |= {f"{conference} {name}": {t.code for t in ts} for name, ts in divisions.items()}
    return {
        f"{name} {place}".strip(): teams
        for name, members in groups.items()
        for place, teams in enumerate(
            zip(
                *([t for t in order if t in members] for order in games.ladders(engine)),
                strict=True,
            ),
            1,
        )
    }


@remembered
def _unspaced_slots(engine: Engine) -> dict[str, tuple[str, ...]]:
    """A long name may be broken anywhere."""
    return {name.replace(" ", ""): teams for name, teams in _slots(engine).items()}


def _matchup(engine: Engine, round: int, roll: int) -> Judge:
    met, slots = games.matchups(engine, round, roll), _unspaced_slots(engine)

    def judge(printed: str) -> str | None:
        for at in re.finditer("(?= at )", printed):
            sides = printed[: at.start()], printed[at.start() + 4 :]
            visitors, homes = (slots.get(side.replace(" ", "")) for side in sides)
            if visitors and homes and met == _pairs(engine, visitors, homes):
                return None
        return " at ".join(_slot_name(engine, teams) for teams in zip(*met, strict=True))

    return judge


def _pairs(engine: Engine, visitors: Sequence[str], homes: Sequence[str]) -> list[tuple[str, str]]:
    return [
        (visitor, order[opponent_rank(order.index(visitor) + 1, order.index(home) + 1) - 1])
        for order, visitor, home in zip(games.ladders(engine), visitors, homes, strict=True)
    ]


def _slot_name(engine: Engine, teams: Sequence[str]) -> str:
    slots = _slots(engine)
    return max(slots, key=lambda name: sum(map(str.__eq__, slots[name], teams)))


def _matchup_facts(engine: Engine) -> Facts:
    return {
        Place("Spotlight matchups", str(roll), f"Round {round}"): _matchup(engine, round, roll)
        for round in rounds_of(engine, SPOTLIGHT)
        for roll in ROLLS
    }


def _matchup_cells(pages: Sequence[Page]) -> Iterator[Cell]:
    for page, _, table in tables_under(pages, "Spotlight matchups"):
        yield from numbered_rows(page, "Spotlight matchups", table)


CHECKS = (
    Check("Identifier", _identifier_facts, _identifier_cells),
    Check(WINNERS_LOSERS, _winners_losers_facts, _winners_losers_cells),
    shifts("Shifts", WINNERS_LOSERS),
    Check("Spotlight matchups", _matchup_facts, _matchup_cells),
)
