"""Lays out the games: the lesser ones several to a page, and the last three on one each."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, takewhile
from math import ceil
from typing import NamedTuple

from gg_print.layout.drawing.flow import Block, backed, beside, height_of, paginate, spaced, stacked
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, L, M, S, even_batches
from gg_print.layout.drawing.page import Bookmark, Page
from gg_print.layout.drawing.table import Column, Row, TableCell, Text
from gg_print.layout.drawing.typography import DoesNotFit, Style, text_height, text_width
from gg_print.layout.report.box_score import box_score_block
from gg_print.layout.report.chapters import Chapter, room_under_a_head
from gg_print.layout.report.pieces import ground, headline, prose, team_color
from gg_print.layout.report.scoreboard import leading_players, line_score, scoreboard
from gg_print.layout.report.win_chance import numbered, win_chance_plot
from gg_print.narration.line_score import likelier, period_label, total
from gg_print.narration.pull_figures import Turn, turning_points
from gg_print.narration.sentences import chances
from gg_print.narration.story.model import GameStory, Play, Story
from gg_print.record.games import Game
from gg_print.record.season import SeasonRecord
from gg_print.text.words import sentence

TITLE, EVERY_PLAY = "The games", "Every play"
_FEATURED, _TO_A_PAGE, _TURNS = 3, 3, 3
_SHORT_NAME = 12  # letters
_FIGURES = 82 * MM  # the width of a lesser game's line score and plot


class GameReport(NamedTuple):
    record: SeasonRecord
    game: Game
    story: GameStory
    opens: str  # the part of the contents that it is the first of, if any

    @property
    def round(self) -> str:
        return self.record.league.round_name(self.game.round)

    @property
    def title(self) -> str:
        """Say which conference's playoff game it is, if there is a choice and room."""
        league = self.record.league
        side = league.by_code[self.game.home].conference
        sided = self.game.seeds and self.game.round != "final" and len(league.conferences) > 1
        return f"{side} · {self.round}" if sided and len(side) <= _SHORT_NAME else self.round

    @property
    def paragraphs(self) -> list[str]:
        *earlier, last = self.story.recap
        return [*earlier, f"{last} {self.story.standout}".strip()]

    @property
    def result(self) -> str:
        teams = (self.record.league.by_code[code] for code in (self.game.winner, self.game.loser))
        return ", ".join(f"{team.short_name} {total(self.game, team.code)}" for team in teams)

    def marked(self, block: Block) -> Block:
        marks = [Bookmark(self.opens, 0)] if self.opens else []
        marks.append(Bookmark(f"{self.title}: {self.result}", 1))
        return backed(block, lambda page, _: page.bookmarks.extend(marks))


def game_chapters(
    story: Story, galley: Galley, full: bool, most_featured: int = _FEATURED
) -> Iterator[Chapter]:
    reports = list(_reports(story))
    last = reports[-1].game if reports else None
    if full:
        featured = [report for report in reports if not report.game.typed]
    elif last and last.box_scores and last.seeds:  # a typed game has too little to fill a page
        featured = [*takewhile(lambda each: not each.game.typed, reports[::-1][:most_featured])][
            ::-1
        ]
    else:
        featured = []
    lesser = [report for report in reports if not any(report is each for each in featured)]
    try:
        yield from _lesser_games(lesser, galley) if lesser else ()
    except DoesNotFit:  # such long names that a game needs the whole width, or a second page
        lesser = []
    for report in featured:
        yield Chapter("", "", _feature(report, galley))
        if full:
            yield Chapter(EVERY_PLAY, report.result, _plays(report, galley), listed=False)


def _reports(story: Story) -> Iterator[GameReport]:
    record, opened = story.record, set()
    for told in story.games:
        game = record.games[told.game]
        part = "Playoff games" if game.seeds else "Spotlight games"
        part = "The final" if game.round == "final" else part
        yield GameReport(record, game, told, "" if part in opened else part)
        opened.add(part)


def _lesser_games(reports: list[GameReport], galley: Galley) -> Iterator[Chapter]:
    """Share them evenly among as few pages as hold them. Spare room goes to the biggest plays."""
    depth, pages = room_under_a_head(galley.edition), list[Sequence[Block]]()
    for style in (galley.type.prose, galley.type.narrow_prose):
        cards = [_card(report, galley, style) for report in reports]
        pages = [*paginate(cards, depth, "the games")]
        if len(pages) <= ceil(len(cards) / _TO_A_PAGE):
            break
    even = even_batches(cards, ceil(len(cards) / len(pages)))
    if all(height_of(page) <= depth for page in even):
        pages = even
    left = iter(reports)
    for page in pages:
        some = [next(left) for _ in page]
        if len(some) < _TO_A_PAGE:
            roomy = [_card(report, galley, style, _TURNS) for report in some]
            page = roomy if height_of(roomy) <= depth else page
        span = " to ".join(dict.fromkeys([some[0].round, some[-1].round]))
        yield Chapter(TITLE, span, page, listed=False)


