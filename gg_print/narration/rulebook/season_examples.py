"""Finds dice that teach the season's rounds, and tells what the engine did with them."""

from collections.abc import Iterator
from typing import NamedTuple

from gg_print.charts.rolls import ROLLS, shift
from gg_print.charts.stories import filled
from gg_print.engine.board import Board
from gg_print.engine.dice import Dice
from gg_print.engine.game_rounds import play_quick_game
from gg_print.engine.highlights import play_highlight
from gg_print.engine.ladder import Ladder
from gg_print.narration.terms import Terms
from gg_print.record.games import Cause, Game
from gg_print.record.season import Highlight
from gg_print.setup import Setup
from gg_print.text.words import counted, figure, ordinal, sentence, signed


class ExampleStep(NamedTuple):
    roll: int | None
    text: str


class Example(NamedTuple):
    title: str
    steps: list[ExampleStep]


_NO_HIGHLIGHTS = Example(
    "a highlight", [ExampleStep(None, "This calendar has no highlight rounds.")]
)


class PlayedHighlight(NamedTuple):
    round: int
    highlight: Highlight
    board: Board


def first_round_example(setup: Setup, terms: Terms) -> Example:
    """Tell the season's first highlight, with the plainest good news on its chart."""
    charts = setup.charts
    round = min(charts.calendar.rounds_of("highlight"), default=None)
    if round is None:
        return _NO_HIGHLIGHTS

    def plainness(roll: int) -> tuple[bool, bool]:
        row = charts.highlights[round][roll]
        event = charts.events[row.event]
        effects = event.impact_injury, event.qb, event.hc, event.coach, row.record_check
        return not any(effects), event.points == 2

    played = _play(setup, round, [ROLLS[19], max(ROLLS, key=plainness)])
    return Example("your first highlight", list(_highlight_steps(played, terms)))


def highlight_examples(setup: Setup, terms: Terms) -> list[Example]:
    """Show an injury and a benching: in one round if some row has both, or else in two."""
    rounds = setup.charts.calendar.rounds_of("highlight")
    if not rounds:
        return [_NO_HIGHLIGHTS]
    played = [best_highlight(setup, rounds, benching=False)]
    if not played[0].highlight.new_qb:
        later = [round for round in rounds if round != played[0].round]
        played.append(best_highlight(setup, later or rounds, benching=True))
    return [Example(_lesson(one.highlight), list(_highlight_steps(one, terms))) for one in played]


def _lesson(seen: Highlight) -> str:
    lessons = {"an injury": seen.injury, "a benching": seen.new_qb}
    return " and ".join(name for name, shown in lessons.items() if shown) or "in the headlines"


def best_highlight(setup: Setup, rounds: list[int], benching: bool) -> PlayedHighlight:
    """Play the most telling row of these rounds, for the team on which it shows best."""
    charts = setup.charts

    def promise(place: tuple[int, int]) -> tuple[bool, ...]:
        event = charts.events[charts.highlights[place[0]][place[1]].event]
        if benching:
            return event.qb < 0, event.points != 0
        return bool(event.impact_injury), event.qb < 0, event.points_if_top5 is not None

    def interest(played: PlayedHighlight) -> tuple[int, bool]:
        shaky = played.highlight.team in setup.ranking.shaky_qb
        return len(played.board.moves), shaky and bool(played.highlight.new_qb)

    round, roll = max(((n, roll) for n in rounds for roll in ROLLS), key=promise)
    worst_injury = min(ROLLS, key=lambda roll: charts.injury[roll].points)
    return max((_play(setup, round, [first, roll, worst_injury]) for first in ROLLS), key=interest)


def _play(setup: Setup, round: int, rolls: list[int]) -> PlayedHighlight:
    board = Board(setup, Dice(rolls, seed=0))
    # Whoever is drawn is down to its last QB point, and the telling says so.
    board.qb_points = dict.fromkeys(setup.ranking.order, 1)
    return PlayedHighlight(round, play_highlight(board, round), board)


def _highlight_steps(played: PlayedHighlight, terms: Terms) -> Iterator[ExampleStep]:
    round, seen, board = played
    setup, team = board.setup, seen.team
    start = counted(setup.opening_points[team], "point")

    def moved(cause: Cause) -> str:
        return _moved(board, team, cause)

    drawn = f"the Identifier gives rank {seen.rank}: {_name(setup, team)}, with {start}"
    shaky = " and just 1 QB point" if seen.qb else ""
    yield ExampleStep(seen.identifier_roll, f"In round {round}, {drawn}{shaky}.")
    top = setup.charts.top_ranks
    instead = seen.change != setup.charts.events[seen.event].points
    why = f"Drawn in the top {top}, they use the Top {top} figure. " if instead else ""
    yield ExampleStep(seen.roll, f"{quoted(seen.story)} {why}They take {moved('event')}.")
    if injury := seen.injury:
        noted = (
            f"The row {terms['is_in_italics']}, so we note the {injury.position} and roll again."
        )
        yield ExampleStep(
            injury.roll, f"{noted} {quoted(injury.story)} They take {moved('injury')}."
        )
    if seen.qb:
        text = (
            f"The row has {signed(seen.qb.change)} under QB, which leaves {figure(seen.qb.left)}."
        )
        if seen.new_qb:
            left = counted(board.qb_points.get(team, 0), "QB point")
            text += f" The {seen.new_qb} comes in, with {left}."
            text += f" For a change at their present rank they take {moved('qb_change')}."
        yield ExampleStep(None, text)
    yield from _aftermath(played)


