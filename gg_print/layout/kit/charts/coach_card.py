"""Lays out the coach's card: the best coach's advice as dots, by update and by the score."""

from collections.abc import Sequence

from gg_print.analysis.exact.advice import Advice, advice
from gg_print.analysis.exact.solver import WORTH_TAKING
from gg_print.engine.spotlight import Spotlight
from gg_print.errors import InputError
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.flow import Block, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import HAIR, MM, RULE, XS, Box, M, Point, S, batches
from gg_print.layout.drawing.headings import heading
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import text_width
from gg_print.league.teams import League
from gg_print.record.games import HOME
from gg_print.record.log import ChoiceKind
from gg_print.setup import Setup
from gg_print.text.words import ordinal

TITLE = "Coach’s card"
LEADS = range(-20, 17)
CLEAR_GAIN = 0.01
CHOICES: dict[ChoiceKind, tuple[str, str]] = {
    "go_for_it": ("When to go for it", "Read the score as it stands when you roll a punt."),
    "two_point": ("When to try for two", "Read the score after the touchdown, before the try."),
    "onside": ("When to kick onside", "Read the score after the field goal, or after the try."),
}
_OF_MANY_GAMES = ("wild_card", "divisional", "semifinal")  # whose stage is not one game
# In the standard edition:
HEAD = 9.5 * MM  # the column labels
OVERHEAD = 12 * MM + HEAD  # all of a grid but its rows
LEAST_ROW, TALLEST_ROW = 4.2 * MM, 7 * MM


def coach_card(setup: Setup, edition: Edition) -> list[Page]:
    galley = Galley.across(edition)
    blocks = _blocks(Spotlight.of(setup, setup.playoff_rounds[0]), setup.league, galley)
    return galley.pages(TITLE, "The choices that win most often", blocks)


def _blocks(game: Spotlight, league: League, galley: Galley) -> list[Block]:
    prose = galley.type.prose
    try:
        charts = {kind: advice(game, kind, LEADS) for kind in CHOICES}
    except InputError:
        return [galley.text("There is no advice: under these rules a game may never end.", prose)]
    grids = [
        _grid_block(galley, game, kind, some, leads)
        for kind, rows in charts.items()
        for some in batches(rows, galley.measures.advice_rows)
        for leads in batches(LEADS, galley.measures.advice_leads)
    ]
    if not grids:
        return [galley.text("There is no advice: under these rules a coach has no choices.", prose)]
    foot = galley.text(_small_print(game, league), galley.type.footnote.at(8.5), S * 1.5)
    foot = foot._replace(height=max(foot.height, 11 * MM))
    return [_key(galley), grids[0]._replace(gap=S * 1.5), *grids[1:], foot]


def _small_print(game: Spotlight, league: League) -> str:
    which = league.stage(game.round)
    if game.round not in league.round_names and league.kind_of_round(game.round) in _OF_MANY_GAMES:
        which = f"a {league.round_name(game.round).lower()} game"
    overtime = ", with sudden death" if game.sudden_death else ""
    return (
        "This differs from coaching by the book. "
        f"Exact for {which} with nobody favored{overtime}, for a "
        "team’s own updates, when both coaches choose this well. In other games it is a "
        "guide, and so is the outermost column for a wider margin. After a return TD, read the "
        "row of the update that it uses up; after a Miracle TD, the last row."
    )


def _key(galley: Galley) -> Block:
    meanings = [
        (CLEAR_GAIN, f"Do it: you win at least 1 more game in {1 / CLEAR_GAIN:.0f}"),
        (CLEAR_GAIN / 2, "Do it: a small gain"),
        (0.0, "No dot: don’t, or it makes no difference"),
    ]
    style = galley.type.note
    if galley.measures.columns == 1:
        return stacked(*(_key_line(galley, *meaning) for meaning in meanings))

    def draw(page: Page, box: Box) -> None:
        page.panel(box, XS)
        places = box.inset(M, 0).columns([70 * MM, 50 * MM, None])
        for place, (gain, words) in zip(places, meanings, strict=True):
            _dot(page, (place.x + XS, place.center[1]), gain)
            page.cell(
                place.cut_left(M if gain else 0)[1], words, style, "left" if gain else "right"
            )

    return Block(7 * MM, draw)


