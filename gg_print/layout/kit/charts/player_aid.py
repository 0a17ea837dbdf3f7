"""Lays out the player aid, which sums up the whole season game."""

from collections.abc import Iterator

from gg_print.charts.source import Charts
from gg_print.layout.drawing import marks
from gg_print.layout.drawing.flow import (
    Block,
    beside,
    fit_one_page,
    in_columns,
    space,
    spaced,
    stacked,
)
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, L, M, S, batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Row
from gg_print.layout.kit.charts.winners_losers import shifts_table, winners_losers_steps
from gg_print.layout.kit.figure_tables import injury_table
from gg_print.narration.charts import TIES, rounds_text, seeds_rule
from gg_print.narration.highlight_notes import hc_note, qb_note
from gg_print.narration.playoffs import field_size, playoffs_in_brief
from gg_print.narration.terms import Terms
from gg_print.setup import Setup
from gg_print.text.spans import span
from gg_print.text.words import counted, figure, sentence_case, signed

TITLE = "Player aid"
POINTS_ACROSS = 8
_Sections = Iterator[tuple[str, str, Block]]  # a title, its note, and what is under them
_TIES = f"{TIES} Move after every change."
_ROLLS = (
    "Read green, then white: this is 46. A shift moves along the 36 rolls, "
    "so 46 shifted +2 is 52. It stops at 11 and 66."
)


def player_aid(setup: Setup, galley: Galley) -> list[Page]:
    """Give each of its two columns a page, if one page cannot hold both."""
    charts, edition = setup.charts, galley.edition
    subtitle = f"{counted(charts.calendar.rounds, 'round')}, then the playoffs"
    half = galley.columns(galley.measures.columns, L)[0]
    gap = M if setup.rules or charts.changes else L * 1.2
    gap += 0 if edition.paper == "letter" else S

    def column(sections: _Sections) -> list[Block]:
        return spaced((half.titled(*one, half.type.heading.at(13)) for one in sections), gap)

    right = column(_game_sections(setup, half))
    apart = column(_highlight_sections(setup, half, "further on"))
    if galley.measures.columns == 1:
        blocks = [*column(_basic_sections(galley)), *apart, *right]
        return galley.pages(TITLE, subtitle, spaced(blocks, M, L * 2))
    left = column(_highlight_sections(setup, half, "at the right"))
    blocks = spaced([_basics(half), beside([stacked(*left), stacked(*right)], 2, L)], M)
    if not fit_one_page(blocks, edition):
        blocks[1:] = [in_columns(apart, 2, L), in_columns(right, 2, L)]
    return galley.pages(TITLE, subtitle, blocks)


def _basic_sections(galley: Galley) -> _Sections:
    dice = Block(10 * MM, _dice)
    rolls = galley.beside([galley.mm(16), None], lambda _: dice, lambda rest: rest.text(_ROLLS))
    yield "The dice", "", rolls
    yield "Ties on the ladder", "", galley.text(_TIES)


def _dice(page: Page, box: Box) -> None:
    for die, face, green in zip(box.columns(2), (4, 6), (True, False), strict=True):
        marks.die(page, die.center, 10 * MM, face, green)


def _highlight_sections(setup: Setup, galley: Galley, where: str) -> _Sections:
    charts = setup.charts
    yield "Set-up", "", _set_up(charts, galley)
    steps = galley.steps(_highlight_steps(charts, galley.edition.terms))
    yield "Highlight round", f"Every round not listed {where}", steps
    injuries = injury_table(charts, galley, galley.type.row.at(10), XS * 0.8)
    yield "Impact injury", "Note the position, roll again, and take these points too", injuries
    for note in (qb_note(charts), hc_note(setup, ["fired", "on_notice"])):
        yield note.title, "", galley.text(note.text)
    if in_force := " ".join(_optional_rule(setup, rule) for rule in setup.rules):
        yield "Optional rules in force", "", galley.text(in_force)


def _game_sections(setup: Setup, galley: Galley) -> _Sections:
    charts = setup.charts
    games = counted(charts.winners_losers.games, "game")
    when = f"{rounds_text(charts.calendar.rounds_of('winners_losers'))}: {games} each"
    yield "Winners & Losers round", when, galley.steps(winners_losers_steps(charts))
    yield "Shifts", "", shifts_table(charts, galley)
    when = rounds_text(charts.calendar.rounds_of("spotlight"))
    yield "Spotlight round", when, galley.steps(_spotlight_steps(charts))
    steps = galley.steps(playoffs_in_brief(setup))
    yield "Playoffs", "The ladder freezes after the last round", steps


def _basics(half: Galley) -> Block:
    def draw(page: Page, box: Box) -> None:
        page.panel(box, XS)
        left, right = box.columns(2, L)
        picture, text = left.inset(M * 0.75, S).cut_left(23 * MM, M * 0.75)
        _dice(page, picture)
        page.cell(text, _ROLLS, page.type.narrow_prose)
        title, text = right.inset(0, S).cut_left(half.mm(17), S)
        page.cell(title, "Ties on the ladder", page.type.display.at(13))
        page.cell(text._replace(width=text.width - S), _TIES, page.type.narrow_prose)

    return Block(half.mm(27), draw)


def _set_up(charts: Charts, galley: Galley) -> Block:
    setup = charts.setup
    qb, hc = counted(setup.qb_points, "QB point"), counted(setup.hc_points, "HC point")
    text = (
        f"Rank the teams. Give {counted(setup.shaky_qbs, 'team')} {qb}, and "
        f"{counted(setup.hot_seats, 'team')} {hc}. Opening points go by rank:"
    )
    blocks = [galley.text(text), space(XS)]
    for some in batches(setup.opening_points.spans(), POINTS_ACROSS):
        columns = galley.figure_columns(span(ranks) for ranks, _ in some)
        row = Row([figure(points) for _, points in some])
        blocks.append(galley.table(columns, [row], padding=XS * 0.6)._replace(gap=XS))
    return stacked(*blocks)


def _highlight_steps(charts: Charts, terms: Terms) -> list[str]:
    top = span(range(1, charts.top_ranks + 1))
    return [
        "Roll on the round’s Identifier for the featured team.",
        "Roll on the round’s chart. No other team that it names moves.",
        f"Take the points. Ranked {top}, take the Top {charts.top_ranks} figure if there is one.",
        f"{terms['injury_marks']}: roll for the impact injury.",
        "QB points, then HC points, then the coach’s fate.",
        "A star: add two dice on the Records chart.",
    ]


def _spotlight_steps(charts: Charts) -> list[str]:
    rules = charts.spotlight
    return [
        "Roll for the matchup, and see if a team is favored.",
        "Play the game from Spotlight Charts 1 and 2.",
        f"The winner takes {signed(rules.winner_points)}, then the loser "
        f"{signed(rules.loser_points)}.",
    ]


def _optional_rule(setup: Setup, rule: str) -> str:
    drop = counted(setup.charts.optional_rules.black_monday.drop, "point")
    return {
        "quick-playoffs": "Quick playoffs: one Winners & Losers roll a game.",
        "black-monday": f"Black Monday: a drop of {drop} or more fires the coach.",
        "sudden-death": "Sudden death: the first overtime score wins.",
        "seven-seeds": f"{sentence_case(seeds_rule(setup.seeds))}: {field_size(setup)}.",
    }[rule]
