"""Lays out the Identifier's grids and the Spotlight matchups."""

from functools import partial
from itertools import accumulate, product

from gg_print.charts.rolls import ROLLS
from gg_print.charts.source import Charts
from gg_print.charts.tables import RollChart
from gg_print.layout.drawing.flow import Block, backed, fit_one_page, space, spaced, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import XS, L, M, S, even_batches
from gg_print.layout.drawing.headings import small_banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.roll_grid import roll_grid
from gg_print.layout.drawing.table import Column, roll_row
from gg_print.layout.drawing.typography import text_width
from gg_print.narration.charts import rounds_text, slot_text
from gg_print.setup import Setup, shape_of
from gg_print.text.spans import span
from gg_print.text.words import listed, times

MOST_ROUNDS_ACROSS = 8
_ROLL = 10  # the width of its column, in mm
GAP = M * 0.75
_SUBTITLE = "Find teams by their place on the ladder"


def identifier_and_matchups(setup: Setup, galley: Galley) -> list[Page]:
    if not galley.measures.whole_charts:
        return _tables_apart(setup, galley)
    if not setup.charts.calendar.rounds_of("highlight"):
        return matchup_pages(setup, galley)
    blocks = _with_matchups(_identifier(setup.charts, galley), setup, galley)
    return galley.pages("Identifier and matchups", _SUBTITLE, blocks, small_banner, "Identifier")


def matchup_pages(setup: Setup, galley: Galley) -> list[Page]:
    _, *tables = _with_matchups(space(0), setup, galley)
    return galley.pages("Matchups", _SUBTITLE, tables, small_banner) if tables else []


def _with_matchups(first: Block, setup: Setup, galley: Galley) -> list[Block]:
    """Put as many rounds in a table as its page can hold."""
    blocks, rounds = [first], setup.charts.calendar.rounds_of("spotlight")
    while rounds:
        counts = range(min(len(rounds), MOST_ROUNDS_ACROSS), 0, -1)
        # The first table shares the Identifier's page if it can.
        for above, count in product([blocks if len(blocks) == 1 else [], []], counts):
            table = _matchups(setup, rounds[:count], galley)
            if fit_one_page([*above, table], galley.edition, small_banner):
                break
        if len(blocks) == 1:
            table = backed(table, lambda page, box: page.bookmark("Spotlight matchups"))
        blocks.append(table)
        rounds = rounds[count:]
    return blocks


def _tables_apart(setup: Setup, galley: Galley) -> list[Page]:
    """Give each table pages of its own, since none holds all 36 rolls."""
    title, pages = "Identifier and matchups", list[Page]()
    if setup.charts.calendar.rounds_of("highlight"):
        grids = _identifier(setup.charts, galley)
        pages += galley.pages(title, _SUBTITLE, [grids], bookmark="Identifier")
    rest = setup.charts.calendar.rounds_of("spotlight")
    last = len(pages)
    while rest:  # from the end, so that a late round's wide column is not left alone
        widths = accumulate(_width(setup, round, galley) for round in reversed(rest))
        count = max(sum(width <= galley.width - galley.mm(_ROLL) - L for width in widths), 1)
        rounds, rest = rest[-count:], rest[:-count]
        table, bookmark = _matchups(setup, rounds, galley), f"Matchups: {rounds_text(rounds)}"
        pages[last:last] = galley.pages(title, _SUBTITLE, [table], bookmark=bookmark)
    return pages


def _identifier(charts: Charts, galley: Galley) -> Block:
    across = galley.measures.identifiers_across
    grids = [partial(_grid, *column) for column in charts.identifier.spans()]
    strips = [galley.beside(across, *row, gutter=M) for row in even_batches(grids, across)]
    strips = spaced(strips, GAP)
    body = stacked(*strips)._replace(pieces=lambda: strips)
    note = "The featured team’s rank in a highlight round. Green die down, white across."
    return galley.titled("Identifier", note, body)


def _grid(rounds: range | tuple[int, ...], chart: RollChart[int], galley: Galley) -> Block:
    title = f"{'Rounds' if len(rounds) > 1 else 'Round'} {span(rounds)}"
    stretch = galley.mm(galley.measures.identifier_stretch_mm)
    grid = partial(roll_grid, cells=chart, style=galley.type.small_figure)
    return stacked(
        galley.text(title, galley.type.label)._replace(height=galley.mm(4)),
        Block(galley.mm(29), grid, stretch=stretch),
    )


def _how(setup: Setup) -> str:
    league = setup.league
    named = {"division": sum(map(len, league.sizes)) > 1, "conference": len(league.sizes) > 1}
    groups = listed((group for group, several in named.items() if several), "or")
    where = f", or in the {groups} named" if groups else ""
    # A fitted column may have so few different games that all are used up (L6).
    stands = "" if shape_of(league).is_standard else ". If that is so on every row, the roll stands"
    return (
        f"The visitor is named first. A number is a rank on the ladder{where}. "
        f"If they have met {times(setup.charts.calendar.most_meetings)}, roll again{stands}."
    )


def _games(setup: Setup, round: int) -> list[str]:
    return [
        " at ".join(slot_text(slot, setup.league) for slot in matchup)
        for matchup in setup.charts.matchups.rounds[round].values()
    ]


def _width(setup: Setup, round: int, galley: Galley) -> float:
    """Measure a round's column, so that no line of it wraps."""
    widest = max(text_width(game, galley.type.note) for game in _games(setup, round))
    return max(widest, galley.mm(15)) + 2 * XS


def _matchups(setup: Setup, rounds: list[int], galley: Galley) -> Block:
    style, roll_width = galley.type.note, galley.mm(_ROLL)
    wanted = [_width(setup, round, galley) for round in rounds]
    share = (galley.width - roll_width) / sum(wanted)
    columns = [Column("Roll", roll_width, "center", galley.type.label)]
    columns += [
        Column(f"Round {round}", each * share, "left", style)
        for round, each in zip(rounds, wanted, strict=True)
    ]
    games = [_games(setup, round) for round in rounds]
    rows = [roll_row(*cells) for cells in zip(ROLLS, *games, strict=True)]
    return galley.chart("Spotlight matchups", _how(setup), columns, rows, S)._replace(gap=GAP)
