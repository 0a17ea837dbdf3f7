"""Checks the highlight charts, of which there is a page for each round, or two in large print."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gg_print.charts.rolls import ROLLS
from gg_print.verify.cells import Check, Fact, Facts, Judge, PrintedCell, objection
from gg_print.verify.checks.judges import either
from gg_print.verify.oracle import Oracle, asked_once
from gg_print.verify.page import PrintedPage
from gg_print.verify.probes.highlights import Drawn, draw, top_ranks
from gg_print.verify.probes.season import HIGHLIGHT, rounds_of
from gg_print.verify.tables import CONTINUED, PrintedRow
from gg_print.verify.values import Values, across, cells_in, facts_in, roll_tables
from gg_print.verify.words import agreed, signed, yes

_OPPONENT = re.compile(r"the (?:No\. (\d+) team|team (\d+) ranks? (higher|lower))")
_ROUND = re.compile(rf"Round (\d+)(?:{CONTINUED})?")


def on_each_round(
    name: str,
    chart: str,
    expected: Callable[[Oracle, int], Values],
    printed: Callable[[PrintedPage], Values],
    allowed: Callable[[Oracle, int], Values] = lambda oracle, round: (),
) -> Check:
    """Make the check of a chart on every round's page. `chart` has {} for the round's number."""

    def facts(values: Callable[[Oracle, int], Values], oracle: Oracle) -> Facts:
        each = (facts_in(chart.format(n), values(oracle, n)) for n in rounds_of(oracle, HIGHLIGHT))
        return {place: fact for of_round in each for place, fact in of_round.items()}

    def read(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
        for page in pages:
            # In large print, a round's lower page names it only over the stories.
            for title in page.banners or [text.text for text in page.texts]:
                if round := _ROUND.fullmatch(title):
                    yield from cells_in(page, chart.format(round[1]), printed(page))

    return Check(name, partial(facts, expected), read, partial(facts, allowed))


@asked_once
def drawn_rows(oracle: Oracle, round: int) -> dict[int, list[Drawn]]:
    """Draw each row for the lowest team that takes a top figure, and for the team below it."""
    last_top = max(top_ranks(oracle), default=1)
    ranks = last_top, min(last_top + 1, oracle.ranks[-1])
    return {roll: [draw(oracle, rank, round=round, roll=roll) for rank in ranks] for roll in ROLLS}


def _rows(oracle: Oracle, round: int) -> Values:
    for roll, both in drawn_rows(oracle, round).items():
        yield from across(roll, _row_facts(oracle, round, roll, both))


def _row_facts(oracle: Oracle, round: int, roll: int, both: list[Drawn]) -> dict[str, Fact]:
    top, other = both
    facts: dict[str, Fact] = {**_effects(other)}
    if (at_top := _effects(top)) != facts:
        facts = {column: agreed([at_top[column], facts[column]]) for column in facts}
    suffix = "".join(f" ({position})" for position in other.hurt)
    if other.highlight.opponent:
        facts["Story"] = _with_opponent(oracle, round, roll, suffix)
    else:
        facts["Story"] = agreed(drawn.highlight.story + suffix for drawn in both)
    if top.highlight.rank == other.highlight.rank:  # every team is a top team
        other = draw(oracle.staged(top_ranks=0), 1, round=round, roll=roll)
    facts["Points"] = signed(other.points)
    facts["Top"] = (
        signed(top.points) if top.points != other.points else either(signed(top.points), "")
    )
    return facts


def _effects(drawn: Drawn) -> dict[str, str]:
    board, hurt = drawn.board, yes(drawn.hurt)
    coach = "Notice" if board.on_notice else ""
    if board.firings:
        coach = "Fired"
    return {
        "QB": signed(drawn.qb) if drawn.qb else "",
        "HC": f"{signed(drawn.hc) if drawn.hc else ''} {coach}".strip(),
        "italics": hurt,
        "cross": hurt,
        "star": yes(drawn.highlight.record),
    }


def _with_opponent(oracle: Oracle, round: int, roll: int, suffix: str) -> Judge:
    """Judge whether the page leads to the team that the engine names, at every featured rank."""
    stories = {
        rank: draw(oracle, rank, round=round, roll=roll).highlight.story for rank in oracle.ranks
    }

    def judge(printed: str) -> str | None:
        for rank, story in stories.items():
            readings = [
                printed.replace(match[0], _team_meant(oracle, rank, match))
                for match in _OPPONENT.finditer(printed)
            ]
            if all(objection(story + suffix, reading) for reading in readings):
                return f"{story}{suffix} (for the team ranked {rank})"
        return None

    return judge


def _team_meant(oracle: Oracle, rank: int, words: re.Match[str]) -> str:
    number, away, way = words.groups()
    other = int(number) if number else rank + int(away) * (-1 if way == "higher" else 1)
    team = oracle.teams[opponent_rank(oracle, rank, min(max(other, 1), oracle.ranks[-1])) - 1]
    return oracle.setup.league.by_code[team].in_a_sentence


def opponent_rank(oracle: Oracle, rank: int, drawn: int) -> int:
    """Return the rank that is met: for a team drawn against itself, the next down or else up."""
    if drawn != rank:
        return drawn
    return rank + 1 if rank < oracle.ranks[-1] else rank - 1


def read_row(row: PrintedRow) -> dict[str, str]:
    marks = row.marks
    # Large print leaves out a Top column that would be empty.
    cells = {"Top": ""} | {_column(title): row[title] for title in row.titles[1:]}
    return cells | {
        "italics": yes(row.italic("Story")),
        "cross": yes("cross" in marks),
        "star": yes("star" in marks),
    }


def _column(title: str) -> str:
    if title.startswith("Top "):
        return "Top"
    return "Story" if _ROUND.fullmatch(title) else title


CHECK = on_each_round("Highlight rows", "Round {}", _rows, partial(roll_tables, read=read_row))
