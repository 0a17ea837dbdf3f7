"""Lays out the report's front: the champion or the leader, the year's stories and the contents."""

from collections.abc import Sequence
from functools import partial
from math import ceil, inf

from gg_print.layout.drawing.edition import theme
from gg_print.layout.drawing.flow import Block, beside, draw_column, height_of, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, L, M, S, batches
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.typography import largest, text_height, text_width
from gg_print.layout.kit.tracker.divisions import team_label
from gg_print.layout.report.chapters import Chapter
from gg_print.layout.report.pieces import (
    CREST,
    display_lines,
    ground,
    headline,
    medallion,
    prose,
    pull_figure,
    story_card,
    team_color,
    trim_color,
)
from gg_print.layout.report.race import one_teams_race
from gg_print.layout.report.scoreboard import scoreboard
from gg_print.league.teams import Team
from gg_print.narration.hands import whose_dice
from gg_print.narration.pull_figures import champions_figures, teams_figures
from gg_print.narration.rules_in_force import rules_in_force
from gg_print.narration.so_far import front_runner, knocked_out
from gg_print.narration.start import start_note
from gg_print.narration.story.model import Story
from gg_print.record.season import SeasonRecord, Waiting
from gg_print.text.words import counted

_SIDE = 50 * MM
# Of the lead, with the room that each must leave for the cover. Only a team's may be so short.
_SIZES = ((14, 25 * MM), (12, 14 * MM), (11, 8 * MM), (10.5, 0))
_HEADLINE_WORTH = 120  # letters
_CONTENTS, _CONTENTS_ACROSS = 15.5 * MM, 5


class FrontPage:
    """Is measured first, since what it has no room for opens the chapters that it lists."""

    def __init__(self, story: Story, galley: Galley) -> None:
        self.page, record = Page(galley.edition, "the report’s front page"), story.record
        rules = [start_note(record.setup, "The season"), story.small_print, whose_dice(record)]
        rules += [rules_in_force(record), theme().credit]
        self._small_print = galley.text(" ".join(filter(None, rules)), galley.type.footnote, S)
        room = self.page.body.height - _CONTENTS - M - S - self._small_print.height
        below = [_articles(story, galley)] if story.articles else []
        below += [_playoff_picture(record, record.waiting, galley)] if record.waiting else []
        lead = list(story.lead)
        for size, spare in _SIZES if story.team else _SIZES[1:]:
            opening = _opening(story, lead, galley, size)
            if height_of([*opening, *below]) + spare <= room:
                break
        while below and height_of([*opening, *below]) > room:
            below.pop()  # the seeds first, which the standings have too
        while lead[1:] and height_of(opening) > room:  # very long names
            opening = _opening(story, lead := lead[:-1], galley, size)
        rest = [prose(galley, [each], galley.type.prose, 2) for each in story.lead[len(lead) :]]
        rest += [_articles(story, galley)] if story.articles and not below else []
        self._blocks = [*opening, *below]
        self.overleaf = [Chapter("More stories", "From the front page", rest)] if rest else []

    def drawn(self, later: Sequence[Page]) -> Page:
        heights = [None, M, _CONTENTS, S, self._small_print.height]
        top, _, contents, _, foot = self.page.body.rows(heights)
        draw_column(self.page, top, self._blocks)
        _contents(later, self.page, contents)
        self._small_print.draw(self.page, foot)
        return self.page


def _opening(story: Story, lead: list[str], galley: Galley, size: float) -> list[Block]:
    record, teams = story.record, story.record.league.by_code
    code, caption = (record.champion, "Champions") if record.champion else front_runner(record)
    kind = "The season so far" if record.waiting else "Season review"
    kind = "Team yearbook" if story.team and not record.waiting else kind
    if story.team and story.team != record.champion:
        code, caption = story.team, teams[story.team].division_name
    blocks = [
        Block(10.2 * MM, partial(masthead, kind, record.league.name)),
        Block(40 * MM, partial(cover, story.headline, teams[code], caption), XS, stretch=70 * MM),
    ]
    if code == record.champion:
        final = record.games[-1]
        blocks.append(scoreboard(record, final, record.league.round_name(final.round), False))
    words, side = galley.columns([None, _SIDE], L * 1.2)
    if not record.rounds and (code != story.team or code == record.champion):
        return [*blocks, prose(galley, lead, galley.type.prose.at(size), 2)._replace(gap=M)]
    text = prose(words, lead, galley.type.prose.at(size))
    both = beside([text, _side(record, teams[code], side, text.height)], [None, _SIDE], L * 1.2)
    return [*blocks, both._replace(gap=M * 1.2, stretch=0, give=XS)]


def masthead(kind: str, league: str, page: Page, box: Box) -> None:
    baseline = box.bottom - S
    width = page.text(box.x, baseline, theme().title, page.type.display.at(28))
    upper, lower = box.cut_left(width, M)[1].rows([12, None])
    page.cell(upper, kind, page.type.display.at(12, "ink"), "right")
    roomy = text_width(league, page.type.aside.at(10.5)) < lower.width
    page.cell(lower, league, page.type.aside.at(10.5 if roomy else 7.5), "right")


