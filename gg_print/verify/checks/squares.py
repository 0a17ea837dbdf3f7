"""Checks the team squares and the ladder mat."""

import re
from collections.abc import Iterator, Sequence

from gg_print.league.teams import Team
from gg_print.verify.cells import Check, Facts, Judge, PrintedCell
from gg_print.verify.checks.judges import either
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import Bounds, PrintedPage, PrintedText, titled_pages
from gg_print.verify.probes.highlights import top_ranks
from gg_print.verify.probes.season import opening_points
from gg_print.verify.tables import joined
from gg_print.verify.values import Values, across, cells_in, chart_check, facts_in
from gg_print.verify.words import FIGURE, figure

_SQUARES, _MAT = "Team squares", "Ladder mat"
_LABELS = ["QB", "HC", "Start"]  # in the order painted, after a square's name


def _places(oracle: Oracle) -> Values:
    top = top_ranks(oracle)
    for rank, points in opening_points(oracle).items():
        cells = {"Start": figure(points), "Top": len(top) if rank in top else ""}
        yield from across(f"rank {rank}", cells)


def _read_places(page: PrintedPage) -> Values:
    places = re.findall(rf"(\d+) (?:Top (\d+) )?Starts with ({FIGURE})", page.prose)
    for rank, top, start in places:
        yield from across(f"rank {rank}", {"Start": start, "Top": top})


def _headed(team: Team) -> Judge:
    """Accept the team's name and then its division, however the lines break."""
    city = team.name.removesuffix(f" {team.nickname}")
    heads = [
        f"{name}{division}".replace(" ", "")
        for name in (team.name, city + team.short_name, f"Team {team.code}")
        for division in (team.division_name, team.division)
    ]
    does = f"{team.name} {team.division_name}"
    return lambda printed: None if any(head in printed.replace(" ", "") for head in heads) else does


def _figures(rank: object, start: object, now: str, qb: object, hc: object) -> str:
    return f"#{rank}, Start {start}{now and f', now {now}'}, QB {qb or 'none'}, HC {hc or 'none'}"


def _squares(oracle: Oracle) -> Facts:
    board, values = oracle.board([]).at_the_start(), list[tuple[object, object, object]]()
    for number, team in enumerate(oracle.setup.league.teams, 1):
        code = team.code
        marks = board.qb_points.get(code), board.hc_points.get(code)
        start = figure(oracle.setup.opening_points[code])
        now = figure(board.ladder.points[code]) if oracle.setup.start else ""
        filled = _figures(board.ladder.rank(code), start, now, *marks)
        values += across(f"square {number}", {"Team": _headed(team), "Figures": either(filled, "")})
    return facts_in(_SQUARES, values)


def _cut_out(page: PrintedPage) -> Iterator[dict[str, str]]:
    texts, first = page.texts, 0
    for at in range(len(texts)):
        if [text.text for text in texts[at : at + 3]] != _LABELS:
            continue
        left, right = texts[at].box, texts[at + 1].box
        foot = Bounds(left.left, left.top - left.height, right.right, left.bottom)
        entries = [text for text in texts[at + 3 : at + 6] if foot.holds(text.box.x, text.box.y)]
        above = (t for t in texts[first:at] if foot.top - foot.width < t.box.y < foot.top)
        head = joined(above)
        rank, now = [("", ""), *re.findall(rf", ?#(\d+)(?:.* ({FIGURE})$)?", head)][-1]
        first = at + 3 + len(entries)
        if not head.endswith("Spare square for"):
            qb, start, hc = _in_thirds(foot, entries)
            yield {
                "Team": head,
                "Figures": _figures(rank, start, now, qb, hc) if rank or entries else "",
            }


def _in_thirds(foot: Bounds, entries: Sequence[PrintedText]) -> list[str]:
    thirds = ["", "", ""]
    for text in entries:
        thirds[min(int(3 * (text.box.x - foot.left) / foot.width), 2)] += text.text
    return thirds


def _read_squares(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    squares = ((page, cells) for page in titled_pages(pages, _SQUARES) for cells in _cut_out(page))
    for number, (page, cells) in enumerate(squares, 1):
        yield from cells_in(page, _SQUARES, across(f"square {number}", cells))


CHECKS = Check(_SQUARES, _squares, _read_squares), chart_check(_MAT, _places, _read_places, _MAT)