def _aftermath(played: PlayedHighlight) -> Iterator[ExampleStep]:
    _, seen, board = played
    if hc := seen.hc:
        text = f"The row has {signed(hc.change)} under HC, which leaves {figure(hc.left)}."
        cost = f" The coach is fired, and they take {_moved(board, seen.team, 'firing')}."
        yield ExampleStep(None, text + cost if hc.spent else text)
    if seen.coach and not (hc and hc.spent):
        yield ExampleStep(None, f"The coach is {seen.coach.replace('_', ' ')}.")
    if record := seen.record:
        points = _moved(board, seen.team, "record")
        yield ExampleStep(
            record.roll, f"The row has a star. {quoted(record.story)} They take {points}."
        )
        if record.mvp_roll:
            yield ExampleStep(record.mvp_roll, f"He is {'' if record.mvp else 'not '}the MVP.")


def winners_losers_example(setup: Setup) -> Example:
    game, board = best_quick_game(setup)
    assert game.quick
    quick, (away, at) = game.quick, game.ranks
    visitor, home = _name(setup, game.visitor), _name(setup, game.home)
    gap = (
        f"The {'home team' if at < away else 'visitor'} is {counted(abs(away - at), 'rank')} higher"
    )
    shifted = f"the roll shifts {signed(quick.shift)}, to {quick.row}"
    same = setup.charts.winners_losers.chart[game.pairing_rolls[1]].home == away
    host = "That is the same team, so the host is its neighbor at" if same else "The host is"
    moves = (
        f"The winners, {_name(setup, game.winner)}, take {_moved(board, game.winner, 'win')}. "
        f"Then the losers take {_moved(board, game.loser, 'loss')}."
    )
    steps = [
        ExampleStep(game.pairing_rolls[0], f"The visitor is rank {away}: {visitor}."),
        ExampleStep(game.pairing_rolls[1], f"{host} rank {at}: {home}."),
        ExampleStep(quick.roll, f"{gap}, so {shifted if quick.shift else 'there is no shift'}. "
             f"{quoted(quick.story)}"),
        ExampleStep(None, moves),
    ]  # fmt: skip
    return Example("a quick game", steps)


def best_quick_game(setup: Setup) -> tuple[Game, Board]:
    """Find a game in which the shift changes the winner, if the chart allows it."""
    rules = setup.charts.winners_losers
    chart = rules.chart

    def places(rolls: tuple[int, int]) -> int:
        gap = chart[rolls[0]].visitor - chart[rolls[1]].home
        return rules.shifts[gap] if gap > 0 else 0

    pairs = [(first, second) for second in ROLLS[2:] for first in ROLLS]
    pair = max(pairs, key=lambda rolls: (places(rolls) != 0, chart[rolls[0]] != chart[rolls[1]]))
    result = max(ROLLS, key=lambda r: chart[r].winner != chart[shift(r, places(pair))].winner)
    board = Board(setup, Dice([*pair, result]))
    return play_quick_game(board, min(setup.charts.calendar.winners_losers, default=1)), board


def _moved(board: Board, team: str, cause: Cause) -> str:
    for move in board.moves:
        if (move.team, move.cause) == (team, cause):
            total = counted(move.points, "point")
            return f"{signed(move.change)}, which puts them {ordinal(move.rank)} with {total}"
    return "nothing, and stay put"


def _name(setup: Setup, code: str) -> str:
    return setup.league.by_code[code].in_a_sentence


def quoted(story: str) -> str:
    return f"“{sentence(story)}”"


def offseason_example(setup: Setup) -> Example:
    """Tell the first roll of an off-season, with the best news on the chart."""
    charts, last = setup.charts, setup.ranking.order[-1]
    roll = max(charts.offseason, key=lambda roll: (charts.offseason[roll].points, roll))
    row, ladder = charts.offseason[roll], Ladder(setup.opening_points)
    dealt = counted(ladder.points[last], "point")
    ladder.move(last, row.points)
    name = _name(setup, last)
    mark = {"arrives": " It cannot get a QB mark.", "leaves": " It is in line for a QB mark."}
    moved = f"to {figure(ladder.points[last])}, and stands {ordinal(ladder.rank(last))} for now"
    steps = [
        ExampleStep(
            None, f"Say that the ladder closed with {name} last. That rank is dealt {dealt}."
        ),
        ExampleStep(
            roll,
            f"{quoted(filled(row.story))} The team takes {signed(row.points)}, {moved}."
            f"{mark.get(row.qb or '', '')} Roll next for the team that closed one rank higher.",
        ),
    ]
    return Example("the first roll of an off-season", steps)
