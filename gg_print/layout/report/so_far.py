"""Lays out the front of an unfinished season's report: where it stands, and what comes next."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from gg_print.layout.drawing.edition import Edition, theme
from gg_print.layout.drawing.flow import Block, draw_column, paginate, stacked
from gg_print.layout.drawing.galley import UNDER_HEADING, Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, L, M, S, even_batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import largest, text_height
from gg_print.layout.kit.tracker.divisions import team_label
from gg_print.layout.report.front_page import contents_list, hero, story_lines
from gg_print.layout.report.pieces import headline_table
from gg_print.narration.so_far import front_runner, knocked_out, round_under_way, state_of_play
from gg_print.record.season import SeasonRecord, Waiting
from gg_print.text.words import counted

_NAME = "the report’s front page"
_SEED = [7 * MM, None, 17 * MM]


def so_far_pages(record: SeasonRecord, edition: Edition, later: Sequence[Page]) -> list[Page]:
    assert record.waiting
    galley, (team, caption) = Galley.across(edition), front_runner(record)
    leader = partial(hero, record=record, team=record.league.by_code[team], caption=caption)
    blocks = [
        Block(46 * MM, leader, stretch=64 * MM),
        _next_up(record, record.waiting, galley),
        _picture(record, record.waiting, galley),
        headline_table(story_lines(record, record), galley)._replace(gap=M),
        Block(
            31 * MM,
            lambda page, box: contents_list(page, box, later, len(pages) + 1),
            S,
            keep=True,
        ),
        galley.text(theme().credit, galley.type.footnote, M),
    ]
    columns = paginate(blocks, Page(edition, _NAME).body.height, _NAME)
    pages: list[Page] = [Page(edition, _NAME) for _ in columns]
    for page, column in zip(pages, columns, strict=True):
        draw_column(page, page.body, column)
    return pages


def _next_up(record: SeasonRecord, waiting: Waiting, galley: Galley) -> Block:
    text, style, left = state_of_play(record, waiting), galley.type.prose, 44 * MM
    title = round_under_way(record, waiting)
    large = largest(title, galley.type.display.at(16), Box(0, 0, left - S, 13 * MM))

    def draw(page: Page, box: Box) -> None:
        page.panel(box, S)
        label, words = box.inset(M, S).cut_left(left)
        page.cell(label._replace(width=left - S), title, large)
        page.cell(words, text, style)

    beside = text_height(text, style, galley.width - 2 * M - left)
    height = max(beside, text_height(title, large, left - S), 8 * MM)
    return Block(height + 2 * S + XS, draw, M, M)


def _picture(record: SeasonRecord, waiting: Waiting, galley: Galley) -> Block:
    points, out, line = dict(record.ladder), knocked_out(record), 5.2 * MM
    lists = [(name, list(enumerate(teams, 1))) for name, teams in waiting.seeds.items()]
    if len(lists) == 1:  # a lone conference runs on into a second column
        name, seeds = lists[0]
        upper, lower = even_batches(seeds, ceil(len(seeds) / 2))
        lists = [(name, list(upper)), ("", list(lower))]
    count = len(lists[0][1])

    def draw(page: Page, box: Box) -> None:
        for column, (name, seeds) in zip(box.columns(len(lists), L), lists, strict=True):
            title, rest = column.cut_top(names)
            page.cell(title, name, page.type.label)
            for row, (seed, team) in zip(rest.rows(count)[: len(seeds)], seeds, strict=True):
                number, label, state = row.columns(_SEED)
                page.cell(number, str(seed), page.type.key, "center")
                team_label(page, label, record.league.by_code[team], record.league)
                said = "Out" if team in out else counted(points[team], "point")
                page.cell(state, said, page.type.aside if team in out else page.type.row, "right")
                page.rule(row, row.bottom)

    width = galley.columns(len(lists), L)[0].width
    names = XS + max(text_height(name, galley.type.label, width) for name in waiting.seeds)
    title = (
        "The playoff field" if record.seeds else "The playoff picture, if the season ended today"
    )
    table = Block(names + count * line, draw, UNDER_HEADING, count * S * 1.5)
    return stacked(galley.heading(title, gap=M), table)
