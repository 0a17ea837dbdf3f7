"""Draws the playoff bracket. Blank, it allows for re-seeding; filled, lines follow the teams."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import cos, pi, sin
from typing import NamedTuple

from gg_print.engine.bracket import pairings
from gg_print.layout.drawing.badge import badge
from gg_print.layout.drawing.flow import Block, Head
from gg_print.layout.drawing.geometry import HEAVY, MM, RULE, XS, Box, M, Point, S
from gg_print.layout.drawing.headings import banner, heading
from gg_print.layout.drawing.marks import pointer
from gg_print.layout.drawing.page import Align, Page
from gg_print.layout.drawing.typography import (
    HAND_BOLD,
    Style,
    first_to_fit,
    largest,
    text_height,
    text_width,
)
from gg_print.layout.kit.tracker.sheet import LINE, TITLES, Sheet, Tracker, rule_grid, write
from gg_print.names import PlayoffRound
from gg_print.narration.line_score import total
from gg_print.record.games import Game, GameSoFar

TITLE = "Playoff bracket"
_GUTTER, _RETURN = 16 * MM, 4 * MM
_BERTH, _LEAST_COLUMN = 10 * MM, 49 * MM
_APART = 0.2  # the least gap between boxes, in berths
_ROOMY_BERTH = 13 * MM  # with the whole page for one conference
_LEAST_PANEL = 60 * MM  # the champion's, with the space around it
_LOGO = 38 * MM  # at most, since a logo is kept at 30 mm
_MOST_COLUMNS = 3
_MOST_IN_LANDSCAPE = 8  # seeds
_ZOOMS = {1: 2.0, 2: 1.4}  # by the count of columns: fewer boxes are drawn larger
_CELLS = [7 * MM, None, 10 * MM]


class Berth(NamedTuple):
    """Holds one team's line of the bracket."""

    box: Box
    field: str
    seed: int | None = None
    team: str = ""
    game: Game | GameSoFar | None = None
    bye: bool = False

    @property
    def goes_on(self) -> bool:
        return self.bye or (self.game is not None and self.game.winner == self.team)

    def style(self, page: Page) -> Style:
        return page.type.entry.but(face=HAND_BOLD) if self.goes_on else page.type.entry

    @property
    def left(self) -> Point:
        return self.box.x, self.box.center[1]

    @property
    def right(self) -> Point:
        return self.box.right, self.box.center[1]


Match = list[Berth]  # the two teams of a game, or one with a bye


def bracket_pages(tracker: Tracker) -> list[Page]:
    """Lay out a blank bracket: whole, or with a page for each conference and one for the final."""
    if tracker.edition.measures.whole_bracket:
        return [bracket_page(tracker)]
    *rounds, _ = tracker.playoffs
    upright = replace(tracker.edition, landscape=False)
    edition = upright if tracker.schedule.seeds > _MOST_IN_LANDSCAPE else tracker.edition
    pages = []
    for index, name in enumerate(tracker.league.conferences if rounds else ()):
        pages.append(page := Page(edition, "the playoff bracket"))
        room = heading(page, banner(page, TITLE, _how(tracker)), name)
        _tree(tracker, page, _titled(tracker, page, room, rounds), index, page.scaled(_ROOMY_BERTH))
    pages.append(page := Page(tracker.edition, "the playoff bracket"))
    room = banner(page, TITLE, "The last game" if rounds else _how(tracker))
    column, panel = room.inset(HEAVY).columns(2, _GUTTER)
    if rounds:
        final = _final(tracker, page, page, column, [])
        _draw(tracker, page, final, tracker.league.round_name("final"))
    else:
        berth = page.scaled(_ROOMY_BERTH)
        (final,) = _tree(tracker, page, _titled(tracker, page, column, ["final"]), 0, berth)
    _trail(page, [(final[0].box.right, _way_out(final)), (panel.x, _way_out(final))], "")
    _champion(tracker, page, panel)
    pages[0].bookmark(TITLE)
    return pages


