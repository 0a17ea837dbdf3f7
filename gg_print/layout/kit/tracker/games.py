"""Lays out the tracker's line scores: a box for every Spotlight game and every playoff game."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

from gg_print.engine.bracket import pairings
from gg_print.layout.drawing.flow import Block, height_of, stacked
from gg_print.layout.drawing.geometry import MM, XS, Box, L, S
from gg_print.layout.drawing.page import Page
from gg_print.layout.kit.tracker.line_score import LineScore
from gg_print.layout.kit.tracker.sheet import Sheet, Tracker
from gg_print.narration.line_score import LOST, NO_SCORE
from gg_print.record.games import Game
from gg_print.text.spans import span

SPOTLIGHT, PLAYOFFS, BOTH = "Spotlight line scores", "Playoff line scores", "Line scores"
_KEY = (
    "Each column holds one update for each team, the visitor’s first. Points go in the column "
    f"being played, even when the defense scores them. Write {NO_SCORE} for no score, and "
    f"{LOST} for an update lost. "
    "Add up two scores that share a box, and pencil a waiting shift in the corner of "
    "the box that it applies to. The heavy box is rolled on Chart 2, and Fav. marks a favored "
    "team. Under each game are the Chart 1 exceptions that belong to its round; those that name "
    "no round hold in every game."
)
_FILLED_KEY = (
    "Each column holds one update for each team, the visitor’s first, with the points scored in "
    f"it. {NO_SCORE} is no score, and {LOST} an update lost. The heavy box was rolled on Chart 2, "
    "and Fav. marks a favored team. Under each game are the Chart 1 exceptions of its round."
)
_FIRST = "The visitor has the first update"
_SHORT_NAME = 20  # letters that the banner has room for


def game_sheets(tracker: Tracker) -> list[Sheet]:
    """Give the playoffs pages of their own, unless that would leave one half empty."""
    games, playoff_games = list(spotlight_line_scores(tracker)), list(playoff_line_scores(tracker))
    games, playoff_games = (
        [] if _are_typed(tracker, some) else some for some in (games, playoff_games)
    )
    spotlight, playoffs = _blocks(tracker, games, L), _blocks(tracker, playoff_games, S * 1.3)
    how = _FILLED_KEY if tracker.record else _KEY
    key, note = tracker.galley.text(how), _playoff_note(tracker)
    if not spotlight:
        return [Sheet(PLAYOFFS, note, playoffs)] if playoffs else []
    if not playoffs:
        return [Sheet(SPOTLIGHT, _FIRST, [key, *spotlight])]
    if min(height_of([key, *spotlight]), height_of(playoffs)) < tracker.edition.size[1] * 0.3:
        key = tracker.galley.text(f"{how} The playoffs follow. {note}")
        return [Sheet(BOTH, _FIRST, [key, *_roomy(games + playoff_games, L)])]
    return [Sheet(SPOTLIGHT, _FIRST, [key, *spotlight]), Sheet(PLAYOFFS, note, playoffs)]


def _are_typed(tracker: Tracker, boxes: list[LineScore]) -> bool:
    """Say whether they are of a finished season that has only these games' final scores."""
    over = bool(tracker.record and tracker.record.champion)
    return over and all(isinstance(box.game, Game) and box.game.typed for box in boxes)


def _blocks(tracker: Tracker, boxes: list[LineScore], gap: float) -> list[Block]:
    stretch = tracker.edition.measures.line_score_stretch
    blocks = [block for box in boxes for block in _game(box, gap, stretch)]
    return blocks if height_of(blocks) > tracker.edition.size[1] * 0.55 else _roomy(boxes, gap)


def _roomy(boxes: list[LineScore], gap: float) -> list[Block]:
    """Let games that would leave a page well short of full have taller boxes, farther apart."""
    return [block._replace(give=L * 1.5) for box in boxes for block in _game(box, gap, 12 * MM)]


def spotlight_line_scores(tracker: Tracker) -> Iterator[LineScore]:
    for round in tracker.rounds_of("spotlight"):
        yield LineScore(tracker, round, 0, tracker.league.round_name(round))


def playoff_line_scores(tracker: Tracker) -> Iterator[LineScore]:
    known = cycle(pairings(range(1, tracker.schedule.seeds + 1)) or [(1, 1)])
    for later, (round, numbers) in enumerate(tracker.playoffs.items()):
        for index, number in enumerate(numbers):
            title = tracker.game_title(round, number)
            yield LineScore(tracker, round, index, title, None if later else next(known))


def _playoff_note(tracker: Tracker) -> str:
    first, *others = tracker.league.conferences
    order = f"{first} first" if len(first) <= _SHORT_NAME else "the bracket’s upper half first"
    how = f"In order of play{f', {order}' if others else ''}; the better seed is at home."
    if len(tracker.playoffs) == 1:
        how = f"The {'team higher on the ladder' if others else 'better seed'} is at home."
    excepted = any(tracker.schedule.reminders.get(round) for round in tracker.playoffs)
    if excepted or tracker.record:
        return how
    return f"{how} Chart 1’s exceptions for a round do not apply."


def _game(box: LineScore, gap: float, stretch: float) -> list[Block]:
    galley, round, schedule = box.tracker.galley, box.round, box.tracker.schedule
    reminders = [(span(each.rolls), each.text) for each in schedule.reminders.get(str(round), ())]
    if not reminders and isinstance(round, int):
        reminders = [("", "None in this round")]
    lines = [
        galley.measured(partial(_reminder, *reminder, index == 0), XS * (0.8 if index else 1.2))
        for index, reminder in enumerate(reminders)
    ]
    *strips, last = box.blocks(gap, stretch)
    return [*strips, stacked(last, *lines)]


def _reminder(rolls: str, text: str, first: bool, page: Page, box: Box) -> float:
    label, left, right = page.columns(box, [30 * MM, 11 * MM, None])
    if first:
        page.paragraph(label.inset(XS * 0.8, 0), "Chart 1 exceptions", page.type.label)
    end = page.paragraph(left, rolls, page.type.small_figure)
    return max(end, page.paragraph(right, text, page.type.note))
