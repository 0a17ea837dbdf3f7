"""Lays out the page that faces Chart 1: the Rare Plays, and then a coach's choices."""

from collections.abc import Iterable
from functools import partial

from gg_print.charts.spotlight import LATER_PLAYOFFS, SpotlightRules
from gg_print.layout.drawing.flow import Block, space, spaced, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import XS, L, M, S
from gg_print.layout.drawing.headings import small_banner
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Column, Row, Text
from gg_print.layout.drawing.typography import NARROW_BOLD, text_width
from gg_print.layout.kit.charts.plays import story_cell
from gg_print.narration.charts import RESULTS
from gg_print.narration.spotlight_notes import ChoiceNote, book_note, choice_notes
from gg_print.setup import Setup
from gg_print.text.words import ordinal


def rare_plays_pages(setup: Setup, galley: Galley) -> list[Page]:
    section = galley.type.display.at(14)
    note = (
        "No roll: find the game and the quarter. Overtime uses the 4th. "
        "Unless the cell says so, a TD is yours and uses up no update."
    )
    when = "They come in this order, once the roll’s result is known. There are none in overtime."
    choices = _choices(setup.charts.spotlight, galley)
    plays = _rare_plays if galley.measures.quarters_across else _listed_plays
    blocks = [
        galley.titled("Rare Plays", note, plays(setup, galley), section),
        galley.titled("The coach’s choices", when, choices, section)._replace(gap=M, give=L),
    ]
    bookmark = "Spotlight game: Rare Plays, choices"
    subtitle = "Rare Plays and the coach’s choices"
    pages = partial(galley.pages, "Spotlight game", subtitle, head=small_banner)
    if galley.measures.quarters_across:
        return pages(blocks, bookmark=bookmark)
    # Apart, so that the long list is shared evenly among its own pages.
    return pages(blocks[:1], bookmark="Rare Plays") + pages(blocks[1:], bookmark="Choices")


def _choices(rules: SpotlightRules, galley: Galley) -> Block:
    def choice(number: int, note: ChoiceNote, column: Galley) -> Block:
        title = column.text(f"{number}. {note.title}", column.type.heading)
        when = column.text(note.when, column.type.narrow_prose.but(face=NARROW_BOLD), S)
        return stacked(title, when, column.text(note.how, gap=S))

    notes = choice_notes(rules, galley.edition.terms)
    three = [partial(choice, *one) for one in enumerate(notes, 1)]
    book = [
        galley.text("To coach by the book", galley.type.heading, M)._replace(give=S),
        galley.text(book_note(rules.book)),
    ]
    if galley.measures.columns == 1:
        blocks = spaced([*(one(galley) for one in three), stacked(*book)], L)
        blocks[0] = stacked(space(S), blocks[0]._replace(gap=0))
        return stacked(*blocks)._replace(pieces=lambda: blocks)
    return stacked(space(XS), galley.beside(3, *three, gutter=L)._replace(gap=0), *book)


def _rare_play_rows(setup: Setup) -> dict[str, str]:
    """Title each row. The playoff rounds with no row of their own share the last."""
    own, rounds = setup.charts.rare_plays, setup.playoff_rounds
    titles = {
        str(game): setup.league.round_name(game) for game in setup.game_rounds if str(game) in own
    }
    if shared := [round for round in rounds if round not in own]:
        title = "Later playoffs" if len(shared) < len(rounds) else "Playoffs"
        titles[LATER_PLAYOFFS] = title if shared[1:] else setup.league.round_name(shared[0])
    return titles


def _game_column(titles: Iterable[str], galley: Galley) -> Column:
    """Make it wide enough for the longest word in a league's own name for a round."""
    key = galley.type.key
    longest = max(text_width(word, key) for title in titles for word in title.split())
    return Column(
        "Game", min(max(galley.mm(18), longest + 2 * XS + 0.1), galley.mm(26)), "left", key
    )


def _rare_plays(setup: Setup, galley: Galley) -> Block:
    type, games = galley.type, _rare_play_rows(setup)
    story = type.row
    columns = [_game_column(games.values(), galley)]
    columns += [Column(ordinal(n), None, "left", story, True, margin=S - XS) for n in (1, 2, 3, 4)]
    rows = []
    for game, title in games.items():
        cells = [
            [Text(RESULTS[play.result], type.figure), *story_cell(play, story)]
            for play in setup.charts.rare_plays[game].values()
        ]
        rows.append(Row([title, *cells], level=True))
    return galley.table(columns, rows, M, XS)


def _listed_plays(setup: Setup, galley: Galley) -> Block:
    """Give each quarter a row, where four columns would be too narrow."""
    type, games = galley.type, _rare_play_rows(setup)
    keys = _game_column(games.values(), galley), galley.key_column("Quarter", 14)
    columns = [*keys, Column("Result and story")]
    rows = []
    for game, title in games.items():
        for quarter, play in enumerate(setup.charts.rare_plays[game].values(), 1):
            story, effects = story_cell(play, type.row)
            cell = [Text(RESULTS[play.result], type.figure), story._replace(runs_on=True), effects]
            rows.append(Row([title, ordinal(quarter), cell], opens_group=quarter == 1))
    return galley.table(columns, rows, M)
