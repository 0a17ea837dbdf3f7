"""Checks the playoff bracket: who meets whom, the scores, and where each line leads."""

from collections.abc import Iterator, Sequence, Set
from functools import partial
from math import dist
from typing import NamedTuple

from gg_print.engine.playoffs import seed_teams
from gg_print.names import PLAYOFF_ROUNDS, PlayoffRound
from gg_print.record.season import SeasonRecord
from gg_print.verify.cells import Check, Place, PrintedCell
from gg_print.verify.checks.line_scores import final_score
from gg_print.verify.checks.tracker import named
from gg_print.verify.frames import framed_grids
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import Bounds, PrintedPage, PrintedText, titled_pages
from gg_print.verify.probes.season import ROUND_NAMES, playoff_games, playoff_rounds, round_name
from gg_print.verify.tables import PrintedRow, PrintedTable, joined
from gg_print.verify.values import Values, across, cells_in, chart_check

BRACKET = "Playoff bracket"
_LABEL_SIZE = 12
_HALVES = ("upper conference", "lower conference")


class _Slot(NamedTuple):
    """Holds one team's line, and any other in its box."""

    round: PlayoffRound
    half: str  # empty in a league of one conference
    row: PrintedRow
    others: list[PrintedRow]


def _row(round: PlayoffRound, half: str, seed: object = None) -> str:
    """Call a round by its usual name, since two of a league's own may be alike."""
    return ", ".join(
        filter(None, [ROUND_NAMES[round], half, "" if seed is None else f"seed {seed}"])
    )


def _expected(oracle: Oracle) -> Values:
    rounds = playoff_rounds(oracle)
    season = oracle.season if oracle.season and oracle.season.seeds else None
    seeds = season.seeds if season else seed_teams(oracle.board([]))
    games = list(season.games_so_far if season else playoff_games(oracle))
    begun = {(game.round, team) for game in games for team in (game.visitor, game.home)}
    # The first round's games are all shown, begun or not.
    pairs = {g.seeds for g in playoff_games(oracle) if g.round == rounds[0] and g.seeds}
    rivals = {one: other for pair in pairs for one, other in (pair, pair[::-1])}
    yield _row("final", ""), "title", round_name(oracle, "final")
    for half, teams in zip(_HALVES if len(seeds) > 1 else [""], seeds.values(), strict=True):
        for round in rounds[:-1]:
            yield _row(round, half), "title", round_name(oracle, round)
        for seed, team in enumerate(teams, 1):
            for round in rounds if season else rounds[:1]:
                own = (g for g in games if g.round == round and team in (g.visitor, g.home))
                if (game := next(own, None)) is None and round != rounds[0]:
                    break
                row = _row(round, half, seed)
                other = (
                    game.seeds[team == game.visitor]
                    if game and game.seeds
                    else rivals.get(seed, "Bye")
                )
                yield row, "meets seed", other
                if season:
                    won = game.winner == team if game else other == "Bye"
                    onward = team if _all_go_on(season, teams, round, begun) else ""
                    onward = "Champion" if round == "final" else onward
                    yield row, "Team", team
                    yield row, "Name", named(oracle.setup.league.by_code[team])
                    bye = "Bye" if won else ""
                    yield row, "Score", final_score(game, team) if game else bye
                    yield row, "line leads to", onward if won else ""
    if season and season.champion:
        yield "Champion", "", oracle.setup.league.by_code[season.champion].name


def _all_go_on(
    season: SeasonRecord, teams: Sequence[str], round: PlayoffRound, begun: Set[tuple[object, str]]
) -> bool:
    """Say whether all of these teams that came through a round have begun their next game."""
    after = PLAYOFF_ROUNDS.index(round) + 1
    out = {game.loser for game in season.games if game.round in PLAYOFF_ROUNDS[:after]}
    left = set(teams) - out
    return all((later, team) in begun for later in PLAYOFF_ROUNDS[after:][:1] for team in left)


