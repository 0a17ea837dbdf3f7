"""Lays out the report's front: the champion, the final, the season in brief and the contents."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from gg_print.layout.drawing.badge import badge
from gg_print.layout.drawing.edition import Edition, theme
from gg_print.layout.drawing.galley import Galley
from gg_print.layout.drawing.geometry import MM, XS, Box, L, M, S
from gg_print.layout.drawing.headings import heading
from gg_print.layout.drawing.marks import pointer
from gg_print.layout.drawing.page import Page
from gg_print.layout.drawing.table import Row, Table
from gg_print.layout.drawing.typography import (
    NARROW,
    NARROW_BOLD,
    DoesNotFit,
    block_height,
    first_to_fit,
    largest,
    text_height,
    text_width,
    wrap,
)
from gg_print.layout.report.pieces import headline_columns
from gg_print.league.teams import Team
from gg_print.narration.hands import whose_dice
from gg_print.narration.lead_story import lead_story
from gg_print.narration.line_score import total
from gg_print.narration.rules_in_force import rules_in_force
from gg_print.narration.sentences import headlines, overtime_text, score_text
from gg_print.record.season import SeasonRecord


def front_pages(record: SeasonRecord, edition: Edition, later: Sequence[Page]) -> list[Page]:
    try:
        return _front_pages(record, record, edition, later)
    except DoesNotFit:  # very long names: the sentences make do with codes
        teams = tuple(replace(t, name=t.code, nickname=None) for t in record.league.teams)
        in_codes = replace(record, league=replace(record.league, teams=teams))
        return _front_pages(record, in_codes, edition, later)


def _front_pages(
    record: SeasonRecord, told: SeasonRecord, edition: Edition, later: Sequence[Page]
) -> list[Page]:
    page = Page(edition, "the report’s front page")
    lead, columns = lead_story(told), headline_columns(Galley.across(edition))
    lines = [("The story", lead.text), *story_lines(record, told)]
    story = Table(edition, columns, [Row(line) for line in lines], page.body.width, XS)
    small_print = text_height(theme().credit, page.type.footnote, page.body.width)
    words = story.height + 15 * MM
    # The champion's panel takes whatever the words leave.
    heights = [None, 22 * MM, *_road_height(page, record), words, 31 * MM, small_print]
    top, final, *roads, brief, listing, foot = page.body.rows(heights, M)
    hero(page, top, record, record.league.by_code[record.games[-1].winner], "Champion")
    _final(page, final, record)
    for road in roads:
        _road(page, road, record)
    page.paragraph(brief.below(brief.y + XS), lead.headline, page.type.display.at(16))
    story.draw(page, brief.below(brief.y + 9 * MM), stretch=S)
    contents_list(page, listing, later, 2)
    page.paragraph(foot, theme().credit, page.type.footnote)
    return [page]


def story_lines(record: SeasonRecord, told: SeasonRecord) -> list[tuple[str, str]]:
    played = " ".join(filter(None, [whose_dice(record), rules_in_force(record)]))
    return [*headlines(told), ("How it was played" if whose_dice(record) else "The rules", played)]


def hero(page: Page, box: Box, record: SeasonRecord, team: Team, caption: str) -> None:
    label = page.type.heading.at(16, "on_accent")
    kind = "season so far" if record.waiting else "season report"
    page.band(box, S)
    top, rest = box.inset(L, M).cut_top(9 * MM, S)
    left, right = top.columns([72 * MM, None], M)
    page.cell(left, f"{theme().title} {kind}", label.at(13))
    page.cell(right, record.league.name, page.type.subtitle, "right")
    page.rule(top, top.bottom, "on_accent")
    size = min(rest.height - XS, (38 if team.logo else 54) * MM)  # a logo is kept at 30 mm
    picture, words = rest.cut_left(size, L * 1.3)
    tile = picture.middle(size, size)
    page.rect(tile, fill="paper", radius=M)
    badge(page, tile.inset(size * 0.09), team)
    style = largest(team.name, page.type.title.at(44), words.inset(0, label.size))
    height = label.leading + XS + text_height(team.name, style, words.width)
    words = words.below(words.y + (words.height - height) / 2)
    page.paragraph(words, caption, label)
    page.paragraph(words.below(words.y + label.leading + XS), team.name, style)


def _final(page: Page, box: Box, record: SeasonRecord) -> None:
    game = record.games[-1]
    page.panel(box, S)
    title, style = record.league.round_name(game.round), page.type.heading
    width = max(27 * MM, min(text_width(title, style) + M, 38 * MM))
    left, middle, right = box.inset(M, S).columns([None, width, None], XS)
    title = first_to_fit([title], style, middle._replace(height=block_height(2, style))) or "Final"
    lines, overtime = wrap(title, style, width), wrap(overtime_text(game), page.type.note, width)
    top = middle.center[1] - block_height(len(lines) + len(overtime), style) / 2
    page.lines(middle.below(top), lines, style, "center")
    page.lines(middle.below(top + len(lines) * style.leading), overtime, page.type.note, "center")
    widths = [14 * MM, None, 17 * MM]
    winner, loser = left.columns(widths, S), right.columns(widths[::-1], S)[::-1]
    for code, (picture, name, points) in ((game.winner, winner), (game.loser, loser)):
        team, won = record.league.by_code[code], code == game.winner
        badge(page, picture, team)
        style = largest(team.short_name, page.type.style(NARROW_BOLD if won else NARROW, 15), name)
        called = first_to_fit([team.short_name, code], style, name)
        page.cell(name, called, style, "left" if won else "right")
        score = total(game, code)
        size = 34 if len(score) < 3 else 24
        big = page.type.display.at(size) if won else page.type.aside.at(size)
        page.cell(points, score, big, "center")
        if won:
            pointer(page, (points.center[0] - text_width(score, big) / 2 - 7, points.center[1]), 11)


def _road_height(page: Page, record: SeasonRecord) -> list[float]:
    """Return none if the final is the only game. Long names of rounds take more lines."""
    if not (rounds := record.playoff_rounds[:-1]):
        return []
    width = page.body.columns(len(rounds), M)[0].width - 17 * MM
    style = page.type.label
    lines = max(len(wrap(record.league.round_name(round), style, width)) for round in rounds)
    return [20 * MM + (lines - 1) * style.leading]


def _road(page: Page, box: Box, record: SeasonRecord) -> None:
    """List the champion's games before the final."""
    won = {game.round: game for game in record.games if game.winner == record.games[-1].winner}
    rounds, style = record.playoff_rounds[:-1], page.type.narrow_prose
    titles = f"The road to {record.league.stage('final')}", "The road to the title"
    line = box._replace(height=page.type.heading.size)
    room = heading(page, box, first_to_fit(titles, page.type.heading, line))
    usual = room.height - (box.height - 20 * MM)
    for round, place in zip(rounds, room.columns(len(rounds), M), strict=True):
        result = "A bye"
        if game := won.get(round):
            team = record.league.by_code[game.loser]
            picture, beside = place.cut_left(usual, S)
            names = team.in_a_sentence, team.code
            texts = [f"Beat {name} {score_text(game)}".strip() for name in names]
            if result := first_to_fit(texts, style, beside._replace(height=style.size)):
                badge(page, picture, team)
                place = beside
            else:  # the words need the badge's room
                result = texts[-1]
        upper, lower = place.inset(0, XS).rows([None, usual / 2 - XS])
        page.cell(upper, record.league.round_name(round), page.type.label)
        page.cell(lower, result, style)


def contents_list(page: Page, box: Box, later: Sequence[Page], first: int) -> None:
    entries = [
        (mark.title, number, other)
        for number, other in enumerate(later, first)
        for mark in other.bookmarks
        if mark.level == 0
    ]
    down = ceil(len(entries) / 3)
    room = heading(page, box.below(box.y + XS), "Inside")
    places = [row for column in room.columns(3, L * 1.5) for row in column.rows(down)]
    for (title, number, other), place in zip(entries, places[: len(entries)], strict=True):
        page.cell(place, title, page.type.row)
        page.cell(place, str(number), page.type.key, "right")
        page.rule(place, place.bottom)
        other.anchor(title)
        page.link(place, title)
