"""Lays out the balance figures as plots. Two sides are before and after house rules."""

from gg_print.analysis.exact.balance import FAVORITES, Balance, Figures, RowKey, gap_runs, keys_of
from gg_print.analysis.simulation.comparison import Comparison
from gg_print.layout.analysis.plot import Bars, bar, bar_plot, changed
from gg_print.layout.drawing.document import bind, to_pdf
from gg_print.layout.drawing.edition import Edition
from gg_print.layout.drawing.geometry import MM, XS, Box, L, M, S
from gg_print.layout.drawing.headings import banner, heading
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row, Table
from gg_print.league.teams import League
from gg_print.names import round_name
from gg_print.narration.analysis import BALANCE_NOTES, coach_and_rules, gap_in_words
from gg_print.narration.balance import record_points_text
from gg_print.narration.comparison import (
    FIGURES,
    LUCK,
    TITLES,
    comparison_rows,
    sample_in_words,
    verdict,
)
from gg_print.setup import Setup
from gg_print.text.words import counted, listed, sentence_case

TITLE = "Balance"
_LONGEST_LABEL = 22  # letters
_HEADINGS = {
    "expected_points": "Expected points, by round",
    "spread": "Spread, by round",
    "highlights": "How often each rank is featured",
    "winners_losers_games": "Winners & Losers games, by rank",
}


def balance_pdf(
    sides: list[Balance],
    setup: Setup,
    coach: str,
    edition: Edition,
    comparison: Comparison | None = None,
) -> bytes:
    rounds, ranks, gaps, games = (list(tables) for tables in zip(*sides, strict=True))
    compared = _house_rules(setup) if len(sides) > 1 else None
    first, room = _page(edition, setup, "Rounds and ranks", compared)
    line = 5 * MM
    expected, records, spread, featured, drawn = room.rows([None, line, None, None, 48 * MM], S)
    _by_number(first, expected, "expected_points", rounds)
    first.paragraph(records, record_points_text(rounds), edition.type.note)
    _by_number(first, spread, "spread", rounds)
    _by_number(first, featured, "highlights", ranks)
    _by_number(first, drawn, "winners_losers_games", ranks)

    second, room = _page(edition, setup, "Games", compared)
    by_gap, spotlight = room.rows([68 * MM, None], M)
    _by_gap(second, by_gap, gaps)
    _spotlight(second, spotlight, games, setup.league, coach_and_rules(setup, coach))
    pages = [first, second]
    if comparison:
        third, room = _page(edition, setup, "Whole seasons", compared, sample_in_words(comparison))
        _seasons(third, room, comparison)
        pages.append(third)
    return to_pdf(TITLE, [bind(TITLE, pages, setup.charts.fingerprint)])


def _house_rules(setup: Setup) -> str:
    changes = setup.charts.changes
    names = listed(dict.fromkeys(change.source for change in changes)) or "none that differ"
    return f"House rules: {names}, with {counted(len(changes), 'change')} to the charts."


def _page(
    edition: Edition,
    setup: Setup,
    subject: str,
    compared: str | None,
    source: str = "exact figures",
) -> tuple[Page, Box]:
    page = Page(edition, "the balance plots")
    page.bookmark(subject)
    room = banner(page, TITLE, f"{setup.league.name} · {subject}: {source}")
    if compared is None:
        return page, room
    room = room.below(page.paragraph(room, compared, page.type.figure) + S)
    key, room = room.cut_top(7 * MM, S * 1.5)
    page.panel(key, XS)
    words = "Before the house rules", "After them", "Marks a figure that they change"
    for number, place in enumerate(key.inset(M, 0).columns([50 * MM, 35 * MM, None])):
        sample, text = place.cut_left(3 * MM, S)
        if number < 2:
            bar(page, sample.inset(0, S * 0.8), before=number == 0)
        else:
            changed(page, sample.center)
        page.cell(text, words[number], page.type.note)
    return page, room


def _seasons(page: Page, box: Box, comparison: Comparison) -> None:
    columns = [Column(TITLES[0]), *(Column(t, 24 * MM, "right") for t in TITLES[1:])]
    table = Table(
        page.edition, columns, [Row(row) for row in comparison_rows(comparison)], box.width
    )
    box = box.below(table.draw(page, box) + S)
    box = box.below(page.paragraph(box, verdict(comparison), page.type.figure) + M)
    places = [place for row in box.rows(4, S) for place in row.columns(2, L)]
    last = places[len(comparison.figures)]
    page.paragraph(
        heading(page, last, "Luck", style=page.type.figure), LUCK, page.type.narrow_prose
    )
    for (name, each), place in zip(comparison.figures.items(), places, strict=False):
        figure = FIGURES[name]
        words, plot = place.columns([None, place.width * 0.6], S)
        heading(page, place, figure.title, style=page.type.figure)
        page.paragraph(words.below(words.y + L), figure.note, page.type.note)
        plot = plot.below(plot.y + L)
        values = [figure.scaled(side.value) for side in each]
        label = "beyond chance" if each.beyond_chance else "within chance"
        bar_plot(
            page, plot, [Bars(label, values, each.beyond_chance)], figure.unit, digits=figure.digits
        )


def _by_number(page: Page, box: Box, name: str, tables: list[Figures]) -> None:
    box = heading(page, box, _HEADINGS[name], BALANCE_NOTES[name])
    if bars := [Bars(str(key), _values(tables, key, name)) for key in keys_of(tables)]:
        bar_plot(page, box, bars)
    else:
        page.paragraph(box, "This season has no such rounds.", page.type.note)


def _by_gap(page: Page, box: Box, tables: list[Figures]) -> None:
    note = "By where it ranks beside the visitor. Quick playoffs have the same chances."
    box = heading(page, box, "The home team’s chance in Winners & Losers", note)
    bars = [
        Bars(gap_in_words(first, last), _values(tables, first, "home_chance", 100))
        for first, last in gap_runs(tables)
    ]
    bar_plot(page, box, bars, "%", 100, digits=1)


def _spotlight(page: Page, box: Box, tables: list[Figures], league: League, rules: str) -> None:
    note = f"By round and favorite; {rules}."
    box = heading(page, box, "The home team’s chance in a Spotlight game", note)
    if not (rounds := keys_of(tables)):
        page.paragraph(box, "This season has no such games.", page.type.note)
        return
    top = 100 * max(max(row.values()) for table in tables for row in table.values())
    for place, name in zip(box.rows(len(FAVORITES), XS), FAVORITES, strict=True):
        title, place = place.cut_top(4.5 * MM)
        page.cell(title, sentence_case(name.replace("_", " ")), page.type.figure)
        bars = [Bars(_game(key, league), _values(tables, key, name, 100)) for key in rounds]
        bar_plot(page, place, bars, "%", top, digits=1)


def _game(round: RowKey, league: League) -> str:
    """Label a bar. A league's own name for a round gives way to the usual one if it is long."""
    if isinstance(round, int):
        return str(round)
    own, usual = league.round_name(round), round_name(round)
    return own if own != usual and len(own) <= _LONGEST_LABEL else usual.removesuffix(" final")


def _values(tables: list[Figures], key: RowKey, name: str, scale: int = 1) -> list[float | None]:
    return [table[key][name] * scale if key in table else None for table in tables]