def _boxes(page: PrintedPage) -> Iterator[tuple[PlayoffRound, PrintedTable]]:
    """Yield each box with its round, counted back from the final: the last column's middle box."""
    grids = sorted(framed_grids(page), key=lambda grid: grid.box.top)
    if not grids:
        return
    last = [grid for grid in grids if grid.box.left > max(g.box.left for g in grids) - 1]
    final = last[len(last) // 2]
    lefts = sorted({round(grid.box.left) for grid in grids if grid is not final}, reverse=True)
    for grid in grids:
        back = 0 if grid is final else lefts.index(round(grid.box.left)) + 1
        yield PLAYOFF_ROUNDS[max(len(PLAYOFF_ROUNDS) - 1 - back, 0)], grid


def _title(page: PrintedPage, grid: PrintedTable) -> str:
    """Read the bold lines that stand nearest over a box, in line with its left edge."""
    over = [
        text
        for text in page.texts
        if text.bold and text.box.y < grid.box.top and abs(text.box.left - grid.box.left) < 0.5
    ]
    lines: list[PrintedText] = []
    for text in sorted(over, key=lambda text: -text.box.y):
        if lines and (text.size != lines[0].size or lines[0].box.y - text.box.y > 1.3 * text.size):
            break
        lines.insert(0, text)
    return joined(lines)


def _team(row: PrintedRow) -> str:
    return joined(line for line in row.lines(1) if line.italic)


def _printed(page: PrintedPage, filled: bool) -> Values:
    page = page.chapter(BRACKET)
    boxes, slots, titles = list(_boxes(page)), list[_Slot](), dict[str, str]()
    first = min((round for round, _ in boxes), key=PLAYOFF_ROUNDS.index, default=None)
    seeds = [row[0] for round, grid in boxes if round == first for row in grid.rows]
    two = len(set(seeds)) < len(seeds) * 0.75  # with two conferences, each seed comes twice
    middle = next((grid.box.y for round, grid in boxes if round == "final"), 0)
    for round, grid in boxes:
        for number, row in enumerate(grid.rows):
            lower = number > 0 if round == "final" else grid.box.y > middle
            half = _HALVES[lower] if two else ""
            slots.append(
                _Slot(round, half, row, [other for other in grid.rows if other is not row])
            )
            titles.setdefault(_row(round, "" if round == "final" else half), _title(page, grid))
    yield from ((row, "title", title) for row, title in titles.items())
    panel, champion = _champion(page)
    for slot in slots:
        row, written = slot.row, filled and _team(slot.row)
        cells = {"meets seed": " ".join(other[0] for other in slot.others) or row[2]}
        if written:
            name = joined(line for line in row.lines(1) if not (line.italic or line.bold))
            cells |= {"Team": _team(row), "Name": name, "Score": row[2]}
            cells["line leads to"] = _destination(page, row, [each.row for each in slots], panel)
        if written or slot.round == first:
            yield from across(_row(slot.round, slot.half, row[0]), cells)
    if filled and champion:
        yield "Champion", "", champion


def _destination(
    page: PrintedPage, row: PrintedRow, rows: Sequence[PrintedRow], panel: Bounds | None
) -> str:
    def touches(point: tuple[float, float], box: Bounds) -> bool:
        return min(dist(point, (x, box.y)) for x in (box.left, box.right)) < 1

    trails = [shape.outline.loops[0] for shape in page.shapes if shape.stroke and not shape.fill]
    ends = [trail[-1] for trail in trails if touches(trail[0], row.box)]
    if panel and any(panel.holds(x + step, y) for x, y in ends for step in (-1, 1)):
        return "Champion"
    return " ".join(_team(other) for end in ends for other in rows if touches(end, other.box))


def _champion(page: PrintedPage) -> tuple[Bounds | None, str]:
    """Return the champion's panel, and the name in it. A round may have the same label."""
    outlines = [shape.box for shape in page.shapes if shape.stroke]
    for label, _ in page.find("Champion"):
        panels = [box for box in outlines if box.holds(label.box.x, label.box.y)]
        if label.bold and label.size <= _LABEL_SIZE and panels:
            panel = min(panels, key=lambda box: box.height)
            under = page.within(panel._replace(top=label.box.bottom))
            return panel, joined(text for text in under if text.box.right > label.box.left)
    return None, ""


def _over_pages(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    """Read a blank bracket that has a page for each conference, and then one for the final."""
    own = titled_pages(pages, BRACKET)
    if len(own) < 2:
        yield from bracket(filled=False).read(own)
        return
    *halves, last = own
    for half, page in zip(_HALVES if halves[1:] else [""], halves, strict=False):
        yield from cells_in(page, BRACKET, _conference(page, half))
    for grid in framed_grids(last):
        yield PrintedCell(last, Place(BRACKET, _row("final", ""), "title"), _title(last, grid))


def _conference(page: PrintedPage, half: str) -> Values:
    grids = sorted(framed_grids(page), key=lambda grid: grid.box.top)
    lefts = sorted({round(grid.box.left) for grid in grids}, reverse=True)
    for playoff_round, left in zip(reversed(PLAYOFF_ROUNDS[:-1]), lefts, strict=False):
        column = [grid for grid in grids if round(grid.box.left) == left]
        yield _row(playoff_round, half), "title", _title(page, column[0])
        for grid in column if left == lefts[-1] else ():
            for row in grid.rows:
                rival = " ".join(other[0] for other in grid.rows if other is not row)
                yield _row(playoff_round, half, row[0]), "meets seed", rival or row[2]


def bracket(filled: bool) -> Check:
    return chart_check(BRACKET, _expected, partial(_printed, filled=filled), BRACKET)


LARGE_BRACKET = bracket(filled=False)._replace(read=_over_pages)
