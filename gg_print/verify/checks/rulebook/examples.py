"""Tells the rulebook's worked examples, by playing the dice that they print."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gg_print.charts.rolls import ROLLS
from gg_print.engine.board import Board
from gg_print.engine.coaches import book
from gg_print.engine.game_rounds import play_quick_game
from gg_print.engine.highlights import play_highlight
from gg_print.engine.spotlight import Beat, Gambled, Lost, Read, Scored, Spotlight
from gg_print.names import PlayoffRound
from gg_print.record.games import HOME, VISITOR
from gg_print.text.words import ordinal
from gg_print.verify.checks.offseason import after_each_roll
from gg_print.verify.checks.plays import RESULTS
from gg_print.verify.checks.rulebook.phrases import Cast
from gg_print.verify.page import PrintedPage
from gg_print.verify.probes.highlights import top_ranks
from gg_print.verify.probes.season import HIGHLIGHT, opening_marks, round_name, rounds_of
from gg_print.verify.statements import body
from gg_print.verify.whole_text import WORDS, only
from gg_print.verify.words import figure, signed

_IN_A_ROUND = r"In round (\d+), the Identifier"
_CHARTS = {"chart_2": "on Chart 2", "miracle": "on Miracle"}
_RESULT_WORDS = {result: word for word, result in RESULTS.items()}


class _Example(NamedTuple):
    rolls: list[int]
    words: list[str]

    @property
    def text(self) -> str:
        return " ".join(" ".join(self.words).split())


_Play = Callable[[_Example, re.Match[str]], Iterator[str]]


def _printed(pages: Sequence[PrintedPage]) -> Iterator[_Example]:
    """Read from each title to the next bold words that are not a roll."""
    example = None
    for line in (line for page in pages for line in body(page)):
        if example and not line.bold:
            example.words.append(line.text)
        elif example and line.text in map(str, ROLLS):
            example.rolls.append(int(line.text))
        elif example and (example.words or example.rolls):
            yield example
            example = None
        if line.bold and line.text.startswith("Example:"):
            example = _Example([], [])
    if example:
        yield example


def _move(board: Board, team: str, cause: str) -> str:
    for move in board.moves:
        if (move.team, move.cause) == (team, cause):
            return only(signed(move.change), ordinal(move.rank), figure(move.points))
    return "nothing"


class Examples:
    """Each is owed, with whatever dice it prints."""

    def __init__(self, cast: Cast, pages: Sequence[PrintedPage]) -> None:
        self.cast, self.oracle = cast, cast.oracle
        self.unplayed = list(_printed(pages))
        self.benched = False  # in the last highlight that was played

    def inserts(self) -> dict[str, Callable[[], Iterable[str]]]:
        return {
            "first-round-example": partial(self._highlights, False),
            "highlight-examples": partial(self._highlights, True),
            "winners-losers-example": partial(self._next, "The visitor is rank", self._quick_game),
            "spotlight-example": partial(self._next, r"leads (\d+)–(\d+)|none is", self._quarter),
            "offseason-example": partial(self._next, "Say that the ladder", self._offseason),
        }

    def _next(self, scene: str, play: _Play) -> Iterator[str]:
        yield f"Example: {WORDS}"
        for example in self.unplayed:
            if found := re.search(scene, example.text):
                self.unplayed.remove(example)
                yield from play(example, found)
                return
        yield "A worked example, with its dice"

    def _highlights(self, with_benching: bool) -> Iterator[str]:
        if not rounds_of(self.oracle, HIGHLIGHT):
            yield f"Example: {only('no highlight rounds')}"
            return
        yield from self._next(_IN_A_ROUND, self._highlight)
        if with_benching and not self.benched:
            yield from self._next(_IN_A_ROUND, self._highlight)

    def _highlight(self, example: _Example, scene: re.Match[str]) -> Iterator[str]:
        """The example says which marks the team holds, since the ranking is the player's."""
        oracle, round = self.oracle, int(scene[1])
        if round not in rounds_of(oracle, HIGHLIGHT):
            yield "A round that has a highlight"
            return
        board = oracle.board(example.rolls)
        board.qb_points = dict.fromkeys(oracle.teams, 1)
        on_hot_seat = oracle.teams if "under HC, which" in example.text else ()
        board.hc_points = dict.fromkeys(on_hot_seat, opening_marks(oracle)[1])
        seen = play_highlight(board, round)
        move, self.benched = partial(_move, board, seen.team), bool(seen.new_qb)
        who = f"{seen.rank}: {self.cast.team(seen.team)}, with"
        start = f"{who} {figure(oracle.setup.opening_points[seen.team])}"
        yield only(seen.identifier_roll, round, start, "1 QB point" if seen.qb else "")
        instead = seen.change != oracle.charts.events[seen.event].points
        top = [len(top_ranks(oracle))] * 2 if instead else []
        yield only(f"{seen.roll} “{self.cast.story(seen.story)}”", *top, move("event"))
        if injury := seen.injury:
            yield only(injury.roll, f"the {injury.position}", injury.story, move("injury"))
        if seen.qb:
            yield only(f"{signed(seen.qb.change)} under QB", figure(seen.qb.left))
        if seen.new_qb:
            yield only(seen.new_qb, board.qb_points.get(seen.team, 0), move("qb_change"))
        if hc := seen.hc:
            cost = move("firing") if hc.spent else ""
            yield only(f"{signed(hc.change)} under HC", figure(hc.left), cost)
        if record := seen.record:
            yield only(record.roll, record.story, move("record"))
            if record.mvp_roll:
                yield f"{WORDS} {record.mvp_roll} He is {'' if record.mvp else 'not '}the MVP."

    def _quick_game(self, example: _Example, scene: re.Match[str]) -> Iterator[str]:
        board, named = self.oracle.board(example.rolls), self.cast.team
        game = play_quick_game(board, 1)
        assert game.quick
        quick, (away, at) = game.quick, game.ranks
        for roll, rank, team in zip(
            game.pairing_rolls, game.ranks, (game.visitor, game.home), strict=False
        ):
            yield only(roll, f"rank {rank}: {named(team)}")
        gap = f"{'home team' if at < away else 'visitor'} is {abs(away - at)}"
        shifted = f"{signed(quick.shift)}, to {quick.row}" if quick.shift else "no shift"
        yield only(quick.roll, gap, shifted, quick.story)
        moves = _move(board, game.winner, "win"), _move(board, game.loser, "loss")
        yield only(f"The winners, {named(game.winner)}, take", *moves)

    def _quarter(self, example: _Example, scene: re.Match[str]) -> Iterator[str]:
        if not scene[1]:
            yield only("4th", "none is short enough")
            return
        oracle = self.oracle
        round: int | PlayoffRound = min(oracle.charts.calendar.spotlight, default="final")
        game, opening = Spotlight.of(oracle.setup, round), [int(scene[2]), int(scene[1])]
        named = re.search(r"(\S+) at (\S+), with nobody", example.text)
        teams = list(named.groups() if named and self.cast.any_teams else oracle.teams[1::-1])
        state = game.start(game.regulation - game.per_quarter, opening[HOME] - opening[VISITOR])
        score, boxes = list(opening), Counter[tuple[int, int]]()

        def standing() -> str:
            leader = teams[HOME if score[HOME] > score[VISITOR] else VISITOR]
            who = f"{leader} {'wins' if state.over else 'leads'}" if len(set(score)) > 1 else "tied"
            return f"{who} {max(score)}–{min(score)}"

        yield only("4th", round_name(oracle, round), " at ".join(teams), standing())
        for roll in example.rolls:
            if state.over:
                yield "The game is over."
                return
            side, column = state.agenda[0].side, state.update // 2
            state, beats = game.step(state, roll)
            while not state.over and state.choosing:
                state, more = game.step(state, book(game, state))
                beats += more
            scored = [beat for beat in beats if isinstance(beat, Scored) and beat.points]
            for beat in scored:
                score[beat.side] += beat.points
                boxes[beat.side, column] += beat.points
            told = (part for beat in beats for part in _beat(beat, game, state.shift, teams))
            yield only(f"{roll} {teams[side]}", *told, standing() if scored or state.over else "")
        yield only("So far 4th Final")
        for side, team in enumerate(teams):
            points = (boxes[box] for box in sorted(boxes) if box[0] == side)
            yield only(team, opening[side], *points, score[side])

    def _offseason(self, example: _Example, scene: re.Match[str]) -> Iterator[str]:
        roll, last = min(example.rolls, default=ROLLS[0]), self.oracle.teams[-1]
        row, ladder = after_each_roll(self.oracle)[roll].rolls[0], self.oracle.board([]).ladder
        ladder.move(last, row.change)
        yield only(f"closed with {self.cast.team(last)} last", figure(row.dealt))
        moved = signed(row.change), figure(row.points), ordinal(ladder.rank(last))
        yield only(f"{roll} “{row.story}”", *moved)


def _beat(beat: Beat, game: Spotlight, shift: int, teams: Sequence[str]) -> Iterator[object]:
    if isinstance(beat, Read):
        if beat.roll:
            yield from (_CHARTS.get(beat.chart), beat.row if beat.row != beat.roll else "")
        story = "" if beat.play.story == game.rules.go_for_it.stopped else f"“{beat.play.story}”"
        yield f"{story} {_RESULT_WORDS[beat.play.result]}"
        yield signed(beat.play.next_shift) if beat.play.next_shift else ""
    elif isinstance(beat, Lost):
        yield f"next {teams[beat.update % 2]} box"
    elif isinstance(beat, Gambled) and beat.kind == "onside" and shift and not beat.worked:
        yield signed(shift)
