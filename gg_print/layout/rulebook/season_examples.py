"""Worked examples of the season's rounds: find dice that teach, then tell what the engine did."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gg_print.charts.rolls import ROLLS, shift
from gg_print.charts.setup import Setup
from gg_print.charts.wording import counted, figure, ordinal, signed
from gg_print.engine.dice import Dice
from gg_print.engine.game_rounds import play_winners_losers
from gg_print.engine.highlights import play_highlight
from gg_print.engine.record import Cause, Game, Highlight
from gg_print.engine.standing import Standing


class Step(NamedTuple):
    roll: int | None
    text: str


class Example(NamedTuple):
    title: str
    steps: list[Step]


class Played(NamedTuple):
    round: int
    highlight: Highlight
    standing: Standing


def highlight_example(setup: Setup) -> Example:
    """An injury and a benching: in one round if some row has both, and otherwise in two."""
    played = [best_highlight(setup, "injury")]
    if played[0] and not played[0].highlight.new_qb:
        played.append(best_highlight(setup, "benching", besides=played[0].highlight.team))
    steps = [step for one in played if one for step in _highlight_steps(one)]
    opening = "Suppose that the ladder stands as it opened, and the dice fall like this."
    text = opening if steps else "This kit’s calendar has no highlight rounds to show."
    lessons = {
        "an injury": any(one and one.highlight.injury for one in played),
        "a benching": any(one and one.highlight.new_qb for one in played),
    }
    title = " and ".join(name for name, shown in lessons.items() if shown) or "in the headlines"
    return Example(title, [Step(None, text), *steps])


def best_highlight(setup: Setup, lesson: str, besides: str | None = None) -> Played | None:
    charts = setup.charts

    def promise(place: tuple[int, int]) -> tuple[bool, ...]:
        event = charts.events[charts.highlights[place[0]][place[1]].event]
        if lesson == "benching":
            return event.qb < 0, event.points != 0
        return bool(event.impact_injury), event.qb < 0, event.points_if_top5 is not None

    def interest(played: Played) -> tuple[bool, bool, bool, int]:
        team = played.highlight.team
        benched = bool(played.highlight.new_qb)
        return benched, team != besides, _is_shaky(played), len(played.standing.moves)

    rounds = charts.calendar.rounds_of("highlight")
    if not rounds:
        return None
    round, roll = max(((n, roll) for n in rounds for roll in ROLLS), key=promise)
    worst_injury = min(ROLLS, key=lambda roll: charts.injury[roll].points)
    return max((_play(setup, round, [first, roll, worst_injury]) for first in ROLLS), key=interest)


def _is_shaky(played: Played) -> bool:
    """Whether the team really opens with a QB mark, and its benching shows a cost."""
    costly = any(move.cause == "qb_change" for move in played.standing.moves)
    return costly and played.highlight.team in played.standing.setup.ranking.shaky_qb


def _play(setup: Setup, round: int, rolls: list[int]) -> Played:
    standing = Standing(setup, Dice(rolls, seed=0))
    # Whoever is drawn is down to his last QB point, and the telling says so.
    standing.qb_points = dict.fromkeys(setup.ranking.order, 1)
    return Played(round, play_highlight(standing, round), standing)


def _highlight_steps(played: Played) -> Iterator[Step]:
    round, seen, standing = played
    setup, team = standing.setup, seen.team
    start = counted(setup.opening_points[team], "point")

    def moved(cause: Cause) -> str:
        return _moved(standing, team, cause)

    drawn = f"the Identifier gives rank {seen.rank}: {_name(setup, team)}, on {start}"
    shaky = ", with just 1 QB point" if seen.qb else ""
    yield Step(seen.identifier_roll, f"In round {round}, {drawn}{shaky}.")
    top = setup.charts.top_ranks
    instead = seen.change != setup.charts.events[seen.event].points
    why = f"Drawn in the top {top}, they use the Top {top} figure. " * instead
    yield Step(seen.roll, f"{quoted(seen.story)} {why}They take {moved('event')}.")
    if injury := seen.injury:
        noted = f"The row is in italics, so we note the {injury.position} and roll again."
        yield Step(injury.roll, f"{noted} {quoted(injury.story)} They take {moved('injury')}.")
    if seen.qb:
        text = (
            f"The row has {signed(seen.qb.change)} under QB, which leaves {figure(seen.qb.left)}."
        )
        if seen.new_qb:
            left = counted(standing.qb_points.get(team, 0), "QB point")
            text += f" The {seen.new_qb} comes in, with {left}."
            text += f" For a change at their present rank they take {moved('qb_change')}."
        yield Step(None, text)
    yield from _aftermath(played)


def _aftermath(played: Played) -> Iterator[Step]:
    _, seen, standing = played
    if hc := seen.hc:
        text = f"The row has {signed(hc.change)} under HC, which leaves {figure(hc.left)}."
        cost = f" The coach is fired, and they take {_moved(standing, seen.team, 'firing')}."
        yield Step(None, text + cost * (hc.left <= 0))
    if seen.coach and not (hc and hc.left <= 0):
        yield Step(None, f"The coach is {seen.coach.replace('_', ' ')}.")
    if record := seen.record:
        points = _moved(standing, seen.team, "record")
        yield Step(record.roll, f"The row has a star. {quoted(record.story)} They take {points}.")
        if record.mvp_roll:
            yield Step(record.mvp_roll, f"He is {'' if record.mvp else 'not '}the MVP.")


def winners_losers_example(setup: Setup) -> Example:
    game, standing = best_quick_game(setup)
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
        f"The winners, {_name(setup, game.winner)}, take {_moved(standing, game.winner, 'win')}. "
        f"Then the losers take {_moved(standing, game.loser, 'loss')}."
    )
    steps = [
        Step(None, "Again the ladder stands as it opened."),
        Step(game.pairing_rolls[0], f"The visitor is rank {away}: {visitor}."),
        Step(game.pairing_rolls[1], f"{host} rank {at}: {home}."),
        Step(quick.roll, f"{gap}, so {shifted if quick.shift else 'there is no shift'}. "
             f"{quoted(quick.story)}"),
        Step(None, moves),
    ]  # fmt: skip
    return Example("a quick game", steps)


def best_quick_game(setup: Setup) -> tuple[Game, Standing]:
    """One in which the shift changes the winner, if the chart allows it."""
    rules = setup.charts.winners_losers
    chart = rules.chart

    def places(rolls: tuple[int, int]) -> int:
        gap = chart[rolls[0]].visitor - chart[rolls[1]].home
        return rules.shifts[gap] if gap > 0 else 0

    pairs = [(first, second) for second in ROLLS[2:] for first in ROLLS]
    pair = max(pairs, key=lambda rolls: (places(rolls) != 0, chart[rolls[0]] != chart[rolls[1]]))
    result = max(ROLLS, key=lambda r: chart[r].winner != chart[shift(r, places(pair))].winner)
    one_game = setup.charts.model_copy(
        update={"winners_losers": rules.model_copy(update={"games": 1})}
    )
    standing = Standing(replace(setup, charts=one_game), Dice([*pair, result]))
    play_winners_losers(standing, min(setup.charts.calendar.winners_losers, default=1))
    return standing.games[0], standing


def _moved(standing: Standing, team: str, cause: Cause) -> str:
    for move in standing.moves:
        if (move.team, move.cause) == (team, cause):
            total = counted(move.points, "point")
            return f"{signed(move.change)}, which puts them {ordinal(move.rank)} on {total}"
    return "nothing, and stay put"


def _name(setup: Setup, code: str) -> str:
    return setup.league.by_code[code].in_a_sentence


def quoted(story: str) -> str:
    return f"“{story}{'' if story[-1] in '.!?' else '.'}”"