def _key_line(galley: Galley, gain: float, words: str) -> Block:
    def draw(page: Page, box: Box) -> float:
        _dot(page, (box.x + M, box.y + page.type.note.size / 2), gain)
        return page.paragraph(box.cut_left(2 * M)[1], words, page.type.note)

    return galley.measured(draw, XS)


def _grid_block(
    galley: Galley, game: Spotlight, kind: ChoiceKind, rows: Sequence[Advice], leads: Sequence[int]
) -> Block:
    scaled = galley.edition.scaled

    def draw(page: Page, box: Box) -> None:
        height = (box.height - scaled(OVERHEAD)) / len(rows)
        _grid(page, heading(page, box, *CHOICES[kind]), game, rows, leads, height)

    least, stretch = OVERHEAD + LEAST_ROW * len(rows), (TALLEST_ROW - LEAST_ROW) * len(rows)
    return Block(scaled(least), draw, M, scaled(stretch))


def _grid(
    page: Page,
    box: Box,
    game: Spotlight,
    rows: Sequence[Advice],
    leads: Sequence[int],
    height: float,
) -> None:
    side, first = _side(page)
    head, rest = box.cut_top(page.scaled(HEAD))
    columns = dict(zip(leads, box.cut_left(side)[1].columns(len(leads)), strict=True))
    strips = rest.rows([height] * len(rows))
    _column_labels(page, head, columns)
    for lead, column in columns.items():
        weight = ("rule", RULE) if lead in (0, 1) else ("hairline", HAIR)
        page.line((column.x, rest.y), (column.x, strips[-1].bottom), *weight)
    quarter = 0
    for strip, (update, gains) in zip(strips, rows, strict=True):
        left, team = strip.cut_left(side)[0].inset(XS, 0).columns([first, None])
        opens = game.period(update) != quarter
        quarter = game.period(update)
        weight = ("rule", RULE) if opens else ("hairline", HAIR)
        page.rule(strip, strip.y, *weight)
        page.cell(left, ordinal(quarter) if opens else "", page.type.figure)
        number = update % game.per_quarter // 2 + 1
        page.cell(team, f"{number}  {'Home' if update % 2 == HOME else 'Visitor'}", page.type.note)
        for lead, column in columns.items():
            _dot(page, (column.center[0], strip.center[1]), gains[lead])
    page.rule(box, strips[-1].bottom, "rule", RULE)


def _side(page: Page) -> tuple[float, float]:
    """Return the width of the row labels, and of the quarter among them."""
    side, first = page.measures.advice_labels_mm
    return page.scaled(side * MM), page.scaled(first * MM)


def _column_labels(page: Page, head: Box, columns: dict[int, Box]) -> None:
    page.panel(head)
    label, note, leads = page.type.label, page.type.note, list(columns)
    upper, lower = head.y + head.height * 0.42, head.y + head.height * 0.85
    page.text(head.x + XS, lower, page.edition.terms["quarter"], label)
    page.text(head.x + XS + _side(page)[1], lower, "Update", label)
    titles = {LEADS[0] // 2: "You are behind by", 0: "Tied", LEADS[-1] // 2: "You are ahead by"}
    for lead in (lead for lead in titles if lead in columns):
        if lead == leads[-1]:
            page.text(head.right - XS, upper, titles[lead], label, "right")
        else:
            page.text(columns[lead].center[0], upper, titles[lead], label, "center")
    crowded = text_width(str(-LEADS[0]), note) + 2 > columns[leads[0]].width
    for lead in leads[:: 2 if crowded else 1]:
        page.text(columns[lead].center[0], lower, str(abs(lead)), note if lead else label, "center")


def _dot(page: Page, center: Point, gain: float) -> None:
    mm = page.scaled(MM)
    if gain >= CLEAR_GAIN:
        page.circle(center, (1.1 if page.edition.low_ink else 1.5) * mm, fill="accent")
    elif gain > WORTH_TAKING:
        page.circle(center, 1.1 * mm, "paper", "accent", HAIR if page.edition.low_ink else RULE)
