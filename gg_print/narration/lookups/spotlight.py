"""Shows the working of a Spotlight game's charts, each as one step of the engine."""

from dataclasses import replace

from gg_print.charts.fields import QUARTERS
from gg_print.charts.spotlight import ExceptionPlay, Play, PlayRow
from gg_print.engine.single_updates import sample_update
from gg_print.engine.spotlight import Beat, Gambled, Read, Scored, Spotlight
from gg_print.errors import InputError
from gg_print.names import PLAYOFF_ROUNDS
from gg_print.narration.charts import condition_text, play_outcome
from gg_print.narration.lookups import ChartFacts, Lookup, lead_from
from gg_print.narration.lookups.season import check_round
from gg_print.record.games import HOME, VISITOR, State, Task
from gg_print.text.words import counted, listed, signed

GameRound = int | str | None
_TITLES = {"chart_1": "Chart 1", "chart_2": "Chart 2", "miracle": "Miracle"}


def _check_game(lookup: Lookup, round: GameRound) -> None:
    # A lookup is not told the optional rules, and this one may add a round.
    rounds = replace(lookup.setup, rules=("seven-seeds",)).playoff_rounds
    if isinstance(round, int):
        check_round(lookup, round, "spotlight")
    elif round in PLAYOFF_ROUNDS and round not in rounds:
        theirs = listed((each.replace("_", "-") for each in rounds), "or")
        raise InputError(f"This league’s playoffs have no such round. Give --round {theirs}.")


def _game(lookup: Lookup, round: GameRound, team: str | None, side: int) -> Spotlight:
    _check_game(lookup, round)
    favored = None
    if team:
        favored = side if team == "favored" else 1 - side
    return Spotlight(lookup.charts, round or "", favored)


def chart_1(
    lookup: Lookup,
    round: GameRound,
    team: str | None,
    quarter: int | None,
    moment: str | None,
    shift: int,
) -> ChartFacts:
    if moment == "last_of_first_half" and quarter not in (None, 2):
        raise InputError("The first half ends in the 2nd quarter. Leave out --quarter.")
    if moment == "opening_kickoff" and quarter in (2, QUARTERS):
        raise InputError("A half or an overtime period opens in --quarter 1, 3 or ot.")
    update = sample_update(lookup.charts, quarter or 1, moment)
    game = _game(lookup, round, team, update % 2)
    known = bool(round and (quarter or moment == "last_of_first_half"))
    return _roll_once(lookup, game, game.start(update, shift=shift), known)


def rare_play(lookup: Lookup, round: GameRound, quarter: int | None) -> ChartFacts:
    if round is None or quarter is None:
        raise InputError("The game and the quarter pick a Rare Play. Give --round and --quarter.")
    _check_game(lookup, round)
    play = lookup.charts.rare_plays_for(round)[min(quarter, QUARTERS)]
    lookup.say(f"Rare Play: {play.story}")
    return _facts(play)


def chart_2(
    lookup: Lookup,
    ahead: int | None,
    behind: int | None,
    round: GameRound,
    team: str | None,
    shift: int,
) -> ChartFacts:
    game, lead = _game(lookup, round, team, HOME), lead_from(ahead, behind)
    margin = f"{'ahead' if lead > 0 else 'behind'} by {abs(lead)}" if lead else "tied"
    lookup.say(f"The home team is {margin}.")
    return _roll_once(lookup, game, game.start(game.regulation - 1, lead, shift))


def miracle(lookup: Lookup, behind: int, round: GameRound, team: str | None) -> ChartFacts:
    game = _game(lookup, round, team, VISITOR)
    lookup.say(f"The visitor is behind by {behind}.")
    return _roll_once(lookup, game, State(game.regulation - 1, behind, (Task("miracle", VISITOR),)))


def go_for_it(lookup: Lookup, round: GameRound, team: str | None) -> ChartFacts:
    quarters = lookup.charts.spotlight.go_for_it.quarters
    update = sample_update(lookup.charts, max(quarters, default=QUARTERS))
    game = _game(lookup, round, team, update % 2)
    return _roll_once(
        lookup, game, State(update, 0, (Task("go_roll", update % 2),)), round is not None
    )


def two_point(lookup: Lookup) -> ChartFacts:
    _, beats = _choice(lookup, Task("two_point_roll", VISITOR))
    points = sum(beat.points for beat in beats if isinstance(beat, Scored))
    result = f"good for {counted(points, 'point')}" if _worked(beats) else "no good"
    return {"result": result, "worked": _worked(beats), "points": points}


def onside(lookup: Lookup) -> ChartFacts:
    state, beats = _choice(lookup, Task("onside_roll", VISITOR))
    result = "recovered: play an extra update at once"
    if not _worked(beats):
        result = f"not recovered: the opponent’s next update roll is shifted {signed(state.shift)}"
    return {"result": result, "worked": _worked(beats), "next_shift": state.shift}


def _choice(lookup: Lookup, task: Task) -> tuple[State, list[Beat]]:
    lookup.say(f"Roll {(roll := lookup.dice.roll())}.")
    return Spotlight(lookup.charts, "", None).step(State(0, 0, (task,)), roll)


def _worked(beats: list[Beat]) -> bool:
    return all(beat.worked for beat in beats if isinstance(beat, Gambled))


def _roll_once(
    lookup: Lookup, game: Spotlight, state: State, rare_known: bool = True
) -> ChartFacts:
    after, beats = game.step(state, lookup.dice.roll())
    reads = [beat for beat in beats if isinstance(beat, Read)]
    first, *rare = reads
    places = "" if first.row == first.roll else f", shifted to {first.row}"
    why = ""
    if isinstance(first.play, ExceptionPlay):
        why = f" (exception: {condition_text(first.play.when, lookup.setup.league)})"
    lookup.say(f"{_TITLES[first.chart]}, roll {first.roll}{places}{why}: {first.play.story}")
    if isinstance(first.play, PlayRow) and (other := first.play.exception):
        when = condition_text(other.when, lookup.setup.league)
        lookup.say(f"Its exception ({when}) would be: {play_outcome(other)}.")
    if rare and not rare_known:
        lookup.say("The game and the quarter pick the play: see `gg-print roll rare-play`.")
        return {**_facts(first.play), "row": first.row, "exception": first.exception}
    for read in rare:
        lookup.say(f"Rare Play: {read.play.story}")
    if after.agenda and after.agenda[0].kind == "go_for_it":
        lookup.say("The coach may go for it.")
    return {**_facts(reads[-1].play), "row": first.row, "exception": first.exception}


def _facts(play: Play) -> ChartFacts:
    effects = {key: getattr(play, key) for key in ("story", "then", "next_shift", "try_fails")}
    return {"result": play_outcome(play), "play": play.result, **effects}
