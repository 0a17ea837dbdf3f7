"""Sets the front page of the record book, and that of a franchise's history."""

from functools import partial

from gg_print.analysis.history import History, Stretch, best
from gg_print.layout.drawing.badge import badge
from gg_print.layout.drawing.flow import Block, beside, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, L, M, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import first_to_fit, largest
from gg_print.layout.record_book.franchises import finishes, plot_key
from gg_print.layout.report.chapters import Chapter
from gg_print.layout.report.front_page import articles, cover, masthead
from gg_print.layout.report.pieces import prose, pull_figure, team_color
from gg_print.narration.record_book import pull_figures
from gg_print.narration.story import small_print
from gg_print.narration.story.franchise import front_of_a_franchise
from gg_print.narration.story.history import Front, front_of
from gg_print.text.words import counted

CAPTION = "Year by year"  # on a franchise's cover
_MOST_ON_THE_PODIUM = 6


def front_of_the_book(history: History, galley: Galley) -> Chapter:
    front, champions = front_of(history), [each for each in history.franchises if each.titles]
    podium = champions[:_MOST_ON_THE_PODIUM]
    podium = best(champions, lambda each: each.titles, _MOST_ON_THE_PODIUM) or podium
    shown = [Block(32 * MM, partial(_podium, podium), XS, stretch=12 * MM)] if podium[1:] else []
    caption = counted(podium[0].titles, "title") if podium[0].titles > 1 else "Champions"
    return _front("The record book", front, caption, shown, history, galley)


def front_of_the_franchise(franchise: Stretch, history: History, galley: Galley) -> Chapter:
    color, figures = team_color(galley, franchise.team), pull_figures(franchise)
    widths = [galley.width * 0.3, *[None] * (len(figures) - 1)]
    columns = zip(galley.columns(widths, M), figures, strict=True)
    row = beside([pull_figure(column, *figure, color) for column, figure in columns], widths, M)
    plot = Block(20 * MM, partial(finishes, franchise, history.length, color), M, stretch=12 * MM)
    key = galley.text(plot_key(history.length), galley.type.aside)
    shown = [row._replace(gap=M), *([stacked(plot, key)._replace(gap=M)] * (history.length > 1))]
    front = front_of_a_franchise(franchise, history)
    return _front("A franchise’s history", front, CAPTION, shown, history, galley)


def _front(
    kind: str, front: Front, caption: str, shown: list[Block], history: History, galley: Galley
) -> Chapter:
    league = f"{history.dynasty.league_name} · {counted(history.length, 'season')}"
    blocks = [
        Block(10.2 * MM, partial(masthead, kind, league)),
        Block(44 * MM, partial(cover, front.headline, front.team, caption), XS, stretch=75 * MM),
        *shown,
        prose(galley, front.lead, galley.type.prose.at(12), 2)._replace(gap=M * 1.2, give=S),
        *([articles(front.articles, galley)] if front.articles else []),
    ]
    if history.has_made_up_names:
        blocks.append(galley.text(small_print(), galley.type.footnote, M))
    return Chapter("", "", blocks)


def _podium(champions: list[Stretch], page: Page, box: Box) -> None:
    """Show those with the most titles."""
    page.panel(box)
    row = box.inset(M, S).middle(
        (box.width - 2 * M) * min(len(champions) / 3, 1), box.height - 2 * S
    )
    for champion, stand in zip(champions, row.columns(len(champions), L), strict=True):
        line = M * 1.3
        picture, name, count = stand.rows([None, line * 1.5, line])
        badge(page, picture, champion.team)
        style = largest(champion.team.short_name, page.type.display, name)
        called = first_to_fit([champion.team.short_name, champion.team.code], style, name)
        page.cell(name, called, style, "center")
        page.cell(count, counted(champion.titles, "title"), page.type.narrow_prose, "center")