def cover(title: str, team: Team, caption: str, page: Page, box: Box) -> None:
    ground(page, box, team)
    across = min(box.height - 2 * M, (44 if team.logo else 58) * MM)  # a logo is kept at 30 mm
    words, picture = box.inset(L, M).columns([None, across], L)
    if not page.edition.low_ink:
        _slashes(page, box, picture.center[0], across, trim_color(page, team))
        page.circle(picture.center, across / 2 + XS, team_color(page, team))
    medallion(page, picture, team)
    label, named = page.type.heading.at(13, "on_accent"), f"{team.name} · {caption}"
    top = text_height(named, label, words.width) + S
    style = largest(title, page.type.title.at(58), words.below(words.y + top))
    lines = display_lines(title, style, words.width)
    words = words.middle(words.width, top + lines.height)
    page.paragraph(words, named, label)
    lines.draw(page, words.below(words.y + top))


def _slashes(page: Page, box: Box, middle: float, across: float, color: str) -> None:
    """Draw a sleeve's stripes, leaning, behind the badge."""
    lean = across * 0.14
    for start, end in ((-0.32, -0.24), (-0.17, 0.17), (0.24, 0.32)):
        left, right = middle + start * across, middle + end * across
        top = [(left + lean, box.y), (right + lean, box.y)]
        page.path([*top, (right - lean, box.bottom), (left - lean, box.bottom)], color)


def _side(record: SeasonRecord, team: Team, galley: Galley, depth: float) -> Block:
    """Plot the team's year, and add as many figures as stand beside a story of this depth."""
    title = galley.heading("Their place on the ladder", style=galley.type.heading.at(10.5))
    blocks = [title, Block(24 * MM, partial(one_teams_race, record, team), S, stretch=18 * MM)]
    if not record.rounds:  # there is nothing to plot
        blocks, depth = [], inf
    for figure in (
        champions_figures(record) if team.code == record.champion else teams_figures(record, team)
    ):
        block = pull_figure(galley, *figure, team_color(galley, team))._replace(give=S)
        blocks += [block] if height_of([*blocks, block]) <= depth + L else []
    return stacked(*blocks)


def _articles(story: Story, galley: Galley) -> Block:
    teams = story.record.league.by_code
    return articles([(teams[a.team], a.headline, a.text) for a in story.articles], galley)


def articles(stories: Sequence[tuple[Team, str, str]], galley: Galley) -> Block:
    """Set short stories side by side, each with its team and its headline."""

    def article(team: Team, title: str, text: str, column: Galley) -> Block:
        return story_card(team, headline(column.narrower(CREST + S), title, 13.5, 2), text, column)

    makers = [partial(article, *story) for story in stories]
    # A longer story gets a wider column, so that all end about level.
    shares = [len(text) + _HEADLINE_WORTH for _, _, text in stories]
    room = galley.width - L * (len(shares) - 1)
    widths = [room * share / sum(shares) for share in shares]
    return galley.beside(widths, *makers, gutter=L)._replace(gap=M * 1.2, give=S)


def _playoff_picture(record: SeasonRecord, waiting: Waiting, galley: Galley) -> Block:
    points, out = dict(record.ladder), knocked_out(record)
    lists = [list(enumerate(teams, 1)) for teams in waiting.seeds.values()]
    if len(lists) == 1:  # a lone conference runs on into a second column
        lists = [list(half) for half in batches(lists[0], ceil(len(lists[0]) / 2))]
    count = len(lists[0])

    def draw(page: Page, box: Box) -> None:
        for column, seeds in zip(box.columns(2, L), lists, strict=True):
            for row, (seed, team) in zip(column.rows(count), seeds, strict=False):
                number, label, state = row.columns([6 * MM, None, 17 * MM])
                page.cell(number, str(seed), page.type.key, "center")
                team_label(page, label, record.league.by_code[team], record.league)
                said = "Out" if team in out else counted(points[team], "point")
                page.cell(state, said, page.type.aside if team in out else page.type.row, "right")
                page.rule(row, row.bottom)

    title = "The playoff field" if record.seeds else "The seeds, if the season ended today"
    sides = " and ".join(waiting.seeds) if len(waiting.seeds) > 1 else ""
    table = Block(count * 4.8 * MM, draw, XS / 2, count * M)
    return stacked(galley.heading(": ".join(filter(None, [title, sides])), gap=M), table)


def _contents(later: Sequence[Page], page: Page, box: Box) -> None:
    entries = [
        (mark.title, number, other)
        for number, other in enumerate(later, 2)
        for mark in other.bookmarks
        if mark.level == 0
    ]
    page.panel(box)
    label, room = box.inset(S * 1.5, XS * 1.3).cut_left(13 * MM)
    page.cell(label, "Inside", page.type.display)
    down = ceil(len(entries) / _CONTENTS_ACROSS)
    columns = room.columns(ceil(len(entries) / down))
    places = (row for column in columns for row in column.rows(down))
    for (title, number, other), place in zip(entries, places, strict=False):
        figure, name = place.cut_left(4.5 * MM, XS)
        page.cell(figure, str(number), page.type.label, "right")
        page.cell(name, title, page.type.note)
        other.anchor(title)
        page.link(place, title)