def bracket_page(tracker: Tracker, head: Head = banner) -> Page:
    page = Page(tracker.edition, "the playoff bracket")
    page.bookmark(TITLE)
    _whole(tracker, _ZOOMS, page, head(page, TITLE, _how(tracker)))
    return page


def small_bracket(tracker: Tracker) -> Sheet:
    """Return a bracket of one or two rounds at its usual size, to share a page."""
    depth = (65 + 35 * len(tracker.playoffs)) * MM
    return Sheet(TITLE, _how(tracker), [Block(depth, partial(_whole, tracker, {}), stretch=M * 2)])


def _whole(tracker: Tracker, zooms: dict[int, float], page: Page, room: Box) -> None:
    rounds = len(tracker.playoffs)
    halves = len(tracker.league.conferences) > 1 and rounds > 1
    boxes = Page(page.edition.zoomed(zooms.get(rounds - halves, 1)), page.name)
    lay_out = _two_halves if halves else _one_tree
    panel = lay_out(tracker, page, boxes, room)
    page.stamp(boxes)
    page.fields += boxes.fields
    _champion(tracker, page, panel)


def _how(tracker: Tracker) -> str:
    seeds, first = tracker.schedule.seeds, next(iter(tracker.playoffs))
    if seeds == 1:
        return "Each conference’s top seed; the one higher on the ladder is at home"
    if len(_hosts(seeds)) <= 2:  # no result can change who meets whom
        return "The better seed is at home"
    usual = first == "wild_card" and first not in tracker.league.round_names
    opening = "the wild card games" if usual else "the first round"
    return f"After {opening}, the worst seed left visits the best"


def _two_halves(tracker: Tracker, page: Page, boxes: Page, room: Box) -> Box:
    """Draw a conference above the final and one below. Return the champion's place."""
    *rounds, _ = tracker.playoffs
    top, middle, bottom = room.rows([None, boxes.scaled(38 * MM), None], M)
    feeders = []
    for index, (name, half) in enumerate(
        zip(tracker.league.conferences, (top, bottom), strict=True)
    ):
        below = heading(page, half._replace(width=half.width - _RETURN), name)
        columns = _titled(tracker, page, below._replace(width=half.width), rounds)
        feeders += _tree(tracker, boxes, columns, index, boxes.scaled(_BERTH))
    band = middle._replace(width=middle.width - _RETURN)
    *others, last = (
        _columns(page, middle, len(rounds)) if rounds[1:] else band.columns([None, 100 * MM], M * 2)
    )
    final = _final(tracker, page, boxes, last, feeders)
    panel = band._replace(width=others[-1].right - band.x).inset(0, XS)
    y = _way_out(final)
    _trail(boxes, [(last.x, y), (panel.right, y)], _winner(final))
    _draw(tracker, boxes, final, tracker.league.round_name("final"))
    return panel


def _one_tree(tracker: Tracker, page: Page, boxes: Page, room: Box) -> Box:
    """Draw the rounds from left to right. Return the champion's place."""
    rounds, berth = list(tracker.playoffs), boxes.scaled(_ROOMY_BERTH)
    if len(rounds) > _MOST_COLUMNS:  # the final stands between the two games that feed it
        columns = _titled(tracker, page, room, rounds[:-1])
        berth = boxes.scaled(_BERTH)
        feeders = _tree(tracker, boxes, columns, 0, berth)
        last = columns[rounds[-2]]
        between = last.middle(last.width, last.height / 2 - 2 * berth - 2 * M)
        upper, panel = between.rows([_final_title(tracker, page, last) + 2 * berth, None], M)
        final = _final(tracker, page, boxes, upper.below(upper.bottom - 2 * berth), feeders)
        _bend(boxes, (last.x, _way_out(final)), (panel.x, panel.center[1]), -1, _winner(final))
        _draw(tracker, boxes, final, tracker.league.round_name("final"))
        return panel
    turn = M * 2 if tracker.game("final") else 0  # for the line that leaves the winner's row
    columns = _titled(tracker, page, room._replace(width=room.width - turn), rounds)
    # The champion's panel takes what the games do not need.
    depth = min(2 ** len(rounds) * berth * 1.4, room.height - _LEAST_PANEL)
    columns = {round: box._replace(height=depth) for round, box in columns.items()}
    (final,) = _tree(tracker, boxes, columns, 0, berth if rounds[1:] else depth / 2)
    panel = room.below(columns["final"].bottom + M * 2)._replace(width=room.width - _RETURN)
    box, y, winner = _around(final), _way_out(final), _winner(final)
    way = [(box.right, y), (box.right + M, y)] if winner else [(box.center[0], box.bottom)]
    _trail(boxes, [*way, (way[-1][0], panel.y + RULE)], winner)
    return panel