def _card(report: GameReport, galley: Galley, style: Style, most_turns: int = 0) -> Block:
    record, game, story = report[:3]
    widths, turns = [None, _FIGURES], turning_points(game, story, most_turns)
    words, figures = galley.columns(widths, L)
    right = [line_score(record, game, figures), *_plot(report, turns, 14 * MM)]
    both = beside([prose(words, report.paragraphs, style), stacked(*right)], widths, L)
    blocks = [_title(report, galley), both._replace(gap=S)]
    if turns:
        makers = [partial(_turn, report, *each) for each in enumerate(turns, 1)]
        blocks.append(galley.beside(max(len(turns), 2), *makers, gutter=L))
    blocks += [leading_players(story.performers, galley)] if story.performers else []
    return report.marked(stacked(*blocks))._replace(gap=M, give=L)


def _plot(report: GameReport, turns: list[Turn], stretch: float) -> list[Block]:
    updates = [turn.play.update for turn in turns]
    draw = partial(win_chance_plot, report.record.league, report.game, turns=updates)
    return [Block((27 if turns else 17) * MM, draw, S, stretch)] if chances(report.game) else []


def _turn(report: GameReport, number: int, turn: Turn, galley: Galley) -> Block:
    """Tell a play that is numbered on the plot."""
    winner = report.record.league.by_code[report.game.winner]
    large = galley.type.display.at(14, team_color(galley, winner))

    def title(page: Page, box: Box) -> None:
        numbered(page, (box.x + 6, box.center[1]), number)
        _, figure, when = box.columns([13, text_width(turn.chances, large) + 1, None], XS)
        page.cell(figure, turn.chances, large)
        page.cell(when, f"in {period_label(turn.play.update.period)}", page.type.aside)

    text = prose(galley, [turn.play.text], galley.type.narrow_prose)._replace(gap=XS / 2)
    return stacked(Block(large.size, title, S, give=S), text)


def _title(report: GameReport, galley: Galley) -> Block:
    """Set a headline after a tab in the winner's color, which says what game this is."""
    winner, style = report.record.league.by_code[report.game.winner], galley.type.figure
    width = min(text_width(report.title, style) + M + 1, _FIGURES / 1.5)
    depth = max(text_height(report.title, style, width - M) + S, 18)

    def tab(page: Page, box: Box) -> None:
        ground(page, box := box._replace(height=depth), winner)
        page.cell(box.inset(S, 0), report.title, style.but(color="on_accent"), "center")

    title = headline(galley.narrower(width + S * 1.3), report.story.headline, 20)
    return beside([Block(depth, tab), title], [width, None], S * 1.3)


def _feature(report: GameReport, galley: Galley) -> list[Block]:
    """Keep it to one page if it can be: in smaller type, and then with fewer plays."""
    record, game, story = report[:3]
    top = [
        report.marked(scoreboard(record, game, report.title, in_colors=True))._replace(keep=True),
        headline(galley, story.headline, 32)._replace(gap=M, give=S, keep=True),
    ]
    boxes = [box_score_block(record, game, galley)] if game.box_scores else []
    for size, turns in ((12, 3), (10.5, 3), (10.5, 2), (10.5, 1)):
        recap = prose(galley, report.paragraphs, galley.type.prose.at(size), 2)
        blocks = [*top, *spaced([recap, _course(report, galley, turns), *boxes], S * 1.6, XS)]
        if height_of(blocks) <= Page(galley.edition, "").body.height:
            break
    return blocks


def _course(report: GameReport, galley: Galley, most: int) -> Block:
    """Set the line score and the plot, beside the plays that are numbered on it."""
    record, game, story = report[:3]
    if not (turns := turning_points(game, story, most)):
        return line_score(record, game, galley)
    widths = [None, 64 * MM]
    figures, side = galley.columns(widths, L)
    title = side.heading("The biggest plays, by win chance", style=galley.type.heading.at(10.5))
    left = stacked(line_score(record, game, figures), *_plot(report, turns, 60 * MM))
    right = stacked(title, *(_turn(report, *each, side) for each in enumerate(turns, 1)))
    return beside([left, right], widths, L)


def _plays(report: GameReport, galley: Galley) -> list[Block]:
    game, styles = report.game, galley.type
    strong = styles.small_figure
    code = max(text_width(text, strong) for text in (game.visitor, game.home, "Team")) + XS
    columns = [
        Column("Qtr", 7.5 * MM, "center", styles.label),
        Column("Team", code, "center", strong),
        Column("Result", 19 * MM, "left", strong),
        Column("The play", None, "left", styles.note),
        Column(game.visitor, code, "center", strong),
        Column(game.home, code, "center", strong),
        Column("Chance", code + 10 * MM, "center", styles.note),
    ]
    periods = groupby(report.story.plays, key=lambda play: play.update.period)
    rows = [[Row(_play(game, play, galley)) for play in plays] for _, plays in periods]
    return galley.running_table(columns, rows, grow=M)


def _play(game: Game, play: Play, galley: Galley) -> list[TableCell]:
    """An update can hold two outcomes, such as a fumble and its return for a touchdown."""
    styles, update = galley.type, play.update
    weight = styles.small_figure if play.key else styles.note
    caption = [Text(sentence(play.caption), weight)] if play.caption else []
    return [
        period_label(update.period),
        [team for team, _ in play.outcomes],
        [Text(outcome, weight) for _, outcome in play.outcomes],
        [*caption, Text(play.text, styles.note, runs_on=True)],
        *(str(points) if update.scores else "" for points in update.score),
        likelier(game, update.home_chance),
    ]
