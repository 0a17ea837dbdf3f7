"""Checks the rulebook's worked examples, by playing the dice that they print."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gg_print.charts.rolls import ROLLS
from gg_print.engine.board import Board
from gg_print.engine.coaches import book
from gg_print.engine.game_rounds import play_quick_game
from gg_print.engine.highlights import play_highlight
from gg_print.engine.spotlight import Beat, Gambled, Read, Scored, Spotlight
from gg_print.names import PlayoffRound
from gg_print.record.games import HOME, VISITOR
from gg_print.verify.cells import Check, Facts, Place, PrintedCell
from gg_print.verify.checks.judges import in_turn
from gg_print.verify.checks.offseason import after_each_roll
from gg_print.verify.checks.plays import RESULTS
from gg_print.verify.oracle import Oracle
from gg_print.verify.page import PrintedPage
from gg_print.verify.probes.season import HIGHLIGHT, rounds_of
from gg_print.verify.words import figure, numbers_in, signed

CHART = "Worked examples"
_ROLL = re.compile(r"⚄([1-6]{2})")  # as we mark a step's roll in an example's text
_RESULT_WORDS = {result: word for word, result in RESULTS.items()}
# Yields what an example must give before its first roll, and then after each.
_Steps = Iterator[Sequence[object]]
_Play = Callable[[Oracle, list[int], list[str]], _Steps]


def _name(oracle: Oracle, team: str) -> str:
    return oracle.setup.league.by_code[team].in_a_sentence


def _move(board: Board, team: str, cause: str) -> list[object]:
    own = [move for move in board.moves if (move.team, move.cause) == (team, cause)]
    return [fact for m in own for fact in (signed(m.change), m.rank, figure(m.points))]


def _highlight(oracle: Oracle, rolls: list[int], words: list[str]) -> _Steps:
    """The first figure after the first roll is the round. Every team is down to one QB point."""
    yield ()
    if not (rounds := rounds_of(oracle, HIGHLIGHT)):
        return
    round = next((n for n in numbers_in("".join(words[1:2]))[:1] if n in rounds), rounds[0])
    board = oracle.board(rolls)
    board.qb_points = dict.fromkeys(oracle.teams, 1)
    seen = play_highlight(board, round)
    move, start = partial(_move, board, seen.team), oracle.setup.opening_points[seen.team]
    steps = [[round, seen.rank, _name(oracle, seen.team), figure(start)]]
    steps.append([seen.story, *move("event")])
    if injury := seen.injury:
        steps.append([injury.position, injury.story, *move("injury")])
    if seen.qb:
        steps[-1] += [signed(seen.qb.change), figure(seen.qb.left)]
    if seen.new_qb:
        steps[-1] += [seen.new_qb, board.qb_points.get(seen.team, 0), *move("qb_change")]
    if seen.hc:
        steps[-1] += [signed(seen.hc.change), figure(seen.hc.left), *move("firing")]
    if record := seen.record:
        own: list[object] = [record.story, *move("record")]
        if record.roll:
            steps += [own, []] if record.mvp_roll else [own]
        else:
            steps[-1] += own
    yield from steps


def _quick_game(oracle: Oracle, rolls: list[int], words: list[str]) -> _Steps:
    game = play_quick_game(board := oracle.board(rolls), 1)
    assert game.quick
    quick, (away, at) = game.quick, game.ranks
    yield from ((), (away, _name(oracle, game.visitor)), (at, _name(oracle, game.home)))
    shifted = (signed(quick.shift), quick.row) if quick.shift else ()
    moves = *_move(board, game.winner, "win"), *_move(board, game.loser, "loss")
    yield abs(away - at), *shifted, quick.story, _name(oracle, game.winner), *moves


def _quarter(oracle: Oracle, rolls: list[int], words: list[str]) -> _Steps:
    """The home team leads by the score that is given, if house rules leave a quarter to show."""
    if not (given := re.findall(r"(\d{1,3})–(\d{1,3})", words[0])):
        yield ()
        return
    round: int | PlayoffRound = min(oracle.charts.calendar.spotlight, default="final")
    game, opening = Spotlight.of(oracle.setup, round), [int(n) for n in reversed(given[-1])]
    state = game.start(game.regulation - game.per_quarter, opening[HOME] - opening[VISITOR])
    teams, score, boxes = oracle.teams[1::-1], list(opening), Counter[tuple[int, int]]()
    yield teams
    for roll in rolls:
        (task, side), column = state.agenda[0], state.update // 2
        state, beats = game.step(state, roll)
        while not state.over and state.choosing:
            state, more = game.step(state, book(game, state))
            beats += more
        # No chart prints the story of a fourth down that fails.
        failed = task == "go_roll" and any(isinstance(b, Gambled) and not b.worked for b in beats)
        facts: list[object] = [teams[side], *(f for b in beats for f in _reading(b, not failed))]
        scored = [beat for beat in beats if isinstance(beat, Scored) and beat.points]
        for beat in scored:
            score[beat.side] += beat.points
            boxes[beat.side, column] += beat.points
        facts += [max(score), min(score)] if scored or state.over else []
        if state.over:  # its line score follows
            for side, team in enumerate(teams):
                points = (boxes[box] for box in sorted(boxes) if box[0] == side)
                facts += [team, opening[side], *points, score[side]]
            yield facts
            return
        yield facts
    yield ["a roll more"]


def _reading(beat: Beat, with_story: bool) -> Iterator[object]:
    if isinstance(beat, Read):
        if beat.roll and beat.row != beat.roll:
            yield beat.row
        if with_story:
            yield beat.play.story
        yield _RESULT_WORDS[beat.play.result]
        if beat.play.next_shift:
            yield signed(beat.play.next_shift)


def _offseason(oracle: Oracle, rolls: list[int], words: list[str]) -> _Steps:
    row, last = after_each_roll(oracle)[min(rolls, default=ROLLS[0])].rolls[0], oracle.teams[-1]
    (ladder := oracle.board([]).ladder).move(last, row.change)
    yield _name(oracle, last), figure(row.dealt)
    yield row.story, signed(row.change), figure(row.points), ladder.rank(last)


# By a word of its title. Any other example is a highlight.
_GAMES: dict[str, _Play] = {
    "quick game": _quick_game,
    "quarter": _quarter,
    "off-season": _offseason,
}


def _judge(oracle: Oracle, play: _Play, printed: str) -> str | None:
    parts = _ROLL.split(printed)
    rolls, words = list(map(int, parts[1::2])), parts[::2]
    steps = list(play(oracle, rolls, words))
    for facts, text in zip(steps, words, strict=False):
        if wrong := in_turn(*facts)(text):
            return wrong
    return None if len(steps) == len(words) else f"{len(steps) - 1} rolls"


def _highlights(oracle: Oracle, numbers: Sequence[int]) -> Facts:
    return {Place(CHART, f"highlight {n}"): partial(_judge, oracle, _highlight) for n in numbers}


def _expected(oracle: Oracle) -> Facts:
    games = {Place(CHART, kind): partial(_judge, oracle, play) for kind, play in _GAMES.items()}
    return {**_highlights(oracle, (1, 2)), **games}


def _read(pages: Sequence[PrintedPage]) -> Iterator[PrintedCell]:
    """Read from each title to the next bold words that are not a roll."""
    lines, highlights = [(page, line) for page in pages for line in page.body], 0
    for start, (page, title) in enumerate(lines):
        if title.bold and title.text.startswith("Example:"):
            heading, words, table = title.text, [], False
            for _, line in lines[start + 1 :]:
                if not line.bold:
                    words.append(line.text)
                elif line.text in map(str, ROLLS) and not table:
                    words.append(f"⚄{line.text}")
                elif not words:
                    heading += f" {line.text}"
                elif line.size >= title.size:
                    break
                else:  # a line score, whose entries are no rolls
                    words.append(line.text)
                    table = True
            kind = next((kind for kind in _GAMES if kind in heading), None)
            highlights += not kind
            row = kind or f"highlight {highlights}"
            yield PrintedCell(page, Place(CHART, row), " ".join(words))


CHECK = Check(CHART, _expected, _read, lambda oracle: _highlights(oracle, [3]))