def _columns(page: Page, box: Box, count: int) -> list[Box]:
    """Give each round a column. On an upright page, larger type takes up to half the gutters."""
    width = box.width - _RETURN
    spare = (width - count * page.scaled(_LEAST_COLUMN)) / max(count - 1, 1)
    least = _GUTTER if page.edition.landscape else _GUTTER / 2
    return box._replace(width=width).columns(count, min(_GUTTER, max(spare, least)))


def _titled(
    tracker: Tracker, page: Page, room: Box, rounds: Sequence[PlayoffRound]
) -> dict[PlayoffRound, Box]:
    """Write the rounds' names, and return the column under each."""
    columns = dict(zip(rounds, _columns(page, room, len(rounds)), strict=True))
    style = page.type.label if len(rounds) >= _MOST_COLUMNS else page.type.label.at(11)
    if rounds == ["final"]:
        style = page.type.display.at(20)
    ends = [page.paragraph(box, tracker.league.round_name(r), style) for r, box in columns.items()]
    return {round: box.below(max(ends) + page.scaled(S * 0.75)) for round, box in columns.items()}


def _tree(
    tracker: Tracker, page: Page, columns: dict[PlayoffRound, Box], conference: int, tallest: float
) -> list[Match]:
    """Draw a conference's games in these rounds, and return those of the last."""
    (opening, first), *later = columns.items()
    seeds, field = _seeded(tracker, conference), f"bracket {conference + 1}"
    count = tracker.schedule.seeds
    height = min(tallest, first.height / (count + (len(_hosts(count)) - 1) * _APART))
    played = _untangled([_games(tracker, round, seeds) for round, _ in later])
    if count == 1:
        rounds = [[_top_seeds(tracker, first.middle(first.width, 2 * height))]]
    else:
        onward = _down(played[0]) if played else []
        rounds = [_first_round(tracker, opening, first, height, seeds, onward, field)]
    for (round, column), games in zip(later, played, strict=True):
        spaces = enumerate(column.rows(len(rounds[-1]) // 2))
        rounds.append(
            [
                _match(
                    space.middle(space.width, 2 * height),
                    f"{field} {round} {n + 1}",
                    games[n] if n < len(games) else None,
                )
                for n, space in spaces
            ]
        )
    for before, after in pairwise(rounds):
        known = all(berth.team for match in after for berth in match)
        (_follow if known else _gather)(page, before, after)
    for round, matches in zip(columns, rounds, strict=True):
        games_before = conference * sum(len(match) > 1 for match in matches)
        numbers = iter(tracker.playoffs[round][games_before:])  # as the line scores have them
        name = tracker.league.round_name(round)
        half = "" if round == "final" else f", {list(tracker.league.conferences)[conference]}"
        for match in matches:
            number = next(numbers) if len(match) > 1 else None  # a bye is no game
            title = name if number is None else tracker.game_title(round, number)
            _draw(tracker, page, match, (name if match[0].seed else title) + half)
            if number and tracker.is_numbered(round) and not seeds and _has_room_for_numbers(page):
                team = page.columns(match[0].box, _CELLS)[1].inset(page.scaled(XS))
                page.paragraph(team, f"Game {number}", page.type.footnote, "right")
    return rounds[-1]


def _seeded(tracker: Tracker, conference: int) -> tuple[str, ...]:
    name = list(tracker.league.conferences)[conference]
    return tracker.record.seeds.get(name, ()) if tracker.record else ()


def _top_seeds(tracker: Tracker, box: Box) -> Match:
    """Set a final that is the only game, with a line for each conference."""
    game = tracker.game("final")
    return [
        Berth(row, f"bracket {index + 1} seed 1", 1, "".join(_seeded(tracker, index)), game)
        for index, row in enumerate(box.rows(2))
    ]


def _has_room_for_numbers(page: Page) -> bool:
    return page.edition.landscape or page.measures.whole_bracket


def _hosts(seeds: int) -> list[int]:
    """List the better seed of each first-round box, from the top, as if there will be no upset."""
    hosts = [1]
    while 2 * len(hosts) < seeds:
        hosts = [seed for host in hosts for seed in (host, 2 * len(hosts) + 1 - host)]
    return hosts


def _games(tracker: Tracker, round: str, teams: Sequence[str]) -> list[Game | GameSoFar]:
    return [game for game in tracker.games(round) if game.home in teams]


def _down(games: Sequence[Game | GameSoFar]) -> list[str]:
    """List a column's teams, from the top."""
    return [team for game in games for team in (game.home, game.visitor)]


def _untangled(rounds: list[list[Game | GameSoFar]]) -> list[list[Game | GameSoFar]]:
    """Put each round's games in the order of their winners in the next, so no lines cross."""
    ordered = rounds[-1:]
    for games in reversed(rounds[:-1]):
        won = {game.winner: game for game in games}
        placed = [won[team] for team in _down(ordered[0])]
        ordered.insert(0, [*placed, *(game for game in games if game not in placed)])
    return ordered


def _first_round(
    tracker: Tracker,
    round: PlayoffRound,
    column: Box,
    height: float,
    teams: Sequence[str],
    onward: list[str],
    field: str,
) -> list[Match]:
    """`onward` is the next column's teams, from the top."""
    count = tracker.schedule.seeds
    visitors = {home: away for away, home in pairings(list(range(1, count + 1)))}
    games = {game.home: game for game in _games(tracker, round, teams)}
    came_from = {game.winner: game.home for game in games.values()}
    hosts = [teams.index(came_from.get(team, team)) + 1 for team in onward]
    in_order = iter(sorted(visitors))  # of play; a bye stays by the game that it leads to
    usual = [next(in_order) if host in visitors else host for host in _hosts(count)]
    hosts += [host for host in usual if host not in hosts]
    heights = [2 * height if host in visitors else height for host in hosts]
    if len(hosts) > 1:
        boxes = column.rows(heights, (column.height - sum(heights)) / (len(hosts) - 1))
    else:
        boxes = [column.middle(column.width, 2 * height)]
    matches = []
    for host, box in zip(hosts, boxes, strict=True):
        bye = host not in visitors
        seeds = [host] if bye else [host, visitors[host]]
        game = games.get(teams[host - 1]) if teams else None
        match = [
            Berth(row, f"{field} seed {n}", n, teams[n - 1] if teams else "", game, bye)
            for n, row in zip(seeds, box.rows(len(seeds)), strict=True)
        ]
        matches.append(match)
    return matches


def _match(box: Box, field: str, game: Game | GameSoFar | None, home_first: bool = True) -> Match:
    upper, lower = box.rows(2)
    if not game or not game.seeds:
        return [Berth(upper, f"{field} upper"), Berth(lower, f"{field} lower")]
    sides = list(zip(game.seeds, (game.visitor, game.home), strict=True))
    first, second = reversed(sides) if home_first else sides
    return [Berth(upper, field, *first, game), Berth(lower, field, *second, game)]


def _follow(page: Page, before: list[Match], after: list[Match]) -> None:
    """Draw a curve from each team that goes on to the line where it plays next."""
    ends = {berth.team: berth.left for match in after for berth in match}
    for berth in (berth for match in before for berth in match if berth.goes_on):
        (x, y), (end_x, end_y) = berth.right, ends[berth.team]
        steps = [n / 16 for n in range(17)]
        curve = [(x + (end_x - x) * t, y + (end_y - y) * t * t * (3 - 2 * t)) for t in steps]
        _trail(page, curve, berth.team)


def _gather(page: Page, before: list[Match], after: list[Match]) -> None:
    """Every box feeds one bar, since nobody knows yet who will meet whom."""
    x = (before[0][0].box.right + after[0][0].box.x) / 2
    heights = [_around(match).center[1] for match in before]
    page.line((x, heights[0]), (x, heights[-1]), "rule", RULE)
    for match in (*before, *after):
        box = _around(match)
        edge = box.right if box.x < x else box.x
        page.line((edge, box.center[1]), (x, box.center[1]), "rule", RULE)
        if match in after:  # tells the ways out of the bar from the ways in
            pointer(page, (edge - page.scaled(2), box.center[1]), page.scaled(6.5))


def _trail(page: Page, points: Sequence[Point], team: str) -> None:
    color, weight = ("entry", HEAVY) if team else ("rule", RULE)
    page.path(points, stroke=color, weight=weight, closed=False)


def _bend(page: Page, start: Point, end: Point, side: int, team: str) -> None:
    """Join two boxes of one column by a line round their right (1) or their left (-1)."""
    x = start[0] + side * (_RETURN - 1)
    _trail(page, [start, (x, start[1]), (x, end[1]), end], team)


def _winner(match: Match) -> str:
    return next((berth.team for berth in match if berth.goes_on), "")


def _way_out(match: Match) -> float:
    """Return the height at which a line leaves a game: its winner's, or else its middle."""
    return next((berth.left[1] for berth in match if berth.goes_on), _around(match).center[1])


def _around(match: Match) -> Box:
    return match[0].box._replace(height=match[-1].box.bottom - match[0].box.y)


def _draw(tracker: Tracker, page: Page, match: Match, title: str) -> None:
    for berth, line in zip(match, ("upper line", "lower line"), strict=False):
        seed, team, score = page.columns(berth.box, _CELLS)
        own_seed = berth.seed and tracker.schedule.seeds > 1  # two top seeds may meet
        where = f"{title}, seed {berth.seed}" if own_seed else f"{title}, {line}"
        if berth.team and berth.goes_on and not page.edition.low_ink:
            page.panel(berth.box)
        if berth.seed and not berth.team:
            page.cell(seed, str(berth.seed), page.type.key, "center")
        else:
            write(
                page, seed, f"{berth.field} seed", str(berth.seed or ""), tooltip=f"{where}: seed"
            )
        if berth.team:
            _team(tracker, page, team, berth)
        else:
            # The game's number stands at the top right. A landscape page has room under it.
            number = text_width("Game 00", page.type.footnote) if _has_room_for_numbers(page) else 0
            room = team.below(team.y + page.scaled(XS) + page.type.footnote.size)
            if not page.edition.landscape or room.height < LINE:
                room = team._replace(width=team.width - number - page.scaled(XS))
            write(page, room, f"{berth.field} team", tooltip=f"{where}: team")
        if berth.bye:
            page.cell(score, "Bye", page.type.aside, "center")
        elif berth.game:
            page.cell(score, total(berth.game, berth.team), berth.style(page), "center")
            if berth.goes_on:
                pointer(page, (score.x + page.scaled(2.6), score.center[1]), page.scaled(6.5))
        else:
            write(page, score, f"{berth.field} score", tooltip=f"{where}: score")
    box = _around(match)
    rule_grid(page, box, [berth.box for berth in match], page.columns(box, _CELLS))


def _team(tracker: Tracker, page: Page, box: Box, berth: Berth) -> None:
    team = tracker.league.by_code[berth.team]
    size = min(box.height - 3, box.width * 0.3, page.scaled(8 * MM))
    picture, words = box.inset(XS, 0).cut_left(size, XS * 1.2)
    badge(page, picture, team)
    code, small = berth.style(page), page.type.note if berth.goes_on else page.type.aside
    both = words.middle(words.width, code.size + 1 + small.size)
    upper, lower = both.rows([code.size, small.size], 1)
    names = [team.short_name, team.place or ""]
    name = first_to_fit(names, small, lower) if both.height <= box.height else ""
    page.cell(upper if name else words, team.code, code)
    page.cell(lower, name, small)


def _final(tracker: Tracker, page: Page, boxes: Page, column: Box, feeders: list[Match]) -> Match:
    """Place the final between the two games that feed it, with its name and their lines."""
    box = column.middle(column.width, 2 * boxes.scaled(_BERTH))
    name, game = tracker.league.round_name("final"), tracker.game("final")
    title = _final_title(tracker, page, box)
    page.cell(Box(box.x, box.y - title - 2, box.width, title), name, page.type.heading)
    # The upper game's winner takes the upper line, wherever the final is played.
    match = _match(box, "bracket final", game, game is None or _winner(feeders[0]) == game.home)
    for feeder, berth in zip(feeders, match, strict=False):
        _bend(boxes, (box.right, _way_out(feeder)), berth.right, 1, berth.team)
    return match


def _final_title(tracker: Tracker, page: Page, column: Box) -> float:
    name = tracker.league.round_name("final")
    return max(page.scaled(TITLES), text_height(name, page.type.heading, column.width))


def _champion(tracker: Tracker, page: Page, panel: Box) -> None:
    """The badge stands beside the name in a wide panel, and over it in any other."""
    page.panel(panel, S)
    page.rect(panel, stroke="accent", weight=HEAVY, radius=S)
    room, wide = panel.inset(M, M * 0.75), panel.width > 2 * panel.height
    champion = tracker.record.champion if tracker.record else None
    team = tracker.league.by_code.get(champion or "")
    if team and wide:
        picture, room = room.cut_left(min(room.height, _LOGO), M)
        badge(page, picture.middle(picture.width, picture.width), team)
    elif team:
        picture, room = room.cut_top(room.height - max(20 * MM, room.height / 3), XS)
        size = min(picture.height, _LOGO if team.logo else 2 * _LOGO)
        badge(page, picture.middle(size, size), team)
    elif room.height > 80 * MM:
        picture, room = room.cut_top(room.height - 45 * MM, XS)
        _trophy(page, picture.inset(M * 2))
    if room.height > 40 * MM:
        room = room.middle(room.width, 36 * MM)
    align: Align = "left" if wide else "center"
    label, room = room.cut_top(page.type.heading.size, XS)
    page.cell(label, "Champion", page.type.heading, align)
    if team:
        style = page.type.display.at(24 if panel.height < 60 * MM else 36, "entry")
        page.cell(room, team.name, largest(team.name, style, room), align)
    else:
        page.field(room, "bracket champion", "Champion")  # whole, so that the name is large
        page.rule(room, room.bottom - XS, "rule", RULE)


def _trophy(page: Page, box: Box) -> None:
    """Draw a cup in outline, where a blank panel has room for one."""
    size, (x, _) = box.height, box.center
    bowl = [(0.28 * cos(n * pi / 28), 0.55 * sin(n * pi / 28)) for n in range(13)]
    stem = [(0.04, 0.58), (0.04, 0.74), (0.15, 0.84), (0.22, 0.84), (0.22, 1.0)]
    handle = [
        (0.25 + 0.19 * cos(n * pi / 12), 0.23 + 0.15 * sin(n * pi / 12)) for n in range(-6, 8)
    ]
    for side in (-1, 1):
        points = [(x + side * across * size, box.y + down * size) for across, down in handle]
        page.path(points, None, "accent", HEAVY, closed=False)
    cup = [*bowl, *stem, *((-across, down) for across, down in reversed([*bowl, *stem]))]
    page.path(
        [(x + across * size, box.y + down * size) for across, down in cup], "paper", "accent", HEAVY
    )
