"""Lists what a report's diary, its teams' seasons and the player's calls must tell."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import fsum

from gg_print.analysis.exact.calls import WeighedCall, own_calls
from gg_print.engine.absences import coach_name, player_name
from gg_print.record.games import Game, GameSoFar, Move
from gg_print.record.season import AFTER_SEASON, Highlight, MarkChange, Round, SeasonRecord
from gg_print.text.words import ordinal, percent
from gg_print.verify.checks.report.phrases import (
    beat,
    coach,
    needed,
    period,
    ranks_of,
    score,
    team,
    when,
)
from gg_print.verify.passages import ANYTHING, WORDING, Part, Passage, Words, either, maybe, say
from gg_print.verify.words import figure, signed

_GAME_ROUNDS = {"winners_losers": "Winners & Losers", "spotlight": "Spotlight"}
_CALLS = {
    "go_for_it": ("Punt", "Go for it"),
    "two_point": ("Extra point", "Try for two"),
    "onside": ("Kick deep", "Onside kick"),
}


def diary(season: SeasonRecord, titled: Mapping[str, Game | GameSoFar]) -> Iterator[Passage]:
    for round in season.rounds_so_far:
        lines = list(_highlight(season, round, round.highlight)) if round.highlight else []
        if round.kind != "highlight" and season.charts:
            lines.append(say(round.round, _GAME_ROUNDS[round.kind]))
        for game in (game for game in season.games_so_far if game.round == round.round):
            lines += [say(*game.refused_rolls, WORDING, "roll again")] if game.refused_rolls else []
            lines.append(_game(season, game))
        if (waiting := season.waiting) and waiting.round == round.round:
            held = _rolls_in_hand(season, round)
            lines.append(say("" if lines else round.round, *held, "Next", needed(season, waiting)))
        yield from (Passage(f"round {round.round}", line) for line in lines)
    for title, game in titled.items():
        if game.seeds:
            sides = team(season, game.visitor), "at", team(season, game.home)
            rolls = _quick_roll(game), _rolls(game)
            yield Passage(title, say(title, *game.seeds, *sides, *rolls, _result(season, game)))
    for firing in (firing for firing in season.firings if firing.round == AFTER_SEASON):
        fired = say(ANYTHING, _named(season, coach(season, firing.team), WORDING), "fired")
        yield Passage("after the season", say(team(season, firing.team), fired))


def _named(season: SeasonRecord, *parts: Part) -> Words:
    """Ask for nothing of the first reports, which named nobody."""
    return say(*parts) if season.charts else maybe(*parts)


def _rolls_in_hand(season: SeasonRecord, round: Round) -> Sequence[int]:
    """Return the rolls of a round under way that have not yet come to anything."""
    told: list[object] = []
    if story := round.highlight:
        check = story.record
        told += [story.identifier_roll, story.roll, story.injury]
        told += [check.roll, check.mvp_roll] if check else []
    for game in (game for game in season.games_so_far if game.round == round.round):
        told += [*game.pairing_rolls, _quick_roll(game)]
        told += [roll for update in game.updates for roll in update.rolls]
    return season.dice[season.rolls_before[str(round.round)] + sum(map(bool, told)) :]


def _standing(moves: Sequence[Move]) -> Words:
    return say(*(figure(move.points) for move in moves), *(ordinal(move.rank) for move in moves))


def _highlight(season: SeasonRecord, round: Round, story: Highlight) -> Iterator[Words]:
    def effect(cause: str) -> Words:
        moves = [move for move in round.moves if move.cause == cause]
        return say(WORDING, signed(sum(move.change for move in moves)), _standing(moves))

    def man(position: str | None) -> str:
        return (position and player_name(season, story.team, position, round.round)) or ""

    def left(kind: str, mark: MarkChange, name: str) -> Words:
        rest = "none" if mark.spent else say(_named(season, name), mark.left)
        return say(kind, signed(mark.change), "leaves", rest)

    def cost(cause: str) -> Words:
        moved = any(move.cause == cause for move in round.moves)
        return effect(cause) if moved or season.charts else say()

    rolls = round.round, story.identifier_roll, story.roll
    yield say(*rolls, team(season, story.team), ordinal(story.rank), story.story, effect("event"))
    if injury := story.injury:
        who = _named(season, man(injury.position))
        yield say(injury.roll, "Injury", ANYTHING, who, injury.story, effect("injury"))
    if story.qb:
        change = say(_takeover(season, story, round.round), cost("qb_change"))
        yield say(left("QB", story.qb, man("QB")), change if story.new_qb else "")
    boss, heir = (coach_name(season, story.team, round.round + n) or "" for n in (0, 1))
    fate = say("is fired", heir and f"and {heir} takes over")
    fate = say("is put on notice") if story.coach == "on_notice" else fate
    fate = _named(season, coach(season, story.team, round.round), fate)
    if story.hc:
        yield say(left("HC", story.hc, boss), say(fate, cost("firing")) if story.hc.spent else "")
    if story.coach and season.charts and not (story.hc and story.hc.spent):
        yield fate
    if check := story.record:
        name = man(check.player)
        told = say(check.story, _named(season, "" if name in check.story else name))
        yield say(check.roll or "", "Record check", ANYTHING, told, ANYTHING, effect("record"))
        if check.mvp_roll:
            verdict = "season’s MVP" if check.mvp else "misses out"
            yield say(check.mvp_roll, "MVP roll", _named(season, name or "he"), WORDING, verdict)


def _takeover(season: SeasonRecord, story: Highlight, round: int) -> Words:
    old, new = (player_name(season, story.team, "QB", when) for when in (round, round + 1))
    if old == new:  # an injury has left the same man to play
        old = new = None
    return _named(season, new or f"the {story.new_qb}", "takes over", f"from {old}" if old else "")


def _quick_roll(game: Game | GameSoFar) -> int | str:
    return game.quick.roll if isinstance(game, Game) and game.quick else ""


def _rolls(game: Game | GameSoFar) -> Words:
    periods = groupby(game.updates, lambda update: update.period)
    return say(*(say(period(n), *(roll for u in its for roll in u.rolls)) for n, its in periods))


def _result(season: SeasonRecord, game: Game | GameSoFar) -> Words:
    if isinstance(game, GameSoFar):
        return say(WORDING, *(game.updates[-1].score if game.updates else ()))
    won = say(team(season, game.winner), "won", score(game))
    if not (quick := game.quick):
        return won
    shifted = f"on row {quick.row} after a shift of {signed(quick.shift)}" if quick.shift else ""
    return say(quick.story, won, shifted)


def _game(season: SeasonRecord, game: Game | GameSoFar) -> Words:
    rolls = *game.pairing_rolls[len(game.refused_rolls) :], _quick_roll(game)
    visitor, home = (
        say(team(season, code), ordinal(rank))
        for code, rank in zip((game.visitor, game.home), game.ranks, strict=True)
    )
    told = say(*rolls, visitor, "at", home, _result(season, game))
    if game.updates:
        told = say(told, ANYTHING, _rolls(game))
    moves = game.moves if isinstance(game, Game) else ()
    moves = tuple(sorted(moves, key=lambda move: move.team == game.home))
    return say(told, WORDING, *(signed(move.change) for move in moves), _standing(moves))


def team_seasons(season: SeasonRecord) -> Iterator[Passage]:
    ranks = ranks_of(season)
    for code, points in season.ladder if season.seeds else ():
        own = ranks[code]
        turns = (
            say(f"{verb} {ordinal(rank)} in round {own.index(rank)}")
            for verb, rank in (("peaked at", min(own)), ("sank to", max(own)))
        )
        turn = maybe(either(*turns))
        name = say(maybe(code), maybe(code), season.league.by_code[code].name)  # after its badge
        path = say(name, "Opened", ordinal(own[0]), turn, turn, "and closed", ordinal(own[-1]))
        yield Passage(code, say(path, "with", figure(points), *_results(season, code)))
        stories = [(r.round, h) for r in season.rounds if (h := r.highlight) and h.team == code]
        lines = list(_men(season, code, [(n, story) for n, story in stories if story.new_qb]))
        lines += [say("Round", round, story.story) for round, story in stories]
        yield from (Passage(code, line) for line in lines)


def _men(season: SeasonRecord, code: str, changes: list[tuple[int, Highlight]]) -> Iterator[Words]:
    if starter := player_name(season, code, "QB", 1):
        yield say(starter, "opened the season")
    for round, story in changes:
        name = player_name(season, code, "QB", round + 1) or f"the {story.new_qb}"
        yield say(name, "took over in round", round)
    firings = [firing.round for firing in season.firings if firing.team == code]
    for fired in firings:
        time = "after the season" if fired == AFTER_SEASON else f"in round {fired}"
        yield say(coach(season, code, fired), "was fired", time)
    if not firings and (boss := coach_name(season, code)):
        yield say("The coach was", boss)


def _results(season: SeasonRecord, code: str) -> Iterator[Words]:
    played = [game for game in season.games if code in (game.visitor, game.home)]
    beaten = Counter(g.loser for g in played if not g.seeds and g.winner == code)
    victors = Counter(g.winner for g in played if not g.seeds and g.loser == code)
    for verb, rivals in (("beat", beaten), ("lost to", victors)):
        if rivals:
            yield say(WORDING, verb)
        for rival, times in rivals.items():
            often = {1: "", 2: "twice"}.get(times, f"{times} times")
            yield say(maybe("and"), team(season, rival), often)
    seeds = season.seeds.get(season.league.by_code[code].conference, ())
    if code in seeds:
        yield say(WORDING, "No.", seeds.index(code) + 1, "seed")
    for game in (game for game in played if game.seeds):
        stage = re.sub("^(a|the) ", "", season.league.stage(game.round), flags=re.IGNORECASE)
        lost = say("lost", score(game), "to", team(season, game.winner), WORDING, stage)
        yield say(ANYTHING, beat(season, game) if game.winner == code else lost)


def calls(season: SeasonRecord) -> Iterator[Passage]:
    every = own_calls(season) if season.charts else []
    for weighed in every:
        call, gain = weighed.call, weighed.gain
        made = say(period(weighed.period), call.team, _lead(weighed), _CALLS[call.kind][call.taken])
        chances = percent(weighed.chance), percent(weighed.other)
        worth = f"{gain * 100:+.1f}" if gain else "0"
        yield Passage(season.league.round_name(weighed.game.round), say(made, *chances, worth))
    for verdict, sign in (("Best call", 1), ("Costliest call", -1)):
        most = max(every, key=lambda weighed: sign * weighed.gain, default=None)
        if most and sign * most.gain > 0:
            scene = say("In", season.league.stage(most.game.round), _lead(most), "against")
            who = say(when(most.period), team(season, most.call.team), WORDING)
            odds = say(percent(most.chance), "against", percent(most.other))
            yield Passage(verdict, say(verdict, scene, ANYTHING, who, odds))
    if every[1:]:
        costs = [-weighed.gain for weighed in every if weighed.gain < 0]
        counts = [len(every) - len(costs), len(every)] if costs else [len(every)]
        cost = [f"{max(100 * fsum(costs), 0.1):.1f}"] if costs else []
        figures = [*counts, *([len(costs)] if costs[1:] else []), *cost]
        yield Passage("In all", say("The odds agreed", *(say(WORDING, str(n)) for n in figures)))


def _lead(weighed: WeighedCall) -> str:
    state = weighed.call.state
    lead = state.lead(state.agenda[0].side)
    return f"{'up' if lead > 0 else 'down'} {abs(lead)}" if lead else "tied"
